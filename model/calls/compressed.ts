// compressedTexImage and compressedTexSubImage.
import type { Label } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Enum, Spelling } from '../../gl/enums.js';
import type { Pixels } from '../../gl/pixels.js';
import type { COMPRESSED_CALLS } from '../../gl/rows/compressed.js';
import type { Context } from '../context.js';
import { COMPRESSED_FORMATS, hasCompressedFormat } from '../formats/compressed-formats.js';
import type { CompressedFormat } from '../formats/compressed-formats.js';
import { FORMATS } from '../formats/internal-formats.js';
import { boxOf, moved } from '../state/contents.js';
import type { Box } from '../state/contents.js';
import { Image, imageFormat } from '../state/image.js';
import type { Prediction, Rules, State } from '../state/state.js';
import { imageTarget } from '../state/targets.js';
import type { ImageTarget } from '../state/targets.js';
import { validateBlocks } from './block-source.js';
import type { BlockData } from './block-source.js';
import { validateBlockEdges, validateCompressedSize, validateCompressedTarget } from './compressed-limits.js';
import { proxyAnswer, validateShape } from './image-shape.js';
import type { Shape } from './image-shape.js';
import { boundDestination, namedDestination, validatePlace } from './sub-image-place.js';
import type { Destination } from './sub-image-place.js';
import { mayBeExtension } from './unmodelled.js';
import { ANY_ERROR, ENUM, OPERATION, VALUE, Validation } from './validation.js';

interface Part extends BlockData {
  level: number;
  offset: readonly number[];
  size: readonly number[];
  format: Enum;
}

function validateFormat(context: Context, validation: Validation, given: Enum): CompressedFormat | undefined {
  const name = enumName(given);
  const format = COMPRESSED_FORMATS.get(name);
  if (format && hasCompressedFormat(context, format)) return format;
  const plain = FORMATS.get(name);
  // The model has no codec for FXT1, which it knows only as a format for plain pixels.
  const unfollowed = plain
    ? plain.compressed && context.has(plain.extension ?? '')
    : mayBeExtension(context, name, false);
  if (!format && unfollowed) validation.mayReject(ANY_ERROR);
  // ES 2.0 and 3.0 name no error, and leave internalformat the meaning that it has in texImage2D.
  else validation.reject('compressed.format', ENUM | (context.webgl || context.version >= 31 ? 0 : VALUE));
  return undefined;
}

/** These calls find their place as the plain ones do, but under rules of their own, which have further errors. */
function restate(validation: Validation, requirement: string, errors: number): void {
  if (validation.broken?.startsWith('subimage.')) validation.mayReject(errors).broken = requirement;
}

function bound(state: State, target: Enum, dimensions: number): Destination {
  const to = boundDestination(state, target, dimensions);
  // The 3D calls are also said to give INVALID_OPERATION for every target that does not take the format.
  restate(to.validation, 'compressed.target', dimensions === 3 ? OPERATION : 0);
  return to;
}

function named(state: State, label: Label, dimensions: number): Destination {
  const to = namedDestination(state, label, dimensions);
  restate(to.validation, 'compressed.target', ENUM);
  return to;
}

function reachImage(state: State, given: Enum, dimensions: number): Destination & { target?: ImageTarget } {
  const target = imageTarget(state.context, enumName(given));
  const { validation, texture }: Destination =
    target?.proxy && target.dimensions === dimensions
      ? { validation: new Validation() }
      : bound(state, given, dimensions);
  return { validation, texture, target: target?.dimensions === dimensions ? target : undefined };
}

/** WebGL has no overload that takes null. */
function refusingNull({ context }: State, pixels: Pixels, prediction: Prediction): Prediction {
  if (!context.webgl || pixels !== null) return prediction;
  return { validation: new Validation(), throws: ['TypeError'], mustThrow: true };
}

