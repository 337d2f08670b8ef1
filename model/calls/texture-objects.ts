// Creating and binding textures.
import type { Arguments, Label } from '../../gl/calls.js';
import { GL, enumName, enumValue } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import { isTargetName } from '../../gl/targets.js';
import type { Prediction, State } from '../state/state.js';
import { canBind } from '../state/targets.js';
import { Texture } from '../state/texture.js';
import { change } from './change.js';
import { mayBeExtension } from './unmodelled.js';
import { ENUM, OPERATION, Validation } from './validation.js';

const BINDING = 'teximage.binding.active-unit';

export function activeTexture(state: State, [unit]: Arguments<'activeTexture'>): Prediction {
  const validation = new Validation();
  const index = enumValue(unit) - GL.TEXTURE0;
  if (index < 0 || index >= state.context.limit('MAX_COMBINED_TEXTURE_IMAGE_UNITS')) validation.reject(BINDING, ENUM);
  return change(state, () => (state.unit = index), validation);
}

/** Gives a label its target, as binding and glCreateTextures both do. */
export function withTarget(state: State, targetName: Enum, label: Label, binds: boolean): Prediction {
  const validation = new Validation();
  const target = enumName(targetName);
  const existing = label === null || !binds ? undefined : state.textures.get(label);
  if (!canBind(state.context, target)) {
    if (mayBeExtension(state.context, target, isTargetName(target))) validation.mayReject(ENUM);
    else validation.reject(BINDING, ENUM);
  }
  if (existing && existing.target !== target) validation.reject(BINDING, OPERATION);
  const apply = (): void => {
    if (!isTargetName(target)) return;
    const texture = label === null ? undefined : (existing ?? new Texture(target, label));
    if (texture) state.textures.set(label!, texture);
    if (binds) state.bind(target, texture);
  };
  return change(state, apply, validation);
}
