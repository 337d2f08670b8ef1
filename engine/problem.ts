import { HarnessError } from '../executor/harness-error.js';
import { UsageError } from '../results/errors.js';
import { Unavailable } from '../runners/runner.js';
import type { Configuration } from './protocol.js';

/** Why the work on a configuration ended early, for the `problems` of the results. */
export function describeProblem({ runner, profile }: Configuration, error: unknown): string {
  const cause =
    error instanceof Unavailable
      ? `it stopped working: ${error.message}`
      : error instanceof HarnessError || error instanceof UsageError
        ? error.message
        : `texproof itself failed: ${error instanceof Error ? error.stack : String(error)}`;
  return `${runner} ${profile}: ${cause}`;
}
