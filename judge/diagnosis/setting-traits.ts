// The traits of a case's parameters and pixel-store state, and of the lookup that shows them.
import { CALLS, argumentOf, withArguments } from '../../gl/calls.js';
import type { Step } from '../../gl/calls.js';
import { enumName, enumValue } from '../../gl/enums.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import { functionOf } from '../../gl/lookups.js';
import type { ProbeRequest } from '../../gl/lookups.js';
import { MIPMAP_FILTERS, PARAMETERS, PIXEL_STORE, answerKindOf } from '../../gl/parameters.js';
import type { ParameterName } from '../../gl/parameters.js';
import { pnameOf, printValue } from '../../gl/print.js';
import { textureOf } from '../../model/calls/bindings.js';
import { READ_ONLY_PARAMETERS } from '../../model/calls/get-parameter.js';
import { hasDepth } from '../../model/formats/internal-formats.js';
import { FACES } from '../../suites/framework/names.js';
import { CUBE, gl } from '../../suites/framework/steps.js';
import { functionTraits } from './function-traits.js';
import { programOf } from './program-traits.js';
import { scalarOf } from './conversion-traits.js';
import { rewrite, without } from './survey.js';
import type { Note, Steps, Survey } from './survey.js';
import { RANKS } from './trait.js';
import type { Trait } from './trait.js';

const [MIN, MAG] = ['TEXTURE_MIN_FILTER', 'TEXTURE_MAG_FILTER'] as const;

/** The order in which a parameter's values count as plain, where it is not that of its table. */
const PLAIN_VALUES: Record<string, readonly EnumName[]> = {
  [MIN]: ['NEAREST', 'NEAREST_MIPMAP_NEAREST', 'LINEAR', 'NEAREST_MIPMAP_LINEAR', 'LINEAR_MIPMAP_NEAREST'],
  [MAG]: ['NEAREST'],
  TEXTURE_WRAP: ['REPEAT', 'CLAMP_TO_EDGE', 'MIRRORED_REPEAT'],
};

/** One name for the parameters that differ only in their axis or channel. */
function groupOf(pname: string): string {
  return pname.replace(/(WRAP|SWIZZLE)_[A-Z]$/, '$1');
}

function valueOf({ step }: Note): string | undefined {
  const param = scalarOf(step);
  return param === undefined ? undefined : printValue(pnameOf(step), param);
}

export function setsFilter(step: Step): boolean {
  return CALLS[step.call].effect === 'set' && (pnameOf(step) === MIN || pnameOf(step) === MAG);
}

function plainerSettings(surveyed: Survey, note: Note): Steps[] {
  const pname = pnameOf(note.step);
  const value = valueOf(note);
  const setAs = (name: Enum, param: Enum): Steps =>
    rewrite(surveyed, (one) => {
      if (one === note) return withArguments(one.step, { pname: name, param });
      return pnameOf(one.step) === pname ? withArguments(one.step, { pname: name }) : undefined;
    });
  if (argumentOf(note.step, 'param') === undefined) return [];
  const own = argumentOf(note.step, 'pname')!;
  const order = PLAIN_VALUES[groupOf(pname)] ?? [];
  const place = order.findIndex((one) => one === value);
  const values = order.slice(0, place < 0 ? undefined : place).map((one) => setAs(own, one));
  if (CALLS[surveyed.last.step.call].effect === 'look' || pname === MIN) return values;
  // A legal setting, a bad value or a bad name: only one of the same sort can fail in the same way.
  if (!note.rejection) return [setAs(MIN, 'LINEAR'), ...values];
  return [setAs(MIN, 'RGBA'), ...(PARAMETERS.has(pname) || pname === 'RGBA' ? [] : [setAs('RGBA', 'NEAREST')])];
}

function rankOf(pname: string): number {
  if (pname === MIN || pname === MAG) return RANKS.filter;
  if (PARAMETERS.get(pname)?.effect) return RANKS.setting + 2;
  return pname.endsWith('_LEVEL') ? RANKS.levelRange : RANKS.setting + Number(pname.endsWith('_FUNC'));
}

function minifies(request: ProbeRequest): boolean {
  const { lod = 0, gradient } = request;
  return functionOf(request).rule === 'filter' && (lod > 0 || gradient?.some(Boolean) === true);
}

