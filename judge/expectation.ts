// Holds a user's written expectation to the specs, so that a driver is not blamed for the case's own mistake.
import { HIGH, hull } from '../model/bounds.js';
import type { Bounds } from '../model/bounds.js';
import type { TexelAnswer } from '../model/sampling/lookup.js';
import type { Prediction } from '../model/state/state.js';
import type { Step } from '../gl/calls.js';
import { GL, errorName } from '../gl/enums.js';
import { pnameOf, printValue } from '../gl/print.js';
import { gridOf, sameValue } from './check.js';
import type { Check } from './check.js';
import { printBounds } from './compare-texels.js';

function overlap(a: Bounds, b: Bounds): boolean {
  return [0, 1, 2, 3].every((c) => a[c]! <= b[HIGH + c]! && b[c]! <= a[HIGH + c]!);
}

function wrongTexels(step: Step, model: Check, written: Check): string | undefined {
  const { texels, within } = step.expect!;
  const grid = gridOf(step, model);
  if (!texels || !grid) return within === undefined ? undefined : 'it gives `within` without `texels`';
  const count = grid.columns * grid.rows;
  if (texels.length !== 1 && texels.length !== count)
    return `it lists ${texels.length} texels, and the step looks at ${grid.columns}×${grid.rows}`;
  for (let index = 0; index < count && model.texels; index++) {
    const [column, row] = [index % grid.columns, Math.floor(index / grid.columns)];
    const [allowed, expected] = [model.texels.at(column, row), written.texels!.at(column, row)];
    if (overlap(allowed, expected)) continue;
    const { incomplete, situation } = model.texels;
    const why = incomplete ? `, since the texture is incomplete: ${situation?.description}` : '';
    return `it expects ${printBounds(expected)} at (${column}, ${row}), and the specs give ${printBounds(allowed)}${why}`;
  }
  return undefined;
}

function wrongValue(step: Step, { values, within, atLeast }: Check): string | undefined {
  const { value, atLeast: least } = step.expect!;
  const pname = pnameOf(step);
  const allowed = values?.map((one) => printValue(pname, one)).join(' or ') ?? `at least ${atLeast}`;
  const possible = (): boolean =>
    values?.some((one) => sameValue(pname, one, value, within) || sameValue(pname, value!, one)) ??
    (atLeast === undefined || Number(value) >= atLeast);
  if (value !== undefined && !possible())
    return `it expects ${printValue(pname, value)}, and the specs give ${allowed}`;
  if (least !== undefined && values?.every((one) => typeof one === 'number' && one < least))
    return `it expects at least ${least}, and the specs give ${allowed}`;
  return undefined;
}

/** Why no conforming implementation could meet a step's expectation, if none could. */
export function contradiction(
  step: Step,
  { validation }: Prediction,
  model: Check,
  written: Check,
): string | undefined {
  const { error, value, atLeast, texels } = step.expect!;
  const allowed = `${model.errors.map(errorName).join(' or ')}${validation.broken ? ` (${validation.broken})` : ''}`;
  if (error && !written.errors.some((code) => model.errors.includes(code)))
    return `it expects ${written.errors.map(errorName).join(' or ')}, and the specs give ${allowed}`;
  const mustFail = validation.broken !== undefined || (model.calls === 1 && !written.errors.includes(GL.NO_ERROR));
  if (mustFail && (value !== undefined || atLeast !== undefined || texels))
    return 'it expects an answer from a call that is to fail';
  return wrongValue(step, model) ?? wrongTexels(step, model, written);
}

/** The written check, with room for all that the specs certainly allow. Where the model is silent, the case decides. */
export function withFreedom({ validation }: Prediction, model: Check, written: Check): Check {
  // An enum that the model does not know may be refused, and only the case's author knows whether it should be.
  const decided = validation.broken !== undefined || !validation.allowed.includes(GL.INVALID_ENUM);
  const { errors, further } = decided ? model : written;
  const { values, atLeast } = model.values || model.atLeast !== undefined ? model : written;
  const [allowed, expected] = [model.texels, written.texels];
  const at: TexelAnswer['at'] = (column, row) => {
    const own = expected!.at(column, row);
    return hull(own, allowed!.at(column, row)).map((end, i) => (Number.isFinite(end) ? end : own[i]!));
  };
  return { ...written, errors, further, values, atLeast, texels: allowed && expected ? { ...expected, at } : expected };
}
