// texelFetch and textureSize, which name a level and pass by the filters.
import { coordinateAt } from '../../gl/lookups.js';
import type { Probe } from '../../gl/lookups.js';
import { exactly, hull, unspecified } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { samplingPrecision } from '../precision.js';
import { mipmapDefect, usesMipmaps } from '../state/completeness.js';
import type { Situation } from '../state/completeness.js';
import { isInside } from '../state/contents.js';
import type { Image } from '../state/image.js';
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

function fetchedLevel(sampled: SampledTexture, probe: Probe): number | undefined {
  return probe.lod && !usesMipmaps(sampled.sampling) ? undefined : namedLevel(sampled, probe);
}

function fetchedPosition(sampled: SampledTexture, { offset }: Probe, coordinate: readonly number[]): number[] {
  const { dimensions } = targetOf(sampled);
  const position = [0.5, 0.5, 0.5];
  for (let axis = 0; axis < 3; axis++)
    position[axis] = axis < dimensions ? coordinate[axis]! + (offset?.[axis] ?? 0) : 0;
  return position;
}

const OUTSIDE: Situation = {
  requirement: 'webgl.lookup.fetch-outside',
  description: 'a fetch is out of range',
  decisive: true,
};

/** What a fetch gives where ES and GL leave it undefined. WebGL asks for zero, to which a format may add its alpha of 1. */
function outside({ context }: SampledTexture, { format }: Image): Bounds {
  if (!context.webgl) return unspecified();
  return hull(exactly([0, 0, 0, 0]), exactly([0, 0, 0, format.channels.includes(3) ? 0 : 1]));
}

export const FETCH: Rule = {
  complete: (sampled, base, probe, swizzle) => {
    const level = fetchedLevel(sampled, probe);
    const nothing = outside(sampled, base);
    if (level === undefined) return sampled.context.webgl ? (): Bounds => nothing : undefined;
    const { size, texels } = faceImage(sampled, 0, level);
    // EXT_texture_sRGB_decode does not let a fetch skip the decoding.
    const convert = unfiltered(sampled, base, probe, Boolean(base.format.srgb));
    // The shader rounds each coordinate to a whole number.
    const doubt = largestCoordinate(probe) * samplingPrecision(false, false).coordinate;
    if (doubt >= 0.5) return undefined;
    return (coordinate) =>
      filterLevel(fetchedPosition(sampled, probe, coordinate), doubt, 0, 0, (i, j, k) =>
        isInside(size, i, j, k) ? swizzle(convert(texels(i, j, k), coordinate)) : nothing,
      );
  },
  situation: (sampled, probe) => {
    if (!sampled.context.webgl) return undefined;
    const level = fetchedLevel(sampled, probe);
    const ends = [coordinateAt(probe, 0, 0), coordinateAt(probe, probe.columns - 1, probe.rows - 1)];
    const inside = (coordinate: readonly number[]): boolean => {
      const [i, j, k] = fetchedPosition(sampled, probe, coordinate).map(Math.round);
      return isInside(faceImage(sampled, 0, level!).size, i!, j!, k!);
    };
    return level !== undefined && ends.every(inside) ? undefined : OUTSIDE;
  },
  // WebGL's sentence can be read as allowing zero here too.
  incomplete: (color, _, { context }) => (context.webgl ? hull(color, exactly([0, 0, 0, 0])) : undefined),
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
