import type { Context } from '../model/context.js';
import { assume, predict } from '../model/machine.js';
import { State } from '../model/state.js';
import type { Prediction } from '../model/state.js';
import type { Observation, Step, Value } from '../steps/calls.js';
import { GL, enumValue, errorName } from '../steps/enums.js';
import { pnameOf, printStep, printValue } from '../steps/print.js';
import { checkFor, gridOf } from './check.js';
import type { Check } from './check.js';
import { compareTexels } from './compare-texels.js';
import type { Picture } from './results.js';

/** One step that did what it may not. */
export interface Mismatch {
  step: number;
  /** `situation` means that the cause says all there is to say, whatever else was in play. */
  kind: 'error' | 'value' | 'texels' | 'situation';
  cause: string;
  requirement?: string;
  allowed: string;
  observed: string;
  /** Stands in for `observed` when two failures are compared, if that has digits that may vary. */
  digest?: number;
  picture?: Picture;
}

type Problem = Omit<Mismatch, 'step' | 'picture'> & { picture?: () => Picture };

/** Causes that unrelated faults share, so that only traits tell them apart. */
export const VAGUE_CAUSES = ['a complete texture samples as black', 'texels have the wrong values'] as const;

export function isVague(cause: string): boolean {
  return VAGUE_CAUSES.some((vague) => vague === cause);
}

/** The named and the bound call share their causes. */
function verb(step: Step): string {
  return step.call.replace('extureParameter', 'exParameter').replace('FromSource', '');
}

function rightErrors({ errors, further, calls }: Check, seen: readonly number[]): boolean {
  if (seen.length <= 1) return errors.includes(seen.length === 0 ? GL.NO_ERROR : seen[0]!);
  return (
    seen.some((code) => errors.includes(code)) &&
    seen.every((code) => further.includes(code) && seen.filter((other) => other === code).length <= calls)
  );
}

function errorProblem(step: Step, check: Check, { ruling }: Prediction, seen: readonly number[]): Problem {
  const observed = seen.length === 0 ? 'NO_ERROR' : seen.map(errorName).join(', then ');
  const rule = ruling.broken ? ` (${ruling.broken})` : '';
  let cause = `${verb(step)} gives ${observed}, the wrong error${rule}`;
  if (check.calls > 1) cause = 'an error that has not been read is lost or changed by a later call';
  else if (seen.length === 0) cause = `${verb(step)} accepts a call that it must reject${rule}`;
  else if (seen.length > new Set(seen).size) cause = 'getError gives the same error more than once';
  else if (check.errors.includes(GL.NO_ERROR)) cause = `${verb(step)} rejects a legal call with ${observed}`;
  return {
    kind: check.calls > 1 ? 'situation' : 'error',
    cause,
    requirement: ruling.broken,
    allowed: check.errors.map(errorName).join(' or '),
    observed,
  };
}

function sameValue(pname: string, allowed: Value, seen: Value | undefined): boolean {
  if (allowed === null || pname.includes('BINDING')) return allowed === seen;
  if (typeof allowed !== 'object') return enumValue(allowed) === seen || Math.fround(enumValue(allowed)) === seen;
  return Array.isArray(seen) && allowed.every((value, i) => sameValue(pname, value, seen[i] as number));
}

function valueProblem(step: Step, { values, atLeast }: Check, seen: Value | undefined): Problem | undefined {
  if (!values && atLeast === undefined) return undefined;
  const pname = pnameOf(step);
  if (values ? values.some((value) => sameValue(pname, value, seen)) : typeof seen === 'number' && seen >= atLeast!)
    return undefined;
  const allowed = values
    ? [...new Set(values.map((value) => printValue(pname, value)))].join(' or ')
    : `at least ${atLeast}`;
  return {
    kind: 'value',
    cause: `${verb(step)} gives the wrong value`,
    allowed,
    observed: typeof seen === 'string' ? seen : printValue(pname, seen),
  };
}

