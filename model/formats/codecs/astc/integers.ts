// ASTC's sequences of integers, whose ranges need not be powers of two, and how their values are scaled up.
import { BitReader, replicate } from '../bit-reader.js';

/** Values below `digit * 2 ** bits`: a trit or a quint, or neither, above some plain bits. */
export interface Range {
  digit: 1 | 3 | 5;
  bits: number;
}

export function rangeOfLevels(levels: number): Range {
  const digit = levels % 3 === 0 ? 3 : levels % 5 === 0 ? 5 : 1;
  return { digit, bits: Math.log2(levels / digit) };
}

/** A group of values shares one code for its digits. These many bits of the code follow each value's plain bits. */
const CODE_PIECES = { 1: [0], 3: [2, 2, 1, 2, 1], 5: [3, 2, 2] };

export function sequenceBits(count: number, { digit, bits }: Range): number {
  return count * bits + (digit === 3 ? Math.ceil((8 * count) / 5) : digit === 5 ? Math.ceil((7 * count) / 3) : 0);
}

function trits(code: number): number[] {
  const bothTwo = ((code >> 2) & 7) === 7;
  const rest = bothTwo ? ((code >> 5) << 2) | (code & 3) : code & 31;
  const [fourth, fifth] = [(code >> 5) & 3, code >> 7];
  const upper = bothTwo ? [2, 2] : fourth === 3 ? [fifth, 2] : [fourth, fifth];
  const [first, second, third] = [rest & 3, (rest >> 2) & 3, rest >> 4];
  if (first === 3) return [Math.min(second, 2), third, 2, ...upper];
  return second === 3 ? [first, 2, 2, ...upper] : [first, second, third, ...upper];
}

function quints(code: number): number[] {
  const [second, third] = [(code >> 3) & 3, code >> 5];
  const escaped = (code & 6) === 6;
  if (escaped && third === 0) return [4, 4, code & 1 ? 4 : second];
  const first = escaped ? ((3 - third) << 1) | (code & 1) : code & 7;
  return [...(first === 5 ? [second, 4] : [first, second]), escaped ? 4 : third];
}

export function readSequence(bytes: Uint8Array, start: number, count: number, range: Range): number[] {
  const reader = new BitReader(bytes, start, start + sequenceBits(count, range));
  const values: number[] = [];
  while (values.length < count) {
    let [code, filled] = [0, 0];
    const plain = CODE_PIECES[range.digit].map((piece) => {
      const low = reader.read(range.bits);
      code |= reader.read(piece) << filled;
      filled += piece;
      return low;
    });
    const digits = range.digit === 3 ? trits(code) : range.digit === 5 ? quints(code) : [0];
    values.push(...plain.map((low, i) => (digits[i]! << range.bits) | low));
  }
  return values.slice(0, count);
}

/** By the count of levels: what a unit of the digit is worth, then each plain bit but the lowest, which mirrors. */
type Worths = Record<number, number[]>;

const COLOR_WORTHS: Worths = {
  6: [204],
  10: [113],
  12: [93, 0x116],
  20: [54, 0x10c],
  24: [44, 0x85, 0x10a],
  40: [26, 0x82, 0x105],
  48: [22, 0x41, 0x82, 0x104],
  80: [13, 0x40, 0x81, 0x102],
  96: [11, 0x20, 0x40, 0x81, 0x102],
  160: [6, 0x20, 0x40, 0x80, 0x101],
  192: [5, 0x10, 0x20, 0x40, 0x80, 0x101],
};

const WEIGHT_WORTHS: Worths = { 6: [50], 10: [28], 12: [23, 0x45], 20: [13, 0x42], 24: [11, 0x21, 0x42] };

function unquantize(value: number, { digit, bits }: Range, worths: Worths, width: number): number {
  if (digit === 1) return replicate(value, bits, width);
  const terms = worths[digit << bits]!.map((worth, bit) => worth * (bit === 0 ? value >> bits : (value >> bit) & 1));
  const scaled = terms.reduce((sum, term) => sum + term) >> 2;
  return value & 1 ? (1 << width) - 1 - scaled : scaled;
}

/** From 0 to 255. */
export function unquantizeColor(value: number, range: Range): number {
  return unquantize(value, range, COLOR_WORTHS, 8);
}

/** From 0 to 64. */
export function unquantizeWeight(value: number, range: Range): number {
  if (range.bits === 0) return (64 * value) / (range.digit - 1);
  const weight = unquantize(value, range, WEIGHT_WORTHS, 6);
  return weight > 32 ? weight + 1 : weight;
}
