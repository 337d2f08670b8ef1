// Finds what a fault needs, by dropping steps and making the rest plainer for as long as the case fails as it did.
import { CALLS } from '../../gl/calls.js';
import type { Step } from '../../gl/calls.js';
import type { Case } from '../../gl/case.js';
import { enumName } from '../../gl/enums.js';
import { pnameOf } from '../../gl/print.js';
import type { Context } from '../../model/context.js';
import { textureDefect } from '../../model/state/completeness.js';
import type { Failure, Item, Verdict } from '../evaluate.js';
import { setsFilter } from './setting-traits.js';
import { survey } from './survey.js';
import type { Steps, Survey } from './survey.js';
import { traitsOf } from './traits.js';

/** Whatever plays and judges cases on an implementation. With `fresh`, each gets a context of its own. */
export interface Evaluator {
  verdicts(items: readonly Item[], fresh?: boolean): Promise<Verdict[]>;
  /** A cheaper way to play a case that is likely to crash. */
  hazard?(item: Item): Promise<Verdict>;
}

/** A case whose last step fails. */
export interface Trial extends Pick<Case, 'needs' | 'large'> {
  steps: Steps;
  failure: Failure;
}

const MOST_PASSES = 24;
/** Every try that still crashes costs a new process. */
const MOST_CRASHES = 2;
/** How many widths of the allowed interval a wrong value must stay from it, unless it was nearer from the start. */
const CLEAR_ENOUGH = 4;

export function itemFor({ needs, large }: Pick<Trial, 'needs' | 'large'>, steps: Steps): Item {
  return { id: '', requirements: [], needs, large, steps, generated: true };
}

/** Whether two failures are alike, whichever calls and arguments led to them. */
export function sameEffect(a: Failure, b: Failure): boolean {
  return a.effect === b.effect;
}

/** Whether a call changes texture 0. That would be another case altogether, and costs a new context each time. */
function usesTextureZero({ notes }: Survey): boolean {
  return notes.some(
    ({ step, label }) => label === null && ['define', 'write', 'set'].includes(CALLS[step.call].effect),
  );
}

function rejections({ notes }: Survey): number {
  return notes.slice(0, -1).filter(({ rejection }) => rejection).length;
}

/**
 * Whether a try is worth playing. It is no plainer if more of its calls must be rejected, and a complete texture cannot
 * show what an incomplete one did, nor the reverse.
 */
function couldShow(surveyed: Survey, { effect }: Failure, mostRejections: number): boolean {
  const { context, state, last } = surveyed;
  if (rejections(surveyed) > mostRejections) return false;
  if (last.step.call !== 'sample' || (effect !== 'texels' && effect !== 'incomplete')) return true;
  const [target, { unit }] = last.step.args;
  const { texture, sampling } = state.sampledTexture(enumName(target), unit);
  return (textureDefect(context, texture, sampling) === undefined) === (effect === 'texels');
}

/** The steps that may be dropped. The filters stay, since the initial ones blend, and would blur the evidence. */
function droppable(steps: Steps): number[] {
  const sampled = steps.at(-1)!.call === 'sample';
  const kept = new Map(
    steps.flatMap((step, i) => (sampled && CALLS[step.call].effect === 'set' ? [[pnameOf(step), i] as const] : [])),
  );
  return [...steps.keys()].slice(0, -1).filter((i) => !(setsFilter(steps[i]!) && kept.get(pnameOf(steps[i]!)) === i));
}

/** A try that has been played, and still fails. */
interface Played {
  trial: Trial;
  surveyed: Survey;
  /** Every way in which it failed. */
  failures: readonly Failure[];
}

class Minimiser {
  best: Trial;
  /** Every way in which the best fails, once it has been played here. */
  failures: readonly Failure[] | undefined;
  private surveyed: Survey;
  private readonly tried = new Set<string>();
  /** Tries share most of their steps, so each step is spelt out once, and then known by a number. */
  private readonly numbers = new Map<Step | string, number>();
  private readonly zeroAllowed: boolean;
  private readonly clarity: number;
  private crashes = 0;

