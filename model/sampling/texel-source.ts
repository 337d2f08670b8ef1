import { WRAPS } from '../../gl/parameters.js';
import type { TextureTarget } from '../../gl/targets.js';
import { HIGH, clamp, copyOf, exactly, hull, setChannel, unspecified } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import type { Context } from '../context.js';
import { texelBeyondEdge } from './cube.js';
import { wrap } from './filter.js';
import type { Fetch } from './filter.js';
import { isFloat, isInteger } from '../formats/internal-formats.js';
import type { Format } from '../formats/internal-formats.js';
import { expand, rangeOf, store } from '../formats/storage.js';
import { ARITHMETIC } from '../precision.js';
import { readsStencil } from '../state/completeness.js';
import { boxOf } from '../state/contents.js';
import type { Image } from '../state/image.js';
import type { Settings } from '../state/settings.js';
import type { Texture } from '../state/texture.js';

/** A texture together with the state that one unit samples it by. */
export interface SampledTexture {
  context: Context;
  texture: Texture;
  /** The bound sampler object's state, or else the texture's own. */
  sampling: Settings;
  /** Whether cube faces filter into each other. */
  seamless: boolean;
}

export function targetOf({ texture }: SampledTexture): TextureTarget {
  return texture.kind;
}

/** Whether a border colour is clamped to the format's range. Elsewhere one outside it is undefined. */
function clampsBorder(context: Context): boolean {
  return (
    !context.desktop && (context.nativeSince(32) || context.has('OES_texture_border_clamp', 'EXT_texture_border_clamp'))
  );
}

/** The specs do not say which component is a stencil border, so it may be any. */
function stencilBorder(color: readonly number[], format: Format): Bounds {
  const border = exactly([0, 0, 0, 1]);
  const channel = format.channels.length - 1;
  if (Math.max(...color) > rangeOf(format, channel)[1]) setChannel(border, channel, NaN);
  else setChannel(border, channel, Math.min(...color), Math.max(...color));
  return border;
}

export function borderTexel({ context, texture, sampling }: SampledTexture, format: Format): Bounds {
  const set = sampling.get('TEXTURE_BORDER_COLOR');
  const stencil = readsStencil(texture, texture.baseImage!);
  const kind = stencil ? 'uint' : isInteger(format) ? format.storage : 'float';
  const rounded = sampling.borderKind === 'normalized';
  const suits = (rounded ? 'float' : sampling.borderKind) === kind || sampling.borderKind === 'initial';
  if (typeof set !== 'object' || !suits || format.storage === 'lossy') return unspecified();
  if (stencil) return stencilBorder(set, format);
  const clamps = clampsBorder(context);
  const color = set.map((value, c) =>
    clamps && format.channels.includes(c) ? clamp(value, ...rangeOf(format, c)) : value,
  );
  const given = exactly(color);
  const stored = store(
    exactly(color),
    format,
    color.map(() => isFloat(format)),
  );
  const inRange = format.channels.every((c) => given[c]! >= stored[c]! && given[c]! <= stored[HIGH + c]!);
  if (!clamps && !inRange) return unspecified();
  // It may or may not be rounded to the format. Floats may be stored in a wider one, whose range is then what counts.
  const border = hull(hull(expand(given, format), stored), isFloat(format) ? expand(exactly(set), format) : stored);
  // The specs do not say whether an sRGB border is decoded.
  for (let c = 0; c < 3; c++) if (format.srgb && !Number.isInteger(color[c])) setChannel(border, c, NaN);
  return rounded ? border.map((end, i) => end + (i < HIGH ? -ARITHMETIC : ARITHMETIC)) : border;
}

/** The texel past a cube's corner may be anything, except in a channel where the three that meet there agree. */
function cornerTexel([first, ...others]: readonly [Bounds, Bounds, Bounds]): Bounds {
  const corner = copyOf(first);
  for (let c = 0; c < 4; c++)
    if (others.some((texel) => texel[c] !== first[c] || texel[HIGH + c] !== first[HIGH + c]))
      setChannel(corner, c, NaN);
  return corner;
}

