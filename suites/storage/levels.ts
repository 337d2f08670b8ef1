// The levels that storage has, and what they start with.
import type { Step } from '../../gl/calls.js';
import { names } from '../../gl/enums.js';
import { TARGETS } from '../../gl/targets.js';
import { AS_WRITTEN, callForms } from '../framework/call-forms.js';
import { patch } from '../framework/patches.js';
import { DESKTOP_GL, MODERN } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { ODD_SIZES, leastSize, levelCount, limitsOf, pastLimits, scanLevel, scanLevels } from '../framework/slices.js';
import { shapeQueries, storageTargets, unfiltered, withTarget } from '../framework/slices.js';
import type { ImageBinding } from '../framework/slices.js';
import { extentsOf } from '../framework/spelling.js';
import { ARRAY_1D, ARRAY_2D, CUBE, CUBE_ARRAY, RECTANGLE, T1D, T2D, T3D, chain, encoding } from '../framework/steps.js';
import { RGBA8, flatColor, gl, imageTargets, storage } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { filledStorage, immutability } from './steps.js';

const FLAT = names('15x9 1x1 4x4 8x1 2x16 33x5');
const SOLID = names('7x5x3 1x1x1 4x4x4 8x1x2 1x8x3 2x1x9');
const SIZES: Record<ImageBinding, readonly string[]> = {
  [T2D]: FLAT,
  [CUBE]: names('7x7 1x1 4x4'),
  [T3D]: SOLID,
  [ARRAY_2D]: SOLID,
  [CUBE_ARRAY]: names('3x3x18 1x1x6 4x4x12'),
  [T1D]: names('15 1 8'),
  [ARRAY_1D]: names('8x3 1x1 2x16'),
  [RECTANGLE]: names('15x9 1x1'),
};

export const levels = sweep({
  name: 'storage/levels',
  description: 'Storage of each target and size has just the levels asked for, and each holds its own texels.',
  profiles: MODERN,
  quick: [['target', 'call'], ['levels']],
  rows: (profile) =>
    cross({ target: storageTargets(profile) })
      .expand(({ target }) => ({ size: SIZES[target] }))
      .expand(({ target, size }) => ({
        levels: Array.from({ length: levelCount(target, extentsOf(size)) }, (_, i) => i + 1).toReversed(),
      })),
  forms: (profile, { target, size }) => (size === SIZES[target][0] ? callForms(profile) : AS_WRITTEN),
  requirements: ['texstorage.allocates', 'texstorage.queries'],
  steps: ({ target, size, levels: count }, context) =>
    withTarget(context, target, () => {
      const extents = extentsOf(size);
      // One level more than there is, which a lookup cannot reach and a query finds empty.
      const asked = TARGETS[target].mipmapped ? count + 1 : 1;
      const beyond = gl.sample(target, { function: 'textureLod', lod: count });
      return [
        ...unfiltered(target),
        ...filledStorage(target, RGBA8, extents, count),
        ...(count <= 2 ? immutability(target) : []),
        ...Array.from({ length: asked }, (_, level) => shapeQueries(context, target, level)).flat(),
        ...scanLevels(target, extents, count),
        ...(asked > count ? [beyond] : []),
      ];
    }),
});

export const longest = sweep({
  name: 'storage/longest',
  description: 'Storage can be as long as the limit on each axis, with every level that such a size has.',
  profiles: MODERN,
  quick: [['axis']],
  rows: (profile) =>
    cross({ target: storageTargets(profile) }).expand(({ target }) => ({
      // The faces of a cube at its limit would take gigabytes.
      axis: [0, 1, 2].slice(TARGETS[target].cube ? 2 : 0, TARGETS[target].dimensions),
    })),
  requirements: ['texstorage.allocates'],
  steps: ({ target, axis }, context) =>
    withTarget(context, target, () => {
      const [least, limit] = [leastSize(target), limitsOf(context, target)[axis]!];
      const size = least.with(axis, limit - (limit % least[axis]!));
      return [
        ...unfiltered(target),
        ...filledStorage(target, RGBA8, size),
        ...immutability(target),
        ...scanLevel(target, size),
        ...scanLevel(target, size, levelCount(target, size) - 1),
      ];
    }),
});

export const proxies = sweep({
  name: 'storage/proxies',
  description: 'Storage on a proxy records each level or none, again and again, and leaves the bound texture alone.',
  profiles: DESKTOP_GL,
  rows: (profile) => cross({ target: storageTargets(profile) }),
  requirements: ['texstorage.proxy'],
  steps: ({ target }, context) => {
    const ask = (size: readonly number[], count: number): Step[] => [
      storage(TARGETS[target].proxy!, 'RGBA8', size, count),
      ...Array.from({ length: count }, (_, level) => shapeQueries(context, target, level, true)).flat(),
    ];
    const size = ODD_SIZES[target];
    const count = levelCount(target, size);
    return [
      ...unfiltered(target),
      ...chain(target, RGBA8, size, { levels: count }),
      ...pastLimits(target, limitsOf(context, target)).flatMap((large) => [...ask(size, count), ...ask(large, 1)]),
      ...ask(leastSize(target), 1),
      ...immutability(target),
      ...scanLevel(target, size),
    ];
  },
});

const DIRTY = [200, 100, 50, 150];

function dirtyChain(target: ImageBinding, size: readonly number[]): Step[] {
  // Twice the texels are enough for the padding of any row.
  return [
    ...chain(target, RGBA8, size, { pixels: flatColor([2, ...size], DIRTY) }),
    ...scanLevel(target, size).slice(-1),
  ];
}

/** Where a driver might find texels that it takes for zeros. */
const PASTS = {
  none: () => [],
  images: dirtyChain,
  deleted: (target, size) => [...dirtyChain(target, size), gl.deleteTexture('texture'), ...unfiltered(target)],
} satisfies Record<string, (target: ImageBinding, size: readonly number[]) => Step[]>;

export const zeros = sweep({
  name: 'storage/zeros',
  description: 'In WebGL, each level, layer and face of new storage is zero, but for what has been written since.',
  profiles: ['webgl2'],
  quick: [['target', 'patched'], ['past']],
  rows: (profile) =>
    cross({
      target: storageTargets(profile),
      as: [
        RGBA8,
        encoding('RGB8', 'RGB'),
        encoding('RG16F', 'RG', 'FLOAT'),
        encoding('R32UI', 'RED_INTEGER', 'UNSIGNED_INT'),
      ],
      past: keysOf(PASTS),
      patched: [false, true],
    }).filter(({ as, past }) => as === RGBA8 || past === 'deleted'),
  requirements: ['texstorage.zeroed'],
  steps: ({ target, as, past, patched }) => {
    const size = ODD_SIZES[target];
    const corner = patch(imageTargets(target).at(-1)!, as, [1, 0, 1], leastSize(target), { level: 1 });
    return [
      ...unfiltered(target),
      ...PASTS[past](target, size),
      storage(target, as.internalformat, size),
      ...(patched ? [corner] : []),
      ...scanLevels(target, size),
    ];
  },
});
