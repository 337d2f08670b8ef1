import type { Observation, Step } from '../gl/calls.js';
import { assume, predict } from '../model/calls/predict.js';
import type { Context } from '../model/context.js';
import { State } from '../model/state/state.js';
import type { Prediction } from '../model/state/state.js';
import { checkFor } from './check.js';
import type { Check } from './check.js';
import { Unread } from './unread.js';

/** Takes the model through a case. For each step, call `predict`, look at what it gives, and then call `advance`. */
export class Replay {
  readonly state: State;
  private prediction!: Prediction;
  private unread: Unread | undefined;
  private unchecked = false;

  constructor(context: Context) {
    this.state = new State(context);
  }

  predict(step: Step): Prediction {
    this.unchecked = step.unchecked === true;
    return (this.prediction = predict(this.state, step));
  }

  /** What the step that was predicted last is held to. */
  check(step: Step): Check {
    return checkFor(step, this.prediction, this.unread);
  }

  /** Follows what an implementation did or, with nothing `seen`, what one would that rejects only what it must. */
  advance(seen?: Observation): void {
    // An error that is read late cannot be put down to one call.
    if (!seen?.errors || this.unread || this.prediction.despiteError) assume(this.prediction);
    else if (seen.errors.length === 0 && seen.thrown === undefined && !seen.refused)
      this.prediction.apply?.(seen.value);
    if (this.unchecked) (this.unread ??= new Unread()).add(this.prediction.validation);
    else this.unread = undefined;
  }
}
