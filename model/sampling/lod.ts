import type { Probe } from '../../gl/lookups.js';
import { coordinateAt, takesDerivatives, usesGradients } from '../../gl/lookups.js';
import { clamp } from '../bounds.js';
import type { Context } from '../context.js';
import { derivativeOn, faceOf, projectOnto } from './cube.js';
import {
  ARITHMETIC,
  LARGEST_WINDOW_COORDINATE,
  MEDIUM_RANGE,
  MEDIUM_ROUNDINGS,
  SCALE_EXCESS,
  mediumRounding,
  samplingPrecision,
} from '../precision.js';
import { targetOf } from './texel-source.js';
import type { SampledTexture } from './texel-source.js';

export type Range = readonly [low: number, high: number];
type Vector = readonly number[];

const MAGNIFIED: Range = [-Infinity, -Infinity];
const ANY: Range = [-Infinity, Infinity];

/** The largest number that a shader meets in working out a probe's coordinates, which scales their rounding. */
export function largestCoordinate(probe: Probe): number {
  let largest = 0;
  for (let corner = 0; corner < 4; corner++) {
    const at = coordinateAt(probe, corner & 1 ? probe.columns : 0, corner & 2 ? probe.rows : 0);
    for (let i = 0; i < at.length; i++) largest = Math.max(largest, Math.abs(at[i]!));
  }
  return largest;
}

/** How far interpolation may move a coordinate. Its arithmetic meets the coordinates, and the pixel's own place. */
export function interpolationError({ implementation: { mediumBits } }: Context, probe: Probe): number {
  if (!probe.interpolated) return 0;
  const slope = [probe.gradient, probe.gradientY ?? []].reduce(
    (sum, one) => sum + Math.max(0, ...one.map(Math.abs)),
    0,
  );
  const largest = largestCoordinate(probe);
  const error = ARITHMETIC * (largest + LARGEST_WINDOW_COORDINATE * slope);
  if (mediumBits === undefined) return error;
  const roundings = MEDIUM_ROUNDINGS[probe.divisor === undefined ? 'plain' : 'projected'];
  return error + roundings * mediumRounding(mediumBits) * (largest + 2 * slope) + 1 / MEDIUM_RANGE;
}

/** The changes of (s, t) towards either neighbour. Nothing says what they are once one lies on another face. */
function differencesOn(face: number, direction: Vector, gradient: Vector): Vector[] | undefined {
  if (!gradient.some(Boolean)) return [[0, 0]];
  const here = projectOnto(face, direction);
  const differences: Vector[] = [];
  for (let sign = 1; sign >= -1; sign -= 2) {
    const moved = [direction[0]!, direction[1]!, direction[2]!];
    for (let axis = 0; axis < 3 && axis < gradient.length; axis++) moved[axis]! += sign * gradient[axis]!;
    if (faceOf(moved) !== face) return undefined;
    const there = projectOnto(face, moved);
    differences.push([there[0] - here[0], there[1] - here[1]]);
  }
  return differences;
}

/** Gives, for a lookup on a face, the levels of detail that the allowed approximations lead to, before clamping. */
export function lodRanges(sampled: SampledTexture, probe: Probe): (face: number, coordinate: Vector) => Range {
  const { context, texture, sampling } = sampled;
  const { gradient, gradientY = [] } = probe;
  const most = context.limit('MAX_TEXTURE_LOD_BIAS') || Infinity;
  const bias = clamp(sampling.number('TEXTURE_LOD_BIAS') + probe.bias, -most, most);
  if (!usesGradients(probe)) {
    // A stage without derivatives starts from 0, unless the function is given a level.
    const lod = (probe.lod ?? 0) + bias;
    const exact: Range = [lod, lod];
    return () => exact;
  }
  // In mediump, even a constant coordinate may be rounded another way in the next pixel.
  const steady = context.implementation.mediumBits === undefined;
  if (steady && !gradient.some(Boolean) && !gradientY.some(Boolean)) return () => MAGNIFIED;
  const { cube, filteredAxes, normalized } = targetOf(sampled);
  const precision = samplingPrecision(context.es2, cube);
  const extents = texture.baseImage!.size.slice(0, filteredAxes).map((extent) => (normalized ? extent : 1));
  const differenced = takesDerivatives(probe);
  const error = differenced
    ? largestCoordinate(probe) * precision.coordinate + 2 * interpolationError(context, probe)
    : 0;
  const rounding = error * Math.max(...extents);

  const rangeFor = (inX: Vector, inY: Vector): Range => {
    let largest = 0;
    let sum = 0;
    for (let axis = 0; axis < extents.length; axis++) {
      const rate = Math.max(Math.abs(inX[axis] ?? 0), Math.abs(inY[axis] ?? 0)) * extents[axis]!;
      largest = Math.max(largest, rate);
      sum += rate;
    }
    return [
      Math.log2(Math.max(0, largest * (1 - precision.derivative) - rounding)) + bias,
      Math.log2((sum * (1 + precision.derivative) + rounding) * SCALE_EXCESS) + bias,
    ];
  };
  if (!cube) {
    const constant = rangeFor(gradient, gradientY);
    return () => constant;
  }
  if (!differenced) {
    return (face, direction) =>
      rangeFor(derivativeOn(face, direction, gradient), derivativeOn(face, direction, gradientY));
  }
  return (face, direction) => {
    const inX = differencesOn(face, direction, gradient);
    const inY = differencesOn(face, direction, gradientY);
    if (!inX || !inY) return ANY;
    let low = Infinity;
    let high = -Infinity;
    for (const x of inX) {
      for (const y of inY) {
        const range = rangeFor(x, y);
        low = Math.min(low, range[0]);
        high = Math.max(high, range[1]);
      }
    }
    return [low, high];
  };
}
