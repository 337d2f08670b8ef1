import { Context } from '../model/context.js';
import { findRunner } from '../runners/registry.js';
import { Unavailable } from '../runners/runner.js';
import type { Implementation } from '../steps/profiles.js';
import { outlineOf, prepare } from './evaluate.js';
import type { Verdict } from './evaluate.js';
import type { Item, Target } from './protocol.js';
import { Interrupted } from './supervisor.js';
import type { Supervisor } from './supervisor.js';
import { callsUpTo, symptomOf } from './symptom.js';
import type { Casualty, Outcome, WorkerProcess } from './worker-process.js';

const STARTUP_MS = 60_000;

/** A browser reports no progress within a batch, so a batch gets this much more time for each case. */
const BATCH_MS_PER_CASE = 20;

/** A place where cases are run on one implementation. Its worker is replaced whenever it dies or hangs. */
export class Station {
  private worker: WorkerProcess | undefined;
  private implementation: Implementation | undefined;

  constructor(
    private readonly supervisor: Supervisor,
    readonly target: Target,
  ) {}

  /** Undefined if the implementation has no such profile. Throws Unavailable if it cannot start. */
  async open(): Promise<Implementation | undefined> {
    this.worker = this.supervisor.spawn();
    const outcome = await this.worker.request({ type: 'open', target: this.target }, STARTUP_MS);
    if (outcome.type === 'ready') return (this.implementation = outcome.implementation);
    await this.close();
    if (this.supervisor.stopped) throw new Interrupted();
    if (outcome.type === 'absent' || outcome.type === 'verdicts') return undefined;
    const died = outcome.type === 'timeout' || /^(SIG[A-Z]+|exit code \d+)$/.test(outcome.description);
    throw new Unavailable(died ? `its worker did not start (${describe(outcome)})` : outcome.description.trim().split('\n').slice(0, 3).join(' '), outcome.fix);
  }

  /** Gives every item a verdict, in order. If the implementation cannot be restarted, those so far have been given. */
  async evaluate(items: readonly Item[], onVerdict: (index: number, verdict: Verdict) => void, fresh = false): Promise<void> {
    const together = await this.attempt(items, false, fresh);
    if (together.type === 'verdicts') return together.verdicts.forEach((verdict, index) => onVerdict(index, verdict));
    // Draws finish late, so the case that was running need not be the one to blame. Go through them step by step.
    const suspect = Math.max(together.item, 0);
    let recurred = false;
    let withheld: Verdict | undefined;
    for (const [index, item] of items.entries()) {
      const alone = await this.attempt([item], true, fresh);
      const verdict = alone.type === 'verdicts' ? alone.verdicts[0]! : this.blame(item, alone);
      recurred ||= alone.type !== 'verdicts';
      if (index === suspect && !recurred) withheld = verdict;
      else onVerdict(index, verdict);
    }
    // A crash that does not recur still happened. A batch that was merely slow is no fault of any case.
    const once = !recurred && together.type === 'crash';
    if (withheld) onVerdict(suspect, once ? { ...this.blame(items[suspect]!, together), once } : withheld);
  }

  async verdicts(items: readonly Item[], fresh = false): Promise<Verdict[]> {
    const verdicts: Verdict[] = [];
    await this.evaluate(items, (index, verdict) => (verdicts[index] = verdict), fresh);
    return verdicts;
  }

  async close(stuck = false): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    if (worker) await this.supervisor.release(worker, stuck);
  }

  private async attempt(items: readonly Item[], stepwise: boolean, fresh: boolean): Promise<Extract<Outcome, { type: 'verdicts' }> | Casualty> {
    if (!this.worker && !(await this.open())) throw new Unavailable('the profile is no longer offered');
    const remote = findRunner(this.target.runner)?.remote === true;
    const patience = this.supervisor.timeoutMs + (remote && !stepwise ? items.length * BATCH_MS_PER_CASE : 0);
    const outcome = await this.worker!.request({ type: 'evaluate', items, stepwise, fresh }, patience);
    if (outcome.type === 'verdicts') return outcome;
    await this.close(outcome.type === 'timeout' && !remote);
    if (this.supervisor.stopped) throw new Interrupted();
    return outcome as Casualty;
  }

  private blame(item: Item, casualty: Casualty): Verdict {
    const prepared = prepare(new Context(this.target.profile, this.implementation!), outlineOf(item, this.target.profile));
    const steps = typeof prepared === 'string' ? [] : prepared.steps;
    const last = steps[casualty.step];
    const cause = `${last?.call ?? 'the implementation'} ${casualty.type === 'crash' ? 'crashes' : 'hangs'}`;
    const where = { step: casualty.step, cause, kind: last?.call === 'sample' ? 'texels' : 'value' } as const;
    const failure = { step: casualty.step, calls: callsUpTo(steps, where), allowed: 'the call to return', observed: describe(casualty) };
    return { status: casualty.type, failures: [{ ...failure, symptom: symptomOf(steps, where), signature: casualty.type }] };
  }
}

function describe({ description, output }: Casualty): string {
  return output ? `${description}: ${output}` : description;
}
