import { PIXEL_STORE } from '../../gl/parameters.js';
import type { PixelStore, PixelStoreName } from '../../gl/parameters.js';
import { exactly, powerOfTwo, setChannel } from '../bounds.js';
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

/** Where an image lies in memory, in bytes. */
export interface Layout {
  start: number;
  group: number;
  row: number;
  slice: number;
  /** One past the last byte that is read or written. The last row needs no padding. */
  end: number;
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
