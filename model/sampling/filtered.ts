// texture, textureLod, textureGrad, and their projected and offset forms.
import type { Probe } from '../../gl/lookups.js';
import { clamp, hull, unspecified } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { samplingPrecision } from '../precision.js';
import { usesMipmaps } from '../state/completeness.js';
import type { Image } from '../state/image.js';
import { anisotropic, isAnisotropic } from './anisotropy.js';
import { average, blendAcross, filterLevel, greatest, least, nearestAcross } from './filter.js';
import type { Blend } from './filter.js';
import { lodRanges } from './lod.js';
import { mirroredOnce } from './mirror-once.js';
import { levelOf, placeOnCube } from './position.js';
import type { Level } from './position.js';
import { decodesSrgb, depthConversion } from './rule.js';
import type { Conversion, Lookup, Rule } from './rule.js';
import { decodeSrgb, throughShader, widenForBlends } from './shading.js';
import { faceImage, targetOf } from './texel-source.js';
import type { SampledTexture } from './texel-source.js';

/** Sixteen taps, blended in pairs. */
const ANISOTROPIC_BLENDS = 4;

const REDUCTIONS: Record<string, Blend> = { MIN: least, MAX: greatest };

/** Gives what the filters may make of a complete texture at a coordinate. `convert` is applied to each texel first. */
function filtering(sampled: SampledTexture, probe: Probe, convert?: Conversion): Lookup {
  if (isAnisotropic(sampled)) return anisotropic(sampled, convert);
  const { context, sampling, texture } = sampled;
  const { baseLevel } = texture;
  const { cube, filteredAxes } = targetOf(sampled);
  const minFilter = sampling.name('TEXTURE_MIN_FILTER');
  const [minLinear, mipLinear] = [minFilter.startsWith('LINEAR'), minFilter.endsWith('_LINEAR')];
  const magLinear = sampling.name('TEXTURE_MAG_FILTER') === 'LINEAR';
  const [minLod, maxLod] = [sampling.number('TEXTURE_MIN_LOD'), sampling.number('TEXTURE_MAX_LOD')];
  // A filtered comparison may be any value that follows the share of passes.
  const blend =
    REDUCTIONS[sampling.name('TEXTURE_REDUCTION_MODE_ARB')] ?? (probe.sampler === 'shadow' ? hull : average);
  const levelsBelow = usesMipmaps(sampling) ? texture.lastLevel - baseLevel : 0;
  const precision = samplingPrecision(context.es2, cube);
  // The text of ES 2.0 switches at a half for this pair of filters. Its conformance tests and later versions do at zero.
  const latestSwitch = context.es2 && magLinear && minFilter.startsWith('NEAREST_') ? 0.5 : 0;
  const lodAt = lodRanges(sampled, probe);
  const levels: Level[] = [];
  const foldings = [mirroredOnce(sampled, false), mirroredOnce(sampled, true)];

  const inLevel = (
    face: number,
    down: number,
    linear: boolean,
    position: readonly number[],
    coordinate: readonly number[],
  ): Bounds => {
    const index = (down * 6 + face) * 2 + Number(linear);
    const folding = foldings[Number(linear)];
    const level = baseLevel + down;
    const { fetch, texelsAt, doubtAt } = (levels[index] ??= levelOf(
      folding?.sampled ?? sampled,
      probe,
      face,
      level,
      linear,
    ));
    const at = (texels: readonly number[]): Bounds =>
      filterLevel(
        texels,
        doubtAt(position),
        precision.coordinate,
        filteredAxes,
        convert ? (i, j, k): Bounds => convert(fetch(i, j, k), coordinate) : fetch,
        linear ? blend : undefined,
      );
    if (!folding) return at(texelsAt(position));
    const places = folding.fold(texelsAt(position), faceImage(sampled, face, level).size);
    return places.map(at).reduce((all, value) => hull(all, value));
  };

  return (coordinate) => {
    const place = cube ? placeOnCube(coordinate) : { face: 0, position: coordinate };
    if (!place) return unspecified();
    const { face, position } = place;
    const lod = lodAt(face, coordinate);
    const magnified =
      clamp(lod[0] - precision.lod, minLod, maxLod) <= latestSwitch
        ? inLevel(face, 0, magLinear, position, coordinate)
        : undefined;
    if (clamp(lod[1] + precision.lod, minLod, maxLod) <= 0) return magnified!;
    const low = clamp(clamp(lod[0], minLod, maxLod) - precision.lod, 0, levelsBelow);
    const high = clamp(clamp(lod[1], minLod, maxLod) + precision.lod, 0, levelsBelow);
    const levelAt = (down: number): Bounds => inLevel(face, down, minLinear, position, coordinate);
    return hull(
      magnified,
      mipLinear ? blendAcross(low, high, levelAt, blend) : nearestAcross(low + 0.5, high + 0.5, levelAt),
    );
  };
}

function beforeSwizzle(sampled: SampledTexture, base: Image, probe: Probe): Lookup {
  const { context, sampling } = sampled;
  const { format } = base;
  const stored = filtering(sampled, probe, depthConversion(sampled, base, probe));
  if (probe.sampler !== 'float') return stored;
  // A filter may run, and so round, with a weight of 0 where it is not needed.
  const filters = `${sampling.name('TEXTURE_MAG_FILTER')} ${sampling.name('TEXTURE_MIN_FILTER')}`;
  const { filteredAxes } = targetOf(sampled);
  // An anisotropic scheme may set the filters aside, and rounds again with each tap that it adds.
  const blends = isAnisotropic(sampled)
    ? filteredAxes + 1 + ANISOTROPIC_BLENDS
    : (/\bLINEAR/.test(filters) ? filteredAxes : 0) + Number(filters.endsWith('_LINEAR'));
  const decodes = decodesSrgb(sampled, base);
  // sRGB may be decoded before filtering or after it.
  const decodedFirst = decodes && blends > 0 ? filtering(sampled, probe, decodeSrgb) : undefined;
  return (coordinate) => {
    const value = widenForBlends(stored(coordinate), format, blends);
    const other = decodedFirst && widenForBlends(decodedFirst(coordinate), format, blends);
    return throughShader(decodes ? hull(other, decodeSrgb(value)) : value, context, base);
  };
}

export const FILTER: Rule = {
  complete: (sampled, base, probe, swizzle) => {
    const { sampling } = sampled;
    if (sampling.number('TEXTURE_MIN_LOD') > sampling.number('TEXTURE_MAX_LOD')) return undefined;
    const valueAt = beforeSwizzle(sampled, base, probe);
    return (coordinate) => swizzle(valueAt(coordinate));
  },
  incomplete: (color) => color,
};
