import { Diagnosis } from '../judge/diagnosis/diagnose.js';
import type { Evaluator } from '../judge/diagnosis/minimise.js';
import { itemFor } from '../judge/diagnosis/minimise.js';
import { signatureOfVerdict } from '../judge/evaluate.js';
import type { Item, Verdict } from '../judge/evaluate.js';
import { groupBy } from '../results/findings.js';
import type { CaseResult } from '../results/schema.js';
import { printSignature } from '../results/signature.js';
import type { Way } from '../results/signature.js';
import { compareText, signatureOf, unexpected } from '../results/status.js';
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
const BATCH_SIZE = 150;

function keepSteadyValues(result: CaseResult, again: Verdict): void {
  const { revision, ways } = signatureOf(result);
  const other = signatureOfVerdict(again).ways;
  const steady = ({ place, values }: Way): boolean => other.some((way) => way.place === place && way.values === values);
  result.signature = printSignature({
    revision,
    ways: ways.map((way) => (steady(way) ? way : { ...way, values: undefined })),
  });
}

/** Wrong texels are often stale memory. Values that change with what ran before are no part of a signature. */
async function dropUnsteadyValues(worker: Evaluator, { failings }: Recorder): Promise<void> {
  const again = failings
    .filter(({ way, result }) => way === 0 && result.status === 'fail' && unexpected(result))
    .filter(({ result }) => signatureOf(result).ways.some(({ values }) => values))
    .toReversed();
  for (let start = 0; start < again.length; start += BATCH_SIZE) {
    const batch = again.slice(start, start + BATCH_SIZE);
    const verdicts = await worker.verdicts(batch.map(({ item }) => item));
    batch.forEach(({ result }, index) => keepSteadyValues(result, verdicts[index]!));
  }
}

/** Asks what the driver says of each new fault's minimal case. A hang would cost the whole timeout again. */
async function hearDriver(worker: Witness, faults: readonly FoundFault[]): Promise<void> {
  const news = faults.filter(
    ({ members, trial }) =>
      trial.failure.way.kind !== 'timeout' && members.some((one) => !(one as RecordedFailing).known),
  );
  for (const alike of [...groupBy(news, ({ needs }) => needs.join()).values()].slice(0, MOST_HEARD)) {
    const { trial } = alike[0]!;
    const messages = await worker.driverMessages?.(itemFor(trial, trial.steps));
    if (messages?.length) for (const fault of alike) fault.driverMessages = messages;
  }
}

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
  await dropUnsteadyValues(worker, recorder);
  await hearDriver(worker, faults);
}
