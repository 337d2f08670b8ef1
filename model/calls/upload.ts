import type { Arguments } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import { isArray } from '../../gl/pixels.js';
import { npotLimited } from '../state/completeness.js';
import type { Context } from '../context.js';
import { FORMATS, hasDepth, isColor } from '../formats/internal-formats.js';
import { cached, undefinedTexels } from '../state/image.js';
import type { Image, Texels } from '../state/image.js';
import { ANY_ERROR, ENUM, OPERATION, Validation, VALUE } from './validation.js';
import type { Prediction, State } from '../state/state.js';
import { filteredAxes, imageTarget } from '../state/targets.js';
import type { ImageTarget } from '../state/targets.js';
import { validateTriple } from '../formats/triples.js';
import type { Storable } from '../formats/triples.js';
import { mayBeExtension } from './unmodelled.js';
import { imageSourceTexels, validatePixels, takesImageSource } from './upload-source.js';
import type { Source } from './upload-source.js';

const UNSIZED_DEPTH = /^DEPTH_(COMPONENT|STENCIL)$/;

interface Upload {
  target: Enum;
  level: number;
  internalformat: Enum;
  size: readonly number[];
  border: number;
  format: Enum;
  type: Enum;
  /** Adds the rules of the data's source. */
  rule: (validation: Validation, format: string, type: string, storable: Storable | undefined) => Source;
}

/** Whether an image of this size is one that the implementation must, may, or must not support. */
function support(
  context: Context,
  target: ImageTarget,
  level: number,
  size: readonly number[],
): 'must' | 'may' | 'not' {
  const max = context.limit(target.limit);
  const extents = size.slice(0, filteredAxes(target.binding));
  const layers = size[extents.length] ?? 0;
  if (extents.some((extent) => extent > max) || layers > context.limit('MAX_ARRAY_TEXTURE_LAYERS')) return 'not';
  return extents.some((extent) => extent > max >> level) ? 'may' : 'must';
}

function validateShape(
  context: Context,
  validation: Validation,
  target: ImageTarget | undefined,
  { level, size, border }: Upload,
): void {
  if (level < 0) validation.reject('teximage.level.negative', VALUE);
  if (size.some((extent) => extent < 0)) validation.reject('teximage.size.negative', VALUE);
  if (border !== 0) validation.reject('teximage.border.nonzero', VALUE);
  const limited = level > 0 && npotLimited(context, size);
  if (limited === true) validation.reject('teximage.level.npot', VALUE);
  // The spec does not say whether 0 counts as a power of two.
  else if (limited || (level > 0 && context.es2 && size.includes(0))) validation.mayReject(VALUE);
  if (!target) return;
  // For a proxy, the spec does not separate a wrong request from an unsupported one.
  const reject = (requirement: string): Validation =>
    target.proxy ? validation.mayReject(VALUE) : validation.reject(requirement, VALUE);
  if (level > Math.log2(context.limit(target.limit))) reject('teximage.level.too-large');
  if (target.binding === 'TEXTURE_RECTANGLE' && level !== 0) reject('teximage.target.rectangle');
  if (target.binding === 'TEXTURE_CUBE_MAP' && size[0] !== size[1]) reject('teximage.size.cube-nonsquare');
  const supported = target.proxy ? 'must' : support(context, target, level, size);
  if (supported === 'not') validation.reject('teximage.size.too-large', VALUE);
  else if (supported === 'may') validation.mayReject(VALUE);
}

function validateFormatOnTarget(
  context: Context,
  validation: Validation,
  target: ImageTarget,
  internalformat: string,
  level: number,
): void {
  const format = FORMATS.get(internalformat);
  if (!format) return;
  if (!isColor(format) && target.binding === 'TEXTURE_3D')
    validation.reject('teximage.combo.depth-mismatch', OPERATION);
  if (hasDepth(format) && context.es2 && context.has('OES_depth_texture', 'WEBGL_depth_texture')) {
    const cube = target.binding === 'TEXTURE_CUBE_MAP' && !context.has('OES_depth_texture_cube_map');
    if (cube || (context.webgl && level !== 0)) validation.reject('extension.formats', OPERATION);
  }
  if (
    format.name.startsWith('COMPRESSED') &&
    target.binding !== 'TEXTURE_2D' &&
    target.binding !== 'TEXTURE_CUBE_MAP'
  ) {
    if (/EAC|ETC2|RGTC/.test(format.name) && target.dimensions === 2 && !target.proxy)
      validation.reject('teximage.format.desktop', OPERATION);
    else validation.mayReject(OPERATION | ENUM);
  }
}

/** The depth extensions of ES limit their unsized formats, even beside a version or an extension that does not. */
function depthExtensionRefuses(context: Context, target: string, level: number, internalformat: string): boolean {
  if (!UNSIZED_DEPTH.test(internalformat)) return false;
  if (context.has('ANGLE_depth_texture') && (target !== 'TEXTURE_2D' || level !== 0)) return true;
  const cube = target.startsWith('TEXTURE_CUBE_MAP_') && context.has('OES_depth_texture_cube_map');
  return context.has('OES_depth_texture') && target !== 'TEXTURE_2D' && !cube;
}

export function imageOf(
  context: Context,
  internalformat: string,
  type: string,
  { effective, extended }: Storable,
  size: readonly number[],
  texels: Texels,
): Image {
  // What makes two levels the same format: ES 2.0 compares the arguments, ES 3 the effective format and GL the
  // internal format. Where a spec leaves the effective format to the implementation, sameness is open.
  const family = context.es2 ? `${internalformat} ${type}` : context.desktop ? internalformat : effective.name;
  const chosenFreely = context.desktop
    ? effective.unsized
    : context.es3 && extended && internalformat !== effective.name;
  const identity = chosenFreely ? `${family} ${type}` : family;
  return { internalformat, format: effective, extended, family, identity, size, texels };
}

