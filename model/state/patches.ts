// The writes to parts of an image, laid over what it held.
import { bySample, contains, reinterpret, sampleOf, shifted } from './contents.js';
import type { Box, Contents } from './contents.js';

/** One write, and through it all before. Images share the older part of their list. */
export class Patch {
  /** Whether this one or any before it has samples that may differ. */
  readonly sampled: boolean;

  constructor(
    readonly box: Box,
    /** In the format in which it was written, with its origin at the corner of the box. */
    readonly contents: Contents,
    readonly earlier: Patch | undefined,
  ) {
    this.sampled = contents.sample !== undefined || earlier?.sampled === true;
  }
}

/** A write looks no further back than this for those that it hides, so that an atlas of many costs linear time. */
const MOST_PRUNED = 32;

/** The list without the recent patches that lie within a box. */
export function notWithin(box: Box, patch: Patch | undefined, reach = MOST_PRUNED): Patch | undefined {
  if (!patch || reach === 0) return patch;
  const earlier = notWithin(box, patch.earlier, reach - 1);
  if (contains(box, patch.box)) return earlier;
  return earlier === patch.earlier ? patch : new Patch(patch.box, patch.contents, earlier);
}

/** `sample` picks one sample of each patch. A read looks only at the patches that cross its row. */
export function patched(under: Contents, newest: Patch | undefined, sample?: number): Contents {
  if (!newest) return under;
  const { format } = under;
  if (sample === undefined && (under.sample || newest.sampled))
    return bySample(format, (index) => patched(sampleOf(under, index), newest, index));
  const [width, height] = format.block;
  const slices: Pick<Patch, 'box' | 'contents'>[][][] = [];
  const crossing = (y: number, z: number): Pick<Patch, 'box' | 'contents'>[] => {
    const found = [];
    for (let patch: Patch | undefined = newest; patch; patch = patch.earlier) {
      const { box } = patch;
      if (y < box.y || y >= box.y + box.height || z < box.z || z >= box.z + box.depth) continue;
      const own = sample === undefined ? patch.contents : sampleOf(patch.contents, sample);
      found.push({ box, contents: shifted(reinterpret(own, format), -box.x, -box.y, -box.z) });
    }
    return found;
  };
  const topAt = (x: number, y: number, z: number): Contents => {
    for (const { box, contents } of ((slices[z] ??= [])[y] ??= crossing(y, z)))
      if (x >= box.x && x < box.x + box.width) return contents;
    return under;
  };
  return {
    format,
    texels: (x, y, z) => topAt(x, y, z).texels(x, y, z),
    bits: (x, y, z) => topAt(x * width, y * height, z).bits(x, y, z),
    as: (other) => patched(reinterpret(under, other), newest, sample),
  };
}
