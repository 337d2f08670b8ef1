// Builders for the steps of a case.
import { CALL_NAMES } from '../../gl/calls.js';
import type { Arguments, CallName, Step } from '../../gl/calls.js';
import { GL, enumName } from '../../gl/enums.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import type { ProbeRequest } from '../../gl/lookups.js';
import { ARRAYS } from '../../gl/pixels.js';
import type { PixelArray, Pixels } from '../../gl/pixels.js';
import { PIXEL_FORMATS, PIXEL_TYPES } from '../../model/formats/pixel-types.js';
import { layoutOf, pixelStoreWith } from '../../model/formats/unpack.js';
import type { UnpackState } from '../../model/formats/unpack.js';
import { levelSize, levelsBelow } from '../../model/state/targets.js';
import { FACES, asName } from './names.js';
import { pattern } from './patterns.js';

/** `gl.texParameteri(...)` gives the step that makes that call. */
export const gl = Object.fromEntries(
  CALL_NAMES.map((call) => [call, (...args: unknown[]): unknown => ({ call, args })]),
) as {
  [C in CallName]: (...args: Arguments<C>) => Step;
};

export const T2D = 'TEXTURE_2D';
export const T1D = 'TEXTURE_1D';
export const T3D = 'TEXTURE_3D';
export const ARRAY_1D = 'TEXTURE_1D_ARRAY';
export const ARRAY_2D = 'TEXTURE_2D_ARRAY';
export const CUBE_ARRAY = 'TEXTURE_CUBE_MAP_ARRAY';
export const CUBE = 'TEXTURE_CUBE_MAP';
export const RECTANGLE = 'TEXTURE_RECTANGLE';
export const MULTISAMPLE = 'TEXTURE_2D_MULTISAMPLE';
export const MULTISAMPLE_ARRAY = 'TEXTURE_2D_MULTISAMPLE_ARRAY';
export const UNPACK_BUFFER = 'PIXEL_UNPACK_BUFFER';

export interface Encoding {
  internalformat: EnumName;
  format: EnumName;
  type: EnumName;
}

export function encoding(
  internalformat: EnumName,
  format: EnumName = internalformat,
  type: EnumName = 'UNSIGNED_BYTE',
): Encoding {
  return { internalformat, format, type };
}

export const RGBA = encoding('RGBA');
export const RGB = encoding('RGB');
export const DEPTH16 = encoding('DEPTH_COMPONENT16', 'DEPTH_COMPONENT', 'UNSIGNED_SHORT');
export const R8 = encoding('R8', 'RED');
export const RGBA8 = encoding('RGBA8', 'RGBA');
export const SRGB8_ALPHA8 = encoding('SRGB8_ALPHA8', 'RGBA');
export const DEPTH24_STENCIL8 = encoding('DEPTH24_STENCIL8', 'DEPTH_STENCIL', 'UNSIGNED_INT_24_8');

/** The `format` and `type` arguments of a call. */
export const RGBA_BYTES = ['RGBA', 'UNSIGNED_BYTE'] as const;

type Unprefixed<Name> = Name extends `TEXTURE_${infer Rest}` ? Rest : never;

/** A pname without its `TEXTURE_`. */
export type SettingName = Unprefixed<EnumName> | 'DEPTH_STENCIL_TEXTURE_MODE';
export type Settings = { readonly [Name in SettingName]?: EnumName | number };

export function pnameFor(name: SettingName): EnumName {
  return name === 'DEPTH_STENCIL_TEXTURE_MODE' ? name : `TEXTURE_${name}`;
}

/** Each setting as a pname and a value. */
export function pairsOf(settings: Settings): [pname: EnumName, value: Enum][] {
  return (Object.entries(settings) as [SettingName, Enum][]).map(([name, value]) => [pnameFor(name), value]);
}

export function set(target: EnumName, settings: Settings): Step[] {
  return pairsOf(settings).map(([pname, value]) => gl.texParameteri(target, pname, value));
}

export function setSampler(settings: Settings): Step[] {
  return pairsOf(settings).map(([pname, value]) => gl.samplerParameteri('sampler', pname, value));
}

export const NEAREST: Settings = { MIN_FILTER: 'NEAREST', MAG_FILTER: 'NEAREST' };
export const MIPMAPPED: Settings = { MIN_FILTER: 'NEAREST_MIPMAP_NEAREST', MAG_FILTER: 'NEAREST' };
/** Complete at any size on any profile. */
export const PLAIN: Settings = { ...NEAREST, WRAP_S: 'CLAMP_TO_EDGE', WRAP_T: 'CLAMP_TO_EDGE' };
export const BORDERED: Settings = { WRAP_S: 'CLAMP_TO_BORDER', WRAP_T: 'CLAMP_TO_BORDER' };
export const COMPARING: Settings = { COMPARE_MODE: 'COMPARE_REF_TO_TEXTURE' };

export function texture(
  target: EnumName,
  settings: Settings = {},
  label: string = target === CUBE ? 'cube' : 'texture',
): Step[] {
  return [gl.bindTexture(target, label), ...set(target, settings)];
}

