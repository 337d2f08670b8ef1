import type { Spelling } from '../../gl/enums.js';
import { perContext } from '../context.js';
import type { Context } from '../context.js';

/** `NPOT` stands for sizes that are not powers of two. */
type Extendable = Spelling | 'NPOT';

/** Enums to which an extension gives a meaning that the model does not follow. */
const EXTENDED: Record<string, readonly Extendable[]> = {
  ANGLE_depth_texture: ['DEPTH_COMPONENT', 'DEPTH_STENCIL'],
  ANGLE_texture_rectangle: ['TEXTURE_RECTANGLE'],
  ANGLE_texture_multisample: ['TEXTURE_2D_MULTISAMPLE'],
  APPLE_texture_format_BGRA8888: ['BGRA', 'BGRA8_EXT'],
  APPLE_texture_packed_float: ['R11F_G11F_B10F', 'RGB9_E5', 'UNSIGNED_INT_10F_11F_11F_REV', 'UNSIGNED_INT_5_9_9_9_REV'],
  ARB_compatibility: [
    'ALPHA',
    'LUMINANCE',
    'LUMINANCE_ALPHA',
    'INTENSITY',
    'ALPHA8',
    'LUMINANCE8',
    'LUMINANCE8_ALPHA8',
    'LUMINANCE4_ALPHA4',
    'CLAMP',
    'GENERATE_MIPMAP',
    'DEPTH_TEXTURE_MODE',
    'TEXTURE_PRIORITY',
    'TEXTURE_RESIDENT',
    'ONE',
    '0x3',
    '0x4',
  ],
  ARB_sparse_texture: ['TEXTURE_SPARSE_ARB'],
  EXT_pvrtc_sRGB: ['SRGB', 'SRGB_ALPHA'],
  EXT_texture_compression_bptc: [
    'COMPRESSED_RGBA_BPTC_UNORM',
    'COMPRESSED_SRGB_ALPHA_BPTC_UNORM',
    'COMPRESSED_RGB_BPTC_SIGNED_FLOAT',
    'COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT',
  ],
  EXT_texture_compression_rgtc: [
    'COMPRESSED_RED_RGTC1',
    'COMPRESSED_SIGNED_RED_RGTC1',
    'COMPRESSED_RG_RGTC2',
    'COMPRESSED_SIGNED_RG_RGTC2',
  ],
  IMG_texture_format_BGRA8888: ['BGRA'],
  IMG_texture_npot: ['NPOT'],
  MESA_bgra: ['BGR', 'BGRA'],
  NV_texture_npot_2D_mipmap: ['NPOT'],
  NV_packed_float: ['R11F_G11F_B10F', 'UNSIGNED_INT_10F_11F_11F_REV'],
  NV_sRGB_formats: ['SRGB8', 'SRGB'],
  NV_texture_array: ['TEXTURE_2D_ARRAY'],
};

/** Whether such an extension makes a type known, though only for formats that are listed above. */
export function mayKnowType(context: Context, type: Spelling): boolean {
  return (
    (type === 'UNSIGNED_SHORT' || type === 'UNSIGNED_INT' || type === 'UNSIGNED_INT_24_8') &&
    context.has('ANGLE_depth_texture')
  );
}

const VENDOR_SUFFIX = /_(EXT|OES|ARB|KHR|NV|ATI|APPLE|AMD|ANGLE|QCOM|MESA|IMG|S3)$|_ASTC_/;

/** Desktop GL has these in its core, where the model follows them. */
const ES_ONLY = /^EXT_texture_compression/;

/** Made to report an earlier version, Mesa stops advertising these pnames' extensions but still has them. */
const BEHIND_OVERRIDE: readonly Spelling[] = ['TEXTURE_SRGB_DECODE_EXT', 'TEXTURE_REDUCTION_MODE_ARB'];

const extended = perContext(
  (context) =>
    new Set([
      ...Object.entries(EXTENDED).flatMap(([extension, list]) =>
        context.has(extension) && !(context.desktop && ES_ONLY.test(extension)) ? list : [],
      ),
      ...(context.implementation.overrides?.MESA_GLES_VERSION_OVERRIDE ? BEHIND_OVERRIDE : []),
    ]),
);

/**
 * Whether an enum that the model would reject may be legal through an extension that it does not know.
 * `modelled` says that the model has this enum in some profile, and so knows which extensions bring it.
 */
export function mayBeExtension(context: Context, name: Extendable, modelled: boolean): boolean {
  return extended(context).has(name) || (!context.webgl && !modelled && VENDOR_SUFFIX.test(name));
}
