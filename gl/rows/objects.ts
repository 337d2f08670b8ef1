// Calls that make, bind and delete objects, and those on the context as a whole.
import { ES3, EVERYWHERE, GL45, WEBGL } from '../availability.js';
import type { Availability } from '../availability.js';
import { NO_MEMORY, sampler, target, texture } from '../call-row.js';
import type { CallRows } from '../call-row.js';

export const PIXEL_BUFFERS: Availability = {
  ...ES3,
  name: 'pixel unpack buffers',
  extensions: ['NV_pixel_buffer_object'],
};

const capability = ['capability', 'enum'] as const;

export const OBJECT_CALLS = {
  activeTexture: {
    args: [['unit', 'enum']],
    requirement: 'teximage.binding.active-unit',
    availability: EVERYWHERE,
    effect: 'bind',
    footprint: NO_MEMORY,
  },
  genTexture: { args: [texture], availability: EVERYWHERE, effect: 'create', footprint: NO_MEMORY },
  createTextures: {
    args: [target, texture],
    requirement: 'dsa.unbound',
    availability: GL45,
    effect: 'create',
    footprint: NO_MEMORY,
  },
  bindTexture: { args: [target, texture], availability: EVERYWHERE, effect: 'bind', footprint: NO_MEMORY },
  deleteTexture: {
    args: [texture],
    requirement: 'teximage.binding.delete',
    availability: EVERYWHERE,
    effect: 'delete',
    footprint: NO_MEMORY,
  },
  bindSampler: {
    args: [['unit', 'int'], sampler],
    requirement: 'texparam.sampler.override',
    availability: ES3,
    effect: 'bind',
    footprint: NO_MEMORY,
  },
  deleteSampler: {
    args: [sampler],
    requirement: 'texparam.sampler.override',
    availability: ES3,
    effect: 'delete',
    footprint: NO_MEMORY,
  },
  bindBuffer: {
    args: [target, ['buffer', 'buffer']],
    requirement: 'teximage.pbo.source',
    availability: PIXEL_BUFFERS,
    effect: 'bind',
    footprint: NO_MEMORY,
  },
  bufferData: {
    args: [target, ['data', 'array']],
    availability: PIXEL_BUFFERS,
    effect: 'fill',
    footprint: { client: 'bytes', storage: 'none' },
  },
  enable: {
    args: [capability],
    requirement: 'teximage.drawing-state',
    availability: EVERYWHERE,
    effect: 'switch',
    footprint: NO_MEMORY,
  },
  disable: { args: [capability], availability: EVERYWHERE, effect: 'switch', footprint: NO_MEMORY },
  getExtension: { args: [['name', 'text']], availability: WEBGL, effect: 'extend', footprint: NO_MEMORY },
  getError: { args: [], availability: EVERYWHERE, effect: 'none', footprint: NO_MEMORY },
} as const satisfies CallRows;
