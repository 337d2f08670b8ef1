import type { Label } from '../../gl/calls.js';
import { enumName, enumValue } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import { isParameterName } from '../../gl/parameters.js';
import type { Settings } from '../state/settings.js';
import type { Prediction, State } from '../state/state.js';
import { addressBound } from './address.js';
import type { Addressed } from './address.js';
import { validateForTarget, validatePname, validateValue } from './parameters.js';
import { ANY_ERROR, ENUM, Validation } from './validation.js';

export function setScalar(
  state: State,
  { validation, texture, named }: Addressed,
  pnameEnum: Enum,
  given: Enum,
): Prediction {
  const pname = enumName(pnameEnum);
  const parameter = validatePname(state.context, validation, pname);
  const value = parameter && validateValue(state.context, validation, parameter, given);
  if (texture) validateForTarget(state.context, validation, texture.target, pnameEnum, value, named);
  const apply = (): void => {
    if (isParameterName(pname)) texture?.settings.set(pname, validation.broken ? undefined : value);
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
    const each = (['R', 'G', 'B', 'A'] as const).map((channel, i) =>
      setScalar(state, addressed, `TEXTURE_SWIZZLE_${channel}`, values[i] ?? 0),
    );
    return { validation, apply: () => each.forEach((one) => one.apply?.()) };
  }
  if (pname !== 'TEXTURE_BORDER_COLOR') return setScalar(state, addressed, pnameEnum, values[0] ?? 0);
  validatePname(state.context, validation, pname);
  if (texture) validateForTarget(state.context, validation, texture.target, pnameEnum, undefined, false);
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
  const apply = (): void => {
    if (isParameterName(pname)) state.sampler(label).set(pname, validation.broken ? undefined : value);
    else state.sampler(label).forget();
  };
  return { validation, apply };
}
