// MIRROR_CLAMP_EXT and MIRROR_CLAMP_TO_BORDER_EXT, whose extensions wrap the coordinate and not the texel's index.
import { WRAPS } from '../../gl/parameters.js';
import { clamp } from '../bounds.js';
import { targetOf } from './texel-source.js';
import type { SampledTexture } from './texel-source.js';

/** How many texels past the far edge each mode lets a position go. */
const OVERSHOOT = new Map([
  ['MIRROR_CLAMP_EXT', 0],
  ['MIRROR_CLAMP_TO_BORDER_EXT', 0.5],
]);

export interface Folding {
  /** The texture under the ordinary modes that apply once a position is folded. */
  sampled: SampledTexture;
  /** Where a position in texels may come to lie in a level of this size. */
  fold: (position: readonly number[], size: readonly number[]) => number[][];
}

/** Undefined unless one of these modes has a part in the lookup. */
export function mirroredOnce(sampled: SampledTexture, linear: boolean): Folding | undefined {
  const { context, sampling } = sampled;
  if (!WRAPS.some((pname) => OVERSHOOT.has(sampling.name(pname)))) return undefined;
  const { cube, filteredAxes } = targetOf(sampled);
  const modes = WRAPS.slice(0, cube && sampled.seamless ? 0 : filteredAxes).map((pname) => sampling.name(pname));
  const axes = [...modes.keys()].filter((axis) => OVERSHOOT.has(modes[axis]!));
  if (axes.length === 0) return undefined;
  const clamps = (axis: number): boolean => modes[axis] === 'MIRROR_CLAMP_EXT';
  const ordinary = axes.map(
    (axis) => [WRAPS[axis]!, clamps(axis) && !linear ? 'CLAMP_TO_EDGE' : 'CLAMP_TO_BORDER'] as const,
  );
  // EXT_texture_mirror_clamp stops at the first texel's centre. ATI's text goes on to the edge, and blends the border in.
  const starts = context.has('ATI_texture_mirror_once') && axes.some(clamps) ? [0.5, 0] : [0.5];
  return {
    sampled: { ...sampled, sampling: sampling.with(ordinary) },
    fold: (position, size) =>
      starts.map((start) =>
        position.map((u, axis) =>
          axes.includes(axis)
            ? clamp(Math.abs(u), clamps(axis) ? start : 0.5, size[axis]! + OVERSHOOT.get(modes[axis]!)!)
            : u,
        ),
      ),
  };
}
