// What the main process and a worker say to each other.
import type { Playback, Script } from '../executor/session.js';
import type { RunnerOptions } from '../runners/runner.js';
import type { Implementation, Profile } from '../gl/profiles.js';
import type { Item, Verdict } from '../judge/evaluate.js';

/** One implementation on one profile. */
export interface Configuration {
  runner: string;
  profile: Profile;
  options: RunnerOptions;
  /** In MiB. */
  maxMemory?: number;
  /** Variables that choose the driver, where the environment does not set them. */
  environment?: Readonly<Record<string, string>>;
  /** The run is not the one that was asked for unless it starts. */
  required?: boolean;
  /** It is wanted only of an implementation that lacks this other profile. */
  insteadOf?: Profile;
}

export type Request =
  | { type: 'open'; configuration: Configuration; timeoutMs?: number }
  /** With `listen`, the worker asks the driver for its messages, and marks in its output where each case begins. */
  | { type: 'evaluate'; items: readonly Item[]; stepwise: boolean; fresh: boolean; listen?: boolean }
  /** Plays one script step by step, and leaves the judging to the main process. */
  | { type: 'observe'; script: Script }
  | { type: 'display'; display: string | undefined };

export type Reply =
  | { type: 'ready'; implementation: Implementation }
  /** The implementation works, and has no such profile. */
  | { type: 'absent' }
  | { type: 'verdicts'; verdicts: Verdict[] }
  | { type: 'observed'; playback: Playback }
  /** If `recovered`, the worker can go on. If `reusable`, it can once it has opened its implementation again. */
  | { type: 'failed'; reason: string; fix?: string; recovered?: boolean; reusable?: boolean }
  /** A fault in texproof itself, for which no implementation may be blamed. */
  | { type: 'broken'; reason: string }
  | { type: 'display' };

/**
 * A worker keeps its position in a file, since a message could be lost with it. The file holds whether the
 * implementation has control, the index of the case and that of the step, the last two -1 when not known.
 */
export const POSITION_FD = 4;
export const POSITION_WORDS = 3;
