import type { Prediction, State } from '../state/state.js';
import { Validation } from './validation.js';

/** A call that changes bindings or other context state. If a doubtful one is accepted, the model has lost track. */
export function change(state: State, apply: () => void, validation: Validation = new Validation()): Prediction {
  return { validation, apply: validation.errors ? () => (state.lost = true) : apply };
}
