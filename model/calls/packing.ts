// Where a call that reads an image back puts its bytes.
import { isArray } from '../../gl/pixels.js';
import type { Pixels } from '../../gl/pixels.js';
import type { PixelFormat, PixelType } from '../formats/pixel-types.js';
import type { Layout } from '../formats/unpack.js';
import type { State } from '../state/state.js';
import { OPERATION, VALUE } from './validation.js';
import type { Validation } from './validation.js';

/** The groups or blocks that a call writes. As a grid, its images lie one above another. */
export interface Written {
  /** It counts from the caller's pointer, or from the start of the pack buffer. */
  layout: Layout;
  size: readonly [width: number, height: number, depth: number];
  /** A block's bytes are taken as up to four 32-bit unsigned integers. */
  format: PixelFormat;
  type: PixelType;
  swapBytes: boolean;
}

export function addressIn({ layout, size }: Written, column: number, row: number): number {
  return layout.start + Math.floor(row / size[1]) * layout.slice + (row % size[1]) * layout.row + column * layout.group;
}

/** The first byte of each row that is written, and the byte after its last. */
export function spansOf(written: Written): [start: number, end: number][] {
  const [width, height, depth] = written.size;
  return Array.from({ length: height * depth }, (_, row) => [
    addressIn(written, 0, row),
    addressIn(written, width, row),
  ]);
}

export interface Destination {
  pixels: Pixels;
  bufSize?: number;
}

/** Adds the errors that come of too little room, and gives the layout as it lies in the memory that is observed. */
export function validateRoom(
  { packBuffer }: State,
  validation: Validation,
  { pixels, bufSize = Infinity }: Destination,
  layout: Layout,
  elementBytes: number,
): Layout {
  const refuse = (requirement: string): Validation =>
    layout.end > 0 ? validation.reject(requirement, OPERATION) : validation.mayReject(OPERATION);
  if (bufSize < 0) validation.mayReject(VALUE);
  if (!packBuffer) {
    if (layout.end > bufSize) refuse('read.buf-size');
    return layout;
  }
  // The spec does not say whether bufSize counts when the pixels go to a buffer.
  if (layout.end > bufSize) validation.mayReject(OPERATION);
  const offset = isArray(pixels) ? 0 : (pixels?.offset ?? 0);
  if (offset + layout.end > packBuffer.size || offset % Math.min(elementBytes, 4) !== 0) refuse('read.buffer.invalid');
  else if (offset % elementBytes !== 0) validation.mayReject(OPERATION);
  return layout.after(offset);
}
