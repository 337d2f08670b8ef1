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
  EXT_pvrtc_sRGB: ['SRGB', 'SRGB_ALPHA'],
  IMG_texture_format_BGRA8888: ['BGRA'],
  IMG_texture_npot: ['NPOT'],
  NV_texture_npot_2D_mipmap: ['NPOT'],
  NV_packed_float: ['R11F_G11F_B10F', 'UNSIGNED_INT_10F_11F_11F_REV'],
  NV_sRGB_formats: ['SRGB8', 'SRGB'],
  NV_texture_array: ['TEXTURE_2D_ARRAY'],
};

const SPARSE = ['ARB_sparse_texture', 'EXT_sparse_texture', 'AMD_sparse_texture'];

/** The pnames of extensions that the model does not follow, with all those that bring each. */
export const FOREIGN_PNAMES: ReadonlyMap<Spelling, readonly string[]> = new Map([
  ['TEXTURE_SPARSE_ARB', SPARSE],
  // VIRTUAL_PAGE_SIZE_INDEX_ARB and NUM_SPARSE_LEVELS_ARB.
  ['0x91A7', SPARSE],
  ['0x91AA', SPARSE],
  ['TEXTURE_TILING_EXT', ['EXT_memory_object']],
  // TEXTURE_CROP_RECT_OES.
  ['0x8B9D', ['OES_draw_texture']],
  // REQUIRED_TEXTURE_IMAGE_UNITS_OES.
  ['0x8D68', ['OES_EGL_image_external', 'NV_EGL_stream_consumer_external', 'EXT_YUV_target']],
]);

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
  const owners = FOREIGN_PNAMES.get(name as Spelling);
  if (owners) return context.has(...owners);
  return extended(context).has(name) || (!context.webgl && !modelled && !FOREIGN.has(name) && VENDOR_SUFFIX.test(name));
}
