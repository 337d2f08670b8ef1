import { referenceComponent } from '../../gl/lookups.js';
import type { Probe } from '../../gl/lookups.js';
import { hull } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { samplingPrecision } from '../precision.js';
import { readsStencil } from '../state/completeness.js';
import type { Situation } from '../state/completeness.js';
import type { Image } from '../state/image.js';
import { aspectOf, compareDepth, decodeSrgb, throughShader } from './shading.js';
import { targetOf } from './texel-source.js';
import type { SampledTexture } from './texel-source.js';

/** What a grid of lookups or texels may hold. */
export interface TexelAnswer {
  at: (column: number, row: number) => Bounds;
  situation?: Situation;
  incomplete?: boolean;
  /** It allows for mediump, which a written answer does not. If `blurred`, nothing can be judged. */
  medium?: 'sharp' | 'blurred';
}

/** What a lookup at a coordinate may return. It must not keep the array, which is used again. */
export type Lookup = (coordinate: readonly number[]) => Bounds;

/** What one texel becomes in a lookup at a coordinate. */
export type Conversion = (texel: Bounds, coordinate: readonly number[]) => Bounds;

export type Swizzle = (color: Bounds) => Bounds;

/** The meaning of a family of GLSL functions. Undefined stands for a result that the specs do not define. */
export interface Rule {
  /** In a complete texture, through the kind of sampler that suits it. */
  complete: (sampled: SampledTexture, base: Image, probe: Probe, swizzle: Swizzle) => Lookup | undefined;
  /** The rule that decides this probe in a complete texture, if it is not the function's own. */
  situation?: (sampled: SampledTexture, probe: Probe) => Situation | undefined;
  /** In an incomplete texture, whose texels all have this colour. */
  incomplete: (color: Bounds, probe: Probe, sampled: SampledTexture) => Bounds | undefined;
}

/** What turns a stored texel into the depth, the stencil index or the comparison that a probe asks for, if any. */
export function depthConversion(sampled: SampledTexture, base: Image, probe: Probe): Conversion | undefined {
  const { format } = base;
  if (probe.sampler !== 'shadow') {
    const stencil = readsStencil(sampled.texture, base);
    return format.base === 'DEPTH_STENCIL' ? (texel): Bounds => aspectOf(texel, stencil) : undefined;
  }
  const comparison = sampled.sampling.name('TEXTURE_COMPARE_FUNC');
  const component = referenceComponent(targetOf(sampled));
  const compare = (texel: Bounds, reference: number): Bounds => compareDepth(texel, format, comparison, reference);
  if (Number.isInteger(Math.log2(Math.abs(probe.divisor ?? 1))))
    return (texel, coordinate) => compare(texel, coordinate[component]!);
  // Any other division may round the reference.
  const doubt = samplingPrecision(false, false).coordinate;
  return (texel, coordinate) =>
    hull(compare(texel, coordinate[component]! * (1 - doubt)), compare(texel, coordinate[component]! * (1 + doubt)));
}

/** What a shader gets of one texel that no filter touches, before the swizzle. */
export function unfiltered(sampled: SampledTexture, base: Image, probe: Probe, decodes: boolean): Conversion {
  const convert = depthConversion(sampled, base, probe) ?? ((texel: Bounds): Bounds => texel);
  if (probe.sampler !== 'float') return convert;
  return (texel, coordinate) => {
    const value = convert(texel, coordinate);
    return throughShader(decodes ? decodeSrgb(value) : value, sampled.context, base);
  };
}

export function decodesSrgb({ sampling }: SampledTexture, { format }: Image): boolean {
  return Boolean(format.srgb) && sampling.name('TEXTURE_SRGB_DECODE_EXT') === 'DECODE_EXT';
}
