// The two ways of reading errors while a case is played.
import type { Observation, Step } from '../gl/calls.js';
import { NO_ERRORS, drainErrors, readError } from './error-flags.js';
import type { Player, Stage } from './player.js';
import type { Script, Trace } from '../runners/runner.js';

/** Drains the error flags after every call. */
export function playCarefully(
  player: Player,
  { probes }: Stage,
  steps: readonly Step[],
  onStep: Trace['onStep'],
): Observation[] {
  return steps.map((step, index) => {
    onStep?.(index);
    const seen = player.play(step);
    if (onStep) probes.flush();
    return seen;
  });
}

/**
 * Reads one error after each call that may fail, and one after each run of calls that may not. `stray` says that an
 * error turned up which no single call accounts for, so that the case has to be played carefully.
 */
export function playBriskly(
  player: Player,
  { steps, certain = [] }: Script,
): { observations: Observation[]; stray: boolean } {
  let stray = false;
  const observations = steps.map((step, index) => {
    if (certain[index] && certain[index + 1]) return player.play(step, () => NO_ERRORS);
    const last = index === steps.length - 1;
    const seen = player.play(step, certain[index] || last ? drainErrors : readError);
    stray ||= seen.errors!.length > (certain[index] ? 0 : 1);
    return seen;
  });
  return { observations, stray };
}
