// texSubImage: replacing part of an image with plain pixels.
import { enumName } from '../../gl/enums.js';
import type { Enum, Spelling } from '../../gl/enums.js';
import type { Pixels } from '../../gl/pixels.js';
import type { SUB_IMAGE_CALLS } from '../../gl/rows/sub-images.js';
import { fillsBlocks } from '../state/compression.js';
import { boxOf, moved, undefinedContents } from '../state/contents.js';
import type { Image } from '../state/image.js';
import type { Prediction, Rules, State } from '../state/state.js';
import { validatePixels } from './pixel-source.js';
import type { Source } from './pixel-source.js';
import { validateBlocks, validatePixelFormat } from './sub-image-format.js';
import { boundDestination, namedDestination, validatePlace } from './sub-image-place.js';
import type { Destination } from './sub-image-place.js';
import { ENUM, OPERATION, VALUE } from './validation.js';
import type { Validation } from './validation.js';

export interface SubImage {
  level: number;
  /** These two have as many members as the call has dimensions. */
  offset: readonly number[];
  size: readonly number[];
  format: Enum;
  type: Enum;
  /** Adds the errors that come of the data's source. */
  validateSource: (validation: Validation, format: Spelling, type: Spelling, image: Image | undefined) => Source;
}

export function predictSubImage(state: State, to: Destination, subImage: SubImage): Prediction {
  const { validation, texture, face = 0 } = to;
  const { level } = subImage;
  const [format, type] = [enumName(subImage.format), enumName(subImage.type)];
  const box = boxOf(subImage.size, subImage.offset);
  const image = validatePlace(state.context, to, level, box);
  const known = validatePixelFormat(state.context, validation, image, format, type);
  const changed = image?.format.compressed ? validateBlocks(validation, image, box) : box;
  const source = subImage.validateSource(validation, format, type, image);
  const apply = (): void => {
    if (!texture || (subImage.size.includes(0) && !validation.broken)) return;
    if (validation.broken || !image) texture.imagesUnknown = true;
    else {
      const fixed = known && fillsBlocks(image, box);
      if (!fixed || changed !== box) texture.write(level, moved(changed, 0, 0, face), undefinedContents(image.format));
      if (fixed) texture.write(level, moved(box, 0, 0, face), source(image.format));
    }
  };
  return { validation, apply };
}

/** The arguments after the level: the offsets, the extents, and the data. */
type Rest = readonly [...region: number[], format: Enum, type: Enum, pixels: Pixels];

function fromPixels(state: State, to: Destination, level: number, rest: Rest): Prediction {
  const region = rest.slice(0, -3) as number[];
  const [format, type, pixels] = rest.slice(-3) as [Enum, Enum, Pixels];
  const [offset, size] = [region.slice(0, region.length / 2), region.slice(region.length / 2)];
  const { webgl } = state.context;
  const validateSource: SubImage['validateSource'] = (validation, formatName, typeName) => {
    const source = validatePixels(state, validation, size, formatName, typeName, pixels);
    if (webgl && pixels === null) {
      // WebGL names an error for null in the 2D call only.
      if (size.length === 2) validation.reject('subimage.webgl.null', VALUE);
      else validation.mayReject(VALUE | OPERATION);
      return undefinedContents;
    }
    // WebGL has no array for this type, and calls it an invalid enum in the 3D call.
    if (webgl && size.length === 3 && typeName === 'FLOAT_32_UNSIGNED_INT_24_8_REV') validation.mayReject(ENUM);
    return source;
  };
  return predictSubImage(state, to, { level, offset, size, format, type, validateSource });
}

export const SUB_IMAGE_RULES: Rules<keyof typeof SUB_IMAGE_CALLS> = {
  texSubImage1D: (state, [target, level, ...rest]) =>
    fromPixels(state, boundDestination(state, target, 1), level, rest),
  texSubImage2D: (state, [target, level, ...rest]) =>
    fromPixels(state, boundDestination(state, target, 2), level, rest),
  texSubImage3D: (state, [target, level, ...rest]) =>
    fromPixels(state, boundDestination(state, target, 3), level, rest),
  textureSubImage1D: (state, [label, level, ...rest]) =>
    fromPixels(state, namedDestination(state, label, 1), level, rest),
  textureSubImage2D: (state, [label, level, ...rest]) =>
    fromPixels(state, namedDestination(state, label, 2), level, rest),
  textureSubImage3D: (state, [label, level, ...rest]) =>
    fromPixels(state, namedDestination(state, label, 3), level, rest),
};
