// Calls that attach textures to a case's own framebuffers, and those that write to what is attached.
import { DESKTOP, ES3, ES32, EVERYWHERE, GL45 } from '../availability.js';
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
const ATTACHING = { ...PLAIN, effect: 'attach' } as const;
const QUERY = { ...PLAIN, effect: 'query' } as const;

export const ATTACHMENT_CALLS = {
  bindFramebuffer: { ...PLAIN, args: [binding, framebuffer], effect: 'bind' },
  deleteFramebuffer: { ...PLAIN, args: [framebuffer], effect: 'delete' },
  framebufferTexture1D: { ...ATTACHING, args: [binding, attachment, textarget, texture, level], availability: DESKTOP },
  framebufferTexture2D: { ...ATTACHING, args: [binding, attachment, textarget, texture, level] },
  framebufferTexture3D: {
    ...ATTACHING,
    args: [binding, attachment, textarget, texture, level, layer],
    availability: DESKTOP,
  },
  framebufferTextureLayer: { ...ATTACHING, args: [binding, attachment, texture, level, layer], availability: ES3 },
  framebufferTexture: { ...ATTACHING, args: [binding, attachment, texture, level], availability: ES32 },
  namedFramebufferTexture: { ...ATTACHING, args: [framebuffer, attachment, texture, level], availability: GL45 },
  namedFramebufferTextureLayer: {
    ...ATTACHING,
    args: [framebuffer, attachment, texture, level, layer],
    availability: GL45,
  },
  checkFramebufferStatus: { ...QUERY, args: [binding] },
  getFramebufferAttachmentParameter: { ...QUERY, args: [binding, attachment, pname] },
  getNamedFramebufferAttachmentParameter: { ...QUERY, args: [framebuffer, attachment, pname], availability: GL45 },
} as const satisfies CallRows;
