// texStorage and textureStorage: making every level of a texture at once, for good.
import type { Label } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Enum, Spelling } from '../../gl/enums.js';
import type { Context } from '../context.js';
import { COMPRESSED_FORMATS, hasCompressedFormat } from '../formats/compressed-formats.js';
import { NATIVE_TRIPLES } from '../formats/es-triples.js';
import { FORMATS, hasDepth } from '../formats/internal-formats.js';
import type { Format } from '../formats/internal-formats.js';
import { desktopHas } from '../formats/triples.js';
import { initialContents, undefinedContents } from '../state/contents.js';
import { Image, imageFormat } from '../state/image.js';
import type { Prediction, Rules, State } from '../state/state.js';
import { imageTarget, levelSize, levelsBelow, storageTarget } from '../state/targets.js';
import type { ImageTarget } from '../state/targets.js';
import type { Texture } from '../state/texture.js';
import { validateCompressedSize, validateCompressedTarget } from './compressed-limits.js';
import { proxyAnswer, validateFormatOnTarget, validateShape } from './image-shape.js';
import { mayBeExtension } from './unmodelled.js';
import { ANY_ERROR, ENUM, OPERATION, VALUE, Validation } from './validation.js';

type Request = readonly [levels: number, internalformat: Enum, ...size: number[]];

/** Whether an extension of native ES names this sized format for uploads, without saying that storage takes it. */
function isUploadFormat(context: Context, name: Spelling): boolean {
  return (
    !context.webgl &&
    NATIVE_TRIPLES.some((row) => row.internalformat === name && row.extensions.every((needed) => context.has(needed)))
  );
}

/** Gives the format, unless it is illegal or the model cannot tell how it is stored. */
function validateSizedFormat(context: Context, validation: Validation, name: Spelling): Format | undefined {
  const compressed = COMPRESSED_FORMATS.get(name);
  if (compressed && hasCompressedFormat(context, compressed)) {
    // Its extensions are older than ES 3.0, and do not say that storage takes it.
    if (compressed.family === 'ETC1') validation.mayReject(ANY_ERROR);
    return compressed;
  }
  const format = compressed ? undefined : FORMATS.get(name);
  const known = format && (context.desktop ? desktopHas(context, format) : context.supports(format.availability));
  const unsized = format !== undefined && format.name === format.base;
  // The generic sRGB, signed and compressed formats are neither sized nor among the base formats that the spec refuses.
  const generic =
    format !== undefined && (format.compressed || (format.unsized && (format.srgb || format.storage === 'snorm')));
  if (known && !unsized && !generic && !format.esOnly) return format;
  // The calls that storage is defined by call an unknown format a bad value, and the official tests take either.
  const errors = unsized && known ? ENUM : ENUM | VALUE | (context.version < 32 ? OPERATION : 0);
  const open =
    !unsized && (context.desktop ? known : isUploadFormat(context, name) || (known && !context.webgl)) === true;
  if (open || (!unsized && mayBeExtension(context, name, Boolean(compressed ?? format)))) validation.mayReject(errors);
  else validation.reject('texstorage.format.invalid', errors);
  return open && !generic ? format : undefined;
}

