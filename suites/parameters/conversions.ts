// Numbers that change their type on the way into a parameter or out of it, and the two pnames that are vectors.
import { enumValue } from '../../gl/enums.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import { PARAMETERS, SWIZZLES } from '../../gl/parameters.js';
import { hasBorders, parameterIn } from '../../model/calls/parameters.js';
import { PNAMES } from '../framework/observe.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE, NATIVES, isEs2 } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { CUBE, T2D } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { Holder, holdersOn, settersOn, vectorsOn } from './holders.js';
import type { Getter, Setter } from './holders.js';
import { unusual } from './values.js';

const [BORDER, SWIZZLE, SEAMLESS] = [
  'TEXTURE_BORDER_COLOR',
  'TEXTURE_SWIZZLE_RGBA',
  'TEXTURE_CUBE_MAP_SEAMLESS',
] as const;
const LODS: readonly EnumName[] = ['TEXTURE_MIN_LOD', 'TEXTURE_MAX_LOD', 'TEXTURE_LOD_BIAS'];
const LEVELS: readonly EnumName[] = ['TEXTURE_BASE_LEVEL', 'TEXTURE_MAX_LEVEL'];
const FLOATS: readonly EnumName[] = [...LODS, 'TEXTURE_MAX_ANISOTROPY'];
const MOST = 2 ** 31 - 1;

interface Conversion {
  calls: readonly (Setter | Getter)[];
  pnames: readonly EnumName[];
  /** For an enum, these are added to a legal value. */
  values: readonly number[];
}

const ENUMS = PNAMES.of().filter((pname) => PARAMETERS.get(pname)!.values);

/** `inwards` is towards 0, where rounding and truncating agree. */
const SETTINGS: Record<string, Conversion> = {
  'level-inwards': { calls: ['f', 'fv'], pnames: LEVELS, values: [2.25, 0.375, 1000.4375, -0.25, 7, -1.25, 2 ** 30] },
  'level-outwards': { calls: ['f', 'fv'], pnames: LEVELS, values: [2.75, 0.625, 999.5625, -0.75] },
  // What the first two leave is undefined.
  'level-huge': { calls: ['f', 'fv'], pnames: LEVELS, values: [3e9, -3e9, 4] },
  'enum-inwards': { calls: ['f', 'fv'], pnames: ENUMS, values: [0.25] },
  'enum-outwards': { calls: ['f', 'fv'], pnames: ENUMS, values: [-0.25] },
  fractions: { calls: ['f', 'fv'], pnames: FLOATS, values: [1.1, 1.75, 0.999, -2.3, 1e-9] },
  huge: { calls: ['f', 'fv'], pnames: LODS, values: [1e20, -3e38] },
  unsigned: { calls: ['Iuiv'], pnames: LODS, values: [2 ** 31, 2 ** 32 - 256] },
};

export const settingConversions = sweep({
  name: 'parameters/setting-conversions',
  description: 'A setter rounds a float for an integer or an enum, and keeps it whole for a float.',
  profiles: MODERN,
  quick: [['numbers']],
  rows: (profile) =>
    cross({ numbers: keysOf(SETTINGS), holder: holdersOn(profile), setter: settersOn(profile) }).filter(
      ({ numbers, holder, setter }) =>
        SETTINGS[numbers]!.calls.includes(setter) && (holder !== 'sampler' || SETTINGS[numbers]!.pnames !== LEVELS),
    ),
  requirements: ['texparam.conversion.set'],
  steps: ({ numbers, holder: kind, setter }, context) => {
    const { pnames, values } = SETTINGS[numbers]!;
    const holder = new Holder(kind);
    const trials = pnames
      .filter((pname) => holder.has(context, pname))
      .flatMap((pname) => {
        const start = pnames === ENUMS ? enumValue(unusual(context, T2D, pname)!) : 0;
        return values.flatMap((value) => [holder.set(setter, pname, start + value), holder.get(pname)]);
      });
    return [...holder.made(), ...trials];
  },
});

const SIGNED = ['iv', 'Iiv'] as const;

const QUERIES: Record<string, Conversion> = {
  inwards: { calls: [...SIGNED, 'Iuiv'], pnames: FLOATS, values: [1.25, 2, 0.375, 1.5] },
  outwards: { calls: [...SIGNED, 'Iuiv'], pnames: FLOATS, values: [1.75, 0.625] },
  'negative-inwards': { calls: [...SIGNED, 'Iuiv'], pnames: LODS, values: [-0.25, -1.25, -1000] },
  'negative-outwards': { calls: SIGNED, pnames: LODS, values: [-0.75, -7.625] },
  large: {
    calls: [...SIGNED, 'Iuiv', 'fv'],
    pnames: [...LODS, ...LEVELS],
    values: [65537, 2 ** 24 - 1, 2 ** 31 - 128],
  },
  saturated: { calls: [...SIGNED, 'Iuiv'], pnames: LODS, values: [1e10, 2 ** 31, 3e9, -1e10] },
};

