// copyImageSubData: moving bits from one texture or renderbuffer to another.
import type { Arguments, Label } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import { isTargetName, targetNamed } from '../../gl/targets.js';
import { areCompatible } from '../formats/compatibility.js';
import { sizeInBlocks } from '../formats/compressed-formats.js';
import type { Format } from '../formats/internal-formats.js';
import { mipmapDefect, textureDefect } from '../state/completeness.js';
import { boxOf, contains, reinterpret, undefinedContents } from '../state/contents.js';
import type { Box, Contents } from '../state/contents.js';
import type { Image } from '../state/image.js';
import { sameSampleCount } from '../state/multisampling.js';
import type { Prediction, Rules, State } from '../state/state.js';
import { canBind } from '../state/targets.js';
import type { Texture } from '../state/texture.js';
import { mayBeExtension } from './unmodelled.js';
import { ANY_ERROR, ENUM, OPERATION, VALUE, Validation } from './validation.js';

/** One end of a copy. */
interface End {
  texture: Texture;
  level: number;
  image: Image;
}

function objectNamed(state: State, label: Label, target: Enum): Texture | undefined {
  const objects = enumName(target) === 'RENDERBUFFER' ? state.renderbuffers : state.textures;
  return label === null ? undefined : objects.get(label);
}

function findObject(state: State, validation: Validation, label: Label, given: Enum): Texture | undefined {
  const target = enumName(given);
  const texture = objectNamed(state, label, given);
  if (target !== 'RENDERBUFFER' && (!canBind(state.context, target) || targetNamed(target)?.buffer)) {
    if (mayBeExtension(state.context, target, isTargetName(target))) validation.mayReject(ANY_ERROR);
    else validation.reject('copy.between.objects', ENUM);
  }
  if (!texture) validation.reject('copy.between.objects', VALUE);
  // The specs list both: the target does not match the object, and the name is no object of that target.
  else if (target !== 'RENDERBUFFER' && texture.target !== target)
    validation.reject('copy.between.objects', ENUM | VALUE);
  return texture;
}

function validateComplete(state: State, validation: Validation, texture: Texture, level: number, nv: boolean): void {
  const defect = textureDefect(state.context, texture, texture.settings);
  // GL 4.6 and ES 3.2 ignore the rules that depend on the format, and GL 4.5 does not.
  const certain = typeof defect === 'object' && defect.requirement !== 'complete.filterable';
  // NV_copy_image asks that a texture be consistent, and does not say what that is.
  if (certain && !nv && state.boundSamplers.size === 0) validation.reject('copy.between.complete', OPERATION);
  else if (defect || state.boundSamplers.size > 0) validation.mayReject(OPERATION);
  // The specs do not say whether a level is valid that sampling could not reach, or that is in no whole chain.
  const { baseImage, baseLevel, lastLevel } = texture;
  if (level !== baseLevel && (level < baseLevel || level > lastLevel || !baseImage || mipmapDefect(texture, baseImage)))
    validation.mayReject(OPERATION | VALUE);
}

function findEnd(
  state: State,
  validation: Validation,
  label: Label,
  target: Enum,
  level: number,
  nv: boolean,
): End | undefined {
  const texture = findObject(state, validation, label, target);
  if (!texture) return undefined;
  if (texture.imagesUnknown || !texture.settings.known) {
    validation.mayReject(ANY_ERROR);
    return undefined;
  }
  if (enumName(target) !== 'RENDERBUFFER') validateComplete(state, validation, texture, level, nv);
  const image = level < 0 ? undefined : texture.level(level);
  if (!image && level >= 0 && texture.faces.some((face) => texture.image(face, level))) validation.mayReject(ANY_ERROR);
  else if (!image) validation.reject('copy.between.bounds', VALUE);
  if (image?.format.storage !== 'lossy') return image && { texture, level, image };
  validation.mayReject(ANY_ERROR);
  return undefined;
}

/**
 * A region in the image's own axes, or undefined if it is not surely legal. At the `destination` the extents are
 * the source's, and the specs do not say that they must end with a block there too.
 */
