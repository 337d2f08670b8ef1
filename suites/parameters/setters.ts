// Each setter and getter, with good and bad pnames, values, targets and names.
import type { Step } from '../../gl/calls.js';
import { enumValue } from '../../gl/enums.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import { stale } from '../../gl/labels.js';
import { PARAMETERS } from '../../gl/parameters.js';
import { isWebgl } from '../../gl/profiles.js';
import type { Profile } from '../../gl/profiles.js';
import { parameterIn } from '../../model/calls/parameters.js';
import { FOREIGN_PNAMES } from '../../model/calls/unmodelled.js';
import type { Context } from '../../model/context.js';
import { canBind } from '../../model/state/targets.js';
import { asNames } from '../framework/names.js';
import { PNAMES } from '../framework/observe.js';
import { MODERN, MODERN_NATIVE, NATIVES, coreContext, onlyOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { labelledEnums } from '../framework/spelling.js';
import { RECTANGLE, RGBA, T2D, gl, pairsOf, upload } from '../framework/steps.js';
import type { Settings } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { FIRST_TARGETS, bindEverything } from '../framework/targets.js';
import { Holder, available, belongsTo, gettersOn, holdersOn, settersOn } from './holders.js';
import type { HolderKind, Setter } from './holders.js';
import { OF_EXTENSION, STRANGE_PNAMES, groupsOf, parameterTargets, unusual } from './values.js';

const MAG = 'TEXTURE_MAG_FILTER';

function queryEach(context: Context, holder: Holder): Step[] {
  return PNAMES.of()
    .filter((pname) => holder.has(context, pname))
    .map((pname) => holder.get(pname));
}

/** The pnames that a profile has in its core, or may have through an extension. */
function pnamesOn(profile: Profile, holder: HolderKind): EnumName[] {
  const offered = (pname: string): boolean =>
    parameterIn(coreContext(profile), pname) !== undefined ||
    (OF_EXTENSION.test(pname) &&
      MODERN_NATIVE.includes(profile) &&
      (profile === 'gl45' || !pname.endsWith('SEAMLESS')));
  return asNames(PARAMETERS.keys()).filter((pname) => offered(pname) && belongsTo(holder, pname));
}

/** An unsigned setter has no negative numbers. */
function takenBy(setter: Setter, values: readonly Enum[]): Enum[] {
  return values.filter((value) => setter !== 'Iuiv' || enumValue(value) >= 0);
}

export const setters = sweep({
  name: 'parameters/setters',
  description: 'Each setter takes the legal values of each pname, refuses the others, and changes nothing else.',
  quick: [['holder', 'setter'], ['values']],
  rows: (profile) =>
    cross({ holder: holdersOn(profile), setter: settersOn(profile) })
      // validation/parameters has these on every target.
      .filter(({ holder, setter }) => holder === 'sampler' || setter !== 'i')
      .expand(({ holder }) => ({ pname: pnamesOn(profile, holder).filter((pname) => !pname.endsWith('COLOR')) }))
      .expand(({ pname }) => ({ values: groupsOf(coreContext(profile), pname) }))
      .filter(({ setter, values }) => takenBy(setter, values.tried).length > 0)
      .filter(({ setter, values }) => values.label !== 'extended' || profile === 'gl45' || setter === 'i'),
  requirements: ({ holder, pname, values }) => {
    if (OF_EXTENSION.test(pname) || values.label === 'extended') return ['extension.parameters'];
    if (values.label !== 'illegal')
      return [holder === 'sampler' ? 'texparam.sampler.state' : 'texparam.conversion.set'];
    return [PARAMETERS.get(pname)!.values ? 'texparam.param.invalid' : 'texparam.level.negative'];
  },
  steps: ({ holder: kind, setter, pname, values }, context) => {
    const holder = new Holder(kind, pname.endsWith('SEAMLESS') ? 'TEXTURE_CUBE_MAP' : T2D);
    const first = values.label === 'legal' ? undefined : unusual(context, holder.target as EnumName, pname);
    // Setting the initial value is a change only after another.
    const back = values.label === 'legal' ? [PARAMETERS.get(pname)!.initial as Enum] : [];
    const own = holder.has(context, pname) ? [holder.get(pname)] : [];
    return [
      ...holder.made(),
      ...(first === undefined ? [] : [holder.set('i', pname, first)]),
      ...takenBy(setter, [...values.tried, ...back]).flatMap((value, i) => [
        holder.set(setter, pname, value),
        ...own,
        ...(i === 0 ? queryEach(context, holder) : []),
      ]),
    ];
  },
});

/** Two sets of settings. No two parameters agree in both, and none has its initial value in both. */
const DISTINCT: readonly Settings[] = [
  {
    MIN_FILTER: 'LINEAR',
    MAG_FILTER: 'NEAREST',
    WRAP_S: 'CLAMP_TO_EDGE',
    WRAP_T: 'MIRRORED_REPEAT',
    BASE_LEVEL: 3,
    MAX_LEVEL: 5,
    MIN_LOD: 4,
    MAX_LOD: 9,
    LOD_BIAS: 1,
    COMPARE_MODE: 'COMPARE_REF_TO_TEXTURE',
    COMPARE_FUNC: 'GREATER',
    SWIZZLE_R: 'ALPHA',
    SWIZZLE_G: 'ONE',
    SWIZZLE_B: 'RED',
    SWIZZLE_A: 'ZERO',
    DEPTH_STENCIL_TEXTURE_MODE: 'STENCIL_INDEX',
    MAX_ANISOTROPY: 2,
    SRGB_DECODE_EXT: 'SKIP_DECODE_EXT',
    REDUCTION_MODE_ARB: 'MAX',
    CUBE_MAP_SEAMLESS: 1,
  },
  { WRAP_R: 'CLAMP_TO_EDGE', WRAP_S: 'REPEAT', MIN_LOD: 0, LOD_BIAS: 2, SWIZZLE_R: 'BLUE', SWIZZLE_A: 'GREEN' },
];

/** Without those that the target refuses. A rectangle's levels have cases of their own. */
function takenOn(target: EnumName, settings: Settings): Settings {
  const refused = target === RECTANGLE ? /WRAP|LEVEL/ : target.includes('MULTISAMPLE') ? /BASE_LEVEL/ : /^$/;
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !refused.test(name)));
}

