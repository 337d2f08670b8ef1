// Which levels a lookup can reach.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { AS_WRITTEN, boundAndNamed, callForms, callFormsAndSampler } from '../framework/call-forms.js';
import { DESKTOP_GL, MODERN, isEs2, onlyOn } from '../framework/profile-sets.js';
import { cross, listed } from '../framework/rows.js';
import { TIMINGS } from '../framework/scenes.js';
import { CUBE, MIPMAPPED, NEAREST, RGB, RGBA, T2D, atLevel, chain, dataFor } from '../framework/steps.js';
import { drawOtherLayout, gl, sampleWith, set, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

export function lookDown(target: EnumName): Step[] {
  return [0, 1, 2, 3, 5].map((level) => sampleWith(target, atLevel(level), { face: level }));
}

/** Levels outside the range are kept, and are there once it takes them in again. */
function widened(target: EnumName): Step[] {
  return [...set(target, { ...MIPMAPPED, MAX_LEVEL: 1000, BASE_LEVEL: 0 }), ...lookDown(target).slice(0, 4)];
}

const ONE_LEVEL = 'NEAREST_MIPMAP_NEAREST';
const TWO_LEVELS = 'NEAREST_MIPMAP_LINEAR';

export const ranges = sweep({
  name: 'levels/ranges',
  description: 'A lookup reaches only the levels from BASE_LEVEL to MAX_LEVEL, and the others are kept.',
  profiles: MODERN,
  quick: [['min', 'base'], ['max'], ['target'], ['call']],
  rows: () =>
    cross({
      target: [T2D],
      min: [ONE_LEVEL, TWO_LEVELS, 'NEAREST'],
      base: [0, 1, 2, 3, 4],
      max: [0, 1, 2, 3, 256, 1000],
    })
      .concat(cross({ target: [T2D], min: [ONE_LEVEL], base: [64], max: [1000] }))
      .concat(cross({ target: [CUBE], min: [ONE_LEVEL], base: [0, 1, 2], max: [0, 1, 2] })),
  forms: (profile, { min }) => (min === ONE_LEVEL ? callFormsAndSampler(profile) : AS_WRITTEN),
  requirements: ({ base, max }) =>
    base > max ? ['complete.base-above-max'] : ['texparam.level.base', 'texparam.level.max'],
  steps: ({ target, min, base, max }) => {
    const settings = { BASE_LEVEL: base, MAX_LEVEL: max };
    // The range is set before the upload where its ends are both even or both odd, and otherwise after it.
    const before = (base + max) % 2 === 0;
    return [
      ...drawOtherLayout(),
      ...texture(target, { ...NEAREST, MIN_FILTER: min, ...(before ? settings : {}) }),
      ...chain(target, RGBA, [8, 8]),
      ...set(target, before ? {} : settings),
      ...lookDown(target),
      ...widened(target),
    ];
  },
});

export const partialChains = sweep({
  name: 'levels/partial',
  description: 'Levels outside the range need not exist, nor agree with those inside it.',
  profiles: ['gles2', ...MODERN],
  rows: (profile) =>
    cross({
      target: [T2D, CUBE],
      base: [0, ...onlyOn(MODERN, profile, 1, 3, 6)],
      count: [1, 2],
      others: ['absent', 'mismatched'],
    }),
  forms: callForms,
  requirements: ({ base }) => [base > 0 ? 'texparam.level.base' : 'texparam.level.max'],
  extensions: (_, profile) => (isEs2(profile) ? ['APPLE_texture_max_level'] : []),
  steps: ({ target, base, count, others }) => {
    const strays = others === 'absent' ? [] : [base - 1, base + count].filter((level) => level >= 0);
    return [
      ...texture(target, { ...MIPMAPPED, MAX_LEVEL: base + count - 1, ...(base > 0 ? { BASE_LEVEL: base } : {}) }),
      ...strays.flatMap((level) => chain(target, RGB, [4, 4], { level, levels: 1, seed: 40 })),
      ...chain(target, RGBA, [4, 4], { level: base, levels: count }),
      ...lookDown(target),
    ];
  },
});

export const immutableRanges = sweep({
  name: 'levels/immutable',
  description: 'The range of an immutable texture is clamped to the levels that it has.',
  profiles: MODERN,
  rows: () => cross({ levels: [1, 3], base: [0, 1, 5], max: [0, 1, 7], when: TIMINGS }),
  forms: boundAndNamed,
  requirements: ['texparam.level.immutable'],
  steps: ({ levels, base, max, when }) => {
    const range = set(T2D, { BASE_LEVEL: base, MAX_LEVEL: max });
    const fills = Array.from({ length: levels }, (_, level) =>
      gl.texSubImage2D(
        T2D,
        level,
        0,
        0,
        8 >> level,
        8 >> level,
        'RGBA',
        'UNSIGNED_BYTE',
        dataFor(RGBA, [8 >> level, 8 >> level], { seed: level }),
      ),
    );
    const storage = [gl.texStorage2D(T2D, levels, 'RGBA8', 8, 8), ...fills];
    return [
      ...texture(T2D, MIPMAPPED),
      ...(when === 'before' ? [...range, ...storage] : [...storage, ...range]),
      ...lookDown(T2D),
    ];
  },
});

/** Values of MIN_LOD and MAX_LOD. */
const CLAMPS = [
  [-1000, 1000],
  [1, 1000],
  [2, 2],
  [-1000, 1],
  [-1000, 0],
  [-3, -1],
  [1, 2],
  [7, 9],
  [-256, 256],
  [0.75, 1.25],
  [1.375, 1.375],
  [1.625, 1.625],
] as const;

/** The clamped level of detail also decides between the two filters. */
function switchFilters(least: number, most: number): Step[] {
  return [
    ...texture(T2D, { MIN_FILTER: 'LINEAR', MAG_FILTER: 'NEAREST', MIN_LOD: least, MAX_LOD: most }),
    upload(T2D, RGBA, [8, 8]),
    ...[-1, 2].map((lod) => gl.sample(T2D, { lod, spread: true })),
  ];
}

export const lods = sweep({
  name: 'levels/lod',
  description: 'MIN_LOD, MAX_LOD and LOD_BIAS clamp and shift the level of detail.',
  profiles: MODERN,
  quick: [['most', 'call'], ['least'], ['bias'], ['base', 'call'], ['min'], ['target']],
  rows: (profile) =>
    cross({ target: [T2D, CUBE], min: [ONE_LEVEL, TWO_LEVELS], least: [...new Set(CLAMPS.map(([least]) => least))] })
      .expand(({ least }) => ({ most: CLAMPS.filter((clamp) => clamp[0] === least).map(([, most]) => most) }))
      .cross({ bias: [0, ...onlyOn(DESKTOP_GL, profile, 1, -1, 2)], base: [0, 1] })
      // Only one thing at a time departs from the usual.
      .filter(
        ({ target, min, bias, base }) =>
          [target !== T2D, min !== ONE_LEVEL, bias !== 0, base !== 0].filter(Boolean).length <= 1,
      )
      .concat(
        listed([
          { target: T2D, min: 'LINEAR', least: 1, most: 1000, bias: 0, base: 0 },
          { target: T2D, min: 'LINEAR', least: -1000, most: 0, bias: 0, base: 0 },
        ]),
      ),
  forms: (profile, { least }) => (Number.isInteger(least) ? callFormsAndSampler(profile) : AS_WRITTEN),
  requirements: ['texparam.lod'],
  steps: ({ target, min, least, most, bias, base }) => {
    if (min === 'LINEAR') return switchFilters(least, most);
    const whole = Number.isInteger(least);
    return [
      ...texture(target, { ...MIPMAPPED, MIN_FILTER: min, BASE_LEVEL: base }),
      ...chain(target, RGBA, [8, 8]),
      ...(bias ? [gl.sample(target, { origin: [0.3, 0.3] }), ...set(target, { LOD_BIAS: bias })] : []),
      ...(whole
        ? set(target, { MIN_LOD: least, MAX_LOD: most })
        : [gl.texParameterf(target, 'TEXTURE_MIN_LOD', least), gl.texParameterf(target, 'TEXTURE_MAX_LOD', most)]),
      ...lookDown(target),
    ];
  },
});
