// The contents that client memory gives an image.
import type { PixelStore } from '../../gl/parameters.js';
import { setChannel, unspecified } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { survivesUpload } from '../formats/bits.js';
import { isFloat } from '../formats/internal-formats.js';
import type { Format } from '../formats/internal-formats.js';
import { isFloatType } from '../formats/pixel-types.js';
import type { PixelFormat, PixelType } from '../formats/pixel-types.js';
import { expand, store } from '../formats/storage.js';
import { componentBits, readGroup } from '../formats/unpack.js';
import type { Layout } from '../formats/unpack.js';
import { PREMULTIPLIED_FLOAT } from '../precision.js';
import { bytesIn, fromTexels, undefinedContents } from './contents.js';
import type { Bits, Contents, Texels } from './contents.js';

export interface Transfer {
  memory: () => DataView;
  layout: Layout;
  height: number;
  format: PixelFormat;
  type: PixelType;
  state: Readonly<PixelStore>;
  /** Before GL 4.2, a signed code c of b bits may stand for (2c + 1) / (2^b - 1). */
  earlySigned?: boolean;
}

function addressOf({ layout, state, height }: Transfer, x: number, y: number, z: number): number {
  return layout.start + z * layout.slice + (state.flipY ? height - 1 - y : y) * layout.row + x * layout.group;
}

function premultiply(bounds: Bounds, { format, type }: Transfer): void {
  format.channels.forEach((channel, index) => {
    if (channel === 3) return;
    // The specs do not say what a product means for integers or signed values.
    if (format.integer || type.encoding === 'signed') return setChannel(bounds, channel, NaN);
    const alpha = bounds[3]!;
    const product = bounds[channel]! * alpha;
    if (alpha === 0 || alpha === 1) return setChannel(bounds, channel, product);
    // The product may be rounded to the source's own type.
    const step = isFloatType(type)
      ? Math.max(Math.abs(product) * PREMULTIPLIED_FLOAT.relative, PREMULTIPLIED_FLOAT.least)
      : 1 / (2 ** componentBits(type, index) - 1);
    setChannel(bounds, channel, product - step, product + step);
  });
}

function allowEarlySigned(bounds: Bounds, { format, type }: Transfer): void {
  const largest = 2 ** (type.bytes * 8 - 1) - 1;
  for (const channel of format.channels) {
    const value = bounds[channel]!;
    setChannel(bounds, channel, value, (2 * value * largest + 1) / (2 * largest + 1));
  }
}

function sameBytes(memory: DataView, here: number, there: number, count: number): boolean {
  for (let i = 0; i < count; i++) if (memory.getUint8(here + i) !== memory.getUint8(there + i)) return false;
  return true;
}

function unpackedTexels(stored: Format, transfer: Transfer): Texels {
  const { layout, format, type, state } = transfer;
  const premultiplied = state.premultiplyAlpha && format.channels.includes(3);
  const normalized = type.encoding === 'signed' && !format.integer && format.aspect !== 'stencil';
  const early = transfer.earlySigned && normalized && stored.storage !== 'snorm';
  const exact = [true, true, true, true];
  format.channels.forEach((channel, index) => {
    const sameCodes =
      componentBits(type, index) === stored.bits[channel] &&
      (type.encoding === 'signed') === (stored.storage === 'snorm');
    exact[channel] =
      !(premultiplied && channel < 3) && (isFloat(stored) ? componentBits(type, index) === 0 : sameCodes);
  });
  // The specs do not say how a float becomes an index.
  if (format.aspect === 'stencil' && isFloatType(type)) return undefinedContents(stored).texels;
  // Swapping bytes is defined only for elements of up to 32 bits.
  if (state.swapBytes && type.encoding === 'floatAndStencil') return undefinedContents(stored).texels;
  const read = (memory: DataView, at: number): Bounds => {
    const bounds = readGroup(memory, at, format, type, state.swapBytes !== 0);
    if (early) allowEarlySigned(bounds, transfer);
    if (premultiplied) premultiply(bounds, transfer);
    if (stored.base === 'DEPTH_STENCIL' && format.channels.length === 1) setChannel(bounds, 1, NaN);
    return store(bounds, stored, exact);
  };
  let memory: DataView | undefined;
  let length = 0;
  let last: Bounds | undefined;
  let lastAt = 0;
  return (x, y, z) => {
    if (!memory) length = (memory = transfer.memory()).byteLength;
    const at = addressOf(transfer, x, y, z);
    if (at + layout.group > length) return expand(unspecified(), stored);
    // The texels of a flat area share their bounds, which spares work on all that is made of them.
    if (!last || !sameBytes(memory, at, lastAt, layout.group)) last = read(memory, at);
    lastAt = at;
    return last;
  };
}

/** An upload in the format's own layout fixes its bits. Any other fixes them only where it fixes the values. */
export function unpacked(stored: Format, transfer: Transfer): Contents {
  const { format, type, state } = transfer;
  const texels = unpackedTexels(stored, transfer);
  const ownLayout = stored.layout?.format === format && stored.layout.type === type && format.aspect === 'color';
  if (!ownLayout || state.swapBytes || state.premultiplyAlpha) return fromTexels(stored, texels);
  const bytesAt = bytesIn(transfer.memory);
  const bits: Bits = (x, y, z) => {
    const bytes = bytesAt(addressOf(transfer, x, y, z), stored.bytes);
    return bytes && survivesUpload(stored, bytes) ? bytes : undefined;
  };
  return { format: stored, texels, bits };
}
