import { DESKTOP, ES3, EVERYWHERE } from '../../gl/availability.js';
import type { Availability } from '../../gl/availability.js';
import { enumName } from '../../gl/enums.js';
import type { EnumName } from '../../gl/enums.js';
import { PIXEL_FORMATS, PIXEL_TYPES, byName, groupBytes } from './pixel-types.js';
import type { PixelFormat, PixelType } from './pixel-types.js';

const CHANNELS = {
  RED: [0],
  RG: [0, 1],
  RGB: [0, 1, 2],
  RGBA: [0, 1, 2, 3],
  ALPHA: [3],
  LUMINANCE: [0],
  LUMINANCE_ALPHA: [0, 3],
  DEPTH_COMPONENT: [0],
  DEPTH_STENCIL: [0, 1],
  STENCIL_INDEX: [0],
};
export type BaseFormat = keyof typeof CHANNELS;

/** `lossy` stands for storage whose values the spec does not fix, as when the implementation does the compressing. */
export type Storage = 'unorm' | 'snorm' | 'float' | 'smallFloat' | 'sharedExponent' | 'int' | 'uint' | 'lossy';

/** A way of encoding blocks of texels. Formats that differ only in being sRGB share one. */
export type CodecName =
  | `dxt${'1-rgb' | '1-rgba' | 3 | 5}`
  | `${'rgtc1' | 'rgtc2' | 'eac-r11' | 'eac-rg11' | 'bptc-float'}${'' | '-signed'}`
  | 'etc1'
  | `etc2-${'rgb' | 'punchthrough' | 'rgba'}`
  | 'bptc'
  | 'astc';

/** An `internalformat` argument. */
export interface Format {
  name: EnumName;
  base: BaseFormat;
  channels: readonly number[];
  storage: Storage;
  /** The fewest bits that each of the four channels may be stored in. */
  bits: readonly number[];
  srgb: boolean;
  /** The implementation picks the resolution. */
  unsized: boolean;
  compressed: boolean;
  /** The width and height of the texels that are stored together. */
  block: readonly [width: number, height: number];
  /** Of a texel, or of a block if compressed. It is 0 where the specs fix no layout. */
  bytes: number;
  /** The client format and type that hold its bits unchanged. */
  layout?: { format: PixelFormat; type: PixelType };
  codec?: CodecName;
  /** The rule that gives its texels, if it has one of its own. */
  requirement?: string;
  /** Formats of one class can be views of each other. */
  viewClass?: `VIEW_CLASS_${string}`;
  /** Where it can be named as an internal format. On ES, `ES_TRIPLES` says with which format and type. */
  availability: Availability;
  /** Where a colour attachment of this format must be accepted. */
  colorRenderable: Availability;
  /** Where a linear filter leaves a texture of this format complete, with no depth comparison. */
  filterable: Availability;
  /** Colour-renderable in ES 3.0 itself. */
  renderable: boolean;
  /** The types that ES 3 uploads it from (ES 3.0 table 3.2). */
  esTypes: readonly EnumName[];
  /** Needed on ES, but not on desktop GL unless `everywhere`. */
  extension?: string;
  everywhere: boolean;
  esOnly: boolean;
}

export interface FormatRow extends Partial<Omit<Format, 'bits' | 'channels' | 'layout' | 'renderable'>> {
  name: EnumName;
  base: BaseFormat;
  storage: Storage;
  /** One number stands for every channel. */
  bits: number | readonly number[];
  /** The client type that holds its bits unchanged. */
  type?: EnumName;
}

const NOWHERE: Availability = { name: 'no API' };
const INTEGER_FORMATS: { [Base in BaseFormat]?: EnumName } = {
  RED: 'RED_INTEGER',
  RG: 'RG_INTEGER',
  RGB: 'RGB_INTEGER',
  RGBA: 'RGBA_INTEGER',
};

