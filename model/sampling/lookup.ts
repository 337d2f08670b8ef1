import { coordinateAt, functionOf, takesCoordinate } from '../../gl/lookups.js';
import type { LookupRule, Probe, SamplerKind } from '../../gl/lookups.js';
import { SWIZZLES } from '../../gl/parameters.js';
import { exactly, hull, unspecified } from '../bounds.js';
import type { Context } from '../context.js';
import { MOST_MEDIUM_BLUR } from '../precision.js';
import { nearDefect, readsStencil, textureDefect, usesLinear } from '../state/completeness.js';
import type { Image } from '../state/image.js';
import { FORMATS, hasDepth, isInteger } from '../formats/internal-formats.js';
import { answerBuffer, bufferShape } from './buffer.js';
import { FILTER } from './filtered.js';
import { GATHER } from './gather.js';
import { interpolationError } from './lod.js';
import { MULTISAMPLE_FETCH, SAMPLES } from './multisample.js';
import { LEVELS, LOD } from './queries.js';
import type { Rule, TexelAnswer } from './rule.js';
import { swizzler, widenForBlends } from './shading.js';
import type { SampledTexture } from './texel-source.js';
import { FETCH, SIZE } from './unfiltered.js';

const RULES: Record<LookupRule, Rule> = {
  filter: FILTER,
  fetch: FETCH,
  gather: GATHER,
  size: SIZE,
  samples: SAMPLES,
  levels: LEVELS,
  lod: LOD,
};

export type { TexelAnswer };

/** The size and format of the base level, or of a buffer texture's texels. */
export function baseShape(sampled: SampledTexture): Pick<Image, 'size' | 'format'> | undefined {
  return sampled.texture.kind.buffer ? bufferShape(sampled) : sampled.texture.baseImage;
}

/** The only kind of sampler for which lookups in this texture are defined. */
export function samplerKindFor(sampled: SampledTexture): SamplerKind {
  const { texture, sampling } = sampled;
  const base = baseShape(sampled);
  if (!base) return 'float';
  if (texture.baseImage && readsStencil(texture, texture.baseImage)) return 'uint';
  if (isInteger(base.format)) return base.format.storage === 'int' ? 'int' : 'uint';
  const compares = !texture.kind.multisample && sampling.name('TEXTURE_COMPARE_MODE') !== 'NONE';
  return hasDepth(base.format) && compares ? 'shadow' : 'float';
}

/** Whether the texture is certainly complete, and calls for another kind of sampler. */
export function hasWrongSampler(sampled: SampledTexture, probe: Probe): boolean {
  const { context, texture, sampling } = sampled;
  return isKnown(sampled) && probe.sampler !== samplerKindFor(sampled) && !textureDefect(context, texture, sampling);
}

function isKnown({ texture, sampling }: SampledTexture): boolean {
  return !texture.imagesUnknown && texture.settings.known && sampling.known;
}

function mediumSharpness(context: Context, probe: Probe, { size }: Image): TexelAnswer['medium'] {
  if (context.implementation.mediumBits === undefined) return undefined;
  return interpolationError(context, probe) * Math.max(...size) < MOST_MEDIUM_BLUR ? 'sharp' : 'blurred';
}

/** What a probe may see, or undefined where the specs do not say. */
export function answerProbe(sampled: SampledTexture, probe: Probe): TexelAnswer | undefined {
  const { context, texture, sampling } = sampled;
  if (texture.kind.buffer) return answerBuffer(sampled, probe);
  if (!isKnown(sampled)) return undefined;
  const defect = textureDefect(context, texture, sampling);
  const kind = samplerKindFor(sampled);
  // An incomplete integer texture is replaced as a whole, so a float sampler can see that it is.
  const suits = probe.sampler === kind || (defect !== undefined && probe.sampler === 'float' && kind !== 'shadow');
  if (defect === 'open' || !suits) return undefined;
  const given = SWIZZLES.map((pname) => texture.settings.name(pname));
  // A shadow lookup is one number, which the probe repeats in every channel.
  const swizzle = swizzler(probe.sampler === 'shadow' ? given.fill(given[0]!) : given);
  const { rule: name } = functionOf(probe);
  const rule = name === 'fetch' && texture.kind.multisample ? MULTISAMPLE_FETCH : RULES[name];
  if (defect) {
    if (probe.sampler === 'int' || probe.sampler === 'uint') return undefined;
    // The specs do not say whether the stand-in colour is swizzled. It may come from a texture, through the filter.
    const colors = hull(exactly([0, 0, 0, probe.sampler === 'shadow' ? 0 : 1]), swizzle(exactly([0, 0, 0, 1])));
    const black = widenForBlends(colors, FORMATS.get('RGBA8')!, usesLinear(sampling) ? 1 : 0);
    const result = rule.incomplete(black, probe, sampled);
    // A question about its shape has an answer of its own, which is no colour.
    if (!result) return undefined;
    return takesCoordinate(probe) ? { at: () => result, situation: defect, incomplete: true } : { at: () => result };
  }
  const base = texture.baseImage!;
  const medium = mediumSharpness(context, probe, base);
  if (medium === 'blurred') return { at: () => unspecified(), medium };
  const valueAt = rule.complete(sampled, base, probe, swizzle);
  const coordinate = coordinateAt(probe, 0, 0);
  return (
    valueAt && {
      at: (column, row) => valueAt(coordinateAt(probe, column, row, coordinate)),
      situation: rule.situation?.(sampled, probe) ?? nearDefect(texture, sampling, base),
      medium,
    }
  );
}
