import { availableParallelism } from 'node:os';
import { findRunner } from '../runners/registry.js';
import { Unavailable } from '../runners/runner.js';
import { Campaign, loadBaselines } from './campaign.js';
import type { CampaignOptions } from './campaign.js';
import { UsageError } from './errors.js';
import type { Target } from './protocol.js';
import type { Recorder } from './recorder.js';
import type { Results } from './results.js';
import { itemOf, select, shardOf } from './select.js';
import type { Selected, Shard } from './select.js';
import { classifySurprises } from './stability.js';
import { Station } from './station.js';
import { planTargets } from './targets.js';

export interface RunOptions extends CampaignOptions {
  /** Case id prefixes, parameters such as `type=FLOAT`, or requirement ids. By default, every case. */
  queries?: readonly string[];
  /** Files or folders of cases to run instead of the built-in ones. */
  cases?: readonly string[];
  quick?: boolean;
  shard?: Shard;
  /** How many workers run at once. By default, one for each core. */
  jobs?: number;
  onProgress?: (done: number, total: number) => void;
}

const BATCH_SIZE = 150;

/** A further worker joins an implementation only if this many cases wait for each that it would then have. */
const CASES_PER_WORKER = { local: 600, remote: 1200 };

/** The cases of one target, handed out in batches. */
interface Job {
  target: Target;
  cases: readonly Selected[];
  next: number;
  workers: number;
  opening?: Promise<unknown>;
  recorder?: Recorder;
}

export async function loadOwnCases(paths: readonly string[] = []): Promise<Selected[] | undefined> {
  return paths.length === 0 ? undefined : (await import('./case-file.js')).loadCases(paths);
}

function backlog({ target, cases, next, workers, recorder }: Job): number {
  const remote = findRunner(target.runner)?.remote;
  // Tabs in the background of someone else's browser get throttled.
  if (!recorder || target.options.browserEndpoint) return 0;
  return (cases.length - next) / (workers + 1) / CASES_PER_WORKER[remote ? 'remote' : 'local'];
}

export async function run(options: RunOptions = {}): Promise<Results> {
  const { queries = [], quick = false, cases: caseFiles = [], shard, jobs: slots = availableParallelism() } = options;
  if (
    shard &&
    !(Number.isInteger(shard.index) && Number.isInteger(shard.count) && shard.index >= 1 && shard.index <= shard.count)
  ) {
    throw new UsageError(`there is no shard ${shard.index} of ${shard.count}: shards count from 1`);
  }
  if (!Number.isInteger(slots) || slots < 1) throw new UsageError(`jobs must be a whole number from 1, not ${slots}`);
  const targets = planTargets(options);
  const selected = select([...new Set(targets.map(({ profile }) => profile))], {
    queries,
    quick,
    own: await loadOwnCases(caseFiles),
  });
  const jobs = targets
    .filter(({ profile }) => selected.get(profile)!.length > 0)
    .map((target): Job => ({ target, cases: shardOf(selected.get(target.profile)!, shard), next: 0, workers: 0 }));
  if (jobs.length === 0) throw new UsageError('no case applies to the profiles asked for');
  const campaign = new Campaign(options, await loadBaselines(options.baseline));
  let total = jobs.reduce((sum, job) => sum + job.cases.length, 0);
  let done = 0;

  const work = async (job: Job, station: Station): Promise<void> => {
    job.workers++;
    while (job.next < job.cases.length) {
      const batch = job.cases.slice(job.next, (job.next += BATCH_SIZE));
      await station.evaluate(batch.map(itemOf), (index, verdict) => job.recorder!.add(batch[index]!, verdict));
      options.onProgress?.((done += batch.length), total);
    }
    await station.close();
  };
  const start = async (job: Job): Promise<void> => {
    const opening = campaign.open(job.target).then((opened) => ((job.recorder = opened?.recorder), opened));
    job.opening = opening.catch(() => {});
    const opened = await opening;
    if (opened) await work(job, opened.station);
    else total -= job.cases.length;
  };
  const help = async (job: Job): Promise<void> => {
    const station = new Station(campaign.supervisor, job.target);
    job.workers++;
    // A driver that takes one process at a time is no worse off than before.
    const opened = await station
      .open()
      .catch((error: unknown) => (error instanceof Unavailable ? undefined : Promise.reject(error as Error)));
    job.workers += opened ? -1 : Infinity;
    if (opened) await work(job, station);
  };
  // Each slot takes an implementation that no other has, and when there is none, helps with the most behind.
  const slot = async (): Promise<void> => {
    for (let job = jobs.find((one) => !one.opening); job; job = jobs.find((one) => !one.opening))
      await campaign.attempt(job.target, start.bind(null, job));
    await Promise.all(jobs.map((job) => job.opening!));
    while (!campaign.supervisor.stopped) {
      const job = jobs.reduce((most, one) => (backlog(one) > backlog(most) ? one : most));
      if (backlog(job) < 1) return;
      await campaign.attempt(job.target, () => help(job));
    }
  };

  await campaign.conduct(async () => {
    await Promise.all(Array.from({ length: slots }, slot));
    for (const { target, recorder, cases } of options.baseline ? jobs : []) {
      if (recorder) await campaign.attempt(target, () => classifySurprises(campaign.supervisor, recorder, cases));
    }
  });
  const scope = { queries: [...queries], quick, caseFiles: [...caseFiles], shard };
  return campaign.results(
    jobs.flatMap(({ recorder, cases }) => (recorder ? [recorder.finish(scope, cases.length)] : [])),
  );
}
