// Every setter of a texture or a sampler object.
import type { Arguments, Step } from '../../gl/calls.js';
import { enumName, enumValue } from '../../gl/enums.js';
import type { Spelling } from '../../gl/enums.js';
import { SWIZZLES, isParameterName } from '../../gl/parameters.js';
import { partsOf } from '../../gl/rows/parameters.js';
import type { SetterName, Suffix } from '../../gl/rows/parameters.js';
import type { Context } from '../context.js';
import type { Prediction, State } from '../state/state.js';
import { holderOf, nullSampler } from './parameter-holder.js';
import type { Holder } from './parameter-holder.js';
import { MOST_INT, asArgument, borderKindOf } from './parameter-types.js';
import { validateForTarget, validatePname, validateValue } from './parameters.js';

function setScalar(context: Context, holder: Holder, pname: Spelling, given: number): () => void {
  const { validation, texture, settings, named } = holder;
  const parameter = validatePname(context, holder, pname);
  const value = parameter && validateValue(context, validation, parameter, given);
  if (texture) validateForTarget(context, validation, texture.target, enumValue(pname), value, named);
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

export function setParameter(state: State, step: Step): Prediction {
  const { context } = state;
  const holder = holderOf(state, step);
  const { suffix } = partsOf(step.call)!;
  const [, pnameEnum, given] = step.args as Arguments<SetterName>;
  const pname = enumName(pnameEnum);
  const component = (i: number): number =>
    asArgument(suffix, enumValue(typeof given === 'object' ? (given[i] ?? 0) : given));
  let changes: (() => void)[];
  if (typeof given === 'object' && pname === 'TEXTURE_BORDER_COLOR')
    changes = [setBorder(context, holder, suffix, [0, 1, 2, 3].map(component))];
  else if (typeof given === 'object' && pname === 'TEXTURE_SWIZZLE_RGBA' && context.desktop)
    changes = SWIZZLES.map((channel, i) => setScalar(context, holder, channel, component(i)));
  else changes = [setScalar(context, holder, pname, component(0))];
  const apply = (): void => changes.forEach((change) => change());
  return { validation: holder.validation, apply, ...nullSampler(state, step) };
}
