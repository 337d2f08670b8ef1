// Textures of any target: their sizes, and lookups that reach each slice, layer and face of a level.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { TARGETS, targetNamed } from '../../gl/targets.js';
import type { TargetName } from '../../gl/targets.js';
import type { Context } from '../../model/context.js';
import { isColor } from '../../model/formats/internal-formats.js';
import { directionOf } from '../../model/sampling/cube.js';
import { canBind, levelSize, levelsBelow } from '../../model/state/targets.js';
import { formatTriples } from './encodings.js';
import type { Triple } from './encodings.js';
import { bindingFor } from './names.js';
import { pickBy } from './patterns.js';
import { DESKTOP_GL, MODERN_NATIVE, onlyOn } from './profile-sets.js';
import { ARRAY_1D, ARRAY_2D, CUBE, CUBE_ARRAY, MIPMAPPED, PLAIN, RECTANGLE, T1D, T2D, T3D } from './steps.js';
import { gl, sampleWith, texture } from './steps.js';

/** A small size of each target, whose extents differ where they may, and none of which is a power of two. */
export const ODD_SIZES = {
  [T2D]: [5, 3],
  [CUBE]: [5, 5],
  [T3D]: [5, 3, 6],
  [ARRAY_2D]: [5, 3, 6],
  [CUBE_ARRAY]: [5, 5, 12],
  [T1D]: [5],
  [ARRAY_1D]: [5, 3],
  [RECTANGLE]: [5, 3],
} as const satisfies Partial<Record<TargetName, readonly number[]>>;

/** A target whose images come from texImage or texStorage. */
export type ImageBinding = keyof typeof ODD_SIZES;

/** The targets of texImage1D and texImage3D, on a profile that has them. */
export function otherTargets(profile: Profile): ImageBinding[] {
  return [T3D, ARRAY_2D, ...onlyOn(MODERN_NATIVE, profile, CUBE_ARRAY), ...onlyOn(DESKTOP_GL, profile, T1D)];
}

export function storageTargets(profile: Profile): ImageBinding[] {
  return [T2D, CUBE, ...otherTargets(profile), ...onlyOn(DESKTOP_GL, profile, ARRAY_1D, RECTANGLE)];
}

/** The steps, or the name of the target if the context lacks it. */
export function withTarget(context: Context, target: TargetName, steps: () => Step[]): Step[] | string {
  return canBind(context, target) ? steps() : TARGETS[target].availability.name;
}

/** The most that each extent of a target's images may be. */
export function limitsOf(context: Context, target: ImageBinding): number[] {
  const { sizeLimit, layerLimit, filteredAxes } = TARGETS[target];
  return ODD_SIZES[target].map((_, axis) =>
    sizeLimit === 'MAX_TEXTURE_BUFFER_SIZE' ? 0 : context.limit(axis < filteredAxes ? sizeLimit : layerLimit!),
  );
}

/** The least size that the target takes. */
export function leastSize(target: ImageBinding): number[] {
  return ODD_SIZES[target].map((_, axis) => (target === CUBE_ARRAY && axis === 2 ? 6 : 1));
}

/**
 * The side of an image at the first level past the limit. A driver that took even one texel there might allocate the
 * base level that it implies, so the image is empty unless that base is a single row.
 */
export function sidePastLastLevel(target: EnumName): number {
  const { mipmapped, filteredAxes } = targetNamed(bindingFor(target))!;
  return mipmapped && filteredAxes > 1 ? 0 : 1;
}

/** The least size with each extent in turn replaced. The faces of a cube stay square. */
export function alongEachAxis(target: ImageBinding, extentOn: (axis: number) => number): number[][] {
  const { cube } = TARGETS[target];
  const least = leastSize(target);
  return least
    .map((_, axis) => least.map((extent, i) => (i === axis || (cube && i + axis === 1) ? extentOn(axis) : extent)))
    .filter((_, axis) => !cube || axis !== 1);
}

/** Sizes that are just past one limit, and wrong in no other way. */
export function pastLimits(target: ImageBinding, limits: readonly number[]): number[][] {
  return alongEachAxis(target, (axis) => {
    const unit = leastSize(target)[axis]!;
    return (Math.floor(limits[axis]! / unit) + 1) * unit;
  });
}

