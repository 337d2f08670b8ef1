// S3TC (EXT_texture_compression_s3tc): two 5-6-5 colours and sixteen codes of two bits, after eight bytes of alpha if any.
import { exactly, setChannel } from '../../bounds.js';
import type { Bounds } from '../../bounds.js';
import { RGTC_INTERPOLATION, WIDER_STORAGE_STEPS } from '../../precision.js';
import type { BlockCodec } from './codec.js';
import { decodeRgtcChannel } from './rgtc.js';

const FIELDS = [
  { shift: 11, bits: 5 },
  { shift: 5, bits: 6 },
  { shift: 0, bits: 5 },
];

function colorAt(half: Uint8Array, index: 0 | 1): number {
  return half[2 * index]! | (half[2 * index + 1]! << 8);
}

function codeAt(half: Uint8Array, x: number, y: number): number {
  return (half[4 + y]! >> (2 * x)) & 3;
}

export function hasThreeColors(half: Uint8Array): boolean {
  return colorAt(half, 0) <= colorAt(half, 1);
}

/** Whether a texel of a DXT1 block is the black that is transparent where the format has alpha. */
export function isDxt1Hole(block: Uint8Array, x: number, y: number): boolean {
  return hasThreeColors(block) && codeAt(block, x, y) === 3;
}

/** `weights` has the share of the second colour for each code. */
function decodeColor(half: Uint8Array, x: number, y: number, weights: readonly number[]): Bounds {
  const code = codeAt(half, x, y);
  const blend = ([from, to]: number[]): number => from! + (to! - from!) * weights[code]!;
  const bounds = exactly([0, 0, 0, 1]);
  FIELDS.forEach(({ shift, bits }, channel) => {
    const largest = (1 << bits) - 1;
    const fields = [colorAt(half, 0), colorAt(half, 1)].map((color) => (color >> shift) & largest);
    // The spec divides by the largest code. The conformance tests, like hardware, repeat the bits to make eight.
    const divided = fields.map((field) => field / largest);
    const repeated = fields.map((field) => ((field << (8 - bits)) | (field >> (2 * bits - 8))) / 255);
    const distance = Math.abs(divided[1]! - divided[0]!);
    const slack = code < 2 ? WIDER_STORAGE_STEPS / 255 : 1 / 255 + RGTC_INTERPOLATION * distance;
    const values = [blend(divided), blend(repeated)];
    setChannel(bounds, channel, Math.max(0, Math.min(...values) - slack), Math.min(1, Math.max(...values) + slack));
  });
  return bounds;
}

const THIRDS = [0, 1, 1 / 3, 2 / 3];
const HALVES = [0, 1, 1 / 2];

export const dxt1: BlockCodec = {
  decode: (block, x, y) =>
    isDxt1Hole(block, x, y) ? exactly([0, 0, 0, 0]) : decodeColor(block, x, y, hasThreeColors(block) ? HALVES : THIRDS),
};

export const dxt3: BlockCodec = {
  decode(block, x, y) {
    const bounds = decodeColor(block.subarray(8), x, y, THIRDS);
    const alpha = ((block[2 * y + (x >> 1)]! >> (4 * (x & 1))) & 15) / 15;
    const slack = WIDER_STORAGE_STEPS / 255;
    setChannel(bounds, 3, Math.max(0, alpha - slack), Math.min(1, alpha + slack));
    return bounds;
  },
};

export const dxt5: BlockCodec = {
  decode(block, x, y) {
    const bounds = decodeColor(block.subarray(8), x, y, THIRDS);
    setChannel(bounds, 3, ...decodeRgtcChannel(block.subarray(0, 8), x, y, false));
    return bounds;
  },
};
