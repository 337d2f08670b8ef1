import type { Bounds } from '../../bounds.js';
import type { Format } from '../internal-formats.js';

/** A decoder of one kind of compressed block. */
export interface BlockCodec {
  /**
   * What the texel at (x, y) within a block may be, as RGBA in new Bounds, with sRGB still encoded. Channels that the
   * format lacks are filled in afterwards. A codec may remember a block, so its bytes must not change.
   */
  decode(block: Uint8Array, x: number, y: number, format: Format): Bounds;
}
