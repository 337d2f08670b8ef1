// The targets, sizes and regions that each compressed format takes, whichever call asks for them.
import type { TextureTarget } from '../../gl/targets.js';
import type { Context } from '../context.js';
import type { CompressedFormat } from '../formats/compressed-formats.js';
import type { Box } from '../state/contents.js';
import { ENUM, OPERATION } from './validation.js';
import type { Validation } from './validation.js';

type Support = 'must' | 'may' | 'not';

const SLICED_ASTC = [
  'KHR_texture_compression_astc_sliced_3d',
  'KHR_texture_compression_astc_hdr',
  'OES_texture_compression_astc',
];
const ANGLE_S3TC = [1, 3, 5].map((kind) => `ANGLE_texture_compression_dxt${kind}`);

function inArrays(context: Context, { family }: CompressedFormat): boolean {
  // WebGL's other extensions name only the 2D calls, but mirror native ones that have arrays.
  if (context.webgl) return family === 'ETC2';
  if (family === 'S3TC') return context.has(context.desktop ? 'EXT_texture_array' : 'EXT_texture_compression_s3tc');
  return family === 'RGTC' ? context.desktop : family !== 'ETC1';
}

function inVolumes(context: Context, { family }: CompressedFormat): Support {
  if (family === 'S3TC') return context.has('NV_texture_compression_vtc') ? 'may' : 'not';
  if (family !== 'BPTC' && family !== 'ASTC') return 'not';
  if (context.webgl) return 'may';
  return family === 'BPTC' || context.has(...SLICED_ASTC) ? 'must' : 'not';
}

/** Whether a kind of texture must, may, or must not take a format. */
export function compressedSupport(context: Context, format: CompressedFormat, kind: TextureTarget): Support {
  const { family } = format;
  switch (kind.name) {
    case 'TEXTURE_2D':
    case 'TEXTURE_CUBE_MAP':
      return 'must';
    case 'TEXTURE_2D_ARRAY':
      return inArrays(context, format) ? 'must' : 'may';
    case 'TEXTURE_CUBE_MAP_ARRAY':
      // GL 4.5 and ES 3.1 refuse ETC2 here, and the editions after them take it.
      if (family === 'ETC2') return context.es3 && context.version >= 32 ? 'must' : 'may';
      return family === 'ASTC' || (family === 'BPTC' && context.desktop) ? 'must' : 'may';
    case 'TEXTURE_3D':
      return inVolumes(context, format);
    // Its images have two dimensions, as the formats ask, but its rows are layers. No error is listed for it.
    case 'TEXTURE_1D_ARRAY':
      return 'may';
    default:
      return 'not';
  }
}

export function validateCompressedTarget(
  context: Context,
  validation: Validation,
  format: CompressedFormat,
  kind: TextureTarget,
): void {
  const support = compressedSupport(context, format, kind);
  // The extensions for S3TC and RGTC are older than arrays, and give INVALID_ENUM to every 3D call.
  const older = format.family === 'S3TC' || format.family === 'RGTC' || format.family === 'ETC1';
  const errors = OPERATION | (older || kind.dimensions < 3 || context.desktop ? ENUM : 0);
  if (support === 'not') validation.reject('compressed.target', errors);
  else if (support === 'may') validation.mayReject(errors);
}

/** Whether the older rule on sizes, of ANGLE's extensions and of WebGL's for sRGB, takes this extent of a small level. */
function isBlocksOrTail(extent: number): boolean {
  return extent % 4 === 0 || extent <= 2;
}

/** Some extensions want whole blocks in the level 0 that an image implies. */
export function validateCompressedSize(
  context: Context,
  validation: Validation,
  { family, srgb }: CompressedFormat,
  level: number,
  size: readonly number[],
): void {
  const extents = size.slice(0, 2);
  const older = extents.every(isBlocksOrTail);
  if (family === 'S3TC' && !older && context.has(...ANGLE_S3TC)) validation.mayReject(OPERATION);
  if (!context.webgl || (family !== 'S3TC' && family !== 'RGTC' && family !== 'BPTC')) return;
  const whole = extents.every((extent) => (extent * 2 ** level) % 4 === 0);
  const disputed = family === 'S3TC' && srgb && level > 0 && whole !== older;
  if (disputed) validation.mayReject(OPERATION);
  else if (!whole) validation.reject('compressed.webgl.size', OPERATION);
}

/** A part of an image starts at the corner of a block, and ends at another or at the image's edge. */
export function validateBlockEdges(
  context: Context,
  validation: Validation,
  { family, block }: CompressedFormat,
  size: readonly number[],
  { x, y, width, height }: Box,
): void {
  // These take a partial block only in a part as wide, or as high, as the image.
  const strict = family === 'S3TC' && (context.webgl || context.has(...ANGLE_S3TC, 'EXT_texture_compression_dxt1'));
  block.forEach((step, axis) => {
    const [start, extent] = axis === 0 ? [x, width] : [y, height];
    const partial = extent % step !== 0;
    if (start % step !== 0 || (partial && start + extent !== size[axis]))
      validation.reject('compressed.subimage.edges', OPERATION);
    else if (partial && start > 0 && strict) validation.mayReject(OPERATION);
  });
}
