import type { CallName, Label } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Enum, Spelling } from '../../gl/enums.js';
import { GETTERS, SETTERS, partsOf } from '../../gl/rows/parameters.js';
import type { GetterName, SetterName, Suffix } from '../../gl/rows/parameters.js';
import type { Context } from '../context.js';
import type { Prediction, Rules, State } from '../state/state.js';
import { getSetting } from './get-parameter.js';
import { holderFor } from './parameter-holder.js';
import type { Holder } from './parameter-holder.js';
import { setParameter } from './set-parameter.js';

type Given = Enum | readonly Enum[];
type Rule = (context: Context, holder: Holder, pname: Spelling, suffix: Suffix, given: Given) => Prediction;

/** One rule for a family of calls, which differ in how they find their object and in the type of their value. */
function shared<Calls extends CallName>(rows: object, rule: Rule): Rules<Calls> {
  const entries = (Object.keys(rows) as Calls[]).map((call) => {
    const holderOf = holderFor(call);
    const suffix = partsOf(call)?.suffix ?? '';
    const own = (state: State, args: readonly [Label | number, Enum, Given]): Prediction => {
      const holder = holderOf(state, args[0]);
      const prediction = rule(state.context, holder, enumName(args[1]), suffix, args[2]);
      // WebGL's bindings take no null for a sampler.
      const throws = state.context.webgl && holder.sampler && args[0] === null;
      return throws ? { ...prediction, throws: ['TypeError'], mustThrow: true } : prediction;
    };
    return [call, own];
  });
  return Object.fromEntries(entries) as Rules<Calls>;
}

export const PARAMETER_RULES = {
  ...shared<SetterName>(SETTERS, setParameter),
  ...shared<GetterName>(GETTERS, getSetting),
};
