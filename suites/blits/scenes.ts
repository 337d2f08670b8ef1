// The framebuffers and the call that the cases of blits share.
import type { Step } from '../../gl/calls.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import { BUFFER_BITS } from '../../gl/rows/attachments.js';
import { SOURCE } from '../copies/scenes.js';
import { T2D, encoding, gl } from '../framework/steps.js';

export const { COLOR, DEPTH, STENCIL } = BUFFER_BITS;

/** Two opposite corners. */
export type Corners = readonly [x0: number, y0: number, x1: number, y1: number];

export function blit(from: Corners, to: Corners, mask: number = COLOR, filter: Enum = 'NEAREST'): Step {
  return gl.blitFramebuffer(...from, ...to, mask, filter);
}

/** Leaves the framebuffer that is bound as the one to draw to, and reads from another that holds the source. */
export function readApart(point: EnumName = 'COLOR_ATTACHMENT0'): Step[] {
  return [
    gl.bindFramebuffer('READ_FRAMEBUFFER', 'read'),
    gl.framebufferTexture2D('READ_FRAMEBUFFER', point, T2D, SOURCE, 0),
  ];
}

export const INTEGERS = encoding('RG16I', 'RG_INTEGER', 'SHORT');