/** The `format` argument that has the same components. */
export function clientFormatOf({ base, storage }: Pick<Format, 'base' | 'storage'>): EnumName {
  return ((storage === 'int' || storage === 'uint') && INTEGER_FORMATS[base]) || base;
}

function usualAvailability({ name, extension, everywhere, esTypes }: FormatRow): Availability {
  if (extension) return { name: extension, gl: everywhere ? undefined : 10, extensions: [extension] };
  return { ...(esTypes ? ES3 : DESKTOP), name };
}

function usualFiltering({ base, storage, bits }: FormatRow): Availability {
  if (storage === 'int' || storage === 'uint' || base === 'STENCIL_INDEX') return NOWHERE;
  if (base === 'DEPTH_COMPONENT' || base === 'DEPTH_STENCIL') return DESKTOP;
  return storage === 'float' && bits === 32 ? { ...DESKTOP, extensions: ['OES_texture_float_linear'] } : EVERYWHERE;
}

/** Every format has every member, in one order, since code that meets objects of one shape runs faster. */
export function defineFormat(row: FormatRow): Format {
  const { name, base, storage, bits, colorRenderable = NOWHERE } = row;
  const layout = row.type && { format: PIXEL_FORMATS.get(clientFormatOf(row))!, type: PIXEL_TYPES.get(row.type)! };
  return {
    name,
    base,
    channels: CHANNELS[base],
    storage,
    bits: typeof bits === 'number' ? [bits, bits, bits, bits] : bits,
    srgb: row.srgb ?? false,
    unsized: row.unsized ?? false,
    compressed: row.compressed ?? false,
    block: row.block ?? [1, 1],
    bytes: layout ? groupBytes(layout.format, layout.type) : (row.bytes ?? 0),
    layout,
    codec: row.codec,
    requirement: row.requirement,
    viewClass: row.viewClass,
    availability: row.availability ?? usualAvailability(row),
    colorRenderable,
    filterable: usualFiltering(row),
    renderable: colorRenderable.es === 30,
    esTypes: row.esTypes ?? [],
    extension: row.extension,
    everywhere: row.everywhere ?? false,
    esOnly: row.esOnly ?? false,
  };
}

const UB = 'UNSIGNED_BYTE';
const US = 'UNSIGNED_SHORT';
const UI = 'UNSIGNED_INT';
const FLOATS = ['HALF_FLOAT', 'FLOAT'] as const;
const TEN = 'UNSIGNED_INT_2_10_10_10_REV';
const COLOR_BASES = ['RED', 'RG', 'RGB', 'RGBA'] as const;

const RENDERED = { colorRenderable: ES3 };
const RENDERED_IN_ES = { colorRenderable: { ...ES3, gl: undefined } };
const RENDERED_FLOAT = { colorRenderable: { ...DESKTOP, es: 32, extensions: ['EXT_color_buffer_float'] } };
const RENDERED_NORM16 = { colorRenderable: { ...DESKTOP, extensions: ['EXT_texture_norm16'] } };
const RENDERED_SNORM = { colorRenderable: { name: 'EXT_render_snorm', extensions: ['EXT_render_snorm'] } };
const NORM16 = { bits: 16, extension: 'EXT_texture_norm16' };
const WORD = { viewClass: 'VIEW_CLASS_32_BITS' } as const;
const SRGB8 = { storage: 'unorm', bits: 8, type: UB, esTypes: [UB], srgb: true } as const;

type Family = Omit<FormatRow, 'name' | 'base' | 'bits' | 'type'> & { bits: number; type: EnumName };

/** A row for each of one to four channels. No API promises to render to three, except as `three` says. */
function family(list: readonly [EnumName, EnumName, EnumName, EnumName], shared: Family, three = {}): FormatRow[] {
  return COLOR_BASES.map((base, i) => ({
    name: list[i]!,
    base,
    esTypes: [shared.type],
    viewClass: `VIEW_CLASS_${shared.bits * (i + 1)}_BITS`,
    ...shared,
    ...(base === 'RGB' && { colorRenderable: NOWHERE, ...three }),
  }));
}

