// Builders for the steps that take compressed blocks.
import type { Step } from '../../gl/calls.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import { byteLength, isArray } from '../../gl/pixels.js';
import type { PixelArray, Pixels } from '../../gl/pixels.js';
import { imageBytes } from '../../model/formats/compressed-formats.js';
import type { CompressedFormat } from '../../model/formats/compressed-formats.js';
import { hash, salted } from '../framework/patterns.js';
import type { Source } from '../framework/sources.js';
import { UNPACK_BUFFER, gl } from '../framework/steps.js';
import { GENERATORS } from './blocks/index.js';

/** Longer data repeats after this many blocks. It is prime, so no two rows are alike. */
const PERIOD = 67;

export function modesOf(format: CompressedFormat): readonly string[] {
  return GENERATORS[format.codec]?.modes(format) ?? [];
}

/** So many bytes of blocks, in one mode or in any. */
export function blockData(format: CompressedFormat, length: number, seed = 1, mode?: string): PixelArray {
  const modes = mode ? [mode] : modesOf(format);
  const values: number[] = [];
  for (let i = 0; i < PERIOD && values.length < length; i++) {
    const own = hash(salted(seed), i);
    for (const byte of GENERATORS[format.codec]?.block(format, modes[own % modes.length]!, own) ?? [0])
      values.push(byte);
  }
  return { array: 'Uint8Array', values, length };
}

export interface BlockOptions {
  level?: number;
  seed?: number;
  mode?: string;
  border?: number;
  /** Each of these is as the size needs, unless it is given. */
  imageSize?: number;
  pixels?: Pixels;
  /** An enum in place of the format's own. */
  as?: Enum;
}

function dataOf(format: CompressedFormat, size: readonly number[], options: BlockOptions): [number, Pixels] {
  const { imageSize = Math.max(0, imageBytes(format, size)), seed, mode } = options;
  const { pixels = blockData(format, Math.max(0, imageSize), seed, mode) } = options;
  return [imageSize, pixels];
}

/** The size has as many extents as the call takes. */
export function blockImage(
  target: Enum,
  format: CompressedFormat,
  size: readonly number[],
  options: BlockOptions = {},
): Step {
  const { level = 0, border = 0, as = format.name } = options;
  const [width = 0, height, depth] = size;
  const rest = [border, ...dataOf(format, size, options)] as const;
  if (height === undefined) return gl.compressedTexImage1D(target, level, as, width, ...rest);
  if (depth === undefined) return gl.compressedTexImage2D(target, level, as, width, height, ...rest);
  return gl.compressedTexImage3D(target, level, as, width, height, depth, ...rest);
}

export function blockPart(
  target: Enum,
  format: CompressedFormat,
  [x = 0, y = 0, z = 0]: readonly number[],
  size: readonly number[],
  options: BlockOptions = {},
): Step {
  const { level = 0, as = format.name } = options;
  const [width = 0, height, depth] = size;
  const rest = [as, ...dataOf(format, size, { seed: 30, ...options })] as const;
  if (height === undefined) return gl.compressedTexSubImage1D(target, level, x, width, ...rest);
  if (depth === undefined) return gl.compressedTexSubImage2D(target, level, x, y, width, height, ...rest);
  return gl.compressedTexSubImage3D(target, level, x, y, z, width, height, depth, ...rest);
}

/** A size or an offset that is counted in blocks, in texels. */
export function inTexels({ block }: CompressedFormat, counts: readonly number[]): number[] {
  return counts.map((count, axis) => Math.ceil(count * (block[axis] ?? 1)));
}

/** Blocks need no alignment in a buffer. */
const OFFSET = 3;

/** A compressed upload from client memory as it is, or with its bytes at the very end of a buffer. */
export function blocksFrom(source: Source, step: Step): Step[] {
  const pixels = step.args.at(-1) as Pixels;
  if (source === 'memory' || !isArray(pixels)) return [step];
  const { values } = pixels;
  const shifted = [...values.slice(-OFFSET), ...values.slice(0, -OFFSET)];
  const length = OFFSET + byteLength(pixels);
  return [
    gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
    gl.bufferData(UNPACK_BUFFER, { array: 'Uint8Array', values: shifted, length }),
    { ...step, args: [...step.args.slice(0, -1), { offset: OFFSET }] } as unknown as Step,
    // The texture must not depend on the buffer any more.
    gl.bufferData(UNPACK_BUFFER, { array: 'Uint8Array', values: [0], length }),
    gl.bindBuffer(UNPACK_BUFFER, null),
  ];
}

export function setStore(settings: { readonly [Name in EnumName]?: number }): Step[] {
  return Object.entries(settings).map(([pname, value]) => gl.pixelStorei(pname as EnumName, value));
}
