// A driver keeps a texture's levels in one allocation, which it must lay out anew as levels and their range change.
import type { Step } from '../../gl/calls.js';
import type { Profile } from '../../gl/profiles.js';
import { TARGETS } from '../../gl/targets.js';
import type { TargetName } from '../../gl/targets.js';
import { levelSize, levelsBelow } from '../../model/state/targets.js';
import { MODERN } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import {
  ARRAY_1D,
  MIPMAPPED,
  RGBA,
  T3D,
  atLevel,
  chain,
  encoding,
  sampleWith,
  set,
  texture,
} from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { filteredTargets } from '../framework/targets.js';
import { halvingSize } from './scenes.js';

function mipmappedTargets(profile: Profile): TargetName[] {
  return filteredTargets(profile).filter((target) => TARGETS[target].mipmapped);
}

/** Looks at so many levels from the base, each on another face. */
function lookDown(target: TargetName, count: number): Step[] {
  return Array.from({ length: count }, (_, down) => sampleWith(target, atLevel(down), { face: 5 - down }));
}

/** The size of level 0 of a chain. Some leave a driver to guess it from a level that is one texel thin. */
const SHAPES = { plain: [8, 4, 2], tall: [2, 8, 4], deep: [1, 2, 8], thin: [8, 1, 1], odd: [11, 5, 3] };

/** The order in which the four levels are defined. */
const ORDERS = { down: [0, 1, 2, 3], up: [3, 2, 1, 0], outward: [1, 2, 0, 3], inward: [3, 0, 2, 1] };

export const changedLevels = sweep({
  name: 'changes/levels',
  description: 'Levels are defined in some order and drawn as they come, and then the range of levels in use moves.',
  profiles: MODERN,
  quick: [['order']],
  rows: (profile) =>
    cross({ target: mipmappedTargets(profile), shape: keysOf(SHAPES), order: keysOf(ORDERS), drawn: [true, false] })
      .filter(({ target, shape }) => {
        const { cube, filteredAxes } = TARGETS[target];
        const axes = cube ? 1 : filteredAxes;
        return shape === 'odd' || (shape === 'thin' ? axes > 1 : SHAPES[shape].slice(0, axes).includes(8));
      })
      // Mesa loses the levels of an odd 1D array in any order but the first, which one case is enough to show.
      .filter(
        ({ target, shape, order, drawn }) =>
          target !== ARRAY_1D || shape !== 'odd' || order === 'down' || (order === 'up' && !drawn),
      ),
  requirements: ['texparam.history', 'texparam.level.base'],
  steps: ({ target, shape, order, drawn }) => {
    const { cube, filteredAxes } = TARGETS[target];
    const size = halvingSize(target).map((extent, axis) =>
      axis < filteredAxes ? SHAPES[shape][cube ? 0 : axis]! : extent,
    );
    const image = (at: number, seed: number): Step[] =>
      chain(target, RGBA, levelSize(target, size, at), { level: at, levels: 1, seed: seed + 6 * at });
    const between = (base: number, max: number): Step[] => [
      ...set(target, { BASE_LEVEL: base, MAX_LEVEL: max }),
      ...lookDown(target, max - base + 1),
    ];
    return [
      ...texture(target, MIPMAPPED, 'texture'),
      ...ORDERS[order].flatMap((at) => [...image(at, 1), ...(drawn ? between(at, at) : [])]),
      ...between(2, 3),
      ...between(1, 2),
      ...between(0, 1),
      ...between(0, 3),
      ...image(2, 30),
      ...between(3, 3),
      ...between(0, 3),
    ];
  },
});

/** How a new base image differs from the level that it replaces. */
const DIFFERENCES = ['format', 'width', 'height', 'depth', 'one-wide', 'one-high', 'one-texel'] as const;

/** Undefined where a target's images cannot differ so. */
function differing(
  target: TargetName,
  size: readonly number[],
  how: (typeof DIFFERENCES)[number],
): number[] | undefined {
  const { cube, filteredAxes } = TARGETS[target];
  if (how === 'format') return [...size];
  if (how === 'one-texel') return size.map((extent, axis) => (axis < filteredAxes ? 1 : extent));
  if (how === 'one-wide' || how === 'one-high')
    return cube || filteredAxes === 1 ? undefined : size.with(Number(how === 'one-high'), 1);
  const axis = ['width', 'height', 'depth'].indexOf(how);
  if (axis >= size.length || (cube && axis === 1)) return undefined;
  return size.map((extent, i) => (i === axis || (cube && axis === 0 && i === 1) ? 2 * extent : extent));
}

export const changedBases = sweep({
  name: 'changes/base-images',
  description: 'A chain from a later base level replaces part of a longer one, from which it differs in one way.',
  profiles: MODERN,
  quick: [[]],
  rows: (profile) =>
    cross({
      target: mipmappedTargets(profile),
      differs: DIFFERENCES,
      order: ['down', 'up'],
      drawn: [true, false],
    })
      .filter(({ target, differs }) => differing(target, halvingSize(target), differs) !== undefined)
      // Mesa loses every level of a 1D array that it has to move.
      .filter(
        ({ target, differs, order, drawn }) =>
          target !== ARRAY_1D || (differs === 'height' && order === 'down' && drawn),
      ),
  requirements: ['texparam.history', 'texparam.level.base'],
  steps: ({ target, differs, order, drawn }) => {
    const old = target === T3D ? [8, 4, 4] : halvingSize(target);
    const size = differing(target, levelSize(target, old, 1), differs)!;
    const as = differs === 'format' ? encoding('RG8', 'RG') : RGBA;
    const later = chain(target, as, size, { level: 1, seed: 40 });
    return [
      ...texture(target, MIPMAPPED, 'texture'),
      ...chain(target, RGBA, old),
      ...(drawn ? lookDown(target, 2) : []),
      ...set(target, { BASE_LEVEL: 1 }),
      ...(order === 'down' ? later : later.toReversed()),
      ...lookDown(target, levelsBelow(target, size) + 1),
      // Level 0 has been out of use, and must still be there.
      ...set(target, { BASE_LEVEL: 0, MAX_LEVEL: 0 }),
      ...lookDown(target, 1),
    ];
  },
});
