// blitFramebuffer, as far as it writes to the textures that are attached.
import type { Arguments } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import { BUFFER_BITS } from '../../gl/rows/attachments.js';
import { HIGH, hull, setChannel, unspecified } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { convertTexel } from '../formats/copy-formats.js';
import { isInteger } from '../formats/internal-formats.js';
import type { Format } from '../formats/internal-formats.js';
import { expand } from '../formats/storage.js';
import { BLIT_POSITION } from '../precision.js';
import { fromTexels } from '../state/contents.js';
import type { Attachment, AttachmentPoint, Framebuffer } from '../state/framebuffer.js';
import type { Image } from '../state/image.js';
import type { Prediction, State } from '../state/state.js';
import { validateComplete } from './attach.js';
import { mayBeExtension } from './unmodelled.js';
import { ENUM, OPERATION, VALUE, Validation } from './validation.js';

const INVALID = 'copy.blit.invalid';

const POINTS = [
  [BUFFER_BITS.COLOR, 'COLOR_ATTACHMENT0'],
  [BUFFER_BITS.DEPTH, 'DEPTH_ATTACHMENT'],
  [BUFFER_BITS.STENCIL, 'STENCIL_ATTACHMENT'],
] as const;

/** The edges of the two rectangles along one axis. Either pair may be reversed. */
type Edges = readonly [from0: number, from1: number, to0: number, to1: number];

interface Transfer {
  point: AttachmentPoint;
  from: Attachment;
  to: Attachment;
}

/** The source texels that may be the nearest to the centre of this one. */
function sourcesOf([from0, from1, to0, to1]: Edges, at: number): number[] {
  const position = from0 + ((at + 0.5 - to0) * (from1 - from0)) / (to1 - to0);
  return [Math.floor(position - BLIT_POSITION), Math.floor(position + BLIT_POSITION)];
}

function nearest({ texels, box }: Image, columns: readonly number[], rows: readonly number[]): Bounds {
  let all: Bounds | undefined;
  for (const y of rows)
    for (const x of columns)
      all = hull(all, x >= 0 && x < box.width && y >= 0 && y < box.height ? texels(x, y, 0) : unspecified());
  return all!;
}

function converted(point: AttachmentPoint, texel: Bounds, old: Bounds, from: Format, to: Format): Bounds {
  // The editions differ on when sRGB is decoded and encoded.
  if (point === 'COLOR_ATTACHMENT0')
    return from.srgb || to.srgb || from.storage !== to.storage
      ? expand(unspecified(), to)
      : convertTexel(texel, from, to);
  const merged = old.slice();
  const channel = point === 'DEPTH_ATTACHMENT' ? 0 : to.channels.length - 1;
  const value = point === 'DEPTH_ATTACHMENT' ? convertTexel(texel, from, to) : texel;
  setChannel(merged, channel, value[channel]!, value[HIGH + channel]);
  return merged;
}

/** The offset and extent of what is written along one axis. */
function reached([, , to0, to1]: Edges, extent: number, [first, count]: readonly number[]): [number, number] {
  const start = Math.max(0, Math.min(to0, to1), first!);
  return [start, Math.min(extent, Math.max(to0, to1), first! + count!) - start];
}

function write(state: State, { point, from, to }: Transfer, across: Edges, up: Edges, blended: boolean): void {
  const [source, old] = [from.image!, to.image!];
  const { width, height } = old.box;
  const scissor = (state.enabled.has('SCISSOR_TEST') && state.scissor) || [0, 0, width, height];
  const [left, columns] = reached(across, width, [scissor[0], scissor[2]]);
  const [bottom, rows] = reached(up, height, [scissor[1], scissor[3]]);
  const contents = fromTexels(old.format, (i, j) => {
    const [x, y] = [left + i, bottom + j];
    const texel = blended ? unspecified() : nearest(source, sourcesOf(across, x), sourcesOf(up, y));
    return converted(point, texel, old.texels(x, y, 0), source.format, old.format);
  });
  to.write(left, bottom, columns, rows, contents);
}

