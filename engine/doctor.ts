import { availableParallelism } from 'node:os';
import { BUILT_IN } from '../runners/registry.js';
import { Campaign, CannotStart } from './campaign.js';
import type { CampaignOptions } from './campaign.js';
import type { Results, Run } from './results.js';
import { planTargets } from './targets.js';

/** An upload, a draw and a readback: all that the executor needs to work. */
const TRIAL = { id: 'spec/teximage.target.2d', requirements: ['teximage.target.2d'] };

/** Starts each implementation and runs one case on it. `unmet` says that one that was asked for did not start. */
export async function examine(options: CampaignOptions): Promise<{ results: Results; unmet: boolean }> {
  const targets = planTargets(options);
  const campaign = new Campaign(options);
  const runs: Run[] = [];
  const queue = targets.entries();
  const slot = async (): Promise<void> => {
    for (const [index, target] of queue) {
      await campaign.attempt(target, async () => {
        const opened = await campaign.open(target);
        if (!opened) return;
        await opened.station.evaluate([TRIAL.id], (_, verdict) => opened.recorder.add(TRIAL, verdict));
        await opened.station.close();
        runs[index] = opened.recorder.finish({ queries: [TRIAL.id], quick: false, caseFiles: [] }, 1);
      });
    }
  };
  await campaign.conduct(() =>
    Promise.all(Array.from({ length: Math.min(availableParallelism(), BUILT_IN.size) }, slot)),
  );
  try {
    return { results: campaign.results(runs.filter(Boolean)), unmet: false };
  } catch (error) {
    if (error instanceof CannotStart) return { results: error.results, unmet: true };
    throw error;
  }
}
