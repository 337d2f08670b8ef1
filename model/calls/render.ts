// Clears and draws, as far as they write to the textures that are attached.
import type { Arguments } from '../../gl/calls.js';
import { enumName, enumValue } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import type { QuadCall, RENDERING_CALLS } from '../../gl/rows/attachments.js';
import { HIGH, clamp, copyOf, exactly, setChannel, unspecified } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { isInteger } from '../formats/internal-formats.js';
import type { Format } from '../formats/internal-formats.js';
import { expand, rangeOf, store } from '../formats/storage.js';
import { DRAWN_DEPTH, MEDIUM_OUTPUT, SRGB_ENCODE_STEPS } from '../precision.js';
import { bySample, filled, fromTexels, sampleOf, undefinedContents } from '../state/contents.js';
import type { Contents } from '../state/contents.js';
import { Attachment } from '../state/framebuffer.js';
import type { AttachmentPoint, Framebuffer, Rectangle } from '../state/framebuffer.js';
import type { Prediction, Rules, State } from '../state/state.js';
import { validateComplete } from './attach.js';
import { blitFramebuffer } from './blit.js';
import { ENUM, OPERATION, VALUE, Validation } from './validation.js';

const CLEAR = 'attachment.clear';

type ColorType = 'float' | 'int' | 'uint';

interface Fragment {
  color?: { type: ColorType; values: readonly number[] };
  depth?: number;
  stencil?: number;
  /** What a draw covers. A clear covers everything, on every layer. */
  quad?: Rectangle;
}

function typeOf(format: Format): ColorType {
  return isInteger(format) ? (format.storage as ColorType) : 'float';
}

function toSrgb(linear: number): number {
  const value = clamp(linear, 0, 1);
  return value < 0.0031308 ? 12.92 * value : 1.055 * value ** (1 / 2.4) - 0.055;
}

function colorTexel({ context, enabled }: State, { color, quad }: Fragment, format: Format): Bounds {
  const { type, values } = color!;
  const given = [0, 1, 2, 3].map((c) => (type === 'float' ? Math.fround(values[c] ?? 0) : (values[c] ?? 0)));
  const fits = (c: number): boolean =>
    Number.isInteger(given[c]) && clamp(given[c]!, ...rangeOf(format, c)) === given[c];
  // ES 2.0's float extensions differ on whether a colour is clamped.
  const open =
    type === 'float'
      ? context.es2 && given.some((one) => one < 0 || one > 1) && format.storage !== 'unorm'
      : !format.channels.every(fits);
  if (open || type !== typeOf(format)) return expand(unspecified(), format);
  const encodes = format.srgb && (!context.desktop || enabled.has('FRAMEBUFFER_SRGB'));
  const texel = unspecified();
  given.forEach((value, c) => {
    const slack = quad && context.es2 ? Math.abs(value) * MEDIUM_OUTPUT : 0;
    const [low, high] = [value - slack, value + slack];
    if (encodes && c < 3)
      setChannel(texel, c, toSrgb(low) - SRGB_ENCODE_STEPS / 255, toSrgb(high) + SRGB_ENCODE_STEPS / 255);
    else setChannel(texel, c, low, high);
  });
  return store(texel, format);
}

function depthTexel({ depth = 0, quad }: Fragment, format: Format): Bounds {
  // The editions differ on whether a float buffer clamps.
  if (format.storage === 'float' && (depth < 0 || depth > 1)) return unspecified();
  const texel = exactly([0, 0, 0, 0]);
  const slack = quad ? DRAWN_DEPTH : 0;
  setChannel(texel, 0, Math.fround(depth) - slack, Math.fround(depth) + slack);
  return store(texel, format);
}

