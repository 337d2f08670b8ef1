import { ARRAYS, byteLength, isArray, materialise } from '../../gl/pixels.js';
import type { ImageSource, PixelArray, Pixels } from '../../gl/pixels.js';
import { HIGH, exactly, setChannel } from '../bounds.js';
import { hasDepth, isFloat, isInteger } from '../formats/internal-formats.js';
import type { Format } from '../formats/internal-formats.js';
import { initialTexels, undefinedTexels, unpackedTexels } from '../state/image.js';
import type { Texels } from '../state/image.js';
import { WIDER_STORAGE_STEPS } from '../precision.js';
import { OPERATION, VALUE } from './validation.js';
import type { Validation } from './validation.js';
import type { State } from '../state/state.js';
import { store } from '../formats/storage.js';
import { PIXEL_FORMATS, PIXEL_TYPES } from '../formats/pixel-types.js';
import type { PixelType } from '../formats/pixel-types.js';
import { layoutOf } from '../formats/unpack.js';

/** The texels that a source gives a format. */
export type Source = (stored: Format) => Texels;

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
    if (state.unpack.UNPACK_FLIP_Y_WEBGL || state.unpack.UNPACK_PREMULTIPLY_ALPHA_WEBGL)
      validation.reject('webgl.pbo.overloads', OPERATION);
  }
}

/** Validates the data of an upload from client memory or the unpack buffer. */
export function validatePixels(
  state: State,
  validation: Validation,
  size: readonly number[],
  formatName: string,
  typeName: string,
  pixels: Pixels,
): Source {
  const { context, unpack, unpackBuffer } = state;
  const format = PIXEL_FORMATS.get(formatName);
  const type = PIXEL_TYPES.get(typeName);
  if (context.webgl) validateWebglOverload(state, validation, pixels, type);
  if (pixels === null && !unpackBuffer) return context.webgl ? initialTexels : undefinedTexels;
  if (!format || !type) return undefinedTexels;
  if (context.webgl && unpack.UNPACK_SKIP_PIXELS + size[0]! > (unpack.UNPACK_ROW_LENGTH || size[0]!)) {
    validation.reject('teximage.unpack.subrect', OPERATION);
  }
  const layout = layoutOf(format, type, size, unpack);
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
  if (!memory) return undefinedTexels;
  layout.start += offset;
  return (stored) => unpackedTexels(stored, { memory, layout, height: size[1]!, format, type, state: unpack });
}

/** Whether WebGL converts a DOM image to this format and type (WebGL 2.0, texImage2D with a TexImageSource). */
export function takesImageSource(stored: Format, type: string): boolean {
  if (hasDepth(stored) || stored.storage === 'snorm' || stored.storage === 'int') return false;
  if (isInteger(stored)) return stored.bits[0] === 8;
  return type !== 'UNSIGNED_INT_5_9_9_9_REV' && (type !== 'UNSIGNED_INT_2_10_10_10_REV' || stored.name === 'RGB10_A2');
}

/** The texels of a DOM image, whose top row comes first. */
export function imageSourceTexels(state: State, source: ImageSource, typeName: string): Source {
  const { kind, width, height, rgba } = source;
  const { unpack } = state;
  const obeysFlags = kind !== 'ImageBitmap';
  const flipped = obeysFlags && unpack.UNPACK_FLIP_Y_WEBGL;
  const premultiplied = obeysFlags && unpack.UNPACK_PREMULTIPLY_ALPHA_WEBGL;
  const type = PIXEL_TYPES.get(typeName);
  return (stored) => {
    // The image is first converted to the type, which may be narrower than the format.
    const packed = type?.encoding === 'unsigned' && type.fields?.map((field) => field.bits);
    const bytes = type?.name === 'UNSIGNED_BYTE' && !premultiplied;
    return (x, y) => {
      const start =
        ((flipped ? height - 1 - y : y + unpack.UNPACK_SKIP_ROWS) * width + x + unpack.UNPACK_SKIP_PIXELS) * 4;
      const texel = rgba.slice(start, start + 4);
      const alpha = texel[3]! / 255;
      const scale = isInteger(stored) ? 1 : 255;
      const bounds = exactly(texel.map((value) => value / scale));
      for (let c = 0; c < 3 && alpha < 1; c++) {
        const product = bounds[c]! * alpha;
        if (premultiplied) setChannel(bounds, c, isInteger(stored) ? NaN : product - 1 / 255, product + 1 / 255);
        // A canvas keeps its colours premultiplied, and dividing them again is lossy.
        else if (/canvas/i.test(kind)) setChannel(bounds, c, NaN);
      }
      // WebGL promises a DOM image's 8 bits, and says no more of how they become floats.
      for (let c = 0; c < 4 && isFloat(stored); c++) {
        const slack = WIDER_STORAGE_STEPS / 255;
        setChannel(bounds, c, Math.max(0, bounds[c]! - slack), Math.min(1, bounds[HIGH + c]! + slack));
      }
      const narrowest = packed
        ? { ...stored, bits: stored.bits.map((bits, c) => Math.min(bits, packed[c] ?? bits)) }
        : stored;
      const kept = store(
        bounds,
        narrowest,
        stored.bits.map((bits) => bytes && bits === 8),
      );
      // Nor does it say how they become integers, so they may pass through normalized values and round either way.
      for (const c of isInteger(stored) ? stored.channels : [])
        setChannel(kept, c, Math.max(0, kept[c]! - 1), Math.min(255, kept[HIGH + c]! + 1));
      return kept;
    };
  };
}
