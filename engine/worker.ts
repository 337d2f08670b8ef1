// The process in which an implementation runs. It builds, plays and judges, so only verdicts travel back.
import { writeSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { Context } from '../model/context.js';
import { findRunner } from '../runners/registry.js';
import { Unavailable, messageOf } from '../runners/runner.js';
import type { Host, Runner, Session } from '../runners/runner.js';
import { evaluate, outlineOf } from './evaluate.js';
import { POSITION_FD, POSITION_WORDS } from './protocol.js';
import type { Reply, Request, Target } from './protocol.js';

const CLOSING_MS = 1500;

/** A worker may go on to another profile, but never to another runner. */
let runner: Runner | undefined;
let opened: { session: Session; context: Context } | undefined;
let onDisplay: (display: string | undefined) => void;

function send(reply: Reply): void {
  if (process.connected) process.send?.(reply);
}

const host: Host = {
  async display() {
    if (process.env.DISPLAY) return true;
    const display = await new Promise<string | undefined>((resolve) => {
      onDisplay = resolve;
      send({ type: 'display' });
    });
    if (display) process.env.DISPLAY = display;
    return display !== undefined;
  },
};

async function open({ runner: name, profile, options }: Target): Promise<Reply> {
  await opened?.session.close();
  opened = undefined;
  runner ??= await findRunner(name)!.load();
  const session = runner.profiles.includes(profile) ? await runner.open(profile, options, host) : undefined;
  if (!session) return { type: 'absent' };
  opened = { session, context: new Context(profile, session.implementation) };
  return { type: 'ready', implementation: session.implementation };
}

const position = new Int32Array(POSITION_WORDS);

function mark(word: number, value: number): void {
  position.fill(-1, word + 1)[word] = value;
  writeSync(POSITION_FD, position, 0, position.byteLength, 0);
}

async function handle(request: Exclude<Request, { type: 'display' }>): Promise<Reply> {
  if (request.type === 'open') return open(request.target);
  const { session, context } = opened!;
  const outlines = request.items.map((item) => outlineOf(item, context.profile));
  const verdicts = await evaluate(session, context, outlines, {
    fresh: request.fresh,
    onPlaying: (playing) => mark(0, Number(playing)),
    onProgram: (index) => mark(1, index),
    onStep: request.stepwise ? (index): void => mark(2, index) : undefined,
  });
  return { type: 'verdicts', verdicts };
}

async function explain(request: Request, error: unknown): Promise<Reply> {
  if (request.type === 'evaluate' && position[0] !== 1)
    return { type: 'broken', reason: error instanceof Error ? String(error.stack) : String(error) };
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
  };
}

process.on('message', (request: Request) => {
  if (request.type === 'display') return onDisplay(request.display);
  void handle(request)
    .catch((error: unknown) => explain(request, error))
    .then(send);
});

// The main process has finished with this worker, or has died.
process.on('disconnect', () => {
  const exit = (): never => process.exit();
  Promise.race([opened?.session.close(), delay(CLOSING_MS)]).then(exit, exit);
});