/** A format of 16 bits, which ES 3 also uploads from bytes. */
function short(type: EnumName, ...others: EnumName[]): Pick<FormatRow, 'storage' | 'type' | 'esTypes'> {
  return { storage: 'unorm', type, esTypes: [UB, type, ...others] };
}

/** The first of the types that ES 3 uploads it from holds its bits unchanged. */
function from(type: EnumName, ...others: EnumName[]): Pick<FormatRow, 'type' | 'esTypes'> {
  return { type, esTypes: [type, ...others] };
}

/** Compressed formats as texImage takes them, from plain pixels. `COMPRESSED_FORMATS` has them as blocks. */
function compressedOnUpload(base: BaseFormat, list: readonly EnumName[]): FormatRow[] {
  return list.map((name) => ({ name, base, storage: 'lossy', bits: 0, compressed: true, srgb: name.includes('SRGB') }));
}

/** Formats of desktop GL that only an extension brings. Some have several names, and a step's arrives in one. */
function onlyWith(extension: string, rows: readonly FormatRow[]): FormatRow[] {
  return rows.map((row) => ({ ...row, name: enumName(row.name) as EnumName, extension, everywhere: true }));
}

function esOnly(...extensions: [string, ...string[]]): Pick<FormatRow, 'esOnly' | 'availability'> {
  return { esOnly: true, availability: { name: extensions[0], extensions } };
}

const LEGACY = { storage: 'unorm', ...esOnly('OES_required_internalformat', 'EXT_texture_storage') } as const;
const LEGACY_HALF = { storage: 'float', bits: 16, ...esOnly('EXT_texture_storage') } as const;
const LEGACY_FLOAT = { ...LEGACY_HALF, bits: 32 };
const UNSIZED = { storage: 'unorm', unsized: true } as const;