function settingTrait(surveyed: Survey, note: Note): Trait[] {
  const { last, context, notes } = surveyed;
  const [pname, value] = [pnameOf(note.step), valueOf(note)];
  const [group, parameter] = [groupOf(pname), PARAMETERS.get(pname)];
  const probe = last.step.call === 'sample' ? last.step.args[1] : undefined;
  const asked = note !== last && pnameOf(last.step) === pname;
  if (value === 'NEAREST' && note !== last && !asked) return [];
  const plainer = (): Steps[] => [
    ...(note === last || asked || (probe && setsFilter(note.step))
      ? []
      : [without(surveyed, ({ step }) => CALLS[step.call].effect === 'set' && pnameOf(step) === pname)]),
    ...plainerSettings(surveyed, note),
  ];
  const idle = probe !== undefined && pname === (minifies(probe) ? MAG : MIN) && value === 'LINEAR';
  const own =
    (probe && parameter?.effect) ?? parameter?.values?.get(value ?? '')?.requirement ?? parameter?.requirement;
  let requirement = idle ? 'texparam.filter.choice' : own;
  if (pname === 'TEXTURE_SWIZZLE_RGBA') requirement = 'texparam.swizzle.rgba';
  // Levels cannot be seen without the one, nor can ES 2.0 show some sizes without the other.
  if (
    note !== last &&
    !asked &&
    (value === 'NEAREST_MIPMAP_NEAREST' || (value === 'CLAMP_TO_EDGE' && context.es2 && !probe?.spread))
  )
    return [{ requirement, rank: RANKS.size - 1, plainer }];
  const name = answerKindOf(pname) === 'enum' && value ? `${group}=${value}` : group;
  // A setting that is lost through a later call could have been any.
  if (asked && notes.indexOf(note) < notes.length - 2)
    return [
      { name, kind: requirement, weak: true, requirement: 'texparam.state.per-texture', rank: RANKS.size + 3, plainer },
    ];
  let kind = note.rejection || requirement === 'extension.parameters' ? group : own;
  if (!parameter) kind = 'another parameter';
  const sampled = last.label === undefined ? undefined : textureOf(surveyed.state, last.step)?.baseImage;
  if (pname === 'TEXTURE_COMPARE_MODE' && sampled && !hasDepth(sampled.format)) kind = 'comparing colour';
  // A rule about the target or the texture would be broken with any setting.
  if (note.broken && !/^texparam\.(param|pname|level)/.test(note.broken)) kind = undefined;
  return [{ name, kind, requirement, rank: note === last || asked ? RANKS.failingSetting : rankOf(pname), plainer }];
}

function storeTrait(surveyed: Survey, note: Note): Trait {
  const pname = pnameOf(note.step);
  const requirement = PIXEL_STORE.get(pname)?.requirement;
  const plainer = (): Steps[] => [without(surveyed, ({ step }) => pnameOf(step) === pname)];
  return {
    name: pname,
    kind: requirement === 'teximage.unpack.state' ? pname : requirement,
    requirement,
    rank: RANKS.pixelStore,
    plainer,
  };
}

/** A parameter that decides the result though no step sets it. If setting it to its initial value cures the case, that value is wrong. */
function initialTrait(surveyed: Survey, pname: EnumName, plain: EnumName | undefined): Trait {
  const { last } = surveyed;
  const setTo = (value: Enum): Steps =>
    rewrite(surveyed, (note) =>
      note === last ? [gl.texParameteri(last.binding as EnumName, pname, value), note.step] : undefined,
    );
  const initial = (pname === MIN ? 'LINEAR' : PARAMETERS.get(pname)?.initial) as Enum;
  return {
    name: `the initial ${groupOf(pname)}`,
    kind: `initial ${groupOf(pname)}`,
    requirement: pname === MIN ? 'texparam.min.default' : 'texparam.defaults',
    rank: RANKS.filter,
    plainer: () => (plain ? [setTo(plain), setTo(initial)] : []),
  };
}

