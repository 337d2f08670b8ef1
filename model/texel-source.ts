import { HIGH, clamp, exactly, hull, setChannel, unspecified } from './bounds.js';
import type { Bounds } from './bounds.js';
import type { Context } from './context.js';
import { texelBeyondEdge } from './cube.js';
import { wrap } from './filter.js';
import type { Fetch } from './filter.js';
import { isInteger } from './formats.js';
import type { Format } from './formats.js';
import { expand, store } from './storage.js';
import { filteredAxes } from './targets.js';
import type { Settings, Texture } from './texture.js';

/** A texture as one unit sees it. */
export interface View {
  context: Context;
  texture: Texture;
  /** The bound sampler object's state, or else the texture's own. */
  sampling: Settings;
  /** Whether cube faces filter into each other. */
  seamless: boolean;
}

function borderTexel(sampling: Settings, format: Format): Bounds {
  const color = sampling.get('TEXTURE_BORDER_COLOR');
  const kind = isInteger(format) ? format.storage : 'float';
  const suits = sampling.borderKind === kind || sampling.borderKind === 'initial';
  if (typeof color !== 'object' || !suits || format.storage === 'lossy') return unspecified();
  const given = exactly(color);
  const stored = store(exactly(color), format);
  // A colour outside the format's range is undefined. Within it, it may or may not be rounded to the format.
  const inRange = format.channels.every((c) => given[c]! >= stored[c]! && given[c]! <= stored[HIGH + c]!);
  if (!inRange) return unspecified();
  const border = hull(expand(given, format), stored);
  // The specs do not say whether an sRGB border is decoded, nor which component is a stencil border.
  for (let c = 0; c < 3; c++) if (format.srgb && !Number.isInteger(color[c])) setChannel(border, c, NaN);
  if (format.base.includes('STENCIL')) setChannel(border, format.channels.length - 1, NaN);
  return border;
}

const MODELLED_WRAPS = /^(REPEAT|MIRRORED_REPEAT|CLAMP_TO_EDGE|CLAMP_TO_BORDER|MIRROR_CLAMP_TO_EDGE)$/;

/** Fetches from one level of one face, applying wrap modes, the border and cube seams. */
export function texelSource(view: View, face: number, level: number, linear: boolean): Fetch {
  const { context, texture, sampling } = view;
  const { size, texels, format } = texture.image(face, level)!;
  const [width = 1, height = 1, depth = 1] = size;
  const cube = texture.target === 'TEXTURE_CUBE_MAP';
  const seamless = cube && view.seamless;
  const [wrapS, wrapT, wrapR] = ['S', 'T', 'R'].map((axis, i) =>
    seamless || i >= filteredAxes(texture.target) ? 'CLAMP_TO_EDGE' : sampling.name(`TEXTURE_WRAP_${axis}`),
  ) as [string, string, string];
  const modelled = [wrapS, wrapT, wrapR].every((mode) => MODELLED_WRAPS.test(mode));
  let border: Bounds | undefined;
  return (i, j, k) => {
    const outsideS = i < 0 || i >= width;
    const outsideT = j < 0 || j >= height;
    if (!outsideS && !outsideT && k >= 0 && k < depth) return texels(i, j, k);
    if (cube && (outsideS || outsideT)) {
      // ES 2.0 filters within a face, but it is commonly served by a later, always seamless, version.
      if (context.es2 || (seamless && linear && outsideS && outsideT)) return unspecified();
      if (seamless && linear) {
        const [next, x, y] = texelBeyondEdge(face, i, j, width);
        return texture.image(next, level)!.texels(clamp(x, 0, width - 1), clamp(y, 0, width - 1), 0);
      }
    }
    if (!modelled) return unspecified();
    const x = wrap(wrapS, i, width);
    const y = wrap(wrapT, j, height);
    const z = wrap(wrapR, k, depth);
    const inside = x >= 0 && x < width && y >= 0 && y < height && z >= 0 && z < depth;
    return inside ? texels(x, y, z) : (border ??= borderTexel(sampling, format));
  };
}
