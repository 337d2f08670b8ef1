// Reruns surprises, to tell steady failures from flaky and order-dependent ones.
import type { Verdict } from './evaluate.js';
import { signatureOf } from './recorder.js';
import type { Recorder } from './recorder.js';
import type { CaseResult } from './results.js';
import { itemOf } from './select.js';
import type { Selected } from './select.js';
import { Station } from './station.js';
import { failed, unexpected } from './status.js';
import type { Supervisor } from './supervisor.js';

/** Each costs a new process, so a broad regression is sampled: the example of each finding first. */
const MOST_RERUNS = 8;
const REPEATS = 5;

export async function classifySurprises(
  supervisor: Supervisor,
  recorder: Recorder,
  selected: readonly Selected[],
): Promise<void> {
  const surprises = recorder.cases.filter((result) => failed(result) && unexpected(result) && !result.stability);
  if (surprises.length === 0) return;
  const examples = recorder.exampleIds();
  const chosen = surprises
    .toSorted((a, b) => Number(examples.has(b.id)) - Number(examples.has(a.id)))
    .slice(0, MOST_RERUNS);
  const places = new Map(selected.map(({ id }, index) => [id, index]));
  const inNewProcess = async (cases: readonly Selected[], fresh: boolean): Promise<Verdict[]> => {
    const station = new Station(supervisor, recorder.target);
    return station.verdicts(cases.map(itemOf), fresh).finally(() => station.close());
  };

  const passingAlone: CaseResult[] = [];
  for (const result of chosen) {
    // A crash or a hang has been played twice already, and is slow to repeat.
    const repeats = Array.from(
      { length: result.status === 'fail' ? REPEATS : 1 },
      () => selected[places.get(result.id)!]!,
    );
    const signatures = new Set((await inNewProcess(repeats, true)).map(signatureOf));
    if (signatures.size > 1) result.stability = 'flaky';
    else if (signatures.has(result.signature!)) result.stability = 'steady';
    else passingAlone.push(result);
  }
  if (passingAlone.length === 0) return;
  const last = Math.max(...passingAlone.map(({ id }) => places.get(id)!));
  const inOrder = await inNewProcess(selected.slice(0, last + 1), false);
  for (const result of passingAlone)
    result.stability = signatureOf(inOrder[places.get(result.id)!]!) === result.signature ? 'order-dependent' : 'flaky';
}
