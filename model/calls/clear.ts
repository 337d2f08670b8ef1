// clearTexImage and clearTexSubImage.
import type { Arguments } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import { isArray } from '../../gl/pixels.js';
import type { Pixels } from '../../gl/pixels.js';
import { exactly } from '../bounds.js';
import { isColor, isInteger } from '../formats/internal-formats.js';
import type { Format } from '../formats/internal-formats.js';
import { PIXEL_FORMATS, PIXEL_TYPES, groupBytes } from '../formats/pixel-types.js';
import type { PixelFormat, PixelType } from '../formats/pixel-types.js';
import { expand } from '../formats/storage.js';
import { validateFormatAndType, validateTriple } from '../formats/triples.js';
import { INITIAL_PIXEL_STORE, Layout } from '../formats/unpack.js';
import { boxOf, contains, filled, undefinedContents } from '../state/contents.js';
import type { Box, Contents } from '../state/contents.js';
import type { Prediction, Rules, State } from '../state/state.js';
import { unpacked } from '../state/unpacked.js';
import { isLevelOf } from './level-queries.js';
import { memoryOf } from './pixel-source.js';
import { ANY_ERROR, OPERATION, VALUE, Validation } from './validation.js';

function suits(format: PixelFormat, stored: Format): boolean {
  if (!isColor(stored)) return format.name === stored.base;
  return format.aspect === 'color' && format.integer === isInteger(stored);
}

function contentsOf(state: State, stored: Format, format: PixelFormat, type: PixelType, texel: Pixels): Contents {
  if (!isArray(texel)) return filled(stored, expand(exactly([0, 0, 0, 0]), stored));
  // The spec does not say whether the bytes of this one group are swapped.
  if (state.unpack.swapBytes && type.bytes > 1) return undefinedContents(stored);
  // With no distance between groups, every texel is the first.
  const bytes = groupBytes(format, type);
  const layout = new Layout(0, bytes, 0, 0, bytes);
  const one = unpacked(stored, {
    memory: memoryOf(texel),
    layout,
    height: 1,
    format,
    type,
    state: INITIAL_PIXEL_STORE,
    earlySigned: state.context.desktopBefore(42),
  });
  return { format: stored, texels: (_x, y, z) => one.texels(0, y, z), bits: (_x, y, z) => one.bits(0, y, z) };
}

function clear(
  state: State,
  [label, level, formatEnum, typeEnum, texel]: Arguments<'clearTexImage'>,
  box?: Box,
): Prediction {
  const { context } = state;
  const validation = new Validation();
  const [formatName, typeName] = [enumName(formatEnum), enumName(typeEnum)];
  const [format, type] = [PIXEL_FORMATS.get(formatName), PIXEL_TYPES.get(typeName)];
  if (context.desktop) validateFormatAndType(context, validation, formatName, typeName);
  else if (!format || !type) validation.reject('clear.invalid', ANY_ERROR);
  const texture = label === null ? undefined : state.textures.get(label);
  if (!texture || texture.kind.buffer) return { validation: validation.reject('clear.invalid', OPERATION) };
  const forget = (): void => void (texture.imagesUnknown = true);
  // A level that cannot exist has no image, and is a bad value too.
  if (!isLevelOf(context, texture.kind, level)) validation.reject('clear.invalid', VALUE | OPERATION);
  if (box && Math.min(box.width, box.height, box.depth) < 0) validation.reject('clear.region', VALUE | OPERATION);
  const image = texture.level(level);
  // The spec has no rule for a cube map whose faces differ.
  if (texture.imagesUnknown || (!image && texture.faces.some((face) => texture.image(face, level))))
    return { validation: validation.mayReject(ANY_ERROR), apply: forget };
  if (!image) {
    const empty = box && box.width * box.height * box.depth === 0;
    return { validation: empty ? validation.mayReject(OPERATION) : validation.reject('clear.invalid', OPERATION) };
  }
  const { format: stored } = image;
  // A generic compressed format may be stored uncompressed.
  if (stored.compressed && !stored.codec) return { validation: validation.mayReject(OPERATION), apply: forget };
  if (stored.compressed) validation.reject('clear.invalid', OPERATION);
  if (!format) validation.mayReject(OPERATION);
  else if (!suits(format, stored)) validation.reject('clear.format-mismatch', OPERATION);
  if (image.size.includes(0)) validation.mayReject(OPERATION);
  if (box && !contains(image.box, box)) validation.reject('clear.region', OPERATION);
  // The extension takes formats and types as uploads do, without saying whether ES's table of them binds it.
  if (!context.desktop && !validateTriple(context, new Validation(), image.internalformat, formatName, typeName))
    validation.mayReject(ANY_ERROR);
  if (validation.broken || !format || !type) return { validation, apply: forget };
  const contents = contentsOf(state, stored, format, type, texel);
  return { validation, apply: () => texture.write(level, box ?? image.box, contents) };
}

function clearBox(
  state: State,
  [label, level, x, y, z, width, height, depth, ...data]: Arguments<'clearTexSubImage'>,
): Prediction {
  return clear(state, [label, level, ...data], boxOf([width, height, depth], [x, y, z]));
}

export const CLEAR_RULES: Rules<`clearTex${'' | 'Sub'}Image${'' | 'EXT'}`> = {
  clearTexImage: clear,
  clearTexImageEXT: clear,
  clearTexSubImage: clearBox,
  clearTexSubImageEXT: clearBox,
};
