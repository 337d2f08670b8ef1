// getTexImage and its kin.
import type { Label } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import { exactly, unspecified } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { blockLayoutOf, describesBlocks, skipsWholeBlocks } from '../formats/block-layout.js';
import { sizeInBlocks } from '../formats/compressed-formats.js';
import { hasDepth, isColor, isInteger } from '../formats/internal-formats.js';
import type { Format } from '../formats/internal-formats.js';
import { packed, withEarlySigned } from '../formats/pack.js';
import { PIXEL_FORMATS, PIXEL_TYPES } from '../formats/pixel-types.js';
import type { PixelFormat } from '../formats/pixel-types.js';
import { validateFormatAndType } from '../formats/triples.js';
import { layoutOf } from '../formats/unpack.js';
import { baseDefect } from '../state/completeness.js';
import { boxOf, contains } from '../state/contents.js';
import type { Box } from '../state/contents.js';
import type { Image } from '../state/image.js';
import type { Prediction, Rules, State } from '../state/state.js';
import { imageTarget } from '../state/targets.js';
import type { Texture } from '../state/texture.js';
import { forgetContents } from './buffers.js';
import { isLevelOf } from './level-queries.js';
import { validateRoom } from './packing.js';
import type { Destination, Written } from './packing.js';
import { ANY_ERROR, ENUM, OPERATION, VALUE, Validation } from './validation.js';

/** What a call asks to read. Without an image there is nothing to write. */
interface Selection {
  validation: Validation;
  image?: Image;
  /** The part of the image, if the call names one. */
  box?: Box;
  /** The image is made of a cube map's faces. */
  faces?: boolean;
  /** No texture of its target has such a level. */
  impossible?: boolean;
  /** The model cannot say what the level holds. */
  unknown?: boolean;
}

function atLevel(state: State, validation: Validation, texture: Texture, level: number, face?: number): Selection {
  const possible = isLevelOf(state.context, texture.kind, level);
  if (!possible) validation.reject('read.invalid', VALUE);
  const image = face === undefined ? texture.level(level) : texture.image(face, level);
  // No spec says whether a level without an image is an error.
  if (possible && (!image || image.size.includes(0))) validation.mayReject(OPERATION);
  return { validation, image, impossible: !possible, unknown: texture.imagesUnknown };
}

function bound(state: State, targetName: Enum, level: number): Selection {
  const validation = new Validation();
  const target = imageTarget(state.context, enumName(targetName));
  if (!target || target.proxy) return { validation: validation.reject('read.invalid', ENUM) };
  return atLevel(state, validation, state.bound(target.binding)!, level, target.face);
}

function named(state: State, label: Label, level: number, box?: Box): Selection {
  const validation = new Validation();
  const texture = label === null ? undefined : state.textures.get(label);
  // GL 4.5 and 4.6 differ on the errors for a name and for a target, and a box lies outside what has no image.
  if (!texture) return { validation: validation.reject('read.invalid', OPERATION | (box ? VALUE : 0)) };
  if (texture.kind.buffer || texture.kind.multisample) {
    const whole = texture.kind.multisample ? texture.level(level) : undefined;
    const outside = box && !(whole && contains(whole.box, box) && Object.values(box).every((value) => value >= 0));
    return { validation: validation.reject('read.invalid', OPERATION | (box ? 0 : ENUM) | (outside ? VALUE : 0)) };
  }
  const selection = { box, faces: texture.kind.faces !== undefined, ...atLevel(state, validation, texture, level) };
  const { image } = selection;
  if (texture.kind.cube && !selection.unknown) {
    // Cube completeness is a matter of the base level, and the faces that are read are those of another.
    const incomplete = [baseDefect(texture) !== undefined, !image];
    if (incomplete.every(Boolean) && texture.faces.some((face) => texture.image(face, level)))
      validation.reject('read.cube', OPERATION);
    else if (incomplete.some(Boolean)) validation.mayReject(OPERATION);
    selection.unknown = !image && !validation.broken;
  }
  if (!box) return selection;
  const negative = Object.values(box).some((value) => value < 0);
  // The axes that a target lacks must be given as they are, even by an empty box.
  const lacking = texture.kind.faces ? [] : [box.height, box.depth].slice(texture.kind.dimensions - 1);
  if (negative || lacking.some((extent) => extent !== 1) || (image && !selection.unknown && !contains(image.box, box)))
    validation.reject('read.region', VALUE);
  else if (!image) validation.mayReject(VALUE);
  return selection;
}

