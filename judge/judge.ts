import type { Context } from '../model/context.js';
import { ANY_ERROR } from '../model/calls/validation.js';
import { FRAGMENT_HIGHP } from '../model/sampling/stages.js';
import type { Situation } from '../model/state/completeness.js';
import type { Prediction } from '../model/state/state.js';
import { HarnessError } from '../executor/harness-error.js';
import { plainName } from '../gl/calls.js';
import type { Observation, Step, Value, WrittenMemory } from '../gl/calls.js';
import { GL, errorName } from '../gl/enums.js';
import { pnameOf, printStep, printValue, printValues } from '../gl/print.js';
import { gridOf, sameValue } from './check.js';
import type { Check } from './check.js';
import { compareTexels, isDecisive } from './compare-texels.js';
import { strayBytes, writableSpans, writtenWords } from './written.js';
import { Replay } from './replay.js';
import { contradiction, withFreedom } from './expectation.js';
import type { Picture, SkipKind } from '../results/schema.js';
import { errorKind } from '../results/signature.js';

/** One step that did what it may not. */
export interface Mismatch {
  step: number;
  cause: string;
  /** The cause without what may differ between two cases that show one fault, if it has any such part. */
  effect?: string;
  /** The rule that forbids what happened, if one does by itself. */
  broken?: string;
  /** What makes the texture incomplete, or easy to take for incomplete. */
  situation?: Situation;
  /** How far the worst texel is from its allowed interval, in widths of that interval. */
  clarity?: number;
  allowed: string;
  observed: string;
  /** The kind of failure, as a signature names it. */
  way: string;
  /** Which texels were wrong, or which errors came. */
  place?: number | string;
  /** What the wrong texels or the query gave. */
  values?: number | string;
  picture?: Picture;
}

export type Problem = Omit<Mismatch, 'step' | 'picture'> & { picture?: () => Picture };

function verb(step: Step): string {
  return plainName(step.call);
}

function rightErrors({ errors, further, calls }: Check, seen: readonly number[]): boolean {
  if (seen.length <= 1) return errors.includes(seen.length === 0 ? GL.NO_ERROR : seen[0]!);
  return (
    seen.some((code) => errors.includes(code)) &&
    seen.every((code) => further.includes(code) && seen.filter((other) => other === code).length <= calls)
  );
}

function errorProblem(step: Step, check: Check, { validation }: Prediction, seen: readonly number[]): Problem {
  const observed = seen.length === 0 ? 'NO_ERROR' : seen.map(errorName).join(', then ');
  const rule = validation.broken ? ` (${validation.broken})` : '';
  let cause = `${verb(step)} gives ${observed}, the wrong error${rule}`;
  if (check.calls > 1) cause = 'an error that has not been read is lost or changed by a later call';
  else if (seen.length === 0) cause = `${verb(step)} accepts a call that it must reject${rule}`;
  else if (seen.length > new Set(seen).size) cause = 'getError gives the same error more than once';
  else if (check.errors.includes(GL.NO_ERROR)) cause = `${verb(step)} rejects a legal call with ${observed}`;
  const flags = check.calls > 1 || seen.length > new Set(seen).size;
  return {
    way: flags ? 'flags' : errorKind(seen[0] ?? GL.NO_ERROR),
    effect: flags ? cause : `${observed} ${validation.broken ? `against ${validation.broken}` : 'for a legal call'}`,
    place: observed,
    cause,
    broken: flags ? (check.calls > 1 ? 'texparam.error.pending' : 'teximage.error.no-effect') : validation.broken,
    allowed: check.errors.map(errorName).join(' or '),
    observed,
  };
}

function valueProblem(step: Step, { values, within, atLeast }: Check, seen: Value | undefined): Problem | undefined {
  if (!values && atLeast === undefined) return undefined;
  const pname = pnameOf(step);
  const listed = values?.some((value) => sameValue(pname, value, seen, within)) ?? true;
  if (listed && (atLeast === undefined || (typeof seen === 'number' && seen >= atLeast))) return undefined;
  const allowed = listed ? `at least ${atLeast}` : printValues(pname, values!, within);
  const observed = typeof seen === 'string' ? seen : printValue(pname, seen);
  return {
    way: 'value',
    effect: 'value',
    values: observed,
    cause: `${verb(step)} gives the wrong value`,
    allowed,
    observed,
  };
}

