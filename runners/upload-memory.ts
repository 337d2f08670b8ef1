// The memory that uploads involve.
import type { Step } from '../steps/calls.js';
import { enumName, enumValue } from '../steps/enums.js';
import { byteLength, isArray } from '../steps/pixels.js';
import { namedArguments } from '../steps/print.js';

/** Four doubles: more than any format and type, even if a driver mistakes one for another. */
const LARGEST_GROUP = 32;
const LARGEST_ALIGNMENT = 8;
export const MAX_PADDED_BYTES = 2 ** 30;

/** Whether the base level that an upload implies has 64 Mi texels or more. */
export function isHuge(step: Step): boolean {
  const { width = 0, height = 0, level = 0 } = namedArguments(step);
  return width * height * 4 ** level >= 2 ** 26;
}

/**
 * A native driver reads whatever a call's arguments imply. This is how many bytes to set aside so that no upload among
 * these steps can read past them, or why that cannot be done.
 */
export function paddedBytes(steps: readonly Step[]): number | string {
  // The largest value so far stands for each setting, since a driver may have refused a later, smaller one.
  const most = new Map<string, number>();
  const setting = (name: string): number => most.get(`UNPACK_${name}`) ?? 0;
  let bufferBound = false;
  let bytes = 0;
  for (const step of steps) {
    if (step.call === 'bindBuffer') bufferBound = step.args[1] !== null;
    if (step.call === 'pixelStorei') {
      const pname = enumName(step.args[0]);
      most.set(pname, Math.max(most.get(pname) ?? 0, enumValue(step.args[1])));
    }
    if (!step.call.includes('Image')) continue;
    const { pixels, ...size } = namedArguments(step);
    if (!pixels) continue;
    if (isArray(pixels) === bufferBound) {
      return bufferBound
        ? 'client memory with an unpack buffer bound would be taken for an offset'
        : 'an offset with no unpack buffer bound would be taken for an address';
    }
    if (!isArray(pixels)) continue;
    const [width, height, depth] = [
      Math.max(size.width ?? 1, 1),
      Math.max(size.height ?? 1, 1),
      Math.max(size.depth ?? 1, 1),
    ];
    const row = (Math.max(width, setting('ROW_LENGTH')) + setting('SKIP_PIXELS')) * LARGEST_GROUP + LARGEST_ALIGNMENT;
    const rows = Math.max(height, setting('IMAGE_HEIGHT')) * (depth + setting('SKIP_IMAGES')) + setting('SKIP_ROWS');
    bytes = Math.max(bytes, (pixels.byteOffset ?? 0) + byteLength(pixels) + row * rows);
  }
  return bytes > MAX_PADDED_BYTES ? `an upload could read more than ${MAX_PADDED_BYTES} bytes of client memory` : bytes;
}
