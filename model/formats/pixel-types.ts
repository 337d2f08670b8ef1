import type { EnumName, Spelling } from '../../gl/enums.js';
import { ARRAYS } from '../../gl/pixels.js';
import type { ArrayName } from '../../gl/pixels.js';

/** A `format` argument: which components memory holds. */
export interface PixelFormat {
  name: EnumName;
  /** The channel that each component lands in. Luminance and depth are channel 0; stencil beside depth is 1. */
  channels: readonly number[];
  integer: boolean;
  /** The format with the same components that is not an integer one. */
  plain: EnumName;
  aspect: 'color' | 'depth' | 'stencil';
  /** It brings the format to desktop GL, whose core lacks it. */
  extension?: string;
}

/** A `type` argument: how components are encoded. */
export interface PixelType {
  name: EnumName;
  array: ArrayName;
  /** Of one component, or of a whole group if packed. */
  bytes: number;
  encoding: 'unsigned' | 'signed' | 'half' | 'float' | 'smallFloats' | 'sharedExponent' | 'floatAndStencil';
  /** The bit fields of a packed type, first component first. */
  fields?: readonly { shift: number; bits: number }[];
}

function format(name: EnumName, channels: number[], aspect: PixelFormat['aspect'] = 'color'): PixelFormat {
  return { name, channels, aspect, integer: false, plain: name, extension: undefined };
}

function withInteger(name: EnumName, integerName: EnumName, channels: number[]): PixelFormat[] {
  return [format(name, channels), Object.assign(format(name, channels), { name: integerName, integer: true })];
}

export const DESKTOP_FORMATS: readonly PixelFormat[] = [
  ...withInteger('RED', 'RED_INTEGER', [0]),
  ...withInteger('GREEN', 'GREEN_INTEGER', [1]),
  ...withInteger('BLUE', 'BLUE_INTEGER', [2]),
  ...withInteger('RG', 'RG_INTEGER', [0, 1]),
  ...withInteger('RGB', 'RGB_INTEGER', [0, 1, 2]),
  ...withInteger('BGR', 'BGR_INTEGER', [2, 1, 0]),
  ...withInteger('RGBA', 'RGBA_INTEGER', [0, 1, 2, 3]),
  ...withInteger('BGRA', 'BGRA_INTEGER', [2, 1, 0, 3]),
  format('DEPTH_COMPONENT', [0], 'depth'),
  format('DEPTH_STENCIL', [0, 1], 'depth'),
  format('STENCIL_INDEX', [0], 'stencil'),
];

const ABGR = Object.assign(format('ABGR_EXT', [3, 2, 1, 0]), { extension: 'EXT_abgr' });

const ES_ONLY_FORMATS = [
  format('ALPHA', [3]),
  format('LUMINANCE', [0]),
  format('LUMINANCE_ALPHA', [0, 3]),
  format('SRGB', [0, 1, 2]),
  format('SRGB_ALPHA', [0, 1, 2, 3]),
];

function unpacked(name: EnumName, array: ArrayName, encoding: PixelType['encoding']): PixelType {
  return { name, array, bytes: ARRAYS[array].BYTES_PER_ELEMENT, encoding, fields: undefined };
}

/** `fields` has the widths of the components in their order, and `first` says at which end of the word they start. */
function packed(
  name: EnumName,
  fields: number[],
  first: 'top' | 'bottom',
  encoding: PixelType['encoding'] = 'unsigned',
): PixelType {
  const widths = first === 'top' ? fields.toReversed() : fields;
  const fromBottom = widths.map((bits, i) => ({
    bits,
    shift: widths.slice(0, i).reduce((sum, width) => sum + width, 0),
  }));
  const bytes = widths.reduce((sum, width) => sum + width) / 8;
  const array = bytes === 1 ? 'Uint8Array' : bytes === 2 ? 'Uint16Array' : 'Uint32Array';
  return { name, array, bytes, encoding, fields: first === 'bottom' ? fromBottom : fromBottom.toReversed() };
}

