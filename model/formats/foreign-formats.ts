// Formats that the model knows by name alone: those that the core profile removed, and vendors' own. A context that
// has none of the extensions that bring one must refuse it.
import { enumName, names } from '../../gl/enums.js';
import type { EnumName, Spelling } from '../../gl/enums.js';

export interface ForeignFormats {
  /** The argument that takes them. */
  argument: 'internalformat' | 'format' | 'type';
  names: readonly Spelling[];
  /** Any one of these brings them. */
  extensions: readonly string[];
}

function foreign(argument: ForeignFormats['argument'], extensions: string, list: string): ForeignFormats {
  return { argument, names: names(list).map(enumName), extensions: names(extensions) };
}

/** The name of each removed base format, with each of these endings. */
function ofEachBase(endings: string): string {
  const bases: readonly EnumName[] = ['ALPHA', 'LUMINANCE', 'LUMINANCE_ALPHA', 'INTENSITY'];
  return bases.flatMap((base) => names(endings).map((ending) => base + ending)).join(' ');
}

const COMPATIBILITY = 'ARB_compatibility';

export const FOREIGN_FORMATS = {
  'legacy-base': foreign('internalformat', COMPATIBILITY, 'ALPHA LUMINANCE LUMINANCE_ALPHA INTENSITY 0x1 0x2 0x3 0x4'),
  'legacy-sized': foreign(
    'internalformat',
    COMPATIBILITY,
    `ALPHA4 ALPHA8 ALPHA12 ALPHA16 LUMINANCE4 LUMINANCE8 LUMINANCE12 LUMINANCE16 LUMINANCE4_ALPHA4 LUMINANCE6_ALPHA2
    LUMINANCE8_ALPHA8 LUMINANCE12_ALPHA4 LUMINANCE12_ALPHA12 LUMINANCE16_ALPHA16 INTENSITY4 INTENSITY8 INTENSITY12
    INTENSITY16`,
  ),
  'legacy-generic': foreign(
    'internalformat',
    COMPATIBILITY,
    'COMPRESSED_ALPHA COMPRESSED_LUMINANCE COMPRESSED_LUMINANCE_ALPHA COMPRESSED_INTENSITY',
  ),
  'legacy-srgb': foreign(
    'internalformat',
    `${COMPATIBILITY} EXT_texture_sRGB NV_sRGB_formats`,
    'SLUMINANCE SLUMINANCE8 SLUMINANCE_ALPHA SLUMINANCE8_ALPHA8 COMPRESSED_SLUMINANCE COMPRESSED_SLUMINANCE_ALPHA',
  ),
  'legacy-float': foreign(
    'internalformat',
    `${COMPATIBILITY} ARB_texture_float ATI_texture_float APPLE_float_pixels`,
    ofEachBase('16F_ARB 32F_ARB'),
  ),
  'legacy-integer': foreign(
    'internalformat',
    `${COMPATIBILITY} EXT_texture_integer`,
    ofEachBase('8UI_EXT 16UI_EXT 32UI_EXT 8I_EXT 16I_EXT 32I_EXT'),
  ),
  'legacy-snorm': foreign(
    'internalformat',
    'EXT_texture_snorm',
    `${ofEachBase('_SNORM')} ALPHA8_SNORM ALPHA16_SNORM LUMINANCE8_SNORM LUMINANCE16_SNORM LUMINANCE8_ALPHA8_SNORM
    LUMINANCE16_ALPHA16_SNORM INTENSITY8_SNORM INTENSITY16_SNORM`,
  ),
  latc: foreign(
    'internalformat',
    'EXT_texture_compression_latc NV_texture_compression_latc',
    `COMPRESSED_LUMINANCE_LATC1_EXT COMPRESSED_SIGNED_LUMINANCE_LATC1_EXT COMPRESSED_LUMINANCE_ALPHA_LATC2_EXT
    COMPRESSED_SIGNED_LUMINANCE_ALPHA_LATC2_EXT`,
  ),
  '3dc': foreign('internalformat', 'ATI_texture_compression_3dc', 'COMPRESSED_LUMINANCE_ALPHA_3DC_ATI'),
  atc: foreign(
    'internalformat',
    'AMD_compressed_ATC_texture ATI_texture_compression_atitc',
    'ATC_RGB_AMD ATC_RGBA_EXPLICIT_ALPHA_AMD ATC_RGBA_INTERPOLATED_ALPHA_AMD',
  ),
  s3: foreign('internalformat', 'S3_s3tc', 'RGB_S3TC RGB4_S3TC RGBA_S3TC RGBA4_S3TC RGBA_DXT5_S3TC RGBA4_DXT5_S3TC'),
  paletted: foreign(
    'internalformat',
    'OES_compressed_paletted_texture',
    `PALETTE4_RGB8_OES PALETTE4_RGBA8_OES PALETTE4_R5_G6_B5_OES PALETTE4_RGBA4_OES PALETTE4_RGB5_A1_OES
    PALETTE8_RGB8_OES PALETTE8_RGBA8_OES PALETTE8_R5_G6_B5_OES PALETTE8_RGBA4_OES PALETTE8_RGB5_A1_OES`,
  ),
  'legacy-pixels': foreign('format', COMPATIBILITY, 'ALPHA LUMINANCE LUMINANCE_ALPHA COLOR_INDEX'),
  'legacy-integer-pixels': foreign(
    'format',
    `${COMPATIBILITY} EXT_texture_integer`,
    'ALPHA_INTEGER LUMINANCE_INTEGER_EXT LUMINANCE_ALPHA_INTEGER_EXT',
  ),
  bitmap: foreign('type', COMPATIBILITY, 'BITMAP'),
} satisfies Record<string, ForeignFormats>;
