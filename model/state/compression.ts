// What an image may hold when the implementation does the compressing. No spec says how well it must, so only a
// block of one colour is judged, which any encoding can come close to.
import { HIGH, setChannel, unspecified } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { COMPRESSED_FORMATS, plainFormOf } from '../formats/compressed-formats.js';
import type { Format } from '../formats/internal-formats.js';
import { expand } from '../formats/storage.js';
import { COMPRESSION_LOSS } from '../precision.js';
import { boxOf, converted, remembered } from './contents.js';
import type { Box, Contents, Texels } from './contents.js';

/** A generic format may stand for any other, and none has blocks wider than this. */
const LARGEST_BLOCK = 12;

const UNKNOWN = unspecified();

/** Whether its alpha may be a single bit, which takes the colour with it when it is 0. */
export function mayPunchThrough({ name, base }: Format): boolean {
  const codec = COMPRESSED_FORMATS.get(name)?.codec;
  return base === 'RGBA' && (!codec || codec === 'dxt1-rgba' || codec === 'etc2-punchthrough');
}

/** The bounds of two texels if they are the same, and else none. */
export function ifAlike(a: Bounds | undefined, b: Bounds): Bounds {
  if (a && a !== b) for (let end = 0; end < 8; end++) if (a[end] !== b[end]) return UNKNOWN;
  return b;
}

/** The bounds that all texels of a rectangle have, if they have the same. Its right and top are not in it. */
function sharedBy(texels: Texels, left: number, bottom: number, right: number, top: number, z: number): Bounds {
  let color: Bounds | undefined;
  for (let y = bottom; y < top; y++) {
    for (let x = left; x < right; x++) {
      color = ifAlike(color, texels(x, y, z));
      if (color[0] === -Infinity) return UNKNOWN;
    }
  }
  return color ?? UNKNOWN;
}

function lossAt(texel: Bounds, channel: number): number {
  return COMPRESSION_LOSS * Math.max(1, Math.abs(texel[channel]!), Math.abs(texel[HIGH + channel]!));
}

/** Texels that share wide bounds may still differ from each other. */
function isOneColor(texel: Bounds, format: Format): boolean {
  const narrow = (c: number): boolean => texel[HIGH + c]! - texel[c]! < 3 * lossAt(texel, c);
  return format.channels.every(narrow) && (!mayPunchThrough(format) || texel[HIGH + 3]! >= 1);
}

/** Keeps the texels whose whole block has one colour, and makes the others unspecified. */
export function flatBlocks(format: Format, size: readonly number[], texels: Texels): Texels {
  const { width, height, depth } = boxOf(size);
  const specific = COMPRESSED_FORMATS.get(format.name);
  const [across, up] = specific?.block ?? [4, 4];
  const [columns, rows] = [Math.ceil(width / across), Math.ceil(height / up)];
  const blocks = [columns, rows, depth];
  const own = remembered(blocks, (x, y, z) =>
    sharedBy(texels, x * across, y * up, Math.min(width, (x + 1) * across), Math.min(height, (y + 1) * up), z),
  );
  const reach = specific ? 0 : LARGEST_BLOCK / across;
  const flat = remembered(blocks, (x, y, z) => {
    const [right, top] = [Math.min(columns, x + 1 + reach), Math.min(rows, y + 1 + reach)];
    const color = sharedBy(own, Math.max(0, x - reach), Math.max(0, y - reach), right, top, z);
    return isOneColor(color, format) ? color : UNKNOWN;
  });
  return (x, y, z) => flat(Math.floor(x / across), Math.floor(y / up), z);
}

/** The contents that the texels of `flatBlocks` give when they have been compressed so many times. */
export function withLoss(format: Format, flat: Texels, times: number): Contents {
  const texels = converted(flat, (texel) => {
    const bounds = unspecified();
    for (const c of format.channels)
      setChannel(bounds, c, texel[c]! - times * lossAt(texel, c), texel[HIGH + c]! + times * lossAt(texel, c));
    return expand(bounds, format);
  });
  return { format, texels, bits: () => undefined };
}

/** The contents that a source gives a format, compressed or not. `size` is that of the source. */
export function storedFrom(source: (format: Format) => Contents, format: Format, size: readonly number[]): Contents {
  if (!format.compressed) return source(format);
  return withLoss(format, flatBlocks(format, size, source(plainFormOf(format)).texels), 1);
}

/** Whether a write to this part of an image leaves no old texel in the blocks that it touches. */
export function fillsBlocks({ format, box: whole }: { format: Format; box: Box }, box: Box): boolean {
  if (!format.compressed) return true;
  const [across, up] = COMPRESSED_FORMATS.get(format.name)?.block ?? [whole.width, whole.height];
  const fills = (offset: number, extent: number, block: number, all: number): boolean =>
    offset % block === 0 && (extent % block === 0 || offset + extent === all);
  return fills(box.x, box.width, across, whole.width) && fills(box.y, box.height, up, whole.height);
}