function readOnlyOn(context: Context): EnumName[] {
  if (context.es2) return [];
  return [
    'TEXTURE_IMMUTABLE_FORMAT',
    'TEXTURE_IMMUTABLE_LEVELS',
    ...(context.nativeSince(31) ? (['IMAGE_FORMAT_COMPATIBILITY_TYPE'] as const) : []),
    ...(context.desktop ? (['TEXTURE_TARGET', 'TEXTURE_SWIZZLE_RGBA'] as const) : []),
  ];
}

export const getters = sweep({
  name: 'parameters/getters',
  description: 'Each getter gives every parameter of each target, as it starts and after it is set.',
  quick: [['holder', 'getter']],
  rows: (profile) =>
    cross({ holder: holdersOn(profile), getter: gettersOn(profile) }).expand(({ holder }) => ({
      target: holder === 'sampler' ? [undefined] : parameterTargets(profile),
    })),
  requirements: ({ holder, getter }) => [
    holder === 'sampler' ? 'texparam.sampler.state' : getter ? 'texparam.conversion.get' : 'texparam.state.per-texture',
  ],
  steps: ({ holder: kind, getter, target = T2D }, context) => {
    if (!canBind(context, target)) return target;
    const holder = new Holder(kind, target);
    const pnames = [
      ...[...PNAMES.of(), 'TEXTURE_CUBE_MAP_SEAMLESS' as const].filter((pname) => holder.has(context, pname)),
      ...(kind === 'sampler' ? [] : readOnlyOn(context)),
    ];
    const all = (without?: EnumName): Step[] =>
      pnames.filter((pname) => pname !== without).map((pname) => holder.get(pname, getter));
    return [
      ...holder.made(),
      // parameters/query-conversions asks for negative numbers as unsigned ones.
      ...all(getter === 'Iuiv' ? 'TEXTURE_MIN_LOD' : undefined),
      ...DISTINCT.flatMap((settings) => [...holder.setAll(context, takenOn(target, settings)), ...all()]),
    ];
  },
});

