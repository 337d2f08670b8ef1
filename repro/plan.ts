// A case as a reproducer needs it: each step with its answer spelled out.
import { checkFor, gridOf } from '../judge/check.js';
import type { Grid } from '../judge/check.js';
import type { Prepared } from '../judge/evaluate.js';
import type { Picture } from '../results/schema.js';
import type { Bounds } from '../model/bounds.js';
import { assume, predict } from '../model/calls/predict.js';
import { State } from '../model/state/state.js';
import type { Prediction } from '../model/state/state.js';
import type { Step, Value } from '../gl/calls.js';
import { completeRegion } from '../gl/lookups.js';

const MOST_READ_SIDE = 32;

export interface PlannedStep {
  step: Step;
  /** Absent for a step whose errors are left unread. */
  errors?: readonly number[];
  throws: readonly string[];
  mustThrow: boolean;
  values?: readonly Value[];
  atLeast?: number;
  texels?: { grid: Grid; bounds: Bounds[] };
  attachable: boolean;
}

/** A large readback is cut down to the part that failed, or else its first corner. */
function cropped(step: Step, picture: Picture | undefined): Step {
  if (step.call !== 'readTexels' || step.expect?.texels) return step;
  const { x, y, width, height, as } = completeRegion(step.args[2]);
  if (width * height <= MOST_READ_SIDE ** 2) return step;
  const [left, bottom] = [picture?.x ?? 0, picture?.y ?? 0];
  const region = {
    x: x + left,
    y: y + bottom,
    width: Math.min(width - left, MOST_READ_SIDE),
    height: Math.min(height - bottom, MOST_READ_SIDE),
    as,
  };
  return { ...step, args: [step.args[0], step.args[1], region] };
}

/** `picture` is that of the last step's failure, if it has one. */
export function planOf({ context, steps }: Prepared, picture?: Picture): PlannedStep[] {
  const state = new State(context);
  let unread: Prediction[] = [];
  return steps.map((whole, index) => {
    const step = cropped(whole, index === steps.length - 1 ? picture : undefined);
    const prediction = predict(state, step);
    const { errors, values, atLeast, texels } = checkFor(step, prediction, unread);
    const grid = gridOf(step);
    const bounds =
      grid &&
      texels &&
      Array.from({ length: grid.columns * grid.rows }, (_, i) =>
        texels.at(i % grid.columns, Math.floor(i / grid.columns)),
      );
    assume(prediction);
    unread = step.unchecked ? [...unread, prediction] : [];
    const { throws = [], mustThrow = false, attachable = false } = prediction;
    return {
      step,
      errors: step.unchecked ? undefined : errors,
      throws,
      mustThrow,
      values,
      atLeast,
      texels: grid && bounds && { grid, bounds },
      attachable,
    };
  });
}
