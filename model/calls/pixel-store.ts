import type { Arguments } from '../../gl/calls.js';
import { enumName, enumValue } from '../../gl/enums.js';
import { PIXEL_STORE } from '../../gl/parameters.js';
import type { PixelStore, PixelStoreParameter } from '../../gl/parameters.js';
import type { Context } from '../context.js';
import type { Prediction, State } from '../state/state.js';
import { change } from './change.js';
import { ENUM, VALUE, Validation } from './validation.js';

export function pixelStoreIn(context: Context, pname: string): PixelStoreParameter | undefined {
  const parameter = PIXEL_STORE.get(pname);
  return parameter && context.supports(parameter.availability) ? parameter : undefined;
}

export function pixelStoreHas(context: Context, pname: string): boolean {
  return pixelStoreIn(context, pname) !== undefined;
}

/** Each of these turns the rows of a read upside down, which the model does not follow. */
export const INVERTING_PNAMES = {
  PACK_INVERT_MESA: 'MESA_pack_invert',
  PACK_REVERSE_ROW_ORDER_ANGLE: 'ANGLE_pack_reverse_row_order',
} as const;

export function pixelStorei(state: State, [pname, given]: Arguments<'pixelStorei'>): Prediction {
  const validation = new Validation();
  const value = enumValue(given);
  const name = enumName(pname);
  const inverting = (INVERTING_PNAMES as Partial<Record<string, string>>)[name];
  if (inverting && state.context.has(inverting)) return { validation, apply: () => (state.lost ||= value !== 0) };
  const parameter = pixelStoreIn(state.context, name);
  if (!parameter)
    return change(state, () => {}, validation.reject('teximage.unpack.state', ENUM | (value < 0 ? VALUE : 0)));
  const { kind, direction, field, values } = parameter;
  const legal = kind === 'flag' || (values?.includes(value) ?? value >= 0);
  // WebGL names no error for a bad colour space conversion.
  if (!legal && kind === 'enum') validation.mayReject(ENUM | VALUE);
  else if (!legal) validation.reject(direction === 'pack' ? parameter.requirement : 'teximage.unpack.state', VALUE);
  const held = kind === 'flag' ? Number(value !== 0) : value;
  const apply = (): void => {
    // A spread would give each copy a shape of its own.
    const changed: PixelStore = Object.assign({}, state[direction]);
    changed[field] = held;
    state[direction] = changed;
  };
  return change(state, apply, validation);
}
