import type { Label } from '../steps/calls.js';
import { enumName, enumValue } from '../steps/enums.js';
import type { Enum } from '../steps/enums.js';
import { PARAMETERS, ruleForTarget, rulePname, ruleValue } from './parameters.js';
import { ANY_ERROR, ENUM, OPERATION, Ruling } from './ruling.js';
import type { Prediction, State } from './state.js';
import { BINDING_TARGETS, canBind } from './targets.js';
import type { Settings, Texture } from './texture.js';
import { mayBeExtension } from './unmodelled.js';

/** The texture that a call addresses, with the ruling on how it does so. */
export interface Addressed {
  ruling: Ruling;
  texture?: Texture;
  named: boolean;
}

export function addressBound(state: State, targetName: Enum): Addressed {
  const ruling = new Ruling();
  const target = enumName(targetName);
  if (!canBind(state.context, target) || target === 'TEXTURE_BUFFER') {
    if (mayBeExtension(state.context, target, BINDING_TARGETS.has(target))) ruling.mayReject(ANY_ERROR);
    else ruling.reject('texparam.target.invalid', ENUM | (state.nothingBound ? OPERATION : 0));
    return { ruling, named: false };
  }
  const texture = state.bound(target);
  if (!texture) ruling.reject('texparam.unbound', OPERATION);
  return { ruling, texture, named: false };
}

export function addressNamed(state: State, label: Label): Addressed {
  const ruling = new Ruling();
  const texture = label === null ? undefined : state.textures.get(label);
  if (!texture) ruling.reject('dsa.texture.invalid', OPERATION);
  else if (texture.target === 'TEXTURE_BUFFER') ruling.reject('dsa.target.buffer', ENUM | OPERATION);
  return { ruling, texture, named: true };
}

export function setScalar(
  state: State,
  { ruling, texture, named }: Addressed,
  pnameEnum: Enum,
  given: Enum,
): Prediction {
  const pname = enumName(pnameEnum);
  const parameter = rulePname(state.context, ruling, pname);
  const value = parameter && ruleValue(state.context, ruling, parameter, given);
  if (texture) ruleForTarget(state.context, ruling, texture.target, pname, value, named);
  const apply = (): void => {
    if (PARAMETERS.has(pname)) texture?.settings.set(pname, ruling.broken ? undefined : value);
    // A pname that the model does not know may change what is sampled.
    else if (texture) texture.spoiled = true;
  };
  return { ruling, apply };
}

export function setVector(
  state: State,
  kind: Settings['borderKind'],
  [target, pnameEnum, values]: readonly [Enum, Enum, readonly Enum[]],
): Prediction {
  const addressed = addressBound(state, target);
  const { ruling, texture } = addressed;
  const pname = enumName(pnameEnum);
  if (pname === 'TEXTURE_SWIZZLE_RGBA' && state.context.desktop) {
    const each = ['R', 'G', 'B', 'A'].map((channel, i) =>
      setScalar(state, addressed, `TEXTURE_SWIZZLE_${channel}`, values[i] ?? 0),
    );
    return { ruling, apply: () => each.forEach((one) => one.apply?.()) };
  }
  if (pname !== 'TEXTURE_BORDER_COLOR') return setScalar(state, addressed, pname, values[0] ?? 0);
  rulePname(state.context, ruling, pname);
  if (texture) ruleForTarget(state.context, ruling, texture.target, pname, undefined, false);
  const apply = (): void => {
    if (!texture) return;
    const color = [0, 1, 2, 3].map((i) => enumValue(values[i] ?? 0));
    texture.settings.set(pname, ruling.broken ? undefined : kind === 'float' ? color.map(Math.fround) : color);
    texture.settings.borderKind = kind;
  };
  return { ruling, apply };
}

export function setOnSampler(state: State, label: Label, pnameEnum: Enum, given: Enum): Prediction {
  const ruling = new Ruling();
  const pname = enumName(pnameEnum);
  if (label === null) return { ruling: ruling.reject('texparam.sampler.override', ANY_ERROR) };
  const parameter = rulePname(state.context, ruling, pname);
  if (parameter && !parameter.samplerState) ruling.reject('texparam.sampler.override', ENUM);
  const value = parameter && ruleValue(state.context, ruling, parameter, given);
  return { ruling, apply: () => state.sampler(label).set(pname, ruling.broken ? undefined : value) };
}
