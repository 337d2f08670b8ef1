import type { Session } from '../executor/session.js';
import type { Profile } from '../gl/profiles.js';

export interface RunnerOptions {
  glModule?: string;
  browserPath?: string;
  browserArg?: readonly string[];
  browserEndpoint?: string;
  webdriverUrl?: string;
  /** An object, its JSON, or the path of a file that holds that. */
  capabilities?: string | Record<string, unknown>;
  eglLibrary?: string;
  eglPlatform?: string;
  eglDevice?: number;
  agentCommand?: string;
}

/** What the engine offers a runner. */
export interface Host {
  /** Makes sure that DISPLAY names an X server, starting Xvfb if none is set. Resolves to false if it cannot. */
  display(): Promise<boolean>;
  /** How long the engine waits for one case. */
  timeoutMs?: number;
}

export interface Runner {
  profiles: readonly Profile[];
  /**
   * For a plug-in: the calls and kinds of lookup that its sessions can play, beyond those of texproof 0.1.0. A case that
   * needs another is skipped, with its name.
   */
  features?: readonly string[];
  /** Resolves to undefined if this implementation simply has no such profile. */
  open(profile: Profile, options: RunnerOptions, host: Host): Promise<Session | undefined>;
  /** For a built-in runner: each `open` starts the driver in a new process, so a crash leaves the worker sound. */
  apart?: boolean;
  /** For a built-in runner: gives back what it holds on another machine, before the worker ends. */
  release?(): Promise<void>;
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
