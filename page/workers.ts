// The engine's workers, in a page. Where the engine would start a process, this takes a new context.
import type { Request } from '../engine/protocol.js';
import { Interrupted } from '../engine/worker-pool.js';
import type { Outcome, Worker, WorkerPool } from '../engine/worker-pool.js';
import { HarnessError } from '../executor/harness-error.js';
import type { Session } from '../executor/session.js';
import type { Profile } from '../gl/profiles.js';
import { evaluate, outlineOf } from '../judge/evaluate.js';
import type { Verdict } from '../judge/evaluate.js';
import { Context } from '../model/context.js';
import { startInPage } from '../runners/browser/page-executor.js';
import { isSlip, messageOf } from '../runners/runner.js';
import { Stalled, buildOffline, unbuiltSources } from './sources.js';
import { giveTurn } from './turn.js';

/** Cases that are played together share a readback and a write to storage, but the page cannot answer its user meanwhile. */
export const BATCH_SIZE = 64;

/** A browser needs a moment to replace a GPU process that has died. */
const RESTART_WAITS_MS = [250, 1000, 3000];

function mishapOf(error: unknown, item = -1, step = -1): Outcome {
  return {
    type: error instanceof Stalled ? 'timeout' : 'crash',
    description: messageOf(error),
    output: '',
    item,
    step,
  };
}

class PageWorker implements Worker {
  private opened: { session: Session; context: Context } | undefined;

  constructor(private readonly pool: PageWorkers) {}

  request(request: Request): Promise<Outcome> {
    if (request.type === 'open') return this.open(request.configuration.profile);
    if (request.type === 'evaluate') return this.evaluate(request);
    throw new HarnessError(`a page takes no request to ${request.type}`);
  }

  async close(): Promise<void> {
    await this.opened?.session.close();
  }

  private async open(
    profile: Profile,
    waits = this.pool.worked.has(profile) ? RESTART_WAITS_MS : [],
  ): Promise<Outcome> {
    try {
      const session = await startInPage(profile, buildOffline, await unbuiltSources());
      this.opened = { session, context: new Context(profile, session.implementation) };
      this.pool.worked.add(profile);
      return { type: 'ready', implementation: session.implementation };
    } catch (error) {
      if (waits.length === 0) return mishapOf(error);
      await new Promise((resolve) => setTimeout(resolve, waits[0]));
      return this.open(profile, waits.slice(1));
    }
  }

  private async evaluate({ items, stepwise, fresh }: Extract<Request, { type: 'evaluate' }>): Promise<Outcome> {
    const { session, context } = this.opened!;
    const verdicts: Verdict[] = [];
    while (verdicts.length < items.length) {
      await giveTurn();
      if (this.pool.stopped) throw new Interrupted();
      const batch = items.slice(verdicts.length, verdicts.length + BATCH_SIZE);
      const outlines = batch.map((one) => outlineOf(one, context.profile));
      let [playing, item, step] = [false, 0, -1];
      try {
        const judged = await evaluate(session, context, outlines, {
          fresh,
          onPlaying: (now) => (playing = now),
          onProgram: (index) => {
            const begun = batch[(item = index)];
            if (typeof begun === 'string') this.pool.onCase(begun);
          },
          onStep: stepwise ? (index): number => (step = index) : undefined,
        });
        verdicts.push(...judged);
      } catch (error) {
        if (!playing || error instanceof HarnessError || isSlip(error)) throw error;
        return mishapOf(error, verdicts.length + item, step);
      }
    }
    return { type: 'verdicts', verdicts };
  }
}

export class PageWorkers implements WorkerPool {
  /** A page cannot interrupt its own script. */
  readonly timeoutMs = Infinity;
  readonly startupMs = Infinity;
  readonly debugging = false;
  /** The profiles that have given a context. */
  readonly worked = new Set<Profile>();

  /** `onCase` gets the id of each built-in case, as it begins. */
  constructor(
    private readonly signal: AbortSignal,
    readonly onCase: (id: string) => void,
  ) {}

  get stopped(): boolean {
    return this.signal.aborted;
  }

  isRemote(): boolean {
    return true;
  }

  spawn(): PageWorker {
    return new PageWorker(this);
  }

  release(worker: PageWorker): Promise<void> {
    return worker.close();
  }
}
