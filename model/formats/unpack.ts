import { exactly, powerOfTwo, setChannel } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { groupBytes } from './pixel-types.js';
import type { PixelFormat, PixelType } from './pixel-types.js';

export const INITIAL_UNPACK = {
  UNPACK_ALIGNMENT: 4,
  UNPACK_ROW_LENGTH: 0,
  UNPACK_SKIP_ROWS: 0,
  UNPACK_SKIP_PIXELS: 0,
  UNPACK_IMAGE_HEIGHT: 0,
  UNPACK_SKIP_IMAGES: 0,
  UNPACK_SWAP_BYTES: 0,
  UNPACK_LSB_FIRST: 0,
  UNPACK_FLIP_Y_WEBGL: 0,
  UNPACK_PREMULTIPLY_ALPHA_WEBGL: 0,
  UNPACK_COLORSPACE_CONVERSION_WEBGL: 0x9244,
};
export type UnpackState = Readonly<typeof INITIAL_UNPACK>;

/** Where an image lies in memory, in bytes. */
export interface Layout {
  start: number;
  group: number;
  row: number;
  slice: number;
  /** One past the last byte that is read. The last row needs no padding. */
  end: number;
}

/** A size without a depth is that of a 2D upload, which ignores the image height and skipped images. */
export function layoutOf(format: PixelFormat, type: PixelType, size: readonly number[], state: UnpackState): Layout {
  const width = size[0]!;
  const height = size[1]!;
  const depth = size.length > 2 ? size[2]! : 1;
  const group = groupBytes(format, type);
  const row = Math.ceil(((state.UNPACK_ROW_LENGTH || width) * group) / state.UNPACK_ALIGNMENT) * state.UNPACK_ALIGNMENT;
  const slice = row * (state.UNPACK_IMAGE_HEIGHT || height);
  const skippedSlices = size.length > 2 ? state.UNPACK_SKIP_IMAGES : 0;
  const start = skippedSlices * slice + state.UNPACK_SKIP_ROWS * row + state.UNPACK_SKIP_PIXELS * group;
  const empty = width <= 0 || height <= 0 || depth <= 0;
  return {
    start,
    group,
    row,
    slice,
    end: empty ? 0 : start + (depth - 1) * slice + (height - 1) * row + width * group,
  };
}

/** The unsigned 11- and 10-bit floats, and a half without its sign: five exponent bits over the mantissa. */
function smallFloat(field: number, bits: number): number {
  const scale = powerOfTwo(bits - 5);
  const exponent = Math.floor(field / scale);
  const fraction = (field % scale) / scale;
  if (exponent === 31) return fraction ? NaN : Infinity;
  return exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * powerOfTwo(exponent - 15);
}

function readUnsigned(memory: DataView, at: number, bytes: number, little: boolean): number {
  return bytes === 1 ? memory.getUint8(at) : bytes === 2 ? memory.getUint16(at, little) : memory.getUint32(at, little);
}

/** The width of a component that is a plain integer in memory; 0 for a float. */
export function componentBits(type: PixelType, index: number): number {
  if (type.encoding !== 'unsigned' && type.encoding !== 'signed') return 0;
  return type.fields ? type.fields[index]!.bits : type.bytes * 8;
}

function readComponent(memory: DataView, at: number, type: PixelType, index: number, little: boolean): number {
  const { bytes, encoding, fields } = type;
  if (encoding === 'floatAndStencil')
    return index === 0 ? memory.getFloat32(at, little) : memory.getUint32(at + 4, little) & 255;
  if (fields) {
    const word = readUnsigned(memory, at, bytes, little);
    const { shift, bits } = fields[index]!;
    const field = (word >>> shift) & ((1 << bits) - 1);
    if (encoding === 'smallFloats') return smallFloat(field, bits);
    return encoding === 'sharedExponent' ? field * powerOfTwo((word >>> 27) - 24) : field;
  }
  const own = at + index * bytes;
  if (encoding === 'float') return memory.getFloat32(own, little);
  const unsigned = readUnsigned(memory, own, bytes, little);
  if (encoding === 'half') return (unsigned >> 15 ? -1 : 1) * smallFloat(unsigned & 0x7fff, 15);
  const spare = 32 - bytes * 8;
  return encoding === 'signed' ? (unsigned << spare) >> spare : unsigned;
}

const DEFAULTS = exactly([0, 0, 0, 1]);

/** One group as RGBA. Colour and depth are normalized; integers and stencil indices are not. */
export function readGroup(
  memory: DataView,
  at: number,
  format: PixelFormat,
  type: PixelType,
  swapBytes: boolean,
): Bounds {
  const rgba = DEFAULTS.slice();
  for (let index = 0; index < format.channels.length; index++) {
    const value = readComponent(memory, at, type, index, !swapBytes);
    const bits = componentBits(type, index);
    const raw =
      bits === 0 || format.integer || format.aspect === 'stencil' || (format.aspect === 'depth' && index === 1);
    const largest = powerOfTwo(type.encoding === 'signed' ? bits - 1 : bits) - 1;
    setChannel(rgba, format.channels[index]!, raw ? value : Math.max(-1, value / largest));
  }
  return rgba;
}
