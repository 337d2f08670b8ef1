import type { Label } from '../../gl/calls.js';
import { enumName, enumValue } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import { PARAMETERS, validateForTarget, validatePname, validateValue } from './parameters.js';
import { ANY_ERROR, ENUM, OPERATION, Validation } from './validation.js';
import type { Prediction, State } from '../state/state.js';
import { BINDING_TARGETS, canBind } from '../state/targets.js';
import type { Settings, Texture } from '../state/texture.js';
import { mayBeExtension } from './unmodelled.js';

/** The texture that a call addresses, with the validation on how it does so. */
export interface Addressed {
  validation: Validation;
  texture?: Texture;
  named: boolean;
}

export function addressBound(state: State, targetName: Enum): Addressed {
  const validation = new Validation();
  const target = enumName(targetName);
  if (!canBind(state.context, target) || target === 'TEXTURE_BUFFER') {
    if (mayBeExtension(state.context, target, BINDING_TARGETS.has(target))) validation.mayReject(ANY_ERROR);
    else validation.reject('texparam.target.invalid', ENUM | (state.nothingBound ? OPERATION : 0));
    return { validation, named: false };
  }
  const texture = state.bound(target);
  if (!texture) validation.reject('texparam.unbound', OPERATION);
  return { validation, texture, named: false };
}

export function addressNamed(state: State, label: Label): Addressed {
  const validation = new Validation();
  const texture = label === null ? undefined : state.textures.get(label);
  if (!texture) validation.reject('dsa.texture.invalid', OPERATION);
  else if (texture.target === 'TEXTURE_BUFFER') validation.reject('dsa.target.buffer', ENUM | OPERATION);
  return { validation, texture, named: true };
}

export function setScalar(
  state: State,
  { validation, texture, named }: Addressed,
  pnameEnum: Enum,
  given: Enum,
): Prediction {
  const pname = enumName(pnameEnum);
  const parameter = validatePname(state.context, validation, pname);
  const value = parameter && validateValue(state.context, validation, parameter, given);
  if (texture) validateForTarget(state.context, validation, texture.target, pname, value, named);
  const apply = (): void => {
    if (PARAMETERS.has(pname)) texture?.settings.set(pname, validation.broken ? undefined : value);
    // A pname that the model does not know may change what is sampled.
    else if (texture) texture.imagesUnknown = true;
  };
  return { validation, apply };
}

export function setVector(
  state: State,
  kind: Settings['borderKind'],
  [target, pnameEnum, values]: readonly [Enum, Enum, readonly Enum[]],
): Prediction {
  const addressed = addressBound(state, target);
  const { validation, texture } = addressed;
  const pname = enumName(pnameEnum);
  if (pname === 'TEXTURE_SWIZZLE_RGBA' && state.context.desktop) {
    const each = ['R', 'G', 'B', 'A'].map((channel, i) =>
      setScalar(state, addressed, `TEXTURE_SWIZZLE_${channel}`, values[i] ?? 0),
    );
    return { validation, apply: () => each.forEach((one) => one.apply?.()) };
  }
  if (pname !== 'TEXTURE_BORDER_COLOR') return setScalar(state, addressed, pname, values[0] ?? 0);
  validatePname(state.context, validation, pname);
  if (texture) validateForTarget(state.context, validation, texture.target, pname, undefined, false);
  const apply = (): void => {
    if (!texture) return;
    const color = [0, 1, 2, 3].map((i) => enumValue(values[i] ?? 0));
    texture.settings.set(pname, validation.broken ? undefined : kind === 'float' ? color.map(Math.fround) : color);
    texture.settings.borderKind = kind;
  };
  return { validation, apply };
}

export function setOnSampler(state: State, label: Label, pnameEnum: Enum, given: Enum): Prediction {
  const validation = new Validation();
  const pname = enumName(pnameEnum);
  if (label === null) return { validation: validation.reject('texparam.sampler.override', ANY_ERROR) };
  const parameter = validatePname(state.context, validation, pname);
  if (parameter && !parameter.samplerState) validation.reject('texparam.sampler.override', ENUM);
  const value = parameter && validateValue(state.context, validation, parameter, given);
  return { validation, apply: () => state.sampler(label).set(pname, validation.broken ? undefined : value) };
}
