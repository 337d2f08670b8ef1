import { coordinateAt } from '../steps/probe.js';
import type { Probe, SamplerKind } from '../steps/probe.js';
import { HIGH, clamp, exactly, hull, setChannel, unspecified } from './bounds.js';
import type { Bounds } from './bounds.js';
import { nearDefect, readsStencil, textureDefect, usesLinear, usesMipmaps } from './completeness.js';
import type { Situation } from './completeness.js';
import { faceOf, projectOnto } from './cube.js';
import { average, blendAcross, filterLevel, greatest, least, nearestAcross } from './filter.js';
import type { Blend, Fetch } from './filter.js';
import { FORMATS, hasDepth, isInteger } from './formats.js';
import type { Image } from './image.js';
import { COORDINATE, LOD_FRACTION } from './precision.js';
import { compareDepth, decodeSrgb, aspectOf, swizzle, throughShader, widenForBlends } from './shading.js';
import { filteredAxes } from './targets.js';
import { texelSource } from './texel-source.js';
import type { View } from './texel-source.js';

/** What a grid of lookups or texels may hold. */
export interface TexelAnswer {
  at: (column: number, row: number) => Bounds;
  situation?: Situation;
  incomplete?: boolean;
}

/** The only kind of sampler for which lookups in this texture are defined. */
export function samplerKindFor({ texture, sampling }: View): SamplerKind {
  const base = texture.baseImage;
  if (!base) return 'float';
  if (readsStencil(texture, base)) return 'uint';
  if (isInteger(base.format)) return base.format.storage === 'int' ? 'int' : 'uint';
  return hasDepth(base.format) && sampling.name('TEXTURE_COMPARE_MODE') !== 'NONE' ? 'shadow' : 'float';
}

const REDUCTIONS: Record<string, Blend> = { MIN: least, MAX: greatest };

/** Lookups in a complete texture. */
class Lookup {
  private readonly axes: number;
  private readonly sources = new Map<number, Fetch>();
  private readonly minFilter: string;
  private readonly magLinear: boolean;
  private readonly blend: Blend;
  private readonly decodes: boolean;
  private readonly baseLevel: number;
  private readonly levelsBelow: number;
  /** How many roundings a lookup may have. A filter may run with a weight of 0 where it is not needed. */
  private readonly blends: number;

  constructor(
    private readonly view: View,
    private readonly base: Image,
    private readonly probe: Probe,
  ) {
    const { sampling, texture } = view;
    this.axes = filteredAxes(texture.target);
    this.minFilter = sampling.name('TEXTURE_MIN_FILTER');
    this.magLinear = sampling.name('TEXTURE_MAG_FILTER') === 'LINEAR';
    // A filtered comparison may be any value that follows the share of passes.
    this.blend = probe.sampler === 'shadow' ? hull : (REDUCTIONS[sampling.name('TEXTURE_REDUCTION_MODE_ARB')] ?? average);
    this.decodes = base.format.srgb === true && sampling.name('TEXTURE_SRGB_DECODE_EXT') === 'DECODE_EXT';
    this.blends = (this.magLinear || this.minFilter.startsWith('LINEAR') ? this.axes : 0) + Number(this.minFilter.endsWith('_LINEAR'));
    this.baseLevel = texture.baseLevel;
    this.levelsBelow = usesMipmaps(sampling) ? texture.lastLevel - texture.baseLevel : 0;
  }

  at(coordinate: readonly number[]): Bounds {
    const { texture, sampling } = this.view;
    const { format } = this.base;
    const cube = texture.target === 'TEXTURE_CUBE_MAP';
    const face = cube ? faceOf(coordinate) : 0;
    if (face < 0) return unspecified();
    const position = cube ? projectOnto(face, coordinate) : coordinate;
    // Which face wins a tie is open.
    if (cube && !position.every((s) => Math.abs(s - 0.5) < 0.5 - COORDINATE)) return unspecified();
    const lod = this.lodRange(face, coordinate);
    const filtered = (convert?: (texel: Bounds) => Bounds): Bounds => {
      const value = this.acrossLevels(lod, (down, linear) => this.level(face, down, linear, position, convert));
      return this.probe.sampler === 'float' ? widenForBlends(value, format, this.blends) : value;
    };
    if (this.probe.sampler === 'shadow') return filtered((texel) => compareDepth(texel, format, sampling.name('TEXTURE_COMPARE_FUNC'), coordinate[3]!));
    if (format.base === 'DEPTH_STENCIL') return filtered((texel) => aspectOf(texel, readsStencil(texture, this.base)));
    if (!this.decodes) return filtered();
    // sRGB may be decoded before filtering or after it.
    const decodedAfter = decodeSrgb(filtered());
    return this.blends ? hull(decodedAfter, filtered(decodeSrgb)) : decodedAfter;
  }

