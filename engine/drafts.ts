// Joins the faults that were found to what the baseline says of them.
import { decidingExtensions } from '../judge/diagnosis/extensions.js';
import { printCalls } from '../judge/diagnosis/print-calls.js';
import type { Failing, Fault } from '../judge/diagnosis/fault.js';
import type { Context } from '../model/context.js';
import type { Expectations } from '../results/baseline.js';
import type { KnownFailure } from '../results/baseline-schema.js';
import { groupBy, titleOf } from '../results/findings.js';
import type { Draft, Member } from '../results/findings.js';

export interface RecordedFailing extends Failing, Member {
  /** The known failure that expects it. */
  known: KnownFailure | undefined;
}

export interface FoundFault extends Fault {
  driverMessages?: string[];
}

/** Rules that hold for an extension's formats as for any other, so that their own clause is the one to cite. */
const CORE_ONLY = /^(webgl\.|teximage\.(unpack|error|null|data\.replace)|texparam\.(history|error))/;

/** A fault's new cases are one draft, and its known cases one for each note that they have. */
export function draftsOfFault(context: Context, fault: FoundFault, expectations: Expectations | undefined): Draft[] {
  const { cause, traits, subjects, requirement, needs, trial, origin, after, driverMessages } = fault;
  const { allowed, observed, picture } = trial.failure;
  const extensions =
    CORE_ONLY.test(requirement) || (trial.failure.broken && /^tex(image|param)\./.test(requirement))
      ? undefined
      : decidingExtensions(context, trial);
  const calls = printCalls(context, trial);
  const parts = groupBy(fault.members as RecordedFailing[], ({ known }) =>
    JSON.stringify(known ? [known.reason, known.bug] : null),
  );
  return [...parts.values()].map((members) => {
    const shown = members.find((member) => member === origin) ?? members[0]!;
    const { known } = shown;
    const example = {
      caseId: shown.id,
      after: shown === origin ? after : undefined,
      calls,
      allowed,
      observed,
      picture,
      driverMessages,
    };
    const changed = members.filter(({ result }) => !known && result.baseline === 'changed');
    const before = [...new Set(changed.flatMap(({ id }) => expectations!.failuresOf(id).map(titleOf)))];
    const found = { cause, traits, subjects, requirement, needs };
    // The baseline's heading was found from all of its cases, and this one from a single case.
    const heading = known?.requirement
      ? {
          cause: known.cause,
          traits: known.traits,
          subjects: known.subjects,
          requirement: known.requirement,
          needs: known.needs,
        }
      : found;
    const notes = { reason: known?.reason || undefined, bug: known?.bug || undefined };
    return {
      ...heading,
      ...notes,
      extensions,
      known: known !== undefined,
      before: before.length > 0 ? before : undefined,
      example,
      members,
    };
  });
}
