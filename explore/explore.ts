import { join } from 'node:path';
import { Coordinator, loadBaselines } from '../engine/coordinator.js';
import type { CoordinatorOptions } from '../engine/coordinator.js';
import { writeWhole } from '../files/io.js';
import type { Configuration } from '../engine/protocol.js';
import type { Results, Run } from '../results/schema.js';
import { planConfigurations } from '../engine/configurations.js';
import { FORMAT_VERSION } from '../results/format-version.js';
import { Context } from '../model/context.js';
import type { Case } from '../gl/case.js';
import { Search } from './search.js';

export interface ExploreOptions extends CoordinatorOptions {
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
  const configurations = planConfigurations(options);
  const coordinator = new Coordinator(options, await loadBaselines(options.baseline));
  const end = performance.now() + seconds * 1000;
  const runs: Run[] = [];

  const search = async (configuration: Configuration, share: number): Promise<void> => {
    const opened = await coordinator.open(configuration);
    if (!opened) return;
    const { worker, recorder } = opened;
    const deadline = performance.now() + (end - performance.now()) * share;
    const search = new Search(worker, new Context(configuration.profile, recorder.implementation), seed);
    try {
      do {
        const first = search.sequences;
        const clean = await search.round(deadline, ({ found, verdict, fault }) => {
          const file = join(out, 'cases', `${configuration.profile}-${found.id.replace('explore/', '')}.json`);
          writeWhole(file, caseFileText(found));
          recorder.add({ id: found.id, requirements: [], own: found, file }, verdict, {
            like: recorder.expectations?.failureLike(fault),
          });
        });
        if (clean)
          recorder.add({ id: `explore/sequences:seed=${seed},from=${first}`, requirements: [] }, clean, {
            like: undefined,
          });
        options.onProgress?.(Math.min(seconds, Math.floor(seconds - (end - performance.now()) / 1000)), seconds);
      } while (performance.now() < deadline);
    } finally {
      runs.push(
        recorder.finish(
          { queries: [], quick: false, caseFiles: [], explore: { seed, sequences: search.sequences } },
          recorder.cases.length,
        ),
      );
      await worker.close();
    }
  };

  await coordinator.supervise(async () => {
    for (const [index, configuration] of configurations.entries())
      await coordinator.attempt(configuration, () => search(configuration, 1 / (configurations.length - index)));
  });
  return coordinator.results(runs);
}
