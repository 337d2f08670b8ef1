// Reads the steps of one user's case.
import { CALLS } from '../gl/calls.js';
import type { Expectation, Step } from '../gl/calls.js';
import { answerKindOf } from '../gl/parameters.js';
import { pnameOf } from '../gl/print.js';
import { gridOf } from '../judge/check.js';
import { UsageError } from '../results/errors.js';
import { CodeReader } from './code/reader.js';
import { parse, within } from './parse.js';
import { MOST_STEPS, readEnum, stepSchema, unknownEnum } from './schema.js';

function checkExpectation(step: Step, expect: Expectation): Expectation {
  const grid = gridOf(step);
  if (step.unchecked && expect.error)
    throw new UsageError('an unchecked step cannot expect an error: put it on a later getError');
  if (expect.texels && !grid && CALLS[step.call].footprint.client !== 'packed')
    throw new UsageError(`${step.call} gives no texels`);
  if ((expect.value !== undefined || expect.atLeast !== undefined) && CALLS[step.call].effect !== 'query')
    throw new UsageError(`${step.call} gives no value`);
  const { value } = expect;
  if (answerKindOf(pnameOf(step)) === 'binding')
    return typeof value === 'number' ? { ...expect, value: value === 0 ? null : String(value) } : expect;
  if (typeof value !== 'string') return expect;
  const named = readEnum(value);
  if (named === undefined) throw new UsageError(`expect.value: ${unknownEnum(value)}`);
  return { ...expect, value: named };
}

function readStep(reader: CodeReader, given: unknown): Step[] {
  const { call, args, expect, unchecked } = parse(stepSchema, typeof given === 'string' ? { call: given } : given);
  const named = args ? !call.includes('(') : /^[\w.]*$/.test(call.trim());
  if (!named && args) throw new UsageError('the arguments are given twice, in the call and as args');
  const steps = named ? [reader.readCall(call, args ?? [])] : reader.readStep(call);
  if (expect && steps.length === 0) throw new UsageError('a step that makes no call can expect nothing');
  return steps
    .map((step) => ({ ...step, unchecked }))
    .map((step) => (expect ? { ...step, expect: checkExpectation(step, expect) } : step));
}

export function readSteps(given: readonly unknown[]): Step[] {
  const reader = new CodeReader();
  let count = 0;
  return given.flatMap((one, index) =>
    within(`step ${index + 1}`, () => {
      const steps = readStep(reader, one);
      if ((count += steps.length) > MOST_STEPS) throw new UsageError(`a case may have at most ${MOST_STEPS} steps`);
      return steps;
    }),
  );
}