/** Whether the model knows each image of a framebuffer, and each has one sample for a texel and the same size. */
function isPlain(framebuffer: Framebuffer | undefined): framebuffer is Framebuffer {
  const places = [...(framebuffer?.attachments.values() ?? [])];
  const sizes = new Set(places.map(({ image }) => image?.size.join()));
  return (
    sizes.size === 1 &&
    places.every(
      ({ texture, image }) => image && !image.format.compressed && !texture.imagesUnknown && !texture.kind.multisample,
    )
  );
}

/** Adds the errors of one pair of images, and says whether the model can follow the transfer. */
function validateTransfer(validation: Validation, { point, from, to }: Transfer, linear: boolean): boolean {
  const [source, destination] = [from.image!.format, to.image!.format];
  const kindOf = (format: Format): string => (isInteger(format) ? format.storage : 'fraction');
  const color = point === 'COLOR_ATTACHMENT0';
  if (color && (kindOf(source) !== kindOf(destination) || (linear && isInteger(source))))
    validation.reject(INVALID, OPERATION);
  // Only some editions say how closely depth and stencil formats must match, or refuse a blit within one image.
  const unlike = !color && (source.name !== destination.name || source.unsized);
  const within = from.texture.storage === to.texture.storage;
  if (unlike || within) validation.mayReject(OPERATION);
  return !unlike && !within;
}

export function blitFramebuffer(state: State, args: Arguments<'blitFramebuffer'>): Prediction {
  const [fromX0, fromY0, fromX1, fromY1, toX0, toY0, toX1, toY1, mask, filter] = args;
  const { context, readFramebuffer: read, drawFramebuffer: draw, enabled } = state;
  const across: Edges = [fromX0, fromX1, toX0, toX1];
  const up: Edges = [fromY0, fromY1, toY0, toY1];
  const linear = enumName(filter) !== 'NEAREST';
  const validation = new Validation();
  if (POINTS.reduce((rest, [bit]) => rest & ~bit, mask) !== 0) validation.reject(INVALID, VALUE);
  if (linear && enumName(filter) !== 'LINEAR') {
    if (mayBeExtension(context, enumName(filter), false)) validation.mayReject(ENUM | OPERATION);
    else validation.reject(INVALID, ENUM);
  }
  if (linear && mask & (BUFFER_BITS.DEPTH | BUFFER_BITS.STENCIL)) validation.reject(INVALID, OPERATION);
  for (const framebuffer of [read, draw]) validateComplete(context, framebuffer, validation);
  const forget = (): void => draw?.attachments.forEach(({ texture }) => (texture.imagesUnknown = true));
  if (!isPlain(read) || !isPlain(draw)) return { validation: validation.mayReject(OPERATION), apply: forget };

  const transfers = POINTS.flatMap(([bit, point]): Transfer[] => {
    const [from, to] = [read.attachments.get(point), draw.attachments.get(point)];
    // The editions differ on a buffer that only the source lacks.
    if (mask & bit && to && !from) validation.mayReject(OPERATION);
    return mask & bit && from && to ? [{ point, from, to }] : [];
  });
  const followed = transfers.map((one) => validateTransfer(validation, one, linear)).every(Boolean);
  // The first scissor box is the size of a window, and the editions differ on discarding.
  const open = (enabled.has('SCISSOR_TEST') && !state.scissor) || enabled.has('RASTERIZER_DISCARD');
  if (!followed || open || validation.broken) return { validation, apply: forget };
  const stretched = [across, up].some(([from0, from1, to0, to1]) => Math.abs(from1 - from0) !== Math.abs(to1 - to0));
  const apply = (): void => {
    // No spec says what an empty source gives.
    const unknown = (linear && stretched) || fromX0 === fromX1 || fromY0 === fromY1;
    for (const transfer of transfers) write(state, transfer, across, up, unknown);
  };
  return { validation, apply };
}