const MODELLED_WRAPS = /^(REPEAT|MIRRORED_REPEAT|CLAMP_TO_EDGE|CLAMP_TO_BORDER|MIRROR_CLAMP_TO_EDGE)$/;

/** One level of one face. In a cube map array, its depth counts cubes. */
export function faceImage(
  sampled: SampledTexture,
  face: number,
  level: number,
): Pick<Image, 'size' | 'format' | 'texels'> {
  const { cube, layerAxis } = targetOf(sampled);
  if (!cube || layerAxis === undefined) return sampled.texture.image(face, level)!;
  const { size, format, texels } = sampled.texture.image(0, level)!;
  return { size: size.with(2, size[2]! / 6), format, texels: (x, y, layer) => texels(x, y, layer * 6 + face) };
}

/** Fetches texels that lie outside one level of one face, by wrap modes, the border and cube seams. */
function beyondEdges(sampled: SampledTexture, face: number, level: number, linear: boolean): Fetch {
  const { context, sampling } = sampled;
  const { size, texels, format } = faceImage(sampled, face, level);
  const { width, height, depth } = boxOf(size);
  const { cube, filteredAxes } = targetOf(sampled);
  const seamless = cube && sampled.seamless;
  const [wrapS, wrapT, wrapR] = WRAPS.map((pname, axis) =>
    seamless || axis >= filteredAxes ? 'CLAMP_TO_EDGE' : sampling.name(pname),
  ) as [string, string, string];
  const modelled = [wrapS, wrapT, wrapR].every((mode) => MODELLED_WRAPS.test(mode));
  let border: Bounds | undefined;
  const wrapped: Fetch = (i, j, k) => {
    if (!modelled) return unspecified();
    const x = wrap(wrapS, i, width);
    const y = wrap(wrapT, j, height);
    const z = wrap(wrapR, k, depth);
    const inside = x >= 0 && x < width && y >= 0 && y < height && z >= 0 && z < depth;
    return inside ? texels(x, y, z) : (border ??= borderTexel(sampled, format));
  };
  const onFace = (on: number, i: number, j: number, k: number): Bounds =>
    faceImage(sampled, on, level).texels(clamp(i, 0, width - 1), clamp(j, 0, width - 1), clamp(k, 0, depth - 1));
  const seamlessly = (i: number, j: number, k: number, corner: boolean): Bounds => {
    if (!linear) return onFace(face, i, j, k);
    const beyond = (x: number, y: number): Bounds => onFace(...texelBeyondEdge(face, x, y, width), k);
    if (!corner) return beyond(i, j);
    return cornerTexel([onFace(face, i, j, k), beyond(i, clamp(j, 0, width - 1)), beyond(clamp(i, 0, width - 1), j)]);
  };
  return (i, j, k) => {
    const outsideS = i < 0 || i >= width;
    const outsideT = j < 0 || j >= height;
    if (!cube || !(seamless || context.es2) || !(outsideS || outsideT)) return wrapped(i, j, k);
    const across = seamlessly(i, j, k, outsideS && outsideT);
    // ES 2.0 filters within a face, but it is commonly served by a later, always seamless, version.
    return seamless ? across : hull(hull(across, onFace(face, i, j, k)), wrapped(i, j, k));
  };
}

/** Fetches from one level of one face. */
export function texelSource(sampled: SampledTexture, face: number, level: number, linear: boolean): Fetch {
  const { size, texels } = faceImage(sampled, face, level);
  const { width, height, depth } = boxOf(size);
  let outside: Fetch | undefined;
  return (i, j, k) =>
    i >= 0 && i < width && j >= 0 && j < height && k >= 0 && k < depth
      ? texels(i, j, k)
      : (outside ??= beyondEdges(sampled, face, level, linear))(i, j, k);
}
