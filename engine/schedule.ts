// Shares the cases of several implementations out among the workers.
import { availableParallelism } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { findRunner, isAttached } from '../runners/registry.js';
import { Unavailable } from '../runners/runner.js';
import { Batches } from './batches.js';
import type { Coordinator } from './coordinator.js';
import { diagnose } from './diagnose.js';
import type { Verdict } from '../judge/evaluate.js';
import { ranOutOfMemory, settleMemory } from '../judge/memory.js';
import type { Configuration } from './protocol.js';
import type { Recorder } from './recorder.js';
import { itemOf } from './select.js';
import type { Selected } from './select.js';
import { SupervisedWorker } from './supervised-worker.js';

/** A further worker joins an implementation only if this many cases wait for each that it would then have. */
const CASES_PER_WORKER = { local: 600, remote: 1200, started: 150 };

/**
 * A worker keeps more than a core busy, with its compiler's and its driver's threads. Taking the last core for another
 * pays only if, at the recent pace, this much is left to do.
 */
const WORTH_LAST_CORE_MS = 6000;
const PACE_WINDOW_MS = 1500;
const POLL_MS = 20;

/** The cases of one configuration, handed out in batches. */
export class Job {
  /** Absent until the implementation has started. */
  recorder: Recorder | undefined;
  opening: Promise<unknown> | undefined;
  workers = 0;
  /** Those of them that still have cases to play. */
  playing = 0;
  /** The cases of each worker, in the order in which it played them. */
  readonly played: Selected[][] = [];
  diagnosed = false;
  /** It did not start a second time, as with a driver that takes one process. */
  exclusive = false;
  readonly remote: boolean;
  private readonly batches: Batches;
  /** When each batch was taken, and how many cases then waited. */
  private readonly taken: { time: number; waiting: number }[] = [];

  constructor(
    readonly configuration: Configuration,
    readonly cases: readonly Selected[],
  ) {
    this.remote = findRunner(configuration.runner)?.remote === true;
    this.batches = new Batches(cases);
  }

  get waiting(): number {
    return this.batches.waiting;
  }

  get slow(): boolean {
    const { waiting } = this;
    const now = performance.now();
    const then = this.taken.findLast(({ time }) => now - time > PACE_WINDOW_MS);
    return then !== undefined && ((now - then.time) / (then.waiting - waiting)) * waiting > WORTH_LAST_CORE_MS;
  }

  /** The batches of one worker. */
  *take(): Generator<Selected[]> {
    for (const batch of this.batches.forWorker()) {
      this.taken.push({ time: performance.now(), waiting: this.waiting + batch.length });
      yield batch;
    }
  }
}

export interface ScheduleOptions {
  /** How many workers run at once. By default, up to one for each core. */
  jobs?: number;
  onProgress?: (done: number, total: number) => void;
}

export class Schedule {
  private readonly slots: number;
  private total: number;
  private done = 0;

  constructor(
    private readonly coordinator: Coordinator,
    private readonly jobs: readonly Job[],
    private readonly options: ScheduleOptions,
  ) {
    this.slots = options.jobs ?? (coordinator.supervisor.wrapped ? 1 : availableParallelism());
    this.total = jobs.reduce((sum, job) => sum + job.cases.length, 0);
  }

  async complete(): Promise<void> {
    await Promise.all(Array.from({ length: this.slots }, () => this.fillSlot()));
    await this.coordinator.supervisor.dismissIdle();
  }

  /** Takes implementations that no other slot has, and then helps with whichever is most behind. */
  private async fillSlot(): Promise<void> {
    for (let job = this.unopened(); job; job = this.unopened()) {
      const ahead = this.aheadOf(job);
      if (ahead) await ahead.opening;
      if (ahead && this.backlog(ahead) >= 1) await this.occupy(ahead, this.help.bind(this));
      else if (!job.opening) await this.occupy(job, this.start.bind(this));
    }
    await Promise.all(this.jobs.map((job) => job.opening!));
    while (!this.coordinator.supervisor.stopped) {
      const job = this.jobs.reduce((most, one) => (this.backlog(one) > this.backlog(most) ? one : most));
      if (this.backlog(job) < 1) return;
      const lastCore = !this.options.jobs && this.jobs.reduce((sum, one) => sum + one.workers, 1) === this.slots;
      if (lastCore && job.workers > 0 && !job.remote && !job.slow) await delay(POLL_MS);
      else await this.occupy(job, this.help.bind(this));
    }
  }

