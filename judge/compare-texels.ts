import { HIGH, admits } from '../model/bounds.js';
import type { Bounds } from '../model/bounds.js';
import type { TexelAnswer } from '../model/sampling/lookup.js';
import { UNDRAWN_BYTE } from '../gl/calls.js';
import { printNumber, printVector } from '../gl/print.js';
import type { Grid } from './check.js';
import type { Picture } from '../results/schema.js';

const UNDRAWN_WORD = UNDRAWN_BYTE * 0x01010101;
const PICTURE_SIDE = 8;
/** That of a value which is no number, or which misses an exact answer. */
const MOST_CLARITY = 1000;

const word = new Uint32Array(1);
const float = new Float32Array(word.buffer);

/** Reads one texel of an observation into `texel`. */
function readTexel(words: ArrayLike<number>, encoding: Grid['encoding'], index: number, texel: number[]): number[] {
  for (let channel = 0; channel < 4; channel++) {
    if (encoding === 'ubyte') texel[channel] = ((words[index]! >>> (channel * 8)) & 255) / 255;
    else {
      word[0] = words[index * 4 + channel]!;
      texel[channel] = encoding === 'float' ? float[0]! : encoding === 'int' ? word[0] | 0 : word[0];
    }
  }
  return texel;
}

function texelAt(words: ArrayLike<number>, encoding: Grid['encoding'], index: number): number[] {
  return readTexel(words, encoding, index, [0.5, 0.5, 0.5, 0.5]);
}

function isMissing(words: ArrayLike<number>, encoding: Grid['encoding'], index: number): boolean {
  return encoding !== 'ubyte' && words[index * 4] === UNDRAWN_WORD && words[index * 4 + 3] === UNDRAWN_WORD;
}

/** Nearly every grid is right, so this looks for nothing but that. */
function allRight({ columns, rows, encoding }: Grid, words: ArrayLike<number>, { at }: TexelAnswer): boolean {
  const texel = [0.5, 0.5, 0.5, 0.5];
  for (let row = 0, index = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, index++) {
      const bounds = at(column, row);
      readTexel(words, encoding, index, texel);
      for (let c = 0; c < 4; c++)
        if (!(texel[c]! >= bounds[c]! && texel[c]! <= bounds[HIGH + c]!) && !admits(bounds, c, texel[c]!)) return false;
      if (isMissing(words, encoding, index)) return false;
    }
  }
  return true;
}

export function printBounds(bounds: Bounds): string {
  const channels = [0, 1, 2, 3].map((c) => {
    const [low, high] = [bounds[c]!, bounds[HIGH + c]!];
    if (!Number.isFinite(high - low)) return low === -high ? 'any' : `${printNumber(low)}..${printNumber(high)}`;
    return printNumber((low + high) / 2) + (low === high ? '' : `±${Number(((high - low) / 2).toPrecision(2))}`);
  });
  return `(${channels.join(', ')})`;
}

function storable(values: readonly number[]): (number | string)[] {
  return values.map((value) => (Number.isFinite(value) ? Number(printNumber(value)) : String(value)));
}

/** The part of the grid around the first wrong texel. */
function pictureOf(grid: Grid, words: ArrayLike<number>, answer: TexelAnswer, first: number): Picture {
  const [columns, rows] = [Math.min(grid.columns, PICTURE_SIDE), Math.min(grid.rows, PICTURE_SIDE)];
  const x = Math.max(0, Math.min((first % grid.columns) - 2, grid.columns - columns));
  const y = Math.max(0, Math.min(Math.floor(first / grid.columns) - 2, grid.rows - rows));
  const cells = Array.from({ length: columns * rows }, (_, i) => {
    const [column, row] = [x + (i % columns), y + Math.floor(i / columns)];
    const bounds = answer.at(column, row);
    const observed = texelAt(words, grid.encoding, row * grid.columns + column);
    const wrong = observed.some((value, channel) => !admits(bounds, channel, value));
    return {
      low: storable(bounds.slice(0, HIGH)),
      high: storable(bounds.slice(HIGH)),
      observed: storable(observed),
      wrong,
    };
  });
  const of = columns * rows < grid.columns * grid.rows ? ([grid.columns, grid.rows] as [number, number]) : undefined;
  return { x, y, columns, of, integer: grid.encoding.endsWith('int'), cells };
}

