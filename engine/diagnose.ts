import { Diagnosis } from '../judge/diagnosis/diagnose.js';
import type { Evaluator } from '../judge/diagnosis/minimise.js';
import { itemFor } from '../judge/diagnosis/minimise.js';
import type { Item } from '../judge/evaluate.js';
import { groupBy } from '../results/findings.js';
import { compareText } from '../results/status.js';
import type { FoundFault, RecordedFailing } from './drafts.js';
import type { Recorder } from './recorder.js';
import { itemOf } from './select.js';
import type { Selected } from './select.js';

export interface Witness extends Evaluator {
  remote?: boolean;
  close?(): Promise<void>;
  driverMessages?(item: Item): Promise<string[]>;
}

/** More findings than this go without the driver's words, each of which costs a context. */
const MOST_HEARD = 12;

/** Finds the faults behind the failures that a recorder has. `played` are the cases of each worker, in order. */
export async function diagnose(
  worker: Witness,
  recorder: Recorder,
  played: readonly (readonly Selected[])[] = [],
): Promise<void> {
  // Workers report in no fixed order, and the findings must not depend on it.
  const failings = recorder.failings.toSorted((a, b) => compareText(a.id, b.id));
  const others = failings.filter((failing) => !failing.known?.requirement);
  const known = groupBy(
    failings.filter((failing) => failing.known?.requirement),
    (failing) => failing.known,
  );
  const diagnosis = new Diagnosis(
    worker,
    recorder.context,
    others.length > 0 ? played.map((cases) => cases.map((one) => ({ id: one.id, item: itemOf(one) }))) : [],
  );
  for (const members of known.values()) recorder.faults.push(await diagnosis.ofKnown(members));
  const faults: FoundFault[] = await diagnosis.of(
    others,
    played.flat().length > 1 && worker.remote === false ? worker.close?.bind(worker) : undefined,
  );
  recorder.faults.push(...faults);
  // A hang would cost the whole timeout again.
  const news = faults.filter(
    ({ members, trial }) =>
      trial.failure.way.kind !== 'timeout' && members.some((one) => !(one as RecordedFailing).known),
  );
  const distinct = new Map(news.map((fault) => [fault.needs.join(), fault]).toReversed() as [string, FoundFault][]);
  for (const fault of [...distinct.values()].toReversed().slice(0, MOST_HEARD)) {
    const messages = await worker.driverMessages?.(itemFor(fault.trial, fault.trial.steps));
    for (const same of news)
      if (messages?.length && same.needs.join() === fault.needs.join()) same.driverMessages = messages;
  }
}
