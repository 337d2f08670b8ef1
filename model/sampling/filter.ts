import { HIGH, clamp, copyOf, hull, setChannel } from '../bounds.js';
import type { Bounds } from '../bounds.js';

/** The texel at unwrapped integer coordinates. */
export type Fetch = (i: number, j: number, k: number) => Bounds;

/** Combines two values, giving `weight` to the second. */
export type Blend = (a: Bounds, b: Bounds, weight: number) => Bounds;

function mirror(index: number): number {
  return index >= 0 ? index : -1 - index;
}

/** Where a wrap mode sends a texel index. Outside 0 to size - 1 lies the border. */
export function wrap(mode: string, index: number, size: number): number {
  switch (mode) {
    case 'REPEAT':
      return index - Math.floor(index / size) * size;
    case 'MIRRORED_REPEAT':
      return size - 1 - mirror(wrap('REPEAT', index, 2 * size) - size);
    case 'MIRROR_CLAMP_TO_EDGE':
      return Math.min(mirror(index), size - 1);
    case 'CLAMP_TO_EDGE':
      return clamp(index, 0, size - 1);
    default:
      return index;
  }
}

export const average: Blend = (a, b, weight) => {
  const mixed = copyOf(a);
  for (let c = 0; c < 4; c++) {
    setChannel(mixed, c, a[c]! + (b[c]! - a[c]!) * weight, a[HIGH + c]! + (b[HIGH + c]! - a[HIGH + c]!) * weight);
  }
  return mixed;
};

export const least: Blend = (a, b) => a.map((end, i) => Math.min(end, b[i]!));
export const greatest: Blend = (a, b) => a.map((end, i) => Math.max(end, b[i]!));

/**
 * Every value that blending neighbours can give for a position from `low` to `high`. The result is linear between
 * whole positions, so its extremes lie at the two ends and at the whole positions between them.
 */
export function blendAcross(low: number, high: number, valueAt: (index: number) => Bounds, blend: Blend): Bounds {
  let result: Bounds | undefined;
  let index = Math.floor(low);
  let here = valueAt(index);
  if (low === index) result = here;
  while (index < high) {
    const next = valueAt(index + 1);
    if (low > index) result = hull(result, blend(here, next, low - index));
    result = hull(result, high < index + 1 ? blend(here, next, high - index) : next);
    here = next;
    index++;
  }
  return result!;
}

/** Every value that the nearest neighbour can have for a position from `low` to `high`. */
export function nearestAcross(low: number, high: number, valueAt: (index: number) => Bounds): Bounds {
  let result: Bounds | undefined;
  for (let index = Math.floor(low); index <= high; index++) result = hull(result, valueAt(index));
  return result!;
}

/** The part of `filterLevel` for a position that is near several texels. */
function filterAcross(
  position: readonly number[],
  absolute: number,
  relative: number,
  axes: number,
  fetch: Fetch,
  blend: Blend | undefined,
): Bounds {
  const along = (axis: number, valueAt: (index: number) => Bounds): Bounds => {
    const centre = position[axis]! + (axis >= axes ? 0.5 : 0);
    const doubt = absolute + Math.abs(position[axis]!) * relative;
    return blend && axis < axes
      ? blendAcross(centre - doubt - 0.5, centre + doubt - 0.5, valueAt, blend)
      : nearestAcross(centre - doubt, centre + doubt, valueAt);
  };
  return along(2, (k) => along(1, (j) => along(0, (i) => fetch(i, j, k))));
}

/**
 * Filters one level at a position in texels, over its first `axes` axes. With no blend the filter is NEAREST.
 * The position may be out by `absolute` texels, and by `relative` times itself.
 */
export function filterLevel(
  position: readonly number[],
  absolute: number,
  relative: number,
  axes: number,
  fetch: Fetch,
  blend?: Blend,
): Bounds {
  let i = 0;
  let j = 0;
  let k = 0;
  // Most lookups are well inside one texel.
  for (let axis = 0; axis < 3; axis++) {
    // A layer is the nearest whole number, which is NEAREST with its texel centres there.
    const centre = position[axis]! + (axis >= axes ? 0.5 : 0);
    const doubt = absolute + Math.abs(position[axis]!) * relative;
    const index = Math.floor(centre - doubt);
    if (blend || !(centre + doubt < index + 1)) return filterAcross(position, absolute, relative, axes, fetch, blend);
    if (axis === 0) i = index;
    else if (axis === 1) j = index;
    else k = index;
  }
  return fetch(i, j, k);
}
