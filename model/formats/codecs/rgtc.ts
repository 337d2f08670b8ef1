// RGTC (ARB_texture_compression_rgtc): for each channel, two endpoints and sixteen codes of three bits.
import { HIGH, setChannel, unspecified } from '../../bounds.js';
import type { Bounds } from '../../bounds.js';
import { PALETTE_STEPS, RGTC_INTERPOLATION, WIDER_STORAGE_STEPS } from '../../precision.js';
import { signExtend } from './bit-reader.js';
import type { BlockCodec } from './codec.js';

const CHANNEL_BYTES = 8;

function codeAt(block: Uint8Array, start: number, x: number, y: number): number {
  const bit = 3 * (4 * y + x);
  const at = start + 2 + (bit >> 3);
  return ((block[at]! | ((block[at + 1] ?? 0) << 8)) >> (bit & 7)) & 7;
}

/** Sets a channel from a palette of so many steps between two endpoints. */
function setFromPalette(
  bounds: Bounds,
  channel: number,
  first: number,
  second: number,
  code: number,
  steps: 5 | 7,
  signed: boolean,
): void {
  const least = signed ? -1 : 0;
  const largest = signed ? 127 : 255;
  const from = Math.max(-1, first / largest);
  const to = Math.max(-1, second / largest);
  let value = code === 0 ? from : to;
  let slack = WIDER_STORAGE_STEPS / largest;
  if (code > steps) {
    value = code === 6 ? least : 1;
    slack = 0;
  } else if (code >= 2) {
    value = from + ((to - from) * (code - 1)) / steps;
    slack = PALETTE_STEPS / largest + RGTC_INTERPOLATION * Math.abs(to - from);
  }
  setChannel(bounds, channel, Math.max(least, value - slack), Math.min(1, value + slack));
}

/** Sets one channel from its eight bytes at `start`. The alpha of DXT5 is stored in the same way, unsigned. */
export function decodeRgtcChannel(
  bounds: Bounds,
  channel: number,
  block: Uint8Array,
  start: number,
  x: number,
  y: number,
  signed: boolean,
): void {
  const first = signed ? signExtend(block[start]!, 8) : block[start]!;
  const second = signed ? signExtend(block[start + 1]!, 8) : block[start + 1]!;
  const code = codeAt(block, start, x, y);
  setFromPalette(bounds, channel, first, second, code, first > second ? 7 : 5, signed);
  if (first !== -127 || second !== -128) return;
  // Both of these endpoints mean -1, and the spec leaves open which palette they select.
  const high = bounds[HIGH + channel]!;
  setFromPalette(bounds, channel, first, second, code, 5, signed);
  setChannel(bounds, channel, -1, Math.max(high, bounds[HIGH + channel]!));
}

export const rgtc: BlockCodec = {
  decode(block, x, y, { channels, storage }) {
    const bounds = unspecified();
    for (const channel of channels)
      decodeRgtcChannel(bounds, channel, block, channel * CHANNEL_BYTES, x, y, storage === 'snorm');
    return bounds;
  },
};