/** A query that must be rejected gives nothing. What a driver writes instead may differ from run to run. */
function strayAnswer(
  step: Step,
  { validation, values }: Prediction,
  check: Check,
  seen: Value | undefined,
): Problem | undefined {
  const { broken } = validation;
  if (!broken || !values || !valueProblem(step, check, seen)) return undefined;
  const cause = `${verb(step)} answers though it is rejected`;
  return { way: 'stray', effect: 'stray answer', cause, broken, allowed: 'no answer', observed: 'an answer' };
}

function texelProblem(step: Step, check: Check, words: ArrayLike<number> | undefined): Problem | undefined {
  const { texels } = check;
  const grid = texels && gridOf(step, check);
  if (!grid) return undefined;
  const mismatch = compareTexels(grid, words, texels);
  if (!mismatch) return undefined;
  const { look, ...details } = mismatch;
  const rest = { ...details, way: 'texels' };
  const { situation, incomplete } = texels;
  if (look === 'undrawn') return { ...rest, cause: `${step.call} produces nothing` };
  const black = look === 'black' && step.call === 'sample';
  let cause = black ? 'a complete texture samples as black' : 'texels have the wrong values';
  if (incomplete) cause = 'an incomplete texture does not sample as black';
  if (situation) cause = `${cause}: ${situation.description}`;
  return { ...rest, cause, effect: incomplete ? 'incomplete' : 'texels', situation };
}

function writtenProblem(
  step: Step,
  prediction: Prediction,
  check: Check,
  memory: WrittenMemory,
  rejected: boolean,
): Problem | undefined {
  const { written } = prediction;
  if (written === undefined && !rejected) return undefined;
  const strays = strayBytes(writableSpans(prediction, rejected), memory);
  if (strays.length > 0) {
    return {
      way: 'stray',
      effect: 'stray bytes',
      place: `${strays[0]} ${strays.length}`,
      cause: rejected ? `${verb(step)} writes though it is rejected` : `${verb(step)} writes outside its pixels`,
      broken: rejected ? 'read.rejected' : undefined,
      allowed: rejected ? 'no byte written' : 'no byte written outside the pixels',
      observed: `${strays.length} more written, from byte ${strays[0]} to byte ${strays.at(-1)}`,
    };
  }
  if (rejected) return undefined;
  const words = written ? writtenWords(written, memory) : undefined;
  // A case may write out the bytes that its memory starts with afterwards.
  const [bytes] = check.values ?? [];
  const seen = Array.isArray(bytes)
    ? [...memory.after.subarray(memory.origin, memory.origin + bytes.length)]
    : undefined;
  return valueProblem(step, check, seen) ?? (words && texelProblem(step, check, words));
}

function exceptionProblem(
  step: Step,
  { throws = [], mustThrow, validation }: Prediction,
  thrown: string | undefined,
): Problem | undefined {
  if (thrown === undefined ? !mustThrow : throws.some((name) => thrown.startsWith(`${name}:`))) return undefined;
  const cause =
    thrown === undefined
      ? `${verb(step)} does not throw`
      : `${verb(step)} throws ${thrown.split(':')[0]!.slice(0, 40)}`;
  return {
    way: 'exception',
    broken: mustThrow ? validation.broken : undefined,
    place: thrown?.split(':')[0],
    cause,
    allowed: throws.join(' or ') || 'no exception',
    observed: thrown?.slice(0, 300) ?? 'no exception',
  };
}

function problemOf(step: Step, prediction: Prediction, check: Check, seen: Observation): Problem | undefined {
  if (seen.thrown !== undefined || prediction.mustThrow) return exceptionProblem(step, prediction, seen.thrown);
  if (seen.refused) {
    if (!prediction.attachable) return undefined;
    return {
      way: 'attachment',
      effect: 'attachment',
      cause: 'a renderable image cannot be attached to a framebuffer',
      allowed: 'FRAMEBUFFER_COMPLETE',
      observed: 'an incomplete framebuffer',
    };
  }
  if (seen.errors && !rightErrors(check, seen.errors)) return errorProblem(step, check, prediction, seen.errors);
  if (seen.modified) {
    return {
      way: 'overwrite',
      cause: `${verb(step)} writes to the caller's pixels`,
      broken: 'teximage.data.untouched',
      allowed: 'the pixels as they were',
      observed: 'other bytes',
    };
  }
  if (seen.memory) {
    const rejected =
      seen.errors && check.calls === 1 ? seen.errors.length > 0 : prediction.validation.broken !== undefined;
    // With errors unread, nothing says whether a call that may fail did.
    if (!rejected && prediction.validation.errors && (!seen.errors || check.calls > 1)) return undefined;
    return writtenProblem(step, prediction, check, seen.memory, rejected);
  }
  if (seen.errors?.length && check.calls === 1) return strayAnswer(step, prediction, check, seen.value);
  return valueProblem(step, check, seen.value) ?? texelProblem(step, check, seen.words);
}

