// invalidateTexImage and invalidateTexSubImage.
import type { Label } from '../../gl/calls.js';
import { boxOf, contains, undefinedContents } from '../state/contents.js';
import type { Box } from '../state/contents.js';
import type { Prediction, Rules, State } from '../state/state.js';
import { forgetContents } from './buffers.js';
import { isLevelOf } from './level-queries.js';
import { OPERATION, VALUE, Validation } from './validation.js';

const INVALID = 'invalidate.invalid';
/** The core spec has the first error for a region outside the image, and ARB_invalidate_subdata the second. */
const OUTSIDE = OPERATION | VALUE;

function invalidate({ context, textures }: State, label: Label, level: number, box?: Box): Prediction {
  const validation = new Validation();
  const texture = label === null ? undefined : textures.get(label);
  if (box && Math.min(box.width, box.height, box.depth) < 0) validation.reject(INVALID, VALUE);
  if (!texture) return { validation: validation.reject(INVALID, VALUE) };
  if (!isLevelOf(context, texture.kind, level)) {
    // The spec does not say which of the limits on size bounds the level.
    const withinLargest = texture.kind.mipmapped && level > 0 && 2 ** level <= context.limit('MAX_TEXTURE_SIZE');
    if (withinLargest) validation.mayReject(VALUE);
    else validation.reject(INVALID, VALUE);
  }
  const forget = (): void => void (texture.imagesUnknown = true);
  const image = texture.imagesUnknown ? undefined : texture.level(level);
  if (!image) {
    // Nothing says what bounds a level with no image has, or a cube map whose faces differ.
    if (box) validation.mayReject(OUTSIDE);
    const apply = (): void => {
      if (texture.faces.some((face) => texture.image(face, level))) forget();
      forgetContents(texture.bufferRange?.buffer);
    };
    return { validation, apply };
  }
  if (box && !contains(image.box, box)) validation.reject(INVALID, OUTSIDE);
  // A part of a compressed image may have to follow its blocks.
  if (box && image.format.compressed) return { validation: validation.mayReject(OUTSIDE), apply: forget };
  if (validation.broken) return { validation, apply: forget };
  return { validation, apply: () => texture.write(level, box ?? image.box, undefinedContents(image.format)) };
}

export const INVALIDATE_RULES: Rules<'invalidateTexImage' | 'invalidateTexSubImage'> = {
  invalidateTexImage: (state, [label, level]) => invalidate(state, label, level),
  invalidateTexSubImage: (state, [label, level, x, y, z, ...size]) =>
    invalidate(state, label, level, boxOf(size, [x, y, z])),
};
