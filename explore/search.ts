import { createHash } from 'node:crypto';
import type { Failure, Verdict } from '../judge/evaluate.js';
import { covers } from '../results/findings.js';
import { isVague } from '../judge/judge.js';
import type { Pattern, Symptom } from '../results/schema.js';
import { shrink } from '../judge/shrink.js';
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
}

/** The search on one implementation. */
export class Search {
  sequences = 0;
  private readonly patterns: Pattern[] = [];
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
    // A long sequence has so many traits that it looks like any vague finding. Only shrinking it can tell.
    const familiar = this.seen(failure.symptom);
    const spare = this.doubting < (started - this.began) * DOUBT_SHARE && started < deadline;
    if (familiar && !(isVague(failure.symptom.cause) && spare)) return undefined;
    const shrunk = await shrink(this.worker, this.context, sequence, failure);
    if (familiar) this.doubting += performance.now() - started;
    if (familiar && !shrunk) return undefined;
    // A failure that does not come again by itself is still a failure, and is kept whole.
    const { steps, verdict: own } = shrunk ?? {
      steps: sequence.steps,
      verdict: { ...verdict, failures: [failure], once: true },
    };
    const { symptom } = own.failures![0]!;
    if (this.seen(symptom)) return undefined;
    this.patterns.push({
      cause: symptom.cause,
      traits: shrunk ? symptom.traits : [],
      subjects: isVague(symptom.cause) ? [] : [symptom.subject],
    });
    return {
      found: this.caseOf(
        steps,
        `explore/${createHash('sha1').update(JSON.stringify(steps)).digest('hex').slice(0, 8)}`,
      ),
      verdict: own,
    };
  }

  private seen(symptom: Symptom): boolean {
    return this.patterns.some((pattern) => covers(pattern, symptom));
  }

  private caseOf(steps: readonly Step[], id: string): Case {
    return { id, requirements: [], needs: { profiles: [this.context.profile] }, steps };
  }
}
