import { VirtualDisplay } from './display.js';
import type { Configuration } from './protocol.js';
import { WorkerProcess } from './worker-process.js';

export const DEFAULT_TIMEOUT_SECONDS = 5;

/** A running Firefox takes one session at a time. */
function takesTurns(configuration: Configuration | undefined): boolean {
  return configuration?.runner === 'firefox' && configuration.options.browserEndpoint !== undefined;
}

/** Owns every process of a run, so that all of them can be stopped. */
export class Supervisor {
  readonly timeoutMs: number;
  stopped = false;
  private readonly display = new VirtualDisplay();
  private readonly workers = new Set<WorkerProcess>();
  private readonly idle = new Map<string, WorkerProcess[]>();
  private lastTurn: Promise<void> = Promise.resolve();
  private readonly endTurn = new Map<WorkerProcess, () => void>();

  constructor(timeoutSeconds: number = DEFAULT_TIMEOUT_SECONDS) {
    this.timeoutMs = timeoutSeconds * 1000;
  }

  spawn(): WorkerProcess {
    if (this.stopped) throw new Interrupted();
    const worker: WorkerProcess = new WorkerProcess(this.display, (configuration) =>
      this.awaitTurn(worker, configuration),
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
  keepIdle(runner: string, worker: WorkerProcess): void {
    if (takesTurns(worker.configuration)) void this.release(worker, false);
    else this.idle.set(runner, [...(this.idle.get(runner) ?? []), worker]);
  }

  hasIdle(runner: string): boolean {
    return Boolean(this.idle.get(runner)?.length);
  }

  takeIdle(runner: string): WorkerProcess | undefined {
    return this.stopped ? undefined : this.idle.get(runner)?.pop();
  }

  async dismissIdle(): Promise<void> {
    const workers = [...this.idle.values()].flat();
    this.idle.clear();
    await Promise.all(workers.map((worker) => this.release(worker, false)));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all([...this.workers].map((worker) => this.release(worker, false)));
    await this.display.stop();
  }
}

export class Interrupted extends Error {
  override message = 'the run was interrupted';
}
