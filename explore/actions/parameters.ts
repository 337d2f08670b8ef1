// The theme's settings through every setter, and queries through every getter.
import fc from 'fast-check';
import { Holder, available, belongsTo, gettersOn, holdersOn, settersOn } from '../../suites/parameters/holders.js';
import { pnameFor } from '../../suites/framework/steps.js';
import { keysOf } from '../../suites/framework/rows.js';
import { LABELS, labelFor, pick, target } from './action.js';
import type { Actions } from './action.js';

export const parameterActions: Actions = (context, { settings }) => {
  const { profile } = context;
  const setting = fc.oneof(
    ...keysOf(settings).map((name) => pick(settings[name]!.map((value) => ({ pname: pnameFor(name), value })))),
  );
  const addressed = fc
    .tuple(setting, pick(holdersOn(profile)), target, pick(LABELS))
    .map(([one, wanted, to, label]) => {
      const kind = belongsTo(wanted, one.pname) ? wanted : 'bound';
      return { ...one, holder: new Holder(kind, to, kind === 'sampler' ? 'sampler' : labelFor(to, label)) };
    });
  // Drivers' faults in converting a negative number to an unsigned one have cases of their own.
  const signed = <T>(calls: T[]): fc.Arbitrary<T> => pick(calls.filter((call) => call !== 'Iuiv'));
  return [
    [
      2,
      fc
        .tuple(addressed, signed(settersOn(profile)))
        .map(([{ holder, pname, value }, setter]) => available(context, [holder.set(setter, pname, value)])),
    ],
    [
      1,
      fc
        .tuple(addressed, signed(gettersOn(profile)))
        .map(([{ holder, pname }, getter]) => available(context, [holder.get(pname, getter)])),
    ],
  ];
};