export const readOnly = sweep({
  name: 'parameters/read-only',
  description: 'Each getter tells what storage a texture has.',
  quick: [[]],
  profiles: MODERN,
  rows: (profile) =>
    cross({ holder: holdersOn(profile), getter: gettersOn(profile) }).filter(({ holder }) => holder !== 'sampler'),
  requirements: ['texparam.query.read-only'],
  steps: ({ holder: kind, getter }, context) => {
    const holder = new Holder(kind, 'TEXTURE_2D_ARRAY');
    const all = readOnlyOn(context).map((pname) => holder.get(pname, getter));
    return [
      gl.bindTexture(holder.target, holder.label),
      upload(holder.target, RGBA, [2, 2, 2]),
      ...all,
      gl.texStorage3D(holder.target, 3, 'RGBA8', 8, 4, 5),
      ...all,
    ];
  },
});

const OTHER_PNAMES: readonly Enum[] = [
  ...STRANGE_PNAMES,
  'TEXTURE_VIEW_NUM_LEVELS',
  'TEXTURE_VIEW_MIN_LAYER',
  'TEXTURE_VIEW_NUM_LAYERS',
  'TEXTURE_RESIDENT',
  'TEXTURE_BUFFER_SIZE',
];

export const pnames = sweep({
  name: 'parameters/pnames',
  description: 'Every setter and getter refuses a pname that the API or the object lacks, and takes one that it has.',
  quick: [['holder', 'calls']],
  rows: (profile) =>
    cross({ holder: holdersOn(profile), calls: ['setters', 'getters'] }).expand(({ holder }) => ({
      pname: labelledEnums([
        ...asNames(PARAMETERS.keys()).filter((pname) => !pnamesOn(profile, holder).includes(pname)),
        ...OTHER_PNAMES,
        ...onlyOn(NATIVES, profile, ...FOREIGN_PNAMES.keys()).map(enumValue),
      ]),
    })),
  requirements: ({ holder, calls }, profile) => {
    if (holder === 'sampler') return ['texparam.sampler.pname'];
    if (calls === 'setters') return ['texparam.pname.invalid'];
    return [isWebgl(profile) ? 'webgl.query.pname' : 'texparam.query.pname'];
  },
  steps: ({ holder: kind, calls, pname: { label, value: pname } }, context) => {
    const holder = new Holder(kind);
    // A value that would be legal, so that only the pname is at fault.
    const { initial = label.includes('SWIZZLE') ? 'RED' : 1 } = PARAMETERS.get(label) ?? {};
    const values =
      typeof initial === 'object'
        ? initial
        : Array<Enum>(4).fill(typeof initial === 'number' ? Math.abs(initial) : initial);
    const tried =
      calls === 'getters'
        ? gettersOn(context.profile).map((getter) => holder.get(pname, getter))
        : settersOn(context.profile).map((setter) => holder.set(setter, pname, ...values));
    return [...holder.made(), ...available(context, tried), ...(calls === 'setters' ? queryEach(context, holder) : [])];
  },
});

function everyCall(context: Context, holder: Holder): Step[] {
  const { profile } = context;
  return available(context, [
    ...settersOn(profile).map((setter) => holder.set(setter, MAG, 'NEAREST')),
    ...gettersOn(profile).map((getter) => holder.get(MAG, getter)),
  ]);
}

export const badTargets = sweep({
  name: 'parameters/bad-targets',
  description: 'Every setter and getter refuses a target that has no parameters.',
  quick: [[]],
  rows: (profile) =>
    cross({ target: FIRST_TARGETS }).filter(
      ({ target }) => !parameterTargets(profile).some((one) => one === target.value),
    ),
  requirements: ['texparam.target.invalid'],
  steps: ({ target: { value: target } }, context) => [
    ...bindEverything(context, target),
    ...everyCall(context, new Holder('bound', target)),
    gl.getTexParameter(T2D, MAG),
    gl.getTexParameter('TEXTURE_CUBE_MAP', MAG),
  ],
});

