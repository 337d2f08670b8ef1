// textureGather, and its forms with offsets.
import type { Probe } from '../../gl/lookups.js';
import { HIGH, setChannel, unspecified } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { samplingPrecision } from '../precision.js';
import { filterLevel } from './filter.js';
import { Level, placeOnCube } from './position.js';
import { decodesSrgb, unfiltered } from './rule.js';
import type { Rule } from './rule.js';
import { targetOf } from './texel-source.js';

/** The texels of the LINEAR footprint, from its lower left one, in the order of the result's channels. */
const FOOTPRINT = [
  [0, 1],
  [1, 1],
  [1, 0],
  [0, 0],
] as const;

/** With four offsets, each channel is the lower left texel of a footprint of its own. */
function footprintOf({ offsets }: Probe): readonly (readonly number[])[] {
  return offsets ?? FOOTPRINT;
}

function componentOfEach(texels: readonly Bounds[], component = 0): Bounds {
  const gathered = unspecified();
  texels.forEach((texel, channel) => setChannel(gathered, channel, texel[component]!, texel[HIGH + component]));
  return gathered;
}

export const GATHER: Rule = {
  complete: (sampled, base, probe, swizzle) => {
    const { cube } = targetOf(sampled);
    const { coordinate: rounding } = samplingPrecision(false, cube);
    const convert = unfiltered(sampled, base, probe, decodesSrgb(sampled, base));
    const faces: Level[] = [];
    return (coordinate) => {
      const place = cube ? placeOnCube(coordinate) : { face: 0, position: coordinate };
      if (!place) return unspecified();
      const { face, position } = place;
      const level = (faces[face] ??= new Level(sampled, probe, face, sampled.texture.baseLevel, true));
      const [u, v, layer] = level.texelsAt(position) as [number, number, number];
      // Where rounding alone moves a lookup by a texel, no footprint can be ruled out.
      if (Math.max(Math.abs(u), Math.abs(v)) * rounding > 1) return unspecified();
      // The lower left texel is the nearest to a position half a texel down and to the left.
      return filterLevel([u - 0.5, v - 0.5, layer], level.doubtAt(position), rounding, 2, (i, j, k) =>
        componentOfEach(
          footprintOf(probe).map(([right = 0, up = 0]) =>
            swizzle(convert(level.fetch(i + right, j + up, k), coordinate)),
          ),
          probe.component,
        ),
      );
    };
  },
  incomplete: (color, { component }) => componentOfEach([color, color, color, color], component),
};
