// What the calls on the names of textures and of samplers have in common.
import { argumentOf } from '../../gl/calls.js';
import type { Arguments, Label, Step } from '../../gl/calls.js';
import { isStale } from '../../gl/labels.js';
import type { Prediction, State } from '../state/state.js';
import { change } from './change.js';
import { OPERATION, VALUE, Validation } from './validation.js';

const NEGATIVE = 'object.count.negative';
const INVALID = 'object.multi-bind.invalid';

/** A step that binds a new label, or uses a sampler's, generates its name first, whatever then comes of the call. */
export function generateName(state: State, step: Step): void {
  if (step.call === 'isSampler' || step.call === 'deleteSampler') return;
  const isTexture = step.call === 'bindTexture' || step.call === 'genTexture';
  const label = argumentOf(step, isTexture ? 'texture' : 'sampler');
  if (typeof label !== 'string' || isStale(label) || (isTexture ? state.textures : state.samplers).has(label)) return;
  (isTexture ? state.reservedTextures : state.reservedSamplers).add(label);
}

export function isUnit({ context }: State, unit: number): boolean {
  return unit >= 0 && unit < context.limit('MAX_COMBINED_TEXTURE_IMAGE_UNITS');
}

/** A call that makes or deletes objects. It passes over the name 0. */
export function forEachName(
  state: State,
  [count, labels]: Arguments<'genTextures'>,
  act: (label: string) => void,
  validation: Validation = new Validation(),
): Prediction {
  if (count < 0) validation.reject(NEGATIVE, VALUE);
  const apply = (): void => labels?.slice(0, count).forEach((label) => label !== null && act(label));
  return change(state, apply, validation);
}

/** `binding` gives what binding one name does, or undefined if it names no object. The others are bound all the same. */
export function bindEach(
  state: State,
  [first, count, labels]: Arguments<'bindTextures'>,
  binding: (unit: number, label: Label) => (() => void) | undefined,
  validation: Validation = new Validation(),
): Prediction {
  const units = state.context.limit('MAX_COMBINED_TEXTURE_IMAGE_UNITS');
  if (count < 0) validation.reject(NEGATIVE, VALUE);
  // `first` is unsigned.
  if (first < 0 || first + count > units) validation.reject(INVALID, OPERATION);
  if (validation.errors) return change(state, () => {}, validation);
  const binds = Array.from({ length: count }, (_, i) => binding(first + i, labels?.[i] ?? null));
  if (binds.includes(undefined)) validation.reject(INVALID, OPERATION);
  return { validation, apply: () => binds.forEach((bind) => bind?.()), despiteError: true };
}
