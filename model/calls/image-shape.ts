// Which levels, sizes and formats each target takes, for every call that makes an image.
import type { Spelling } from '../../gl/enums.js';
import type { Context } from '../context.js';
import { COMPRESSED_FORMATS } from '../formats/compressed-formats.js';
import { FORMATS, hasDepth, isColor } from '../formats/internal-formats.js';
import { npotLimited } from '../state/completeness.js';
import type { ImageTarget } from '../state/targets.js';
import { compressedSupport } from './compressed-limits.js';
import { ENUM, OPERATION, VALUE } from './validation.js';
import type { Validation } from './validation.js';

export interface Shape {
  level: number;
  size: readonly number[];
  border: number;
}

/** Whether an image of this size is one that the implementation must, may, or must not support. */
export function support(
  context: Context,
  target: ImageTarget,
  level: number,
  size: readonly number[],
): 'must' | 'may' | 'not' {
  const max = context.limit(target.limit);
  const { filteredAxes } = target.kind;
  let longest = -Infinity;
  for (let axis = 0; axis < size.length; axis++) {
    if (axis < filteredAxes) longest = Math.max(longest, size[axis]!);
    else if (size[axis]! > context.limit('MAX_ARRAY_TEXTURE_LAYERS')) return 'not';
  }
  return longest > max ? 'not' : longest > max >> level ? 'may' : 'must';
}

/** What a proxy's level holds after a request that has been validated, or undefined if that is open. */
export function proxyAnswer(
  context: Context,
  validation: Validation,
  target: ImageTarget,
  level: number,
  size: readonly number[],
  internalformat: Spelling,
): { size: readonly number[]; internalformat?: Spelling } | undefined {
  if (validation.errors) return undefined;
  const supported = support(context, target, level, size);
  if (supported === 'not') return { size: size.map(() => 0) };
  // Memory limits may make any large image unsupported.
  const texels =
    size.reduce((product, extent) => product * extent) * 2 ** (Math.max(2, target.kind.filteredAxes) * level);
  return supported === 'must' && texels <= 2 ** 20 ? { size, internalformat } : undefined;
}

export function validateShape(
  context: Context,
  validation: Validation,
  target: ImageTarget | undefined,
  { level, size, border }: Shape,
): void {
  if (level < 0) validation.reject('teximage.level.negative', VALUE);
  if (size.some((extent) => extent < 0)) validation.reject('teximage.size.negative', VALUE);
  if (border !== 0) validation.reject('teximage.border.nonzero', VALUE);
  const limited = level > 0 && npotLimited(context, size);
  if (limited === true) validation.reject('teximage.level.npot', VALUE);
  // The spec does not say whether 0 counts as a power of two.
  else if (limited || (level > 0 && context.es2 && size.includes(0))) validation.mayReject(VALUE);
  if (!target) return;
  // For a proxy, the spec does not separate a wrong request from an unsupported one.
  const reject = (requirement: string): Validation =>
    target.proxy ? validation.mayReject(VALUE) : validation.reject(requirement, VALUE);
  if (level > Math.log2(context.limit(target.limit))) reject('teximage.level.too-large');
  if (!target.kind.mipmapped && level !== 0) reject('teximage.target.rectangle');
  if (target.binding === 'TEXTURE_CUBE_MAP_ARRAY') {
    if (size[0] !== size[1] || size[2]! % 6 !== 0) validation.reject('teximage.target.cube-array', VALUE);
  } else if (target.kind.cube && size[0] !== size[1]) reject('teximage.size.cube-nonsquare');
  const supported = target.proxy ? 'must' : support(context, target, level, size);
  if (supported === 'not') validation.reject('teximage.size.too-large', VALUE);
  else if (supported === 'may') validation.mayReject(VALUE);
}

export function validateFormatOnTarget(
  context: Context,
  validation: Validation,
  target: ImageTarget,
  internalformat: Spelling,
  level: number,
): void {
  const format = FORMATS.get(internalformat);
  if (!format) return;
  if (!isColor(format) && target.kind.filteredAxes === 3) validation.reject('teximage.target.depth', OPERATION);
  if (hasDepth(format) && context.es2 && context.has('OES_depth_texture', 'WEBGL_depth_texture')) {
    const cube = target.binding === 'TEXTURE_CUBE_MAP' && !context.has('OES_depth_texture_cube_map');
    if (cube || (context.webgl && level !== 0)) validation.reject('extension.formats', OPERATION);
  }
  // A generic format falls back to its base format, on a target that cannot be compressed.
  const blocks = COMPRESSED_FORMATS.get(format.name);
  if (!format.compressed || target.binding === 'TEXTURE_2D' || (!blocks && !format.extension)) return;
  if (blocks && compressedSupport(context, blocks, target.kind) === 'must') {
    // The extensions of ES differ on which targets take plain pixels.
    if (!context.desktop) validation.mayReject(OPERATION | ENUM);
  } else if ((blocks?.family === 'ETC2' || blocks?.family === 'RGTC') && context.desktop && !target.proxy) {
    if (target.dimensions === 2) validation.reject('teximage.format.desktop', OPERATION);
    // The extensions for RGTC are older than arrays, and give INVALID_ENUM to every 3D call.
    else if (target.binding === 'TEXTURE_3D') validation.reject('teximage.format.desktop', OPERATION | ENUM);
    else validation.mayReject(OPERATION | ENUM);
  } else validation.mayReject(OPERATION | ENUM);
}
