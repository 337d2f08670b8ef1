// Calls that take compressed blocks.
import { DESKTOP, ES3, EVERYWHERE, NAMED_CALLS } from '../availability.js';
import { border, depth, format, height, internalformat, level, pixels, target, texture } from '../call-row.js';
import { width, xoffset, yoffset, zoffset } from '../call-row.js';
import type { CallRows } from '../call-row.js';

const DATA = [['imageSize', 'int'], pixels] as const;
const PART_1D = [level, xoffset, width, format, ...DATA] as const;
const PART_2D = [level, xoffset, yoffset, width, height, format, ...DATA] as const;
const PART_3D = [level, xoffset, yoffset, zoffset, width, height, depth, format, ...DATA] as const;

const DEFINES = {
  effect: 'define',
  footprint: { client: 'unpacked', storage: 'image' },
} as const;
const WRITES = {
  requirement: 'compressed.subimage',
  effect: 'write',
  footprint: { client: 'unpacked', storage: 'none' },
} as const;

export const COMPRESSED_CALLS = {
  compressedTexImage1D: {
    ...DEFINES,
    args: [target, level, internalformat, width, border, ...DATA],
    availability: DESKTOP,
  },
  compressedTexImage2D: {
    ...DEFINES,
    args: [target, level, internalformat, width, height, border, ...DATA],
    availability: EVERYWHERE,
  },
  compressedTexImage3D: {
    ...DEFINES,
    args: [target, level, internalformat, width, height, depth, border, ...DATA],
    availability: ES3,
  },
  compressedTexSubImage1D: {
    ...WRITES,
    args: [target, ...PART_1D],
    availability: DESKTOP,
    named: 'compressedTextureSubImage1D',
  },
  compressedTexSubImage2D: {
    ...WRITES,
    args: [target, ...PART_2D],
    availability: EVERYWHERE,
    named: 'compressedTextureSubImage2D',
  },
  compressedTexSubImage3D: {
    ...WRITES,
    args: [target, ...PART_3D],
    availability: ES3,
    named: 'compressedTextureSubImage3D',
  },
  compressedTextureSubImage1D: { ...WRITES, args: [texture, ...PART_1D], availability: NAMED_CALLS },
  compressedTextureSubImage2D: { ...WRITES, args: [texture, ...PART_2D], availability: NAMED_CALLS },
  compressedTextureSubImage3D: { ...WRITES, args: [texture, ...PART_3D], availability: NAMED_CALLS },
} as const satisfies CallRows;
