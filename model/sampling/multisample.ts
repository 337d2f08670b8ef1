// texelFetch and textureSamples on multisample textures. A fetch's coordinate is (x, y, layer, sample).
import { exactly, hull, setChannel, unspecified } from '../bounds.js';
import { samplingPrecision } from '../precision.js';
import { sampleOf } from '../state/contents.js';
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
      const position = [0, 1, 2].map((axis) => (axis < base.size.length ? coordinate[axis]! : 0));
      const [first, last] = [-doubt, doubt].map((slip) => {
        const sample = Math.round(coordinate[3]! + slip);
        if (sample < 0 || sample >= least) return unspecified();
        const { texels } = (samples[sample] ??= sampleOf(base, sample));
        return filterLevel(position, doubt, 0, 0, (...index) =>
          index.every((i, axis) => i >= 0 && i < (base.size[axis] ?? 1))
            ? swizzle(convert(texels(...index), coordinate))
            : unspecified(),
        );
      });
      return hull(first!, last!);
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
