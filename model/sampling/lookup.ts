import { coordinateAt } from '../../gl/lookups.js';
import type { Probe, SamplerKind } from '../../gl/lookups.js';
import { clamp, exactly, hull, unspecified } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { nearDefect, readsStencil, textureDefect, usesLinear, usesMipmaps } from '../state/completeness.js';
import type { Situation } from '../state/completeness.js';
import { faceOf, projectOnto } from './cube.js';
import { average, blendAcross, filterLevel, greatest, least, nearestAcross } from './filter.js';
import type { Blend, Fetch } from './filter.js';
import { FORMATS, hasDepth, isInteger } from '../formats/internal-formats.js';
import type { Image } from '../state/image.js';
import { lodRanges } from './lod.js';
import { CUBE_DIRECTION, samplingPrecision } from '../precision.js';
import { compareDepth, decodeSrgb, aspectOf, swizzler, throughShader, widenForBlends } from './shading.js';
import { filteredAxes } from '../state/targets.js';
import { texelSource } from './texel-source.js';
import type { SampledTexture } from './texel-source.js';

/** What a grid of lookups or texels may hold. */
export interface TexelAnswer {
  at: (column: number, row: number) => Bounds;
  situation?: Situation;
  incomplete?: boolean;
}

/** The only kind of sampler for which lookups in this texture are defined. */
export function samplerKindFor({ texture, sampling }: SampledTexture): SamplerKind {
  const base = texture.baseImage;
  if (!base) return 'float';
  if (readsStencil(texture, base)) return 'uint';
  if (isInteger(base.format)) return base.format.storage === 'int' ? 'int' : 'uint';
  return hasDepth(base.format) && sampling.name('TEXTURE_COMPARE_MODE') !== 'NONE' ? 'shadow' : 'float';
}

const REDUCTIONS: Record<string, Blend> = { MIN: least, MAX: greatest };

/** One level of one face, ready to be filtered. */
interface Level {
  fetch: Fetch;
  /** Texels to a unit of each coordinate. */
  scale: readonly [number, number, number];
}

