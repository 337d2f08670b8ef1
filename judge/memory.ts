// Settles whether a small case's OUT_OF_MEMORY is its own failure, or only what earlier cases left of the process.
import { RGBA, T2D, texture, upload } from '../suites/framework/steps.js';
import type { Item, Verdict } from './evaluate.js';
import { OUT_OF_MEMORY } from './problems.js';

export function ranOutOfMemory({ failures = [] }: Verdict): boolean {
  return failures.some(({ way }) => way.kind === OUT_OF_MEMORY);
}

/** The least that can be asked for. If this begins to fail, the process is no longer fresh. */
const CANARY: Item = {
  id: 'canary',
  requirements: [],
  generated: true,
  steps: [...texture(T2D), upload(T2D, RGBA, [1, 1])],
};

interface Restartable {
  close(): Promise<void>;
  verdicts(items: readonly Item[]): Promise<Verdict[]>;
}

/** The verdicts on cases that ran out of memory, each from a process in which no upload of a case has yet succeeded. */
export async function settleMemory(worker: Restartable, items: readonly Item[]): Promise<Verdict[]> {
  const settled = new Map<Item, Verdict>();
  for (let left = items; left.length > 0; left = left.filter((item) => !settled.has(item))) {
    await worker.close();
    const verdicts = await worker.verdicts(left.flatMap((item) => [CANARY, item]));
    let fresh = true;
    left.forEach((item, i) => {
      const verdict = verdicts[2 * i + 1]!;
      fresh &&= ranOutOfMemory(verdicts[2 * i]!) === ranOutOfMemory(verdicts[0]!);
      if (fresh || !ranOutOfMemory(verdict)) settled.set(item, verdict);
      fresh &&= ranOutOfMemory(verdict);
    });
  }
  return items.map((item) => settled.get(item)!);
}
