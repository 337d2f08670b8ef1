import { Coordinator, loadBaselines } from './coordinator.js';
import type { CoordinatorOptions } from './coordinator.js';
import { UsageError } from '../results/errors.js';
import type { Results } from '../results/schema.js';
import { Job, Schedule } from './schedule.js';
import type { ScheduleOptions } from './schedule.js';
import { select, shardOf } from './select.js';
import type { Selected, Shard } from './select.js';
import { classifySurprises, dropUnsteadyValues } from './stability.js';
import { planConfigurations } from './configurations.js';

export interface RunOptions extends CoordinatorOptions, ScheduleOptions {
  /** Case id prefixes, parameters such as `type=FLOAT`, or requirement ids. By default, every case. */
  queries?: readonly string[];
  /** Files or folders of cases to run instead of the built-in ones. */
  cases?: readonly string[];
  quick?: boolean;
  shard?: Shard;
}

export async function loadOwnCases(paths: readonly string[] = []): Promise<Selected[] | undefined> {
  return paths.length === 0 ? undefined : (await import('../cases/load.js')).loadCases(paths);
}

export async function run(options: RunOptions = {}): Promise<Results> {
  const { queries = [], quick = false, cases: caseFiles = [], shard, jobs: slots = 1 } = options;
  if (
    shard &&
    !(Number.isInteger(shard.index) && Number.isInteger(shard.count) && shard.index >= 1 && shard.index <= shard.count)
  ) {
    throw new UsageError(`there is no shard ${shard.index} of ${shard.count}: shards count from 1`);
  }
  if (!Number.isInteger(slots) || slots < 1) throw new UsageError(`jobs must be a whole number from 1, not ${slots}`);
  const configurations = planConfigurations(options);
  const selected = select([...new Set(configurations.map(({ profile }) => profile))], {
    queries,
    quick,
    own: await loadOwnCases(caseFiles),
  });
  const jobs = configurations
    .filter(({ profile }) => selected.get(profile)!.length > 0)
    .map((configuration) => new Job(configuration, shardOf(selected.get(configuration.profile)!, shard)));
  if (jobs.length === 0) throw new UsageError('no case applies to the profiles asked for');
  const coordinator = new Coordinator(options, await loadBaselines(options.baseline));
  await coordinator.supervise(async () => {
    await new Schedule(coordinator, jobs, options).complete();
    for (const { configuration, recorder, cases } of jobs) {
      if (!recorder) continue;
      await coordinator.attempt(configuration, async () => {
        await dropUnsteadyValues(coordinator.supervisor, recorder, cases);
        if (options.baseline) await classifySurprises(coordinator.supervisor, recorder, cases);
      });
    }
  });
  const scope = { queries: [...queries], quick, caseFiles: [...caseFiles], shard };
  return coordinator.results(
    jobs.flatMap(({ recorder, cases }) => (recorder ? [recorder.finish(scope, cases.length)] : [])),
  );
}
