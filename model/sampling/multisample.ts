// texelFetch and textureSamples on multisample textures. A fetch's coordinate is (x, y, layer, sample).
import { exactly, hull, setChannel, unspecified } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { samplingPrecision } from '../precision.js';
import { isInside, sampleOf } from '../state/contents.js';
import type { Contents } from '../state/contents.js';
import { multisamplingOf } from '../state/multisampling.js';
import { filterLevel } from './filter.js';
import { largestCoordinate } from './lod.js';
import { unfiltered } from './rule.js';
import type { Rule } from './rule.js';

export const MULTISAMPLE_FETCH: Rule = {
  complete: (sampled, base, probe, swizzle) => {
    const { least } = multisamplingOf(sampled.texture);
    const convert = unfiltered(sampled, base, probe, Boolean(base.format.srgb));
    // The shader rounds each coordinate to a whole number.
    const doubt = Math.max(largestCoordinate(probe), least) * samplingPrecision(false, false).coordinate;
    if (doubt >= 0.5) return undefined;
    const samples: Contents[] = [];
    return (coordinate) => {
      const position = [coordinate[0]!, coordinate[1]!, base.size.length > 2 ? coordinate[2]! : 0];
      const inSample = (sample: number): Bounds => {
        if (sample < 0 || sample >= least) return unspecified();
        const { texels } = (samples[sample] ??= sampleOf(base, sample));
        return filterLevel(position, doubt, 0, 0, (i, j, k) =>
          isInside(base.size, i, j, k) ? swizzle(convert(texels(i, j, k), coordinate)) : unspecified(),
        );
      };
      const first = Math.round(coordinate[3]! - doubt);
      const last = Math.round(coordinate[3]! + doubt);
      return first === last ? inSample(first) : hull(inSample(first), inSample(last));
    };
  },
  incomplete: () => undefined,
};

/** The probe gives the count in its first channel, in the sampler's own type, and 0 in the others. */
export const SAMPLES: Rule = {
  complete: ({ texture }) => {
    const { least, most } = multisamplingOf(texture);
    const count = exactly([0, 0, 0, 0]);
    setChannel(count, 0, least, most);
    return () => count;
  },
  incomplete: () => undefined,
};
