// The steps that cases about attachments share.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { targetNamed } from '../../gl/targets.js';
import type { Context } from '../../model/context.js';
import type { Rectangle } from '../../model/state/framebuffer.js';
import { FACES } from '../framework/names.js';
import { CUBE, RGBA, RGBA8, gl } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';

export const FRAMEBUFFER = 'FRAMEBUFFER';
export const COLOR0 = 'COLOR_ATTACHMENT0';

export const BIND = gl.bindFramebuffer(FRAMEBUFFER, 'framebuffer');
export const STATUS = gl.checkFramebufferStatus(FRAMEBUFFER);

/** No two channels are alike, within a colour or between the two. */
export const FIRST = [0.2, 0.4, 0.8, 0.6];
export const SECOND = [0.9, 0.1, 0.3, 1];

/** The format that must be renderable. */
export function plainColor(context: Context): Encoding {
  return context.es2 ? RGBA : RGBA8;
}

export interface Place {
  point?: EnumName;
  label?: string;
  level?: number;
  /** Or face. */
  layer?: number;
}

/** Attaches one image, by the usual call for its target. */
export function attach(
  target: EnumName,
  { point = COLOR0, label = 'texture', level = 0, layer = 0 }: Place = {},
): Step {
  const { dimensions, layerAxis } = targetNamed(target)!;
  if (dimensions === 1) return gl.framebufferTexture1D(FRAMEBUFFER, point, target, label, level);
  if (dimensions === 3 || layerAxis) return gl.framebufferTextureLayer(FRAMEBUFFER, point, label, level, layer);
  return gl.framebufferTexture2D(FRAMEBUFFER, point, target === CUBE ? FACES[layer]! : target, label, level);
}

export function scissored(box: Rectangle, ...steps: Step[]): Step[] {
  return [gl.scissor(...box), gl.enable('SCISSOR_TEST'), ...steps, gl.disable('SCISSOR_TEST')];
}

export function clearTo(color: readonly number[]): Step {
  return gl.clearAttachment('COLOR', color);
}

/** Writes a colour to a rectangle. */
export function paint(write: 'clear' | 'draw', box: Rectangle, color: readonly number[]): Step[] {
  return write === 'draw' ? [gl.drawQuad(...box, color, 0.5)] : scissored(box, clearTo(color));
}
