// Which formats and types of pixels an image that already exists takes.
import type { Spelling } from '../../gl/enums.js';
import type { Context } from '../context.js';
import { COMPRESSED_FORMATS } from '../formats/compressed-formats.js';
import { hasDepth } from '../formats/internal-formats.js';
import { esSupport, validateTriple } from '../formats/triples.js';
import { boxOf } from '../state/contents.js';
import type { Box } from '../state/contents.js';
import type { Image } from '../state/image.js';
import { ANY_ERROR, ENUM, OPERATION, VALUE, Validation } from './validation.js';

/** The families whose texts let an implementation compress plain pixels. */
const COMPRESSIBLE: readonly unknown[] = ['S3TC', 'RGTC', 'BPTC'];

function isUnknownEnum({ broken }: Validation): boolean {
  return broken === 'teximage.format.invalid' || broken === 'teximage.type.invalid';
}

/** With no image to match, the format and type can only add to the errors that the call may give. */
function validateAlone(context: Context, validation: Validation, format: Spelling, type: Spelling): void {
  const own = new Validation();
  validateTriple(context, own, 'RGBA', format, type);
  if (isUnknownEnum(own)) validation.reject(own.broken!, own.errors);
  else validation.mayReject(own.errors & (ENUM | OPERATION));
}

/** glTexImage2D would call such an internal format an invalid value, and the extensions say an invalid operation. */
function validateCompressedOnEs(context: Context, validation: Validation, image: Image): void {
  const family = COMPRESSED_FORMATS.get(image.format.name)?.family;
  if (!context.webgl && COMPRESSIBLE.includes(family)) validation.mayReject(ANY_ERROR);
  else validation.reject('subimage.compressed', OPERATION | (context.webgl ? 0 : VALUE));
}

/** Validates the format and type. Says whether the specs fix the texels that they then give. */
export function validatePixelFormat(
  context: Context,
  validation: Validation,
  image: Image | undefined,
  format: Spelling,
  type: Spelling,
): boolean {
  if (!image || (image.format.compressed && !context.desktop && esSupport(context, image.internalformat) !== 'must')) {
    if (image) validateCompressedOnEs(context, validation, image);
    validateAlone(context, validation, format, type);
    return false;
  }
  const given = new Validation();
  const storable = validateTriple(context, given, image.internalformat, format, type);
  const same = storable?.effective.name === image.format.name;
  // INVALID_VALUE is for an internal format that the API lacks, and this call names none.
  const errors = given.errors & ~VALUE;
  validation.mayReject(errors);
  if (hasDepth(image.format)) {
    if (context.has('WEBGL_depth_texture')) validation.reject('extension.formats', OPERATION);
    if (context.has('ANGLE_depth_texture')) validation.mayReject(OPERATION);
  }
  if (context.webgl && context.es2 && storable && (image.type ?? type) !== type)
    validation.reject('subimage.webgl.type', OPERATION);
  // ES may check against the internal format that was given or the effective one, which differ if it was unsized.
  if (!context.desktop && !same && image.internalformat !== image.format.name) {
    const other = new Validation();
    const effective = validateTriple(context, other, image.format.name, format, type);
    if (!context.webgl) validation.mayReject(other.errors & (ENUM | OPERATION));
    else if (!effective) validation.mayReject(OPERATION);
    if (storable || effective) return storable !== undefined && !storable.extended && !image.extended;
  }
  // An image may have a format that no upload could give it.
  if (given.broken === 'teximage.internalformat.invalid') validation.mayReject(ANY_ERROR);
  else if (given.broken) validation.reject(isUnknownEnum(given) ? given.broken : 'subimage.format', errors);
  return storable !== undefined;
}

/** Validates a region of a compressed image, and gives the part of the image that is undefined after it is written. */
export function validateBlocks(validation: Validation, image: Image, box: Box): Box {
  const { family, block } = COMPRESSED_FORMATS.get(image.format.name) ?? {};
  // A generic format may stand for any other, or for none.
  if (!COMPRESSIBLE.includes(family) || image.size.length === 1) {
    const whole = box.width === image.box.width && box.height === image.box.height && box.depth === image.box.depth;
    if (family || !whole) validation.mayReject(OPERATION);
    return image.box;
  }
  const [blockWidth, blockHeight] = block!;
  const ragged =
    (box.width % blockWidth !== 0 && box.x + box.width !== image.box.width) ||
    (box.height % blockHeight !== 0 && box.y + box.height !== image.box.height);
  if (box.x % blockWidth !== 0 || box.y % blockHeight !== 0 || (ragged && (box.x !== 0 || box.y !== 0)))
    validation.reject('subimage.compressed', OPERATION);
  // The core text allows any size at the origin, and the extensions do not.
  else if (ragged) validation.mayReject(OPERATION);
  const size = [Math.ceil(box.width / blockWidth) * blockWidth, Math.ceil(box.height / blockHeight) * blockHeight];
  return boxOf([...size, box.depth], [box.x, box.y, box.z]);
}
