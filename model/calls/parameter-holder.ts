// The texture or sampler object whose parameters a call sets or queries.
import { CALLS } from '../../gl/calls.js';
import type { CallName, Label } from '../../gl/calls.js';
import type { Enum } from '../../gl/enums.js';
import { isStale } from '../../gl/labels.js';
import type { Settings } from '../state/settings.js';
import type { State } from '../state/state.js';
import { addressBound, addressNamed } from './address.js';
import type { Addressed } from './address.js';
import { OPERATION, Validation } from './validation.js';

export interface Holder extends Addressed {
  sampler: boolean;
  /** Undefined if the call reaches no object. */
  settings: Settings | undefined;
}

/** The calls on parameters name their object or target first. */
export type HolderOf = (state: State, first: Label | number) => Holder;

function ofTexture({ validation, texture, named }: Addressed): Holder {
  return { validation, texture, named, sampler: false, settings: texture?.settings };
}

function ofSampler(state: State, label: Label): Holder {
  const validation = new Validation();
  const invalid = label === null || isStale(label);
  if (invalid) validation.reject('texparam.sampler.invalid', OPERATION);
  const settings = invalid ? undefined : state.sampler(label);
  return { validation, texture: undefined, named: true, sampler: true, settings };
}

/** How a call finds what it sets or queries. */
export function holderFor(call: CallName): HolderOf {
  const [first] = CALLS[call].args[0]!;
  if (first === 'sampler') return (state, label) => ofSampler(state, label as Label);
  if (first === 'texture') return (state, label) => ofTexture(addressNamed(state, label as Label));
  return (state, target) => ofTexture(addressBound(state, target as Enum));
}
