// texelFetch and textureSize on buffer textures.
import { coordinateAt, functionOf } from '../../gl/lookups.js';
import type { Probe } from '../../gl/lookups.js';
import { exactly, hull } from '../bounds.js';
import { imageOfRange, texelCounts } from '../state/buffer-range.js';
import type { Image } from '../state/image.js';
import { Texture } from '../state/texture.js';
import type { TexelAnswer } from './rule.js';
import type { SampledTexture } from './texel-source.js';
import { FETCH } from './unfiltered.js';

/** The texels, by whose count and format a probe is aimed and its sampler chosen. */
export function bufferShape({ context, texture: { bufferRange } }: SampledTexture): Image | undefined {
  return bufferRange?.buffer && imageOfRange(context, bufferRange);
}

/** What a probe may see, or undefined where the specs do not say. */
export function answerBuffer(sampled: SampledTexture, probe: Probe): TexelAnswer | undefined {
  const { context, texture } = sampled;
  const image = bufferShape(sampled);
  if (!image || texture.imagesUnknown) return undefined;
  const { storage } = image.format;
  if (probe.sampler !== (storage === 'int' || storage === 'uint' ? storage : 'float')) return undefined;
  if (functionOf(probe).rule === 'size') {
    const [present, stated] = texelCounts(context, texture.bufferRange!);
    // A texture with no texel may count as incomplete, and then its size is undefined.
    if (present === 0) return undefined;
    const size = hull(exactly([present, 0, 0, 0]), exactly([stated, 0, 0, 0]));
    return { at: () => size };
  }
  // It is fetched from as a 1D texture of one level is, and neither its own parameters nor a sampler's count.
  const line = new Texture('TEXTURE_1D', texture.label);
  line.define(0, 0, image);
  const asLine = { ...sampled, texture: line, sampling: line.settings };
  const fetch = FETCH.complete(asLine, image, { ...probe, lod: 0 }, (color) => color);
  return fetch && { at: (column, row) => fetch(coordinateAt(probe, column, row)) };
}
