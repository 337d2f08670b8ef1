// Textures of every target, and the steps that read them back.
import { UNDRAWN_BYTE } from '../../gl/calls.js';
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { PixelStoreName } from '../../gl/parameters.js';
import type { PixelArray } from '../../gl/pixels.js';
import { TARGETS } from '../../gl/targets.js';
import type { TargetName } from '../../gl/targets.js';
import { lastLevelOf } from '../../model/calls/level-queries.js';
import type { Context } from '../../model/context.js';
import { PIXEL_FORMATS, PIXEL_TYPES } from '../../model/formats/pixel-types.js';
import { layoutOf, pixelStoreWith } from '../../model/formats/unpack.js';
import { levelSize } from '../../model/state/targets.js';
import { asName } from './names.js';
import { CUBE, gl } from './steps.js';
import type { Encoding } from './steps.js';

export const PACK_BUFFER = 'PIXEL_PACK_BUFFER';

/** The label that `texture` gives by default, here for a cube map too. */
export const LABEL = 'texture';

/** For each target that has images to read, a size whose extents differ where they may. */
export const SIZES = {
  TEXTURE_2D: [7, 5],
  TEXTURE_1D: [7],
  TEXTURE_1D_ARRAY: [7, 5],
  TEXTURE_RECTANGLE: [7, 5],
  TEXTURE_CUBE_MAP: [5, 5],
  TEXTURE_3D: [7, 5, 4],
  TEXTURE_2D_ARRAY: [7, 5, 3],
  TEXTURE_CUBE_MAP_ARRAY: [5, 5, 12],
} as const;

export type ReadTarget = keyof typeof SIZES;
export type Triplet = readonly [number, number, number];
export type PackState = { readonly [Name in PixelStoreName]?: number };
export type Client = Pick<Encoding, 'format' | 'type'>;

/** A level's extents as the calls that name a texture see them, with a cube map's faces along z. */
export function wholeSize(target: EnumName, size: readonly number[], level = 0): Triplet {
  const [width = 1, height = 1, depth = target === CUBE ? 6 : 1] = levelSize(target, size, level);
  return [width, height, depth];
}

/** A box that touches no edge, along each axis that is long enough. */
export function innerBox(whole: Triplet): [...offset: Triplet, ...size: Triplet] {
  const [x, y, z] = whole.map((extent, axis) => (extent > 4 && axis === 0 ? 2 : Number(extent > 2)));
  const [width, height, depth] = [x!, y!, z!].map((offset, axis) => whole[axis]! - (offset ? offset + 1 : 0));
  return [x!, y!, z!, width!, height!, depth!];
}

export function packWith(state: PackState): Step[] {
  return Object.entries(state).map(([pname, value]) => gl.pixelStorei(asName(pname), value));
}

/** Client memory for a call to write to. */
export function room(length: number): PixelArray {
  return { array: 'Uint8Array', values: [UNDRAWN_BYTE], length };
}

export function packedBytes({ format, type }: Client, size: readonly number[], state?: PackState): number {
  return layoutOf(PIXEL_FORMATS.get(format)!, PIXEL_TYPES.get(type)!, size, pixelStoreWith(state)).end;
}

/** Reads a whole level by name, into exactly as much memory as it takes. */
export function readLevel(as: Client, whole: readonly number[], level = 0, label: string = LABEL): Step {
  const bytes = packedBytes(as, whole);
  return gl.getTextureImage(label, level, as.format, as.type, bytes, room(bytes));
}

/** Binds a pack buffer whose bytes all differ from their neighbours. */
export function packBuffer(length: number): Step[] {
  const values = Array.from({ length: 7 }, (_, i) => 0xd1 + 3 * i);
  return [gl.bindBuffer(PACK_BUFFER, 'pack'), gl.bufferData(PACK_BUFFER, { array: 'Uint8Array', values, length })];
}

/** Boxes at and past each edge of an image: negative, empty, and one too long. */
export function edgeBoxes(whole: Triplet): [...offset: Triplet, ...size: Triplet][] {
  return whole.flatMap((extent, axis) =>
    [
      [-1, 1],
      [0, -1],
      [0, 0],
      [extent, 0],
      [extent, 1],
      [0, extent + 1],
      [1, extent],
      [extent - 1, 1],
    ].map(
      ([offset, length]) => [0, 0, 0, ...whole].with(axis, offset!).with(axis + 3, length!) as [...Triplet, ...Triplet],
    ),
  );
}

/** Levels on either side of each bound. */
export function edgeLevels(context: Context, target: TargetName): number[] {
  const last = lastLevelOf(context, TARGETS[target]);
  return [...new Set([-1, 1, last, last + 1, 256, 2 ** 31 - 1])];
}
