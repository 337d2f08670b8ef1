// The blocks of a compressed upload, from client memory or the unpack buffer.
import { argumentOf, extentOf } from '../../gl/calls.js';
import type { Step } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import { ARRAYS, byteLength, isArray, lengthOverride } from '../../gl/pixels.js';
import type { Pixels } from '../../gl/pixels.js';
import { blockLayoutOf, describesBlocks, skipsWholeBlocks } from '../formats/block-layout.js';
import { isDxt1Hole } from '../formats/codecs/s3tc.js';
import { COMPRESSED_FORMATS, imageBytes } from '../formats/compressed-formats.js';
import type { CompressedFormat } from '../formats/compressed-formats.js';
import { bytesIn, fromBits, undefinedContents } from '../state/contents.js';
import type { Contents } from '../state/contents.js';
import type { State } from '../state/state.js';
import { memoryOf } from './pixel-source.js';
import { OPERATION, VALUE } from './validation.js';
import type { Validation } from './validation.js';

export interface BlockData {
  imageSize: number;
  pixels: Pixels;
}

/** Where the data starts, and how many bytes the call says that it has. */
function validateExtent(
  { context, unpackBuffer }: State,
  validation: Validation,
  { imageSize, pixels }: BlockData,
): [offset: number, bytes: number] {
  if (context.webgl && pixels && isArray(pixels) === (unpackBuffer !== undefined))
    validation.reject('compressed.buffer', OPERATION);
  if (!isArray(pixels)) {
    const offset = pixels?.offset ?? 0;
    if (offset < 0) validation.reject('compressed.buffer', OPERATION | VALUE);
    else if (unpackBuffer && (imageSize < 0 || offset + imageSize > unpackBuffer.size))
      validation.reject('compressed.buffer', OPERATION);
    return [offset, imageSize];
  }
  if (!context.webgl) return [0, imageSize];
  if (pixels.srcOffset === undefined) return [0, byteLength(pixels)];
  const element = ARRAYS[pixels.array].BYTES_PER_ELEMENT;
  const offset = pixels.srcOffset * element;
  const bytes = lengthOverride(pixels, imageSize) * element || byteLength(pixels) - offset;
  if (bytes < 0 || offset + bytes > byteLength(pixels)) validation.reject('compressed.size', VALUE);
  return [offset, bytes];
}

/** WebGL may store DXT1 without alpha as DXT1 with it, which makes the black of a three-colour block transparent. */
function withOptionalHoles(contents: Contents): Contents {
  const texels: Contents['texels'] = (x, y, z) => {
    const block = contents.bits(x >> 2, y >> 2, z);
    const texel = contents.texels(x, y, z);
    return block && isDxt1Hole(block, x & 3, y & 3) ? texel.with(3, 0) : texel;
  };
  return { ...contents, texels };
}

/** Adds the errors that come of the data, and gives what it holds if the format is known. */
export function validateBlocks(
  state: State,
  validation: Validation,
  format: CompressedFormat | undefined,
  size: readonly number[],
  data: BlockData,
): Contents | undefined {
  const { context, unpack, unpackBuffer } = state;
  const [offset, bytes] = validateExtent(state, validation, data);
  if (bytes < 0) validation.reject('compressed.size', VALUE);
  // No size is consistent with a format that is not compressed.
  if (!format) return void validation.mayReject(context.webgl ? 0 : VALUE);
  if (!describesBlocks(format, unpack)) {
    validation.mayReject(VALUE | OPERATION);
    return undefinedContents(format);
  }
  // WebGL's extension for ETC2 has another error for a buffer than ES has.
  const wrongSize = VALUE | (context.webgl && unpackBuffer ? OPERATION : 0);
  if (bytes !== imageBytes(format, size)) validation.reject('compressed.size', wrongSize);
  if (!skipsWholeBlocks(unpack, size.length)) validation.reject('compressed.unpack', OPERATION);
  const { start, group, row, slice, end } = blockLayoutOf(format, size, unpack);
  if (unpackBuffer && offset + end > unpackBuffer.size) validation.mayReject(OPERATION);
  const memory = isArray(data.pixels) ? memoryOf(data.pixels) : unpackBuffer?.memory;
  if (!memory) return undefinedContents(format);
  const bytesAt = bytesIn(memory);
  const contents = fromBits(format, (x, y, z) => bytesAt(offset + start + z * slice + y * row + x * group, group));
  return context.webgl && format.codec === 'dxt1-rgb' ? withOptionalHoles(contents) : contents;
}

/** The format of the blocks that a step uploads, if it uploads any. */
export function blockFormatOf(step: Step): CompressedFormat | undefined {
  if (argumentOf(step, 'imageSize') === undefined) return undefined;
  return COMPRESSED_FORMATS.get(enumName(argumentOf(step, 'internalformat') ?? argumentOf(step, 'format')!));
}

/** A driver need check only imageSize against its buffer, though the block state may select bytes further on. */
export function selectsPastBuffer({ unpack, unpackBuffer }: State, step: Step): boolean {
  if (!unpackBuffer || unpack.blockSize === 0) return false;
  const pixels = argumentOf(step, 'pixels') ?? null;
  if (isArray(pixels) || argumentOf(step, 'imageSize') === undefined) return false;
  const format = blockFormatOf(step);
  if (!format || !describesBlocks(format, unpack)) return true;
  const size = extentOf(step).slice(0, argumentOf(step, 'depth') === undefined ? 2 : 3);
  const room = unpackBuffer.size - (pixels?.offset ?? 0);
  return imageBytes(format, size) <= room && blockLayoutOf(format, size, unpack).end > room;
}
