// ETC1, ETC2 and EAC (appendix C of OpenGL ES 3.0). Each part of a block is a big-endian word of 64 bits.
import { HIGH, clamp, exactly, setChannel, unspecified } from '../../bounds.js';
import type { Bounds } from '../../bounds.js';
import { WIDER_STORAGE_STEPS } from '../../precision.js';
import { replicate, signExtend } from './bit-reader.js';
import type { BlockCodec } from './codec.js';

export type EtcMode = 'individual' | 'differential' | 't' | 'h' | 'planar';

/** The small and the large step of each table. */
// prettier-ignore
const STEPS = [[2, 8], [5, 17], [9, 29], [13, 42], [18, 60], [24, 80], [33, 106], [47, 183]];
const DISTANCES = [3, 6, 11, 16, 23, 32, 41, 64];
/** The four steps down of each EAC table. Each step up is one less than its step down. */
// prettier-ignore
const EAC_STEPS = [
  [3, 6, 9, 15], [3, 7, 10, 13], [2, 5, 8, 13], [2, 4, 6, 13], [3, 6, 8, 12], [3, 7, 9, 11], [4, 7, 8, 11], [3, 5, 8, 11],
  [2, 6, 8, 10], [2, 5, 8, 10], [2, 4, 8, 10], [2, 5, 7, 10], [3, 4, 7, 10], [1, 2, 3, 10], [4, 6, 8, 9], [3, 5, 7, 9],
];
/** The highest bit of the byte that holds each of red, green and blue. */
const TOPS = [63, 55, 47];
/** The mode of a block whose second base colour overflows first in red, green or blue. */
const OVERFLOW_MODES = ['t', 'h', 'planar'] as const;

/** Runs of bits, each given as its highest and its lowest, joined into one number. */
function field(word: Uint8Array, ...runs: number[]): number {
  let value = 0;
  for (let i = 0; i < runs.length; i += 2)
    for (let bit = runs[i]!; bit >= runs[i + 1]!; bit--)
      value = (value << 1) | ((word[7 - (bit >> 3)]! >> (bit & 7)) & 1);
  return value;
}

/** The second base colour of the differential mode, in one channel. */
function summed(word: Uint8Array, top: number): number {
  return field(word, top, top - 4) + signExtend(field(word, top - 5, top - 7), 3);
}

/** With punch-through alpha there is no individual mode, and its bit says whether the block is opaque. */
export function etcModeOf(word: Uint8Array, punchthrough: boolean): EtcMode {
  if (!punchthrough && !field(word, 33, 33)) return 'individual';
  for (let channel = 0; channel < 3; channel++) if (summed(word, TOPS[channel]!) >>> 5) return OVERFLOW_MODES[channel]!;
  return 'differential';
}

function inSubBlocks(word: Uint8Array, mode: EtcMode, x: number, y: number, code: number, opaque: boolean): number[] {
  const second = (field(word, 32, 32) ? y : x) >= 2;
  const table = STEPS[second ? field(word, 36, 34) : field(word, 39, 37)]!;
  const step = !opaque && code === 0 ? 0 : table[code & 1]! * (code & 2 ? -1 : 1);
  return TOPS.map((top) => {
    if (mode === 'individual')
      return step + replicate(second ? field(word, top - 4, top - 7) : field(word, top, top - 3), 4, 8);
    return step + replicate(second ? summed(word, top) : field(word, top, top - 4), 5, 8);
  });
}

/** A colour of twelve bits, moved along the grey axis. */
function painted(color: number, distance: number): number[] {
  return [8, 4, 0].map((shift) => replicate((color >> shift) & 15, 4, 8) + distance);
}

function inT(word: Uint8Array, code: number): number[] {
  if (code === 0) return painted(field(word, 60, 59, 57, 48), 0);
  return painted(field(word, 47, 36), DISTANCES[field(word, 35, 34, 32, 32)]! * (2 - code));
}

function inH(word: Uint8Array, code: number): number[] {
  const [first, second] = [field(word, 62, 56, 52, 51, 49, 47), field(word, 46, 35)];
  const distance = DISTANCES[field(word, 34, 34, 32, 32) * 2 + Number(first >= second)]!;
  return painted(code & 2 ? second : first, code & 1 ? -distance : distance);
}

