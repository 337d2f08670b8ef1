import { VirtualDisplay } from './display.js';
import { WorkerProcess } from './worker-process.js';

export const DEFAULT_TIMEOUT_SECONDS = 5;

/** Owns every process of a run, so that all of them can be stopped. */
export class Supervisor {
  readonly timeoutMs: number;
  stopped = false;
  private readonly display = new VirtualDisplay();
  private readonly workers = new Set<WorkerProcess>();
  private readonly idle = new Map<string, WorkerProcess[]>();

  constructor(timeoutSeconds: number = DEFAULT_TIMEOUT_SECONDS) {
    this.timeoutMs = timeoutSeconds * 1000;
  }

  spawn(): WorkerProcess {
    if (this.stopped) throw new Interrupted();
    const worker = new WorkerProcess(this.display);
    this.workers.add(worker);
    return worker;
  }

  async release(worker: WorkerProcess, stuck: boolean): Promise<void> {
    await worker.stop(stuck);
    this.workers.delete(worker);
  }

  /** Keeps a sound worker for another profile of the same runner. */
  keepIdle(runner: string, worker: WorkerProcess): void {
    this.idle.set(runner, [...(this.idle.get(runner) ?? []), worker]);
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
    await Promise.all([...this.workers].map((worker) => worker.stop()));
    await this.display.stop();
  }
}

export class Interrupted extends Error {
  override message = 'the run was interrupted';
}
