// Base levels of which every filter makes nearly the same mipmaps.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { PixelArray } from '../../gl/pixels.js';
import type { Profile } from '../../gl/profiles.js';
import type { Context } from '../../model/context.js';
import { PIXEL_FORMATS, PIXEL_TYPES } from '../../model/formats/pixel-types.js';
import { boxOf } from '../../model/state/contents.js';
import { canBind, filteredAxes, levelsBelow } from '../../model/state/targets.js';
import { pattern } from '../framework/patterns.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE, onlyOn } from '../framework/profile-sets.js';
import { ARRAY_1D, ARRAY_2D, CUBE, CUBE_ARRAY, T1D, T2D, T3D } from '../framework/steps.js';
import { gl, imageTargets, lookAtLevels, storage, upload } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';

export function mipmappedTargets(profile: Profile): EnumName[] {
  return [
    T2D,
    CUBE,
    ...onlyOn(MODERN, profile, T3D, ARRAY_2D),
    ...onlyOn(MODERN_NATIVE, profile, CUBE_ARRAY),
    ...onlyOn(DESKTOP_GL, profile, T1D, ARRAY_1D),
  ];
}

/** The size of an image of this target. A cube is as high as it is wide, and an array has a few layers. */
export function sizeFor(target: EnumName, [width = 16, height = width, depth = height]: readonly number[]): number[] {
  const sizes: Partial<Record<EnumName, number[]>> = {
    [T1D]: [width],
    [ARRAY_1D]: [width, 3],
    [CUBE]: [width, width],
    [CUBE_ARRAY]: [width, width, 12],
    [ARRAY_2D]: [width, height, 3],
    [T3D]: [width, height, depth],
  };
  return sizes[target] ?? [width, height];
}

/**
 * `flat` has a colour for each layer or face, and is sharp in every level. `regions` also halves each filtered axis,
 * and `ramp`, which is for RGBA bytes, runs a channel up each, so both show where a texel came from.
 */
export type Picture = 'flat' | 'regions' | 'ramp';

/** Shapes of a base level, each with the picture that suits it. */
export const PICTURES = {
  '16x16x8': 'regions',
  '32x8x4': 'ramp',
  '2x16x32': 'ramp',
  '21x13x6': 'regions',
  '7x5x3': 'flat',
  '8x2x4': 'flat',
} as const;

export function picture(kind: Picture, target: EnumName, as: Encoding, size: readonly number[], seed = 1): PixelArray {
  const [format, type] = [PIXEL_FORMATS.get(as.format)!, PIXEL_TYPES.get(as.type)!];
  const elements = type.fields ? 1 : format.channels.length;
  const palette = pattern(format, type, seed, 256);
  const axes = filteredAxes(target);
  const { width, height, depth } = boxOf(size);
  const values: number[] = [];
  const addTexel = (at: readonly number[]): void => {
    const along = (axis: number): number => (at[axis]! + 0.5) / size[axis]!;
    let region = 0;
    for (let axis = 0; kind === 'regions' && axis < Math.min(axes, size.length); axis++)
      region = 2 * region + Math.round(along(axis));
    const start = ((at[axes] ?? 0) * 5 + region) * elements;
    for (let c = 0; c < elements && start + c < palette.length; c++)
      values.push(kind === 'ramp' && c < axes ? Math.floor(256 * along(c)) : palette[start + c]!);
  };
  for (let z = 0; z < depth; z++) for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) addTexel([x, y, z]);
  return { array: type.array, values };
}

export interface BaseOptions {
  level?: number;
  seed?: number;
}

/** Defines one level, on every face. */
export function base(
  kind: Picture,
  target: EnumName,
  as: Encoding,
  size: readonly number[],
  { level = 0, seed = 1 }: BaseOptions = {},
): Step[] {
  return imageTargets(target).map((face, i) =>
    upload(face, as, size, { level, pixels: picture(kind, target, as, size, seed + i) }),
  );
}

/** Overwrites the whole of a level that exists. */
export function rewritten(
  kind: Picture,
  target: EnumName,
  as: Encoding,
  size: readonly number[],
  { level = 0, seed = 1 }: BaseOptions = {},
): Step[] {
  const { width, height, depth } = boxOf(size);
  return imageTargets(target).map((face, i) => {
    const data = [as.format, as.type, picture(kind, target, as, size, seed + i)] as const;
    if (size.length === 1) return gl.texSubImage1D(face, level, 0, width, ...data);
    if (size.length === 2) return gl.texSubImage2D(face, level, 0, 0, width, height, ...data);
    return gl.texSubImage3D(face, level, 0, 0, 0, width, height, depth, ...data);
  });
}

export function filledBase(immutable: boolean, kind: Picture, target: EnumName, as: Encoding, size: number[]): Step[] {
  if (!immutable) return base(kind, target, as, size);
  return [storage(target, as.internalformat, size), ...rewritten(kind, target, as, size)];
}

export function lookAtChain(target: EnumName, size: readonly number[]): Step[] {
  return lookAtLevels(target, levelsBelow(target, size) + 1);
}

/** The feature that a context needs for this target, if it lacks it. */
export function lacking(context: Context, target: EnumName): string | undefined {
  return canBind(context, target) ? undefined : target;
}

export function requirementsFor(target: EnumName): string[] {
  return ['teximage.mipmap.generate', ...(target.endsWith('ARRAY') ? ['teximage.mipmap.layers'] : [])];
}
