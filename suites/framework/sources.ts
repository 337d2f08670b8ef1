// Uploads from client memory and from a buffer.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { ARRAYS, byteLength, elementCount } from '../../gl/pixels.js';
import type { PixelArray } from '../../gl/pixels.js';
import type { Profile } from '../../gl/profiles.js';
import { PIXEL_TYPES } from '../../model/formats/pixel-types.js';
import type { UnpackState } from '../../model/formats/unpack.js';
import { isEs2 } from './profile-sets.js';
import { UNPACK_BUFFER, dataFor, gl, upload } from './steps.js';
import type { Encoding } from './steps.js';

export type Unpack = Partial<UnpackState>;

export type Source = 'memory' | 'buffer';

export const SOURCES: readonly Source[] = ['memory', 'buffer'];

export function sourcesOn(profile: Profile): readonly Source[] {
  return isEs2(profile) ? ['memory'] : SOURCES;
}

/** The same data after `count` further elements. */
export function preceded(data: PixelArray, count: number): PixelArray {
  return { ...data, length: elementCount(data) + count };
}

export function fromBuffer(
  target: EnumName,
  as: Encoding,
  size: readonly number[],
  unpack: Unpack,
  groups: number,
  level = 0,
): Step[] {
  const { bytes, array } = PIXEL_TYPES.get(as.type)!;
  const offset = groups * bytes;
  const data = preceded(
    dataFor(as, size, { unpack, tight: true, seed: 3 + groups }),
    offset / ARRAYS[array].BYTES_PER_ELEMENT,
  );
  return [
    gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
    gl.bufferData(UNPACK_BUFFER, data),
    upload(target, as, size, { level, pixels: { offset } }),
    // The texture must not depend on the buffer any more.
    gl.bufferData(UNPACK_BUFFER, { array: 'Uint8Array', values: [0], length: byteLength(data) }),
    gl.bindBuffer(UNPACK_BUFFER, null),
  ];
}

export function sourced(
  source: Source,
  target: EnumName,
  as: Encoding,
  size: readonly number[],
  unpack: Unpack,
  level = 0,
): Step[] {
  return source === 'buffer'
    ? fromBuffer(target, as, size, unpack, 3, level)
    : [upload(target, as, size, { unpack, level, seed: 50 })];
}
