// The process in which an implementation runs. It builds, plays and judges, so only verdicts travel back.
import type { Profile } from '../gl/profiles.js';
import { writeSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { Context } from '../model/context.js';
import { HarnessError } from '../executor/harness-error.js';
import { WrongProfile } from '../runners/profile-check.js';
import { findRunner } from '../runners/registry.js';
import { Unavailable, isSlip, messageOf } from '../runners/runner.js';
import type { Script, Session } from '../executor/session.js';
import type { Host, Runner } from '../runners/runner.js';
import { weightOf } from '../cases/cost.js';
import { isServed } from './display.js';
import { announce, makeOutputBlocking, say } from './driver-output.js';
import { evaluate, outlineOf } from '../judge/evaluate.js';
import type { Item, Verdict } from '../judge/evaluate.js';
import { guardChildren } from './guard.js';
import { POSITION_FD, POSITION_WORDS } from './protocol.js';
import type { Reply, Request, Configuration } from './protocol.js';

const CLOSING_MS = 1500;
const OWN_CODE = new URL('..', import.meta.url).href;
/** A batch is held in memory until it is judged, so users' cases are played in parts of at most this weight. */
const HEAVIEST_PART = 1 / 8;
/** Built-in cases are light, but a whole run may be asked for at once, to see whether a failure depends on order. */
const BUILT_IN_WEIGHT = HEAVIEST_PART / 512;

/** A worker may go on to another profile, but never to another runner. */
let runner: Runner | undefined;
let opened: { session: Session; context: Context; maxMemory?: number } | undefined;
let displayWanted = false;
let onDisplay: (display: string | undefined) => void;

function send(reply: Reply): void {
  if (process.connected) process.send?.(reply);
}

const host: Host = {
  async display() {
    displayWanted = true;
    if (process.env.DISPLAY) return true;
    const display = await new Promise<string | undefined>((resolve) => {
      onDisplay = resolve;
      send({ type: 'display' });
    });
    if (display) process.env.DISPLAY = display;
    return display !== undefined;
  },
};

/** An implementation that finds no X server seldom says so. */
async function checkDisplay(): Promise<void> {
  const { DISPLAY } = process.env;
  if (displayWanted && DISPLAY && !(await isServed(DISPLAY)))
    throw new Unavailable(`it gave no context, and no X server answers at DISPLAY=${DISPLAY}`, 'unset DISPLAY');
}

/**
 * A driver may give just the version that is asked for, so only asking for the preferred profile shows that it has it.
 * Where it has neither, the configuration of the preferred one says why.
 */
async function openInstead(
  from: Runner,
  preferred: Profile,
  profile: Profile,
  options: Configuration['options'],
): Promise<Session | undefined> {
  const attempt = async (name: Profile): Promise<Session | undefined> => {
    try {
      return await from.open(name, options, host);
    } catch (error) {
      if (error instanceof Unavailable) return undefined;
      throw error;
    }
  };
  if (!from.profiles.includes(preferred)) return from.open(profile, options, host);
  const better = await attempt(preferred);
  await better?.close();
  return better ? undefined : attempt(profile);
}

async function open({ runner: name, profile, options, maxMemory, insteadOf }: Configuration): Promise<Reply> {
  await opened?.session.close();
  opened = undefined;
  runner ??= await findRunner(name)!.load();
  if (!runner.profiles.includes(profile)) return { type: 'absent' };
  let session: Session | undefined;
  try {
    session = await (insteadOf
      ? openInstead(runner, insteadOf, profile, options)
      : runner.open(profile, options, host));
  } catch (error) {
    if (!isOurs(error) && !(error instanceof WrongProfile)) await checkDisplay();
    throw error;
  }
  if (!session && insteadOf) return { type: 'absent' };
  if (!session) return checkDisplay().then(() => ({ type: 'absent' }));
  opened = { session, context: new Context(profile, session.implementation), maxMemory };
  return { type: 'ready', implementation: session.implementation };
}

const position = new Int32Array(POSITION_WORDS);

function mark(word: number, value: number): void {
  position.fill(-1, word + 1)[word] = value;
  writeSync(POSITION_FD, position, 0, position.byteLength, 0);
}

function partsOf(items: readonly Item[]): Item[][] {
  const parts: Item[][] = [];
  let load = Infinity;
  for (const item of items) {
    const weight = typeof item === 'string' ? BUILT_IN_WEIGHT : weightOf(item.steps);
    if (load + weight > HEAVIEST_PART) {
      parts.push([]);
      load = 0;
    }
    parts.at(-1)!.push(item);
    load += weight;
  }
  return parts;
}

async function observe(session: Session, script: Script): Promise<Reply> {
  mark(0, 1);
  const [playback] = await session.play([script], { onProgram: () => mark(1, 0), onStep: (index) => mark(2, index) });
  mark(0, 0);
  if ('unplayable' in playback!) return { type: 'observed', playback };
  const observations = playback!.observations.map((seen) => ({ ...seen, words: seen.words && Array.from(seen.words) }));
  return { type: 'observed', playback: { observations } };
}

async function handle(request: Exclude<Request, { type: 'display' }>): Promise<Reply> {
  mark(0, 0);
  if (request.type === 'open') {
    host.timeoutMs = request.timeoutMs;
    return open(request.configuration);
  }
  const { session, context, maxMemory } = opened!;
  if (request.type === 'observe') return observe(session, request.script);
  if (request.listen) makeOutputBlocking();
  let verdicts: Verdict[] = [];
  for (const part of partsOf(request.items)) {
    const first = verdicts.length;
    const outlines = part.map((item) => outlineOf(item, context.profile));
    const judged = await evaluate(session, context, outlines, {
      fresh: request.fresh,
      maxMemory,
      onPlaying(playing) {
        mark(0, Number(playing));
        if (request.listen && !playing) announce(-1);
      },
      onProgram(index) {
        mark(1, first + index);
        if (request.listen) announce(first + index);
      },
      onMessage: request.listen ? say : undefined,
      onStep: request.stepwise ? (index): void => mark(2, index) : undefined,
    });
    verdicts = verdicts.concat(judged);
  }
  return { type: 'verdicts', verdicts };
}

/** Whether our own code is at fault: it says so, or a slip or a failed system call arose in it. */
function isOurs(error: unknown): boolean {
  if (error instanceof HarnessError) return true;
  if (!isSlip(error) && !(error instanceof Error && 'syscall' in error)) return false;
  const origin = error.stack?.split('\n').find((line) => /^\s+at .*:\d+:\d+\)?$/.test(line) && !/[( ]node:/.test(line));
  return origin?.includes(OWN_CODE) ?? false;
}

function broken(error: unknown): Reply {
  const stack = error instanceof Error && !(error instanceof HarnessError) ? error.stack : undefined;
  return { type: 'broken', reason: stack ?? messageOf(error) };
}

async function explain(request: Request, error: unknown): Promise<Reply> {
  if (isOurs(error) || (request.type === 'evaluate' && position[0] !== 1)) return broken(error);
  const recovered = await opened?.session.recover?.().then(
    () => true,
    () => false,
  );
  return {
    type: 'failed',
    // After the first line comes a stack from the page, unless this is a launcher's own account.
    reason: opened ? messageOf(error).split('\n')[0]! : messageOf(error),
    fix: error instanceof Unavailable ? error.fix : undefined,
    recovered,
    reusable: runner?.apart,
  };
}

process.on('message', (request: Request) => {
  if (request.type === 'display') return onDisplay(request.display);
  void handle(request)
    .catch((error: unknown) => explain(request, error))
    .then(send)
    .catch((error: unknown) => send(broken(error)));
});

process.on('uncaughtException', (error) => {
  if (isOurs(error)) return send(broken(error));
  console.error(messageOf(error));
  process.exit(1);
});

guardChildren();

// The main process has finished with this worker, or has died.
process.on('disconnect', () => {
  const exit = (): never => process.exit();
  void Promise.allSettled([Promise.race([opened?.session.close(), delay(CLOSING_MS)]), runner?.release?.()]).then(exit);
});
