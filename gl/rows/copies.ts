// Calls that copy texels from the read framebuffer, or from another texture.
import { DESKTOP, ES3, EVERYWHERE, NAMED_CALLS } from '../availability.js';
import type { Availability } from '../availability.js';
import { NO_MEMORY, border, depth, height, internalformat, level, target, texture, width } from '../call-row.js';
import { xoffset, yoffset } from '../call-row.js';
import type { CallRows } from '../call-row.js';

/** ES 3.0 and 3.1 have it only under an extension's suffix. */
export const IMAGE_COPIES: Availability = {
  name: 'glCopyImageSubData',
  es: 32,
  gl: 43,
  extensions: ['ARB_copy_image'],
};

const x = ['x', 'int'] as const;
const y = ['y', 'int'] as const;
const zoffset = ['zoffset', 'int'] as const;

const DEFINING = {
  requirement: 'copy.image',
  effect: 'define',
  footprint: { client: 'none', storage: 'image' },
} as const;
const WRITING = { requirement: 'copy.sub-image', effect: 'write', footprint: NO_MEMORY } as const;

const ROW = [level, xoffset, x, y, width] as const;
const RECTANGLE = [level, xoffset, yoffset, x, y, width, height] as const;
const SLICE = [level, xoffset, yoffset, zoffset, x, y, width, height] as const;

const BETWEEN = {
  ...WRITING,
  // The destination has the names that other calls give to the texture that they change.
  // prettier-ignore
  args: [
    ['srcTexture', 'texture'], ['srcTarget', 'enum'], ['srcLevel', 'int'], ['srcX', 'int'], ['srcY', 'int'], ['srcZ', 'int'],
    texture, target, level, xoffset, yoffset, zoffset, width, height, depth,
  ],
  requirement: 'copy.between.region',
} as const;

export const COPY_CALLS = {
  copyTexImage1D: { ...DEFINING, args: [target, level, internalformat, x, y, width, border], availability: DESKTOP },
  copyTexImage2D: {
    ...DEFINING,
    args: [target, level, internalformat, x, y, width, height, border],
    availability: EVERYWHERE,
  },
  copyTexSubImage1D: { ...WRITING, args: [target, ...ROW], availability: DESKTOP, named: 'copyTextureSubImage1D' },
  copyTexSubImage2D: {
    ...WRITING,
    args: [target, ...RECTANGLE],
    availability: EVERYWHERE,
    named: 'copyTextureSubImage2D',
  },
  copyTexSubImage3D: { ...WRITING, args: [target, ...SLICE], availability: ES3, named: 'copyTextureSubImage3D' },
  copyTextureSubImage1D: { ...WRITING, args: [texture, ...ROW], availability: NAMED_CALLS },
  copyTextureSubImage2D: { ...WRITING, args: [texture, ...RECTANGLE], availability: NAMED_CALLS },
  copyTextureSubImage3D: { ...WRITING, args: [texture, ...SLICE], availability: NAMED_CALLS },
  copyImageSubData: { ...BETWEEN, availability: IMAGE_COPIES },
  copyImageSubDataNV: { ...BETWEEN, availability: { name: 'NV_copy_image', extensions: ['NV_copy_image'] } },
} as const satisfies CallRows;
