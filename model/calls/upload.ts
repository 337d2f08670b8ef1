// texImage: making an image from plain pixels.
import type { Arguments } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Enum, Spelling } from '../../gl/enums.js';
import { isArray } from '../../gl/pixels.js';
import { TARGETS } from '../../gl/targets.js';
import type { Context } from '../context.js';
import { PIXEL_FORMATS } from '../formats/pixel-types.js';
import { validateTriple } from '../formats/triples.js';
import type { Storable } from '../formats/triples.js';
import { YCBCR } from '../formats/ycbcr.js';
import { Image, imageFormat } from '../state/image.js';
import type { Prediction, State } from '../state/state.js';
import { imageTarget } from '../state/targets.js';
import { proxyAnswer, validateFormatOnTarget, validateShape } from './image-shape.js';
import type { Shape } from './image-shape.js';
import { validatePixels } from './pixel-source.js';
import type { Source } from './pixel-source.js';
import { mayBeExtension } from './unmodelled.js';
import { ANY_ERROR, ENUM, OPERATION, Validation } from './validation.js';

export interface Upload extends Shape {
  target: Enum;
  internalformat: Enum;
  format: Enum;
  type: Enum;
  /** Adds the errors that come of the data's source. */
  validateSource: (validation: Validation, format: Spelling, type: Spelling, storable: Storable | undefined) => Source;
}

function isUnsizedDepth(internalformat: Spelling): boolean {
  return internalformat === 'DEPTH_COMPONENT' || internalformat === 'DEPTH_STENCIL';
}

/** The depth extensions of ES limit their unsized formats, even beside a version or an extension that does not. */
function depthExtensionRefuses(context: Context, target: Spelling, level: number, internalformat: Spelling): boolean {
  if (!isUnsizedDepth(internalformat)) return false;
  if (context.has('ANGLE_depth_texture') && (target !== 'TEXTURE_2D' || level !== 0)) return true;
  const cube =
    TARGETS.TEXTURE_CUBE_MAP.faces!.some((face) => face === target) && context.has('OES_depth_texture_cube_map');
  return context.has('OES_depth_texture') && target !== 'TEXTURE_2D' && !cube;
}

export function predictUpload(state: State, upload: Upload): Prediction {
  const { context } = state;
  const { level, size } = upload;
  const targetName = enumName(upload.target);
  const internalformat = enumName(upload.internalformat);
  const format = enumName(upload.format);
  const type = enumName(upload.type);
  const validation = new Validation();
  const found = imageTarget(context, targetName);
  const target = found?.dimensions === size.length ? found : undefined;
  const texture = target && !target.proxy ? state.bound(target.binding) : undefined;
  if (!target) {
    if (mayBeExtension(context, targetName, true)) validation.mayReject(ANY_ERROR);
    else validation.reject('teximage.target.invalid', ENUM | (state.nothingBound ? OPERATION : 0));
  } else if (!texture && !target.proxy) validation.reject('teximage.unbound', OPERATION);
  validateShape(context, validation, target, upload);
  const storable = validateTriple(context, validation, internalformat, format, type);
  if (target) validateFormatOnTarget(context, validation, target, internalformat, level);
  if (internalformat === YCBCR && target && target.binding !== 'TEXTURE_2D' && target.binding !== 'TEXTURE_RECTANGLE')
    validation.mayReject(ENUM | OPERATION);
  if (depthExtensionRefuses(context, targetName, level, internalformat)) validation.mayReject(OPERATION);
  if (texture?.immutableLevels) validation.reject('teximage.immutable', OPERATION);
  if (target?.proxy) {
    if (state.unpackBuffer) validation.mayReject(OPERATION);
    const proxy = proxyAnswer(context, validation, target, level, size, internalformat);
    return { validation, apply: () => state.proxies.set(`${targetName} ${level}`, proxy) };
  }
  const source = upload.validateSource(validation, format, type, storable);
  const apply = (): void => {
    if (!texture || !target) return;
    if (validation.broken || !storable) texture.imagesUnknown = true;
    else {
      const kind = imageFormat(context, internalformat, storable, type);
      texture.define(target.face, level, new Image(kind, size, source(storable.effective)));
    }
  };
  return { validation, apply };
}

export function texImage1D(
  state: State,
  [target, level, internalformat, width, border, format, type, pixels]: Arguments<'texImage1D'>,
): Prediction {
  const size = [width];
  const validateSource: Upload['validateSource'] = (validation, formatName, typeName) =>
    validatePixels(state, validation, size, formatName, typeName, pixels);
  return predictUpload(state, { target, level, internalformat, size, border, format, type, validateSource });
}

export function texImage2D(
  state: State,
  [target, level, internalformat, width, height, border, format, type, pixels]: Arguments<'texImage2D'>,
): Prediction {
  const size = [width, height];
  const validateSource: Upload['validateSource'] = (validation, formatName, typeName) => {
    if (
      isArray(pixels) &&
      PIXEL_FORMATS.get(formatName)?.aspect === 'depth' &&
      state.context.has('WEBGL_depth_texture')
    )
      validation.reject('extension.formats', OPERATION);
    if (pixels !== null && isUnsizedDepth(enumName(internalformat)) && state.context.has('ANGLE_depth_texture'))
      validation.mayReject(OPERATION);
    return validatePixels(state, validation, size, formatName, typeName, pixels);
  };
  return predictUpload(state, { target, level, internalformat, size, border, format, type, validateSource });
}

export function texImage3D(
  state: State,
  [target, level, internalformat, width, height, depth, border, format, type, pixels]: Arguments<'texImage3D'>,
): Prediction {
  const size = [width, height, depth];
  const validateSource: Upload['validateSource'] = (validation, formatName, typeName) =>
    validatePixels(state, validation, size, formatName, typeName, pixels);
  return predictUpload(state, { target, level, internalformat, size, border, format, type, validateSource });
}