function place(validation: Validation, { texture, image }: End, region: Box, destination = false): Box | undefined {
  const { format } = image;
  // The layers of a 1D array are slices here, though rows in every other call.
  const rows = texture.kind.layerAxis === 1;
  const box = rows ? boxOf([region.width, region.depth, region.height], [region.x, region.z, region.y]) : region;
  const [across, up] = format.block;
  const [columns = 1, lines = 1, depth] = sizeInBlocks(format, image.size);
  const inside = contains(image.box, box);
  const inBlocks = contains(boxOf([columns * across, lines * up, depth ?? 1]), box);
  const starts = box.x % across === 0 && box.y % up === 0;
  const ends =
    (box.width % across === 0 || box.x + box.width === image.box.width) &&
    (box.height % up === 0 || box.y + box.height === image.box.height);
  if (inside && starts && ends) return box;
  // The specs do not forbid reaching those layers as rows too, nor say whether a block that the edge cuts is whole.
  if ((rows && contains(image.box, region)) || (inBlocks && starts && (destination || !inside)))
    validation.mayReject(VALUE);
  else validation.reject(inBlocks ? 'copy.between.blocks' : 'copy.between.bounds', VALUE);
  return undefined;
}

/** The extents that a region has at the destination, where one texel stands for one block. */
function carried(size: readonly number[], from: Format, to: Format): readonly number[] {
  if (from.compressed === to.compressed) return size;
  return sizeInBlocks(from, size).map((count, axis) => count * (to.block[axis] ?? 1));
}

function overlap(a: Box, b: Box): boolean {
  const meet = (start: 'x' | 'y' | 'z', extent: 'width' | 'height' | 'depth'): boolean =>
    a[start] < b[start] + b[extent] && b[start] < a[start] + a[extent];
  return meet('x', 'width') && meet('y', 'height') && meet('z', 'depth');
}

/** Exchanges rows and slices. */
function turned({ format, texels, bits }: Contents): Contents {
  return { format, texels: (x, y, z) => texels(x, z, y), bits: (x, y, z) => bits(x, z, y) };
}

/** A level of a cube map may have only some of its faces. */
function validateFaces(
  validation: Validation,
  texture: Texture | undefined,
  level: number,
  first: number,
  count: number,
): void {
  if (!texture?.kind.faces || texture.imagesUnknown) return;
  if (texture.faces.some((face) => face >= first && face < first + count && !texture.image(face, level)))
    validation.reject('copy.between.bounds', VALUE);
}

function copyBetween(state: State, args: Arguments<'copyImageSubData'>, nv: boolean): Prediction {
  const [srcLabel, srcTarget, srcLevel, srcX, srcY, srcZ, label, target, level, x, y, z, ...size] = args;
  const validation = new Validation();
  const from = findEnd(state, validation, srcLabel, srcTarget, srcLevel, nv);
  const to = findEnd(state, validation, label, target, level, nv);
  validateFaces(validation, objectNamed(state, srcLabel, srcTarget), srcLevel, srcZ, size[2]);
  validateFaces(validation, objectNamed(state, label, target), level, z, size[2]);
  if (size.some((extent) => extent < 0)) validation.reject('copy.between.bounds', VALUE);
  const lose = (): void => {
    const texture = objectNamed(state, label, target);
    if (texture) texture.imagesUnknown = true;
  };
  const read = from && place(validation, from, boxOf(size, [srcX, srcY, srcZ]));
  const extents = from && to ? carried(size, from.image.format, to.image.format) : size;
  // Without a source, the region's extents at the destination are not known.
  const written = to && place(from ? validation : new Validation(), to, boxOf(extents, [x, y, z]), true);
  if (!from || !to) return { validation: validation.mayReject(to && !written ? VALUE : 0), apply: lose };
  const compatible = areCompatible(state.context, from.image, to.image);
  if (compatible === false) validation.reject('copy.between.formats', OPERATION);
  // NV_copy_image wants the same format, and the core call, which a driver may use for it, does not.
  else if (!compatible || (nv && from.image.internalformat !== to.image.internalformat))
    validation.mayReject(OPERATION);
  const alike = sameSampleCount(from.texture, to.texture);
  if (alike === false) validation.reject('multisample.copy', OPERATION);
  else if (!alike) validation.mayReject(OPERATION);
  if (!read || !written || validation.broken) return { validation, apply: lose };

  const { format } = to.image;
  const [source, destination] = [from.texture.inStorage(srcLevel, read), to.texture.inStorage(level, written)];
  const clash =
    from.texture.storage === to.texture.storage &&
    source.level === destination.level &&
    overlap(source.box, destination.box);
  const moved = reinterpret(from.image.from(read.x, read.y, read.z), format);
  const turns = (from.texture.kind.layerAxis === 1) !== (to.texture.kind.layerAxis === 1);
  const contents = clash || !compatible ? undefinedContents(format) : turns ? turned(moved) : moved;
  return { validation, apply: () => to.texture.write(level, written, contents) };
}

export const BETWEEN_RULES: Rules<'copyImageSubData' | 'copyImageSubDataNV'> = {
  copyImageSubData: (state, args) => copyBetween(state, args, false),
  copyImageSubDataNV: (state, args) => copyBetween(state, args, true),
};