/** The same for the steps of a case that fail in one way. Stale memory may or may not be black, so that is no part of it. */
export function wayOf({ way, cause, broken, situation }: Omit<Problem, 'picture'>): string {
  return way === 'texels' ? `${situation?.requirement}` : `${cause} ${broken}`;
}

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

export const OUT_OF_MEMORY = errorKind(GL.OUT_OF_MEMORY);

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

/** Holds observations to the model. The model follows what the implementation did, so one fault is not counted twice. */
export function judge(
  context: Context,
  steps: readonly Step[],
  observations: readonly Observation[],
  { large, own }: Terms = {},
): Judgement {
  const replay = new Replay(context);
  const mismatches: Mismatch[] = [];
  let skip: Skip | undefined;
  /** Undefined until the case looks at texels. */
  let decisive: boolean | undefined;
  /** The implementation has refused a call that it may refuse, so later expectations may no longer fit. */
  let diverged = false;
  for (let index = 0; index < steps.length; index++) {
    const step = steps[index]!;
    const seen = observations[index];
    if (!seen || (!seen.errors && !step.unchecked))
      throw new HarnessError(`the runner reported nothing for ${printStep(step)}`);
    const prediction = replay.predict(step);
    let check = replay.check(step);
    if (seen.errors?.includes(GL.OUT_OF_MEMORY)) {
      if (large) return { mismatches, skip: declined(step) };
      const problem = errorProblem(step, check, prediction, [GL.OUT_OF_MEMORY]);
      const cause = `${verb(step)} runs out of memory in a case that holds little`;
      // All state is undefined from here on.
      return {
        mismatches: [
          ...mismatches,
          {
            ...problem,
            picture: undefined,
            way: OUT_OF_MEMORY,
            cause,
            effect: 'out of memory',
            broken: undefined,
            step: index,
          },
        ],
      };
    }
    let problem = problemOf(step, prediction, check, seen);
    if (own && step.expect) {
      const model = replay.check({ ...step, expect: undefined });
      const wrong =
        contradiction(step, prediction, model, check) ??
        (problem && !problemOf(step, prediction, withFreedom(prediction, model, check), seen)
          ? `it expects ${problem.allowed}, and the specs also allow what was observed: ${problem.observed}`
          : undefined);
      if (wrong && mismatches.length === 0 && !diverged)
        return { mismatches, invalid: `step ${index + 1}, ${printStep(step)}: ${wrong}` };
      if (wrong) {
        skip ??= open(`a call before step ${index + 1} that the implementation may refuse, and did`);
        problem = problemOf(step, prediction, (check = model), seen);
      }
    }
    if (!problem && unanswered(step, seen, check)) skip ??= open(`an answer from ${printStep(step)}`);
    if (check.texels?.medium === 'blurred') skip ??= { kind: 'feature', reason: `needs ${FRAGMENT_HIGHP}` };
    const grid = !decisive && gridOf(step, check);
    if (grid) {
      const answered = !seen.refused && (check.calls > 1 || !seen.errors?.length);
      decisive = answered && check.texels !== undefined && isDecisive(grid, check.texels);
    }
    // A picture must be made now, while the state is as the step saw it. One for each cause is enough.
    if (problem)
      mismatches.push({
        ...problem,
        step: index,
        picture: mismatches.some((earlier) => wayOf(earlier) === wayOf(problem)) ? undefined : problem.picture?.(),
      });
    if (seen.refused && step.call === 'clearTexels' && !problem)
      return { mismatches, skip: open('a renderable format') };
    if (own && index === steps.length - 1 && isOpen(step, prediction)) skip ??= open(`a model of ${printStep(step)}`);
    diverged ||=
      Boolean(seen.errors?.length) && check.calls === 1 && !prediction.validation.broken && Boolean(prediction.apply);
    replay.advance(seen);
    if (replay.state.lost) return { mismatches, skip: open(`a model of the state after ${printStep(step)}`) };
  }
  // Lookups that could give anything have checked nothing.
  return {
    mismatches,
    skip: decisive === false && skip?.kind !== 'feature' ? open('a lookup whose result the specs define') : skip,
  };
}
