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

/** No compressed format has more than a byte for a texel, or blocks wider than this. */
const LARGEST_BLOCK = 12;

function faceBytes(step: Step): number {
  const [width, height] = extentOf(step);
  return width === height ? (width + LARGEST_BLOCK) ** 2 : 0;
}

/** A native driver reads whatever a call's arguments imply. No call among these steps can read past this many bytes. */
export function paddedBytes(steps: readonly Step[]): number {
  // The largest value so far stands for each setting, since a driver may have refused a later, smaller one.
  const most: Record<string, number> = {};
  let bytes = 0;
  let largestFace = 0;
  for (const step of steps) {
    const { effect, footprint } = CALLS[step.call];
    const field = effect === 'store' ? PIXEL_STORE.get(pnameOf(step))?.field : undefined;
    if (field) most[field] = Math.max(most[field] ?? 0, enumValue(argumentOf(step, 'param')!));
    if (effect === 'define') largestFace = Math.max(largestFace, faceBytes(step));
    const pixels = footprint.client === 'none' ? null : (argumentOf(step, 'pixels') ?? null);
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