export const DESKTOP_TYPES: readonly PixelType[] = [
  unpacked('UNSIGNED_BYTE', 'Uint8Array', 'unsigned'),
  unpacked('BYTE', 'Int8Array', 'signed'),
  unpacked('UNSIGNED_SHORT', 'Uint16Array', 'unsigned'),
  unpacked('SHORT', 'Int16Array', 'signed'),
  unpacked('UNSIGNED_INT', 'Uint32Array', 'unsigned'),
  unpacked('INT', 'Int32Array', 'signed'),
  unpacked('HALF_FLOAT', 'Uint16Array', 'half'),
  unpacked('FLOAT', 'Float32Array', 'float'),
  packed('UNSIGNED_BYTE_3_3_2', [3, 3, 2], 'top'),
  packed('UNSIGNED_BYTE_2_3_3_REV', [3, 3, 2], 'bottom'),
  packed('UNSIGNED_SHORT_5_6_5', [5, 6, 5], 'top'),
  packed('UNSIGNED_SHORT_5_6_5_REV', [5, 6, 5], 'bottom'),
  packed('UNSIGNED_SHORT_4_4_4_4', [4, 4, 4, 4], 'top'),
  packed('UNSIGNED_SHORT_4_4_4_4_REV', [4, 4, 4, 4], 'bottom'),
  packed('UNSIGNED_SHORT_5_5_5_1', [5, 5, 5, 1], 'top'),
  packed('UNSIGNED_SHORT_1_5_5_5_REV', [5, 5, 5, 1], 'bottom'),
  packed('UNSIGNED_INT_8_8_8_8', [8, 8, 8, 8], 'top'),
  packed('UNSIGNED_INT_8_8_8_8_REV', [8, 8, 8, 8], 'bottom'),
  packed('UNSIGNED_INT_10_10_10_2', [10, 10, 10, 2], 'top'),
  packed('UNSIGNED_INT_2_10_10_10_REV', [10, 10, 10, 2], 'bottom'),
  packed('UNSIGNED_INT_24_8', [24, 8], 'top'),
  packed('UNSIGNED_INT_10F_11F_11F_REV', [11, 11, 10], 'bottom', 'smallFloats'),
  packed('UNSIGNED_INT_5_9_9_9_REV', [9, 9, 9, 5], 'bottom', 'sharedExponent'),
  packed('FLOAT_32_UNSIGNED_INT_24_8_REV', [8, 24, 32], 'bottom', 'floatAndStencil'),
];

const HALF_FLOAT_OES = unpacked('HALF_FLOAT_OES', 'Uint16Array', 'half');

export function byName<T extends { name: string }>(rows: readonly T[]): ReadonlyMap<string, T> {
  return new Map(rows.map((row) => [row.name, row]));
}

export const PIXEL_FORMATS = byName([...DESKTOP_FORMATS, ...ES_ONLY_FORMATS, ABGR]);
/** The formats of the core of some API, or of an extension of ES. */
export const COMMON_FORMATS: readonly EnumName[] = [...DESKTOP_FORMATS, ...ES_ONLY_FORMATS].map(({ name }) => name);
export const PIXEL_TYPES = byName([...DESKTOP_TYPES, HALF_FLOAT_OES]);

export function isFloatType({ encoding }: PixelType): boolean {
  return encoding !== 'unsigned' && encoding !== 'signed' && encoding !== 'floatAndStencil';
}

export function isDepthStencilType(type: PixelType): boolean {
  return type.name === 'UNSIGNED_INT_24_8' || type.encoding === 'floatAndStencil';
}

const PACKED_FORMATS: [three: Spelling[], four: Spelling[]] = [
  ['RGB', 'RGB_INTEGER'],
  ['RGBA', 'RGBA_INTEGER', 'BGRA', 'BGRA_INTEGER', 'ABGR_EXT'],
];

/** Whether a packed type has the fields that a format needs (GL 4.5 table 8.5). */
export function packingMatches(type: PixelType, formatName: Spelling): boolean {
  if (!type.fields) return true;
  if (isDepthStencilType(type)) return formatName === 'DEPTH_STENCIL';
  if (isFloatType(type)) return formatName === 'RGB';
  return PACKED_FORMATS[type.fields.length === 3 ? 0 : 1].includes(formatName);
}

export function groupBytes(pixelFormat: PixelFormat, type: PixelType): number {
  return type.fields ? type.bytes : type.bytes * pixelFormat.channels.length;
}
