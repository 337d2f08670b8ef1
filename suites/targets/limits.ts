// The largest extent along each axis of each target, at each depth of its chain.
import type { Step } from '../../gl/calls.js';
import { TARGETS } from '../../gl/targets.js';
import { empty } from '../framework/answers.js';
import { DESKTOP_GL, MODERN_NATIVE, onlyOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import {
  alongEachAxis,
  leastSize,
  levelCount,
  limitsOf,
  shapeQueries,
  storageTargets,
  withTarget,
} from '../framework/slices.js';
import { encoding, gl, storage } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

const R8 = encoding('R8', 'RED');

export const longest = sweep({
  name: 'targets/longest',
  description: 'Each target and each proxy takes a thin image that is as long as its limit, along each axis in turn.',
  profiles: MODERN_NATIVE,
  quick: [['by']],
  rows: (profile) =>
    cross({
      target: storageTargets(profile),
      by: ['upload', 'storage', ...onlyOn(DESKTOP_GL, profile, 'proxy', 'proxy-storage')],
    }).expand(({ target, by }) => ({ level: TARGETS[target].mipmapped && !by.endsWith('storage') ? [0, 1] : [0] })),
  requirements: ({ by }) => [by.startsWith('proxy') ? 'teximage.target.proxy' : 'teximage.size.too-large'],
  steps: ({ target, by, level }, context) =>
    withTarget(context, target, () => {
      const { cube, faces, filteredAxes, proxy } = TARGETS[target];
      const [limits, asksProxy] = [limitsOf(context, target), by.startsWith('proxy')];
      const sizes = alongEachAxis(target, (axis) => {
        const unit = leastSize(target)[axis]!;
        if (axis >= filteredAxes) return Math.floor(limits[axis]! / unit) * unit;
        // A face cannot be thin, so only a proxy is asked for the largest.
        return cube && !asksProxy ? 4 : limits[axis]! >> level;
      });
      const make = (size: readonly number[]): Step =>
        by.endsWith('storage')
          ? storage(asksProxy ? proxy! : target, 'R8', size, levelCount(target, size))
          : empty(R8, size, level, asksProxy ? proxy : (faces?.at(-1) ?? target));
      return sizes.flatMap((size) => [
        gl.bindTexture(target, size.join('x')),
        make(size),
        ...shapeQueries(context, target, level, asksProxy),
      ]);
    }),
});