function define(state: State, targetName: Enum, internalformat: Enum, shape: Shape, data: BlockData): Prediction {
  const { context } = state;
  const { level, size } = shape;
  const { validation, texture, target } = reachImage(state, targetName, size.length);
  const format = validateFormat(context, validation, internalformat);
  validateShape(context, validation, target, shape);
  // The formats' own specs have another error for a border.
  if (shape.border !== 0 && !context.webgl) validation.mayReject(OPERATION);
  if (format && target) validateCompressedTarget(context, validation, format, target.kind);
  if (format) validateCompressedSize(context, validation, format, level, size);
  if (texture?.immutableLevels) validation.reject('teximage.immutable', OPERATION);
  if (target?.proxy) {
    // A proxy reads no data, so it may overlook what is wrong with that.
    const ofData = new Validation();
    validateBlocks(state, ofData, format, size, data);
    validation.mayReject(ofData.errors);
    const proxy = format && proxyAnswer(context, validation, target, level, size, format.name);
    return { validation, apply: () => state.proxies.set(`${enumName(targetName)} ${level}`, proxy) };
  }
  const contents = validateBlocks(state, validation, format, size, data);
  const apply = (): void => {
    if (!texture || !target) return;
    if (validation.broken || !format || !contents || target.kind.filteredAxes === 1) texture.imagesUnknown = true;
    else {
      const kind = imageFormat(context, format.name, { effective: format, extended: false });
      texture.define(target.face, level, new Image(kind, size, contents));
    }
  };
  return refusingNull(state, data.pixels, { validation, apply });
}

function validateImage(context: Context, validation: Validation, image: Image, name: Spelling, box: Box): void {
  const generic = image.format.compressed && !COMPRESSED_FORMATS.has(image.format.name);
  if (generic) validation.mayReject(OPERATION);
  else if (name !== image.internalformat) validation.reject('compressed.subimage.format', OPERATION);
  const format = COMPRESSED_FORMATS.get(name);
  if (format?.family === 'ETC1' && !context.has('EXT_compressed_ETC1_RGB8_sub_texture'))
    validation.reject('compressed.subimage.format', OPERATION);
  if (format) validateBlockEdges(context, validation, format, image.size, box);
}

function write(state: State, to: Destination, part: Part): Prediction {
  const { context } = state;
  const { validation, texture, face = 0 } = to;
  const { level, size, pixels } = part;
  const box = boxOf(size, part.offset);
  const format = validateFormat(context, validation, part.format);
  if (format && texture) validateCompressedTarget(context, validation, format, texture.kind);
  const image = validatePlace(context, to, level, box);
  // Every part but the whole image is INVALID_OPERATION, except as a format relaxes that.
  restate(validation, 'compressed.subimage.region', OPERATION);
  if (image) validateImage(context, validation, image, enumName(part.format), box);
  else if (texture && !texture.imagesUnknown) validation.reject('compressed.subimage.format', OPERATION);
  const contents = validateBlocks(state, validation, format, size, part);
  // No spec gives a meaning to a part with no data.
  if (pixels === null && !state.unpackBuffer) validation.mayReject(ANY_ERROR);
  const apply = (): void => {
    if (!texture) return;
    if (validation.broken || !contents || !image) texture.imagesUnknown = true;
    else texture.write(level, moved(box, 0, 0, face), contents);
  };
  return refusingNull(state, pixels, { validation, apply });
}

/** The rule of a call, from its arguments after the first: a level, offsets, extents, a format and the data. */
function writing<Address>(
  dimensions: number,
  reach: (state: State, address: Address, dimensions: number) => Destination,
) {
  return (state: State, [address, level, ...rest]: readonly [Address, number, ...unknown[]]): Prediction => {
    const [offset, size] = [0, dimensions].map((at) => rest.slice(at, at + dimensions)) as [number[], number[]];
    const [format, imageSize, pixels] = rest.slice(-3) as [Enum, number, Pixels];
    return write(state, reach(state, address, dimensions), { level, offset, size, format, imageSize, pixels });
  };
}

export const COMPRESSED_RULES: Rules<keyof typeof COMPRESSED_CALLS> = {
  compressedTexImage1D: (state, [target, level, format, width, border, imageSize, pixels]) =>
    define(state, target, format, { level, size: [width], border }, { imageSize, pixels }),
  compressedTexImage2D: (state, [target, level, format, width, height, border, imageSize, pixels]) =>
    define(state, target, format, { level, size: [width, height], border }, { imageSize, pixels }),
  compressedTexImage3D: (state, [target, level, format, width, height, depth, border, imageSize, pixels]) =>
    define(state, target, format, { level, size: [width, height, depth], border }, { imageSize, pixels }),
  compressedTexSubImage1D: writing(1, bound),
  compressedTexSubImage2D: writing(2, bound),
  compressedTexSubImage3D: writing(3, bound),
  compressedTextureSubImage1D: writing(1, named),
  compressedTextureSubImage2D: writing(2, named),
  compressedTextureSubImage3D: writing(3, named),
};
