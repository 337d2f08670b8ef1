// Fills in the probes that a case leaves open, from the state that its steps have reached.
import {
  completeProbe,
  draftOf,
  functionOf,
  referenceComponent,
  takesBias,
  takesCoordinate,
  takesDerivatives,
  usesGradients,
} from '../../gl/lookups.js';
import type { Probe, ProbeRequest, SamplerKind } from '../../gl/lookups.js';
import type { TextureTarget } from '../../gl/targets.js';
import { clamp } from '../bounds.js';
import { textureDefect } from '../state/completeness.js';
import { directionOf } from './cube.js';
import { baseShape, samplerKindFor } from './lookup.js';
import { levelSize } from '../state/targets.js';
import { missingForm } from './availability.js';
import { targetOf } from './texel-source.js';
import type { SampledTexture } from './texel-source.js';

const MOST_CENTRES = 32;
/** The largest bias that every implementation must honour. */
const CUBE_BIAS = 2;

/** Lookups along one axis, in units of the image's extent. */
interface Line {
  count: number;
  start: number;
  step: number;
}

function centres(extent: number): Line {
  const stride = Math.ceil(extent / MOST_CENTRES);
  // Counting back from the last texel keeps the far edge, where size errors show, among those read.
  const count = Math.ceil(extent / stride);
  return { count, start: (extent - 0.5 - (count - 1) * stride) / extent, step: stride / extent };
}

// Steps that share no factor with any size, so lookups land on both sides of texel centres and in every tile.
const BEYOND: readonly Line[] = [
  { count: 9, start: -1.31, step: 0.447 },
  { count: 5, start: -1.17, step: 0.823 },
];
const WITHIN: readonly Line[] = [
  { count: 7, start: 0.029, step: 0.157 },
  { count: 4, start: 0.043, step: 0.307 },
];

/** No turn or reflection of the axes keeps this offset, and it moves a lookup in any image wider than a texel. */
const OFFSET = [1, -1, 3];
/** These pick four texels that no single footprint has. */
const OFFSETS = [
  [1, -1],
  [-2, 0],
  [0, 2],
  [3, 1],
];
/** A power of two, so that the division is exact. */
const DIVISOR = 4;

type Grid = Pick<Probe, 'columns' | 'rows' | 'origin' | 'across' | 'up'>;

function suitableSampler(sampled: SampledTexture, request: ProbeRequest): SamplerKind {
  const { texture, sampling, context } = sampled;
  const kind = samplerKindFor(sampled);
  if (texture.kind.buffer) return kind;
  // Without a shadow form of the function, no lookup in this texture is defined.
  if (kind === 'shadow') return missingForm(context, targetOf(sampled), { ...request, sampler: kind }) ? 'float' : kind;
  return kind !== 'float' && !context.webgl && textureDefect(context, texture, sampling) ? 'float' : kind;
}

/** A point (1) or a step (0) in units of the image's extent, as a coordinate of the target. */
function coordinateOf(
  target: TextureTarget,
  base: readonly number[],
  face: number,
  s: number,
  t: number,
  point: 0 | 1,
): number[] {
  if (target.cube) return directionOf(face, s, t, point);
  if (!target.normalized) return [s * base[0]!, t * base[1]!, 0];
  // Layers are counted from the centre of the first.
  return [s, target.filteredAxes === 1 ? t * base[1]! - point / 2 : t, 0];
}

/** Lookups by normalised coordinates, over a level of this size. Each row goes one layer or slice deeper. */
function filteredGrid(
  target: TextureTarget,
  base: readonly number[],
  size: readonly number[],
  request: ProbeRequest,
): Grid {
  const { cube, filteredAxes } = target;
  const { spread, face = 0 } = request;
  const [s, t] = [0, 1].map((axis): Line => {
    if (spread && axis < filteredAxes) return (cube ? WITHIN : BEYOND)[axis]!;
    const line = centres(size[axis]!);
    // At a texel's centre, a gather could take either footprint.
    return functionOf(request).rule === 'gather' ? { ...line, start: line.start + 0.25 / size[axis]! } : line;
  }) as [Line, Line];
  const origin = coordinateOf(target, base, face, s.start, t.start, 1);
  const up = coordinateOf(target, base, face, 0, t.step, 0);
  // A texture with no image has no depth to go through.
  if (size.length === 3 && filteredAxes === 3)
    [origin[2], up[2]] = spread ? [-1.23, 0.791] : [0.5 / size[2]!, 1 / size[2]!];
  else if (size.length === 3) [origin[cube ? 3 : 2], up[cube ? 3 : 2]] = [0, 1];
  return { columns: s.count, rows: t.count, origin, across: coordinateOf(target, base, face, s.step, 0, 0), up };
}

