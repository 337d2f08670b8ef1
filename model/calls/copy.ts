// copyTexImage and copyTexSubImage: making and changing an image from the read framebuffer.
import { enumName } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import type { COPY_CALLS } from '../../gl/rows/copies.js';
import { COMPRESSED_FORMATS, forbidsCompressing } from '../formats/compressed-formats.js';
import { effectiveFormat, isUnsizedInEs, requestedFormat, validateCopyable } from '../formats/copy-formats.js';
import type { Format } from '../formats/internal-formats.js';
import { fillsBlocks, storedFrom } from '../state/compression.js';
import { boxOf, initialContents, moved, undefinedContents } from '../state/contents.js';
import type { Contents } from '../state/contents.js';
import { Image, imageFormat } from '../state/image.js';
import type { Prediction, Rules, State } from '../state/state.js';
import { imageTarget } from '../state/targets.js';
import type { Texture } from '../state/texture.js';
import { BETWEEN_RULES } from './copy-between.js';
import { feedsBack, findSource } from './copy-source.js';
import type { CopySource, Rectangle } from './copy-source.js';
import { validateFormatOnTarget, validateShape } from './image-shape.js';
import { validateBlocks } from './sub-image-format.js';
import { boundDestination, namedDestination, validatePlace } from './sub-image-place.js';
import type { Destination } from './sub-image-place.js';
import { ENUM, OPERATION } from './validation.js';
import type { Validation } from './validation.js';

/** A copy finds its place as an upload of a sub-image does, under rules of its own. */
const OWN_RULES: Partial<Record<string, string>> = {
  'subimage.target': 'copy.target',
  'subimage.named.target': 'copy.target',
  'subimage.level': 'copy.level',
  'subimage.no-image': 'copy.level',
  'subimage.region': 'copy.region',
};

function chargeToCopy(validation: Validation): void {
  validation.broken &&= OWN_RULES[validation.broken] ?? validation.broken;
}

function losing(validation: Validation, texture: Texture | undefined): Prediction {
  return { validation, apply: () => texture && (texture.imagesUnknown = true) };
}

/** What the part of a rectangle that lies inside the framebuffer becomes. */
function copied(source: CopySource, rectangle: Rectangle, format: Format): Contents {
  const { x, y, width, height } = source.inside(rectangle);
  return storedFrom((plain) => source.from(rectangle[0] + x, rectangle[1] + y, plain), format, [width, height]);
}

function copyImage(
  state: State,
  [given, level, internalformat, border]: readonly [Enum, number, Enum, number],
  rectangle: Rectangle,
  dimensions: 1 | 2,
): Prediction {
  const { context } = state;
  const { validation, texture, face = 0 } = boundDestination(state, given, dimensions);
  chargeToCopy(validation);
  const target = texture && imageTarget(context, enumName(given));
  const name = enumName(internalformat);
  const size = rectangle.slice(2, 2 + dimensions);
  validateShape(context, validation, target, { level, size, border });
  const requested = requestedFormat(context, validation, name);
  if (requested) validateCopyable(context, validation, requested, true);
  // The error for a target that cannot be compressed is given for uploads alone.
  if (COMPRESSED_FORMATS.has(name) && target?.binding !== 'TEXTURE_2D' && !target?.kind.cube && context.desktop)
    validation.mayReject(ENUM);
  if (forbidsCompressing(context, name)) validation.mayReject(OPERATION);
  if (target) validateFormatOnTarget(context, validation, target, name, level);
  if (texture?.immutableLevels) validation.reject('teximage.immutable', OPERATION);
  const source = findSource(state, validation, requested, name);
  const loops = texture && feedsBack(state, validation, { texture, level, layer: face });
  const unsized = context.desktop ? requested?.unsized : isUnsizedInEs(name);
  // What an unsized format becomes depends on the source.
  if (!texture || !requested || validation.broken || (unsized && !source)) return losing(validation, texture);

  const effective = source ? effectiveFormat(context, name, requested, source.format) : requested;
  // ES 2.0 compares levels by their types, and a copy has one only where its source is plainly bytes.
  const typed = context.es2 && unsized && effective === requested && source?.format.bits[0] === 8;
  const kind = imageFormat(context, name, { effective, extended: false }, 'UNSIGNED_BYTE');
  const identity = typed || context.es3 || !unsized ? kind.identity : `${kind.family} from ${source?.format.name}`;
  const known = source && !loops;
  const blank = (context.webgl && known ? initialContents : undefinedContents)(effective);
  let image = new Image({ ...kind, identity, type: typed ? kind.type : undefined }, size, blank);
  if (known) {
    const inside = source.inside(rectangle);
    if (fillsBlocks(image, inside)) image = image.overwritten(inside, copied(source, rectangle, effective));
  }
  return { validation, apply: () => texture.define(face, level, image) };
}

