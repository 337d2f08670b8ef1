// Every target, pname and value of a parameter call, legal or not.
import type { Step } from '../../gl/calls.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import { PARAMETERS } from '../../gl/parameters.js';
import { parameterIn } from '../../model/calls/parameters.js';
import { Context, nominalContext } from '../../model/context.js';
import { canBind } from '../../model/state/targets.js';
import { boundAndNamed, callForms } from '../framework/call-forms.js';
import { WEBGL_EXTENSIONS } from '../framework/encodings.js';
import { asName, asNames } from '../framework/names.js';
import { PNAMES, queryAll } from '../framework/observe.js';
import { DESKTOP_GL, WEBGLS, coreContext, onlyOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { labelledEnums } from '../framework/spelling.js';
import { CUBE, RECTANGLE, T2D, gl, texture } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { ANY_TARGETS, bindEverything } from '../framework/targets.js';
import { OF_EXTENSION, STRANGE_PNAMES, groupsOf, parameterTargets, unusual } from './values.js';

/** The requirement under which a profile takes or refuses a pname. */
const PNAME_REQUIREMENTS: Partial<Record<EnumName, string>> = {
  TEXTURE_WRAP_R: 'texparam.wrap.r',
  TEXTURE_BASE_LEVEL: 'texparam.level.base',
  TEXTURE_MAX_LEVEL: 'texparam.level.max',
  TEXTURE_COMPARE_MODE: 'texparam.compare.mode',
  DEPTH_STENCIL_TEXTURE_MODE: 'texparam.depth-stencil-mode',
};

function requirementFor(context: Context, target: EnumName, pname: string, values: string): string {
  if (target === 'TEXTURE_RECTANGLE') return 'texparam.rectangle';
  if (target.includes('MULTISAMPLE')) return 'texparam.multisample';
  if (OF_EXTENSION.test(pname) || values === 'extended') return 'extension.parameters';
  const parameter = parameterIn(context, pname);
  if (parameter && values === 'illegal') return parameter.values ? 'texparam.param.invalid' : 'texparam.level.negative';
  const own =
    PNAME_REQUIREMENTS[pname as EnumName] ??
    (pname.includes('LOD') ? 'texparam.lod' : /SWIZZLE_.$/.test(pname) ? 'texparam.swizzle' : undefined);
  return own ?? (parameter && values === 'legal' ? 'texparam.state.per-texture' : 'texparam.pname.invalid');
}

function trial(
  context: Context,
  target: EnumName,
  pname: Enum,
  values: readonly Enum[],
  fromUnusual: boolean,
): Step[] | string {
  if (!canBind(context, target)) return target;
  const own = typeof pname === 'number' ? [] : queryAll(context, target, [asName(pname)]);
  const all = [...queryAll(context, target), ...(PNAMES.of().some((name) => name === pname) ? [] : own)];
  const first = fromUnusual ? unusual(context, target, pname) : undefined;
  return [
    ...texture(target),
    ...(first === undefined ? [] : [gl.texParameteri(target, pname, first)]),
    ...values.flatMap((value, i) => [gl.texParameteri(target, pname, value), ...(i === 0 ? all : own)]),
  ];
}

export const parameters = sweep({
  name: 'validation/parameters',
  description: 'Every pname and value, on every target, is taken or refused, and changes nothing else.',
  quick: [
    ['pname', 'values'],
    ['target', 'values'],
    ['call', 'values'],
  ],
  rows: (profile) =>
    cross({
      target: parameterTargets(profile),
      pname: labelledEnums([...new Set([...asNames(PARAMETERS.keys()), ...STRANGE_PNAMES])]),
    }).expand(({ pname }) => ({ values: groupsOf(coreContext(profile), pname.label) })),
  forms: callForms,
  requirements: ({ target, pname, values }, profile) => [
    requirementFor(coreContext(profile), target, pname.label, values.label),
  ],
  steps: ({ target, pname, values }, context) =>
    trial(context, target, pname.value, values.tried, values.label !== 'legal'),
});

const EXTENDED_PNAMES: Record<string, readonly EnumName[]> = {
  EXT_texture_filter_anisotropic: ['TEXTURE_MAX_ANISOTROPY'],
  EXT_texture_mirror_clamp_to_edge: ['TEXTURE_WRAP_S', 'TEXTURE_WRAP_T', 'TEXTURE_WRAP_R'],
  WEBGL_stencil_texturing: ['DEPTH_STENCIL_TEXTURE_MODE'],
};

export const extendedParameters = sweep({
  name: 'validation/extended-parameters',
  description: 'A WebGL extension brings its own pnames and values, and no others.',
  profiles: WEBGLS,
  rows: (profile) =>
    cross({ extension: WEBGL_EXTENSIONS[profile]!, target: [T2D, CUBE] })
      .expand(({ extension }) => ({ pname: EXTENDED_PNAMES[extension] ?? [] }))
      .expand(({ extension, pname }) => ({
        values: groupsOf(nominalContext(profile, [extension]).enabling([extension]), pname),
      })),
  requirements: ['extension.parameters'],
  extensions: ({ extension }) => [extension],
  steps: ({ target, pname, values }, context) => trial(context, target, pname, values.tried, values.label !== 'legal'),
});

export const targets = sweep({
  name: 'validation/parameter-targets',
  description: 'A setting on anything that is a target of some call, or on junk, changes only what it should.',
  rows: () => cross({ target: ANY_TARGETS }),
  requirements: ['texparam.target.invalid'],
  steps: ({ target: { value: target } }, context) => [
    ...bindEverything(context, target),
    gl.texParameteri(target, 'TEXTURE_MAG_FILTER', 'NEAREST'),
    gl.texParameteri(target, 'TEXTURE_WRAP_T', 'CLAMP_TO_EDGE'),
    ...([T2D, CUBE] as const).flatMap((bound) => queryAll(context, bound).slice(0, 4)),
  ],
});

export const defaults = sweep({
  name: 'validation/defaults',
  description: 'A new texture has the initial value of every parameter, however it was made.',
  rows: (profile) =>
    cross({
      target: parameterTargets(profile),
      origin: ['bound', 'reused', ...onlyOn(DESKTOP_GL, profile, 'created')],
      batch: PNAMES.numbers,
    }),
  requirements: ({ target }) => [target === RECTANGLE ? 'texparam.rectangle' : 'texparam.defaults'],
  steps: ({ target, origin, batch }, context) => {
    if (!canBind(context, target)) return target;
    // A new texture may get the name, and the memory, of a deleted one.
    const changes = PNAMES.of(batch).flatMap((pname) => {
      const value = unusual(context, target, pname);
      return value === undefined || (target === 'TEXTURE_RECTANGLE' && /LEVEL|WRAP_R/.test(pname))
        ? []
        : [gl.texParameteri(target, pname, value)];
    });
    const earlier =
      origin === 'reused' ? [...texture(target, {}, 'earlier'), ...changes, gl.deleteTexture('earlier')] : [];
    return [
      ...earlier,
      ...(origin === 'created' ? [gl.createTextures(target, 'texture')] : []),
      ...texture(target, {}, 'texture'),
      ...queryAll(context, target, PNAMES.of(batch)),
    ];
  },
});

const PENDING: Record<string, Step> = {
  value: gl.texImage2D(T2D, -1, 'RGBA', 1, 1, 0, 'RGBA', 'UNSIGNED_BYTE', null),
  operation: gl.texImage2D(T2D, 0, 'RGB', 1, 1, 0, 'RGB', 'UNSIGNED_SHORT_4_4_4_4', null),
  enum: gl.texParameteri(T2D, 'TEXTURE_WRAP_S', 'LINEAR'),
  pname: gl.texParameteri(T2D, 0x1234, 'LINEAR'),
  upload: gl.texImage2D(T2D, 0, 'RGBA', 1, 1, 0, 'RGBA', 'UNSIGNED_BYTE', null),
  setting: gl.texParameteri(T2D, 'TEXTURE_WRAP_T', 'CLAMP_TO_EDGE'),
};

export const pendingErrors = sweep({
  name: 'validation/pending-errors',
  description: 'An error outlasts the calls that follow it, and does not stop them from working.',
  rows: () => cross({ first: ['value', 'operation', 'enum', 'pname'], second: keysOf(PENDING) }),
  forms: boundAndNamed,
  requirements: ['texparam.error.pending'],
  steps: ({ first, second }) => [
    ...texture(T2D),
    ...[first, second].map((name) => ({ ...PENDING[name]!, unchecked: true })),
    gl.getError(),
    gl.getError(),
    gl.getTexParameter(T2D, 'TEXTURE_WRAP_T'),
  ],
});
