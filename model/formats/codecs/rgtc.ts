// RGTC (ARB_texture_compression_rgtc): for each channel, two endpoints and sixteen codes of three bits.
import { setChannel, unspecified } from '../../bounds.js';
import { RGTC_INTERPOLATION, WIDER_STORAGE_STEPS } from '../../precision.js';
import type { BlockCodec } from './codec.js';

const CHANNEL_BYTES = 8;

type Range = [low: number, high: number];

function codeAt(half: Uint8Array, x: number, y: number): number {
  const bit = 3 * (4 * y + x);
  const at = 2 + (bit >> 3);
  return ((half[at]! | ((half[at + 1] ?? 0) << 8)) >> (bit & 7)) & 7;
}

/** One channel from its eight bytes. The alpha of DXT5 is stored in the same way, unsigned. */
export function decodeRgtcChannel(half: Uint8Array, x: number, y: number, signed: boolean): Range {
  const [first, second] = [half[0]!, half[1]!].map((byte) => (signed ? (byte << 24) >> 24 : byte)) as Range;
  const [least, largest] = signed ? [-1, 127] : [0, 255];
  const [from, to] = [Math.max(-1, first / largest), Math.max(-1, second / largest)];
  const around = (value: number, slack: number): Range => [Math.max(least, value - slack), Math.min(1, value + slack)];
  const code = codeAt(half, x, y);
  const inPalette = (steps: 5 | 7): Range => {
    if (code < 2) return around(code === 0 ? from : to, WIDER_STORAGE_STEPS / largest);
    if (code > steps) return around(code === 6 ? least : 1, 0);
    const slack = 1 / largest + RGTC_INTERPOLATION * Math.abs(to - from);
    return around(from + ((to - from) * (code - 1)) / steps, slack);
  };
  // Both of these endpoints mean -1, and the spec leaves open which palette they select.
  if (first === -127 && second === -128) return [-1, Math.max(inPalette(5)[1], inPalette(7)[1])];
  return inPalette(first > second ? 7 : 5);
}

export const rgtc: BlockCodec = {
  decode(block, x, y, { channels, storage }) {
    const bounds = unspecified();
    for (const channel of channels) {
      const half = block.subarray(channel * CHANNEL_BYTES, (channel + 1) * CHANNEL_BYTES);
      setChannel(bounds, channel, ...decodeRgtcChannel(half, x, y, storage === 'snorm'));
    }
    return bounds;
  },
};
