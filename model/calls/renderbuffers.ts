// Renderbuffers, each held as a texture of one image. They are a means to test copies, so a doubtful call is not judged.
import type { Arguments } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { RENDERBUFFER_CALLS } from '../../gl/rows/renderbuffers.js';
import type { Context } from '../context.js';
import { FORMATS, hasDepth, isColor, isFloat, isInteger } from '../formats/internal-formats.js';
import type { Format } from '../formats/internal-formats.js';
import { undefinedContents } from '../state/contents.js';
import { Image, imageFormat } from '../state/image.js';
import type { Prediction, Rules, State } from '../state/state.js';
import { Texture } from '../state/texture.js';
import { change } from './change.js';
import { ANY_ERROR, ENUM, Validation } from './validation.js';

/** What every implementation takes. */
const [SURE_SIDE, SURE_SAMPLES] = [2048, 4];
const EARLY_SURE_SIDE = 1024;

export function isRenderbufferFormat(context: Context, format: Format): boolean {
  if (isColor(format)) return context.supports(format.colorRenderable);
  return hasDepth(format) ? !format.unsized : format.name === 'STENCIL_INDEX8';
}

function bindRenderbuffer(state: State, [target, label]: Arguments<'bindRenderbuffer'>): Prediction {
  const validation = new Validation().mayReject(enumName(target) === 'RENDERBUFFER' ? 0 : ENUM);
  const apply = (): void => {
    if (label !== null && !state.renderbuffers.has(label)) {
      const made = new Texture('TEXTURE_2D', label);
      made.imagesUnknown = true;
      state.renderbuffers.set(label, made);
    }
    state.renderbuffer = label === null ? undefined : state.renderbuffers.get(label);
  };
  return change(state, apply, validation);
}

function storage(state: State, args: Arguments<'renderbufferStorageMultisample'>): Prediction {
  const { context, renderbuffer } = state;
  const [target, samples, internalformat, ...size] = args;
  const format = FORMATS.get(enumName(internalformat));
  const sure =
    renderbuffer &&
    enumName(target) === 'RENDERBUFFER' &&
    format &&
    isRenderbufferFormat(context, format) &&
    size.every((side) => side > 0 && side <= (context.desktopBefore(41) ? EARLY_SURE_SIDE : SURE_SIDE)) &&
    samples >= 0 &&
    samples <= (isInteger(format) || isFloat(format) ? 0 : SURE_SAMPLES);
  const apply = (): void => {
    if (renderbuffer) renderbuffer.imagesUnknown = !sure;
    if (!sure) return;
    const request = `renderbuffer ${format.name} ${samples}`;
    renderbuffer.storage.multisampling = samples ? { least: samples, most: Infinity, fixed: true, request } : undefined;
    const kind = imageFormat(context, format.name, { effective: format, extended: false });
    renderbuffer.define(0, 0, new Image(kind, size, undefinedContents(format)));
  };
  return { validation: new Validation().mayReject(sure ? 0 : ANY_ERROR), apply };
}

export const RENDERBUFFER_RULES: Rules<keyof typeof RENDERBUFFER_CALLS> = {
  bindRenderbuffer,
  renderbufferStorage: (state, [target, ...rest]) => storage(state, [target, 0, ...rest]),
  renderbufferStorageMultisample: storage,
};
