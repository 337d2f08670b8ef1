import { Coordinator, loadBaselines } from './coordinator.js';
import type { CoordinatorOptions } from './coordinator.js';
import { UsageError } from '../results/errors.js';
import type { Results } from '../results/schema.js';
import { loadOwnCases } from './own-cases.js';
import type { Configuration } from './protocol.js';
import { Job, Schedule } from './schedule.js';
import type { ScheduleOptions } from './schedule.js';
import { select, shardOf } from './select.js';
import type { Selected, Shard } from './select.js';
import { classifySurprises } from './stability.js';
import { planConfigurations } from './configurations.js';

export interface RunOptions extends CoordinatorOptions, ScheduleOptions {
  /** Case id prefixes, parameters such as `type=FLOAT`, or requirement ids. By default, every case. */
  queries?: readonly string[];
  /** Queries whose cases are left out. */
  exclude?: readonly string[];
  /** A results file, or its folder. Only the cases that failed there are run, each on its implementation. */
  failed?: string;
  /** Files or folders of cases to run instead of the built-in ones. */
  cases?: readonly string[];
  quick?: boolean;
  shard?: Shard;
}

/** What to run where, before it is cut into shards. */
export interface Plan {
  parts: { configuration: Configuration; cases: Selected[] }[];
  caseFiles: readonly string[];
}

async function planRun(options: RunOptions): Promise<Plan> {
  const configurations = planConfigurations(options);
  const profiles = [...new Set(configurations.map(({ profile }) => profile))];
  const selected = select(profiles, { ...options, own: await loadOwnCases(options.cases) });
  const parts = configurations.map((configuration) => ({ configuration, cases: selected.get(configuration.profile)! }));
  return { parts, caseFiles: options.cases ?? [] };
}

export async function run(options: RunOptions = {}): Promise<Results> {
  const { queries = [], exclude = [], failed, quick = false, shard, jobs: slots = 1 } = options;
  if (
    shard &&
    !(Number.isInteger(shard.index) && Number.isInteger(shard.count) && shard.index >= 1 && shard.index <= shard.count)
  ) {
    throw new UsageError(`there is no shard ${shard.index} of ${shard.count}: shards count from 1`);
  }
  if (!Number.isInteger(slots) || slots < 1) throw new UsageError(`jobs must be a whole number from 1, not ${slots}`);
  const plan = await (failed === undefined
    ? planRun(options)
    : (await import('./rerun.js')).planRerun(failed, options));
  if ('runs' in plan) return plan;
  const jobs = plan.parts
    .filter(({ cases }) => cases.length > 0)
    .map(({ configuration, cases }) => new Job(configuration, shardOf(cases, shard)));
  if (jobs.length === 0) throw new UsageError('no case applies to the profiles asked for');
  const coordinator = new Coordinator(options, await loadBaselines(options.baseline));
  await coordinator.supervise(async () => {
    await new Schedule(coordinator, jobs, options).complete();
    coordinator.supervisor.endDebugging();
    for (const { configuration, recorder, cases } of jobs) {
      if (recorder && options.baseline)
        await coordinator.attempt(configuration, () => classifySurprises(coordinator.supervisor, recorder, cases));
    }
  });
  const scope = {
    queries: [...queries],
    exclude: exclude.length > 0 ? [...exclude] : undefined,
    failed,
    quick,
    caseFiles: [...plan.caseFiles],
    shard,
  };
  return coordinator.results(
    jobs.flatMap(({ recorder, cases }) => (recorder ? [recorder.finish(scope, cases.length)] : [])),
  );
}
