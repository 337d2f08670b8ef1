// What an image holds, apart from its size and its texture. All of it is computed on demand and never changes, so an
// image costs only the texels that a case looks at, and a copy is not touched by later writes to its source.
import { bytesOf } from '../../gl/pixels.js';
import { exactly, hull, unspecified } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { decode, encode } from '../formats/bits.js';
import { sizeInBlocks } from '../formats/compressed-formats.js';
import { hasDepth } from '../formats/internal-formats.js';
import type { Format } from '../formats/internal-formats.js';
import { expand } from '../formats/storage.js';

/** Callers must not change the bounds that they get. */
export type Texels = (x: number, y: number, z: number) => Bounds;

/** The stored bytes of a texel, or of the block with these indices, where the specs fix them. */
export type Bits = (x: number, y: number, z: number) => Uint8Array | undefined;

export interface Contents {
  readonly format: Format;
  readonly texels: Texels;
  readonly bits: Bits;
  /** Contents that are made of others reinterpret each of those, so that values known in one format stay known in it. */
  readonly as?: (format: Format) => Contents;
  /** What one sample of each texel holds, if they may differ. `texels` and `bits` then say nothing. */
  readonly sample?: (index: number) => Contents;
}

/**
 * In texels. On a compressed image it starts at the corner of a block. As a class it keeps one shape, where a literal
 * would change its own at the first extent beyond 32 bits.
 */
export class Box {
  constructor(
    readonly x: number,
    readonly y: number,
    readonly z: number,
    readonly width: number,
    readonly height: number,
    readonly depth: number,
  ) {}
}

/** An axis that is left out has offset 0 and extent 1. */
export function boxOf(size: readonly number[], offset: readonly number[] = []): Box {
  return new Box(offset[0] ?? 0, offset[1] ?? 0, offset[2] ?? 0, size[0] ?? 1, size[1] ?? 1, size[2] ?? 1);
}

export function moved(box: Box, right: number, up: number, back: number): Box {
  return new Box(box.x + right, box.y + up, box.z + back, box.width, box.height, box.depth);
}

/** An array of more texels than this grows as they are asked for. */
const MOST_RESERVED = 16_384;

/** Works out each texel of an image of this size once. */
export function remembered(size: readonly number[], texels: Texels): Texels {
  const { width, height, depth } = boxOf(size);
  let known: Bounds[] | undefined;
  return (x, y, z) => {
    known ??= Array<Bounds>(Math.min(width * height * depth, MOST_RESERVED));
    return (known[(z * height + y) * width + x] ??= texels(x, y, z));
  };
}

/** Converts each texel. Neighbours that share their bounds go on sharing them. */
export function converted(texels: Texels, convert: (texel: Bounds) => Bounds): Texels {
  let given: Bounds | undefined;
  let made: Bounds;
  return (x, y, z) => {
    const texel = texels(x, y, z);
    if (texel !== given) made = convert((given = texel));
    return made;
  };
}

export function isInside(size: readonly number[], x: number, y: number, z: number): boolean {
  return x >= 0 && x < (size[0] ?? 1) && y >= 0 && y < (size[1] ?? 1) && z >= 0 && z < (size[2] ?? 1);
}

export function contains(outer: Box, inner: Box): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.z >= outer.z &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height &&
    inner.z + inner.depth <= outer.z + outer.depth
  );
}

export function fromTexels(format: Format, texels: Texels): Contents {
  return { format, texels, bits: (x, y, z) => encode(format, texels(x, y, z)) };
}

export function fromBits(format: Format, bits: Bits): Contents {
  const [width, height] = format.block;
  const texels: Texels = (x, y, z) =>
    decode(format, bits(Math.floor(x / width), Math.floor(y / height), z), x % width, y % height);
  return { format, texels, bits };
}

