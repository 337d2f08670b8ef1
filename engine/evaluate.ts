import { createHash } from 'node:crypto';
import { rehearse } from '../model/rehearse.js';
import { missingFeature } from '../model/availability.js';
import type { Context } from '../model/context.js';
import type { Playback, Program, Session, Trace } from '../runners/runner.js';
import type { Step } from '../steps/calls.js';
import type { Case } from '../steps/case.js';
import { printStep } from '../steps/print.js';
import type { Profile } from '../steps/profiles.js';
import type { CaseOutline } from '../suites/family.js';
import { findCase } from '../suites/index.js';
import { judge } from './judge.js';
import type { Mismatch } from './judge.js';
import type { Example, Status, Symptom } from './results.js';
import { callsUpTo, symptomOf } from './symptom.js';

/** A built-in case by id, or any other in full. */
export type Item = string | Case;

/** One way in which a case failed. */
export interface Failure extends Omit<Example, 'caseId'> {
  step: number;
  symptom: Symptom;
  /** A digest of every step that failed in this way. */
  signature: string;
}

export interface Verdict {
  status: Status;
  /** Why it was skipped. */
  reason?: string;
  failures?: Failure[];
  /** How many steps failed, in all ways together. */
  failedSteps?: number;
  /** It crashed in a batch, and not when the batch was played again. */
  once?: boolean;
  /** It left the implementation unfit for further cases. */
  spent?: boolean;
}

const PASS: Verdict = { status: 'pass' };

/** The ways after these share one signature. */
const MOST_CAUSES = 4;

export function outlineOf(item: Item, profile: Profile): CaseOutline {
  if (typeof item === 'string') return findCase(item, profile)!;
  const { id, requirements, needs, steps } = item;
  return { id, requirements, extensions: needs?.extensions, build: () => steps };
}

export interface Prepared extends Program {
  context: Context;
}

/** A case's steps for this context, or the feature that it lacks. */
export function prepare(base: Context, { extensions = [], build }: CaseOutline): Prepared | string {
  const absent = extensions.find((name) => !base.offers(name));
  if (absent) return absent;
  const context = base.enabling(extensions);
  const steps = build(context);
  if (typeof steps === 'string') return steps;
  const missing = missingFeature(context, steps);
  if (missing) return missing;
  // An error must not be left for the next case to find.
  const closed: readonly Step[] = steps.at(-1)?.unchecked ? [...steps, { call: 'getError', args: [] }] : steps;
  return { context, extensions, ...rehearse(context, closed) };
}

function digestOf(steps: readonly Step[], mismatches: readonly Mismatch[]): string {
  const hash = createHash('sha1');
  for (const { step, digest, observed } of mismatches)
    hash.update(`${printStep(steps[step]!)} ${digest ?? observed}\n`);
  return hash.digest('hex').slice(0, 6);
}

function verdictOf({ context, steps }: Prepared, playback: Playback | undefined): Verdict {
  if (playback && 'unplayable' in playback)
    return { status: 'skip', reason: `cannot be played safely: ${playback.unplayable}` };
  const { mismatches, skipped } = judge(context, steps, playback?.observations ?? []);
  if (mismatches.length === 0) return skipped ? { status: 'skip', reason: `needs ${skipped}` } : PASS;
  const causes = [...new Set(mismatches.map(({ cause }) => cause))];
  const failures = causes.slice(0, MOST_CAUSES).map((cause, i): Failure => {
    const own = mismatches.filter((mismatch) => Math.min(causes.indexOf(mismatch.cause), MOST_CAUSES - 1) === i);
    const first = own.find((mismatch) => mismatch.cause === cause)!;
    const { step, requirement, allowed, observed } = first;
    return {
      step,
      requirement,
      allowed,
      observed,
      calls: callsUpTo(steps, first),
      picture: first.picture,
      symptom: symptomOf(steps, first),
      signature: digestOf(steps, own),
    };
  });
  return { status: 'fail', failures, failedSteps: mismatches.length };
}

export interface Evaluation extends Trace {
  fresh?: boolean;
  /** Called as the implementation takes over, and again as it hands back. */
  onPlaying?: (playing: boolean) => void;
}

/** Builds, plays and judges a batch of cases. */
export async function evaluate(
  session: Session,
  context: Context,
  outlines: readonly CaseOutline[],
  how: Evaluation = {},
): Promise<Verdict[]> {
  const prepared = outlines.map((outline) => prepare(context, outline));
  const playable = prepared.filter((one) => typeof one !== 'string');
  const places = new Map(prepared.map((one, index) => [one, index]));
  const programs = playable.map(({ steps, extensions, certain }) => ({ steps, extensions, certain, fresh: how.fresh }));
  how.onPlaying?.(true);
  const playbacks = await session.play(programs, {
    onStep: how.onStep,
    onProgram: (index) => how.onProgram?.(places.get(playable[index]!)!),
  });
  how.onPlaying?.(false);
  const played = new Map(playable.map((one, index) => [one, playbacks[index]]));
  return prepared.map((one): Verdict => {
    if (typeof one === 'string') return { status: 'skip', reason: `needs ${one}` };
    const playback = played.get(one);
    const verdict = verdictOf(one, playback);
    return playback && 'spent' in playback && playback.spent ? { ...verdict, spent: true } : verdict;
  });
}
