import { join } from 'node:path';
import { Campaign, loadBaselines } from '../engine/campaign.js';
import type { CampaignOptions } from '../engine/campaign.js';
import { writeWhole } from '../engine/files.js';
import type { Target } from '../engine/protocol.js';
import type { Results, Run } from '../engine/results.js';
import { planTargets } from '../engine/targets.js';
import { FORMAT_VERSION } from '../engine/version.js';
import { Context } from '../model/context.js';
import type { Case } from '../steps/case.js';
import { Hunt } from './hunt.js';

export interface ExploreOptions extends CampaignOptions {
  seed: number;
  /** For all implementations together. */
  seconds: number;
  /** The folder in whose `cases/` each finding is saved. */
  out: string;
  onProgress?: (done: number, total: number) => void;
}

function caseFileText({ steps, ...rest }: Case): string {
  const head = JSON.stringify(rest).slice(1, -1);
  return `{"formatVersion": ${FORMAT_VERSION}, "cases": [{${head}, "steps": [\n${steps.map((step) => `  ${JSON.stringify(step)}`).join(',\n')}\n]}]}\n`;
}

export async function explore(options: ExploreOptions): Promise<Results> {
  const { seed, seconds, out } = options;
  const targets = planTargets(options);
  const campaign = new Campaign(options, await loadBaselines(options.baseline));
  const end = performance.now() + seconds * 1000;
  const runs: Run[] = [];

  const search = async (target: Target, share: number): Promise<void> => {
    const opened = await campaign.open(target);
    if (!opened) return;
    const { station, recorder } = opened;
    const deadline = performance.now() + (end - performance.now()) * share;
    const hunt = new Hunt(station, new Context(target.profile, recorder.implementation), seed);
    try {
      do {
        const first = hunt.sequences;
        const clean = await hunt.round(deadline, ({ found, verdict }) => {
          const file = join(out, 'cases', `${target.profile}-${found.id.replace('explore/', '')}.json`);
          writeWhole(file, caseFileText(found));
          recorder.add({ id: found.id, requirements: [], file }, verdict, true);
        });
        if (clean) recorder.add({ id: `explore/sequences:seed=${seed},from=${first}`, requirements: [] }, clean, true);
        options.onProgress?.(Math.min(seconds, Math.floor(seconds - (end - performance.now()) / 1000)), seconds);
      } while (performance.now() < deadline);
    } finally {
      runs.push(
        recorder.finish(
          { queries: [], quick: false, caseFiles: [], explore: { seed, sequences: hunt.sequences } },
          recorder.cases.length,
        ),
      );
      await station.close();
    }
  };

  await campaign.conduct(async () => {
    for (const [index, target] of targets.entries())
      await campaign.attempt(target, () => search(target, 1 / (targets.length - index)));
  });
  return campaign.results(runs);
}
