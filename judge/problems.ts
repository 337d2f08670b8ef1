// What is wrong with what one step did, if anything.
import type { Situation } from '../model/state/completeness.js';
import type { Prediction } from '../model/state/state.js';
import { plainName } from '../gl/calls.js';
import type { Observation, Step, Value, WrittenMemory } from '../gl/calls.js';
import { GL, errorName } from '../gl/enums.js';
import { pnameOf, printValue, printValues } from '../gl/print.js';
import { gridOf, sameValue } from './check.js';
import type { Check } from './check.js';
import { compareTexels } from './compare-texels.js';
import { strayBytes, writableSpans, writtenWords } from './written.js';
import type { Picture } from '../results/schema.js';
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

function isListed(pname: string, values: readonly Value[], seen: Value | undefined, within?: number): boolean {
  return values.some((value) => sameValue(pname, value, seen, within));
}

function valueProblem(step: Step, { values, within, atLeast }: Check, seen: Value | undefined): Problem | undefined {
  if (!values && atLeast === undefined) return undefined;
  const pname = pnameOf(step);
  const listed = !values || isListed(pname, values, seen, within);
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

export function problemOf(step: Step, prediction: Prediction, check: Check, seen: Observation): Problem | undefined {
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

export const OUT_OF_MEMORY = errorKind(GL.OUT_OF_MEMORY);

export function memoryProblem(step: Step, prediction: Prediction, check: Check): Problem {
  return {
    ...errorProblem(step, check, prediction, [GL.OUT_OF_MEMORY]),
    way: OUT_OF_MEMORY,
    cause: `${verb(step)} runs out of memory in a case that holds little`,
    effect: 'out of memory',
    broken: undefined,
  };
}
