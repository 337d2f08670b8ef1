// How a call reaches its texture: through a binding, or by name.
import type { Label } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import { isTargetName, targetNamed } from '../../gl/targets.js';
import type { State } from '../state/state.js';
import { canBind } from '../state/targets.js';
import type { Texture } from '../state/texture.js';
import { mayBeExtension } from './unmodelled.js';
import { ANY_ERROR, ENUM, OPERATION, Validation } from './validation.js';

/** The texture that a call addresses, and the errors that its way of doing so may raise. */
export interface Addressed {
  validation: Validation;
  texture?: Texture;
  named: boolean;
}

export function addressBound(state: State, targetName: Enum): Addressed {
  const validation = new Validation();
  const target = enumName(targetName);
  if (!canBind(state.context, target) || targetNamed(target)?.buffer) {
    if (mayBeExtension(state.context, target, isTargetName(target))) validation.mayReject(ANY_ERROR);
    else validation.reject('texparam.target.invalid', ENUM | (state.nothingBound ? OPERATION : 0));
    return { validation, texture: undefined, named: false };
  }
  const texture = state.bound(target);
  if (!texture) validation.reject('texparam.unbound', OPERATION);
  return { validation, texture, named: false };
}

export function addressNamed(state: State, label: Label): Addressed {
  const validation = new Validation();
  const texture = label === null ? undefined : state.textures.get(label);
  if (!texture) validation.reject('dsa.texture.invalid', OPERATION);
  else if (texture.kind.buffer) validation.reject('dsa.target.buffer', ENUM | OPERATION);
  return { validation, texture, named: true };
}