/** One triple for each sized format that is stored without loss. */
export function sizedTriples(profile: Profile): Triple[] {
  return formatTriples(profile).filter(
    ({ internalformat, effective }) => internalformat === effective.name && effective.storage !== 'lossy',
  );
}

/** Each pair of a format and a target costs a software driver a shader, so a colour format gets one target. */
export function targetsOfFormat({ effective }: Triple, profile: Profile): ImageBinding[] {
  return isColor(effective) ? [pickBy<ImageBinding>(effective.name, [T3D, ARRAY_2D])] : otherTargets(profile);
}

/** How many levels a full chain of this size has. */
export function levelCount(target: TargetName, size: readonly number[]): number {
  return TARGETS[target].mipmapped ? levelsBelow(target, size) + 1 : 1;
}

/** Binds a texture that gives single texels from its nearest level. */
export function unfiltered(target: TargetName, label = 'texture'): Step[] {
  return texture(target, TARGETS[target].mipmapped ? { ...PLAIN, ...MIPMAPPED } : PLAIN, label);
}

const MOST_ALONG = 16;
const MOST_SLICES = 18;

/** All of the indices below `extent`, or as many as `most` that are evenly spaced and end with the last. */
function spaced(extent: number, most: number): { first: number; stride: number; count: number } {
  const stride = Math.ceil(extent / most);
  const count = Math.ceil(extent / stride);
  return { first: extent - 1 - (count - 1) * stride, stride, count };
}

/** Samples each slice, layer and face of one level, or a spread of them that has the first and the last. */
export function scanLevel(target: TargetName, baseSize: readonly number[], level = 0): Step[] {
  const { cube, faces, normalized, filteredAxes, mipmapped } = TARGETS[target];
  const [width = 1, height = 1, depth = faces?.length ?? 1] = levelSize(target, baseSize, level).map((extent) =>
    Math.max(1, extent),
  );
  const [x, y, z] = [spaced(width, MOST_ALONG), spaced(height, MOST_ALONG), spaced(depth, MOST_SLICES)];
  /** A texel's centre (1), or a step of so many texels (0). */
  const coordinate = (i: number, j: number, k: number, point: 0 | 1): number[] => {
    const [s, t] = [i + point / 2, j + point / 2];
    if (!normalized) return [s, t];
    if (cube)
      return [...directionOf(k % 6, s / width, t / height, point), ...(faces ? [] : [point * Math.floor(k / 6)])];
    if (filteredAxes === 1) return [s / width, j];
    return [s / width, t / height, point * (filteredAxes === 3 ? (k + 0.5) / depth : k)];
  };
  const slices = new Set([0, ...Array.from({ length: z.count }, (_, i) => z.first + i * z.stride)]);
  return Array.from(slices, (k) =>
    sampleWith(target, mipmapped ? { function: 'textureLod', lod: level } : {}, {
      columns: x.count,
      rows: y.count,
      origin: coordinate(x.first, y.first, k, 1),
      across: coordinate(x.stride, 0, k, 0),
      up: coordinate(0, y.stride, k, 0),
    }),
  );
}

export function scanLevels(
  target: TargetName,
  size: readonly number[],
  levels: number = levelCount(target, size),
): Step[] {
  return Array.from({ length: levels }, (_, level) => scanLevel(target, size, level)).flat();
}

export const EXTENTS = ['TEXTURE_WIDTH', 'TEXTURE_HEIGHT', 'TEXTURE_DEPTH'] as const;

/** Asks for each extent and the format of a level, where the context can say. A cube map answers for its last face. */
export function shapeQueries(context: Context, target: TargetName, level: number, proxy = false): Step[] {
  if (!context.nativeSince(31)) return [];
  const row = TARGETS[target];
  const asked = proxy ? row.proxy! : (row.faces?.at(-1) ?? target);
  return [...EXTENTS.slice(0, row.dimensions), 'TEXTURE_INTERNAL_FORMAT' as const].map((pname) =>
    gl.getTexLevelParameter(asked, level, pname),
  );
}
