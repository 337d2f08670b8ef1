import type { Format } from '../../../model/formats/internal-formats.js';

/** Makes blocks that between them reach every way in which a kind of block can be decoded. */
export interface BlockGenerator {
  /** The names of the modes. They are part of case ids: lower case, digits and hyphens. */
  modes(format: Format): readonly string[];
  /** A block of `format.bytes` bytes in this mode. The seed, any 32-bit number, decides all of its other bits. */
  block(format: Format, mode: string, seed: number): Uint8Array;
}
