import { parse } from 'shell-quote';
import which from 'which';
import type { Profile } from '../gl/profiles.js';
import { UsageError } from '../results/errors.js';
import { findRunner } from '../runners/registry.js';
import { VirtualDisplay } from './display.js';
import type { Configuration } from './protocol.js';
import { WorkerProcess } from './worker-process.js';
import { Interrupted } from './worker-pool.js';
import type { Listener, WorkerPool } from './worker-pool.js';

export const DEFAULT_TIMEOUT_SECONDS = 5;

/** Starting may take as long as this many cases, and at least as long as it may by default. */
const STARTUP_CASES = 12;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface DriverMessage {
  runner: string;
  profile: Profile;
  /** Absent between cases, as when the driver starts. */
  caseId?: string;
  text: string;
}

export interface DebugOptions {
  /** Gets each line that a driver, or the `workerWrapper`, says while the selected cases are played. */
  onDriverMessage?: (message: DriverMessage) => void;
  /** A command, such as `valgrind -q`, that starts each worker. It is split as a shell would, and no shell reads it. */
  workerWrapper?: string;
}

function wordsOf(command: string): string[] {
  const words = parse(command, (name) => `$${name}`).map((word) => {
    if (typeof word === 'string') return word;
    if ('pattern' in word) return word.pattern;
    throw new UsageError(
      `--worker-wrapper takes one program and its arguments, and no shell reads it: quote the ${'op' in word ? word.op : '#'}`,
    );
  });
  if (!words[0] || !which.sync(words[0], { nothrow: true }))
    throw new UsageError(`--worker-wrapper: there is no program ${JSON.stringify(words[0] ?? '')}`);
  return words;
}

/** Configurations with the same key differ only in their profile, so one process can serve them in turn. */
function processKey({ runner, options, environment }: Configuration): string {
  return JSON.stringify([runner, options, environment]);
}

/** A running Firefox takes one session at a time, and so do safaridriver and many other WebDriver endpoints. */
function takesTurns(configuration: Configuration | undefined): boolean {
  if (configuration?.runner === 'webdriver') return true;
  return configuration?.runner === 'firefox' && configuration.options.browserEndpoint !== undefined;
}

/** Owns every process of a run, so that all of them can be stopped. */
export class Supervisor implements WorkerPool {
  readonly timeoutMs: number;
  readonly startupMs: number;
  stopped = false;
  private wrapper: string[] | undefined;
  private onDriverMessage: DebugOptions['onDriverMessage'];
  private readonly display = new VirtualDisplay();
  private readonly workers = new Set<WorkerProcess>();
  private readonly idle = new Map<string, WorkerProcess[]>();
  private lastTurn: Promise<void> = Promise.resolve();
  private readonly endTurn = new Map<WorkerProcess, () => void>();

  constructor(timeoutSeconds: number = DEFAULT_TIMEOUT_SECONDS, { workerWrapper, onDriverMessage }: DebugOptions = {}) {
    this.timeoutMs = timeoutSeconds * 1000;
    this.startupMs = Math.max(timeoutSeconds, DEFAULT_TIMEOUT_SECONDS) * 1000 * STARTUP_CASES;
    this.wrapper = workerWrapper === undefined ? undefined : wordsOf(workerWrapper);
    this.onDriverMessage = onDriverMessage;
  }

  /** A wrapper has the terminal, which workers cannot share. */
  get wrapped(): boolean {
    return this.wrapper !== undefined;
  }

  get debugging(): boolean {
    return this.wrapped || this.onDriverMessage !== undefined;
  }

  isRemote({ runner }: Configuration): boolean {
    return findRunner(runner)?.remote === true;
  }

  /** Later workers only replay cases. They would repeat each message, and a tracer would write over its trace. */
  endDebugging(): void {
    this.wrapper = this.onDriverMessage = undefined;
  }

  /** A `plain` worker is neither wrapped nor listened to. */
  spawn(first?: Configuration, plain = false): WorkerProcess {
    if (this.stopped) throw new Interrupted();
    const listener: Listener = (text, item) => {
      const { runner, profile } = worker.configuration ?? first!;
      if (typeof item === 'object' && item.generated) return;
      this.onDriverMessage?.({ runner, profile, caseId: typeof item === 'object' ? item.id : item, text });
    };
    const worker: WorkerProcess = new WorkerProcess(
      this.display,
      (configuration) => this.awaitTurn(worker, configuration),
      {
        environment: first?.environment,
        releaseMs: first?.runner === 'webdriver' ? Math.min(this.startupMs, LONGEST_TIMER_MS) : undefined,
        wrapper: plain
          ? undefined
          : this.wrapper && { words: this.wrapper, graceMs: Math.min(this.startupMs, LONGEST_TIMER_MS) },
        listener: plain ? undefined : this.onDriverMessage && listener,
      },
    );
    this.workers.add(worker);
    return worker;
  }

  async release(worker: WorkerProcess, stuck: boolean): Promise<void> {
    await worker.stop(stuck);
    this.workers.delete(worker);
    this.endTurn.get(worker)?.();
    this.endTurn.delete(worker);
  }

  private async awaitTurn(worker: WorkerProcess, configuration: Configuration): Promise<void> {
    if (!takesTurns(configuration)) return;
    const before = this.lastTurn;
    this.lastTurn = new Promise((resolve) => this.endTurn.set(worker, resolve));
    await before;
  }

  /** Keeps a sound worker for another profile of the same runner. */
  keepIdle(configuration: Configuration, worker: WorkerProcess): void {
    const key = processKey(configuration);
    if (takesTurns(worker.configuration)) void this.release(worker, false);
    else this.idle.set(key, [...(this.idle.get(key) ?? []), worker]);
  }

  hasIdle(configuration: Configuration): boolean {
    return Boolean(this.idle.get(processKey(configuration))?.length);
  }

  takeIdle(configuration: Configuration): WorkerProcess | undefined {
    return this.stopped ? undefined : this.idle.get(processKey(configuration))?.pop();
  }

  async dismissIdle(): Promise<void> {
    const workers = [...this.idle.values()].flat();
    this.idle.clear();
    await Promise.all(workers.map((worker) => this.release(worker, false)));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    // A debugger may be waiting for its user.
    await Promise.all([...this.workers].map((worker) => this.release(worker, this.wrapped)));
    await this.display.stop();
  }
}
