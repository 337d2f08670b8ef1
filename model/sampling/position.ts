// Where a coordinate falls in a texture.
import type { Probe } from '../../gl/lookups.js';
import { CUBE_DIRECTION, samplingPrecision } from '../precision.js';
import { faceOf, projectOnto } from './cube.js';
import type { Fetch } from './filter.js';
import { interpolationError } from './lod.js';
import { faceImage, targetOf, texelSource } from './texel-source.js';
import type { SampledTexture } from './texel-source.js';

/** The face of a direction, with (s, t, layer) on it. Undefined on an edge, since which face wins a tie is open. */
export function placeOnCube(coordinate: readonly number[]): { face: number; position: readonly number[] } | undefined {
  const face = faceOf(coordinate);
  const [s, t] = projectOnto(face, coordinate);
  const inside = Math.abs(s - 0.5) < 0.5 - CUBE_DIRECTION && Math.abs(t - 0.5) < 0.5 - CUBE_DIRECTION;
  return inside ? { face, position: [s, t, coordinate[3]!] } : undefined;
}

/** One level of one face, ready to be filtered. */
export interface Level {
  fetch: Fetch;
  /** A position in this level's texels, after the probe's offset. */
  texelsAt: (position: readonly number[]) => number[];
  /** By how many texels that may be out, besides the rounding of the coordinate. */
  doubtAt: (position: readonly number[]) => number;
}

export function levelOf(sampled: SampledTexture, probe: Probe, face: number, level: number, linear: boolean): Level {
  const { cube, filteredAxes, normalized, dimensions } = targetOf(sampled);
  const { size } = faceImage(sampled, face, level);
  const scaleOf = (axis: number): number =>
    axis >= dimensions ? 0 : axis >= filteredAxes || !normalized ? 1 : size[axis]!;
  const [width, height, depth] = [scaleOf(0), scaleOf(1), scaleOf(2)];
  const [du = 0, dv = 0, dw = 0] = probe.offset?.slice(0, filteredAxes) ?? [];
  const texel =
    samplingPrecision(sampled.context.es2, cube).texel +
    interpolationError(sampled.context, probe) * Math.max(width, height, depth);
  return {
    fetch: texelSource(sampled, face, level, linear),
    texelsAt: (position) => [position[0]! * width + du, position[1]! * height + dv, position[2]! * depth + dw],
    // An error in a direction moves a lookup further the nearer it is to a face's edge.
    doubtAt: cube
      ? (position): number =>
          texel + Math.max(Math.abs(2 * position[0]! - 1), Math.abs(2 * position[1]! - 1)) * width * CUBE_DIRECTION
      : (): number => texel,
  };
}