  constructor(
    private readonly evaluator: Evaluator,
    private readonly base: Context,
    best: Trial,
    private readonly fresh: boolean,
  ) {
    this.best = best;
    this.surveyed = survey(this.context, best.steps);
    this.zeroAllowed = usesTextureZero(this.surveyed);
    this.clarity = Math.min((best.failure.clarity ?? 0) / 2, CLEAR_ENOUGH);
    this.tried.add(this.keyOf(best.steps));
  }

  private keyOf(steps: Steps): string {
    const { numbers } = this;
    const numberOf = (step: Step): number => {
      const text = JSON.stringify(step);
      const number = numbers.get(text) ?? numbers.size;
      numbers.set(text, number).set(step, number);
      return number;
    };
    return steps.map((step) => numbers.get(step) ?? numberOf(step)).join();
  }

  private get context(): Context {
    return this.base.enabling(this.best.needs?.extensions);
  }

  private get crashing(): boolean {
    return this.best.failure.effect === 'crash';
  }

  async run(): Promise<void> {
    await this.dropExtensions();
    const { steps } = this.best;
    const earlier = steps.slice(0, -1);
    // Most long cases are many trials in a row, or a scene with many looks.
    const quiet = earlier.filter(({ call }) => !['look', 'query', 'none'].includes(CALLS[call].effect));
    const alone = quiet.filter(({ call }) => call !== steps.at(-1)!.call);
    if (!this.crashing) {
      await this.takeFirst([alone, quiet].map((kept) => [...kept, steps.at(-1)!]));
      await this.dropSteps();
    }
    for (let pass = 0; pass < MOST_PASSES && (await this.simplify()); pass++)
      if (!this.crashing) await this.dropSingly();
  }

  private async dropExtensions(): Promise<void> {
    const { needs, ...plain } = this.best;
    if (!needs?.extensions?.length || this.crashing) return;
    const [verdict] = await this.play([itemFor(plain, plain.steps)]);
    const failure = verdict!.failures?.find(
      (one) => sameEffect(one, plain.failure) && one.step === plain.steps.length - 1,
    );
    if (failure)
      this.take({
        trial: { ...plain, failure },
        surveyed: survey(this.base, plain.steps),
        failures: verdict!.failures!,
      });
  }

  /** Tries each trait's first plainer forms together, since most traits are needless, and most forms pass or fail alike. */
  private async simplify(): Promise<boolean> {
    const traits = traitsOf(this.surveyed, this.best.failure);
    const forms = traits.map(({ plainer }) => plainer());
    return (
      (await this.takeFirst(forms.flatMap((all) => all.slice(0, 1)))) ||
      this.takeFirst(forms.flatMap((all) => all.slice(1)))
    );
  }

  private async dropSteps(): Promise<void> {
    for (let size = Math.ceil(this.best.steps.length / 6); size > 1; size = Math.ceil(size / 3))
      await this.dropChunks(size);
    await this.dropSingly();
  }

  private async dropSingly(): Promise<void> {
    while (await this.dropChunks(1));
  }

  private async dropChunks(size: number): Promise<boolean> {
    const { steps } = this.best;
    const places = droppable(steps);
    const chunks = Array.from({ length: Math.ceil(places.length / size) }, (_, i) =>
      places.slice(i * size, (i + 1) * size),
    );
    const without = (dropped: readonly number[][]): Steps => {
      const gone = new Set(dropped.flat());
      return steps.filter((_, i) => !gone.has(i));
    };
    const singly = await this.attempt(chunks.map((chunk) => without([chunk])));
    const needless = chunks.filter((_, i) => singly[i]);
    if (needless.length === 0) return false;
    // Chunks that can each go may not all be able to go together.
    const counts = [...new Set([1, 0.75, 0.5, 0.25].map((share) => Math.ceil(needless.length * share)))].filter(
      (count) => count > 1,
    );
    if (!(await this.takeFirst(counts.map((count) => without(needless.slice(0, count))))))
      this.take(singly.find(Boolean)!);
    return needless.length > 1;
  }

