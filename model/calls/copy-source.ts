// What a copy takes from the read framebuffer.
import type { Spelling } from '../../gl/enums.js';
import { HIGH, setChannel, unspecified } from '../bounds.js';
import { convertTexel, validatePair } from '../formats/copy-formats.js';
import { hasDepth, isColor } from '../formats/internal-formats.js';
import type { Format } from '../formats/internal-formats.js';
import { boxOf, fromTexels } from '../state/contents.js';
import type { Box, Contents } from '../state/contents.js';
import type { AttachmentPoint } from '../state/framebuffer.js';
import type { Image } from '../state/image.js';
import type { State } from '../state/state.js';
import type { Texture } from '../state/texture.js';
import { validateComplete } from './attach.js';
import { OPERATION } from './validation.js';
import type { Validation } from './validation.js';

export type Rectangle = readonly [x: number, y: number, width: number, height: number];

/** The framebuffer as a copy to one format sees it. */
export interface CopySource {
  format: Format;
  /** The part of a rectangle that lies inside the framebuffer, counted from the rectangle's corner. */
  inside: (rectangle: Rectangle) => Box;
  /** Its texels from this corner on, converted. */
  from: (x: number, y: number, to: Format) => Contents;
}

function pointsFor(format: Format): AttachmentPoint[] {
  if (isColor(format)) return ['COLOR_ATTACHMENT0'];
  if (!hasDepth(format)) return ['STENCIL_ATTACHMENT'];
  return format.base === 'DEPTH_STENCIL' ? ['DEPTH_ATTACHMENT', 'STENCIL_ATTACHMENT'] : ['DEPTH_ATTACHMENT'];
}

function convertDepthStencil(images: readonly Image[], to: Format, x: number, y: number): number[] {
  const [first, last] = [images[0]!, images.at(-1)!];
  const texel = convertTexel(hasDepth(to) ? first.texels(x, y, 0) : unspecified(), first.format, to);
  if (to.base === 'DEPTH_COMPONENT' || to.storage === 'lossy') return texel;
  const [stencil, channel] = [last.texels(x, y, 0), last.format.channels.length - 1];
  setChannel(texel, to.channels.length - 1, stencil[channel]!, stencil[HIGH + channel]);
  return texel;
}

/**
 * Adds the errors that the read framebuffer causes for a copy to this format, and gives the source if the model knows
 * it. `name` is the internal format, if the copy defines an image.
 */
export function findSource(
  { context, readFramebuffer }: State,
  validation: Validation,
  destination: Format | undefined,
  name?: Spelling,
): CopySource | undefined {
  validateComplete(context, readFramebuffer, validation);
  const attachments = [...(readFramebuffer?.attachments.values() ?? [])];
  const known = attachments.every(({ texture, image }) => image && !texture.imagesUnknown);
  if (known && attachments.some(({ texture }) => texture.kind.multisample))
    validation.reject('multisample.error.read', OPERATION);
  // The specs ask for a colour attachment even where only depth is read.
  if (!known || !readFramebuffer?.attachments.has('COLOR_ATTACHMENT0')) validation.mayReject(OPERATION);
  if (!readFramebuffer || !destination || !known) return undefined;
  const images = pointsFor(destination).map((point) => readFramebuffer.attachments.get(point)?.image);
  if (!images.every((image) => image !== undefined)) {
    validation.reject(isColor(destination) ? 'copy.source' : 'copy.depth', OPERATION);
    return undefined;
  }
  const { format, texels } = images[0]!;
  if (isColor(destination)) validatePair(context, validation, format, destination, name);
  const [right, top] = [0, 1].map((axis) => Math.min(...attachments.map(({ image }) => image!.size[axis] ?? 1)));
  return {
    format,
    inside: ([x, y, width, height]) => {
      const [left, bottom] = [Math.max(0, -x), Math.max(0, -y)];
      return boxOf([Math.min(width, right! - x) - left, Math.min(height, top! - y) - bottom], [left, bottom]);
    },
    from: (x, y, to) =>
      fromTexels(to, (i, j) =>
        isColor(to) ? convertTexel(texels(x + i, y + j, 0), format, to) : convertDepthStencil(images, to, x + i, y + j),
      ),
  };
}

/** Whether a copy to this face or layer reads the image that it writes, which WebGL refuses. */
export function feedsBack(
  { context, readFramebuffer }: State,
  validation: Validation,
  { texture, level, layer }: { texture: Texture; level: number; layer: number },
): boolean {
  const attachments = [...(readFramebuffer?.attachments.values() ?? [])];
  const onLevel = attachments.filter((read) =>
    read.texture === texture ? read.level === level : read.texture.storage === texture.storage,
  );
  if (onLevel.length === 0) return false;
  const same = onLevel.some((read) => read.layer === layer);
  if (context.webgl && same) validation.reject('copy.feedback', OPERATION);
  // The specs speak of a whole level. WebGL's tests copy between the layers of one, though not between its faces.
  else if (!context.webgl || texture.kind.faces) validation.mayReject(OPERATION);
  return same || !context.webgl;
}