function inPlane(word: Uint8Array, x: number, y: number): number[] {
  const channels = [
    [field(word, 62, 57), field(word, 38, 34, 32, 32), field(word, 18, 13)],
    [field(word, 56, 56, 54, 49), field(word, 31, 25), field(word, 12, 6)],
    [field(word, 48, 48, 44, 43, 41, 39), field(word, 24, 19), field(word, 5, 0)],
  ];
  return channels.map((corners, channel) => {
    const [origin = 0, across = 0, up = 0] = corners.map((corner) => replicate(corner, channel === 1 ? 7 : 6, 8));
    return (x * (across - origin) + y * (up - origin) + 4 * origin + 2) >> 2;
  });
}

/** Clamps a code to its range, and gives a channel the value that it stands for. */
function setCode(bounds: Bounds, channel: number, code: number, least: number, largest: number): void {
  const kept = clamp(code, least, largest);
  const slack = kept === least || kept === largest ? 0 : WIDER_STORAGE_STEPS;
  setChannel(bounds, channel, (kept - slack) / largest, (kept + slack) / largest);
}

function decodeColor(word: Uint8Array, x: number, y: number, punchthrough: boolean): Bounds {
  const mode = etcModeOf(word, punchthrough);
  const opaque = !punchthrough || mode === 'planar' || field(word, 33, 33) === 1;
  const at = 4 * x + y;
  const code = field(word, 16 + at, 16 + at, at, at);
  if (!opaque && code === 2) return exactly([0, 0, 0, 0]);
  let color: number[];
  if (mode === 'planar') color = inPlane(word, x, y);
  else if (mode === 't') color = inT(word, code);
  else if (mode === 'h') color = inH(word, code);
  else color = inSubBlocks(word, mode, x, y, code, opaque);
  const bounds = exactly([0, 0, 0, 1]);
  color.forEach((value, channel) => setCode(bounds, channel, value, 0, 255));
  return bounds;
}

function eacStep(word: Uint8Array, x: number, y: number): number {
  const top = 47 - 3 * (4 * x + y);
  const code = field(word, top, top - 2);
  const down = EAC_STEPS[field(word, 51, 48)]![code & 3]!;
  return code < 4 ? -down : down - 1;
}

/** The modes that ETC2 added are undefined in ETC1. */
export const etc1: BlockCodec = {
  decode(block, x, y) {
    const mode = etcModeOf(block, false);
    return mode === 'individual' || mode === 'differential' ? decodeColor(block, x, y, false) : unspecified();
  },
};

export const etc2: BlockCodec = {
  decode: (block, x, y, { codec }) => decodeColor(block, x, y, codec === 'etc2-punchthrough'),
};

export const etc2WithAlpha: BlockCodec = {
  decode(block, x, y) {
    const bounds = decodeColor(block.subarray(8), x, y, false);
    setCode(bounds, 3, block[0]! + eacStep(block, x, y) * field(block, 55, 52), 0, 255);
    return bounds;
  },
};

/** Widening to 16 bits "should" repeat the high bits, so it may also pad with zeros, which moves a value toward 0. */
function setElevenBits(bounds: Bounds, channel: number, code: number, signed: boolean): void {
  const [least, largest] = signed ? [-1023, 1023] : [0, 2047];
  setCode(bounds, channel, code, least, largest);
  const padded = (32 * clamp(code, least, largest)) / (32 * largest + 31);
  setChannel(bounds, channel, Math.min(bounds[channel]!, padded), Math.max(bounds[HIGH + channel]!, padded));
}

export const eac: BlockCodec = {
  decode(block, x, y, { channels, storage }) {
    const bounds = unspecified();
    for (const channel of channels) {
      const word = block.subarray(8 * channel);
      const step = eacStep(word, x, y) * (8 * field(word, 55, 52) || 1);
      if (storage === 'unorm') setElevenBits(bounds, channel, 8 * word[0]! + 4 + step, false);
      else setElevenBits(bounds, channel, 8 * Math.max(-127, signExtend(word[0]!, 8)) + step, true);
    }
    return bounds;
  },
};
