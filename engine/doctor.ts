import { availableParallelism } from 'node:os';
import { BUILT_IN } from '../runners/registry.js';
import { Coordinator, CannotStart } from './coordinator.js';
import type { CoordinatorOptions } from './coordinator.js';
import type { Results, Run } from '../results/schema.js';
import { planConfigurations } from './configurations.js';

/** An upload, a draw and a readback: all that the executor needs to work. */
const TRIAL = { id: 'spec/teximage.target.2d', requirements: ['teximage.target.2d'] };

/** Starts each implementation and runs one case on it. `unmet` says that one that was asked for did not start. */
export async function examine(options: CoordinatorOptions): Promise<{ results: Results; unmet: boolean }> {
  const configurations = planConfigurations(options);
  const coordinator = new Coordinator(options);
  const runs: Run[] = [];
  const queue = configurations.entries();
  const slot = async (): Promise<void> => {
    for (const [index, configuration] of queue) {
      await coordinator.attempt(configuration, async () => {
        const opened = await coordinator.open(configuration);
        if (!opened) return;
        await opened.worker.evaluate([TRIAL.id], (_, verdict) => opened.recorder.add(TRIAL, verdict));
        await opened.worker.close();
        runs[index] = opened.recorder.finish({ queries: [TRIAL.id], quick: false, caseFiles: [] }, 1);
      });
    }
  };
  await coordinator.supervise(() =>
    Promise.all(Array.from({ length: Math.min(availableParallelism(), BUILT_IN.size) }, slot)),
  );
  try {
    return { results: coordinator.results(runs.filter(Boolean)), unmet: false };
  } catch (error) {
    if (error instanceof CannotStart) return { results: error.results, unmet: true };
    throw error;
  }
}
