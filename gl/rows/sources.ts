// WebGL's uploads from images, canvases and videos.
import { WEBGL } from '../availability.js';
import type { Availability } from '../availability.js';
import { NO_MEMORY, border, depth, format, height, internalformat, level, target, type } from '../call-row.js';
import { width, xoffset, yoffset } from '../call-row.js';
import type { CallRows } from '../call-row.js';

const source = ['source', 'source'] as const;
const DOM: Availability = { ...WEBGL, name: 'DOM image sources' };
const DOM_3D: Availability = { name: 'DOM image sources in WebGL 2', webgl: 30 };

export const SOURCE_CALLS = {
  texImage2DFromSource: {
    args: [target, level, internalformat, format, type, source],
    requirement: 'webgl.source.upload',
    availability: DOM,
    effect: 'define',
    footprint: { client: 'none', storage: 'image' },
    command: 'texImage2D',
  },
  texSubImage2DFromSource: {
    args: [target, level, xoffset, yoffset, format, type, source],
    requirement: 'webgl.source.subimage',
    availability: DOM,
    effect: 'write',
    footprint: NO_MEMORY,
    command: 'texSubImage2D',
  },
  texImage3DFromSource: {
    args: [target, level, internalformat, width, height, depth, border, format, type, source],
    requirement: 'webgl.source.slices',
    availability: DOM_3D,
    effect: 'define',
    footprint: { client: 'none', storage: 'image' },
    command: 'texImage3D',
  },
  texSubImage3DFromSource: {
    args: [target, level, xoffset, yoffset, ['zoffset', 'int'], width, height, depth, format, type, source],
    requirement: 'webgl.source.slices',
    availability: DOM_3D,
    effect: 'write',
    footprint: NO_MEMORY,
    command: 'texSubImage3D',
  },
} as const satisfies CallRows;