  /**
   * Browsers take longest, so they go first, and then the largest. A second profile waits for the first one's browser while there is other
   * work. One that stands in for another is last, since it needs no process if that one starts.
   */
  private unopened(): Job | undefined {
    const inUse = ({ configuration }: Job): boolean =>
      this.jobs.some((one) => one.workers > 0 && one.configuration.runner === configuration.runner);
    const rank = (job: Job): number => (job.configuration.insteadOf ? 3 : !job.remote ? 1 : inUse(job) ? 2 : 0);
    const waiting = this.jobs.filter((job) => !job.opening);
    return waiting.toSorted((a, b) => rank(a) - rank(b) || b.cases.length - a.cases.length)[0];
  }

  /**
   * The same browser's larger profile, if it has cases enough for another worker. Its faults are found by one worker,
   * so it is finished first, and the others play this job meanwhile.
   */
  private aheadOf({ remote, configuration }: Job): Job | undefined {
    if (!remote || this.coordinator.supervisor.stopped) return undefined;
    return this.jobs.find(
      (one) =>
        one.workers > 0 &&
        one.configuration.runner === configuration.runner &&
        one.waiting >= 2 * CASES_PER_WORKER.remote,
    );
  }

  private backlog({ configuration, waiting, workers, recorder, remote, exclusive }: Job): number {
    // Tabs in the background of someone else's browser get throttled.
    if (!recorder || exclusive || isAttached(configuration.options)) return 0;
    const kind = this.coordinator.supervisor.hasIdle(configuration) ? 'started' : remote ? 'remote' : 'local';
    return waiting / (workers + 1) / CASES_PER_WORKER[kind];
  }

  private async occupy(job: Job, open: (job: Job) => Promise<SupervisedWorker | undefined>): Promise<void> {
    job.workers++;
    await this.coordinator.attempt(job.configuration, async () => {
      const worker = await open(job);
      if (worker) await this.work(job, worker);
    });
    job.workers--;
  }

  private async start(job: Job): Promise<SupervisedWorker | undefined> {
    const opening = this.coordinator
      .open(job.configuration)
      .then((opened) => ((job.recorder = opened?.recorder), opened));
    job.opening = opening.catch(() => {});
    const opened = await opening;
    if (!opened) this.total -= job.cases.length;
    return opened?.worker;
  }

  private async help(job: Job): Promise<SupervisedWorker | undefined> {
    const worker = new SupervisedWorker(this.coordinator.supervisor, job.configuration, job.recorder!.implementation);
    const opened = await worker
      .open()
      .catch((error: unknown) => (error instanceof Unavailable ? undefined : Promise.reject(error as Error)));
    job.exclusive ||= !opened;
    return opened && worker;
  }

  private async work(job: Job, worker: SupervisedWorker): Promise<void> {
    const recorder = job.recorder!;
    const doubtful: Selected[] = [];
    const played: Selected[] = [];
    job.playing++;
    job.played.push(played);
    const record = (selected: Selected, verdict: Verdict): unknown =>
      ranOutOfMemory(verdict) ? doubtful.push(selected) : recorder.add(selected, verdict);
    for (const batch of job.take()) {
      played.push(...batch);
      if (batch[0]!.hazardous) record(batch[0]!, await worker.hazard(itemOf(batch[0]!)));
      else await worker.evaluate(batch.map(itemOf), (index, verdict) => record(batch[index]!, verdict));
      this.options.onProgress?.((this.done += batch.length), this.total);
    }
    // Together, since each try costs a new process.
    (await settleMemory(worker, doubtful.map(itemOf))).forEach((verdict, i) => recorder.add(doubtful[i]!, verdict));
    // The last to finish has the implementation at hand, so finding the faults costs no new process.
    if (--job.playing === 0 && !job.diagnosed && recorder.failings.length > 0) {
      job.diagnosed = true;
      await worker.endDebugging();
      await diagnose(worker, recorder, job.played);
    }
    await worker.leave();
  }
}