// prettier-ignore
const ROWS: readonly FormatRow[] = [
  ...family(['R8', 'RG8', 'RGB8', 'RGBA8'], { storage: 'unorm', bits: 8, type: UB, ...RENDERED }, RENDERED_IN_ES),
  ...family(['R8_SNORM', 'RG8_SNORM', 'RGB8_SNORM', 'RGBA8_SNORM'], { storage: 'snorm', bits: 8, type: 'BYTE', ...RENDERED_SNORM }),
  ...family(['R16', 'RG16', 'RGB16', 'RGBA16'], { storage: 'unorm', type: US, ...NORM16, ...RENDERED_NORM16 }),
  ...family(['R16_SNORM', 'RG16_SNORM', 'RGB16_SNORM', 'RGBA16_SNORM'], { storage: 'snorm', type: 'SHORT', ...NORM16, ...RENDERED_SNORM }),
  ...family(['R16F', 'RG16F', 'RGB16F', 'RGBA16F'], { storage: 'float', bits: 16, type: 'HALF_FLOAT', esTypes: FLOATS, ...RENDERED_FLOAT }),
  ...family(['R32F', 'RG32F', 'RGB32F', 'RGBA32F'], { storage: 'float', bits: 32, type: 'FLOAT', ...RENDERED_FLOAT }),
  ...family(['R8UI', 'RG8UI', 'RGB8UI', 'RGBA8UI'], { storage: 'uint', bits: 8, type: UB, ...RENDERED }),
  ...family(['R8I', 'RG8I', 'RGB8I', 'RGBA8I'], { storage: 'int', bits: 8, type: 'BYTE', ...RENDERED }),
  ...family(['R16UI', 'RG16UI', 'RGB16UI', 'RGBA16UI'], { storage: 'uint', bits: 16, type: US, ...RENDERED }),
  ...family(['R16I', 'RG16I', 'RGB16I', 'RGBA16I'], { storage: 'int', bits: 16, type: 'SHORT', ...RENDERED }),
  ...family(['R32UI', 'RG32UI', 'RGB32UI', 'RGBA32UI'], { storage: 'uint', bits: 32, type: UI, ...RENDERED }),
  ...family(['R32I', 'RG32I', 'RGB32I', 'RGBA32I'], { storage: 'int', bits: 32, type: 'INT', ...RENDERED }),
  { name: 'RGB565', base: 'RGB', bits: [5, 6, 5, 0], ...short('UNSIGNED_SHORT_5_6_5'), ...RENDERED_IN_ES },
  { name: 'RGBA4', base: 'RGBA', bits: 4, ...short('UNSIGNED_SHORT_4_4_4_4'), ...RENDERED },
  { name: 'RGB5_A1', base: 'RGBA', bits: [5, 5, 5, 1], ...short('UNSIGNED_SHORT_5_5_5_1', TEN), ...RENDERED },
  { name: 'RGB10_A2', base: 'RGBA', storage: 'unorm', bits: [10, 10, 10, 2], ...from(TEN), ...WORD, ...RENDERED },
  { name: 'RGB10_A2UI', base: 'RGBA', storage: 'uint', bits: [10, 10, 10, 2], ...from(TEN), ...WORD, ...RENDERED },
  { name: 'SRGB8', base: 'RGB', ...SRGB8, viewClass: 'VIEW_CLASS_24_BITS' },
  { name: 'SRGB8_ALPHA8', base: 'RGBA', ...SRGB8, ...WORD, ...RENDERED },
  { name: 'SR8_EXT', base: 'RED', ...SRGB8, viewClass: 'VIEW_CLASS_8_BITS', extension: 'EXT_texture_sRGB_R8', everywhere: true },
  { name: 'SRG8_EXT', base: 'RG', ...SRGB8, viewClass: 'VIEW_CLASS_16_BITS', extension: 'EXT_texture_sRGB_RG8', everywhere: true },
  { name: 'R11F_G11F_B10F', base: 'RGB', storage: 'smallFloat', bits: [11, 11, 10, 0], ...from('UNSIGNED_INT_10F_11F_11F_REV', ...FLOATS), ...WORD, ...RENDERED_FLOAT },
  { name: 'RGB9_E5', base: 'RGB', storage: 'sharedExponent', bits: 9, ...from('UNSIGNED_INT_5_9_9_9_REV', ...FLOATS), ...WORD },
  { name: 'DEPTH_COMPONENT16', base: 'DEPTH_COMPONENT', storage: 'unorm', bits: 16, ...from(US, UI) },
  { name: 'DEPTH_COMPONENT24', base: 'DEPTH_COMPONENT', storage: 'unorm', bits: 24, esTypes: [UI] },
  { name: 'DEPTH_COMPONENT32F', base: 'DEPTH_COMPONENT', storage: 'float', bits: 32, ...from('FLOAT') },
  { name: 'DEPTH24_STENCIL8', base: 'DEPTH_STENCIL', storage: 'unorm', bits: 24, ...from('UNSIGNED_INT_24_8') },
  { name: 'DEPTH32F_STENCIL8', base: 'DEPTH_STENCIL', storage: 'float', bits: 32, esTypes: ['FLOAT_32_UNSIGNED_INT_24_8_REV'] },
  { name: 'STENCIL_INDEX8', base: 'STENCIL_INDEX', storage: 'uint', bits: 8, ...from(UB), extension: 'OES_texture_stencil8',
    availability: { name: 'stencil textures', es: 32, gl: 44, extensions: ['OES_texture_stencil8', 'ARB_texture_stencil8'] } },

  { name: 'R3_G3_B2', base: 'RGB', storage: 'unorm', bits: [3, 3, 2, 0] },
  { name: 'RGB4', base: 'RGB', storage: 'unorm', bits: 4 },
  { name: 'RGB5', base: 'RGB', storage: 'unorm', bits: 5 },
  { name: 'RGB10', base: 'RGB', storage: 'unorm', bits: 10 },
  { name: 'RGB12', base: 'RGB', storage: 'unorm', bits: 12 },
  { name: 'RGBA2', base: 'RGBA', storage: 'unorm', bits: 2 },
  { name: 'RGBA12', base: 'RGBA', storage: 'unorm', bits: 12 },
  // These four are not required formats, so they may be stored with fewer bits than they name.
  { name: 'DEPTH_COMPONENT32', base: 'DEPTH_COMPONENT', bits: 16, ...UNSIZED },
  { name: 'STENCIL_INDEX1', base: 'STENCIL_INDEX', storage: 'lossy', bits: 0 },
  { name: 'STENCIL_INDEX4', base: 'STENCIL_INDEX', storage: 'lossy', bits: 0 },
  { name: 'STENCIL_INDEX16', base: 'STENCIL_INDEX', storage: 'lossy', bits: 0 },
  { name: 'RED', base: 'RED', bits: 8, ...UNSIZED },
  { name: 'RG', base: 'RG', bits: 8, ...UNSIZED },
  { name: 'RGB', base: 'RGB', bits: 8, ...UNSIZED, availability: EVERYWHERE },
  { name: 'RGBA', base: 'RGBA', bits: 8, ...UNSIZED, availability: EVERYWHERE },
  { name: 'SRGB', base: 'RGB', bits: 8, srgb: true, ...UNSIZED },
  { name: 'SRGB_ALPHA', base: 'RGBA', bits: 8, srgb: true, ...UNSIZED },
  { name: 'DEPTH_COMPONENT', base: 'DEPTH_COMPONENT', bits: 16, ...UNSIZED },
  { name: 'DEPTH_STENCIL', base: 'DEPTH_STENCIL', bits: 16, ...UNSIZED },
  { name: 'STENCIL_INDEX', base: 'STENCIL_INDEX', storage: 'lossy', bits: 0, unsized: true },
  ...compressedOnUpload('RED', [
    'COMPRESSED_RED', 'COMPRESSED_RED_RGTC1', 'COMPRESSED_SIGNED_RED_RGTC1', 'COMPRESSED_R11_EAC', 'COMPRESSED_SIGNED_R11_EAC',
  ]),
  ...compressedOnUpload('RG', [
    'COMPRESSED_RG', 'COMPRESSED_RG_RGTC2', 'COMPRESSED_SIGNED_RG_RGTC2', 'COMPRESSED_RG11_EAC', 'COMPRESSED_SIGNED_RG11_EAC',
  ]),
  ...compressedOnUpload('RGB', [
    'COMPRESSED_RGB', 'COMPRESSED_SRGB', 'COMPRESSED_RGB_BPTC_SIGNED_FLOAT', 'COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT',
    'COMPRESSED_RGB8_ETC2', 'COMPRESSED_SRGB8_ETC2',
  ]),
  ...compressedOnUpload('RGBA', [
    'COMPRESSED_RGBA', 'COMPRESSED_SRGB_ALPHA', 'COMPRESSED_RGBA_BPTC_UNORM', 'COMPRESSED_SRGB_ALPHA_BPTC_UNORM',
    'COMPRESSED_RGBA8_ETC2_EAC', 'COMPRESSED_SRGB8_ALPHA8_ETC2_EAC',
    'COMPRESSED_RGB8_PUNCHTHROUGH_ALPHA1_ETC2', 'COMPRESSED_SRGB8_PUNCHTHROUGH_ALPHA1_ETC2',
  ]),
  ...onlyWith('EXT_texture_compression_s3tc', [
    ...compressedOnUpload('RGB', ['COMPRESSED_RGB_S3TC_DXT1_EXT']),
    ...compressedOnUpload('RGBA', ['COMPRESSED_RGBA_S3TC_DXT1_EXT', 'COMPRESSED_RGBA_S3TC_DXT3_EXT', 'COMPRESSED_RGBA_S3TC_DXT5_EXT']),
  ]),
  // These need that extension too: see `desktopHas`.
  ...onlyWith('EXT_texture_sRGB', [
    ...compressedOnUpload('RGB', ['COMPRESSED_SRGB_S3TC_DXT1_EXT']),
    ...compressedOnUpload('RGBA', [
      'COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT', 'COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT', 'COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT',
    ]),
  ]),
  ...onlyWith('3DFX_texture_compression_FXT1', [
    ...compressedOnUpload('RGB', ['COMPRESSED_RGB_FXT1_3DFX']),
    ...compressedOnUpload('RGBA', ['COMPRESSED_RGBA_FXT1_3DFX']),
  ]),
  ...onlyWith('EXT_texture_snorm', COLOR_BASES.map((base) => ({ name: `${base}_SNORM`, base, bits: 8, ...UNSIZED, storage: 'snorm' }))),

  { name: 'BGRA8_EXT', base: 'RGBA', storage: 'unorm', bits: 8, ...esOnly('EXT_texture_format_BGRA8888') },
  { name: 'LUMINANCE4_ALPHA4', base: 'LUMINANCE_ALPHA', bits: 4, storage: 'unorm', ...esOnly('OES_required_internalformat') },
  { name: 'LUMINANCE8_ALPHA8', base: 'LUMINANCE_ALPHA', bits: 8, ...LEGACY },
  { name: 'LUMINANCE8', base: 'LUMINANCE', bits: 8, ...LEGACY },
  { name: 'ALPHA8', base: 'ALPHA', bits: 8, ...LEGACY },
  { name: 'ALPHA16F_ARB', base: 'ALPHA', ...LEGACY_HALF },
  { name: 'ALPHA32F_ARB', base: 'ALPHA', ...LEGACY_FLOAT },
  { name: 'LUMINANCE16F_ARB', base: 'LUMINANCE', ...LEGACY_HALF },
  { name: 'LUMINANCE32F_ARB', base: 'LUMINANCE', ...LEGACY_FLOAT },
  { name: 'LUMINANCE_ALPHA16F_ARB', base: 'LUMINANCE_ALPHA', ...LEGACY_HALF },
  { name: 'LUMINANCE_ALPHA32F_ARB', base: 'LUMINANCE_ALPHA', ...LEGACY_FLOAT },
];

