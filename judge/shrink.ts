import type { Step } from '../gl/calls.js';
import type { Case } from '../gl/case.js';
import { CALLS } from '../gl/calls.js';
import { boundLabels } from '../model/calls/bindings.js';
import type { Context } from '../model/context.js';
import type { Failure, Item, Verdict } from './evaluate.js';

/** Whether a call changes texture 0. That would be another case altogether, and costs a new context each time. */
function usesTextureZero(context: Context, steps: readonly Step[]): boolean {
  const labels = boundLabels(context, steps);
  return steps.some(({ call }, i) => ['define', 'write', 'set'].includes(CALLS[call].effect) && labels[i] === null);
}

export interface Shrunk {
  steps: readonly Step[];
  verdict: Verdict;
}

/**
 * Drops steps for as long as the last one still fails for the same cause.
 * Undefined if the case does not fail that way when it is played by itself.
 */
export async function shrink(
  worker: { verdicts(items: readonly Item[]): Promise<Verdict[]> },
  context: Context,
  original: Case,
  failure: Failure,
): Promise<Shrunk | undefined> {
  const start = failure.step < 0 ? original.steps : original.steps.slice(0, failure.step + 1);
  const zeroAllowed = usesTextureZero(context, start);
  const attempt = async (candidates: readonly (readonly Step[])[]): Promise<(Shrunk | undefined)[]> => {
    const sound = candidates.filter((steps) => zeroAllowed || !usesTextureZero(context, steps));
    const verdicts = await worker.verdicts(sound.map((steps) => ({ ...original, steps, generated: true })));
    return candidates.map((steps) => {
      const verdict = verdicts[sound.indexOf(steps)];
      const same = verdict?.failures?.find(({ symptom }) => symptom.cause === failure.symptom.cause);
      // The failure may have moved to an earlier step, and what follows it is of no use.
      return (
        verdict &&
        same && {
          steps: same.step < 0 ? steps : steps.slice(0, same.step + 1),
          verdict: { ...verdict, failures: [same] },
        }
      );
    });
  };

  const [first] = await attempt([start]);
  // Every try at a crash or a hang costs a new process.
  if (first?.verdict.status !== 'fail') return first;
  let best: Shrunk = first;
  for (let size = Math.ceil(start.length / 4); size > 0;) {
    const steps: readonly Step[] = best.steps;
    const chunks = Array.from({ length: Math.ceil((steps.length - 1) / size) }, (_, i) => i);
    const without = (dropped: readonly number[]): Step[] =>
      steps.filter((_, i) => i === steps.length - 1 || !dropped.includes(Math.floor(i / size)));
    const singly = await attempt(chunks.map((chunk) => without([chunk])));
    const needless = chunks.filter((chunk) => singly[chunk]);
    // Chunks that can each go may not all be able to go together.
    const together = await attempt(needless.slice(1).map((_, i) => without(needless.slice(0, needless.length - i))));
    const better: Shrunk | undefined = together.find(Boolean) ?? singly[needless[0] ?? -1];
    best = better ?? best;
    if (!better || size > 1) size = size > 1 ? Math.ceil(size / 3) : 0;
  }
  return best;
}