function predictUpload(state: State, upload: Upload): Prediction {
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
    const unknown =
      mayBeExtension(context, targetName, true) || (size.length === 3 && /CUBE_MAP_ARRAY|PROXY/.test(targetName));
    if (unknown) validation.mayReject(ANY_ERROR);
    else validation.reject('teximage.target.invalid', ENUM | (state.nothingBound ? OPERATION : 0));
  } else if (!texture && !target.proxy) validation.reject('teximage.unbound', OPERATION);
  validateShape(context, validation, target, upload);
  const storable = validateTriple(context, validation, internalformat, format, type);
  if (target) validateFormatOnTarget(context, validation, target, internalformat, level);
  if (depthExtensionRefuses(context, targetName, level, internalformat)) validation.mayReject(OPERATION);
  if (texture?.immutableLevels) validation.reject('teximage.immutable', OPERATION);
  if (target?.proxy) {
    if (state.unpackBuffer) validation.mayReject(OPERATION);
    const supported = support(context, target, level, size);
    // Memory limits may make any large image unsupported.
    const certain =
      !validation.errors &&
      (supported === 'not' || (supported === 'must' && size[0]! * size[1]! * 4 ** level <= 2 ** 20));
    const proxy = supported === 'not' ? { size: [0, 0] } : { size, internalformat };
    return { validation, apply: () => state.proxies.set(`${targetName} ${level}`, certain ? proxy : undefined) };
  }
  const source = upload.rule(validation, format, type, storable);
  const apply = (): void => {
    if (!texture || !target) return;
    if (validation.broken || !storable) texture.imagesUnknown = true;
    else {
      const texels = cached(size, source(storable.effective));
      texture.define(target.face, level, imageOf(context, internalformat, type, storable, size, texels));
    }
  };
  return { validation, apply };
}

export function texImage2D(
  state: State,
  [target, level, internalformat, width, height, border, format, type, pixels]: Arguments<'texImage2D'>,
): Prediction {
  const size = [width, height];
  const rule: Upload['rule'] = (validation, formatName, typeName) => {
    if (isArray(pixels) && formatName.startsWith('DEPTH') && state.context.has('WEBGL_depth_texture'))
      validation.reject('extension.formats', OPERATION);
    if (pixels !== null && UNSIZED_DEPTH.test(enumName(internalformat)) && state.context.has('ANGLE_depth_texture'))
      validation.mayReject(OPERATION);
    return validatePixels(state, validation, size, formatName, typeName, pixels);
  };
  return predictUpload(state, { target, level, internalformat, size, border, format, type, rule });
}

export function texImage3D(
  state: State,
  [target, level, internalformat, width, height, depth, border, format, type, pixels]: Arguments<'texImage3D'>,
): Prediction {
  const size = [width, height, depth];
  const rule: Upload['rule'] = (validation, formatName, typeName) => {
    const { UNPACK_FLIP_Y_WEBGL, UNPACK_PREMULTIPLY_ALPHA_WEBGL, UNPACK_SKIP_ROWS, UNPACK_IMAGE_HEIGHT } = state.unpack;
    const restricted =
      UNPACK_FLIP_Y_WEBGL ||
      UNPACK_PREMULTIPLY_ALPHA_WEBGL ||
      UNPACK_SKIP_ROWS + height > (UNPACK_IMAGE_HEIGHT || height);
    if (state.context.webgl && restricted) validation.mayReject(OPERATION);
    return validatePixels(state, validation, size, formatName, typeName, pixels);
  };
  return predictUpload(state, { target, level, internalformat, size, border, format, type, rule });
}

const EXCEPTIONS: Record<string, readonly string[]> = { tainted: ['SecurityError'], null: ['TypeError'] };

export function texImage2DFromSource(
  state: State,
  [target, level, internalformat, format, type, source]: Arguments<'texImage2DFromSource'>,
): Prediction {
  const [width, height] = source.part ?? [source.width, source.height];
  const rule: Upload['rule'] = (validation, _format, typeName, storable) => {
    if (/detached|closed|null/.test(source.kind)) validation.reject('webgl.source.invalid', VALUE);
    if (state.unpackBuffer) validation.reject('webgl.pbo.overloads', OPERATION);
    // No error is named for a combination outside the table of conversions.
    if (storable && !takesImageSource(storable.effective, typeName))
      validation.reject('webgl.source.upload', ANY_ERROR);
    else if (!storable) validation.mayReject(ANY_ERROR);
    const { UNPACK_SKIP_PIXELS, UNPACK_SKIP_ROWS } = state.unpack;
    const inside = UNPACK_SKIP_PIXELS + width <= source.width && UNPACK_SKIP_ROWS + height <= source.height;
    // The spec says neither what a part beyond the image does, nor whether rows are flipped before or after it is taken.
    if (inside && state.unpack.UNPACK_FLIP_Y_WEBGL && height < source.height) return undefinedTexels;
    if (inside && !(storable?.extended && state.context.es3)) return imageSourceTexels(state, source, typeName);
    validation.mayReject(ANY_ERROR);
    return undefinedTexels;
  };
  const prediction = predictUpload(state, {
    target,
    level,
    internalformat,
    size: [width, height],
    border: 0,
    format,
    type,
    rule,
  });
  return { ...prediction, throws: EXCEPTIONS[source.kind], mustThrow: source.kind === 'tainted' };
}