/** Gives what the filters may make of a complete texture at a coordinate. `convert` is applied to each texel first. */
function filtering(
  sampled: SampledTexture,
  probe: Probe,
  convert?: (texel: Bounds, coordinate: readonly number[]) => Bounds,
): (coordinate: readonly number[]) => Bounds {
  const { context, sampling, texture } = sampled;
  const { target, baseLevel } = texture;
  const cube = target === 'TEXTURE_CUBE_MAP';
  const axes = filteredAxes(target);
  const minFilter = sampling.name('TEXTURE_MIN_FILTER');
  const [minLinear, mipLinear] = [minFilter.startsWith('LINEAR'), minFilter.endsWith('_LINEAR')];
  const magLinear = sampling.name('TEXTURE_MAG_FILTER') === 'LINEAR';
  const [minLod, maxLod] = [sampling.number('TEXTURE_MIN_LOD'), sampling.number('TEXTURE_MAX_LOD')];
  // A filtered comparison may be any value that follows the share of passes.
  const blend =
    probe.sampler === 'shadow' ? hull : (REDUCTIONS[sampling.name('TEXTURE_REDUCTION_MODE_ARB')] ?? average);
  const levelsBelow = usesMipmaps(sampling) ? texture.lastLevel - baseLevel : 0;
  const precision = samplingPrecision(context.es2, cube);
  // The text of ES 2.0 switches at a half for this pair of filters. Its conformance tests and later versions do at zero.
  const latestSwitch = context.es2 && magLinear && minFilter.startsWith('NEAREST_') ? 0.5 : 0;
  const lodAt = lodRanges(sampled, probe);
  const levels: Level[] = [];

  const levelOf = (face: number, down: number, linear: boolean): Level => {
    const { size } = texture.image(face, baseLevel + down)!;
    const scaleOf = (axis: number): number =>
      axis >= size.length ? 0 : axis >= axes || target === 'TEXTURE_RECTANGLE' ? 1 : size[axis]!;
    return { fetch: texelSource(sampled, face, baseLevel + down, linear), scale: [scaleOf(0), scaleOf(1), scaleOf(2)] };
  };
  const inLevel = (
    face: number,
    down: number,
    linear: boolean,
    position: readonly number[],
    coordinate: readonly number[],
  ): Bounds => {
    const { fetch, scale } = (levels[(down * 6 + face) * 2 + Number(linear)] ??= levelOf(face, down, linear));
    const texels = [position[0]! * scale[0], position[1]! * scale[1], (position[2] ?? 0) * scale[2]];
    // An error in a direction moves a lookup further the nearer it is to a face's edge.
    const offCentre = cube ? Math.max(Math.abs(2 * position[0]! - 1), Math.abs(2 * position[1]! - 1)) : 0;
    return filterLevel(
      texels,
      precision.texel + offCentre * scale[0] * CUBE_DIRECTION,
      precision.coordinate,
      axes,
      convert ? (i, j, k): Bounds => convert(fetch(i, j, k), coordinate) : fetch,
      linear ? blend : undefined,
    );
  };

  return (coordinate) => {
    const face = cube ? faceOf(coordinate) : 0;
    const position = cube ? projectOnto(face, coordinate) : coordinate;
    // Which face wins a tie is open.
    if (cube && !position.every((s) => Math.abs(s - 0.5) < 0.5 - CUBE_DIRECTION)) return unspecified();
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

/** Gives what a lookup in a complete texture may return, before the swizzle. */
function lookup(sampled: SampledTexture, base: Image, probe: Probe): (coordinate: readonly number[]) => Bounds {
  const { context, sampling, texture } = sampled;
  const { format } = base;
  if (probe.sampler === 'shadow') {
    const comparison = sampling.name('TEXTURE_COMPARE_FUNC');
    return filtering(sampled, probe, (texel, coordinate) => compareDepth(texel, format, comparison, coordinate[3]!));
  }
  const stencil = readsStencil(texture, base);
  const stored = filtering(
    sampled,
    probe,
    format.base === 'DEPTH_STENCIL' ? (texel): Bounds => aspectOf(texel, stencil) : undefined,
  );
  if (probe.sampler !== 'float') return stored;
  // A filter may run, and so round, with a weight of 0 where it is not needed.
  const filters = `${sampling.name('TEXTURE_MAG_FILTER')} ${sampling.name('TEXTURE_MIN_FILTER')}`;
  const blends = (/\bLINEAR/.test(filters) ? filteredAxes(texture.target) : 0) + Number(filters.endsWith('_LINEAR'));
  const decodes = format.srgb && sampling.name('TEXTURE_SRGB_DECODE_EXT') === 'DECODE_EXT';
  // sRGB may be decoded before filtering or after it.
  const decodedFirst = decodes && blends > 0 ? filtering(sampled, probe, decodeSrgb) : undefined;
  return (coordinate) => {
    const value = widenForBlends(stored(coordinate), format, blends);
    const other = decodedFirst && widenForBlends(decodedFirst(coordinate), format, blends);
    return throughShader(decodes ? hull(other, decodeSrgb(value)) : value, context, base);
  };
}

/** What a probe may see, or undefined where the specs do not say. */
export function answerProbe(sampled: SampledTexture, probe: Probe): TexelAnswer | undefined {
  const { context, texture, sampling } = sampled;
  if (texture.imagesUnknown || !texture.settings.known || !sampling.known) return undefined;
  const defect = textureDefect(context, texture, sampling);
  const kind = samplerKindFor(sampled);
  // An incomplete integer texture is replaced as a whole, so a float sampler can see that it is.
  const suits = probe.sampler === kind || (defect !== undefined && probe.sampler === 'float' && kind !== 'shadow');
  if (defect === 'open' || !suits) return undefined;
  const given = ['R', 'G', 'B', 'A'].map((channel) => texture.settings.name(`TEXTURE_SWIZZLE_${channel}`));
  // A shadow lookup is one number, which the probe repeats in every channel.
  const finish = swizzler(probe.sampler === 'shadow' ? given.fill(given[0]!) : given);
  if (defect) {
    if (probe.sampler === 'int' || probe.sampler === 'uint') return undefined;
    // The specs do not say whether the stand-in colour is swizzled. It may come from a texture, through the filter.
    const colors = hull(exactly([0, 0, 0, probe.sampler === 'shadow' ? 0 : 1]), finish(exactly([0, 0, 0, 1])));
    const black = widenForBlends(colors, FORMATS.get('RGBA8')!, usesLinear(sampling) ? 1 : 0);
    return { at: () => black, situation: defect, incomplete: true };
  }
  const anisotropic = sampling.number('TEXTURE_MAX_ANISOTROPY') > 1;
  if (anisotropic || sampling.number('TEXTURE_MIN_LOD') > sampling.number('TEXTURE_MAX_LOD')) return undefined;
  const base = texture.baseImage!;
  const valueAt = lookup(sampled, base, probe);
  return {
    at: (column, row) => finish(valueAt(coordinateAt(probe, column, row))),
    situation: nearDefect(texture, sampling, base),
  };
}
