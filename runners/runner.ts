import type { Observation, Step } from '../gl/calls.js';
import type { Implementation, Profile } from '../gl/profiles.js';

/** The steps of one case, ready to play. */
export interface Script {
  steps: readonly Step[];
  /** WebGL extensions to enable first. No other may be on. */
  extensions: readonly string[];
  /** For each step, whether it can only succeed. A hint for saving round trips, with no bearing on what is observed. */
  certain?: readonly boolean[];
  /** Play it in a context that nothing has used. */
  fresh?: boolean;
}

/** An observation for each step, or why the steps cannot be played safely. `spent` asks for a new process. */
export type Playback = { observations: Observation[]; spent?: boolean } | { unplayable: string };

/** Tells the engine where a crash or a hang happens. */
export interface Trace {
  onProgram?: (index: number) => void;
  /** When given, each step is finished before the next begins. */
  onStep?: (index: number) => void;
}

/** One implementation, open on one profile. */
export interface Session {
  implementation: Implementation;
  /** Rejects if the implementation died or lost its context. */
  play(scripts: readonly Script[], trace?: Trace): Promise<Playback[]>;
  /** Gets going again after `play` has rejected, where that is quicker than a new process. */
  recover?(): Promise<void>;
  close(): Promise<void>;
}

export interface RunnerOptions {
  glModule?: string;
  browserPath?: string;
  browserArg?: readonly string[];
  browserEndpoint?: string;
  eglLibrary?: string;
  eglPlatform?: string;
  eglDevice?: number;
}

/** What the engine offers a runner. */
export interface Host {
  /** Makes sure that DISPLAY names an X server, starting Xvfb if none is set. Resolves to false if it cannot. */
  display(): Promise<boolean>;
}

export interface Runner {
  profiles: readonly Profile[];
  /** Resolves to undefined if this implementation simply has no such profile. */
  open(profile: Profile, options: RunnerOptions, host: Host): Promise<Session | undefined>;
}

/** A runner cannot start, and `fix` is the command that would let it. */
export class Unavailable extends Error {
  constructor(
    reason: string,
    readonly fix?: string,
  ) {
    super(reason);
  }
}

/** What went wrong, whatever was thrown. A failed fetch or socket keeps its cause one level down. */
export function messageOf(error: unknown, depth = 2): string {
  if (typeof error !== 'object' || error === null) return String(error);
  const { message, cause, error: wrapped, errors, code } = error as Record<string, unknown>;
  const inner: unknown = cause ?? wrapped ?? (Array.isArray(errors) ? errors[0] : undefined);
  const own = typeof message === 'string' ? message : '';
  const deeper = inner && depth > 0 ? messageOf(inner, depth - 1) : '';
  if (own || deeper) return own.includes(deeper) ? own : [own, deeper].filter(Boolean).join(': ');
  if (error instanceof Error) return typeof code === 'string' ? code : error.name;
  const members = Object.entries(error).filter(([, value]) => typeof value !== 'object');
  return members.map(([name, value]) => `${name}: ${String(value)}`).join(', ') || 'an error with no message';
}

/** One of the errors that JavaScript raises at a mistake in a program, as against one that is thrown on purpose. */
export function isSlip(error: unknown): error is Error {
  return [TypeError, RangeError, ReferenceError, SyntaxError].some((kind) => error instanceof kind);
}

export async function requireDisplay(host: Host): Promise<void> {
  if (!(await host.display()))
    throw new Unavailable('there is no X display, and Xvfb cannot be started', 'sudo apt-get install xvfb');
}
