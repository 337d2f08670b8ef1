import type { Spelling } from '../../gl/enums.js';
import { perContext } from '../context.js';
import type { Context } from '../context.js';
import { FOREIGN_FORMATS } from '../formats/foreign-formats.js';
import { FORMATS } from '../formats/internal-formats.js';

/** `NPOT` stands for sizes that are not powers of two. */
type Extendable = Spelling | 'NPOT';

/** Enums to which an extension gives a meaning that the model does not follow. */
const EXTENDED: Record<string, readonly Extendable[]> = {
  ANGLE_depth_texture: ['DEPTH_COMPONENT', 'DEPTH_STENCIL'],
  ANGLE_texture_rectangle: ['TEXTURE_RECTANGLE'],
  ANGLE_texture_multisample: ['TEXTURE_2D_MULTISAMPLE'],
  APPLE_texture_format_BGRA8888: ['BGRA', 'BGRA8_EXT'],
  APPLE_texture_packed_float: ['R11F_G11F_B10F', 'RGB9_E5', 'UNSIGNED_INT_10F_11F_11F_REV', 'UNSIGNED_INT_5_9_9_9_REV'],
  ARB_compatibility: ['CLAMP', 'GENERATE_MIPMAP', 'DEPTH_TEXTURE_MODE', 'TEXTURE_PRIORITY', 'TEXTURE_RESIDENT'],
  ARB_sparse_texture: ['TEXTURE_SPARSE_ARB'],
  EXT_pvrtc_sRGB: ['SRGB', 'SRGB_ALPHA'],
  IMG_texture_format_BGRA8888: ['BGRA'],
  IMG_texture_npot: ['NPOT'],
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

/** The model knows every extension that brings one of these, unless it also has the format in a table of its own. */
const FOREIGN = new Set<Extendable>(
  Object.values(FOREIGN_FORMATS).flatMap(({ names }) => names.filter((name) => !FORMATS.has(name))),
);

/** Made to report an earlier version, Mesa stops advertising these pnames' extensions but still has them. */
const BEHIND_OVERRIDE: readonly Spelling[] = ['TEXTURE_SRGB_DECODE_EXT', 'TEXTURE_REDUCTION_MODE_ARB'];

export function isOverridden({ implementation }: Context): boolean {
  return Boolean(implementation.overrides?.MESA_GLES_VERSION_OVERRIDE);
}

const extended = perContext(
  (context) =>
    new Set([
      ...Object.entries(EXTENDED).flatMap(([extension, list]) => (context.has(extension) ? list : [])),
      ...Object.values(FOREIGN_FORMATS).flatMap(({ names, extensions }) => (context.has(...extensions) ? names : [])),
      ...(isOverridden(context) ? BEHIND_OVERRIDE : []),
    ]),
);

/**
 * Whether an enum that the model would reject may be legal through an extension that it does not know.
 * `modelled` says that the model has this enum in some profile, and so knows which extensions bring it.
 */
export function mayBeExtension(context: Context, name: Extendable, modelled: boolean): boolean {
  return extended(context).has(name) || (!context.webgl && !modelled && !FOREIGN.has(name) && VENDOR_SUFFIX.test(name));
}
