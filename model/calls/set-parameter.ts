// Every setter of a texture or a sampler object.
import { enumValue } from '../../gl/enums.js';
import type { Enum, Spelling } from '../../gl/enums.js';
import { SWIZZLES, isParameterName } from '../../gl/parameters.js';
import type { Suffix } from '../../gl/rows/parameters.js';
import type { Context } from '../context.js';
import type { Prediction } from '../state/state.js';
import type { Holder } from './parameter-holder.js';
import { MOST_INT, asArgument, borderKindOf } from './parameter-types.js';
import { validateForTarget, validatePname, validateValue } from './parameters.js';

function setScalar(context: Context, holder: Holder, pname: Spelling, given: number): () => void {
  const { validation, texture, settings, named } = holder;
  const parameter = validatePname(context, holder, pname);
  const value = parameter && validateValue(context, validation, parameter, given);
  if (texture) validateForTarget(context, validation, texture.target, pname, value, named);
  return () => {
    if (isParameterName(pname)) settings?.set(pname, validation.broken ? undefined : value);
    // A pname that the model does not know may change what is sampled.
    else if (texture) texture.imagesUnknown = true;
    else settings?.forget();
  };
}

function setBorder(context: Context, holder: Holder, suffix: Suffix, given: readonly number[]): () => void {
  const { validation, texture, settings, named } = holder;
  const pname = 'TEXTURE_BORDER_COLOR';
  validatePname(context, holder, pname);
  if (texture) validateForTarget(context, validation, texture.target, pname, undefined, named);
  const color = suffix === 'iv' ? given.map((value) => Math.fround(Math.max(value / MOST_INT, -1))) : given;
  return () => {
    if (!settings) return;
    settings.set(pname, validation.broken || !color.every(Number.isFinite) ? undefined : color);
    settings.borderKind = borderKindOf(suffix);
  };
}

export function setParameter(
  context: Context,
  holder: Holder,
  pname: Spelling,
  suffix: Suffix,
  given: Enum | readonly Enum[],
): Prediction {
  const { validation } = holder;
  if (typeof given !== 'object')
    return { validation, apply: setScalar(context, holder, pname, asArgument(suffix, enumValue(given))) };
  const component = (i: number): number => asArgument(suffix, enumValue(given[i] ?? 0));
  if (pname === 'TEXTURE_BORDER_COLOR')
    return { validation, apply: setBorder(context, holder, suffix, [0, 1, 2, 3].map(component)) };
  if (pname !== 'TEXTURE_SWIZZLE_RGBA' || !context.desktop)
    return { validation, apply: setScalar(context, holder, pname, component(0)) };
  const changes = SWIZZLES.map((channel, i) => setScalar(context, holder, channel, component(i)));
  return { validation, apply: () => changes.forEach((change) => change()) };
}
