// Creating, binding and deleting textures.
import type { Arguments, CallName, Label } from '../../gl/calls.js';
import { GL, enumName, enumValue } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import { isStale } from '../../gl/labels.js';
import { TARGET_NAMES, isTargetName } from '../../gl/targets.js';
import type { Prediction, Rules, State } from '../state/state.js';
import { canBind } from '../state/targets.js';
import { Texture } from '../state/texture.js';
import { change } from './change.js';
import { bindEach, forEachName, isUnit } from './name-lists.js';
import { mayBeExtension } from './unmodelled.js';
import { ANY_ERROR, ENUM, OPERATION, Validation } from './validation.js';

const BINDING = 'teximage.binding.active-unit';

function activeTexture(state: State, [unit]: Arguments<'activeTexture'>): Prediction {
  const validation = new Validation();
  const index = enumValue(unit) - GL.TEXTURE0;
  if (!isUnit(state, index)) validation.reject(BINDING, ENUM);
  return change(state, () => (state.unit = index), validation);
}

function validateTarget({ context }: State, targetName: Enum): Validation {
  const validation = new Validation();
  const target = enumName(targetName);
  if (canBind(context, target)) return validation;
  return mayBeExtension(context, target, isTargetName(target))
    ? validation.mayReject(ENUM)
    : validation.reject('object.bind.target', ENUM);
}

function create(state: State, targetName: Enum, label: string): Texture | undefined {
  const target = enumName(targetName);
  // A label has one object at a time.
  state.deleteTexture(label);
  if (isTargetName(target)) state.textures.set(label, new Texture(target, label));
  return state.textures.get(label);
}

function bindTexture(state: State, [targetName, label]: Arguments<'bindTexture'>): Prediction {
  const { context } = state;
  const validation = validateTarget(state, targetName);
  const target = enumName(targetName);
  const existing = label === null ? undefined : state.textures.get(label);
  if (existing && existing.target !== target) validation.reject('object.bind.target', OPERATION);
  // ES alone makes a texture of any name that is bound.
  if (!existing && isStale(label) && (context.webgl || context.desktop))
    validation.reject('object.bind.name', OPERATION);
  const apply = (): void =>
    state.bind(target, label === null ? undefined : (existing ?? create(state, targetName, label)));
  return change(state, apply, validation);
}

/** What binding a name to a unit does, or undefined if the name is no texture's. 0 empties every target. */
function toUnit(state: State, unit: number, label: Label): (() => void) | undefined {
  if (label === null) return () => TARGET_NAMES.forEach((target) => state.bind(target, undefined, unit));
  const texture = state.textures.get(label);
  return texture && (() => state.bind(texture.target, texture, unit));
}

function bindTextureUnit(state: State, [unit, label]: Arguments<'bindTextureUnit'>): Prediction {
  const validation = new Validation();
  const bind = toUnit(state, unit, label);
  if (!bind) validation.reject('object.bind-unit.invalid', OPERATION);
  // The spec names no error for this, and each of the calls that it is like has another.
  if (!isUnit(state, unit)) validation.reject('object.bind-unit.invalid', ANY_ERROR);
  return change(state, () => bind?.(), validation);
}

function reserve(state: State, label: string): void {
  state.deleteTexture(label);
  state.reservedTextures.add(label);
}

export const TEXTURE_OBJECT_RULES = {
  activeTexture,
  genTexture: () => ({ validation: new Validation() }),
  genTextures: (state, list) => forEachName(state, list, (label) => reserve(state, label)),
  createTextures: (state, [target, label]) =>
    forEachName(state, [1, [label]], (one) => create(state, target, one), validateTarget(state, target)),
  createTextureList: (state, [target, ...list]) =>
    forEachName(state, list, (label) => create(state, target, label), validateTarget(state, target)),
  isTexture: (state, [label]) => ({
    validation: new Validation(),
    values: [Number(label !== null && state.textures.has(label))],
  }),
  bindTexture,
  bindTextureUnit,
  bindTextures: (state, args) => bindEach(state, args, (unit, label) => toUnit(state, unit, label)),
  deleteTexture: (state, [label]) => change(state, () => label !== null && state.deleteTexture(label)),
  deleteTextures: (state, list) => forEachName(state, list, (label) => state.deleteTexture(label)),
} satisfies Partial<Rules<CallName>>;
