// Calls that make images of one and three dimensions, and immutable storage.
import { DESKTOP, ES3, NAMED_CALLS, STORAGE_CALLS } from '../availability.js';
import { border, depth, format, height, internalformat, level, pixels } from '../call-row.js';
import { target, texture, type, width } from '../call-row.js';
import type { CallRows } from '../call-row.js';

const levels = ['levels', 'int'] as const;
const UPLOAD = { effect: 'define', footprint: { client: 'unpacked', storage: 'image' } } as const;
const STORAGE = { effect: 'define', footprint: { client: 'none', storage: 'levels' } } as const;
const BOUND = { ...STORAGE, requirement: 'texstorage.allocates' } as const;
const NAMED = { ...STORAGE, availability: NAMED_CALLS } as const;

export const TARGET_CALLS = {
  texImage1D: {
    ...UPLOAD,
    args: [target, level, internalformat, width, border, format, type, pixels],
    availability: DESKTOP,
  },
  texImage3D: {
    ...UPLOAD,
    args: [target, level, internalformat, width, height, depth, border, format, type, pixels],
    availability: ES3,
  },
  texStorage1D: {
    ...BOUND,
    args: [target, levels, internalformat, width],
    availability: { ...STORAGE_CALLS, name: DESKTOP.name, es: undefined, webgl: undefined },
    named: 'textureStorage1D',
  },
  texStorage2D: {
    ...BOUND,
    args: [target, levels, internalformat, width, height],
    availability: STORAGE_CALLS,
    named: 'textureStorage2D',
  },
  texStorage3D: {
    ...BOUND,
    args: [target, levels, internalformat, width, height, depth],
    availability: STORAGE_CALLS,
    named: 'textureStorage3D',
  },
  textureStorage1D: { ...NAMED, args: [texture, levels, internalformat, width] },
  textureStorage2D: { ...NAMED, args: [texture, levels, internalformat, width, height] },
  textureStorage3D: { ...NAMED, args: [texture, levels, internalformat, width, height, depth] },
} as const satisfies CallRows;
