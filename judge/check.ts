import { hull, setChannel, unspecified } from '../model/bounds.js';
import type { Bounds } from '../model/bounds.js';
import type { TexelAnswer } from '../model/sampling/lookup.js';
import { LITERAL_TOLERANCE } from '../model/precision.js';
import type { Prediction } from '../model/state/state.js';
import type { Expectation, Step, Value } from '../gl/calls.js';
import { GL, enumValue } from '../gl/enums.js';
import { answerKindOf } from '../gl/parameters.js';
import { completeProbe, completeRegion, resultKind } from '../gl/lookups.js';
import type { Unread } from './unread.js';
import { writtenGrid } from './written.js';

/** How the words of an observation are laid out. */
export interface Grid {
  columns: number;
  rows: number;
  encoding: 'ubyte' | 'float' | 'int' | 'uint';
}

/** The grid of a call that packs pixels depends on its image, so only its prediction tells it. */
export function gridOf(step: Step, { written }: Pick<Prediction, 'written'> = {}): Grid | undefined {
  if (written) return writtenGrid(written);
  if (step.call === 'sample') {
    const probe = completeProbe(step.args[1]);
    return { columns: probe.columns, rows: probe.rows, encoding: resultKind(probe) };
  }
  if (step.call !== 'readTexels') return undefined;
  const { width, height, as } = completeRegion(step.args[2]);
  return { columns: width, rows: height, encoding: as };
}

/** What one step is held to: its own written answer, and the model's for the rest. */
export interface Check {
  /** The error that comes first must be one of these. */
  errors: readonly number[];
  /** Any further ones must be among these. */
  further: readonly number[];
  /** How many calls may have raised one. */
  calls: number;
  values?: readonly Value[];
  within?: number;
  atLeast?: number;
  texels?: TexelAnswer;
  written?: Prediction['written'];
}

export function sameValue(pname: string, allowed: Value, seen: Value | undefined, within = 0): boolean {
  if (allowed === null || seen === null || answerKindOf(pname) === 'binding') return allowed === seen;
  // A list may have any order, and any further members.
  if (typeof allowed === 'object' && answerKindOf(pname) === 'list')
    return Array.isArray(seen) && allowed.every((value) => seen.includes(value));
  if (typeof allowed === 'object')
    return (
      Array.isArray(seen) &&
      seen.length === allowed.length &&
      allowed.every((value, i) => sameValue(pname, value, seen[i] as number, within))
    );
  const number = typeof seen === 'string' && Object.hasOwn(GL, seen) ? enumValue(seen) : seen;
  if (typeof number !== 'number') return false;
  return Math.abs(enumValue(allowed) - number) <= within || Math.fround(enumValue(allowed)) === number;
}

function literalTexels(
  columns: number,
  texels: readonly (readonly (number | null)[])[],
  within: number,
): TexelAnswer['at'] {
  return (column, row): Bounds => {
    const texel = texels[texels.length === 1 ? 0 : row * columns + column];
    const bounds = unspecified();
    texel?.forEach((value, channel) => value !== null && setChannel(bounds, channel, value - within, value + within));
    return bounds;
  };
}

/** Puts a written answer in place of the model's. */
function holdTo(expect: Expectation, step: Step, check: Check, earlier: readonly number[]): void {
  const { texels } = check;
  if (expect.error) check.errors = check.further = [...new Set([...expect.error.map(enumValue), ...earlier])];
  if (expect.value !== undefined || expect.atLeast !== undefined) {
    check.values = expect.value === undefined ? undefined : [expect.value];
    check.atLeast = expect.atLeast;
  }
  if (expect.texels) {
    const at = literalTexels(gridOf(step, check)?.columns ?? 1, expect.texels, expect.within ?? LITERAL_TOLERANCE);
    check.texels = { ...texels, at: texels?.medium ? (x, y): Bounds => hull(at(x, y), texels.at(x, y)) : at };
  }
}

export function checkFor(step: Step, prediction: Prediction, unread: Unread | undefined): Check {
  const { validation, values, within, atLeast, texels, written } = prediction;
  const { allowed } = validation;
  const check: Check = {
    errors: unread ? unread.firstWith(allowed) : allowed,
    further: unread ? [...allowed, ...unread.any] : allowed,
    calls: unread ? unread.calls + 1 : 1,
    values,
    within,
    atLeast,
    texels,
    written,
  };
  if (step.expect) holdTo(step.expect, step, check, [...(unread?.earlier ?? []), ...validation.earlier]);
  return check;
}
