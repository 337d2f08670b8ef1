// compressedTexImage and compressedTexSubImage.
import type { Label } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import type { Pixels } from '../../gl/pixels.js';
import type { COMPRESSED_CALLS } from '../../gl/rows/compressed.js';
import type { Context } from '../context.js';
import { COMPRESSED_FORMATS, hasCompressedFormat } from '../formats/compressed-formats.js';
import type { CompressedFormat } from '../formats/compressed-formats.js';
import { FORMATS } from '../formats/internal-formats.js';
import { boxOf, contains } from '../state/contents.js';
import { Image, imageFormat } from '../state/image.js';
import type { Prediction, Rules, State } from '../state/state.js';
import { imageTarget } from '../state/targets.js';
import type { ImageTarget } from '../state/targets.js';
import type { Texture } from '../state/texture.js';
import { validateBlocks } from './block-source.js';
import type { BlockData } from './block-source.js';
import { validateBlockEdges, validateCompressedSize, validateCompressedTarget } from './compressed-limits.js';
import { proxyAnswer, validateShape } from './image-shape.js';
import type { Shape } from './image-shape.js';
import { mayBeExtension } from './unmodelled.js';
import { ANY_ERROR, ENUM, OPERATION, VALUE, Validation } from './validation.js';

interface Part extends BlockData {
  level: number;
  offset: readonly number[];
  size: readonly number[];
  format: Enum;
}

/** The texture that a call reaches. Without a `face`, a cube map's faces lie along z. */
interface Reached {
  validation: Validation;
  texture?: Texture;
  face?: number;
}

function validateFormat(context: Context, validation: Validation, given: Enum): CompressedFormat | undefined {
  const name = enumName(given);
  const format = COMPRESSED_FORMATS.get(name);
  if (format && hasCompressedFormat(context, format)) return format;
  if (!format && !FORMATS.has(name) && mayBeExtension(context, name, false)) validation.mayReject(ANY_ERROR);
  // ES 2.0 and 3.0 name no error, and leave internalformat the meaning that it has in texImage2D.
  else validation.reject('compressed.format', ENUM | (context.webgl || context.version >= 31 ? 0 : VALUE));
  return undefined;
}

function reachBound(
  state: State,
  given: Enum,
  dimensions: number,
  proxies: boolean,
): Reached & { target?: ImageTarget } {
  const validation = new Validation();
  const name = enumName(given);
  const target = imageTarget(state.context, name);
  if (target?.dimensions !== dimensions || (target.proxy && !proxies)) {
    // The 3D calls are also said to give INVALID_OPERATION for every target that does not take the format.
    const errors = ENUM | (state.nothingBound || dimensions === 3 ? OPERATION : 0);
    if (mayBeExtension(state.context, name, true)) return { validation: validation.mayReject(ANY_ERROR) };
    return { validation: validation.reject('compressed.target', errors) };
  }
  if (!target.kind.mipmapped) validation.reject('compressed.target', ENUM);
  const texture = target.proxy ? undefined : state.bound(target.binding);
  if (!texture && !target.proxy) validation.reject('teximage.unbound', OPERATION);
  return { validation, texture, target, face: target.face };
}

function reachNamed(state: State, label: Label, dimensions: number): Reached {
  const validation = new Validation();
  const texture = label === null ? undefined : state.textures.get(label);
  if (!texture) return { validation: validation.reject('dsa.texture.invalid', OPERATION) };
  const { kind } = texture;
  if (dimensions === (kind.faces ? 3 : kind.dimensions) && kind.mipmapped) return { validation, texture };
  const listed = dimensions === 2 && texture.target === 'TEXTURE_RECTANGLE';
  return { validation: validation.reject('compressed.target', OPERATION | (listed ? 0 : ENUM)) };
}

/** WebGL has no overload that takes null. */
function refusingNull({ context }: State, pixels: Pixels, prediction: Prediction): Prediction {
  if (!context.webgl || pixels !== null) return prediction;
  return { validation: new Validation(), throws: ['TypeError'], mustThrow: true };
}

function define(state: State, targetName: Enum, internalformat: Enum, shape: Shape, data: BlockData): Prediction {
  const { context } = state;
  const { level, size } = shape;
  const { validation, texture, target } = reachBound(state, targetName, size.length, true);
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

function validateImage(context: Context, validation: Validation, image: Image | undefined, part: Part): void {
  const name = enumName(part.format);
  if (!image) return void validation.reject('compressed.subimage.region', OPERATION | VALUE);
  const box = boxOf(part.size, part.offset);
  // Every part but the whole image is INVALID_OPERATION, except as a format relaxes that.
  if (!contains(image.box, box)) validation.reject('compressed.subimage.region', VALUE | OPERATION);
  const generic = image.format.compressed && !COMPRESSED_FORMATS.has(image.format.name);
  if (generic) validation.mayReject(OPERATION);
  else if (name !== image.internalformat) validation.reject('compressed.subimage.format', OPERATION);
  const format = COMPRESSED_FORMATS.get(name);
  if (format?.family === 'ETC1' && !context.has('EXT_compressed_ETC1_RGB8_sub_texture'))
    validation.reject('compressed.subimage.format', OPERATION);
  if (format) validateBlockEdges(context, validation, format, image.size, box);
}

function write(state: State, { validation, texture, face }: Reached, part: Part): Prediction {
  const { context } = state;
  const { level, offset, size, pixels } = part;
  const format = validateFormat(context, validation, part.format);
  if (Math.min(level, ...offset, ...size) < 0) validation.reject('compressed.subimage.region', VALUE);
  if (format && size.length === 1) validation.reject('compressed.target', ENUM);
  if (format && texture) validateCompressedTarget(context, validation, format, texture.kind);
  if (texture?.imagesUnknown) validation.mayReject(ANY_ERROR);
  else if (texture) {
    const image = face === undefined ? texture.level(level) : texture.image(face, level);
    validateImage(context, validation, image, part);
  }
  const contents = validateBlocks(state, validation, format, size, part);
  // No spec gives a meaning to a part with no data.
  if (pixels === null && !state.unpackBuffer) validation.mayReject(ANY_ERROR);
  const apply = (): void => {
    if (!texture) return;
    if (validation.broken || !contents || texture.imagesUnknown) texture.imagesUnknown = true;
    else texture.write(level, boxOf(size, face ? [...offset, face] : offset), contents);
  };
  return refusingNull(state, pixels, { validation, apply });
}

/** The rule of a call, from its arguments after the first: a level, offsets, extents, a format and the data. */
function writing<Address>(dimensions: number, reach: (state: State, address: Address, dimensions: number) => Reached) {
  return (state: State, [address, level, ...rest]: readonly [Address, number, ...unknown[]]): Prediction => {
    const [offset, size] = [0, dimensions].map((at) => rest.slice(at, at + dimensions)) as [number[], number[]];
    const [format, imageSize, pixels] = rest.slice(-3) as [Enum, number, Pixels];
    return write(state, reach(state, address, dimensions), { level, offset, size, format, imageSize, pixels });
  };
}

function bound(state: State, target: Enum, dimensions: number): Reached {
  return reachBound(state, target, dimensions, false);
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
  compressedTextureSubImage1D: writing(1, reachNamed),
  compressedTextureSubImage2D: writing(2, reachNamed),
  compressedTextureSubImage3D: writing(3, reachNamed),
};
