// The specific compressed formats, whose blocks a caller supplies.
import type { Availability } from '../../gl/availability.js';
import { enumName } from '../../gl/enums.js';
import type { EnumName } from '../../gl/enums.js';
import type { Context } from '../context.js';
import { defineFormat } from './internal-formats.js';
import type { CodecName, Format, FormatRow } from './internal-formats.js';
import { byName } from './pixel-types.js';

export type CompressionFamily = 'S3TC' | 'RGTC' | 'ETC1' | 'ETC2' | 'BPTC' | 'ASTC';

/** Its `storage` and `bits` describe a decoded texel. */
export interface CompressedFormat extends Format {
  codec: CodecName;
  family: CompressionFamily;
  /** The one of its extensions that WebGL has. */
  webglExtension: string;
}

type Row = Omit<FormatRow, 'storage' | 'bits'> & Partial<FormatRow> & { codec: CodecName; bytes: 8 | 16 };

/** WebGL's extension comes first in `extensions`. */
function group(family: CompressionFamily, where: Omit<Availability, 'name'>, rows: Row[]): CompressedFormat[] {
  const webglExtension = where.extensions![0]!;
  const availability = { ...where, name: `${family} compression` };
  const requirement = `compressed.decode.${family.toLowerCase()}`;
  return rows.map((row) =>
    Object.assign(
      defineFormat({ storage: 'unorm', bits: 8, block: [4, 4], compressed: true, availability, requirement, ...row }),
      // Some have several names, and a step's enum arrives in one spelling.
      { name: enumName(row.name) as EnumName, codec: row.codec, family, webglExtension },
    ),
  );
}

const S3TC = ['WEBGL_compressed_texture_s3tc', 'EXT_texture_compression_s3tc', 'NV_texture_compression_s3tc'];
// Desktop GL also has these where EXT_texture_sRGB and EXT_texture_compression_s3tc meet: see `hasCompressedFormat`.
const S3TC_SRGB = ['WEBGL_compressed_texture_s3tc_srgb', 'EXT_texture_compression_s3tc_srgb'];
const DXT1_RGB = { base: 'RGB', codec: 'dxt1-rgb', bytes: 8, viewClass: 'VIEW_CLASS_S3TC_DXT1_RGB' } as const;
const DXT1_RGBA = { base: 'RGBA', codec: 'dxt1-rgba', bytes: 8, viewClass: 'VIEW_CLASS_S3TC_DXT1_RGBA' } as const;
const DXT3 = { base: 'RGBA', codec: 'dxt3', bytes: 16, viewClass: 'VIEW_CLASS_S3TC_DXT3_RGBA' } as const;
const DXT5 = { base: 'RGBA', codec: 'dxt5', bytes: 16, viewClass: 'VIEW_CLASS_S3TC_DXT5_RGBA' } as const;
const RGTC1 = { base: 'RED', bytes: 8, viewClass: 'VIEW_CLASS_RGTC1_RED' } as const;
const RGTC2 = { base: 'RG', bytes: 16, viewClass: 'VIEW_CLASS_RGTC2_RG' } as const;
const R11 = { base: 'RED', bits: 11, bytes: 8, viewClass: 'VIEW_CLASS_EAC_R11' } as const;
const RG11 = { base: 'RG', bits: 11, bytes: 16, viewClass: 'VIEW_CLASS_EAC_RG11' } as const;
const ETC2_RGB = { base: 'RGB', codec: 'etc2-rgb', bytes: 8, viewClass: 'VIEW_CLASS_ETC2_RGB' } as const;
const PUNCHTHROUGH = { base: 'RGBA', codec: 'etc2-punchthrough', bytes: 8, viewClass: 'VIEW_CLASS_ETC2_RGBA' } as const;
const ETC2_RGBA = { base: 'RGBA', codec: 'etc2-rgba', bytes: 16, viewClass: 'VIEW_CLASS_ETC2_EAC_RGBA' } as const;
const BPTC = { base: 'RGBA', codec: 'bptc', bytes: 16, viewClass: 'VIEW_CLASS_BPTC_UNORM' } as const;
const BPTC_FLOAT = { base: 'RGB', storage: 'float', bits: 16, bytes: 16, viewClass: 'VIEW_CLASS_BPTC_FLOAT' } as const;