export function activeUnit(unit: number): Step {
  return gl.activeTexture(GL.TEXTURE0 + unit);
}

export function store(state: Partial<UnpackState>): Step[] {
  return Object.entries(state).map(([pname, value]) => gl.pixelStorei(asName(pname), value));
}

export interface DataOptions {
  seed?: number;
  boundaries?: boolean;
  unpack?: Partial<UnpackState>;
  /** Leave out the padding after the last row. */
  tight?: boolean;
}

/** Enough patterned data for an image of this size. */
export function dataFor(
  { format, type }: Encoding,
  size: readonly number[],
  { seed = 1, boundaries, unpack, tight }: DataOptions = {},
): PixelArray {
  const pixelFormat = PIXEL_FORMATS.get(format)!;
  const pixelType = PIXEL_TYPES.get(type)!;
  const state = pixelStoreWith(unpack);
  const { end } = layoutOf(pixelFormat, pixelType, size, state);
  const bytes = tight ? end : Math.ceil(end / state.alignment) * state.alignment;
  const length = Math.ceil(bytes / ARRAYS[pixelType.array].BYTES_PER_ELEMENT);
  return { array: pixelType.array, values: pattern(pixelFormat, pixelType, seed, length, boundaries), length };
}

export interface UploadOptions extends DataOptions {
  level?: number;
  pixels?: Pixels;
}

/** One image, of a pattern unless `pixels` says otherwise. The size has as many extents as the call takes. */
export function upload(target: Enum, as: Encoding, size: readonly number[], options: UploadOptions = {}): Step {
  const { internalformat, format, type } = as;
  const { level = 0, pixels = dataFor(as, size, options) } = options;
  const [width = 0, height, depth] = size;
  if (height === undefined) return gl.texImage1D(target, level, internalformat, width, 0, format, type, pixels);
  if (depth !== undefined)
    return gl.texImage3D(target, level, internalformat, width, height, depth, 0, format, type, pixels);
  return gl.texImage2D(target, level, internalformat, width, height, 0, format, type, pixels);
}

/** Immutable storage, with every level down to 1×1 unless `levels` says otherwise. */
export function storage(
  target: Enum,
  internalformat: Enum,
  size: readonly number[],
  levels: number = levelsBelow(enumName(target), size) + 1,
): Step {
  const [width = 0, height, depth] = size;
  if (height === undefined) return gl.texStorage1D(target, levels, internalformat, width);
  if (depth === undefined) return gl.texStorage2D(target, levels, internalformat, width, height);
  return gl.texStorage3D(target, levels, internalformat, width, height, depth);
}

export function imageTargets(target: EnumName): readonly EnumName[] {
  return target === CUBE ? FACES : [target];
}

export interface ChainOptions extends UploadOptions {
  /** How many levels, if not all down to 1×1. */
  levels?: number;
}

/** Every face of every level from `level` on, each with a pattern of its own. */
export function chain(target: EnumName, as: Encoding, size: readonly number[], options: ChainOptions = {}): Step[] {
  const { level = 0, seed = 1, levels = levelsBelow(target, size) + 1 } = options;
  const steps: Step[] = [];
  for (let down = 0; down < levels; down++) {
    const extents = down === 0 ? size : levelSize(target, size, down);
    imageTargets(target).forEach((face, i) =>
      steps.push(upload(face, as, extents, { ...options, level: level + down, seed: seed + down * 6 + i })),
    );
  }
  return steps;
}

/** The level of detail at which every allowed approximation picks this level, counted from the base. */
export function atLevel(level: number): ProbeRequest {
  return level === 0 ? {} : { lod: level - 0.25 };
}

/** A lookup with further members. `{ ...request, more }` would give each a hidden class of its own, which slows V8. */
export function sampleWith(target: Enum, request: ProbeRequest, more: ProbeRequest): Step {
  return gl.sample(target, Object.assign({}, request, more));
}

/** Samples every face. */
export function look(target: EnumName, request: ProbeRequest = {}): Step[] {
  return (target === CUBE_ARRAY ? FACES : imageTargets(target)).map((_, face) => sampleWith(target, request, { face }));
}

export function lookAtLevels(target: EnumName, count: number): Step[] {
  return Array.from({ length: count }, (_, level) => look(target, atLevel(level))).flat();
}

export function read(imageTarget: EnumName, level = 0): Step {
  return gl.readTexels(imageTarget, level, {});
}

export function flatColor(size: readonly number[], color: readonly number[]): PixelArray {
  return {
    array: 'Uint8Array',
    values: color,
    length: size.reduce((product, extent) => product * extent, color.length),
  };
}

/** A driver that fails to set up some level may find an earlier draw's set-up in its place. This makes that wrong. */
export function drawOtherLayout(): Step[] {
  return [...texture(T2D, MIPMAPPED, 'earlier'), ...chain(T2D, RGBA, [8, 1], { seed: 60 }), gl.sample(T2D, atLevel(1))];
}
