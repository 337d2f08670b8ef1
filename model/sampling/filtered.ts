// texture, textureLod, textureGrad, and their projected and offset forms.
import type { Probe } from '../../gl/lookups.js';
import { clamp, hull, unspecified } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { ANISOTROPIC_BLENDS, samplingPrecision } from '../precision.js';
import { usesMipmaps } from '../state/completeness.js';
import type { Image } from '../state/image.js';
import { anisotropic, isAnisotropic } from './anisotropy.js';
import { average, blendAcross, filterLevel, greatest, least, nearestAcross } from './filter.js';
import type { Blend, Fetch } from './filter.js';
import { lodRanges } from './lod.js';
import type { Range } from './lod.js';
import { mirroredOnce } from './mirror-once.js';
import { Level, placeOnCube } from './position.js';
import { decodesSrgb, depthConversion } from './rule.js';
import type { Conversion, Lookup, Rule, Swizzle } from './rule.js';
import { decodeSrgb, throughShader, widenForBlends } from './shading.js';
import { targetOf } from './texel-source.js';
import type { SampledTexture } from './texel-source.js';

const REDUCTIONS: Record<string, Blend> = { MIN: least, MAX: greatest };

/** Which filters and levels a range of levels of detail may lead to. */
interface Selection {
  lod: Range;
  magnifies: boolean;
  minifies: boolean;
  /** The range in which it minifies, in levels below the base level. */
  low: number;
  high: number;
  /** The one level that it then reads, as most lookups do. */
  only: number | undefined;
}

function converting(fetch: Fetch, convert: Conversion, coordinate: readonly number[]): Fetch {
  return (i, j, k) => convert(fetch(i, j, k), coordinate);
}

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
  const nearestFolding = mirroredOnce(sampled, false);
  const linearFolding = nearestFolding && mirroredOnce(sampled, true);

  const inLevel = (
    face: number,
    down: number,
    linear: boolean,
    position: readonly number[],
    coordinate: readonly number[],
  ): Bounds => {
    const folding = linear ? linearFolding : nearestFolding;
    const index = (down * 6 + face) * 2 + (linear ? 1 : 0);
    const level = (levels[index] ??= new Level(folding?.sampled ?? sampled, probe, face, baseLevel + down, linear));
    const fetch = convert ? converting(level.fetch, convert, coordinate) : level.fetch;
    const texels = level.texelsAt(position);
    const doubt = level.doubtAt(position);
    const filter = linear ? blend : undefined;
    if (!folding) return filterLevel(texels, doubt, precision.coordinate, filteredAxes, fetch, filter);
    let all: Bounds | undefined;
    for (const folded of folding.fold(texels, level.size))
      all = hull(all, filterLevel(folded, doubt, precision.coordinate, filteredAxes, fetch, filter));
    return all!;
  };

  const selectionFor = (lod: Range): Selection => {
    const low = clamp(clamp(lod[0], minLod, maxLod) - precision.lod, 0, levelsBelow);
    const high = clamp(clamp(lod[1], minLod, maxLod) + precision.lod, 0, levelsBelow);
    const [first, last] = mipLinear
      ? [Math.floor(low), Math.ceil(high)]
      : [Math.floor(low + 0.5), Math.floor(high + 0.5)];
    return {
      lod,
      magnifies: clamp(lod[0] - precision.lod, minLod, maxLod) <= latestSwitch,
      minifies: !(clamp(lod[1] + precision.lod, minLod, maxLod) <= 0),
      low,
      high,
      only: first === last ? first : undefined,
    };
  };

  const acrossLevels = (
    { low, high }: Selection,
    face: number,
    position: readonly number[],
    coordinate: readonly number[],
  ): Bounds => {
    const levelAt = (down: number): Bounds => inLevel(face, down, minLinear, position, coordinate);
    return mipLinear ? blendAcross(low, high, levelAt, blend) : nearestAcross(low + 0.5, high + 0.5, levelAt);
  };

  let selection: Selection | undefined;
  return (coordinate) => {
    const place = cube ? placeOnCube(coordinate) : undefined;
    if (cube && !place) return unspecified();
    const face = place ? place.face : 0;
    const position = place ? place.position : coordinate;
    const lod = lodAt(face, coordinate);
    // Outside cubes, all lookups of a probe have one level of detail.
    if (selection?.lod !== lod) selection = selectionFor(lod);
    const magnified = selection.magnifies ? inLevel(face, 0, magLinear, position, coordinate) : undefined;
    if (!selection.minifies) return magnified!;
    const { only } = selection;
    return hull(
      magnified,
      only === undefined
        ? acrossLevels(selection, face, position, coordinate)
        : inLevel(face, only, minLinear, position, coordinate),
    );
  };
}

function filtered(sampled: SampledTexture, base: Image, probe: Probe, swizzle: Swizzle): Lookup {
  const { context, sampling } = sampled;
  const { format } = base;
  const stored = filtering(sampled, probe, depthConversion(sampled, base, probe));
  if (probe.sampler !== 'float') return (coordinate) => swizzle(stored(coordinate));
  // A filter may run, and so round, with a weight of 0 where it is not needed.
  const minFilter = sampling.name('TEXTURE_MIN_FILTER');
  const linear = sampling.name('TEXTURE_MAG_FILTER') === 'LINEAR' || minFilter.startsWith('LINEAR');
  const { filteredAxes } = targetOf(sampled);
  // An anisotropic scheme may set the filters aside.
  const blends = isAnisotropic(sampled)
    ? filteredAxes + 1 + ANISOTROPIC_BLENDS
    : (linear ? filteredAxes : 0) + Number(minFilter.endsWith('_LINEAR'));
  const decodes = decodesSrgb(sampled, base);
  // sRGB may be decoded before filtering or after it.
  const decodedFirst = decodes && blends > 0 ? filtering(sampled, probe, decodeSrgb) : undefined;
  return (coordinate) => {
    const value = widenForBlends(stored(coordinate), format, blends);
    const other = decodedFirst && widenForBlends(decodedFirst(coordinate), format, blends);
    return swizzle(throughShader(decodes ? hull(other, decodeSrgb(value)) : value, context, base));
  };
}

export const FILTER: Rule = {
  complete: (sampled, base, probe, swizzle) => {
    const { sampling } = sampled;
    if (sampling.number('TEXTURE_MIN_LOD') > sampling.number('TEXTURE_MAX_LOD')) return undefined;
    return filtered(sampled, base, probe, swizzle);
  },
  incomplete: (color) => color,
};
