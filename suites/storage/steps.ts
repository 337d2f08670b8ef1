// Filling immutable storage, and asking what it is.
import type { Step } from '../../gl/calls.js';
import type { TargetName } from '../../gl/targets.js';
import { levelSize } from '../../model/state/targets.js';
import { patch } from '../framework/patches.js';
import { levelCount } from '../framework/slices.js';
import { gl, imageTargets, storage } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';

/** Gives every face of one level a pattern of its own. */
export function fillLevel(target: TargetName, as: Encoding, size: readonly number[], level: number, seed = 1): Step[] {
  return imageTargets(target).map((face, i) =>
    patch(face, as, [], levelSize(target, size, level), { level, seed: seed + level * 6 + i }),
  );
}

export function filledStorage(
  target: TargetName,
  as: Encoding,
  size: readonly number[],
  levels: number = levelCount(target, size),
): Step[] {
  const fills = Array.from({ length: levels }, (_, level) => fillLevel(target, as, size, level));
  return [storage(target, as.internalformat, size, levels), ...fills.flat()];
}

export function immutability(target: TargetName): Step[] {
  return [
    gl.getTexParameter(target, 'TEXTURE_IMMUTABLE_FORMAT'),
    gl.getTexParameter(target, 'TEXTURE_IMMUTABLE_LEVELS'),
  ];
}