/** A value without its last eleven bits, in which one driver may differ from one processor to the next. */
function coarseBits(value: number, encoding: Grid['encoding']): number {
  if (encoding.endsWith('int')) return value;
  float[0] = value;
  return Number.isNaN(value) ? -1 : (word[0]! + 0x400) >>> 11;
}

/** Whether any value at all would be wrong for some texel. */
export function isDecisive({ columns, rows }: Grid, answer: TexelAnswer): boolean {
  for (let index = 0; index < columns * rows; index++)
    if (answer.at(index % columns, Math.floor(index / columns)).some(Number.isFinite)) return true;
  return false;
}

export interface TexelMismatch {
  /** What the wrong texels have in common. */
  look: 'undrawn' | 'black' | 'other';
  allowed: string;
  observed: string;
  /** The same whenever the same texels are wrong. */
  place: number;
  /** The same whenever they also have the same values. */
  values: number;
  clarity: number;
  picture: () => Picture;
}

export function compareTexels(
  grid: Grid,
  seen: ArrayLike<number> | undefined,
  answer: TexelAnswer,
): TexelMismatch | undefined {
  const { columns, rows, encoding } = grid;
  const length = columns * rows * (encoding === 'ubyte' ? 1 : 4);
  const words = seen?.length === length ? seen : new Uint32Array(length).fill(UNDRAWN_WORD);
  return allRight(grid, words, answer) ? undefined : mismatchOf(grid, words, answer);
}

function mismatchOf(grid: Grid, words: ArrayLike<number>, answer: TexelAnswer): TexelMismatch {
  const { columns, rows, encoding } = grid;
  let [first, count, worst, clarity, place, values] = [-1, 0, 0, 0, 0, 0];
  let black = true;
  let undrawn = true;
  for (let index = 0; index < columns * rows; index++) {
    const bounds = answer.at(index % columns, Math.floor(index / columns));
    const texel = texelAt(words, encoding, index);
    const missing = isMissing(words, encoding, index);
    let wrong = missing;
    for (let channel = 0; channel < 4; channel++) {
      const value = texel[channel]!;
      black &&= value === (channel === 3 ? 1 : 0);
      if (admits(bounds, channel, value)) continue;
      wrong = true;
      values = (Math.imul(values, 0x01000193) ^ coarseBits(value, encoding)) + channel;
      const below = value < bounds[channel]!;
      const excess = below ? bounds[channel]! - value : value - bounds[HIGH + channel]!;
      worst = Math.max(worst, excess);
      clarity = Math.max(clarity, excess / (bounds[HIGH + channel]! - bounds[channel]!) || MOST_CLARITY);
    }
    if (!wrong) continue;
    undrawn &&= encoding === 'ubyte' ? words[index] === UNDRAWN_WORD : missing;
    count++;
    place = Math.imul(place, 31) + index + 1;
    if (first < 0) first = index;
  }
  const [column, row] = [first % columns, Math.floor(first / columns)];
  const share = `${count} of ${columns * rows} wrong`;
  return {
    look: undrawn ? 'undrawn' : black ? 'black' : 'other',
    allowed: `${printBounds(answer.at(column, row))} at (${column}, ${row})`,
    observed: undrawn
      ? `nothing; ${share}`
      : `${printVector(texelAt(words, encoding, first))}; ${share}, by up to ${Number(worst.toPrecision(3))}`,
    place,
    values,
    clarity: Math.min(clarity || MOST_CLARITY, MOST_CLARITY),
    picture: () => pictureOf(grid, words, answer, first),
  };
}
