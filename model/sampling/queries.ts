// textureQueryLevels and textureQueryLod.
import { clamp, exactly, setChannel, unspecified } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { samplingPrecision } from '../precision.js';
import { usesMipmaps } from '../state/completeness.js';
import type { Texture } from '../state/texture.js';
import { lodRanges } from './lod.js';
import type { Range } from './lod.js';
import { placeOnCube } from './position.js';
import type { Rule } from './rule.js';
import { targetOf } from './texel-source.js';

const LEVEL_NUMBERS = Array.from({ length: 32 }, (_, level) => level);

/** A result whose first channels lie in these ranges, and whose others are 0. */
function within(...ranges: Range[]): Bounds {
  const bounds = exactly([0, 0, 0, 0]);
  ranges.forEach(([low, high], channel) => setChannel(bounds, channel, low, high));
  return bounds;
}

function accessibleLevels({ baseLevel, lastLevel }: Texture): number {
  return Math.max(0, lastLevel - baseLevel + 1);
}

function isEmpty(texture: Texture): boolean {
  return LEVEL_NUMBERS.every((level) =>
    texture.faces.every((face) => texture.image(face, level)?.size.includes(0) ?? true),
  );
}

/** The formula for an immutable texture does not say whether its base and max level are clamped first. */
function immutableCount(texture: Texture): Range {
  const { immutableLevels, settings } = texture;
  const last = Math.min(immutableLevels - 1, settings.number('TEXTURE_MAX_LEVEL'));
  return [last - settings.number('TEXTURE_BASE_LEVEL') + 1, accessibleLevels(texture)];
}

/** The probe gives the count in its first channel, in the sampler's own type. */
export const LEVELS: Rule = {
  complete: ({ texture, sampling }, _, { sampler }) => {
    const most = accessibleLevels(texture);
    const [low, high] = texture.immutableLevels
      ? immutableCount(texture)
      : [usesMipmaps(sampling) ? most : 1, Math.max(1, most)];
    return low < 0 && sampler === 'uint' ? undefined : (): Bounds => within([low, high]);
  },
  incomplete: (_color, _probe, { texture }) => {
    if (isEmpty(texture)) return within([0, 0]);
    // Without a base image nothing gives the last level, and with the base above it the range is empty.
    const most = texture.baseImage?.size.every(Boolean) ? accessibleLevels(texture) : 0;
    return most > 0 && !texture.immutableLevels ? within([0, most]) : undefined;
  },
};

/** The probe gives the level that a lookup would use, and then the level of detail before it is clamped. */
export const LOD: Rule = {
  complete: (sampled, _, probe) => {
    const { texture, sampling, context } = sampled;
    const [minLod, maxLod] = [sampling.number('TEXTURE_MIN_LOD'), sampling.number('TEXTURE_MAX_LOD')];
    if (sampling.number('TEXTURE_MAX_ANISOTROPY') > 1 || minLod > maxLod) return undefined;
    const { cube } = targetOf(sampled);
    const doubt = samplingPrecision(context.es2, cube).lod;
    const levelsBelow = usesMipmaps(sampling) ? texture.lastLevel - texture.baseLevel : 0;
    const rounds = sampling.name('TEXTURE_MIN_FILTER').endsWith('_NEAREST');
    const accessed = (lod: number, error: number): number => {
      const level = clamp(clamp(lod, minLod, maxLod) + error, 0, levelsBelow);
      return rounds ? Math.ceil(level + 0.5) - 1 : level;
    };
    const lodAt = lodRanges(sampled, probe);
    return (coordinate) => {
      const face = cube ? placeOnCube(coordinate)?.face : 0;
      if (face === undefined) return unspecified();
      const [low, high] = lodAt(face, coordinate);
      // The logarithm of a derivative of 0 may be any number that stands for minus infinity.
      const computed: Range = high === -Infinity ? [-Infinity, Infinity] : [low - doubt, high + doubt];
      return within([accessed(low, -doubt), accessed(high, doubt)], computed);
    };
  },
  incomplete: () => undefined,
};
