// Pixel data that tells every texel, channel and bit from its neighbours.
import type { PixelFormat, PixelType } from '../../model/formats/pixel-types.js';
import { setFloat16 } from '@petamoriken/float16';
import { remembered } from './remembered.js';

/** Prime, so that no row or tile size brings the repeats into line. */
const PERIOD = 257;

/** Enough that neighbouring cases seldom share one, and few enough that a browser is sent each pattern only once. */
const SALTS = 31;

/** A fixed hash, since case data must never change from run to run. */
export function hash(seed: number, index: number): number {
  let word = Math.imul(seed + 1, 0x9e3779b1) + Math.imul(index + 1, 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  word = Math.imul(word ^ (word >>> 15), 0x846ca68b);
  return (word ^ (word >>> 16)) >>> 0;
}

const scratch = new DataView(new ArrayBuffer(4));

export function halfBits(value: number): number {
  setFloat16(scratch, 0, value);
  return scratch.getUint16(0);
}

function floatBits(value: number): number {
  scratch.setFloat32(0, value);
  return scratch.getUint32(0);
}

function noise(integer: boolean, type: PixelType, seed: number, index: number): number {
  if (type.bytes === 1) {
    // Every byte value comes once in a period, in an order that depends on the seed.
    const byte = ((index * (91 + 2 * (seed % 61)) + seed * 53 + 17) % PERIOD) % 256;
    return type.encoding === 'signed' ? byte - 128 : byte;
  }
  const word = hash(seed, index);
  const spare = 32 - type.bytes * 8;
  const fraction = Math.fround(word / 2 ** 32);
  switch (type.encoding) {
    case 'float':
      return fraction;
    case 'half':
      return halfBits(fraction);
    case 'floatAndStencil':
      return index % 2 ? word : floatBits(fraction);
    case 'smallFloats':
      // Exponents from 8 to 15 in each field.
      return ((word & 0x3fcff9ff) | 0x40100200) >>> 0;
    case 'sharedExponent':
      return ((word & 0x0fffffff) | (14 << 27)) >>> 0;
    default: {
      // Integers of all magnitudes, so that narrower formats do not clamp them all.
      const shift = spare + (integer && !type.fields && index % 3 ? hash(index, seed) % (32 - spare) : 0);
      return type.encoding === 'signed' ? word >> shift : word >>> shift;
    }
  }
}

const FLOAT_EDGES = [
  0,
  1,
  -1,
  0.5,
  1.5,
  -0.25,
  65504,
  2 ** -14,
  1 + 2 ** -23,
  1 / 3,
  300.25,
  -65504,
  2 ** -20,
  1e10,
  1e-10,
  2 ** 100,
  -(2 ** -100),
];
const HALF_EDGES = [
  0, 0x3c00, 0xbc00, 0x3800, 0x3e00, 0xb400, 0x7bff, 0x0400, 0x3c01, 0x3555, 0x5cb1, 0xfbff, 0x0001, 0x03ff, 0x8000,
];

/** The elements at which an encoding's arithmetic is most easily wrong. */
function edges(type: PixelType): number[] {
  const all = 2 ** (type.bytes * 8) - 1;
  const half = (all + 1) / 2;
  switch (type.encoding) {
    case 'float':
      return FLOAT_EDGES.map(Math.fround);
    case 'half':
      return HALF_EDGES;
    case 'floatAndStencil':
      return FLOAT_EDGES.slice(0, 6).flatMap((depth, i) => [floatBits(depth), (0xffffff00 + i * 51) >>> 0]);
    case 'smallFloats':
      return [0, 0x7bf, 0x7bf << 11, (0x3df << 22) >>> 0, 0x781e03c0, 0x08020040, 0x00400801, 0x07c1f83f];
    case 'sharedExponent':
      return [
        0,
        0xffffffff,
        0x07ffffff,
        0x1ff + 15 * 2 ** 27,
        0x100 * 2 ** 9 + 16 * 2 ** 27,
        2 ** 18 + 24 * 2 ** 27,
        0x2345678 + 7 * 2 ** 27,
      ];
    case 'signed':
      return [0, half - 1, -half, 1 - half, -1, 1, half / 2, 127, 128 % half, -128, 255 % half];
    default:
      if (!type.fields) return [0, all, 1, all - 1, half, half - 1, 127, 255, 256 % all];
      return [0, all, ...type.fields.flatMap(({ shift, bits }) => [(2 ** bits - 1) * 2 ** shift, 2 ** shift])];
  }
}

export function hashText(text: string): number {
  let word = 0;
  for (let i = 0; i < text.length; i++) word = hash(word, text.charCodeAt(i));
  return word;
}

/** One of the options, as if at random, but always the same for the same text. */
export function pickBy<T>(text: string, options: readonly T[]): T {
  return options[hashText(text) % options.length]!;
}

let salt = 0;

/** A seed that is the case's own. */
export function salted(seed: number): number {
  return seed + salt;
}

/** Builds a case with patterns of its own, so that a driver cannot pass on what earlier cases left in its memory. */
export function seededBy<T>(id: string, build: () => T): T {
  salt = (hashText(id) % SALTS) * 67;
  try {
    return build();
  } finally {
    salt = 0;
  }
}

/** The periods that have been made, by type and then by seed. Many cases share each. */
const periods = new Map<PixelType, Map<number, readonly number[]>>();

function periodOf({ integer }: PixelFormat, type: PixelType, seed: number): readonly number[] {
  const ofType = remembered(periods, type, () => new Map<number, readonly number[]>());
  return remembered(ofType, 2 * seed + Number(integer), () => {
    const values: number[] = [];
    // Two periods keep the two-word type in step.
    const length = type.encoding === 'floatAndStencil' ? 2 * PERIOD : PERIOD;
    for (let i = 0; i < length; i++) values.push(noise(integer, type, seed, i));
    return values;
  });
}

/**
 * One period of elements, or its first `most`. With `boundaries`, it starts with the encoding's edge values in every
 * channel.
 */
export function pattern(
  format: PixelFormat,
  type: PixelType,
  seed: number,
  most: number,
  boundaries = false,
): readonly number[] {
  const period = periodOf(format, type, seed + salt);
  if (!boundaries) return most < period.length ? period.slice(0, Math.max(0, most)) : period;
  const components = type.fields ? 1 : format.channels.length;
  const special = edges(type);
  const values: number[] = [];
  for (let i = 0; i < special.length * components && i < most; i++)
    values.push(special[(Math.floor(i / components) + (i % components) * 3) % special.length]!);
  // Whole periods for each channel keep every byte value in it.
  const length = period.length * (type.bytes === 1 ? components : 1);
  for (let i = 0; i < length && values.length < most; i++) values.push(period[i % period.length]!);
  return values;
}