export const FORMATS = byName(ROWS.map(defineFormat));

/** The same format at another resolution, and of the same shape as the others. */
export function withBits(format: Format, bits: readonly number[]): Format {
  const { name, base, storage } = format;
  return Object.assign(defineFormat({ name, base, storage, bits }), format, { bits });
}

/** Whether no sized format of any core is like it, and only an extension brings it. */
export function isVendorFormat(name: string): boolean {
  const format = FORMATS.get(name);
  return format?.extension !== undefined && (format.compressed || format.unsized);
}

export function isInteger(format: Format): boolean {
  return (format.storage === 'int' || format.storage === 'uint') && format.base !== 'STENCIL_INDEX';
}

export function hasDepth(format: Format): boolean {
  return format.base === 'DEPTH_COMPONENT' || format.base === 'DEPTH_STENCIL';
}

export function isColor(format: Format): boolean {
  return !hasDepth(format) && format.base !== 'STENCIL_INDEX';
}

/** Whether it has the alpha or luminance base formats of ES 2.0, which nothing renders to. */
export function isLegacy({ base }: Format): boolean {
  return base === 'ALPHA' || base === 'LUMINANCE' || base === 'LUMINANCE_ALPHA';
}

export function isFloat({ storage }: Format): boolean {
  return storage === 'float' || storage === 'smallFloat' || storage === 'sharedExponent';
}
