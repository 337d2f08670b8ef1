// The memory that a native driver is lent.
import { CALLS, argumentOf, extentOf } from '../gl/calls.js';
import type { Step } from '../gl/calls.js';
import { enumValue } from '../gl/enums.js';
import { PIXEL_STORE } from '../gl/parameters.js';
import { byteLength, isArray } from '../gl/pixels.js';
import { pnameOf } from '../gl/print.js';

/** Four doubles: more than any format and type, even if a driver mistakes one for another. */
const LARGEST_GROUP = 32;
const LARGEST_ALIGNMENT = 8;
export const MOST_PADDED_BYTES = 2 ** 30;
/** So much is watched on either side of the memory that a call is given to write to. */
export const GUARD_BYTES = 256;

/** No compressed format has more than a byte for a texel, or blocks wider than this. */
const LARGEST_BLOCK = 12;

function faceBytes(step: Step): number {
  const [width, height] = extentOf(step);
  return width === height ? (width + LARGEST_BLOCK) ** 2 : 0;
}

/** A native driver reads whatever a call's arguments imply. No call among these steps can read past this many bytes. */
function readBytes(steps: readonly Step[]): number {
  // The largest value so far stands for each setting, since a driver may have refused a later, smaller one.
  const most: Record<string, number> = {};
  let bytes = 0;
  let largestFace = 0;
  for (const step of steps) {
    const { effect, footprint } = CALLS[step.call];
    const field = effect === 'store' ? PIXEL_STORE.get(pnameOf(step))?.field : undefined;
    if (field) most[field] = Math.max(most[field] ?? 0, enumValue(argumentOf(step, 'param')!));
    if (effect === 'define') largestFace = Math.max(largestFace, faceBytes(step));
    const pixels =
      footprint.client === 'none' ? null : (argumentOf(step, 'pixels') ?? argumentOf(step, 'texel') ?? null);
    if (!isArray(pixels)) continue;
    const { rowLength = 0, skipPixels = 0, skipRows = 0, imageHeight = 0, skipImages = 0 } = most;
    const [width, height, depth] = extentOf(step);
    // A compressed image is read in blocks of whatever size the state says, or as far as its imageSize says.
    const group = Math.max(LARGEST_GROUP, most.blockSize ?? 0);
    bytes = Math.max(bytes, (pixels.byteOffset ?? 0) + (argumentOf(step, 'imageSize') ?? 0));
    // A driver may step through the faces of a cube map by the size of a face, and not by that of the part.
    if (step.call === 'compressedTextureSubImage3D')
      bytes = Math.max(bytes, (pixels.byteOffset ?? 0) + 6 * largestFace);
    const row = (Math.max(width, rowLength, 1) + skipPixels) * group + LARGEST_ALIGNMENT;
    const rows = Math.max(height, imageHeight, 1) * (Math.max(depth, 1) + skipImages) + skipRows;
    bytes = Math.max(bytes, (pixels.byteOffset ?? 0) + byteLength(pixels) + row * rows);
  }
  return bytes;
}

/** A read need not say how large its image is, so any that the steps may have made stands for it, on six faces. */
function writtenBytes(steps: readonly Step[]): number {
  if (!steps.some(({ call }) => CALLS[call].footprint.client === 'packed')) return 0;
  const most: Record<string, number> = {};
  const extents = new Map<string, readonly [number, number, number]>([['', [1, 1, 1]]]);
  let bytes = 0;
  for (const step of steps) {
    const { effect, footprint } = CALLS[step.call];
    const setting = effect === 'store' ? PIXEL_STORE.get(pnameOf(step)) : undefined;
    if (setting?.direction === 'pack')
      most[setting.field] = Math.max(most[setting.field] ?? 0, enumValue(argumentOf(step, 'param')!));
    if (effect === 'define' || footprint.client === 'packed') extents.set(extentOf(step).join(), extentOf(step));
    const destination = argumentOf(step, 'destination') ?? null;
    if (!isArray(destination)) continue;
    const { rowLength = 0, skipPixels = 0, skipRows = 0, imageHeight = 0, skipImages = 0, blockSize = 0 } = most;
    const given = (destination.byteOffset ?? 0) + byteLength(destination) + 2 * GUARD_BYTES;
    for (const [width, height, depth] of extents.values()) {
      const row = (Math.max(width, rowLength, 1) + skipPixels) * Math.max(LARGEST_GROUP, blockSize) + LARGEST_ALIGNMENT;
      bytes = Math.max(
        bytes,
        given + row * (Math.max(height, imageHeight, 1) * (Math.max(depth, 6) + skipImages) + skipRows),
      );
    }
  }
  return bytes;
}

/** No call among these steps can take a native driver past this many bytes of client memory. */
export function paddedBytes(steps: readonly Step[]): number {
  return Math.max(readBytes(steps), writtenBytes(steps));
}