function intersection(rectangles: readonly Rectangle[]): Rectangle {
  const [x, y] = ([0, 1] as const).map((axis) => Math.max(...rectangles.map((one) => one[axis]))) as [number, number];
  const right = Math.min(...rectangles.map(([left, , width]) => left + width));
  const top = Math.min(...rectangles.map(([, bottom, , height]) => bottom + height));
  return [x, y, Math.max(0, right - x), Math.max(0, top - y)];
}

/** What a fragment makes of the contents that it lands on. */
type Change = (old: Contents) => Contents;

/** Writes one channel of a texel, and keeps the others. */
function channelChange(format: Format, channel: number, texel: Bounds): Change {
  if (format.base !== 'DEPTH_STENCIL') return () => filled(format, texel);
  return (old) =>
    fromTexels(format, (x, y) => {
      const merged = copyOf(old.texels(x, y, 0));
      setChannel(merged, channel, texel[channel]!, texel[HIGH + channel]);
      return merged;
    });
}

/** The sample mask holds for draws, and not for clears. */
function sampleMaskFor({ enabled, sampleMask }: State, { quad }: Fragment): (sample: number) => boolean {
  const words = new Map(quad && enabled.has('SAMPLE_MASK') ? sampleMask : []);
  return (sample) => (((words.get(sample >> 5) ?? -1) >> (sample & 31)) & 1) === 1;
}

function writeFragment(
  state: State,
  point: AttachmentPoint,
  place: Attachment,
  area: Rectangle,
  fragment: Fragment,
): void {
  const { format } = place.image!;
  const { color, depth, stencil } = fragment;
  const write = (change: Change): void => {
    const old = place.image!.from(area[0], area[1], 0);
    if (!place.texture.kind.multisample) return place.write(...area, change(old));
    const reaches = sampleMaskFor(state, fragment);
    const changed = (index: number): Contents => (reaches(index) ? change(sampleOf(old, index)) : sampleOf(old, index));
    place.write(...area, bySample(format, changed));
  };
  if (color && point === 'COLOR_ATTACHMENT0') {
    const contents = filled(format, colorTexel(state, fragment, format));
    write(() => contents);
  }
  if (depth !== undefined && point.includes('DEPTH')) write(channelChange(format, 0, depthTexel(fragment, format)));
  if (stencil !== undefined && point.includes('STENCIL')) {
    const texel = store(exactly([stencil, stencil, 0, 0]), format);
    write(channelChange(format, format.base === 'DEPTH_STENCIL' ? 1 : 0, texel));
  }
}

function layersOf(attachment: Attachment): Attachment[] {
  const { texture, level, layered } = attachment;
  if (!layered) return [attachment];
  const count = texture.kind.faces?.length ?? texture.image(0, level)!.size[texture.kind.layerAxis ?? 2]!;
  return Array.from({ length: count }, (_, layer) => new Attachment(texture, level, layer)).filter(
    ({ image }) => image,
  );
}

function writeAll(state: State, { attachments }: Framebuffer, fragment: Fragment): void {
  const layers = [...attachments].map(([point, one]) => ({ point, places: layersOf(one) }));
  const bounds = [...attachments.values()].map(({ image }): Rectangle => [0, 0, image!.box.width, image!.box.height]);
  const common = intersection(bounds);
  const depth = Math.min(...layers.map(({ places }) => places.length));
  const scissor = state.enabled.has('SCISSOR_TEST') ? state.scissor : undefined;
  const area = intersection([common, scissor ?? common, fragment.quad ?? common]);
  for (const { point, places } of layers)
    places.forEach((place, layer) => {
      // Rendering leaves undefined whatever lies outside the part that all attachments have.
      const { box, format } = place.image!;
      const [width, height] = layer < depth ? [common[2], common[3]] : [0, 0];
      place.write(width, 0, box.width - width, box.height, undefinedContents(format));
      place.write(0, height, box.width, box.height - height, undefinedContents(format));
      if (layer < (fragment.quad ? 1 : depth)) writeFragment(state, point, place, area, fragment);
    });
}