/** Blocks that follow each other in memory, row by row, for an image of this size. Those past its end are unknown. */
export function fromBlocks(format: Format, size: readonly number[], memory: () => DataView, start = 0): Contents {
  const [columns = 1, rows = 1] = sizeInBlocks(format, size);
  const bytesAt = bytesIn(memory);
  return fromBits(format, (x, y, z) => bytesAt(start + ((z * rows + y) * columns + x) * format.bytes, format.bytes));
}

/** Reads runs of bytes from memory that is made when the first is asked for. */
export function bytesIn(memory: () => DataView): (at: number, count: number) => Uint8Array | undefined {
  let bytes: Uint8Array | undefined;
  let run: Uint8Array | undefined;
  let runAt = -1;
  return (at, count) => {
    // The texels of a block ask for it one after another.
    if (at === runAt && count === run?.length) return run;
    bytes ??= bytesOf(memory());
    runAt = at;
    return (run = at + count > bytes.length ? undefined : new Uint8Array(bytes.buffer, bytes.byteOffset + at, count));
  };
}

/** `texel` is as the format stores it: see `store`. */
export function filled(format: Format, texel: Bounds): Contents {
  return fromTexels(format, () => texel);
}

export function undefinedContents(format: Format): Contents {
  return filled(format, expand(unspecified(), format));
}

/** Contents in which each sample has values of its own. */
export function bySample(format: Format, sample: (index: number) => Contents): Contents {
  const known: Contents[] = [];
  const { texels, bits } = undefinedContents(format);
  return { format, texels, bits, sample: (index) => (known[index] ??= sample(index)) };
}

export function sampleOf(contents: Contents, index: number): Contents {
  return contents.sample?.(index) ?? contents;
}

/** What WebGL puts in an image that was given no data. */
export function initialContents(format: Format): Contents {
  if (format.codec) return fromBits(format, () => new Uint8Array(format.bytes));
  // One clause clears depth to 1, and another has zeros uploaded.
  const stored = hull(exactly([0, 0, 0, 0]), exactly([hasDepth(format) ? 1 : 0, 0, 0, 0]));
  return filled(format, expand(stored, format));
}

/** The same bits in another format. Between compressed and plain formats, one block stands for one texel. */
export function reinterpret(contents: Contents, format: Format): Contents {
  const own = contents.format;
  if (own.name === format.name && own.codec === format.codec) return contents;
  if (contents.sample) return bySample(format, (index) => reinterpret(sampleOf(contents, index), format));
  if (own.bytes === 0 || own.bytes !== format.bytes) return undefinedContents(format);
  if (contents.as && own.block.every((extent, axis) => extent === format.block[axis])) return contents.as(format);
  // Texels are held still encoded, so sRGB and linear formats agree even where the bits are unknown.
  const twins = own.layout && own.layout.format === format.layout?.format && own.layout.type === format.layout.type;
  return twins ? { format, texels: contents.texels, bits: contents.bits } : fromBits(format, contents.bits);
}

/** The contents as seen from another origin. */
export function shifted(contents: Contents, left: number, bottom: number, front: number): Contents {
  if (left === 0 && bottom === 0 && front === 0) return contents;
  const { format, texels, bits, sample } = contents;
  if (sample) return bySample(format, (index) => shifted(sample(index), left, bottom, front));
  const [width, height] = format.block;
  return {
    format,
    texels: (x, y, z) => texels(x + left, y + bottom, z + front),
    bits: (x, y, z) => bits(x + left / width, y + bottom / height, z + front),
    as: (other) => shifted(reinterpret(contents, other), left, bottom, front),
  };
}

/** Slices of one format, one behind another. */
export function stacked(slices: readonly Contents[]): Contents {
  return {
    format: slices[0]!.format,
    texels: (x, y, z) => slices[z]!.texels(x, y, 0),
    bits: (x, y, z) => slices[z]!.bits(x, y, 0),
    as: (other) => stacked(slices.map((slice) => reinterpret(slice, other))),
  };
}