function suits(format: PixelFormat, stored: Format): boolean {
  if (format.aspect === 'color') return isColor(stored) && isInteger(stored) === format.integer;
  if (stored.base === 'DEPTH_STENCIL') return true;
  return format.aspect === 'stencil'
    ? stored.base === 'STENCIL_INDEX'
    : hasDepth(stored) && format.channels.length === 1;
}

/** The extents to read, with a depth only if the image has one. */
function sizeOf(image: Image, box: Box): number[] {
  return [box.width, box.height, box.depth].slice(0, Math.max(2, image.size.length));
}

/** What was packed into a buffer is not followed into a later upload from it. */
function forgetBuffer({ packBuffer }: State): void {
  forgetContents(packBuffer);
}

function writing(
  state: State,
  validation: Validation,
  written: Written,
  at: (x: number, y: number, z: number) => Bounds,
): Prediction {
  const apply = (): void => forgetBuffer(state);
  const { layout, size } = written;
  if (validation.broken || size.includes(0)) return { validation, written: null, apply };
  const [width, height, depth] = size;
  const overlaps =
    (height > 1 && layout.row < width * layout.group) || (depth > 1 && layout.slice < height * layout.row);
  // Where rows overlap, the spec does not say which is written last.
  if (overlaps) return { validation, written, apply };
  return { validation, written, apply, texels: { at: (x, row) => at(x, row % height, Math.floor(row / height)) } };
}

function unfollowed(state: State, validation: Validation): Prediction {
  return { validation: validation.mayReject(ANY_ERROR), apply: () => forgetBuffer(state) };
}

function readPixels(state: State, selection: Selection, formatEnum: Enum, typeEnum: Enum, to: Destination): Prediction {
  const { validation, image } = selection;
  const { format, type } = validateFormatAndType(state.context, validation, enumName(formatEnum), enumName(typeEnum));
  if (selection.unknown) return unfollowed(state, validation);
  if (image && !image.size.includes(0) && format && !suits(format, image.format))
    validation.reject('read.format-mismatch', OPERATION);
  // A format that is illegal suits no image either.
  if (image && !format) validation.mayReject(OPERATION);
  if (!image || !format || !type) return { validation, written: null };
  const box = selection.box ?? image.box;
  // The spec does not say whether a one-dimensional image has rows to skip.
  if (image.size.length === 1 && state.pack.skipRows) return unfollowed(state, validation);
  // The region means what it does in an upload, which may not split a block, but no error is listed for that.
  if (image.format.compressed && selection.box)
    validateBlocks(image, box, () => validation.mayReject(VALUE | OPERATION), validation);
  const swapBytes = state.pack.swapBytes !== 0;
  const layout = validateRoom(
    state,
    validation,
    to,
    layoutOf(format, type, sizeOf(image, box), state.pack),
    type.bytes,
  );
  // Swapping bytes is defined only for elements of up to 32 bits.
  const open = swapBytes && type.encoding === 'floatAndStencil';
  return writing(
    state,
    validation,
    { layout, size: [box.width, box.height, box.depth], format, type, swapBytes },
    (x, y, z) => {
      if (open) return unspecified();
      const group = packed(image.texels(box.x + x, box.y + y, box.z + z), image.format, format, type);
      return state.context.desktopBefore(42) ? withEarlySigned(group, format, type) : group;
    },
  );
}

function validateBlocks(image: Image, box: Box, split: () => void, validation: Validation): void {
  const axes = [
    [box.x, box.width],
    [box.y, box.height],
  ] as const;
  axes.forEach(([offset, extent], axis) => {
    const block = image.format.block[axis]!;
    const partial = extent % block !== 0;
    if (offset % block !== 0 || (partial && offset + extent !== image.size[axis])) split();
    // The spec refuses a partial block at the edge unless the offset is 0, though an upload may have one.
    else if (partial && offset !== 0) validation.mayReject(VALUE);
  });
}

