// Failures, and the faults that they are put down to.
import type { Context } from '../../model/context.js';
import { groupBy } from '../../results/findings.js';
import { outlineOf } from '../evaluate.js';
import type { Failure, Item } from '../evaluate.js';
import { attribute } from './attribute.js';
import type { Attribution } from './attribute.js';
import type { Trial } from './minimise.js';

export interface PlayedCase {
  id: string;
  item: Item;
}

/** One way in which one case failed. */
export interface Failing extends PlayedCase {
  requirements: readonly string[];
  failure: Failure;
}

export interface Fault extends Attribution {
  /** The minimal case, and the one that it was made from. */
  trial: Trial;
  origin: Failing;
  /** The cases that must come before `origin`. */
  after?: string[];
  members: Failing[];
}

export function isMishap({ effect }: Failure): boolean {
  return effect === 'crash' || effect === 'timeout';
}

/** A failing case as far as its failure, with the model in place of its written answers. */
export function trialOf(context: Context, { item, failure }: Pick<Failing, 'item' | 'failure'>): Trial {
  const { build, extensions, large } = outlineOf(item, context.profile);
  const built = build(context.enabling(extensions));
  const steps = typeof built === 'string' ? [] : built.slice(0, failure.step < 0 ? undefined : failure.step + 1);
  const needs = extensions?.length ? { extensions } : undefined;
  return { steps: steps.map((step) => (step.expect ? { ...step, expect: undefined } : step)), needs, large, failure };
}

export function faultOf(context: Context, origin: Failing, trial: Trial): Fault {
  return { ...attribute(context, trial, origin.requirements), trial, origin, members: [origin] };
}

/** Failures that look alike as one fault each, with no experiment. */
export function presume(
  context: Context,
  failings: readonly Failing[],
  keyOf = ({ id, failure, requirements }: Failing): string =>
    `${failure.cause} ${failure.broken ?? requirements[0] ?? id}`,
): Fault[] {
  return [...groupBy(failings, keyOf).values()].map((members) => {
    const origin = members.reduce((best, one) => (one.failure.step < best.failure.step ? one : best));
    return { ...faultOf(context, origin, trialOf(context, origin)), members };
  });
}

/** The internal format, format and type that all of a fault's subjects share, each with its place. */
function constantArguments({ subjects }: Fault): string[] {
  const [first = [], ...others] = subjects.map((subject) =>
    subject.split('/').map((name, place) => `${place} ${name}`),
  );
  return first.filter((one) => !/ (RGBA|UNSIGNED_BYTE)$/.test(one) && others.every((parts) => parts.includes(one)));
}

/** Formats and types that so many uploads have that two faults may well share one. */
const COMMON = / (RED|RG|RGB|(UNSIGNED_)?(BYTE|SHORT|INT)|(HALF_)?FLOAT)$/;

function needsOnlyFormat({ needs: [, ...needs] }: Fault): boolean {
  return needs.every((need) => /^(~|format )/.test(need));
}

/** Whether the second shows the first's trouble with one enum: in other formats, or where another rule calls for another error. */
function sharesArgument(first: Fault, second: Fault): boolean {
  const [own, other] = [first.trial.failure, second.trial.failure];
  if (own.broken) return false;
  const shared = constantArguments(first).filter((argument) => constantArguments(second).includes(argument));
  if (other.broken)
    return shared.length > 0 && own.effect.endsWith('for a legal call') && own.observed === other.observed;
  return (
    own.effect === other.effect && [first, second].every(needsOnlyFormat) && shared.some((one) => !COMMON.test(one))
  );
}

export function joinByArgument(faults: readonly Fault[]): Fault[] {
  const kept: Fault[] = [];
  for (const fault of faults.toSorted(
    (a, b) => Number(Boolean(a.trial.failure.broken)) - Number(Boolean(b.trial.failure.broken)),
  )) {
    const home = kept.find((one) => sharesArgument(one, fault));
    if (!home) kept.push(fault);
    else home.members.push(...fault.members);
  }
  return kept;
}
