// Calls that make, bind and delete objects, and those on the context as a whole.
import { ES3, EVERYWHERE, NAMED_CALLS, sinceGl, NATIVE, WEBGL } from '../availability.js';
import type { Availability } from '../availability.js';
import { NO_MEMORY, depth, height, level, sampler, target, texture, width } from '../call-row.js';
import { xoffset, yoffset, zoffset } from '../call-row.js';
import type { CallRows } from '../call-row.js';

export const PIXEL_BUFFERS: Availability = {
  ...ES3,
  name: 'pixel unpack buffers',
  extensions: ['NV_pixel_buffer_object'],
};

export const BUFFER_TARGETS = ['PIXEL_UNPACK_BUFFER', 'PIXEL_PACK_BUFFER', 'TEXTURE_BUFFER'] as const;

const NATIVE_SAMPLERS: Availability = { name: 'native sampler objects', es: 30, gl: 33 };
const MULTI_BIND: Availability = { name: 'GL 4.4', gl: 44, extensions: ['ARB_multi_bind'] };
const INVALIDATION: Availability = { name: 'GL 4.3', gl: 43, extensions: ['ARB_invalidate_subdata'] };

const capability = ['capability', 'enum'] as const;
const first = ['first', 'int'] as const;
const textures = [
  ['count', 'int'],
  ['textures', 'labels'],
] as const;
const samplers = [
  ['count', 'int'],
  ['samplers', 'labels'],
] as const;

const CREATES = { effect: 'create', footprint: NO_MEMORY } as const;
const DELETES = { effect: 'delete', footprint: NO_MEMORY } as const;
const BINDS = { effect: 'bind', footprint: NO_MEMORY } as const;
const ASKS = { effect: 'query', footprint: NO_MEMORY } as const;
const INVALIDATES = {
  requirement: 'invalidate.region',
  availability: INVALIDATION,
  effect: 'write',
  footprint: NO_MEMORY,
} as const;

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
    availability: NAMED_CALLS,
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
  isTexture: { ...ASKS, args: [texture], requirement: 'object.is-texture', availability: EVERYWHERE },
  genTextures: { ...CREATES, args: textures, requirement: 'object.generate', availability: NATIVE },
  createTextureList: {
    ...CREATES,
    args: [target, ...textures],
    requirement: 'object.create',
    availability: NAMED_CALLS,
    command: 'createTextures',
  },
  deleteTextures: { ...DELETES, args: textures, requirement: 'object.delete', availability: NATIVE },
  bindTextureUnit: {
    ...BINDS,
    args: [['unit', 'int'], texture],
    requirement: 'object.bind-unit',
    availability: NAMED_CALLS,
  },
  bindTextures: {
    ...BINDS,
    args: [first, ...textures],
    requirement: 'object.multi-bind.textures',
    availability: MULTI_BIND,
  },
  invalidateTexImage: { ...INVALIDATES, args: [texture, level] },
  invalidateTexSubImage: { ...INVALIDATES, args: [texture, level, xoffset, yoffset, zoffset, width, height, depth] },
  textureBarrier: {
    args: [],
    requirement: 'object.barrier',
    availability: sinceGl(45, 'ARB_texture_barrier'),
    effect: 'none',
    footprint: NO_MEMORY,
  },

  genSampler: { ...CREATES, args: [sampler], availability: ES3 },
  isSampler: { ...ASKS, args: [sampler], requirement: 'sampler.names', availability: ES3 },
  genSamplers: { ...CREATES, args: samplers, requirement: 'sampler.names', availability: NATIVE_SAMPLERS },
  createSamplers: { ...CREATES, args: samplers, requirement: 'sampler.names', availability: NAMED_CALLS },
  deleteSamplers: { ...DELETES, args: samplers, requirement: 'sampler.delete', availability: NATIVE_SAMPLERS },
  bindSamplers: {
    ...BINDS,
    args: [first, ...samplers],
    requirement: 'object.multi-bind.samplers',
    availability: MULTI_BIND,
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
    requirement: 'sampler.delete',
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
  bufferSubData: {
    args: [target, ['offset', 'int'], ['data', 'array']],
    requirement: 'buffer-texture.follows',
    availability: PIXEL_BUFFERS,
    effect: 'fill',
    footprint: { client: 'bytes', storage: 'none' },
  },
  deleteBuffer: {
    ...DELETES,
    args: [['buffer', 'buffer']],
    requirement: 'buffer-texture.detach',
    availability: PIXEL_BUFFERS,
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
