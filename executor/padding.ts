// The memory that uploads involve.
import type { Step } from '../gl/calls.js';
import { GL, enumValue } from '../gl/enums.js';
import { byteLength, isArray } from '../gl/pixels.js';
import { namedArguments } from '../gl/print.js';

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
  const most = new Map<number, number>();
  const setting = (pname: number): number => most.get(pname) ?? 0;
  let bufferBound = false;
  let bytes = 0;
  for (const step of steps) {
    if (step.call === 'bindBuffer') bufferBound = step.args[1] !== null;
    if (step.call === 'pixelStorei') {
      const pname = enumValue(step.args[0]);
      most.set(pname, Math.max(setting(pname), enumValue(step.args[1])));
    }
    if (step.call !== 'texImage2D' && step.call !== 'texSubImage2D' && step.call !== 'texImage3D') continue;
    const pixels = step.call === 'texImage3D' ? step.args[9] : step.args[8];
    if (!pixels) continue;
    if (isArray(pixels) === bufferBound) {
      return bufferBound
        ? 'client memory with an unpack buffer bound would be taken for an offset'
        : 'an offset with no unpack buffer bound would be taken for an address';
    }
    if (!isArray(pixels)) continue;
    const width = Math.max(step.call === 'texSubImage2D' ? step.args[4] : step.args[3], 1);
    const height = Math.max(step.call === 'texSubImage2D' ? step.args[5] : step.args[4], 1);
    const depth = Math.max(step.call === 'texImage3D' ? step.args[5] : 1, 1);
    const row =
      (Math.max(width, setting(GL.UNPACK_ROW_LENGTH)) + setting(GL.UNPACK_SKIP_PIXELS)) * LARGEST_GROUP +
      LARGEST_ALIGNMENT;
    const rows =
      Math.max(height, setting(GL.UNPACK_IMAGE_HEIGHT)) * (depth + setting(GL.UNPACK_SKIP_IMAGES)) +
      setting(GL.UNPACK_SKIP_ROWS);
    bytes = Math.max(bytes, (pixels.byteOffset ?? 0) + byteLength(pixels) + row * rows);
  }
  return bytes > MAX_PADDED_BYTES ? `an upload could read more than ${MAX_PADDED_BYTES} bytes of client memory` : bytes;
}
