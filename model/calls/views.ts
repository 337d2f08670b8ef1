// textureView: a texture that sees some levels and layers of another's storage, perhaps in another format.
import type { Arguments, Label } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Spelling } from '../../gl/enums.js';
import type { VIEW_CALLS } from '../../gl/rows/views.js';
import { TARGETS, isTargetName } from '../../gl/targets.js';
import type { TargetName } from '../../gl/targets.js';
import type { Context } from '../context.js';
import { areCompatible } from '../formats/compatibility.js';
import { COMPRESSED_FORMATS, hasCompressedFormat } from '../formats/compressed-formats.js';
import { FORMATS } from '../formats/internal-formats.js';
import type { Format } from '../formats/internal-formats.js';
import { desktopHas } from '../formats/triples.js';
import { imageFormat } from '../state/image.js';
import type { ImageFormat } from '../state/image.js';
import type { Prediction, Rules, State } from '../state/state.js';
import { canBind } from '../state/targets.js';
import { Texture } from '../state/texture.js';
import type { StorageRange } from '../state/texture.js';
import { mayBeExtension } from './unmodelled.js';
import { ANY_ERROR, ENUM, OPERATION, VALUE, Validation } from './validation.js';

const NAMES = 'view.names';
const TARGET = 'view.target';
const FORMAT = 'view.format.class';
const RANGE = 'view.range.invalid';
const CUBE = 'view.cube';

/** Targets of one group can be views of each other. */
const GROUPS: readonly (readonly TargetName[])[] = [
  ['TEXTURE_1D', 'TEXTURE_1D_ARRAY'],
  ['TEXTURE_2D', 'TEXTURE_2D_ARRAY', 'TEXTURE_CUBE_MAP', 'TEXTURE_CUBE_MAP_ARRAY'],
  ['TEXTURE_3D'],
  ['TEXTURE_RECTANGLE'],
  ['TEXTURE_2D_MULTISAMPLE', 'TEXTURE_2D_MULTISAMPLE_ARRAY'],
];

export function viewTargets(original: TargetName): TargetName[] {
  const group = GROUPS.find((targets) => targets.includes(original)) ?? [];
  // One image cannot be six faces.
  return group.filter((target) => original !== 'TEXTURE_2D' || !TARGETS[target].cube);
}

function findOriginal(state: State, validation: Validation, label: Label): Texture | undefined {
  const original = label === null ? undefined : state.textures.get(label);
  // Texture 0 and a name that was only generated may also be said not to be immutable.
  if (!original)
    validation.reject(NAMES, VALUE | (label === null || state.reservedTextures.has(label) ? OPERATION : 0));
  else if (!original.immutableLevels) validation.reject('view.immutable', OPERATION);
  return original;
}

function validateTarget(context: Context, validation: Validation, name: Spelling, original?: Texture): void {
  const known = canBind(context, name);
  if (!known && mayBeExtension(context, name, isTargetName(name))) validation.mayReject(ANY_ERROR);
  else if (!known) validation.reject(TARGET, ENUM | OPERATION);
  else if (original && !viewTargets(original.target).some((target) => target === name))
    validation.reject(TARGET, OPERATION | (name === 'TEXTURE_BUFFER' ? ENUM : 0));
}

/** The sized format of this name, if the context has it. */
function sizedFormat(context: Context, name: Spelling): Format | undefined {
  const compressed = COMPRESSED_FORMATS.get(name);
  if (compressed) return hasCompressedFormat(context, compressed) ? compressed : undefined;
  const format = FORMATS.get(name);
  if (!format || format.name === format.base || format.compressed || (format.unsized && format.srgb)) return undefined;
  return (context.desktop ? desktopHas(context, format) : context.supports(format.availability)) ? format : undefined;
}

/** Gives the view's format, if it is surely legal. */
function validateFormat(
  context: Context,
  validation: Validation,
  name: Spelling,
  own?: ImageFormat,
): ImageFormat | undefined {
  if (own?.internalformat === name) return own;
  const format = sizedFormat(context, name);
  if (!format) {
    if (!own || mayBeExtension(context, name, COMPRESSED_FORMATS.has(name) || FORMATS.has(name)))
      validation.mayReject(ENUM | OPERATION);
    else validation.reject(FORMAT, ENUM | OPERATION);
    return undefined;
  }
  if (!own) return undefined;
  const kind = imageFormat(context, name, { effective: format, extended: false });
  const compatible =
    format.viewClass !== undefined && format.viewClass === own.format.viewClass && areCompatible(context, own, kind);
  if (compatible === false) validation.reject(FORMAT, OPERATION);
  else if (!compatible) validation.mayReject(OPERATION);
  return compatible ? kind : undefined;
}

