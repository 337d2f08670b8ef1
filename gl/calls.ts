import type { Enum } from './enums.js';
import type { ImageSource, PixelArray, Pixels } from './pixels.js';
import type { ProbeRequest, Region } from './lookups.js';

/** Objects go by labels of the case's choosing. Binding a label creates its object, and null is object 0. */
export type Label = string | null;

export interface ArgumentTypes {
  enum: Enum;
  int: number;
  float: number;
  /** An enum or a number, depending on the pname before it. */
  param: Enum;
  vector: readonly Enum[];
  text: string;
  texture: Label;
  sampler: Label;
  buffer: Label;
  pixels: Pixels;
  array: PixelArray;
  source: ImageSource;
  probe: ProbeRequest;
  region: Partial<Region>;
}
export type ArgumentKind = keyof ArgumentTypes;

const target = ['target', 'enum'] as const;
const level = ['level', 'int'] as const;
const internalformat = ['internalformat', 'enum'] as const;
const size = [
  ['width', 'int'],
  ['height', 'int'],
] as const;
const border = ['border', 'int'] as const;
const layout = [
  ['format', 'enum'],
  ['type', 'enum'],
] as const;
const pixels = ['pixels', 'pixels'] as const;
const pname = ['pname', 'enum'] as const;
const param = ['param', 'param'] as const;
const params = ['params', 'vector'] as const;
const texture = ['texture', 'texture'] as const;
const sampler = ['sampler', 'sampler'] as const;

/** Every step that a case can take. The executor, the case reader, reports and reproducers all work from this. */
export const SIGNATURES = {
  texImage2D: [target, level, internalformat, ...size, border, ...layout, pixels],
  texImage2DFromSource: [target, level, internalformat, ...layout, ['source', 'source']],
  texSubImage2D: [target, level, ['xoffset', 'int'], ['yoffset', 'int'], ...size, ...layout, pixels],
  texImage3D: [target, level, internalformat, ...size, ['depth', 'int'], border, ...layout, pixels],
  texStorage2D: [target, ['levels', 'int'], internalformat, ...size],
  generateMipmap: [target],
  generateTextureMipmap: [texture],
  pixelStorei: [pname, param],

  texParameteri: [target, pname, param],
  textureParameteri: [texture, pname, param],
  texParameterf: [target, pname, ['param', 'float']],
  texParameterfv: [target, pname, params],
  texParameterIiv: [target, pname, params],
  texParameterIuiv: [target, pname, params],
  samplerParameteri: [sampler, pname, param],

  activeTexture: [['unit', 'enum']],
  genTexture: [texture],
  createTextures: [target, texture],
  bindTexture: [target, texture],
  deleteTexture: [texture],
  bindSampler: [['unit', 'int'], sampler],
  deleteSampler: [sampler],
  bindBuffer: [target, ['buffer', 'buffer']],
  bufferData: [target, ['data', 'array']],
  enable: [['capability', 'enum']],
  disable: [['capability', 'enum']],
  getExtension: [['name', 'text']],

  getError: [],
  getParameter: [pname],
  getTexParameter: [target, pname],
  getTextureParameter: [texture, pname],
  getTexLevelParameter: [target, level, pname],
  sample: [target, ['probe', 'probe']],
  readTexels: [target, level, ['region', 'region']],
  clearTexels: [target, level, ['color', 'vector']],
} as const;

export type CallName = keyof typeof SIGNATURES;
export type Signature = readonly (readonly [name: string, kind: ArgumentKind])[];

type ArgumentsOf<S extends Signature> = { readonly [I in keyof S]: ArgumentTypes[S[I][1]] };
export type Arguments<C extends CallName> = ArgumentsOf<(typeof SIGNATURES)[C]>;

export type Value = Enum | null | readonly number[];

/** An answer written out in a case. Whatever it leaves out, the model supplies. */
export interface Expectation {
  /** Any one of these. */
  error?: readonly Enum[];
  value?: Value;
  atLeast?: number;
  /** RGBA for each lookup or texel, row by row; a single entry stands for all. A null channel is not checked. */
  texels?: readonly (readonly (number | null)[])[];
  /** How far a channel may be from `texels`. */
  within?: number;
}

export interface StepOf<C extends CallName> {
  call: C;
  args: Arguments<C>;
  expect?: Expectation;
  /** Leaves the error flag unread, for a later step to find. */
  unchecked?: boolean;
}
export type Step = { [C in CallName]: StepOf<C> }[CallName];

/** What an implementation did in one step. */
export interface Observation {
  /** Every code that getError gave until NO_ERROR. Absent for an unchecked step. */
  errors?: readonly number[];
  value?: Value;
  /** Raw bits of lookups or texels: four words each, or one for a `ubyte` read. */
  words?: ArrayLike<number>;
  /** The image could not be attached to a framebuffer. */
  refused?: boolean;
  /** The call wrote to the caller's pixels. */
  modified?: boolean;
  /** The name and message of an exception. */
  thrown?: string;
}

/** Every byte of the probe target starts as this, so a lookup that was never drawn is recognised. */
export const UNDRAWN_BYTE = 0xfb;

/** Queries whose answer is a number rather than an enum. */
export function isNumeric(name: string): boolean {
  return /LEVELS?$|LOD|ANISOTROPY|SIZE$|WIDTH|HEIGHT|DEPTH$|LAYERS|UNITS|COLOR$|IMMUTABLE|^UNPACK_(?!COLORSPACE)/.test(
    name,
  );
}

/** Queries that an integer getter would round. */
export function isFloatValued(name: string): boolean {
  return /LOD|ANISOTROPY|COLOR$/.test(name);
}