function lookupTraits(
  surveyed: Survey,
  target: Enum,
  request: ProbeRequest,
  isSet: (pname: string) => boolean,
): Trait[] {
  const { steps, state } = surveyed;
  const looking = (step: Step): Steps => [...steps.slice(0, -1), step];
  const changed = (change: ProbeRequest): Steps => looking(gl.sample(target, { ...request, ...change }));
  const { sampling, texture } = state.sampledTexture(enumName(target), request.unit);
  const requirementOf = (pname: ParameterName): string | undefined =>
    PARAMETERS.get(pname)?.values?.get(sampling.name(pname))?.requirement;
  const traits = functionTraits(request, changed);
  const { unit, face, sampler, lod, spread, origin } = request;
  if (texture.baseLevel > texture.maxLevel && isSet('TEXTURE_MAX_LEVEL'))
    traits.push({ requirement: 'complete.base-above-max', rank: RANKS.situation + 1, plainer: () => [] });
  if (origin) {
    const aimed = [{}, { spread: true }, { lod: 0.75 }, { lod: 1.75 }, { lod: 0.5, spread: true }];
    const plainer = (): Steps[] =>
      aimed.map((how) => looking(gl.sample(target, { ...programOf(request), unit, face, sampler, ...how })));
    traits.push({ rank: RANKS.plain, plainer });
  }
  if (minifies(request)) {
    const mipmapped = MIPMAP_FILTERS.has(sampling.name(MIN));
    const level = texture.baseLevel + (mipmapped ? Math.round(lod ?? 1) : 0);
    const image = enumName(target) === CUBE ? FACES[face ?? 0]! : target;
    // If the level is wrong when it is read, too, then no filter is at fault.
    const plainer = (): Steps[] => [
      changed({ lod: undefined, gradient: undefined }),
      ...(level > 0 && level < 32 ? [looking(gl.readTexels(image, level, {}))] : []),
    ];
    traits.push({
      name: 'minification',
      kind: 'minification',
      weak: true,
      requirement: requirementOf(MIN),
      rank: mipmapped ? RANKS.coordinates : RANKS.minified,
      plainer,
    });
  }
  if (spread) {
    const linear = sampling.name(MAG) === 'LINEAR';
    const plainer = (): Steps[] => [changed({ spread: undefined })];
    traits.push({
      kind: 'spread',
      weak: true,
      requirement: requirementOf(linear ? MAG : 'TEXTURE_WRAP_S'),
      rank: RANKS.coordinates - 1,
      plainer,
    });
  }
  if (sampling === texture.settings && !isSet(MIN) && sampling.name(MIN) === 'LINEAR' && !minifies(request))
    traits.push(initialTrait(surveyed, MIN, 'NEAREST'));
  if (sampling === texture.settings && !texture.kind.multisample && !texture.kind.buffer && !isSet(MAG))
    traits.push(initialTrait(surveyed, MAG, 'NEAREST'));
  return traits;
}

export function settingTraits(surveyed: Survey): Trait[] {
  const { notes, last } = surveyed;
  const inEffect = (effect: string): Note[] => [
    ...new Map(
      notes
        .filter((note) => CALLS[note.step.call].effect === effect && (!note.rejection || note === last))
        .map((note) => [`${note.label} ${pnameOf(note.step)} ${valueOf(note)}`, note]),
    ).values(),
  ];
  const settings = inEffect('set');
  const isSet = (pname: string): boolean => settings.some(({ step }) => pnameOf(step) === pname);
  const { step } = last;
  const stored = inEffect('store').filter(
    (note) =>
      note === last || enumValue(argumentOf(note.step, 'param')!) !== PIXEL_STORE.get(pnameOf(note.step))?.initial,
  );
  const asked = CALLS[step.call].effect === 'query' ? pnameOf(step) : '';
  return [
    ...stored.map((note) => storeTrait(surveyed, note)),
    ...settings.flatMap((note) => settingTrait(surveyed, note)),
    ...(step.call === 'sample' ? lookupTraits(surveyed, step.args[0], step.args[1], isSet) : []),
    ...(PARAMETERS.has(asked) && !isSet(asked)
      ? [
          {
            ...initialTrait(surveyed, asked as EnumName, undefined),
            weak: settings.length > 0 || notes.length > 2,
            rank: RANKS.size,
          },
        ]
      : []),
    ...(asked && !PARAMETERS.has(asked)
      ? [{ subject: asked, requirement: requirementOfQuery(step, asked), rank: RANKS.size + 1, plainer: () => [] }]
      : []),
  ];
}

function requirementOfQuery(step: Step, pname: string): string | undefined {
  if (argumentOf(step, 'level') !== undefined) return 'teximage.level.query';
  if (PIXEL_STORE.has(pname)) return 'teximage.unpack.state';
  if (Object.hasOwn(READ_ONLY_PARAMETERS, pname) && !/IMMUTABLE|VIEW/.test(pname)) return 'texparam.query.read-only';
  if (pname.startsWith('MAX_')) return 'teximage.size.limits';
  if (pname.endsWith('COMPRESSED_TEXTURE_FORMATS')) return 'compressed.list';
  return answerKindOf(pname) === 'binding' || pname === 'ACTIVE_TEXTURE' ? 'teximage.binding.active-unit' : undefined;
}
