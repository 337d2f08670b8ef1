// The form of a row in the table of calls, and the arguments that many rows share.
import type { Availability } from './availability.js';
import type { Enum } from './enums.js';
import type { ProbeRequest, Region } from './lookups.js';
import type { ImageSource, PixelArray, Pixels } from './pixels.js';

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
  framebuffer: Label;
  renderbuffer: Label;
  /** A list of objects, or a null pointer. */
  labels: readonly Label[] | null;
  pixels: Pixels;
  array: PixelArray;
  source: ImageSource;
  probe: ProbeRequest;
  region: Partial<Region>;
}
export type ArgumentKind = keyof ArgumentTypes;
export type Signature = readonly (readonly [name: string, kind: ArgumentKind])[];

export type Effect =
  /** Gives a texture new images. */
  | 'define'
  /** Changes the texels of images that are there. */
  | 'write'
  /** Sets a parameter of a texture or a sampler object. */
  | 'set'
  /** Sets pixel-store state. */
  | 'store'
  | 'create'
  /** Changes a binding, or the active unit. */
  | 'bind'
  | 'delete'
  /** Changes what a framebuffer holds. */
  | 'attach'
  /** Gives a buffer its data. */
  | 'fill'
  | 'switch'
  /** Enables a WebGL extension. */
  | 'extend'
  /** Gives a value. */
  | 'query'
  /** Gives texels. */
  | 'look'
  | 'none';

/** The memory that a call involves. Sizes are taken from the arguments named `width`, `height` and `depth`. */
export interface Footprint {
  /**
   * What the driver may touch through the call's pointer: an image under the unpack or the pack state, or just the
   * bytes given. A native driver is lent more than that, so that a wrong call cannot take it outside its memory.
   */
  client: 'none' | 'unpacked' | 'packed' | 'bytes';
  /** What it may allocate: one image, `levels` of them on every face, or the levels below an image that is there. */
  storage: 'none' | 'image' | 'levels' | 'mipmaps';
}

export interface CallRow {
  /** GL's arguments, in GL's order. Their native types are in prototypes.json. */
  args: Signature;
  availability: Availability;
  effect: Effect;
  footprint: Footprint;
  /** The twin that names its texture, in place of the target. */
  named?: string;
  /** The rule that is broken by a fault that needs this call. The plainest calls have none. */
  requirement?: string;
  /** The GL command, if it is not the step's own name. */
  command?: string;
  /** It works on an image through the executor's own framebuffer. */
  attaches?: true;
}

export type CallRows = Record<string, CallRow>;

export const NO_MEMORY: Footprint = { client: 'none', storage: 'none' };

export const target = ['target', 'enum'] as const;
export const level = ['level', 'int'] as const;
export const internalformat = ['internalformat', 'enum'] as const;
export const xoffset = ['xoffset', 'int'] as const;
export const yoffset = ['yoffset', 'int'] as const;
export const zoffset = ['zoffset', 'int'] as const;
export const width = ['width', 'int'] as const;
export const height = ['height', 'int'] as const;
export const depth = ['depth', 'int'] as const;
export const border = ['border', 'int'] as const;
export const format = ['format', 'enum'] as const;
export const type = ['type', 'enum'] as const;
export const pixels = ['pixels', 'pixels'] as const;
export const pname = ['pname', 'enum'] as const;
export const param = ['param', 'param'] as const;
export const texture = ['texture', 'texture'] as const;
export const sampler = ['sampler', 'sampler'] as const;