function texelProblem(step: Step, { texels }: Check, words: ArrayLike<number> | undefined): Problem | undefined {
  const grid = gridOf(step);
  if (!texels || !grid) return undefined;
  const mismatch = compareTexels(grid, words, texels);
  if (!mismatch) return undefined;
  const { look, ...rest } = mismatch;
  const { situation, incomplete } = texels;
  if (look === 'undrawn') return { ...rest, kind: 'texels', cause: `${step.call} produces nothing` };
  const effect = incomplete
    ? 'an incomplete texture does not sample as black'
    : VAGUE_CAUSES[look === 'black' && step.call === 'sample' ? 0 : 1];
  if (!situation) return { ...rest, kind: 'texels', cause: effect };
  return {
    ...rest,
    kind: 'situation',
    cause: `${effect}: ${situation.description}`,
    requirement: situation.requirement,
  };
}

function exceptionProblem(
  step: Step,
  { throws = [], mustThrow }: Prediction,
  thrown: string | undefined,
): Problem | undefined {
  if (thrown === undefined ? !mustThrow : throws.some((name) => thrown.startsWith(`${name}:`))) return undefined;
  const cause =
    thrown === undefined
      ? `${verb(step)} does not throw`
      : `${verb(step)} throws ${thrown.split(':')[0]!.slice(0, 40)}`;
  return {
    kind: 'error',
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
      kind: 'texels',
      cause: 'a renderable image cannot be attached to a framebuffer',
      allowed: 'FRAMEBUFFER_COMPLETE',
      observed: 'an incomplete framebuffer',
    };
  }
  if (seen.errors && !rightErrors(check, seen.errors)) return errorProblem(step, check, prediction, seen.errors);
  if (seen.modified) {
    return {
      kind: 'error',
      cause: `${verb(step)} writes to the caller's pixels`,
      requirement: 'teximage.data.untouched',
      allowed: 'the pixels as they were',
      observed: 'other bytes',
    };
  }
  if (seen.errors?.length && check.calls === 1) return undefined;
  return valueProblem(step, check, seen.value) ?? texelProblem(step, check, seen.words);
}

/** What a case needs when it is skipped for running out of memory. */
export function memoryFor(step: Step): string {
  // Without its data, a baseline can name it briefly.
  return `memory for ${printStep(step).replace(/ \[.*\]/, '')}`;
}

export interface Judgement {
  mismatches: Mismatch[];
  /** Why the steps could not all be judged, through no fault of the implementation. */
  skipped?: string;
}

/** Holds observations to the model. The model follows what the implementation did, so one fault is not counted twice. */
export function judge(context: Context, steps: readonly Step[], observations: readonly Observation[]): Judgement {
  const state = new State(context);
  const mismatches: Mismatch[] = [];
  let unread: Prediction[] = [];
  let specified: boolean | undefined;
  for (let index = 0; index < steps.length; index++) {
    const step = steps[index]!;
    const seen = observations[index];
    if (!seen || (!seen.errors && !step.unchecked)) {
      mismatches.push({
        step: index,
        kind: 'situation',
        cause: 'the runner reported nothing for a step',
        allowed: 'an observation',
        observed: 'none',
      });
      break;
    }
    if (seen.errors?.includes(GL.OUT_OF_MEMORY)) return { mismatches, skipped: memoryFor(step) };
    const prediction = predict(state, step);
    const check = checkFor(step, prediction, unread);
    const problem = problemOf(step, prediction, check, seen);
    if (step.call === 'sample') specified = specified === true || check.texels !== undefined;
    // A picture must be made now, while the state is as the step saw it. One for each cause is enough.
    if (problem)
      mismatches.push({
        ...problem,
        step: index,
        picture: mismatches.some(({ cause }) => cause === problem.cause) ? undefined : problem.picture?.(),
      });
    if (seen.refused && step.call === 'clearTexels' && !problem) return { mismatches, skipped: 'a renderable format' };
    // An error that is read late cannot be put down to one call.
    if (!seen.errors || unread.length > 0) assume(prediction);
    else if (seen.errors.length === 0 && seen.thrown === undefined && !seen.refused) prediction.apply?.();
    if (!seen.errors) unread.push(prediction);
    else if (unread.length > 0) unread = [];
    if (state.lost) return { mismatches, skipped: `a model of the state after ${printStep(step)}` };
  }
  // Lookups that could give anything have checked nothing.
  return { mismatches, skipped: specified === false ? 'a lookup whose result the specs define' : undefined };
}
