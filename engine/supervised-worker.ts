import { Context } from '../model/context.js';
import { HarnessError } from '../executor/harness-error.js';
import type { Playback, Script } from '../executor/session.js';
import { Unavailable } from '../runners/runner.js';
import type { Implementation } from '../gl/profiles.js';
import type { Item, Verdict } from '../judge/evaluate.js';
import { differenceBetween } from '../results/identity.js';
import { ranOutOfMemory, settleMemory } from '../judge/memory.js';
import { blame, describeMishap, preparedOf } from './blame.js';
import { DriverMessages } from './driver-messages.js';
import type { Configuration } from './protocol.js';
import { Interrupted } from './worker-pool.js';
import type { Listener, Mishap, Outcome, Worker, WorkerPool } from './worker-pool.js';

/** Crashes come in clusters, so after one this many cases are played one by one before batching resumes. */
const CAUTIOUS_CASES = 12;

/** A place where cases are run on one implementation. Its worker is replaced whenever it dies or hangs. */
export class SupervisedWorker {
  private worker: Worker | undefined;
  /** A sound worker whose implementation has crashed. */
  private spare: Worker | undefined;
  private plain = false;

  /** Given an `implementation`, it takes no other: results are filed under that one's name. */
  constructor(
    private readonly supervisor: WorkerPool,
    readonly configuration: Configuration,
    private implementation?: Implementation,
  ) {}

  /** Undefined if the implementation has no such profile. Throws Unavailable if it cannot start. */
  async open(): Promise<Implementation | undefined> {
    const used = this.spare ?? (this.plain ? undefined : this.supervisor.takeIdle?.(this.configuration));
    this.spare = undefined;
    this.worker = used ?? this.supervisor.spawn(this.configuration, this.plain);
    const outcome = await this.worker.request(
      { type: 'open', configuration: this.configuration, timeoutMs: this.supervisor.timeoutMs },
      this.supervisor.startupMs,
    );
    const ready = outcome.type === 'ready' ? outcome.implementation : undefined;
    const difference = ready && this.implementation && differenceBetween(this.implementation, ready);
    if (ready && !difference) return (this.implementation = ready);
    await this.close();
    if (this.supervisor.stopped) throw new Interrupted();
    if (used) return this.open();
    if (difference) throw new Unavailable(`a further process got another driver: ${difference}`);
    if (outcome.type === 'broken') throw new HarnessError(outcome.reason);
    if (outcome.type !== 'crash' && outcome.type !== 'timeout') return undefined;
    const died = outcome.type === 'timeout' || /^(SIG[A-Z]+|exit code \d+)$/.test(outcome.description);
    throw new Unavailable(
      died
        ? `its worker did not start (${describeMishap(outcome)})`
        : outcome.description.trim().split('\n').slice(0, 3).join(' '),
      outcome.fix,
    );
  }

  /**
   * Gives every item a verdict, as it comes in this process. If the implementation cannot be restarted, those so far
   * have been given.
   */
  async evaluate(
    items: readonly Item[],
    onVerdict: (index: number, verdict: Verdict) => void,
    fresh = false,
  ): Promise<void> {
    const together = await this.attempt(items, false, fresh);
    if (together.type === 'verdicts') return together.verdicts.forEach((verdict, index) => onVerdict(index, verdict));
    // Draws finish late, so the case that was running need not be the one to blame: unless the cases before it get
    // through without it, they too are played one by one.
    const suspect = Math.max(together.item, 0);
    const before = suspect > 0 ? await this.attempt(items.slice(0, suspect), false, fresh) : undefined;
    if (before?.type === 'verdicts') before.verdicts.forEach((verdict, index) => onVerdict(index, verdict));
    let lastMishap: number | undefined;
    let withheld: Verdict | undefined;
    for (let index = before?.type === 'verdicts' ? suspect : 0; index < items.length; index++) {
      if (lastMishap !== undefined && index > lastMishap + CAUTIOUS_CASES) {
        await this.evaluate(items.slice(index), (offset, verdict) => onVerdict(index + offset, verdict), fresh);
        break;
      }
      const verdict = await this.stepThrough(items[index]!, fresh);
      if (verdict.spent) lastMishap = index;
      if (index === suspect && lastMishap === undefined) withheld = verdict;
      else onVerdict(index, verdict);
    }
    if (withheld)
      onVerdict(suspect, lastMishap === undefined ? this.afterOneCrash(items[suspect]!, together, withheld) : withheld);
  }

  async verdicts(items: readonly Item[], fresh = false): Promise<Verdict[]> {
    const verdicts: Verdict[] = [];
    await this.evaluate(items, (index, verdict) => (verdicts[index] = verdict), fresh);
    return verdicts;
  }

  /** Like `verdicts`, but running out of memory counts only if it recurs in a new process. */
  async settledVerdicts(items: readonly Item[]): Promise<Verdict[]> {
    const verdicts = await this.verdicts(items);
    const doubtful = [...verdicts.keys()].filter((index) => ranOutOfMemory(verdicts[index]!));
    const settled = await settleMemory(
      this,
      doubtful.map((index) => items[index]!),
    );
    doubtful.forEach((index, i) => (verdicts[index] = settled[i]!));
    return verdicts;
  }

