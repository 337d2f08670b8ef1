import { createHash } from 'node:crypto';
import { attribute } from '../judge/diagnosis/attribute.js';
import type { Attribution } from '../judge/diagnosis/attribute.js';
import { minimise } from '../judge/diagnosis/minimise.js';
import type { Failure, Verdict } from '../judge/evaluate.js';
import { isOneFault } from '../results/findings.js';
import type { SupervisedWorker } from '../engine/supervised-worker.js';
import type { Context } from '../model/context.js';
import type { Step } from '../gl/calls.js';
import type { Case } from '../gl/case.js';
import { sequenceSource } from './sequences.js';

const ROUND = 40;

/** The most of its time that a search spends on failures that look like ones it has already found. */
const DOUBT_SHARE = 0.4;

export type Evaluator = Pick<SupervisedWorker, 'verdicts' | 'settledVerdicts'>;

export interface Catch {
  found: Case;
  verdict: Verdict;
  fault: Attribution;
}

/** The search on one implementation. */
export class Search {
  sequences = 0;
  private readonly faults: Attribution[] = [];
  private readonly source: (round: number) => Step[][];
  private readonly began = performance.now();
  private doubting = 0;
  private next: Step[][];

  constructor(
    private readonly worker: Evaluator,
    private readonly context: Context,
    seed: number,
  ) {
    this.source = sequenceSource(context, seed, ROUND);
    this.next = this.source(0);
  }

  /** Plays the next round, reports each failure that is unlike those before it, and gives the round's verdict if none failed. */
  async round(deadline: number, onCatch: (caught: Catch) => void): Promise<Verdict | undefined> {
    const cases = this.next.map((steps) => this.caseOf(steps, 'explore'));
    const playing = this.worker.settledVerdicts(cases.map((one) => ({ ...one, generated: true })));
    this.next = this.source(this.sequences / ROUND + 1);
    const verdicts = await playing;
    this.sequences += ROUND;
    for (const [index, verdict] of verdicts.entries()) {
      for (const failure of verdict.failures ?? []) {
        const caught = await this.pursue(cases[index]!, verdict, failure, deadline);
        if (caught) onCatch(caught);
      }
    }
    if (verdicts.some(({ failures }) => failures)) return undefined;
    return verdicts.find(({ status }) => status === 'pass') ?? verdicts[0];
  }

  private async pursue(
    sequence: Case,
    verdict: Verdict,
    failure: Failure,
    deadline: number,
  ): Promise<Catch | undefined> {
    const started = performance.now();
    const whole = { steps: failure.step < 0 ? sequence.steps : sequence.steps.slice(0, failure.step + 1), failure };
    // A long sequence has so many traits that it looks like any fault of texels. Only minimising it can tell.
    const familiar = this.seen(attribute(this.context, whole, []));
    const spare = this.doubting < (started - this.began) * DOUBT_SHARE && started < deadline;
    if (familiar && !(failure.effect === 'texels' && spare)) return undefined;
    const minimal = await minimise(this.worker, this.context, whole);
    if (familiar) this.doubting += performance.now() - started;
    const fault = attribute(this.context, minimal, []);
    if (this.seen(fault)) return undefined;
    const digest = createHash('sha1').update(JSON.stringify(minimal.steps)).digest('hex').slice(0, 8);
    const found = this.caseOf(minimal.steps, `explore/${digest}`);
    const [again] = (await this.worker.verdicts([{ ...found, generated: true }])) as [Verdict];
    const recurring = again.failures?.find(({ effect }) => effect === failure.effect);
    if (familiar && !recurring) return undefined;
    this.faults.push(fault);
    // A failure that does not come again by itself is still a failure.
    return {
      found,
      fault,
      verdict: recurring
        ? { ...again, failures: [recurring] }
        : { ...verdict, failures: [minimal.failure], once: true },
    };
  }

  private seen(fault: Attribution): boolean {
    return this.faults.some((earlier) => isOneFault(earlier, fault));
  }

  private caseOf(steps: readonly Step[], id: string): Case {
    return { id, requirements: [], needs: { profiles: [this.context.requested] }, steps };
  }
}
