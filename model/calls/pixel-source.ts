// The pixels of an upload from client memory or the unpack buffer.
import type { Spelling } from '../../gl/enums.js';
import { ARRAYS, byteLength, isArray, materialise } from '../../gl/pixels.js';
import type { PixelArray, Pixels } from '../../gl/pixels.js';
import type { Format } from '../formats/internal-formats.js';
import { PIXEL_FORMATS, PIXEL_TYPES } from '../formats/pixel-types.js';
import type { PixelType } from '../formats/pixel-types.js';
import { layoutOf } from '../formats/unpack.js';
import { storedFrom } from '../state/compression.js';
import { initialContents, undefinedContents } from '../state/contents.js';
import type { Contents } from '../state/contents.js';
import type { State } from '../state/state.js';
import { unpacked } from '../state/unpacked.js';
import { OPERATION, VALUE } from './validation.js';
import type { Validation } from './validation.js';

/** The contents that a source gives a format. */
export type Source = (stored: Format) => Contents;

export function memoryOf(data: PixelArray): () => DataView {
  return () => {
    const view = materialise(data);
    return new DataView(view.buffer, view.byteOffset, view.byteLength);
  };
}

function validateWebglOverload(
  state: State,
  validation: Validation,
  pixels: Pixels,
  type: PixelType | undefined,
): void {
  const fromBuffer = pixels !== null && !isArray(pixels);
  if (fromBuffer !== (state.unpackBuffer !== undefined)) validation.reject('webgl.pbo.overloads', OPERATION);
  if (isArray(pixels)) {
    const clampedBytes = pixels.array === 'Uint8ClampedArray' && type?.name === 'UNSIGNED_BYTE';
    if ((pixels.array !== type?.array && !clampedBytes) || type.encoding === 'floatAndStencil')
      validation.reject('webgl.view.type', OPERATION);
  } else if (pixels) {
    if (pixels.offset < 0) validation.reject('webgl.pbo.overloads', VALUE);
    if (state.unpack.flipY || state.unpack.premultiplyAlpha) validation.reject('webgl.pbo.overloads', OPERATION);
  }
}

/** Validates the data of an upload from client memory or the unpack buffer. */
export function validatePixels(
  state: State,
  validation: Validation,
  size: readonly number[],
  formatName: Spelling,
  typeName: Spelling,
  pixels: Pixels,
): Source {
  const { context, unpack, unpackBuffer } = state;
  const format = PIXEL_FORMATS.get(formatName);
  const type = PIXEL_TYPES.get(typeName);
  if (context.webgl) validateWebglOverload(state, validation, pixels, type);
  if (pixels === null && !unpackBuffer) return context.webgl ? initialContents : undefinedContents;
  if (!format || !type) return undefinedContents;
  if (context.webgl && unpack.skipPixels + size[0]! > (unpack.rowLength || size[0]!)) {
    validation.reject('teximage.unpack.subrect', OPERATION);
  }
  if (context.webgl && size.length === 3) {
    const overlaps = unpack.skipRows + size[1]! > (unpack.imageHeight || size[1]!);
    if (overlaps || unpack.flipY || unpack.premultiplyAlpha) validation.reject('webgl.unpack.3d', OPERATION);
  }
  const layout = layoutOf(format, type, size, unpack);
  // The specs do not say how much memory an empty image spans once it has a row length or skips something.
  if (context.webgl && size.includes(0) && (unpack.rowLength || unpack.skipRows || unpack.skipImages)) {
    const least = size.map((extent) => Math.max(1, extent));
    const available = isArray(pixels) ? byteLength(pixels) : (unpackBuffer?.size ?? 0) - (pixels?.offset ?? 0);
    if (layoutOf(format, type, least, unpack).end > available) validation.mayReject(OPERATION);
  }
  let offset: number;
  if (isArray(pixels)) {
    offset = (pixels.srcOffset ?? 0) * ARRAYS[pixels.array].BYTES_PER_ELEMENT;
    // The spec has an offset past the end as too little data; its conformance tests also take it as a bad value.
    const pastEnd = offset > byteLength(pixels) ? VALUE : 0;
    if (context.webgl && offset + layout.end > byteLength(pixels))
      validation.reject('webgl.view.size', OPERATION | pastEnd);
  } else {
    offset = pixels?.offset ?? 0;
    const misaligned = offset % Math.min(type.bytes, 4) !== 0;
    const overrun = offset < 0 || offset + layout.end > (unpackBuffer?.size ?? 0);
    if (layout.end > 0 && (misaligned || overrun)) validation.reject('teximage.pbo.invalid', OPERATION);
    else if (overrun || offset % type.bytes !== 0) validation.mayReject(OPERATION);
  }
  const memory = isArray(pixels) ? memoryOf(pixels) : unpackBuffer?.memory;
  if (!memory) return undefinedContents;
  const transfer = {
    memory,
    layout: layout.after(offset),
    height: size[1] ?? 1,
    format,
    type,
    state: unpack,
    earlySigned: context.desktopBefore(42),
  };
  return (stored) => storedFrom((plain) => unpacked(plain, transfer), stored, size);
}