  private take({ trial, surveyed, failures }: Played): void {
    this.best = trial;
    this.surveyed = surveyed.steps.length > trial.steps.length ? survey(this.context, trial.steps) : surveyed;
    this.failures = failures;
    this.tried.add(this.keyOf(trial.steps));
  }

  private async takeFirst(candidates: readonly Steps[]): Promise<boolean> {
    const batches = !this.crashing ? [candidates] : candidates.map((steps) => [steps]);
    for (const batch of batches) {
      if (this.crashes >= MOST_CRASHES) break;
      const better = (await this.attempt(batch)).find(Boolean);
      if (!better) continue;
      if (this.crashing) this.crashes++;
      this.take(better);
      return true;
    }
    return false;
  }

  private async play(items: readonly Item[]): Promise<Verdict[]> {
    if (items.length === 0) return [];
    const { evaluator, fresh } = this;
    return this.crashing && evaluator.hazard ? [await evaluator.hazard(items[0]!)] : evaluator.verdicts(items, fresh);
  }

  /** For each candidate, how it went if it was worth playing and fails as the best does. */
  private async attempt(candidates: readonly Steps[]): Promise<(Played | undefined)[]> {
    const { best, context } = this;
    const most = rejections(this.surveyed);
    const sound = new Map<string, { index: number; surveyed: Survey }>();
    candidates.forEach((steps, index) => {
      const key = this.keyOf(steps);
      if (steps.length === 0 || this.tried.has(key) || sound.has(key)) return;
      const surveyed = survey(context, steps);
      if ((this.zeroAllowed || !usesTextureZero(surveyed)) && couldShow(surveyed, best.failure, most))
        sound.set(key, { index, surveyed });
      else this.tried.add(key);
    });
    const verdicts = await this.play([...sound.values()].map(({ surveyed }) => itemFor(best, surveyed.steps)));
    const outcomes = Array.from<Played | undefined>({ length: candidates.length });
    [...sound].forEach(([key, { index, surveyed }], i) => {
      const { failures = [] } = verdicts[i]!;
      const failure = failures.find(
        (one) => sameEffect(one, best.failure) && (one.clarity ?? Infinity) >= this.clarity,
      );
      if (!failure) return void this.tried.add(key);
      // The failure may have moved to an earlier step, and what follows it is of no use.
      const steps = failure.step < 0 ? surveyed.steps : surveyed.steps.slice(0, failure.step + 1);
      outcomes[index] = { trial: { ...best, steps, failure }, surveyed, failures };
    });
    return outcomes;
  }
}

/** A hang is left as it is, since every try would have to be waited out. */
export async function minimise(evaluator: Evaluator, context: Context, trial: Trial, fresh = false): Promise<Trial> {
  if (trial.failure.effect === 'timeout' || trial.failure.step < 0) return trial;
  const minimiser = new Minimiser(evaluator, context, trial, fresh);
  await minimiser.run();
  const { best } = minimiser;
  if (best.failure.effect === 'crash' || best.steps.length < 3) return best;
  // If the failure needs an earlier call that gave the wrong error, it only follows from that one.
  const failures = minimiser.failures ?? (await evaluator.verdicts([itemFor(best, best.steps)], fresh))[0]!.failures;
  const earlier = failures?.find(({ step, way }) => step < best.steps.length - 1 && /^E|exception/.test(way.kind));
  if (earlier)
    return minimise(
      evaluator,
      context,
      { ...best, steps: best.steps.slice(0, earlier.step + 1), failure: earlier },
      fresh,
    );
  // Where very many cases fail, their pictures are not kept.
  best.failure.picture ??= failures?.find(
    (one) => one.step === best.failure.step && one.observed === best.failure.observed,
  )?.picture;
  return best;
}