  /** What the implementation does in each step of one script, or how it went down. The worker is not used again. */
  async observe(script: Script): Promise<Playback | Mishap> {
    if (!this.worker && !(await this.open())) throw new Unavailable('the profile is no longer offered');
    const outcome = await this.worker!.request({ type: 'observe', script }, this.supervisor.timeoutMs);
    await this.close(outcome.type === 'timeout' && !this.remote);
    if (outcome.type === 'broken') throw new HarnessError(outcome.reason);
    if (this.supervisor.stopped) throw new Interrupted();
    return outcome.type === 'observed' ? outcome.playback : (outcome as Mishap);
  }

  /** For a case that often crashes a driver. Playing it step by step from the start saves a restart if it does. */
  async hazard(item: Item): Promise<Verdict> {
    const alone = await this.attempt([item], true, false);
    if (alone.type === 'verdicts') return alone.verdicts[0]!;
    return isOwnDoing(alone) ? this.withEarlierFailures(item, alone) : (await this.verdicts([item]))[0]!;
  }

  /** What the driver says while it plays one case in a new context, up to its crash if it crashes. */
  async driverMessages(item: Item): Promise<string[]> {
    const messages = new DriverMessages();
    await this.attempt([item], true, true, (line, during) => during !== undefined && messages.add(line));
    return messages.list();
  }

  /** What it plays from now on is texproof's own experiment, which a user's debugger and listener should not see. */
  async endDebugging(): Promise<void> {
    this.plain = this.supervisor.debugging;
    if (this.plain) await this.close();
  }

  /** Like `close`, but a browser, which is slow to start, is kept for whichever worker wants it next. */
  async leave(): Promise<void> {
    if (!this.worker || !this.remote || this.plain || !this.supervisor.keepIdle) return this.close();
    this.supervisor.keepIdle(this.configuration, this.worker);
    this.worker = undefined;
  }

  async close(stuck = false): Promise<void> {
    const worker = this.worker ?? this.spare;
    this.worker = this.spare = undefined;
    if (worker) await this.supervisor.release(worker, stuck);
  }

  get remote(): boolean {
    return this.supervisor.isRemote(this.configuration);
  }

  /** Plays one case step by step. If it takes the implementation down, its verdict is `spent`. */
  private async stepThrough(item: Item, fresh: boolean): Promise<Verdict> {
    const shared = this.worker !== undefined && !this.remote;
    const alone = await this.attempt([item], true, fresh);
    if (alone.type === 'verdicts') return alone.verdicts[0]!;
    // An earlier case may have corrupted the process, and left this one to trip over it.
    const again =
      (shared && alone.type === 'crash') || alone.description === KILLED
        ? await this.attempt([item], true, fresh)
        : alone;
    const verdict =
      again.type === 'verdicts'
        ? this.afterOneCrash(item, alone, again.verdicts[0]!)
        : await this.withEarlierFailures(item, again);
    return { ...verdict, spent: true };
  }

  /** A crash that does not recur still happened, beside whatever the case showed when it was played to its end. */
  private afterOneCrash(item: Item, mishap: Mishap, replayed: Verdict): Verdict {
    if (!isOwnDoing(mishap)) return replayed;
    const crash = blame(this.context(), item, mishap);
    return crash.failures
      ? { ...crash, failures: [...crash.failures, ...(replayed.failures ?? [])], once: true }
      : replayed;
  }

  /** A crash takes the case's observations with it, and must not hide what went wrong before. */
  private async withEarlierFailures(item: Item, mishap: Mishap): Promise<Verdict> {
    const crash = blame(this.context(), item, mishap);
    if (!crash.failures || mishap.step < 1) return crash;
    const { steps, extensions, large } = preparedOf(this.context(), item);
    const start = {
      id: '',
      requirements: [],
      needs: { extensions },
      large,
      steps: steps.slice(0, mishap.step),
      generated: true,
    };
    const outcome = await this.attempt([start], false, false);
    const earlier = outcome.type === 'verdicts' ? (outcome.verdicts[0]!.failures ?? []) : [];
    return { ...crash, failures: [...crash.failures, ...earlier] };
  }

  private async attempt(
    items: readonly Item[],
    stepwise: boolean,
    fresh: boolean,
    listener?: Listener,
  ): Promise<Extract<Outcome, { type: 'verdicts' }> | Mishap> {
    if (!this.worker && !(await this.open())) throw new Unavailable('the profile is no longer offered');
    const outcome = await this.worker!.request(
      { type: 'evaluate', items, stepwise, fresh },
      this.supervisor.timeoutMs,
      listener,
    );
    if (outcome.type === 'verdicts') {
      if (outcome.verdicts.some(({ spent }) => spent)) await this.close();
      return outcome;
    }
    if (outcome.type === 'broken') throw new HarnessError(outcome.reason);
    const mishap = outcome as Mishap;
    if (mishap.reusable) [this.worker, this.spare] = [undefined, this.worker];
    else if (!mishap.recovered) await this.close(mishap.type === 'timeout' && !this.remote);
    if (this.supervisor.stopped) throw new Interrupted();
    return mishap;
  }

  private context(): Context {
    return new Context(this.configuration.profile, this.implementation!);
  }
}

const KILLED = 'SIGKILL';

/** Being slow once, or killed from outside once, is the machine's doing and not the implementation's. */
function isOwnDoing({ type, description }: Mishap): boolean {
  return type === 'crash' && description !== KILLED;
}