/** Gives the range as it is clamped, unless nothing is left of it. */
function validateRange(
  context: Context,
  validation: Validation,
  whole: StorageRange,
  asked: StorageRange,
): StorageRange | undefined {
  const levels = Math.min(asked.levels, whole.levels - asked.minLevel);
  const layers = Math.min(asked.layers, whole.layers - asked.minLayer);
  if (asked.minLevel >= whole.levels || asked.minLayer >= whole.layers) validation.reject(RANGE, VALUE);
  if (levels > 0 && layers > 0) return { ...asked, levels, layers };
  // The extensions of ES say nothing of an empty view.
  if (context.desktop) validation.reject('view.range.empty', OPERATION);
  else if (asked.levels === 0 || asked.layers === 0) validation.mayReject(VALUE | OPERATION);
  return undefined;
}

function validateCube(
  context: Context,
  validation: Validation,
  original: Texture,
  target: TargetName,
  asked: StorageRange,
): void {
  const layers = Math.min(asked.layers, original.range.layers - asked.minLayer);
  if (TARGETS[target].faces ? layers !== 6 : layers % 6 !== 0) validation.reject(CUBE, VALUE);
  const misfit = (level: number): boolean => {
    const { width = 1, height = 1 } = original.image(0, level)?.box ?? {};
    return width !== height || width > context.limit('MAX_CUBE_MAP_TEXTURE_SIZE');
  };
  // The specs do not say whether the levels that the view leaves out count.
  if (misfit(asked.minLevel)) validation.reject(CUBE, OPERATION);
  else if (misfit(0)) validation.mayReject(OPERATION);
}

function textureView(state: State, args: Arguments<'textureView'>): Prediction {
  const { context } = state;
  const [label, targetEnum, originalLabel, internalformat, ...numbers] = args;
  const [minLevel = 0, levels = 0, minLayer = 0, layers = 0] = numbers.map((unsigned) => unsigned >>> 0);
  const asked = { minLevel, levels, minLayer, layers };
  const name = enumName(targetEnum);
  const target = isTargetName(name) ? name : undefined;
  const validation = new Validation();
  if (label === null) validation.reject(NAMES, VALUE);
  else if (!state.reservedTextures.has(label) || state.textures.has(label)) validation.reject(NAMES, OPERATION);
  const original = findOriginal(state, validation, originalLabel);
  validateTarget(context, validation, name, original);
  const own = original?.immutableLevels && !original.imagesUnknown ? original.image(0, 0) : undefined;
  const format = validateFormat(context, validation, enumName(internalformat), own);
  const range = own && validateRange(context, validation, original!.range, asked);
  if (target && TARGETS[target].cube) {
    if (own) validateCube(context, validation, original!, target, asked);
  } else if (target && !TARGETS[target].layerAxis && layers !== 1) validation.reject(RANGE, VALUE);
  if (original?.immutableLevels && !own) validation.mayReject(ANY_ERROR);
  // A mutable texture has no range to hold this one to, beyond its first image.
  else if (
    original &&
    !own &&
    (minLevel > 0 || minLayer > 0 || layers !== 1 || !original.image(0, 0) || (target && TARGETS[target].cube))
  )
    validation.mayReject(VALUE);

  const apply = (): void => {
    if (label === null) return;
    state.reservedTextures.delete(label);
    if (!target || !original || state.textures.has(label)) state.lost = true;
    else if (format && range && !validation.errors)
      state.textures.set(label, original.viewAs(target, label, { format, ...range }));
    else {
      // Whatever is written through this view may reach any part of the storage.
      const view = new Texture(target, label, original.storage);
      view.immutableLevels = Math.max(1, original.immutableLevels);
      view.imagesUnknown = true;
      state.textures.set(label, view);
    }
  };
  return { validation, apply };
}

export const VIEW_RULES: Rules<keyof typeof VIEW_CALLS> = {
  textureView,
  textureViewOES: textureView,
  textureViewEXT: textureView,
};
