import type { Context } from '../model/context.js';
import type { Playback, Session, Trace } from '../executor/session.js';
import type { Step } from '../gl/calls.js';
import type { Case } from '../gl/case.js';
import { printStep } from '../gl/print.js';
import type { Profile } from '../gl/profiles.js';
import type { CaseOutline } from '../suites/framework/family.js';
import { findCase } from '../suites/index.js';
import { groupBy } from '../results/findings.js';
import { oversize } from './footprint.js';
import { prepare } from './prepare.js';
import type { Prepared } from './prepare.js';
import { judge } from './judge.js';
import type { Terms } from './judge.js';
import { wayOf } from './problems.js';
import type { Mismatch } from './problems.js';
import type { SkipKind, Status } from '../results/schema.js';
import { digest } from '../results/signature.js';
import type { Signature, Way } from '../results/signature.js';

/** A built-in case by id, or any other in full. One that is `generated` is texproof's own work, and not a user's. */
export type Item = string | (Case & { generated?: boolean });

/** One way in which a case failed. */
export interface Failure extends Omit<Mismatch, 'way' | 'place' | 'values'> {
  effect: string;
  /** The call that failed, as text. */
  call: string;
  /** It stands for every step that failed in this way. */
  way: Way;
}

export interface Verdict {
  status: Status;
  /** Why it was skipped, or is invalid. */
  reason?: string;
  skipKind?: SkipKind;
  /** Of a case that failed: a digest of its steps. */
  revision?: string;
  failures?: Failure[];
  /** How many steps failed, in all ways together. */
  failedSteps?: number;
  /** It crashed in a batch, and not when the batch was played again. */
  once?: boolean;
  /** It left the implementation unfit for further cases. */
  spent?: boolean;
}

const PASS: Verdict = { status: 'pass' };

export function signatureOfVerdict({ revision = '', failures = [] }: Verdict): Signature {
  return { revision, ways: failures.map(({ way }) => way) };
}

export function revisionOf(steps: readonly Step[]): string {
  return digest(JSON.stringify(steps.map(({ call, args }) => [call, args])), 4);
}

export function outlineOf(item: Item, profile: Profile): CaseOutline & Terms {
  if (typeof item === 'string') return findCase(item, profile)!;
  const { id, requirements, needs, large, generated, steps } = item;
  return { id, requirements, extensions: needs?.extensions, large, own: !generated, build: () => steps };
}

function failureOf(steps: readonly Step[], mismatches: readonly Mismatch[]): Failure {
  const { way: kind, place: _place, values: _values, ...first } = mismatches[0]!;
  const values = mismatches.map((one) => one.values ?? '').join('');
  const way = {
    kind,
    place: digest(mismatches.map((one) => `${one.step} ${one.place}`).join()),
    values: values ? digest(values) : undefined,
  };
  return { ...first, effect: first.effect ?? first.cause, call: printStep(steps[first.step]!), way };
}

function verdictOf(prepared: Prepared, playback: Playback | undefined): Verdict {
  const { context, steps } = prepared;
  if (playback && 'unplayable' in playback)
    return { status: 'skip', skipKind: 'unplayed', reason: `cannot be played: ${playback.unplayable}` };
  const { mismatches, skip, invalid } = judge(context, steps, playback?.observations ?? [], prepared);
  if (invalid) return { status: 'invalid', reason: invalid };
  if (mismatches.length === 0) return skip ? { status: 'skip', skipKind: skip.kind, reason: skip.reason } : PASS;
  const failures = [...groupBy(mismatches, wayOf).values()].map((same) => failureOf(steps, same));
  return { status: 'fail', failures, revision: revisionOf(steps), failedSteps: mismatches.length };
}

export interface Evaluation extends Trace {
  fresh?: boolean;
  /** In MiB. It does not apply to users' cases, which are held to limits as they are read. */
  maxMemory?: number;
  /** Called as the implementation takes over, and again as it hands back. */
  onPlaying?: (playing: boolean) => void;
}

/** Builds, plays and judges a batch of cases. */
export async function evaluate(
  session: Session,
  context: Context,
  outlines: readonly (CaseOutline & Terms)[],
  how: Evaluation = {},
): Promise<Verdict[]> {
  const prepared = outlines.map((outline) => prepare(context, outline));
  const oversized = prepared.map((one) =>
    typeof one === 'string' || one.own ? undefined : oversize(one.context, one.steps, how.maxMemory),
  );
  const playable = prepared.filter(
    (one, i): one is Prepared => typeof one !== 'string' && !one.hazard && !oversized[i],
  );
  const places = new Map(prepared.map((one, index) => [one, index]));
  const scripts = playable.map(({ steps, extensions, certain, attached, packing, disposable, large }) => ({
    steps,
    extensions,
    certain,
    attached,
    packing,
    disposable,
    large,
    fresh: how.fresh,
  }));
  how.onPlaying?.(true);
  const playbacks = await session.play(scripts, {
    onStep: how.onStep,
    onMessage: how.onMessage,
    onProgram: (index) => how.onProgram?.(places.get(playable[index]!)!),
  });
  how.onPlaying?.(false);
  const played = new Map(playable.map((one, index) => [one, playbacks[index]]));
  return prepared.map((one, i): Verdict => {
    if (typeof one === 'string') return { status: 'skip', skipKind: 'feature', reason: `needs ${one}` };
    if (oversized[i]) return { status: 'skip', skipKind: 'oversized', reason: oversized[i] };
    const playback = one.hazard ? { unplayable: one.hazard } : played.get(one);
    const verdict = verdictOf(one, playback);
    return playback && 'spent' in playback && playback.spent ? { ...verdict, spent: true } : verdict;
  });
}
