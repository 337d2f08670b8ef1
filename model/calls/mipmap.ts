import { enumName } from '../../gl/enums.js';
import { isTargetName, targetNamed } from '../../gl/targets.js';
import type { Context } from '../context.js';
import { hasDepth, isColor, isFloat, isInteger } from '../formats/internal-formats.js';
import { baseDefect, colorFilterDefect, npotLimited } from '../state/completeness.js';
import { Image } from '../state/image.js';
import { reductions } from '../state/reduction.js';
import type { Prediction, Rules, State } from '../state/state.js';
import { canBind, levelSize } from '../state/targets.js';
import type { Texture } from '../state/texture.js';
import { addressBound, addressNamed } from './address.js';
import type { Addressed } from './address.js';
import { mayBeExtension } from './unmodelled.js';
import { ENUM, OPERATION, Validation } from './validation.js';

const REQUIREMENT = 'teximage.mipmap.generate';
const TARGET = 'teximage.mipmap.target';
const FORMAT = 'teximage.mipmap.format';

/** Whether mipmaps can be made of this format. */
function generable(context: Context, image: Image): boolean | 'open' {
  const { format, extended, internalformat } = image;
  if (context.desktop)
    return (isColor(format) && !isInteger(format) && !format.compressed && format.storage !== 'lossy') || 'open';
  if (format.compressed || (context.webgl && hasDepth(format))) return false;
  if (context.es2 && format.srgb) return context.has('NV_generate_mipmap_sRGB') && 'open';
  // The extensions for 16-bit and signed formats make them renderable, and they can all be filtered.
  const fixedPoint = internalformat === format.name && (format.storage === 'unorm' || format.storage === 'snorm');
  if (context.nativeSince(31) && fixedPoint && context.supports(format.colorRenderable)) return true;
  if (extended || format.extension) return 'open';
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

function predictMipmaps(context: Context, validation: Validation, texture: Texture): Prediction {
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
    else if (base && !generable(context, base)) reject(FORMAT);
    else validation.mayReject(OPERATION);
  } else if (base) {
    const limited = npotLimited(context, base.size);
    const possible = generable(context, base);
    if (limited === true) reject(REQUIREMENT);
    else if (!possible) reject(FORMAT);
    else if (limited || possible === 'open') validation.mayReject(OPERATION);
  }
  const apply = (): void => {
    if (unknown || validation.broken) texture.imagesUnknown = true;
    if (!base || defect) return;
    const { baseLevel, lastLevel } = texture;
    for (const face of texture.faces) {
      const image = texture.image(face, baseLevel)!;
      reductions(texture.target, image, Math.max(0, lastLevel - baseLevel)).forEach((contents, above) => {
        const size = levelSize(texture.target, image.size, above + 1);
        texture.define(face, baseLevel + above + 1, new Image(image, size, contents));
      });
    }
  };
  return { validation, apply };
}

function generate({ context }: State, { validation, texture }: Addressed): Prediction {
  return texture ? predictMipmaps(context, validation, texture) : { validation };
}

export const MIPMAP_RULES: Rules<'generateMipmap' | 'generateTextureMipmap'> = {
  generateMipmap(state, [given]) {
    const target = enumName(given);
    const exists = canBind(state.context, target);
    if (exists ? targetNamed(target)!.mipmapped : mayBeExtension(state.context, target, isTargetName(target)))
      return generate(state, addressBound(state, given));
    return { validation: new Validation().reject(TARGET, ENUM | (state.nothingBound ? OPERATION : 0)) };
  },
  generateTextureMipmap(state, [label]) {
    const addressed = addressNamed(state, label);
    if (!addressed.texture || addressed.texture.kind.mipmapped) return generate(state, addressed);
    return { validation: addressed.validation.reject(TARGET, OPERATION) };
  },
};