/** Fetches that the offset brings inside a level of this size. The rows go from its first slice to its last. */
function fetchedGrid(size: readonly number[], offset: readonly number[] = []): Grid {
  const [width = 1, height = 1, depth = 1] = size;
  const [s, t] = [centres(width), centres(height)];
  const first = [Math.floor(s.start * width), Math.floor(t.start * height), 0];
  const deeper = (depth - 1) / Math.max(1, t.count - 1);
  return {
    columns: s.count,
    rows: t.count,
    origin: first.map((index, axis) => index - (offset[axis] ?? 0)),
    across: [Math.round(s.step * width), 0, 0],
    // A step just short of the even one keeps slices off the halves, where rounding could go either way.
    up: [0, Math.round(t.step * height), Number.isInteger(deeper) ? deeper : deeper - 2 ** -11],
  };
}

/** Brings a lookup to the level of detail that is asked for, by its function's own means. */
function aimLevel(target: TextureTarget, base: readonly number[], request: ProbeRequest): void {
  const { cube, filteredAxes } = target;
  const { lod, face = 0 } = request;
  if (!usesGradients(request)) {
    // At 0 the filter could be either, so an explicit level magnifies from further down.
    request.lod ??= functionOf(request).rule === 'filter' ? -1 : 0;
    return;
  }
  const differenced = cube && takesDerivatives(request);
  const bias = (request.bias ??= cube && lod !== undefined && takesBias(target, request) ? CUBE_BIAS : 0);
  const longer = filteredAxes > 1 && base[1]! > base[0]! ? 't' : 's';
  const asked = 'str'.indexOf(request.axis ?? longer);
  const axis = asked < filteredAxes ? asked : 0;
  const rate = lod === undefined ? 0 : Math.min(2 ** (lod - bias) / (base[axis] ?? 1), differenced ? 0.4 : Infinity);
  const gradient = coordinateOf(target, base, face, axis === 0 ? rate : 0, axis === 1 ? rate : 0, 0);
  if (axis === 2) gradient[2] = rate;
  if (request.along === 'y') request.gradientY = gradient;
  else request.gradient = gradient;
}

/**
 * Fills in what a request leaves open, so that the probe tells as much as it can about the texture as it now is.
 * `unit` is the one that the texture is sampled through.
 */
export function aimProbe(sampled: SampledTexture, asked: ProbeRequest, unit = asked.unit): Probe {
  const request = draftOf(asked);
  request.unit = unit;
  // With no highp in the fragment stage, only the vertex stage can work out coordinates well enough.
  const medium = sampled.context.implementation.mediumBits !== undefined;
  if (medium && (request.stage ?? 'fragment') === 'fragment') request.interpolated = true;
  request.sampler ??= suitableSampler(sampled, request);
  if (request.origin) return completeProbe(request);

  const target = targetOf(sampled);
  const { rule, offset } = functionOf(request);
  // A bias alone moves the lookup from the base level.
  request.lod ??= request.bias;
  request.offset = offset && (request.offset ?? OFFSET.slice(0, target.filteredAxes));
  request.offsets ??= OFFSETS;
  request.divisor ??= DIVISOR;
  if (!takesCoordinate(request)) return completeProbe(request);
  const shape = baseShape(sampled)?.size ?? [];
  const axes = Math.min(shape.length, target.dimensions);
  const base = [1, 1];
  for (let axis = 0; axis < axes; axis++) base[axis] = Math.max(1, shape[axis]!);
  const down = clamp(Math.round(request.lod ?? 0), 0, 30);
  const size = levelSize(target.name, base, down);
  const grid = rule === 'fetch' ? fetchedGrid(size, request.offset) : filteredGrid(target, base, size, request);
  if (request.sampler === 'shadow') {
    const placing = Array.from({ length: referenceComponent(target) }, (_, i) => grid.origin[i] ?? 0);
    grid.origin = [...placing, request.reference ?? 0.5];
  }
  aimLevel(target, base, Object.assign(request, grid));
  return completeProbe(request);
}
