import type { Probe } from '../../gl/lookups.js';
import { coordinateAt, takesDerivatives, usesGradients } from '../../gl/lookups.js';
import { clamp } from '../bounds.js';
import type { Context } from '../context.js';
import { derivativeOn, faceOf, projectOnto } from './cube.js';
import { ARITHMETIC, MEDIUM_RANGE, SCALE_EXCESS, mediumRounding, samplingPrecision } from '../precision.js';
import { targetOf } from './texel-source.js';
import type { SampledTexture } from './texel-source.js';

export type Range = readonly [low: number, high: number];
type Vector = readonly number[];

/** The side of the surface that probes are drawn on. */
const LARGEST_WINDOW_COORDINATE = 512;
const MAGNIFIED: Range = [-Infinity, -Infinity];
const ANY: Range = [-Infinity, Infinity];

/** The largest number that a shader meets in working out a probe's coordinates, which scales their rounding. */
export function largestCoordinate(probe: Probe): number {
  const { columns, rows } = probe;
  const corners = [
    coordinateAt(probe, 0, 0),
    coordinateAt(probe, columns, 0),
    coordinateAt(probe, 0, rows),
    coordinateAt(probe, columns, rows),
  ];
  return Math.max(...corners.map((corner) => Math.max(...corner.map(Math.abs))));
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
  // A varying may be rounded at the vertex and at the fragment, and a projection rounds its divisor and its quotient.
  const roundings = probe.divisor === undefined ? 2 : 4;
  return error + roundings * mediumRounding(mediumBits) * (largest + 2 * slope) + 1 / MEDIUM_RANGE;
}

/** The changes of (s, t) towards either neighbour. Nothing says what they are once one lies on another face. */
function differencesOn(face: number, direction: Vector, gradient: Vector): Vector[] | undefined {
  if (!gradient.some(Boolean)) return [[]];
  const here = projectOnto(face, direction);
  const neighbours = [1, -1].map((sign) => direction.map((c, i) => c + sign * (gradient[i] ?? 0)));
  if (neighbours.some((moved) => faceOf(moved) !== face)) return undefined;
  return neighbours.map((moved) => projectOnto(face, moved).map((there, axis) => there - here[axis]!));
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
    return () => [lod, lod];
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
    extents.forEach((extent, axis) => {
      const rate = Math.max(Math.abs(inX[axis] ?? 0), Math.abs(inY[axis] ?? 0)) * extent;
      largest = Math.max(largest, rate);
      sum += rate;
    });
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
    const [inX, inY] = [differencesOn(face, direction, gradient), differencesOn(face, direction, gradientY)];
    if (!inX || !inY) return ANY;
    const ranges = inX.flatMap((x) => inY.map((y) => rangeFor(x, y)));
    return [Math.min(...ranges.map(([low]) => low)), Math.max(...ranges.map(([, high]) => high))];
  };
}
