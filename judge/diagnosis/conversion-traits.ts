// The traits of setters and getters other than the plainest, `i` and the one that asks in the parameter's own type.
import { argumentOf, asCall, boundTwin } from '../../gl/calls.js';
import type { CallName, Step } from '../../gl/calls.js';
import { enumValue } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import { answerKindOf, componentsOf } from '../../gl/parameters.js';
import { pnameOf } from '../../gl/print.js';
import { partsOf } from '../../gl/rows/parameters.js';
import { rewrite } from './survey.js';
import type { Note, Survey } from './survey.js';
import { RANKS } from './trait.js';
import type { Trait } from './trait.js';

/** The one value that a setter gives to a scalar parameter. */
export function scalarOf(step: Step): Enum | undefined {
  const given = step.args[2] as Enum | readonly Enum[] | undefined;
  if (!partsOf(step.call) || typeof given !== 'object') return argumentOf(step, 'param');
  return componentsOf(pnameOf(step)) === 1 ? given[0] : undefined;
}

/** The plainest call that does the same. Undefined if the step is that already, and null if it needs its own call. */
function plainest(step: Step): Step | null | undefined {
  const { stem, suffix } = partsOf(step.call) ?? { stem: '', suffix: '' };
  const [pname, value] = [pnameOf(step), scalarOf(step)];
  if (suffix === '' || suffix === 'i') return undefined;
  if (stem.startsWith('get')) return asCall(stem as CallName, step);
  if (value === undefined) return suffix === 'iv' && answerKindOf(pname) === 'color' ? null : undefined;
  const number = enumValue(value);
  if (number === (number | 0)) return asCall(`${stem}i` as CallName, step, { param: value });
  if (answerKindOf(pname) !== 'float' || suffix === 'Iuiv') return null;
  return suffix === 'f' ? undefined : asCall(`${stem}f` as CallName, step, { param: number });
}

export function conversionTraits(surveyed: Survey): Trait[] {
  const typed = surveyed.notes.filter(({ step }) => plainest(step) !== undefined);
  return [...new Map(typed.map((note) => [note.step.call, note])).values()].map(({ step: { call } }): Trait => {
    const requirement = call.startsWith('get') ? 'texparam.conversion.get' : 'texparam.conversion.set';
    const plain = ({ step }: Note): Step | undefined =>
      step.call === call ? (plainest(step) ?? undefined) : undefined;
    return {
      name: boundTwin(call) ?? call,
      kind: `${requirement} ${partsOf(call)!.suffix}`,
      requirement,
      rank: RANKS.failingSetting + 1,
      plainer: () => [rewrite(surveyed, plain)],
    };
  });
}
