import type { Context } from '../model/context.js';
import { ANY_ERROR } from '../model/calls/validation.js';
import { FRAGMENT_HIGHP } from '../model/sampling/stages.js';
import type { Prediction } from '../model/state/state.js';
import { HarnessError } from '../executor/harness-error.js';
import { CALLS } from '../gl/calls.js';
import type { Observation, Step } from '../gl/calls.js';
import { GL } from '../gl/enums.js';
import { printStep } from '../gl/print.js';
import { gridOf } from './check.js';
import type { Check } from './check.js';
import { isDecisive } from './compare-texels.js';
import { memoryProblem, problemOf, wayOf } from './problems.js';
import type { Mismatch, Problem } from './problems.js';
import { Replay } from './replay.js';
import { contradiction, withFreedom } from './expectation.js';
import type { SkipKind } from '../results/schema.js';

export interface Skip {
  kind: SkipKind;
  reason: string;
}

export function declined(step: Step): Skip {
  // Without its data, a report can name it briefly.
  return { kind: 'memory', reason: `needs memory for ${printStep(step).replace(/ \[.*\]/, '')}` };
}

function open(need: string): Skip {
  return { kind: 'open', reason: `needs ${need}` };
}

export interface Judgement {
  mismatches: Mismatch[];
  /** Why the steps could not all be judged, through no fault of the implementation. */
  skip?: Skip;
  /** What is wrong with the case's own expectations. */
  invalid?: string;
}

export interface Terms {
  /** The case may be declined with OUT_OF_MEMORY. */
  large?: boolean;
  /** A user wrote it, so its expectations may be wrong, and what it asks may be beyond the model. */
  own?: boolean;
}

/** Whether a step gave no answer to hold its expectation to. */
function unanswered({ expect }: Step, { refused, thrown, errors }: Observation, { calls }: Check): boolean {
  if (!expect) return false;
  const wantsAnswer = expect.texels !== undefined || expect.value !== undefined || expect.atLeast !== undefined;
  return refused === true || thrown !== undefined || (wantsAnswer && calls === 1 && Boolean(errors?.length));
}

/** Whether any outcome of a step would do. */
function isOpen(step: Step, { validation }: Prediction): boolean {
  return !step.expect && !validation.broken && validation.errors === ANY_ERROR;
}

/** The judging of one case, step by step. */
class Judging {
  private readonly mismatches: Mismatch[] = [];
  private readonly replay: Replay;
  private skip: Skip | undefined;
  /** Undefined until the case looks at texels. */
  private decisive: boolean | undefined;
  /** The implementation has refused a call that it may refuse, so later expectations may no longer fit. */
  private diverged = false;

  constructor(
    context: Context,
    private readonly steps: readonly Step[],
    private readonly terms: Terms,
  ) {
    this.replay = new Replay(context);
  }

  /** Gives the judgement, if no later step can be judged. */
  step(index: number, seen: Observation | undefined): Judgement | undefined {
    const { replay, mismatches } = this;
    const step = this.steps[index]!;
    if (!seen || (!seen.errors && !step.unchecked))
      throw new HarnessError(`the runner reported nothing for ${printStep(step)}`);
    const prediction = replay.predict(step);
    let check = replay.check(step);
    const rejected = Boolean(seen.errors?.length);
    if (rejected && seen.errors!.includes(GL.OUT_OF_MEMORY)) {
      if (this.terms.large) return { mismatches, skip: declined(step) };
      this.record(index, memoryProblem(step, prediction, check));
      // All state is undefined from here on.
      return { mismatches };
    }
    let problem = problemOf(step, prediction, check, seen);
    if (this.terms.own && step.expect) {
      const model = replay.check({ ...step, expect: undefined });
      const wrong =
        contradiction(step, prediction, model, check) ??
        (problem && !problemOf(step, prediction, withFreedom(prediction, model, check), seen)
          ? `it expects ${problem.allowed}, and the specs also allow what was observed: ${problem.observed}`
          : undefined);
      if (wrong && mismatches.length === 0 && !this.diverged)
        return { mismatches, invalid: `step ${index + 1}, ${printStep(step)}: ${wrong}` };
      if (wrong) {
        this.skip ??= open(`a call before step ${index + 1} that the implementation may refuse, and did`);
        problem = problemOf(step, prediction, (check = model), seen);
      }
    }
    if (problem) this.record(index, problem);
    else if (unanswered(step, seen, check)) this.skip ??= open(`an answer from ${printStep(step)}`);
    if (CALLS[step.call].effect === 'look') this.weighLook(step, check, seen);
    if (seen.refused && step.call === 'clearTexels' && !problem)
      return { mismatches, skip: open('a renderable format') };
    if (this.terms.own && index === this.steps.length - 1 && isOpen(step, prediction))
      this.skip ??= open(`a model of ${printStep(step)}`);
    this.diverged ||= rejected && check.calls === 1 && !prediction.validation.broken && Boolean(prediction.apply);
    replay.advance(seen);
    return replay.state.lost ? { mismatches, skip: open(`a model of the state after ${printStep(step)}`) } : undefined;
  }

  /** A picture must be made now, while the state is as the step saw it. One for each cause is enough. */
  private record(step: number, problem: Problem): void {
    const pictured = this.mismatches.some((earlier) => wayOf(earlier) === wayOf(problem));
    this.mismatches.push(Object.assign({}, problem, { step, picture: pictured ? undefined : problem.picture?.() }));
  }

  /** Notes whether a look at texels could have shown anything. */
  private weighLook(step: Step, check: Check, seen: Observation): void {
    const { texels } = check;
    if (texels?.medium === 'blurred') this.skip ??= { kind: 'feature', reason: `needs ${FRAGMENT_HIGHP}` };
    const grid = !this.decisive && gridOf(step, check);
    if (!grid) return;
    const answered = !seen.refused && (check.calls > 1 || !seen.errors?.length);
    this.decisive = answered && texels !== undefined && isDecisive(grid, texels);
  }

  /** The judgement once every step has been judged. */
  end(): Judgement {
    const { mismatches, skip } = this;
    // Lookups that could give anything have checked nothing.
    const idle = this.decisive === false && skip?.kind !== 'feature';
    return { mismatches, skip: idle ? open('a lookup whose result the specs define') : skip };
  }
}

/** Holds observations to the model. The model follows what the implementation did, so one fault is not counted twice. */
export function judge(
  context: Context,
  steps: readonly Step[],
  observations: readonly Observation[],
  terms: Terms = {},
): Judgement {
  const judging = new Judging(context, steps, terms);
  for (let index = 0; index < steps.length; index++) {
    const early = judging.step(index, observations[index]);
    if (early) return early;
  }
  return judging.end();
}