  /** The levels of detail that the allowed approximations of the scale factor give, before clamping. */
  private lodRange(face: number, coordinate: readonly number[]): [number, number] {
    const { texture, sampling, context } = this.view;
    const { gradient } = this.probe;
    if (!gradient.some(Boolean)) return [-Infinity, -Infinity];
    let [low, high] = [Infinity, -Infinity];
    // A derivative may be taken towards either neighbour, which matters on a cube.
    for (const direction of [1, -1]) {
      const moved = coordinate.map((c, i) => c + direction * (gradient[i] ?? 0));
      // Nothing says what a derivative is once it crosses to another face.
      if (texture.target === 'TEXTURE_CUBE_MAP' && faceOf(moved) !== face) return [-Infinity, Infinity];
      const [from, to] = texture.target === 'TEXTURE_CUBE_MAP' ? [projectOnto(face, coordinate), projectOnto(face, moved)] : [coordinate, moved];
      const rates = this.base.size.slice(0, this.axes).map((extent, i) => Math.abs(to[i]! - from[i]!) * this.scale(extent));
      const rounding = Math.max(...coordinate.map(Math.abs)) * COORDINATE * this.scale(Math.max(...this.base.size));
      low = Math.min(low, Math.log2(Math.max(0, Math.max(...rates) - rounding)));
      high = Math.max(high, Math.log2((rates.reduce((sum, rate) => sum + rate) + rounding) * (context.desktop ? Math.SQRT2 : 1)));
    }
    const most = context.limit('MAX_TEXTURE_LOD_BIAS') || Infinity;
    const bias = clamp(sampling.number('TEXTURE_LOD_BIAS') + (texture.target === 'TEXTURE_CUBE_MAP' ? this.probe.bias : 0), -most, most);
    return [low + bias, high + bias];
  }

  private scale(extent: number): number {
    return this.view.texture.target === 'TEXTURE_RECTANGLE' ? 1 : extent;
  }

  private acrossLevels([rawLow, rawHigh]: [number, number], level: (down: number, linear: boolean) => Bounds): Bounds {
    const { sampling } = this.view;
    const clamped = (lod: number): number => clamp(lod, sampling.number('TEXTURE_MIN_LOD'), sampling.number('TEXTURE_MAX_LOD'));
    // ES 2.0 switches at a half for this pair of filters, and later versions at zero.
    const latestSwitch = this.magLinear && this.minFilter.startsWith('NEAREST_') ? 0.5 : 0;
    const magnified = clamped(rawLow - LOD_FRACTION) <= latestSwitch ? level(0, this.magLinear) : undefined;
    if (clamped(rawHigh + LOD_FRACTION) <= 0) return magnified!;
    const linear = this.minFilter.startsWith('LINEAR');
    const low = clamp(clamped(rawLow) - LOD_FRACTION, 0, this.levelsBelow);
    const high = clamp(clamped(rawHigh) + LOD_FRACTION, 0, this.levelsBelow);
    const levelAt = (down: number): Bounds => level(down, linear);
    if (!this.minFilter.endsWith('_LINEAR')) return hull(magnified, nearestAcross(low + 0.5, high + 0.5, levelAt));
    return hull(magnified, blendAcross(low, high, levelAt, this.blend));
  }

  private level(face: number, down: number, linear: boolean, position: readonly number[], convert?: (texel: Bounds) => Bounds): Bounds {
    const level = this.baseLevel + down;
    const key = (level * 6 + face) * 2 + Number(linear);
    const source = this.sources.get(key) ?? texelSource(this.view, face, level, linear);
    this.sources.set(key, source);
    const { size } = this.view.texture.image(face, level)!;
    const texels = [0, 1, 2].map((i) => (i < this.axes ? position[i]! * this.scale(size[i]!) : i < size.length ? position[i]! : 0));
    const fetch: Fetch = convert ? (i, j, k) => convert(source(i, j, k)) : source;
    return filterLevel(texels, this.axes, fetch, linear ? this.blend : undefined);
  }
}

/** What a probe may see, or undefined where the specs do not say. */
export function answerProbe(view: View, probe: Probe): TexelAnswer | undefined {
  const { context, texture, sampling } = view;
  if (texture.spoiled || !texture.settings.known || !sampling.known) return undefined;
  const defect = textureDefect(context, texture, sampling);
  const kind = samplerKindFor(view);
  // An incomplete integer texture is replaced as a whole, so a float sampler can see that it is.
  const suits = probe.sampler === kind || (defect !== undefined && probe.sampler === 'float' && kind !== 'shadow');
  if (defect === 'open' || !suits) return undefined;
  const swizzles = ['R', 'G', 'B', 'A'].map((channel) => texture.settings.name(`TEXTURE_SWIZZLE_${channel}`));
  const finish = (value: Bounds): Bounds => {
    const seen = swizzle(probe.sampler === 'float' && !defect ? throughShader(value, context, texture.baseImage!) : value, swizzles);
    // A shadow lookup is one number, which the probe repeats in every channel.
    if (probe.sampler === 'shadow') for (let c = 1; c < 4; c++) setChannel(seen, c, seen[0]!, seen[HIGH]);
    return seen;
  };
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
  const lookup = new Lookup(view, base, probe);
  return { at: (column, row) => finish(lookup.at(coordinateAt(probe, column, row))), situation: nearDefect(texture, sampling, base) };
}
