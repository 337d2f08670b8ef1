import { enumName } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import type { Prediction, State } from '../state/state.js';
import { change } from './change.js';

export function switchTo(state: State, capability: Enum, on: boolean): Prediction {
  return change(state, () => state.enabled[on ? 'add' : 'delete'](enumName(capability)));
}
