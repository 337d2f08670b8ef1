// Calls that clear images, read them back, and describe them.
import { DESKTOP, ES31, NAMED_CALLS, sinceGl } from '../availability.js';
import type { Availability } from '../availability.js';
import { NO_MEMORY, depth, format, height, level, pname, target, texture, type, width } from '../call-row.js';
import { xoffset, yoffset, zoffset } from '../call-row.js';
import type { CallRows } from '../call-row.js';

const box = [xoffset, yoffset, zoffset, width, height, depth] as const;
const bufSize = ['bufSize', 'int'] as const;
/** An array stands for that much client memory, whatever its values. */
const destination = ['destination', 'pixels'] as const;
/** Always client memory, whatever buffer is bound. */
const texel = ['texel', 'pixels'] as const;

const CLEAR_EXT: Availability = { name: 'EXT_clear_texture', extensions: ['EXT_clear_texture'] };
const CLEARS = { effect: 'write', footprint: { client: 'bytes', storage: 'none' } } as const;
const CLEAR = { ...CLEARS, args: [texture, level, format, type, texel], requirement: 'clear.image' } as const;
const CLEAR_BOX = {
  ...CLEARS,
  args: [texture, level, ...box, format, type, texel],
  requirement: 'clear.region',
} as const;

const CLEARING = sinceGl(44, 'ARB_clear_texture');
const SUB_IMAGES = sinceGl(45, 'ARB_get_texture_sub_image');
/** ARB_robustness has these calls under other names, which are not bound. */
const BOUNDED: Availability = { name: 'GL 4.5', gl: 45 };
const READS = { availability: NAMED_CALLS, effect: 'look', footprint: { client: 'packed', storage: 'none' } } as const;
const PIXELS = { ...READS, requirement: 'read.image' } as const;
const BLOCKS = { ...READS, requirement: 'read.compressed' } as const;

const LEVEL_QUERY = {
  args: [texture, level, pname],
  availability: NAMED_CALLS,
  effect: 'query',
  footprint: NO_MEMORY,
} as const;

export const READING_CALLS = {
  clearTexImage: { ...CLEAR, availability: CLEARING },
  clearTexSubImage: { ...CLEAR_BOX, availability: CLEARING },
  clearTexImageEXT: { ...CLEAR, availability: CLEAR_EXT },
  clearTexSubImageEXT: { ...CLEAR_BOX, availability: CLEAR_EXT },

  getTexImage: { ...PIXELS, args: [target, level, format, type, destination], availability: DESKTOP },
  getnTexImage: {
    ...PIXELS,
    availability: BOUNDED,
    args: [target, level, format, type, bufSize, destination],
    requirement: 'read.buf-size',
  },
  getTextureImage: { ...PIXELS, args: [texture, level, format, type, bufSize, destination] },
  getTextureSubImage: {
    ...READS,
    availability: SUB_IMAGES,
    args: [texture, level, ...box, format, type, bufSize, destination],
    requirement: 'read.region',
  },
  getCompressedTexImage: { ...BLOCKS, args: [target, level, destination], availability: DESKTOP },
  getnCompressedTexImage: {
    ...BLOCKS,
    availability: BOUNDED,
    args: [target, level, bufSize, destination],
    requirement: 'read.buf-size',
  },
  getCompressedTextureImage: { ...BLOCKS, args: [texture, level, bufSize, destination] },
  getCompressedTextureSubImage: {
    ...BLOCKS,
    availability: SUB_IMAGES,
    args: [texture, level, ...box, bufSize, destination],
  },

  getTexLevelParameterfv: {
    ...LEVEL_QUERY,
    args: [target, level, pname],
    availability: ES31,
    named: 'getTextureLevelParameterfv',
  },
  getTextureLevelParameter: LEVEL_QUERY,
  getTextureLevelParameterfv: LEVEL_QUERY,
} as const satisfies CallRows;
