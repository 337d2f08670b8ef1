// A level that differs from what was there before, or from its chain, along one axis only.
import { levelSize } from '../../model/state/targets.js';
import { RGBA8 } from '../framework/format-kinds.js';
import { DESKTOP_GL } from '../framework/profile-sets.js';
import { readLevel } from '../framework/read-back.js';
import { cross } from '../framework/rows.js';
import { scanLevel, unfiltered } from '../framework/slices.js';
import { ARRAY_1D, ARRAY_2D, T2D, T3D, chain, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

const SIZES = { [T2D]: [16, 8], [T3D]: [16, 8, 4], [ARRAY_2D]: [16, 8, 3], [ARRAY_1D]: [16, 3] };

export const oneExtent = sweep({
  name: 'levels/one-extent',
  description: 'A level that is given again with one extent changed holds its own texels, and the others keep theirs.',
  profiles: DESKTOP_GL,
  quick: [['axis', 'level'], ['change']],
  rows: () =>
    cross({ target: [T3D, T2D, ARRAY_2D, ARRAY_1D] })
      .expand(({ target }) => ({ axis: SIZES[target].map((_, axis) => axis) }))
      .cross({ level: [0, 1], change: [9, -1] }),
  requirements: ['teximage.level.chain'],
  steps: ({ target, axis, level, change }) => {
    const sizes = [0, 1, 2].map((each) => levelSize(target, SIZES[target], each));
    sizes[level]![axis]! += change;
    return [
      ...unfiltered(target),
      ...chain(target, RGBA8, SIZES[target]),
      ...scanLevel(target, SIZES[target]).slice(0, 1),
      upload(target, RGBA8, sizes[level]!, { level, seed: 40 }),
      // What a new level 0 does to the levels that no longer fit it has cases of its own.
      ...sizes.slice(0, level === 0 ? 1 : 3).map((size, each) => readLevel(RGBA8, size, each)),
    ];
  },
});