function render(state: State, fragment: Fragment, validation = new Validation()): Prediction {
  const { context, drawFramebuffer: framebuffer, enabled } = state;
  validateComplete(context, framebuffer, validation);
  if (!framebuffer) return { validation };
  const format = framebuffer.attachments.get('COLOR_ATTACHMENT0')?.image?.format;
  if (context.webgl && format && fragment.color && fragment.color.type !== typeOf(format))
    validation.reject(CLEAR, OPERATION);
  const apply = (): void => {
    const attachments = [...framebuffer.attachments.values()];
    // The first scissor box is the size of a window, which the model does not know.
    const unknown =
      validation.broken ??
      ((enabled.has('SCISSOR_TEST') && !state.scissor) ||
        attachments.some(({ texture, image }) => texture.imagesUnknown || !image || image.format.compressed));
    if (unknown) for (const { texture } of attachments) texture.imagesUnknown = true;
    else if (!enabled.has('RASTERIZER_DISCARD')) writeAll(state, framebuffer, fragment);
  };
  return { validation, apply };
}

function fragmentFor(buffer: Enum, type: ColorType, vector: readonly Enum[]): Fragment {
  const values = vector.map(enumValue);
  const name = enumName(buffer);
  if (name === 'COLOR') return { color: { type, values } };
  if (name === 'DEPTH_STENCIL') return { depth: values[0], stencil: values[1] ?? 0 };
  return name === 'DEPTH' ? { depth: values[0] } : { stencil: values[0] };
}

function clearBuffer(
  state: State,
  type: ColorType,
  buffers: readonly string[],
  [buffer, drawbuffer, values]: Arguments<'clearBufferfv'>,
): Prediction {
  const validation = new Validation();
  const color = enumName(buffer) === 'COLOR';
  if (!buffers.includes(enumName(buffer))) validation.reject(CLEAR, ENUM);
  if (drawbuffer < 0 || (drawbuffer > 0 && !color)) validation.reject(CLEAR, VALUE);
  else if (drawbuffer >= (state.context.desktop ? 8 : 4)) validation.mayReject(VALUE);
  // Every draw buffer but the first is NONE.
  return render(state, drawbuffer === 0 ? fragmentFor(buffer, type, values) : {}, validation);
}

function draw(
  state: State,
  type: ColorType,
  [x, y, width, height, color, depth, index]: Arguments<QuadCall>,
): Prediction {
  // A reference value is clamped, where a cleared one is masked.
  const stencil = index === undefined ? undefined : clamp(index, 0, 255);
  return render(state, { color: fragmentFor('COLOR', type, color).color, depth, stencil, quad: [x, y, width, height] });
}

export const RENDER_RULES: Rules<keyof typeof RENDERING_CALLS | 'scissor'> = {
  blitFramebuffer,
  clearAttachment: (state, [buffer, values]) => render(state, fragmentFor(buffer, 'float', values)),
  clearBufferfv: (state, args) => clearBuffer(state, 'float', ['COLOR', 'DEPTH'], args),
  clearBufferiv: (state, args) => clearBuffer(state, 'int', ['COLOR', 'STENCIL'], args),
  clearBufferuiv: (state, args) => clearBuffer(state, 'uint', ['COLOR'], args),
  clearBufferfi: (state, [buffer, drawbuffer, ...values]) =>
    clearBuffer(state, 'float', ['DEPTH_STENCIL'], [buffer, drawbuffer, values]),
  drawQuad: (state, args) => draw(state, 'float', args),
  drawIntQuad: (state, args) => draw(state, 'int', args),
  drawUintQuad: (state, args) => draw(state, 'uint', args),
  drawStencilQuad: (state, args) => draw(state, 'float', args),
  scissor: (state, box) => {
    const validation = new Validation();
    if (box[2] < 0 || box[3] < 0) validation.reject(CLEAR, VALUE);
    return { validation, apply: () => (state.scissor = validation.broken ? undefined : box) };
  },
};
