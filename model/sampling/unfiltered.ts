// texelFetch and textureSize, which name a level and pass by the filters.
import type { Probe } from '../../gl/lookups.js';
import { exactly, unspecified } from '../bounds.js';
import { samplingPrecision } from '../precision.js';
import { mipmapDefect, usesMipmaps } from '../state/completeness.js';
import { filterLevel } from './filter.js';
import { largestCoordinate } from './lod.js';
import { unfiltered } from './rule.js';
import type { Rule } from './rule.js';
import { faceImage, targetOf } from './texel-source.js';
import type { SampledTexture } from './texel-source.js';

/** The level that a probe names, if it lies between the base level and the last. */
function namedLevel({ texture }: SampledTexture, { lod = 0 }: Probe): number | undefined {
  const level = texture.baseLevel + lod;
  return lod >= 0 && level <= texture.lastLevel ? level : undefined;
}

export const FETCH: Rule = {
  complete: (sampled, base, probe, swizzle) => {
    const level = namedLevel(sampled, probe);
    if (level === undefined || (probe.lod && !usesMipmaps(sampled.sampling))) return undefined;
    const { dimensions } = targetOf(sampled);
    const { size, texels } = faceImage(sampled, 0, level);
    // EXT_texture_sRGB_decode does not let a fetch skip the decoding.
    const convert = unfiltered(sampled, base, probe, Boolean(base.format.srgb));
    // The shader rounds each coordinate to a whole number.
    const doubt = largestCoordinate(probe) * samplingPrecision(false, false).coordinate;
    if (doubt >= 0.5) return undefined;
    return (coordinate) => {
      const position = [0, 1, 2].map((axis) =>
        axis < dimensions ? coordinate[axis]! + (probe.offset?.[axis] ?? 0) : 0,
      );
      return filterLevel(position, doubt, 0, 0, (...index) =>
        index.every((i, axis) => i >= 0 && i < (size[axis] ?? 1))
          ? swizzle(convert(texels(...index), coordinate))
          : unspecified(),
      );
    };
  },
  incomplete: () => undefined,
};

/** The probe gives the extents in the sampler's own type, and 0 in the channels that are left. */
export const SIZE: Rule = {
  complete: (sampled, base, probe) => {
    const level = namedLevel(sampled, probe);
    if (level === undefined || (probe.lod && mipmapDefect(sampled.texture, base))) return undefined;
    const { size } = faceImage(sampled, 0, level);
    const extents = exactly([0, 1, 2, 3].map((axis) => (axis < targetOf(sampled).dimensions ? size[axis]! : 0)));
    return () => extents;
  },
  incomplete: () => undefined,
};
