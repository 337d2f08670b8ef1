// Reads the steps of one user's case.
import { load } from 'js-yaml';
import type { z } from 'zod';
import { PIXEL_TYPES } from '../model/formats/pixel-types.js';
import { messageOf } from '../runners/runner.js';
import { CALLS, CALL_NAMES } from '../gl/calls.js';
import type { Expectation, Step } from '../gl/calls.js';
import { enumName } from '../gl/enums.js';
import type { Enum } from '../gl/enums.js';
import { answerKindOf } from '../gl/parameters.js';
import { ARRAYS, isArray } from '../gl/pixels.js';
import type { Element, PixelArray, Pixels } from '../gl/pixels.js';
import { pnameOf } from '../gl/print.js';
import { argumentSchemas, expectationSchema, readEnum, stepSchema, unknownEnum } from './schema.js';
import { probeMistake } from './probe-schema.js';
import { gridOf } from '../judge/check.js';
import { UsageError, didYouMean, unknown } from '../results/errors.js';

const QUOTED = /"[^"]*"|'[^']*'/g;
const QUOTED_OR_COMMENT = new RegExp(`(${QUOTED.source})|//.*|/\\*[^]*?(?:\\*/|$)`, 'g');

const SPELLINGS = new Map(CALL_NAMES.map((call) => [call.toLowerCase(), { call, schemas: argumentSchemas(call) }]));
const KEYS = [
  ...Object.keys(stepSchema.shape),
  ...Object.keys(expectationSchema.shape),
  'id',
  'steps',
  'requirements',
  'needs',
  'large',
  'profiles',
  'extensions',
  'cases',
];

/** Runs `read`, and puts `place` in front of what it finds wrong. */
export function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof UsageError ? new UsageError(`${place}: ${error.message}`) : error;
  }
}

export function parse<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  // A mistyped key is the cause of the missing one beside it.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]!;
  const hint = issue.code === 'unrecognized_keys' ? `.${didYouMean(issue.keys[0]!, KEYS)}` : '';
  throw new UsageError(`${issue.path.length > 0 ? `${issue.path.join('.')}: ` : ''}${issue.message}${hint}`);
}

/** Splits `glTexParameteri(GL_TEXTURE_2D, …);` into its name and arguments, which read as a YAML list. */
function splitCall(pasted: string): { name: string; args?: unknown[] } {
  const text = pasted.replace(QUOTED_OR_COMMENT, (_, quoted?: string) => quoted ?? ' ');
  const open = text.indexOf('(');
  if (open < 0) return { name: text.trim() };
  const close = text.lastIndexOf(')');
  if (close < open || !/^[;\s]*$/.test(text.slice(close + 1)))
    throw new UsageError('the call does not end with a closing parenthesis');
  if (text.slice(open, close).replace(QUOTED, '').includes(';')) throw new UsageError('a step may hold only one call');
  try {
    const args = load(`[${text.slice(open + 1, close).replace(/\s/g, ' ')}]`) as unknown[];
    return { name: text.slice(0, open).trim(), args: args.map((arg) => (arg === 'nullptr' ? null : arg)) };
  } catch (error) {
    throw new UsageError(`cannot read the arguments: ${messageOf(error).split('\n')[0]}`);
  }
}

function checkArray(data: PixelArray): void {
  const size = ARRAYS[data.array].BYTES_PER_ELEMENT;
  if ((data.byteOffset ?? 0) % size !== 0) throw new UsageError(`byteOffset must be a multiple of ${size}`);
  if (data.length && data.values.length === 0) throw new UsageError('there are no values to fill the length with');
  if (data.array.startsWith('Float')) return;
  const least = data.array.startsWith('Int') ? -(2 ** (size * 8 - 1)) : 0;
  const wrong = data.values.find(
    (value) =>
      typeof value !== 'number' || !Number.isInteger(value) || value < least || value >= least + 2 ** (size * 8),
  );
  if (wrong !== undefined) throw new UsageError(`${wrong} does not fit in a ${data.array}`);
}

/** A bare list takes its class from the type, and 0 with no buffer bound is C's null pointer. */
function expandPixels(given: Pixels | Element[] | number, type: Enum | undefined, bufferBound: boolean): Pixels {
  if (typeof given === 'number') return given === 0 && !bufferBound ? null : { offset: given };
  const pixels = Array.isArray(given)
    ? { array: PIXEL_TYPES.get(enumName(type ?? 0))?.array ?? 'Uint8Array', values: given }
    : given;
  if (isArray(pixels)) checkArray(pixels);
  return pixels;
}

function checkExpectation(step: Step, expect: Expectation): Expectation {
  const grid = gridOf(step);
  if (step.unchecked && expect.error)
    throw new UsageError('an unchecked step cannot expect an error: put it on a later getError');
  if (expect.texels && !grid) throw new UsageError(`${step.call} gives no texels`);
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

function readStep(given: unknown, bufferBound: boolean): Step {
  const {
    call: text,
    expect,
    unchecked,
    ...rest
  } = parse(stepSchema, typeof given === 'string' ? { call: given } : given);
  const { name, args: written } = splitCall(text);
  if (written && rest.args) throw new UsageError('the arguments are given twice, in the call and as args');
  const args = written ?? rest.args ?? [];
  const bare = name.replace(/^gl[._]?/i, '');
  const known = SPELLINGS.get(bare.toLowerCase());
  if (!known) throw new UsageError(unknown('call', bare, CALL_NAMES));
  const { call, schemas } = known;
  const signature = CALLS[call].args;
  const least = signature.filter(([, kind]) => kind !== 'probe' && kind !== 'region').length;
  if (args.length < least || args.length > signature.length) {
    throw new UsageError(
      `${call} takes ${signature.length} arguments (${signature.map(([own]) => own).join(', ')}), not ${args.length}`,
    );
  }
  const parsed: unknown[] = [];
  signature.forEach(([own, kind], i) =>
    within(`${call} ${own}`, () => {
      const value = parse(schemas[i]!, args[i]);
      parsed.push(
        kind === 'pixels' || kind === 'array'
          ? expandPixels(value as Pixels, kind === 'pixels' ? (parsed.at(-1) as Enum) : undefined, bufferBound)
          : value,
      );
    }),
  );
  const step = { call, args: parsed, unchecked } as unknown as Step;
  const mistake = step.call === 'sample' && probeMistake(enumName(step.args[0]), step.args[1]);
  if (mistake) throw new UsageError(mistake);
  return expect ? { ...step, expect: checkExpectation(step, expect) } : step;
}

export function readSteps(given: readonly unknown[]): Step[] {
  let bufferBound = false;
  return given.map((one, index) =>
    within(`step ${index + 1}`, () => {
      const step = readStep(one, bufferBound);
      if (step.call === 'bindBuffer') bufferBound = step.args[1] !== null;
      return step;
    }),
  );
}