export const queryConversions = sweep({
  name: 'parameters/query-conversions',
  description: 'An integer getter gives the nearest integer that its type can hold.',
  profiles: MODERN_NATIVE,
  quick: [['numbers']],
  rows: (profile) =>
    cross({ numbers: keysOf(QUERIES), holder: holdersOn(profile), getter: vectorsOn(profile) }).filter(
      ({ numbers, getter }) => QUERIES[numbers]!.calls.includes(getter),
    ),
  requirements: ['texparam.conversion.get'],
  steps: ({ numbers, holder: kind, getter }, context) => {
    const { pnames, values } = QUERIES[numbers]!;
    const holder = new Holder(kind);
    const trials = pnames
      .filter((pname) => holder.has(context, pname))
      .flatMap((pname) => values.flatMap((value) => [holder.set('f', pname, value), holder.get(pname, getter)]));
    return [...holder.made(), ...trials];
  },
});

const COLORS: Record<string, { setter: Setter; getters: readonly Getter[]; color: readonly number[]; modern?: true }> =
  {
    floats: { setter: 'fv', getters: ['fv', 'iv'], color: [0.1, 1, 0.5, 0.75] },
    'negative-floats': { setter: 'fv', getters: ['fv', 'iv'], color: [-0.25, -1, 0.5, -0.75], modern: true },
    'large-floats': { setter: 'fv', getters: ['fv'], color: [1.5, -2, 1e9, 300], modern: true },
    normalized: { setter: 'iv', getters: ['fv', 'iv'], color: [2 ** 29, MOST, 123_456_789, 2 ** 30] },
    'negative-normalized': {
      setter: 'iv',
      getters: ['fv'],
      color: [-MOST - 1, -(2 ** 30), 0, -(2 ** 28)],
      modern: true,
    },
    integers: { setter: 'Iiv', getters: ['Iiv'], color: [-MOST - 1, MOST, -7, 2 ** 24 + 1], modern: true },
    unsigned: { setter: 'Iuiv', getters: ['Iuiv'], color: [2 ** 32 - 1, 2 ** 31, 7, 2 ** 24 + 1], modern: true },
  };

export const borderValues = sweep({
  name: 'parameters/border-values',
  description: 'A border colour comes back as it was set, scaled between floats and integers by the iv calls alone.',
  profiles: NATIVES,
  quick: [['getter', 'holder']],
  rows: (profile) =>
    cross({ color: keysOf(COLORS), holder: holdersOn(profile) })
      .filter(({ color }) => !(COLORS[color]!.modern && isEs2(profile)))
      .expand(({ color }) => ({ getter: COLORS[color]!.getters })),
  requirements: ['texparam.conversion.set', 'texparam.conversion.get', 'texparam.vector.scalar'],
  steps: ({ color: name, holder: kind, getter }, context) => {
    if (!hasBorders(context)) return 'CLAMP_TO_BORDER';
    const { setter, color } = COLORS[name]!;
    const holder = new Holder(kind);
    const asked = holder.get(BORDER, getter);
    return [
      ...holder.made(),
      ...[color, color.toReversed()].flatMap((one) => [holder.set(setter, BORDER, ...one), asked]),
      holder.set('i', BORDER, 1),
      holder.set('f', BORDER, 1),
      asked,
    ];
  },
});

const SWIZZLED: Record<string, readonly (readonly Enum[])[]> = {
  legal: [
    ['ALPHA', 'ZERO', 'RED', 'ONE'],
    ['GREEN', 'BLUE', 'ONE', 'RED'],
    ['RED', 'GREEN', 'BLUE', 'ALPHA'],
  ],
  'bad-first': [['RGB', 'ONE', 'ONE', 'ONE']],
  // What comes before the bad value is set already, so only the error and the rest can be wrong.
  'bad-later': [
    ['RED', 2, 'ONE', 'ONE'],
    ['RED', 'GREEN', 'LUMINANCE', 'ONE'],
    ['RED', 'GREEN', 'BLUE', 0x1902],
  ],
  'bad-after-changes': [['ONE', 'ZERO', 'ALPHA', 'RGB']],
};

export const swizzleVectors = sweep({
  name: 'parameters/swizzle-rgba',
  description: 'TEXTURE_SWIZZLE_RGBA sets all four swizzles, or none.',
  quick: [['values']],
  profiles: DESKTOP_GL,
  rows: (profile) => cross({ values: keysOf(SWIZZLED), holder: ['bound', 'named'], setter: vectorsOn(profile) }),
  requirements: ['texparam.swizzle.rgba'],
  steps: ({ values, holder: kind, setter }) => {
    const holder = new Holder(kind);
    const asked = [...SWIZZLES.map((pname) => holder.get(pname)), holder.get(SWIZZLE, setter)];
    return [...holder.made(), ...SWIZZLED[values]!.flatMap((one) => [holder.set(setter, SWIZZLE, ...one), ...asked])];
  },
});

export const flags = sweep({
  name: 'parameters/flags',
  description: 'A number other than 0 and 1 makes TEXTURE_CUBE_MAP_SEAMLESS true, unless it is refused as a bad enum.',
  quick: [[]],
  profiles: DESKTOP_GL,
  rows: (profile) => cross({ holder: holdersOn(profile) }),
  requirements: ['extension.seamless'],
  steps: ({ holder: kind }, context) => {
    if (!parameterIn(context, SEAMLESS)) return 'ARB_seamless_cubemap_per_texture';
    const holder = new Holder(kind, CUBE);
    const trials = settersOn(context.profile).flatMap((setter) => [
      holder.set(setter, SEAMLESS, 0),
      holder.set(setter, SEAMLESS, 2),
      holder.get(SEAMLESS),
    ]);
    return [...holder.made(), ...trials];
  },
});
