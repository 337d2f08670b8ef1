// Calls that replace part of an image with plain pixels.
import { DESKTOP, ES3, EVERYWHERE, NAMED_CALLS } from '../availability.js';
import { depth, format, height, level, pixels, target, texture, type, width } from '../call-row.js';
import { xoffset, yoffset, zoffset } from '../call-row.js';
import type { CallRows } from '../call-row.js';

const LINE = [level, xoffset, width, format, type, pixels] as const;
const RECTANGLE = [level, xoffset, yoffset, width, height, format, type, pixels] as const;
const BOX = [level, xoffset, yoffset, zoffset, width, height, depth, format, type, pixels] as const;

const WRITES = { effect: 'write', footprint: { client: 'unpacked', storage: 'none' } } as const;

export const SUB_IMAGE_CALLS = {
  texSubImage1D: {
    ...WRITES,
    args: [target, ...LINE],
    requirement: 'subimage.1d',
    availability: DESKTOP,
    named: 'textureSubImage1D',
  },
  texSubImage2D: {
    ...WRITES,
    args: [target, ...RECTANGLE],
    requirement: 'subimage.2d',
    availability: EVERYWHERE,
    named: 'textureSubImage2D',
  },
  texSubImage3D: {
    ...WRITES,
    args: [target, ...BOX],
    requirement: 'subimage.3d',
    availability: ES3,
    named: 'textureSubImage3D',
  },
  textureSubImage1D: { ...WRITES, args: [texture, ...LINE], availability: NAMED_CALLS },
  textureSubImage2D: { ...WRITES, args: [texture, ...RECTANGLE], availability: NAMED_CALLS },
  textureSubImage3D: { ...WRITES, args: [texture, ...BOX], availability: NAMED_CALLS },
} as const satisfies CallRows;