function copySubImage(
  state: State,
  to: Destination,
  level: number,
  offset: readonly number[],
  rectangle: Rectangle,
): Prediction {
  const { context } = state;
  const { validation, texture, face = 0 } = to;
  const box = boxOf(rectangle.slice(2), offset);
  const image = validatePlace(context, to, level, box);
  chargeToCopy(validation);
  if (image) validateCopyable(context, validation, image.format, false);
  const source = findSource(state, validation, image?.format);
  if (!texture || !image) return losing(validation, validation.broken ? texture : undefined);
  const { format } = image;
  const layer = face + box.z;
  const loops = feedsBack(state, validation, { texture, level, layer });
  if (image.extended && format.storage !== 'unorm') validation.mayReject(OPERATION);
  if (forbidsCompressing(context, format.name)) validation.mayReject(OPERATION);
  const changed = format.compressed ? validateBlocks(validation, image, box) : box;
  if (validation.broken) return losing(validation, texture);

  const apply = (): void => {
    const known = source && !loops;
    // WebGL leaves alone the texels whose source is outside the framebuffer.
    if (!known || !context.webgl) texture.write(level, moved(changed, 0, 0, face), undefinedContents(format));
    if (!known) return;
    const inside = source.inside(rectangle);
    const place = moved(inside, box.x, box.y, layer - inside.z);
    if (fillsBlocks(image, place)) texture.write(level, place, copied(source, rectangle, format));
  };
  return { validation, apply };
}

export const COPY_RULES: Rules<keyof typeof COPY_CALLS> = {
  copyTexImage1D: (state, [target, level, format, x, y, width, border]) =>
    copyImage(state, [target, level, format, border], [x, y, width, 1], 1),
  copyTexImage2D: (state, [target, level, format, x, y, width, height, border]) =>
    copyImage(state, [target, level, format, border], [x, y, width, height], 2),
  copyTexSubImage1D: (state, [target, level, left, ...row]) =>
    copySubImage(state, boundDestination(state, target, 1), level, [left], [...row, 1]),
  copyTexSubImage2D: (state, [target, level, left, bottom, ...rectangle]) =>
    copySubImage(state, boundDestination(state, target, 2), level, [left, bottom], rectangle),
  copyTexSubImage3D: (state, [target, level, left, bottom, slice, ...rectangle]) =>
    copySubImage(state, boundDestination(state, target, 3), level, [left, bottom, slice], rectangle),
  copyTextureSubImage1D: (state, [label, level, left, ...row]) =>
    copySubImage(state, namedDestination(state, label, 1), level, [left], [...row, 1]),
  copyTextureSubImage2D: (state, [label, level, left, bottom, ...rectangle]) =>
    copySubImage(state, namedDestination(state, label, 2), level, [left, bottom], rectangle),
  copyTextureSubImage3D: (state, [label, level, left, bottom, slice, ...rectangle]) =>
    copySubImage(state, namedDestination(state, label, 3), level, [left, bottom, slice], rectangle),
  ...BETWEEN_RULES,
};
