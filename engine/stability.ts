// Reruns surprises, to tell steady failures from flaky and order-dependent ones.
import { signatureOfVerdict } from '../judge/evaluate.js';
import type { Verdict } from '../judge/evaluate.js';
import type { RecordedFailing } from './drafts.js';
import type { Recorder } from './recorder.js';
import type { CaseResult } from '../results/schema.js';
import { itemOf } from './select.js';
import type { Selected } from './select.js';
import { matchWays } from '../results/signature.js';
import { SupervisedWorker } from './supervised-worker.js';
import { failed, signatureOf, unexpected } from '../results/status.js';
import type { WorkerPool } from './worker-pool.js';

/** Each costs a new process, so a broad regression is sampled: the example of each finding first. */
const MOST_RERUNS = 8;
const REPEATS = 5;

function inNewProcess(
  supervisor: WorkerPool,
  recorder: Recorder,
  cases: readonly Selected[],
  fresh: boolean,
): Promise<Verdict[]> {
  const worker = new SupervisedWorker(supervisor, recorder.configuration, recorder.implementation);
  return worker.verdicts(cases.map(itemOf), fresh).finally(() => worker.close());
}

function recurs(result: CaseResult, verdict: Verdict): boolean {
  const { ways } = signatureOf(result);
  const matches = matchWays([signatureOf(result)], signatureOfVerdict(verdict));
  return matches.length === ways.length && !matches.includes(-1);
}

export async function classifySurprises(
  supervisor: WorkerPool,
  recorder: Recorder,
  selected: readonly Selected[],
): Promise<void> {
  // The diagnosis has settled these already.
  for (const { after, members } of recorder.faults)
    for (const { result } of after ? (members as RecordedFailing[]) : []) result.stability ??= 'order-dependent';
  const surprises = recorder.cases.filter((result) => failed(result) && unexpected(result) && !result.stability);
  if (surprises.length === 0) return;
  const examples = new Set(recorder.faults.map(({ origin }) => origin.id));
  const chosen = surprises
    .toSorted((a, b) => Number(examples.has(b.id)) - Number(examples.has(a.id)))
    .slice(0, MOST_RERUNS);
  const places = new Map(selected.map(({ id }, index) => [id, index]));

  const passingAlone: CaseResult[] = [];
  for (const result of chosen) {
    // A crash or a hang has been played twice already, and is slow to repeat.
    const repeats = Array.from(
      { length: result.status === 'fail' ? REPEATS : 1 },
      () => selected[places.get(result.id)!]!,
    );
    const recurring = (await inNewProcess(supervisor, recorder, repeats, true)).map((verdict) =>
      recurs(result, verdict),
    );
    if (recurring.every(Boolean)) result.stability = 'steady';
    else if (recurring.some(Boolean)) result.stability = 'flaky';
    else passingAlone.push(result);
  }
  if (passingAlone.length === 0) return;
  const last = Math.max(...passingAlone.map(({ id }) => places.get(id)!));
  const inOrder = await inNewProcess(supervisor, recorder, selected.slice(0, last + 1), false);
  for (const result of passingAlone)
    result.stability = recurs(result, inOrder[places.get(result.id)!]!) ? 'order-dependent' : 'flaky';
}