/** `target` is undefined if the call has none that it takes, and `texture` also for a proxy. */
function predictStorage(
  state: State,
  validation: Validation,
  target: ImageTarget | undefined,
  texture: Texture | undefined,
  [levels, internalformat, ...size]: Request,
): Prediction {
  const { context } = state;
  const name = enumName(internalformat);
  if (Math.min(levels, ...size) < 1) validation.reject('texstorage.size.invalid', VALUE);
  const most = target?.kind.mipmapped === false ? 1 : 1 + levelsBelow(target?.binding ?? 'TEXTURE_3D', size);
  if (levels > most || Math.max(...size.slice(0, target?.kind.filteredAxes)) < 1)
    validation.reject('texstorage.levels.too-many', OPERATION);
  validateShape(context, validation, target, { level: 0, size, border: 0 });
  // Such a level is also a bad value to the calls that storage is defined by.
  if (target && levels > 1 + (target.kind.mipmapped ? Math.log2(context.limit(target.limit)) : 0))
    validation.mayReject(VALUE | OPERATION);
  const format = validateSizedFormat(context, validation, name);
  const compressed = format && COMPRESSED_FORMATS.get(name);
  if (compressed) validateCompressedSize(context, validation, compressed, 0, size);
  if (target && compressed) validateCompressedTarget(context, validation, compressed, target.kind);
  else if (target) validateFormatOnTarget(context, validation, target, name, 0);
  if (texture?.immutableLevels) validation.reject('teximage.immutable', OPERATION);

  if (target?.proxy) {
    const first = proxyAnswer(context, validation, target, 0, size, name);
    const apply = (): void => {
      for (let level = 0; level <= Math.log2(context.limit(target.limit)); level++) {
        const made = first?.internalformat && { ...first, size: levelSize(target.binding, size, level) };
        // What becomes of a proxy's other levels is not clear enough to judge.
        state.proxies.set(`${target.kind.proxy} ${level}`, level === 0 ? first : level < levels ? made : undefined);
      }
    };
    return { validation, apply };
  }
  const apply = (): void => {
    if (!texture) return;
    texture.immutableLevels = Math.max(1, levels);
    texture.storage.clear();
    texture.imagesUnknown = Boolean(validation.broken) || !format;
    if (!format || validation.broken) return;
    // WebGL clears depth to 1, but says of storage that it is as if zeros were uploaded.
    const contents = (context.webgl && !hasDepth(format) ? initialContents : undefinedContents)(format);
    const kind = imageFormat(context, format.name, { effective: format, extended: false });
    for (let level = 0; level < levels; level++) {
      const image = new Image(kind, levelSize(texture.target, size, level), contents);
      for (const face of texture.faces) texture.define(face, level, image);
    }
  };
  return { validation, apply };
}

function texStorage(state: State, [targetEnum, ...request]: readonly [Enum, ...Request]): Prediction {
  const validation = new Validation();
  const name = enumName(targetEnum);
  const found = storageTarget(state.context, name);
  const target = found?.dimensions === request.length - 2 ? found : undefined;
  const texture = target && !target.proxy ? state.bound(target.binding) : undefined;
  if (!target) {
    if (mayBeExtension(state.context, name, true)) validation.mayReject(ANY_ERROR);
    else validation.reject('texstorage.target.invalid', ENUM);
    // Such a call may also be said to have no texture, or texture 0, bound.
    const binding = imageTarget(state.context, name)?.binding ?? name;
    if (state.nothingBound || state.bound(binding)?.label === null) validation.mayReject(OPERATION);
  } else if (!target.proxy && (texture?.label ?? null) === null) validation.reject('texstorage.unbound', OPERATION);
  return predictStorage(state, validation, target, texture, request);
}

function textureStorage(state: State, [label, ...request]: readonly [Label, ...Request]): Prediction {
  const validation = new Validation();
  const texture = label === null ? undefined : state.textures.get(label);
  const found = texture && storageTarget(state.context, texture.target);
  const target = found?.dimensions === request.length - 2 ? found : undefined;
  if (!texture) validation.reject('dsa.texture.invalid', OPERATION);
  // GL 4.5 says INVALID_ENUM for one dimension and INVALID_OPERATION for more, and ARB_direct_state_access the former.
  else if (!target) validation.reject('texstorage.target.invalid', ENUM | OPERATION);
  return predictStorage(state, validation, target, texture, request);
}

export const STORAGE_RULES: Rules<`tex${'' | 'ture'}Storage${1 | 2 | 3}D`> = {
  texStorage1D: texStorage,
  texStorage2D: texStorage,
  texStorage3D: texStorage,
  textureStorage1D: textureStorage,
  textureStorage2D: textureStorage,
  textureStorage3D: textureStorage,
};
