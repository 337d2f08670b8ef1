import type { ArrayName } from '../../gl/pixels.js';

/** A `format` argument: which components memory holds. */
export interface PixelFormat {
  name: string;
  /** The channel that each component lands in. Luminance and depth are channel 0; stencil beside depth is 1. */
  channels: readonly number[];
  integer: boolean;
  aspect: 'color' | 'depth' | 'stencil';
}

/** A `type` argument: how components are encoded. */
export interface PixelType {
  name: string;
  array: ArrayName;
  /** Of one component, or of a whole group if packed. */
  bytes: number;
  encoding: 'unsigned' | 'signed' | 'half' | 'float' | 'smallFloats' | 'sharedExponent' | 'floatAndStencil';
  /** The bit fields of a packed type, first component first. */
  fields?: readonly { shift: number; bits: number }[];
}

const COLOR_CHANNELS = {
  RED: [0],
  GREEN: [1],
  BLUE: [2],
  RG: [0, 1],
  RGB: [0, 1, 2],
  BGR: [2, 1, 0],
  RGBA: [0, 1, 2, 3],
  BGRA: [2, 1, 0, 3],
};

function format(name: string, channels: number[], aspect: PixelFormat['aspect'] = 'color'): PixelFormat {
  return { name, channels, aspect, integer: name.endsWith('_INTEGER') };
}

export const DESKTOP_FORMATS: readonly PixelFormat[] = [
  ...Object.entries(COLOR_CHANNELS).flatMap(([name, channels]) => [
    format(name, channels),
    format(`${name}_INTEGER`, channels),
  ]),
  format('DEPTH_COMPONENT', [0], 'depth'),
  format('DEPTH_STENCIL', [0, 1], 'depth'),
  format('STENCIL_INDEX', [0], 'stencil'),
];

const ES_ONLY_FORMATS = [
  format('ALPHA', [3]),
  format('LUMINANCE', [0]),
  format('LUMINANCE_ALPHA', [0, 3]),
  format('SRGB', [0, 1, 2]),
  format('SRGB_ALPHA', [0, 1, 2, 3]),
];

/** Names list fields from the top bit down; `_REV` puts the first component at the bottom. */
function packed(name: string, encoding: PixelType['encoding'] = 'unsigned'): PixelType {
  const widths = name.match(/\d+/g)!.map(Number).toReversed();
  const fromBottom = widths.map((bits, i) => ({
    bits,
    shift: widths.slice(0, i).reduce((sum, width) => sum + width, 0),
  }));
  const bytes = widths.reduce((sum, width) => sum + width) / 8;
  const array = bytes === 1 ? 'Uint8Array' : bytes === 2 ? 'Uint16Array' : 'Uint32Array';
  return { name, array, bytes, encoding, fields: name.endsWith('_REV') ? fromBottom : fromBottom.toReversed() };
}

export const DESKTOP_TYPES: readonly PixelType[] = [
  { name: 'UNSIGNED_BYTE', array: 'Uint8Array', bytes: 1, encoding: 'unsigned' },
  { name: 'BYTE', array: 'Int8Array', bytes: 1, encoding: 'signed' },
  { name: 'UNSIGNED_SHORT', array: 'Uint16Array', bytes: 2, encoding: 'unsigned' },
  { name: 'SHORT', array: 'Int16Array', bytes: 2, encoding: 'signed' },
  { name: 'UNSIGNED_INT', array: 'Uint32Array', bytes: 4, encoding: 'unsigned' },
  { name: 'INT', array: 'Int32Array', bytes: 4, encoding: 'signed' },
  { name: 'HALF_FLOAT', array: 'Uint16Array', bytes: 2, encoding: 'half' },
  { name: 'FLOAT', array: 'Float32Array', bytes: 4, encoding: 'float' },
  packed('UNSIGNED_BYTE_3_3_2'),
  packed('UNSIGNED_BYTE_2_3_3_REV'),
  packed('UNSIGNED_SHORT_5_6_5'),
  packed('UNSIGNED_SHORT_5_6_5_REV'),
  packed('UNSIGNED_SHORT_4_4_4_4'),
  packed('UNSIGNED_SHORT_4_4_4_4_REV'),
  packed('UNSIGNED_SHORT_5_5_5_1'),
  packed('UNSIGNED_SHORT_1_5_5_5_REV'),
  packed('UNSIGNED_INT_8_8_8_8'),
  packed('UNSIGNED_INT_8_8_8_8_REV'),
  packed('UNSIGNED_INT_10_10_10_2'),
  packed('UNSIGNED_INT_2_10_10_10_REV'),
  packed('UNSIGNED_INT_24_8'),
  packed('UNSIGNED_INT_10F_11F_11F_REV', 'smallFloats'),
  packed('UNSIGNED_INT_5_9_9_9_REV', 'sharedExponent'),
  packed('FLOAT_32_UNSIGNED_INT_24_8_REV', 'floatAndStencil'),
];

const HALF_FLOAT_OES: PixelType = { name: 'HALF_FLOAT_OES', array: 'Uint16Array', bytes: 2, encoding: 'half' };

export function byName<T extends { name: string }>(rows: readonly T[]): ReadonlyMap<string, T> {
  return new Map(rows.map((row) => [row.name, row]));
}

export const PIXEL_FORMATS = byName([...DESKTOP_FORMATS, ...ES_ONLY_FORMATS]);
export const PIXEL_TYPES = byName([...DESKTOP_TYPES, HALF_FLOAT_OES]);

export function isFloatType({ encoding }: PixelType): boolean {
  return encoding !== 'unsigned' && encoding !== 'signed' && encoding !== 'floatAndStencil';
}

export function isDepthStencilType(type: PixelType): boolean {
  return type.name.includes('_24_8');
}

const PACKED_FORMATS: [three: string[], four: string[]] = [
  ['RGB', 'RGB_INTEGER'],
  ['RGBA', 'RGBA_INTEGER', 'BGRA', 'BGRA_INTEGER'],
];

/** Whether a packed type has the fields that a format needs (GL 4.5 table 8.5). */
export function packingMatches(type: PixelType, formatName: string): boolean {
  if (!type.fields) return true;
  if (isDepthStencilType(type)) return formatName === 'DEPTH_STENCIL';
  if (isFloatType(type)) return formatName === 'RGB';
  return PACKED_FORMATS[type.fields.length === 3 ? 0 : 1].includes(formatName);
}

export function groupBytes(pixelFormat: PixelFormat, type: PixelType): number {
  return type.fields ? type.bytes : type.bytes * pixelFormat.channels.length;
}
