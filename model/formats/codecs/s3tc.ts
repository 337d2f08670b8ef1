// S3TC (EXT_texture_compression_s3tc): two 5-6-5 colours and sixteen codes of two bits, after eight bytes of alpha if any.
import { OPAQUE_BLACK, copyOf, exactly, setChannel } from '../../bounds.js';
import type { Bounds } from '../../bounds.js';
import { PALETTE_STEPS, RGTC_INTERPOLATION, WIDER_STORAGE_STEPS } from '../../precision.js';
import { replicate } from './bit-reader.js';
import type { BlockCodec } from './codec.js';
import { decodeRgtcChannel } from './rgtc.js';

const FIELDS = [
  { shift: 11, bits: 5 },
  { shift: 5, bits: 6 },
  { shift: 0, bits: 5 },
];

function colorAt(block: Uint8Array, at: number): number {
  return block[at]! | (block[at + 1]! << 8);
}

function codeAt(block: Uint8Array, start: number, x: number, y: number): number {
  return (block[start + 4 + y]! >> (2 * x)) & 3;
}

export function hasThreeColors(half: Uint8Array): boolean {
  return colorAt(half, 0) <= colorAt(half, 2);
}

/** Whether a texel of a DXT1 block is the black that is transparent where the format has alpha. */
export function isDxt1Hole(block: Uint8Array, x: number, y: number): boolean {
  return hasThreeColors(block) && codeAt(block, 0, x, y) === 3;
}

/** The colours lie from byte `start` on, and `weights` has the share of the second colour for each code. */
function decodeColor(block: Uint8Array, start: number, x: number, y: number, weights: readonly number[]): Bounds {
  const code = codeAt(block, start, x, y);
  const weight = weights[code]!;
  const bounds = copyOf(OPAQUE_BLACK);
  for (let channel = 0; channel < 3; channel++) {
    const { shift, bits } = FIELDS[channel]!;
    const largest = (1 << bits) - 1;
    const first = (colorAt(block, start) >> shift) & largest;
    const second = (colorAt(block, start + 2) >> shift) & largest;
    // The spec divides by the largest code. The conformance tests, like hardware, repeat the bits to make eight.
    const distance = second / largest - first / largest;
    const divided = first / largest + distance * weight;
    const from = replicate(first, bits, 8) / 255;
    const repeated = from + (replicate(second, bits, 8) / 255 - from) * weight;
    const slack = code < 2 ? WIDER_STORAGE_STEPS / 255 : PALETTE_STEPS / 255 + RGTC_INTERPOLATION * Math.abs(distance);
    const low = Math.max(0, Math.min(divided, repeated) - slack);
    setChannel(bounds, channel, low, Math.min(1, Math.max(divided, repeated) + slack));
  }
  return bounds;
}

const THIRDS = [0, 1, 1 / 3, 2 / 3];
const HALVES = [0, 1, 1 / 2];

export const dxt1: BlockCodec = {
  decode: (block, x, y) =>
    isDxt1Hole(block, x, y)
      ? exactly([0, 0, 0, 0])
      : decodeColor(block, 0, x, y, hasThreeColors(block) ? HALVES : THIRDS),
};

export const dxt3: BlockCodec = {
  decode(block, x, y) {
    const bounds = decodeColor(block, 8, x, y, THIRDS);
    const alpha = ((block[2 * y + (x >> 1)]! >> (4 * (x & 1))) & 15) / 15;
    const slack = WIDER_STORAGE_STEPS / 255;
    setChannel(bounds, 3, Math.max(0, alpha - slack), Math.min(1, alpha + slack));
    return bounds;
  },
};

export const dxt5: BlockCodec = {
  decode(block, x, y) {
    const bounds = decodeColor(block, 8, x, y, THIRDS);
    decodeRgtcChannel(bounds, 3, block, 0, x, y, false);
    return bounds;
  },
};