// prettier-ignore
const ASTC_BLOCKS = ['4x4', '5x4', '5x5', '6x5', '6x6', '8x5', '8x6', '8x8', '10x5', '10x6', '10x8', '10x10', '12x10', '12x12'] as const;

function astc(size: (typeof ASTC_BLOCKS)[number]): Row[] {
  const block = size.split('x').map(Number) as [number, number];
  const shared = { base: 'RGBA', codec: 'astc', bytes: 16, block, viewClass: `VIEW_CLASS_ASTC_${size}_RGBA` } as const;
  return [
    { name: `COMPRESSED_RGBA_ASTC_${size}`, ...shared },
    { name: `COMPRESSED_SRGB8_ALPHA8_ASTC_${size}`, ...shared, srgb: true },
  ];
}

export const COMPRESSED_FORMATS = byName([
  ...group('S3TC', { extensions: [...S3TC, 'EXT_texture_compression_dxt1', 'ANGLE_texture_compression_dxt1'] }, [
    { name: 'COMPRESSED_RGB_S3TC_DXT1_EXT', ...DXT1_RGB },
    { name: 'COMPRESSED_RGBA_S3TC_DXT1_EXT', ...DXT1_RGBA },
  ]),
  ...group('S3TC', { extensions: [...S3TC, 'ANGLE_texture_compression_dxt3'] }, [
    { name: 'COMPRESSED_RGBA_S3TC_DXT3_EXT', ...DXT3 },
  ]),
  ...group('S3TC', { extensions: [...S3TC, 'ANGLE_texture_compression_dxt5'] }, [
    { name: 'COMPRESSED_RGBA_S3TC_DXT5_EXT', ...DXT5 },
  ]),
  ...group('S3TC', { extensions: S3TC_SRGB }, [
    { name: 'COMPRESSED_SRGB_S3TC_DXT1_EXT', ...DXT1_RGB, srgb: true },
    { name: 'COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT', ...DXT1_RGBA, srgb: true },
    { name: 'COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT', ...DXT3, srgb: true },
    { name: 'COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT', ...DXT5, srgb: true },
  ]),
  ...group('RGTC', { gl: 30, extensions: ['EXT_texture_compression_rgtc', 'ARB_texture_compression_rgtc'] }, [
    { name: 'COMPRESSED_RED_RGTC1', ...RGTC1, codec: 'rgtc1' },
    { name: 'COMPRESSED_SIGNED_RED_RGTC1', ...RGTC1, codec: 'rgtc1-signed', storage: 'snorm' },
    { name: 'COMPRESSED_RG_RGTC2', ...RGTC2, codec: 'rgtc2' },
    { name: 'COMPRESSED_SIGNED_RG_RGTC2', ...RGTC2, codec: 'rgtc2-signed', storage: 'snorm' },
  ]),
  ...group('ETC1', { extensions: ['WEBGL_compressed_texture_etc1', 'OES_compressed_ETC1_RGB8_texture'] }, [
    { name: 'ETC1_RGB8_OES', base: 'RGB', codec: 'etc1', bytes: 8 },
  ]),
  ...group('ETC2', { es: 30, gl: 43, extensions: ['WEBGL_compressed_texture_etc', 'ARB_ES3_compatibility'] }, [
    { name: 'COMPRESSED_R11_EAC', ...R11, codec: 'eac-r11' },
    { name: 'COMPRESSED_SIGNED_R11_EAC', ...R11, codec: 'eac-r11-signed', storage: 'snorm' },
    { name: 'COMPRESSED_RG11_EAC', ...RG11, codec: 'eac-rg11' },
    { name: 'COMPRESSED_SIGNED_RG11_EAC', ...RG11, codec: 'eac-rg11-signed', storage: 'snorm' },
    { name: 'COMPRESSED_RGB8_ETC2', ...ETC2_RGB },
    { name: 'COMPRESSED_SRGB8_ETC2', ...ETC2_RGB, srgb: true },
    { name: 'COMPRESSED_RGB8_PUNCHTHROUGH_ALPHA1_ETC2', ...PUNCHTHROUGH },
    { name: 'COMPRESSED_SRGB8_PUNCHTHROUGH_ALPHA1_ETC2', ...PUNCHTHROUGH, srgb: true },
    { name: 'COMPRESSED_RGBA8_ETC2_EAC', ...ETC2_RGBA },
    { name: 'COMPRESSED_SRGB8_ALPHA8_ETC2_EAC', ...ETC2_RGBA, srgb: true },
  ]),
  ...group('BPTC', { gl: 42, extensions: ['EXT_texture_compression_bptc', 'ARB_texture_compression_bptc'] }, [
    { name: 'COMPRESSED_RGBA_BPTC_UNORM', ...BPTC },
    { name: 'COMPRESSED_SRGB_ALPHA_BPTC_UNORM', ...BPTC, srgb: true },
    { name: 'COMPRESSED_RGB_BPTC_SIGNED_FLOAT', ...BPTC_FLOAT, codec: 'bptc-float-signed' },
    { name: 'COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT', ...BPTC_FLOAT, codec: 'bptc-float' },
  ]),
  ...group(
    'ASTC',
    {
      es: 32,
      extensions: ['WEBGL_compressed_texture_astc', 'KHR_texture_compression_astc_ldr', 'OES_texture_compression_astc'],
    },
    ASTC_BLOCKS.flatMap(astc),
  ),
]);

