import type { Arguments } from '../../gl/calls.js';
import { enumName, enumValue } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import { completeRegion } from '../../gl/lookups.js';
import type { ReadType } from '../../gl/lookups.js';
import { targetNamed } from '../../gl/targets.js';
import { HIGH, copyOf, exactly, setChannel, unspecified } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { baseDefect, mipmapDefect } from '../state/completeness.js';
import type { Context } from '../context.js';
import { isColor, isFloat, isInteger, isLegacy } from '../formats/internal-formats.js';
import type { Format } from '../formats/internal-formats.js';
import { filled } from '../state/contents.js';
import { Attachment } from '../state/framebuffer.js';
import type { Image } from '../state/image.js';
import { ARITHMETIC } from '../precision.js';
import { ANY_ERROR, OPERATION, Validation } from './validation.js';
import type { Prediction, State } from '../state/state.js';
import { store } from '../formats/storage.js';
import { imageTarget } from '../state/targets.js';
import type { Texture } from '../state/texture.js';

/** The type that reads a format at its full precision, or the only one that is promised. */
export function readTypeFor(context: Context, format: Format): ReadType {
  if (isInteger(format)) return format.storage === 'int' ? 'int' : 'uint';
  return context.desktop || isFloat(format) ? 'float' : 'ubyte';
}

/** Whether reading this format through a framebuffer has a defined result, should the framebuffer be complete. */
export function isReadable(context: Context, format: Format): boolean {
  const plain = isColor(format) && !isLegacy(format) && format.storage !== 'lossy' && format.storage !== 'snorm';
  return plain && !(isFloat(format) && (context.es2 || format.storage === 'sharedExponent'));
}

function mustAttach(context: Context, texture: Texture, level: number, image: Image): boolean {
  if (texture.label === null || baseDefect(texture) || image.size.includes(0) || image.extended) return false;
  const { baseLevel, lastLevel } = texture;
  if (
    level !== baseLevel &&
    (context.es2 || level < baseLevel || level > lastLevel || mipmapDefect(texture, texture.baseImage!))
  )
    return false;
  if (baseLevel > texture.maxLevel) return false;
  if (context.es2) return context.webgl && image.format.name === 'RGBA8';
  return image.format.renderable && !(context.desktop && image.format.base === 'RGB');
}

interface ImageToAttach {
  place: Attachment;
  image: Image;
  attachable: boolean;
}

export function attachmentAt(state: State, targetName: Enum, level: number, layer = 0): ImageToAttach | undefined {
  const name = enumName(targetName);
  const target = imageTarget(state.context, name);
  const texture = target || targetNamed(name)?.multisample ? state.bound(target?.binding ?? name) : undefined;
  const layered = texture && (texture.kind.layerAxis !== undefined || texture.kind.dimensions === 3);
  const place = texture && new Attachment(texture, level, layered ? layer : target?.face);
  const image = place?.image;
  if (!place || !texture || !image || texture.imagesUnknown || !texture.settings.known) return undefined;
  return { place, image, attachable: mustAttach(state.context, texture, level, image) };
}

function asRead(texel: Bounds, format: Format, as: ReadType): Bounds {
  if (as !== 'ubyte' && (as !== 'float' || isFloat(format))) return texel;
  const read = copyOf(texel);
  for (let c = 0; c < 4; c++) {
    const low = texel[c]!;
    const high = texel[HIGH + c]!;
    // Bytes need no conversion; any other width may round either way.
    if (as === 'ubyte' && format.bits[c] !== 8)
      setChannel(read, c, Math.floor(low * 255) / 255, Math.ceil(high * 255) / 255);
    else if (as === 'float') setChannel(read, c, low - ARITHMETIC * low, high + ARITHMETIC * high);
  }
  return read;
}

export function readTexels(state: State, [target, level, request]: Arguments<'readTexels'>): Prediction {
  const { x, y, as, layer } = completeRegion(request);
  const attachment = attachmentAt(state, target, level, layer);
  const format = attachment?.image.format;
  const suits = format && (as === readTypeFor(state.context, format) || (as === 'ubyte' && format.storage === 'unorm'));
  if (!attachment || !suits || !isReadable(state.context, format))
    return { validation: new Validation().mayReject(ANY_ERROR) };
  if (attachment.place.texture.kind.multisample)
    return { validation: new Validation().reject('multisample.error.read', OPERATION) };
  const { size, texels } = attachment.image;
  const at = (column: number, row: number): Bounds =>
    x + column < size[0]! && y + row < size[1]! ? asRead(texels(x + column, y + row, 0), format, as) : unspecified();
  return { validation: new Validation(), attachable: attachment.attachable, texels: { at } };
}

export function clearTexels(state: State, [target, level, color]: Arguments<'clearTexels'>): Prediction {
  const attachment = attachmentAt(state, target, level);
  const plain =
    attachment?.image.format.storage === 'unorm' && !attachment.image.format.srgb && isColor(attachment.image.format);
  const apply = (): void => {
    if (plain) {
      const { place, image } = attachment;
      const texel = store(exactly(color.map(enumValue)), image.format);
      place.write(0, 0, image.box.width, image.box.height, filled(image.format, texel));
    } else if (attachment) attachment.place.texture.imagesUnknown = true;
  };
  return { validation: new Validation().mayReject(plain ? 0 : ANY_ERROR), attachable: attachment?.attachable, apply };
}
