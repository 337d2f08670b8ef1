import { baseDefect, colorFilterDefect, npotLimited } from '../state/completeness.js';
import type { Context } from '../context.js';
import { isColor, isFloat, isInteger } from '../formats/internal-formats.js';
import { HIGH, hull, setChannel } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { expand, filterStep, stepOf } from '../formats/storage.js';
import { fromTexels } from '../state/contents.js';
import type { Texels } from '../state/contents.js';
import { Image } from '../state/image.js';
import { OPERATION } from './validation.js';
import type { Validation } from './validation.js';
import type { Prediction } from '../state/state.js';
import { levelSize } from '../state/targets.js';
import type { Texture } from '../state/texture.js';

const REQUIREMENT = 'teximage.mipmap.generate';

/** Whether mipmaps can be made of this format. */
function generable(context: Context, image: Image): boolean | 'open' {
  const { format, extended, internalformat } = image;
  if (context.desktop) return (isColor(format) && !isInteger(format) && format.storage !== 'lossy') || 'open';
  if (extended) return 'open';
  if (context.es2 || internalformat !== format.name) return true;
  if (!isColor(format) || colorFilterDefect(context, image)) return false;
  if (format.renderable) return true;
  if (format.storage === 'snorm') return context.has('EXT_render_snorm') && 'open';
  if (!isFloat(format) || format.storage === 'sharedExponent') {
    return (
      context.has('NV_generate_mipmap_sRGB', 'QCOM_render_shared_exponent', 'WEBGL_render_shared_exponent') && 'open'
    );
  }
  if (format.bits[0] === 16 && context.has('EXT_color_buffer_half_float')) return 'open';
  return (
    (format.base !== 'RGB' || format.storage === 'smallFloat') &&
    (context.nativeSince(32) || context.has('EXT_color_buffer_float'))
  );
}

/** Any filter may make a mipmap, so only a channel that is the same all over is known in the levels below. */
function generatedTexels(base: Image): (levelsDown: number) => Texels {
  const { format, size, texels } = base;
  let common: Bounds | undefined;
  const flatChannels = (): Bounds => {
    const first = texels(0, 0, 0);
    let all = first;
    const varies = (channel: number): boolean =>
      all[channel] !== first[channel] || all[HIGH + channel] !== first[HIGH + channel];
    for (let z = 0; z < (size[2] ?? 1); z++) {
      for (let y = 0; y < (size[1] ?? 1) && !format.channels.every(varies); y++)
        for (let x = 0; x < size[0]!; x++) all = hull(all, texels(x, y, z));
    }
    for (let channel = 0; channel < 4; channel++) {
      if (varies(channel) || format.storage === 'int' || format.storage === 'uint') setChannel(all, channel, NaN);
    }
    return all;
  };
  return (levelsDown) => {
    let level: Bounds | undefined;
    const reduce = (): Bounds => {
      const bounds = [...(common ??= flatChannels())];
      for (const channel of format.channels) {
        const magnitude = Math.max(
          ...format.channels.map((other) => Math.abs(bounds[HIGH + other]!)).filter(Number.isFinite),
          0,
        );
        // Each reduction filters and then converts.
        const drift = levelsDown * (filterStep(format, channel, magnitude) + stepOf(format, channel, magnitude));
        setChannel(bounds, channel, bounds[channel]! - drift, bounds[HIGH + channel]! + drift);
      }
      return expand(bounds, format);
    };
    return () => (level ??= reduce());
  };
}

export function predictMipmaps(context: Context, validation: Validation, texture: Texture): Prediction {
  const base = texture.baseImage;
  const defect = baseDefect(texture);
  const unknown = texture.imagesUnknown || !texture.settings.known || defect === 'open';
  const aboveMax = texture.baseLevel >= texture.maxLevel;
  // With no level to make, an implementation may return before it looks for errors.
  const reject = (requirement: string): Validation =>
    aboveMax ? validation.mayReject(OPERATION) : validation.reject(requirement, OPERATION);
  if (unknown) validation.mayReject(OPERATION);
  else if (defect && texture.kind.cube) reject('complete.cube');
  else if (defect) {
    // WebGL needs a base level with texels. Natively an empty one is open, unless its format is at fault.
    if (context.webgl) validation.reject(REQUIREMENT, OPERATION);
    else if (base && !generable(context, base)) reject(REQUIREMENT);
    else validation.mayReject(OPERATION);
  } else if (base) {
    const limited = npotLimited(context, base.size);
    const possible = generable(context, base);
    if (limited === true || !possible) reject(REQUIREMENT);
    else if (limited || possible === 'open') validation.mayReject(OPERATION);
  }
  const apply = (): void => {
    if (unknown || validation.broken) texture.imagesUnknown = true;
    if (!base || defect) return;
    const { baseLevel, lastLevel } = texture;
    for (const face of texture.faces) {
      const image = texture.image(face, baseLevel)!;
      const texelsOf = generatedTexels(image);
      for (let down = 1; down <= lastLevel - baseLevel; down++) {
        const size = levelSize(texture.target, image.size, down);
        texture.define(face, baseLevel + down, new Image(image, size, fromTexels(image.format, texelsOf(down))));
      }
    }
  };
  return { validation, apply };
}
