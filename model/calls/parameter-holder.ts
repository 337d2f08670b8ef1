// The texture or sampler object whose parameters a call sets or queries.
import { argumentOf } from '../../gl/calls.js';
import type { Label, Step } from '../../gl/calls.js';
import { isStale } from '../../gl/labels.js';
import type { Settings } from '../state/settings.js';
import type { Prediction, State } from '../state/state.js';
import { addressBound, addressNamed } from './address.js';
import type { Addressed } from './address.js';
import { OPERATION, Validation } from './validation.js';

export interface Holder extends Addressed {
  sampler?: true;
  /** Undefined if the call reaches no object. */
  settings?: Settings;
}

function addressSampler(state: State, label: Label): Holder {
  const holder: Holder = { validation: new Validation(), named: true, sampler: true };
  if (label === null || isStale(label)) holder.validation.reject('texparam.sampler.invalid', OPERATION);
  else holder.settings = state.sampler(label);
  return holder;
}

export function holderOf(state: State, step: Step): Holder {
  const [sampler, label] = [argumentOf(step, 'sampler'), argumentOf(step, 'texture')];
  if (sampler !== undefined) return addressSampler(state, sampler);
  const addressed = label === undefined ? addressBound(state, argumentOf(step, 'target')!) : addressNamed(state, label);
  return { ...addressed, settings: addressed.texture?.settings };
}

/** WebGL's bindings take no null for a sampler. */
export function nullSampler({ context }: State, step: Step): Pick<Prediction, 'throws' | 'mustThrow'> | undefined {
  return context.webgl && argumentOf(step, 'sampler') === null ? { throws: ['TypeError'], mustThrow: true } : undefined;
}
