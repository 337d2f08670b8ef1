// Calls that attach textures to a case's own framebuffers, and those that write to what is attached.
import { DESKTOP, ES3, ES32, EVERYWHERE, NAMED_CALLS } from '../availability.js';
import { NO_MEMORY, level, pname, texture } from '../call-row.js';
import type { CallRows } from '../call-row.js';

export const FRAMEBUFFER_TARGETS = ['FRAMEBUFFER', 'DRAW_FRAMEBUFFER', 'READ_FRAMEBUFFER'] as const;

/** Not named `target`, which always leads to a texture. */
const binding = ['framebufferTarget', 'enum'] as const;
const framebuffer = ['framebuffer', 'framebuffer'] as const;
const attachment = ['attachment', 'enum'] as const;
const textarget = ['textarget', 'enum'] as const;
const layer = ['layer', 'int'] as const;

const PLAIN = { availability: EVERYWHERE, footprint: NO_MEMORY } as const;
const ATTACHING = { ...PLAIN, effect: 'attach', requirement: 'attachment.image' } as const;
const QUERY = { ...PLAIN, effect: 'query', requirement: 'attachment.query' } as const;

export const ATTACHMENT_CALLS = {
  bindFramebuffer: { ...PLAIN, args: [binding, framebuffer], effect: 'bind' },
  deleteFramebuffer: { ...PLAIN, args: [framebuffer], effect: 'delete', requirement: 'attachment.delete' },
  framebufferTexture1D: { ...ATTACHING, args: [binding, attachment, textarget, texture, level], availability: DESKTOP },
  framebufferTexture2D: { ...PLAIN, effect: 'attach', args: [binding, attachment, textarget, texture, level] },
  framebufferTexture3D: {
    ...ATTACHING,
    args: [binding, attachment, textarget, texture, level, layer],
    availability: DESKTOP,
  },
  framebufferTextureLayer: { ...ATTACHING, args: [binding, attachment, texture, level, layer], availability: ES3 },
  framebufferTexture: { ...ATTACHING, args: [binding, attachment, texture, level], availability: ES32 },
  namedFramebufferTexture: { ...ATTACHING, args: [framebuffer, attachment, texture, level], availability: NAMED_CALLS },
  namedFramebufferTextureLayer: {
    ...ATTACHING,
    args: [framebuffer, attachment, texture, level, layer],
    availability: NAMED_CALLS,
  },
  checkFramebufferStatus: { ...QUERY, args: [binding], requirement: 'attachment.complete' },
  getFramebufferAttachmentParameter: { ...QUERY, args: [binding, attachment, pname] },
  getNamedFramebufferAttachmentParameter: {
    ...QUERY,
    args: [framebuffer, attachment, pname],
    availability: NAMED_CALLS,
  },
} as const satisfies CallRows;

/** Not named `width` and `height`, which are always those of an image. */
const box = [
  ['x', 'int'],
  ['y', 'int'],
  ['boxWidth', 'int'],
  ['boxHeight', 'int'],
] as const;
const buffer = ['clearedBuffer', 'enum'] as const;
const drawbuffer = ['drawbuffer', 'int'] as const;
const value = ['value', 'vector'] as const;

const RENDERING = { ...PLAIN, effect: 'write', requirement: 'attachment.clear' } as const;
const CLEAR_BUFFER = { ...RENDERING, args: [buffer, drawbuffer, value], availability: ES3 } as const;

export const CLEARED_BUFFERS = ['COLOR', 'DEPTH', 'STENCIL', 'DEPTH_STENCIL'] as const;

const quad = [...box, ['color', 'vector'], ['z', 'float']] as const;
const QUAD = { ...RENDERING, args: quad, requirement: 'attachment.draw' } as const;

const QUAD_CALLS = {
  drawQuad: QUAD,
  drawIntQuad: { ...QUAD, availability: ES3 },
  drawUintQuad: { ...QUAD, availability: ES3 },
  drawStencilQuad: { ...QUAD, args: [...quad, ['stencil', 'int']] },
} as const satisfies CallRows;

export type QuadCall = keyof typeof QUAD_CALLS;

export function drawsQuad<S extends { call: string }>(step: S): step is S & { call: QuadCall } {
  return Object.hasOwn(QUAD_CALLS, step.call);
}

export const BUFFER_BITS = { COLOR: 0x4000, DEPTH: 0x100, STENCIL: 0x400 } as const;

// prettier-ignore
const corners = [
  ['srcX0', 'int'], ['srcY0', 'int'], ['srcX1', 'int'], ['srcY1', 'int'],
  ['dstX0', 'int'], ['dstY0', 'int'], ['dstX1', 'int'], ['dstY1', 'int'],
] as const;

/** These write to the case's draw framebuffer. */
export const RENDERING_CALLS = {
  clearAttachment: { ...RENDERING, args: [buffer, value] },
  clearBufferfv: CLEAR_BUFFER,
  clearBufferiv: CLEAR_BUFFER,
  clearBufferuiv: CLEAR_BUFFER,
  clearBufferfi: { ...CLEAR_BUFFER, args: [buffer, drawbuffer, ['z', 'float'], ['stencil', 'int']] },
  ...QUAD_CALLS,
  blitFramebuffer: {
    ...RENDERING,
    args: [...corners, ['mask', 'int'], ['filter', 'enum']],
    availability: { name: 'a native glBlitFramebuffer', es: 30, gl: 30 },
    requirement: 'copy.blit',
  },
} as const satisfies CallRows;

export const SCISSOR_CALLS = { scissor: { ...PLAIN, args: box, effect: 'switch' } } as const satisfies CallRows;

export function renders(call: string): boolean {
  return Object.hasOwn(RENDERING_CALLS, call);
}