const BAD_NAMES: Record<string, { holder: Holder; before: Step[] }> = {
  'texture-0': { holder: new Holder('named', T2D, null), before: [] },
  'texture-unknown': { holder: new Holder('named'), before: [] },
  'texture-generated': { holder: new Holder('named'), before: [gl.genTexture('texture')] },
  'texture-deleted': {
    holder: new Holder('named'),
    before: [gl.createTextures(T2D, 'texture'), gl.deleteTexture('texture')],
  },
  'texture-buffer': { holder: new Holder('named'), before: [gl.createTextures('TEXTURE_BUFFER', 'texture')] },
  'sampler-0': { holder: new Holder('sampler', T2D, null), before: [] },
  'sampler-unknown': { holder: new Holder('sampler', T2D, stale('sampler')), before: [] },
  'sampler-deleted': {
    holder: new Holder('sampler', T2D, stale('sampler')),
    before: [gl.bindSampler(0, 'sampler'), gl.deleteSampler('sampler')],
  },
};

export const badNames = sweep({
  name: 'parameters/bad-names',
  description: 'Every setter and getter that names its object refuses a name that is none, and a buffer texture.',
  quick: [[]],
  profiles: MODERN_NATIVE,
  rows: (profile) =>
    cross({ name: Object.keys(BAD_NAMES) }).filter(({ name }) => profile === 'gl45' || name.startsWith('sampler')),
  requirements: ({ name }) => [
    name.startsWith('sampler')
      ? 'texparam.sampler.invalid'
      : name.endsWith('buffer')
        ? 'dsa.target.buffer'
        : 'dsa.texture.invalid',
  ],
  steps: ({ name }, context) => {
    const { holder, before } = BAD_NAMES[name]!;
    return [gl.bindTexture(T2D, 'other'), ...before, ...everyCall(context, holder), gl.getTexParameter(T2D, MAG)];
  },
});

const SPECIAL: readonly Settings[] = [
  { ...DISTINCT[0], MAX_LEVEL: 0 },
  { MIN_FILTER: 'NEAREST_MIPMAP_NEAREST', WRAP_S: 'REPEAT', WRAP_T: 'MIRROR_CLAMP_TO_EDGE', BASE_LEVEL: 1 },
  { MIN_FILTER: 'NEAREST', WRAP_S: 'MIRROR_CLAMP_EXT', WRAP_T: 'MIRROR_CLAMP_TO_BORDER_EXT', BASE_LEVEL: 0 },
  { WRAP_S: 'CLAMP_TO_BORDER', WRAP_T: 'CLAMP_TO_BORDER', WRAP_R: 'CLAMP_TO_BORDER' },
];

export const specialTargets = sweep({
  name: 'parameters/special-targets',
  description: 'Each setter keeps to the rules of rectangle and multisample textures.',
  quick: [['target']],
  profiles: MODERN_NATIVE,
  rows: (profile) =>
    cross({
      target: parameterTargets(profile).filter((target) => target === RECTANGLE || target.includes('MULTISAMPLE')),
      holder: holdersOn(profile).filter((holder) => holder !== 'sampler'),
      setter: settersOn(profile),
    }),
  requirements: ({ target }) => [target === RECTANGLE ? 'texparam.rectangle' : 'texparam.multisample'],
  steps: ({ target, holder: kind, setter }, context) => {
    if (!canBind(context, target)) return target;
    const holder = new Holder(kind, target);
    return [
      ...holder.made(),
      holder.set(setter, 'TEXTURE_BORDER_COLOR', 1, 0, 0, 1),
      ...SPECIAL.flatMap((settings) => [
        ...pairsOf(settings)
          .filter(([pname]) => parameterIn(context, pname))
          .map(([pname, value]) => holder.set(setter, pname, value)),
        ...queryEach(context, holder),
      ]),
    ];
  },
});