export function hasCompressedFormat(context: Context, format: CompressedFormat): boolean {
  const bothHalves = context.has('EXT_texture_sRGB') && context.has('EXT_texture_compression_s3tc');
  return context.supports(format.availability) || (format.family === 'S3TC' && bothHalves);
}

/** The formats that COMPRESSED_TEXTURE_FORMATS must list. Desktop GL need list none, and WebGL is not judged. */
export function listedFormats(context: Context): CompressedFormat[] {
  if (context.desktop || context.webgl) return [];
  return [...COMPRESSED_FORMATS.values()].filter((format) => {
    // The extensions for ASTC, and those for only some of S3TC, do not say that their formats are listed.
    if (format.family === 'ASTC') return context.version >= 32;
    if (format.family === 'S3TC' && !format.srgb) return context.has(...S3TC);
    return hasCompressedFormat(context, format);
  });
}

/** These extensions refuse plain pixels for their formats, even beside one that takes them. */
const BLOCKS_ONLY: Partial<Record<CodecName, readonly string[]>> = {
  'dxt1-rgb': ['EXT_texture_compression_dxt1', 'ANGLE_texture_compression_dxt1'],
  'dxt1-rgba': ['EXT_texture_compression_dxt1', 'ANGLE_texture_compression_dxt1'],
  dxt3: ['ANGLE_texture_compression_dxt3'],
  dxt5: ['ANGLE_texture_compression_dxt5'],
};

/** Whether some extension that is on says that the implementation does not compress to this format. */
export function forbidsCompressing(context: Context, name: string): boolean {
  const format = COMPRESSED_FORMATS.get(name);
  return format !== undefined && !format.srgb && context.has(...(BLOCKS_ONLY[format.codec] ?? []));
}

/** How many blocks cover each axis of a size. */
export function sizeInBlocks({ block }: Format, size: readonly number[]): number[] {
  return size.map((extent, axis) => Math.ceil(extent / (block[axis] ?? 1)));
}

/** The `imageSize` that an image of this size has. */
export function imageBytes(format: Format, size: readonly number[]): number {
  return sizeInBlocks(format, size).reduce((product, count) => product * count, format.bytes);
}

const plainForms = new Map<string, Format>();

function definePlainForm({ name, base, srgb }: Format): Format {
  const { storage = 'unorm', codec } = COMPRESSED_FORMATS.get(name) ?? {};
  // Of the float formats, only the small ones have no sign.
  if (codec === 'bptc-float') return defineFormat({ name, base, storage: 'smallFloat', bits: 11 });
  return defineFormat({ name, base, srgb, storage, bits: storage === 'float' ? 16 : 8 });
}

/** The uncompressed format that has the same channels and range. */
export function plainFormOf(format: Format): Format {
  return plainForms.get(format.name) ?? plainForms.set(format.name, definePlainForm(format)).get(format.name)!;
}
