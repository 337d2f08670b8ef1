// What every command that starts implementations shares: opening them, noting those that fail, and the results.
import os from 'node:os';
import type { Implementation } from '../gl/profiles.js';
import { Unavailable } from '../runners/runner.js';
import { fileExpecting } from '../results/baseline.js';
import type { Baselines } from '../results/baseline.js';
import { UsageError } from '../results/errors.js';
import type { Configuration } from './protocol.js';
import { NodeRecorder } from './node-recorder.js';
import type { Recorder } from './recorder.js';
import type { Results, Run, Unavailability } from '../results/schema.js';
import { SupervisedWorker } from './supervised-worker.js';
import { compareText } from '../results/status.js';
import { describeProblem } from './problem.js';
import { Interrupted } from './worker-pool.js';
import { Supervisor } from './supervisor.js';
import type { DebugOptions } from './supervisor.js';
import { unmetRequest } from './configurations.js';
import type { ConfigurationOptions } from './configurations.js';
import { FORMAT_VERSION } from '../results/format-version.js';
import { SUITE_VERSION } from './version.js';

export interface CoordinatorOptions extends ConfigurationOptions, DebugOptions {
  /** A baseline file, or a folder of them. */
  baseline?: string;
  /** Stops the run. The results so far are returned, marked incomplete. */
  signal?: AbortSignal;
}

export async function loadBaselines(path: string | undefined): Promise<Baselines | undefined> {
  return path === undefined ? undefined : (await import('../files/baseline-file.js')).readBaselines(path);
}

/** Results are handed on, so this names no host and no user. */
function describeMachine(): string {
  const parts = [`${os.type()} ${os.release()} ${os.machine()}`, os.cpus()[0]?.model.trim(), `Node ${process.version}`];
  return parts.filter(Boolean).join(', ');
}

export class Coordinator {
  readonly supervisor: Supervisor;
  private readonly started: Configuration[] = [];
  private readonly failed: (Unavailability & { asked: Configuration; absent: boolean })[] = [];
  /** By runner and profile. */
  private readonly openings = new Map<string, Promise<Implementation | undefined> | undefined>();
  private readonly startedAt = new Date();
  private readonly problems = new Set<string>();
  private complete = true;

  constructor(
    private readonly options: CoordinatorOptions,
    private readonly baselines?: Baselines,
  ) {
    this.supervisor = new Supervisor(options.timeout, options);
  }

  /** Undefined if the configuration cannot start, which is noted. */
  async open(configuration: Configuration): Promise<{ worker: SupervisedWorker; recorder: Recorder } | undefined> {
    const { runner, profile, insteadOf } = configuration;
    const worker = new SupervisedWorker(this.supervisor, configuration);
    try {
      const needless = insteadOf && (await this.openings.get(`${runner} ${insteadOf}`)?.catch(() => undefined));
      const opening = needless ? undefined : worker.open();
      this.openings.set(`${runner} ${profile}`, opening);
      const implementation = await opening;
      if (implementation) {
        this.started.push(configuration);
        return { worker, recorder: new NodeRecorder(configuration, implementation, this.baselines) };
      }
      this.note(configuration, new Unavailable('this implementation has no such profile'), true);
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      this.note(configuration, error);
    }
    return undefined;
  }

  /** Runs one piece of work. However it goes wrong, the results so far are kept and the others go on. */
  async attempt(configuration: Configuration, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.complete = false;
      if (error instanceof Interrupted) return;
      this.problems.add(describeProblem(configuration, error));
    }
  }

  /** Runs the whole of the work, and leaves no process behind however it ends. */
  async supervise(work: () => Promise<unknown>): Promise<void> {
    const { signal } = this.options;
    const stop = (): void => {
      this.complete = false;
      void this.supervisor.stop();
    };
    signal?.addEventListener('abort', stop);
    if (signal?.aborted) stop();
    try {
      await work();
    } finally {
      signal?.removeEventListener('abort', stop);
      await this.supervisor.stop();
    }
  }

  results(runs: Run[]): Results {
    const unmet = this.complete ? unmetRequest(this.options, this.started, this.failed) : undefined;
    const unavailable = this.failed
      .map(({ runner, profile, reason, fix, absent }) => {
        const expectedBy = this.baselines && fileExpecting(this.baselines, { runner, profile }, runs);
        return absent && !expectedBy ? [] : [{ runner, profile, reason, fix, expectedBy }];
      })
      .flat()
      .toSorted((a, b) => compareText(`${a.runner} ${a.profile}`, `${b.runner} ${b.profile}`));
    const problems = [...this.problems].toSorted();
    const seconds = (Date.now() - this.startedAt.getTime()) / 1000;
    const complete = this.complete && !unmet;
    const results: Results = {
      formatVersion: FORMAT_VERSION,
      suiteVersion: SUITE_VERSION,
      startedAt: this.startedAt.toISOString(),
      seconds,
      complete,
      problems: problems.length > 0 ? problems : undefined,
      unavailable,
      runs: runs.map((run) => ({ ...run, machines: [describeMachine()] })),
    };
    if (unmet) throw new CannotStart(unmet, results);
    if (problems.length > 0 && runs.every(({ cases }) => cases.length === 0))
      throw new CannotStart(problems.join('\n'), results);
    return results;
  }

  private note(asked: Configuration, { message, fix }: Unavailable, absent = false): void {
    this.failed.push({ runner: asked.runner, profile: asked.profile, reason: message, fix, asked, absent });
  }
}

/** Something that was asked for did not start. `results` has whatever else did run. */
export class CannotStart extends UsageError {
  constructor(
    message: string,
    readonly results: Results,
  ) {
    super(message);
  }
}