function wordsOf(bytes: Uint8Array | undefined): Bounds {
  if (!bytes) return unspecified();
  const [first = 0, second = 0, third = 0, fourth = 1] = new Uint32Array(bytes.slice().buffer);
  return exactly([first, second, third, fourth]);
}

function readBlocks(state: State, selection: Selection, to: Destination): Prediction {
  const { validation, image } = selection;
  if (selection.unknown) return unfollowed(state, validation);
  if (selection.impossible) return { validation, written: null };
  if (!image || image.size.includes(0))
    return { validation: validation.mayReject(validation.broken ? OPERATION : OPERATION | VALUE), written: null };
  const { format: stored } = image;
  if (!stored.compressed) return { validation: validation.reject('read.compressed.invalid', OPERATION), written: null };
  const box = selection.box ?? image.box;
  const size = sizeOf(image, box);
  if (!stored.codec || !describesBlocks(stored, state.pack) || !skipsWholeBlocks(state.pack, size.length))
    return unfollowed(state, validation);
  validateBlocks(image, box, () => validation.reject('read.compressed.invalid', VALUE), validation);
  // A cube map's blocks are read both as one volume and face by face, which differ in whether images are skipped.
  if (selection.faces && state.pack.blockDepth && state.pack.skipImages) return unfollowed(state, validation);
  const layout = validateRoom(state, validation, to, blockLayoutOf(stored, size, state.pack), 1);
  // The spec both refuses a short bufSize and says that so many bytes are written.
  if (validation.broken === 'read.buf-size') return { validation, mayWrite: to.bufSize, written: null };
  const [columns = 0, rows = 0] = sizeInBlocks(stored, size);
  const format = PIXEL_FORMATS.get(stored.bytes === 8 ? 'RG_INTEGER' : 'RGBA_INTEGER')!;
  const type = PIXEL_TYPES.get('UNSIGNED_INT')!;
  const { bits } = image.from(box.x, box.y, box.z);
  const written: Written = { layout, size: [columns, rows, box.depth], format, type, swapBytes: false };
  return writing(state, validation, written, (x, y, z) => wordsOf(bits(x, y, z)));
}

export const READ_BACK_RULES: Rules<
  `get${'' | 'n'}${'' | 'Compressed'}TexImage` | `get${'' | 'Compressed'}Texture${'' | 'Sub'}Image`
> = {
  getTexImage: (state, [target, level, format, type, pixels]) =>
    readPixels(state, bound(state, target, level), format, type, { pixels }),
  getnTexImage: (state, [target, level, format, type, bufSize, pixels]) =>
    readPixels(state, bound(state, target, level), format, type, { pixels, bufSize }),
  getTextureImage: (state, [label, level, format, type, bufSize, pixels]) =>
    readPixels(state, named(state, label, level), format, type, { pixels, bufSize }),
  getTextureSubImage: (state, [label, level, x, y, z, width, height, depth, format, type, bufSize, pixels]) =>
    readPixels(state, named(state, label, level, boxOf([width, height, depth], [x, y, z])), format, type, {
      pixels,
      bufSize,
    }),
  getCompressedTexImage: (state, [target, level, pixels]) => readBlocks(state, bound(state, target, level), { pixels }),
  getnCompressedTexImage: (state, [target, level, bufSize, pixels]) =>
    readBlocks(state, bound(state, target, level), { pixels, bufSize }),
  getCompressedTextureImage: (state, [label, level, bufSize, pixels]) => {
    const kind = state.textures.get(label ?? '')?.kind;
    // This call alone lists no error for these targets.
    if (kind?.buffer || kind?.multisample) return { validation: new Validation().mayReject(ANY_ERROR), written: null };
    return readBlocks(state, named(state, label, level), { pixels, bufSize });
  },
  getCompressedTextureSubImage: (state, [label, level, x, y, z, width, height, depth, bufSize, pixels]) =>
    readBlocks(state, named(state, label, level, boxOf([width, height, depth], [x, y, z])), { pixels, bufSize }),
};
