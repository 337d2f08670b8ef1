import { PIXEL_STORE } from '../../gl/parameters.js';
import type { PixelStore, PixelStoreName } from '../../gl/parameters.js';
import { HIGH, OPAQUE_BLACK, copyOf, powerOfTwo, setChannel } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { groupBytes } from './pixel-types.js';
import type { PixelFormat, PixelType } from './pixel-types.js';

/** Packing starts out as unpacking does. */
export const INITIAL_PIXEL_STORE = Object.fromEntries(
  [...PIXEL_STORE.values()].map(({ field, initial }) => [field, initial]),
) as Readonly<Record<keyof PixelStore, number>>;

/** The settings that bear on an upload of plain pixels, by their pnames. */
export type UnpackState = Readonly<
  Record<Exclude<Extract<PixelStoreName, `UNPACK_${string}`>, `UNPACK_COMPRESSED_${string}`>, number>
>;

const BLOCK_FIELDS = new Set<keyof PixelStore>(['blockWidth', 'blockHeight', 'blockDepth', 'blockSize']);

export const INITIAL_UNPACK = Object.fromEntries(
  [...PIXEL_STORE]
    .filter(([, { direction, field }]) => direction === 'unpack' && !BLOCK_FIELDS.has(field))
    .map(([pname, { initial }]) => [pname, initial]),
) as UnpackState;

/** The state after these settings, which are all for packing or all for unpacking. */
export function pixelStoreWith(settings?: { readonly [Name in PixelStoreName]?: number }): Readonly<PixelStore> {
  if (!settings) return INITIAL_PIXEL_STORE;
  const state = { ...INITIAL_PIXEL_STORE };
  for (const [pname, value] of Object.entries(settings)) state[PIXEL_STORE.get(pname)!.field] = value;
  return state;
}

/** Where an image lies in memory, in bytes. It is a class for the same reason as `Box`. */
export class Layout {
  constructor(
    readonly start: number,
    readonly group: number,
    readonly row: number,
    readonly slice: number,
    /** One past the last byte that is read or written. The last row needs no padding. */
    readonly end: number,
  ) {}

  /** The same image, so many bytes further on. */
  after(offset: number): Layout {
    return offset === 0 ? this : new Layout(this.start + offset, this.group, this.row, this.slice, this.end + offset);
  }
}

/** Serves packing and unpacking. A size without a depth ignores the image height and skipped images. */
export function layoutOf(
  format: PixelFormat,
  type: PixelType,
  size: readonly number[],
  state: Readonly<PixelStore>,
): Layout {
  const width = size[0]!;
  const height = size[1] ?? 1;
  const depth = size.length > 2 ? size[2]! : 1;
  const group = groupBytes(format, type);
  const row = Math.ceil(((state.rowLength || width) * group) / state.alignment) * state.alignment;
  const slice = row * (state.imageHeight || height);
  const skippedSlices = size.length > 2 ? state.skipImages : 0;
  const start = skippedSlices * slice + state.skipRows * row + state.skipPixels * group;
  const empty = width <= 0 || height <= 0 || depth <= 0;
  const end = empty ? 0 : start + (depth - 1) * slice + (height - 1) * row + width * group;
  return new Layout(start, group, row, slice, end);
}

/** The unsigned 11- and 10-bit floats, and a half without its sign: five exponent bits over the mantissa. */
function smallFloat(field: number, bits: number): number {
  const scale = powerOfTwo(bits - 5);
  const exponent = Math.floor(field / scale);
  const fraction = (field % scale) / scale;
  if (exponent === 31) return fraction ? NaN : Infinity;
  return exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * powerOfTwo(exponent - 15);
}

/** The bits of an element. The highest of 32 is taken for a sign. */
function readElement(memory: DataView, at: number, bytes: number, little: boolean): number {
  return bytes === 1 ? memory.getUint8(at) : bytes === 2 ? memory.getUint16(at, little) : memory.getInt32(at, little);
}

/** The width of a component that is a plain integer in memory; 0 for a float. */
export function componentBits(type: PixelType, index: number): number {
  if (type.encoding !== 'unsigned' && type.encoding !== 'signed') return 0;
  return type.fields ? type.fields[index]!.bits : type.bytes * 8;
}

/** A component of a type that is not made of plain integers alone. */
function readFloat(memory: DataView, at: number, type: PixelType, index: number, little: boolean): number {
  const { bytes, encoding, fields } = type;
  if (encoding === 'floatAndStencil')
    return index === 0 ? memory.getFloat32(at, little) : memory.getUint32(at + 4, little) & 255;
  if (encoding === 'float') return memory.getFloat32(at + index * bytes, little);
  if (!fields) {
    const half = memory.getUint16(at + index * bytes, little);
    return (half >> 15 ? -1 : 1) * smallFloat(half & 0x7fff, 15);
  }
  const word = memory.getUint32(at, little);
  const { shift, bits } = fields[index]!;
  const field = (word >>> shift) & ((1 << bits) - 1);
  return encoding === 'smallFloats' ? smallFloat(field, bits) : field * powerOfTwo((word >>> 27) - 24);
}

/** One group as RGBA. Colour and depth are normalized; integers and stencil indices are not. */
export function readGroup(
  memory: DataView,
  at: number,
  { channels, integer, aspect }: PixelFormat,
  type: PixelType,
  swapBytes: boolean,
): Bounds {
  const rgba = copyOf(OPAQUE_BLACK);
  const { bytes, encoding, fields } = type;
  const signed = encoding === 'signed';
  for (let index = 0; index < channels.length; index++) {
    const channel = channels[index]!;
    if (!signed && encoding !== 'unsigned') {
      setChannel(rgba, channel, readFloat(memory, at, type, index, !swapBytes));
      continue;
    }
    const bits = fields ? fields[index]!.bits : 8 * bytes;
    const word = readElement(memory, fields ? at : at + index * bytes, bytes, !swapBytes);
    const top = word << (32 - bits - (fields ? fields[index]!.shift : 0));
    const code = signed ? top >> (32 - bits) : top >>> (32 - bits);
    const raw = integer || aspect === 'stencil' || (aspect === 'depth' && index === 1);
    const value = raw ? code : Math.max(-1, code / (powerOfTwo(signed ? bits - 1 : bits) - 1));
    rgba[channel] = rgba[HIGH + channel] = value;
  }
  return rgba;
}
