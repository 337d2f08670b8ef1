import type { Arguments } from '../../gl/calls.js';
import type { Prediction, State } from '../state/state.js';
import { change } from './change.js';
import { VALUE, Validation } from './validation.js';

export function bindSampler(state: State, [unit, label]: Arguments<'bindSampler'>): Prediction {
  const validation = new Validation();
  if (unit < 0 || unit >= state.context.limit('MAX_COMBINED_TEXTURE_IMAGE_UNITS'))
    validation.reject('texparam.sampler.override', VALUE);
  return change(
    state,
    () => (label === null ? state.boundSamplers.delete(unit) : state.boundSamplers.set(unit, state.sampler(label))),
    validation,
  );
}

export function deleteSampler(state: State, [label]: Arguments<'deleteSampler'>): Prediction {
  return change(state, () => {
    if (label === null) return;
    for (const [unit, bound] of state.boundSamplers)
      if (bound === state.samplers.get(label)) state.boundSamplers.delete(unit);
    state.samplers.delete(label);
  });
}
