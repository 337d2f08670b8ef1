import type { CallName, Step } from '../../gl/calls.js';
import { GETTERS, SETTERS } from '../../gl/rows/parameters.js';
import type { GetterName, SetterName } from '../../gl/rows/parameters.js';
import type { Prediction, Rules, State } from '../state/state.js';
import { getSetting } from './get-parameter.js';
import { setParameter } from './set-parameter.js';

/** One rule for a family of calls, which tells them apart by their names and arguments. */
function shared<Calls extends CallName>(rows: object, rule: (state: State, step: Step) => Prediction): Rules<Calls> {
  const entries = Object.keys(rows).map((call) => [
    call,
    (state: State, args: unknown): Prediction => rule(state, { call, args } as Step),
  ]);
  return Object.fromEntries(entries) as Rules<Calls>;
}

export const PARAMETER_RULES = {
  ...shared<SetterName>(SETTERS, setParameter),
  ...shared<GetterName>(GETTERS, getSetting),
};
