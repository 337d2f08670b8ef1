// Faults in blits to an attached image.
import { GL, faultsOn, is, silently, use } from './kit.js';

const [es3, desktop] = ['gles3', 'gl45'].map((profile) => faultsOn(profile).command);

// prettier-ignore
export const BLITS = [
  es3('blitFramebuffer', 'blit: a rectangle that starts below the image is squeezed into it', (c) => c.dstY0 < 0 && c.dstY1 > 0, use({ dstY0: 0 })),
  desktop('blitFramebuffer', 'blit: a destination is never reversed across', (c) => c.dstX0 > c.dstX1, (c) => ([c.dstX0, c.dstX1] = [c.dstX1, c.dstX0])),
  desktop('blitFramebuffer', 'blit: depth takes stencil with it', is({ mask: 0x100 }), use({ mask: 0x500 })),
  es3('blitFramebuffer', 'blit: LINEAR with depth gives no error', (c) => c.filter === GL.LINEAR && c.mask & 0x100, silently),
];
