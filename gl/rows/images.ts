// Calls that make and change images.
import { EVERYWHERE, NAMED_CALLS } from '../availability.js';
import { NO_MEMORY, border, format, height, internalformat, level, param, pixels, pname } from '../call-row.js';
import { target, texture, type, width } from '../call-row.js';
import type { CallRows } from '../call-row.js';

export const IMAGE_CALLS = {
  texImage2D: {
    args: [target, level, internalformat, width, height, border, format, type, pixels],
    availability: EVERYWHERE,
    effect: 'define',
    footprint: { client: 'unpacked', storage: 'image' },
  },
  generateMipmap: {
    args: [target],
    requirement: 'teximage.mipmap.generate',
    availability: EVERYWHERE,
    effect: 'define',
    footprint: { client: 'none', storage: 'mipmaps' },
    named: 'generateTextureMipmap',
  },
  generateTextureMipmap: {
    args: [texture],
    availability: NAMED_CALLS,
    effect: 'define',
    footprint: { client: 'none', storage: 'mipmaps' },
  },
  pixelStorei: { args: [pname, param], availability: EVERYWHERE, effect: 'store', footprint: NO_MEMORY },
} as const satisfies CallRows;
