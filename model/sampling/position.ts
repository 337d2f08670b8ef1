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
  const projected = projectOnto(face, coordinate);
  const inside = Math.max(Math.abs(projected[0] - 0.5), Math.abs(projected[1] - 0.5)) < 0.5 - CUBE_DIRECTION;
  return inside ? { face, position: [projected[0], projected[1], coordinate[3]!] } : undefined;
}

/** One level of one face, ready to be filtered. */
export class Level {
  readonly fetch: Fetch;
  readonly size: readonly number[];
  private readonly cube: boolean;
  /** For each axis, the texels in a unit of the coordinate and the probe's offset. */
  private readonly scale = [0.5, 0.5, 0.5];
  private readonly offset = [0, 0, 0];
  private readonly doubt: number;
  private readonly texels = [0.5, 0.5, 0.5];

  constructor(sampled: SampledTexture, probe: Probe, face: number, level: number, linear: boolean) {
    const { cube, filteredAxes, normalized, dimensions } = targetOf(sampled);
    const { scale } = this;
    this.fetch = texelSource(sampled, face, level, linear);
    this.size = faceImage(sampled, face, level).size;
    this.cube = cube;
    for (let axis = 0; axis < 3; axis++) {
      scale[axis] = axis >= dimensions ? 0 : axis >= filteredAxes || !normalized ? 1 : this.size[axis]!;
      if (axis < filteredAxes) this.offset[axis] = probe.offset?.[axis] ?? 0;
    }
    this.doubt =
      samplingPrecision(sampled.context.es2, cube).texel +
      interpolationError(sampled.context, probe) * Math.max(scale[0]!, scale[1]!, scale[2]!);
  }

  /** A position in this level's texels, after the probe's offset. The next call overwrites it. */
  texelsAt(position: readonly number[]): number[] {
    const { texels } = this;
    for (let axis = 0; axis < 3; axis++) texels[axis] = position[axis]! * this.scale[axis]! + this.offset[axis]!;
    return texels;
  }

  /** By how many texels that may be out, besides the rounding of the coordinate. */
  doubtAt(position: readonly number[]): number {
    if (!this.cube) return this.doubt;
    // An error in a direction moves a lookup further the nearer it is to a face's edge.
    const outward = Math.max(Math.abs(2 * position[0]! - 1), Math.abs(2 * position[1]! - 1));
    return this.doubt + outward * this.scale[0]! * CUBE_DIRECTION;
  }
}
