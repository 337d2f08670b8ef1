// Anisotropic filtering. Its scheme is the implementation's own, but for the levels that it may read.
import { WRAPS } from '../../gl/parameters.js';
import { clamp, hull, unspecified } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { samplingPrecision } from '../precision.js';
import { usesMipmaps } from '../state/completeness.js';
import { nearestAcross } from './filter.js';
import type { Conversion, Lookup } from './rule.js';
import { borderTexel, faceImage, targetOf } from './texel-source.js';
import type { SampledTexture } from './texel-source.js';

type Extents = [number, number, number];

/** Among more texels than this in one layer, nearly any value is to be found. */
const MOST_TEXELS = 256 ** 2;

const BORDERLESS = /^(REPEAT|MIRRORED_REPEAT|CLAMP_TO_EDGE|MIRROR_CLAMP_TO_EDGE)$/;

export function isAnisotropic({ sampling }: SampledTexture): boolean {
  return sampling.number('TEXTURE_MAX_ANISOTROPY') > 1;
}

/** Every texel of one layer in the levels that the minification filter uses, and the border if a wrap mode does. */
function reachable(sampled: SampledTexture, layer: number): Bounds {
  const { texture, sampling } = sampled;
  const { cube, filteredAxes, layerAxis } = targetOf(sampled);
  const bordered = WRAPS.slice(0, filteredAxes).some((pname) => !BORDERLESS.test(sampling.name(pname)));
  let all = bordered ? borderTexel(sampled, texture.baseImage!.format) : undefined;
  const last = usesMipmaps(sampling) ? texture.lastLevel : texture.baseLevel;
  for (let level = texture.baseLevel; level <= last; level++) {
    for (let face = 0; face < (cube ? 6 : 1); face++) {
      const { size, texels } = faceImage(sampled, face, level);
      const [width, height, depth] = [0, 1, 2].map((axis) => (axis < filteredAxes ? size[axis]! : 1)) as Extents;
      if (width * height * depth > MOST_TEXELS) return unspecified();
      for (let i = 0; i < width * height * depth; i++) {
        const place: Extents = [i % width, Math.floor(i / width) % height, Math.floor(i / (width * height))];
        if (layerAxis !== undefined) place[layerAxis] = layer;
        all = hull(all, texels(...place));
      }
    }
  }
  return all!;
}

/** Any average of the texels that may be read. `convert` is applied to each first. */
export function anisotropic(sampled: SampledTexture, convert?: Conversion): Lookup {
  const { cube, layerAxis } = targetOf(sampled);
  const precision = samplingPrecision(sampled.context.es2, cube);
  const layers = new Map<number, Bounds>();
  const inLayer = (layer: number): Bounds =>
    layers.get(layer) ?? layers.set(layer, reachable(sampled, layer)).get(layer)!;
  const count = layerAxis === undefined ? 1 : faceImage(sampled, 0, sampled.texture.baseLevel).size[layerAxis]!;
  return (coordinate) => {
    const given = layerAxis === undefined ? 0 : coordinate[cube ? 3 : layerAxis]!;
    const centre = clamp(given, 0, count - 1) + 0.5;
    const value = nearestAcross(centre - precision.texel, centre + precision.texel, inLayer);
    return convert ? convert(value, coordinate) : value;
  };
}
