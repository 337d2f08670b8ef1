// Holds the bytes that a call wrote to the places and the values that it may write.
import { UNDRAWN_BYTE } from '../gl/calls.js';
import type { WrittenMemory } from '../gl/calls.js';
import { addressIn, spansOf } from '../model/calls/packing.js';
import type { Written } from '../model/calls/packing.js';
import { readGroup } from '../model/formats/unpack.js';
import type { Prediction } from '../model/state/state.js';
import type { Grid } from './check.js';

export function writtenGrid({ size: [width, height, depth], format, type }: Written): Grid {
  const integer = type.encoding === 'signed' ? 'int' : 'uint';
  return { columns: width, rows: height * depth, encoding: format.integer ? integer : 'float' };
}

/** Whether all that is written lies in the memory that was observed. It does not if the caller gave too little. */
export function fitsIn({ layout }: Written, bytes: number): boolean {
  return layout.end <= bytes;
}

/** The written groups as four words each, as a lookup would give them. */
export function writtenWords(written: Written, { after, origin }: WrittenMemory): Uint32Array | undefined {
  if (!fitsIn(written, after.length - origin)) return undefined;
  const { columns, rows, encoding } = writtenGrid(written);
  const memory = new DataView(after.buffer, after.byteOffset + origin);
  const values = new (encoding === 'float' ? Float32Array : Uint32Array)(columns * rows * 4);
  for (let i = 0; i < columns * rows; i++) {
    const at = addressIn(written, i % columns, Math.floor(i / columns));
    // A NaN has no bounds, and shows as the lower end of those.
    const group = readGroup(memory, at, written.format, written.type, written.swapBytes);
    for (let channel = 0; channel < 4; channel++) values[i * 4 + channel] = group[channel]!;
  }
  return new Uint32Array(values.buffer);
}

/** The runs of bytes that a call may change. */
export function writableSpans({ written, mayWrite }: Prediction, rejected: boolean): [start: number, end: number][] {
  if (mayWrite) return [[0, mayWrite]];
  return written && !rejected ? spansOf(written) : [];
}

/** The bytes that changed outside the spans, counted from the caller's pointer or the start of the buffer. */
export function strayBytes(
  spans: readonly (readonly [number, number])[],
  { before, after, origin }: WrittenMemory,
): number[] {
  const writable = new Uint8Array(after.length);
  for (const [start, end] of spans) writable.fill(1, origin + start, origin + end);
  const strays: number[] = [];
  for (let i = 0; i < after.length; i++)
    if (!writable[i] && after[i] !== (before?.[i] ?? UNDRAWN_BYTE)) strays.push(i - origin);
  return strays;
}
