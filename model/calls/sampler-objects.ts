// Creating, binding and deleting sampler objects.
import type { Arguments, CallName, Label } from '../../gl/calls.js';
import type { Prediction, Rules, State } from '../state/state.js';
import { change } from './change.js';
import { bindEach, forEachName, isUnit } from './name-lists.js';
import { OPERATION, VALUE, Validation } from './validation.js';

const INVALID = 'sampler.bind.invalid';

function exists({ samplers, reservedSamplers }: State, label: Label): boolean {
  return label !== null && (samplers.has(label) || reservedSamplers.has(label));
}

function bind(state: State, unit: number, label: Label): void {
  if (label === null) state.boundSamplers.delete(unit);
  else state.boundSamplers.set(unit, state.sampler(label));
}

function remove(state: State, label: string): void {
  for (const [unit, bound] of state.boundSamplers)
    if (bound === state.samplers.get(label)) state.boundSamplers.delete(unit);
  state.samplers.delete(label);
  state.reservedSamplers.delete(label);
}

function bindSampler(state: State, [unit, label]: Arguments<'bindSampler'>): Prediction {
  const validation = new Validation();
  if (!isUnit(state, unit)) validation.reject(INVALID, VALUE);
  if (label !== null && !exists(state, label)) validation.reject(INVALID, OPERATION);
  return change(state, () => bind(state, unit, label), validation);
}

function bindSamplers(state: State, args: Arguments<'bindSamplers'>): Prediction {
  const { samplers, reservedSamplers } = state;
  const [, count, labels] = args;
  // A generated name has no object until it is used, and the spec does not count this call as a use.
  const unused = labels?.slice(0, count).some((label) => label && reservedSamplers.has(label) && !samplers.has(label));
  const binding = (unit: number, label: Label): (() => void) | undefined =>
    label === null || exists(state, label) ? () => bind(state, unit, label) : undefined;
  return bindEach(state, args, binding, new Validation().mayReject(unused ? OPERATION : 0));
}

export const SAMPLER_OBJECT_RULES = {
  genSampler: () => ({ validation: new Validation() }),
  genSamplers: (state, list) =>
    forEachName(state, list, (label) => {
      remove(state, label);
      state.reservedSamplers.add(label);
    }),
  createSamplers: (state, list) =>
    forEachName(state, list, (label) => {
      remove(state, label);
      state.sampler(label);
    }),
  isSampler: (state, [label]) => ({
    ...change(state, () => exists(state, label) && state.sampler(label!)),
    values: [Number(exists(state, label))],
  }),
  bindSampler,
  bindSamplers,
  deleteSampler: (state, [label]) => change(state, () => label !== null && remove(state, label)),
  deleteSamplers: (state, list) => forEachName(state, list, (label) => remove(state, label)),
} satisfies Partial<Rules<CallName>>;
