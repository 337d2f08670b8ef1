// texelFetch and textureSize on buffer textures.
import type { Probe } from '../../gl/lookups.js';
import type { Image } from '../state/image.js';
import type { TexelAnswer } from './rule.js';
import type { SampledTexture } from './texel-source.js';

/** The count and format of the texels, by which a probe is aimed and its sampler chosen. */
export function bufferShape(_sampled: SampledTexture): Pick<Image, 'size' | 'format'> | undefined {
  return undefined;
}

/** What a probe may see, or undefined where the specs do not say. */
export function answerBuffer(_sampled: SampledTexture, _probe: Probe): TexelAnswer | undefined {
  return undefined;
}
