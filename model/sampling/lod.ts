import type { Probe } from '../../gl/lookups.js';
import { coordinateAt } from '../../gl/lookups.js';
import { clamp } from '../bounds.js';
import { faceOf, projectOnto } from './cube.js';
import { SCALE_EXCESS, samplingPrecision } from '../precision.js';
import { filteredAxes } from '../state/targets.js';
import type { SampledTexture } from './texel-source.js';

export type Range = readonly [low: number, high: number];

const MAGNIFIED: Range = [-Infinity, -Infinity];

/** Gives, for a lookup on a face, the levels of detail that the allowed approximations lead to, before clamping. */
export function lodRanges(
  { context, texture, sampling }: SampledTexture,
  probe: Probe,
): (face: number, coordinate: readonly number[]) => Range {
  const { gradient, columns, rows } = probe;
  if (!gradient.some(Boolean)) return () => MAGNIFIED;
  const cube = texture.target === 'TEXTURE_CUBE_MAP';
  const precision = samplingPrecision(context.es2, cube);
  const extents = texture
    .baseImage!.size.slice(0, filteredAxes(texture.target))
    .map((extent) => (texture.target === 'TEXTURE_RECTANGLE' ? 1 : extent));
  const corners = [
    coordinateAt(probe, 0, 0),
    coordinateAt(probe, columns, 0),
    coordinateAt(probe, 0, rows),
    coordinateAt(probe, columns, rows),
  ];
  const rounding =
    Math.max(...corners.map((corner) => Math.max(...corner.map(Math.abs)))) *
    precision.coordinate *
    Math.max(...extents);
  const most = context.limit('MAX_TEXTURE_LOD_BIAS') || Infinity;
  const bias = clamp(sampling.number('TEXTURE_LOD_BIAS') + (cube ? probe.bias : 0), -most, most);

  const rangeFor = (change: readonly number[]): Range => {
    let largest = 0;
    let sum = 0;
    extents.forEach((extent, axis) => {
      const rate = Math.abs(change[axis] ?? 0) * extent;
      largest = Math.max(largest, rate);
      sum += rate;
    });
    return [
      Math.log2(Math.max(0, largest * (1 - precision.derivative) - rounding)) + bias,
      Math.log2((sum * (1 + precision.derivative) + rounding) * SCALE_EXCESS) + bias,
    ];
  };
  const constant = cube ? undefined : rangeFor(gradient);
  if (constant) return () => constant;

  return (face, coordinate) => {
    const here = projectOnto(face, coordinate);
    // A derivative may be taken towards either neighbour.
    const [ahead, behind] = [1, -1].map((direction): Range => {
      const moved = coordinate.map((c, i) => c + direction * (gradient[i] ?? 0));
      // Nothing says what it is once it crosses to another face.
      if (faceOf(moved) !== face) return [-Infinity, Infinity];
      const there = projectOnto(face, moved);
      return rangeFor([there[0] - here[0], there[1] - here[1]]);
    }) as [Range, Range];
    return [Math.min(ahead[0], behind[0]), Math.max(ahead[1], behind[1])];
  };
}
