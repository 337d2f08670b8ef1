import type { Spelling } from '../../gl/enums.js';
import type { Context } from '../context.js';
import type { Format } from '../formats/internal-formats.js';
import type { Storable } from '../formats/triples.js';
import { boxOf, contains, reinterpret, remembered, shifted } from './contents.js';
import type { Bits, Box, Contents, Texels } from './contents.js';
import { Patch, notWithin, patched } from './patches.js';

/** How an image's format was asked for, and what came of it. */
export interface ImageFormat {
  readonly internalformat: Spelling;
  readonly format: Format;
  /** Levels belong to one chain if their identities are equal, and do not if their families differ. */
  readonly identity: string;
  readonly family: string;
  /** An extension defines its format. */
  readonly extended: boolean;
  /** That of the upload, if one made the image. */
  readonly type?: Spelling;
}

/** `type` is that of the upload, if one makes the image. */
export function imageFormat(
  context: Context,
  internalformat: Spelling,
  { effective, extended }: Storable,
  type?: Spelling,
): ImageFormat {
  // What makes two levels the same format: ES 2.0 compares the arguments, ES 3 the effective format and GL the
  // internal format. Where a spec leaves the effective format to the implementation, sameness is open.
  const family = context.es2 ? `${internalformat} ${type}` : context.desktop ? internalformat : effective.name;
  const chosenFreely = context.desktop
    ? effective.unsized
    : context.es3 && extended && internalformat !== effective.name;
  const identity = chosenFreely ? `${family} ${type}` : family;
  return { internalformat, format: effective, extended, family, identity, type };
}

const CACHED_TEXELS = 4096;

function cached(size: readonly number[], texels: Texels): Texels {
  const { width, height, depth } = boxOf(size);
  return width * height * depth > CACHED_TEXELS ? texels : remembered(size, texels);
}

/** One level of a texture, or of one face of a cube map. It never changes: a write gives a new one. */
export class Image implements ImageFormat, Contents {
  readonly internalformat: Spelling;
  readonly format: Format;
  readonly identity: string;
  readonly family: string;
  readonly extended: boolean;
  readonly type?: Spelling;
  readonly texels: Texels;
  readonly bits: Bits;
  readonly sample: Contents['sample'];

  /** `size` has one to three extents. Contents in another format are reinterpreted. */
  constructor(
    kind: ImageFormat,
    readonly size: readonly number[],
    private readonly under: Contents,
    private readonly patches?: Patch,
  ) {
    this.internalformat = kind.internalformat;
    this.format = kind.format;
    this.identity = kind.identity;
    this.family = kind.family;
    this.extended = kind.extended;
    this.type = kind.type;
    const { texels, bits, sample } = this.as(kind.format);
    this.texels = cached(size, texels);
    this.bits = bits;
    this.sample = sample;
  }

  get box(): Box {
    return boxOf(this.size);
  }

  as(format: Format): Contents {
    return patched(reinterpret(this.under, format), this.patches);
  }

  /** Its contents from this corner on, as the source of a copy. */
  from(x: number, y: number, z: number): Contents {
    return shifted(this, x, y, z);
  }

  /** What a write hides for good is dropped, so that reads do not pay for it. */
  overwritten(box: Box, contents: Contents): Image {
    if (box.width <= 0 || box.height <= 0 || box.depth <= 0) return this;
    if (contains(box, this.box)) return new Image(this, this.size, shifted(contents, -box.x, -box.y, -box.z));
    return new Image(this, this.size, this.under, new Patch(box, contents, notWithin(box, this.patches)));
  }
}
