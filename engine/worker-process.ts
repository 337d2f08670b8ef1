import { fork } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { VirtualDisplay } from './display.js';
import { POSITION_WORDS } from './protocol.js';
import type { Reply, Request } from './protocol.js';

const POLL_MS = 100;
/** How long a worker gets to close its browser before it is killed. */
const GRACE_MS = 2000;
const KEPT_OUTPUT = 2000;

/** A worker lives for seconds and makes many short-lived arrays: a larger nursery and lighter compiling save a fifth of its time. */
const V8_FLAGS = [
  '--min-semi-space-size=16',
  '--max-semi-space-size=16',
  '--single-threaded-gc',
  '--max-inlined-bytecode-size-cumulative=200',
  '--no-turbo-inline-array-builtins',
  '--no-turbo-loop-peeling',
];

/** The worker died, hung or lost its implementation, at this case and step of the request. */
export interface Casualty {
  type: 'crash' | 'timeout';
  description: string;
  /** The last line that it printed. */
  output: string;
  fix?: string;
  recovered?: boolean;
  item: number;
  step: number;
}

export type Outcome = Exclude<Reply, { type: 'display' | 'failed' }> | Casualty;

/** One child process, seen from the main one. */
export class WorkerProcess {
  private readonly folder = mkdtempSync(join(tmpdir(), 'texproof-'));
  private readonly positionFile = openSync(join(this.folder, 'position'), 'w+');
  private readonly child: ChildProcess;
  private readonly exited: Promise<string>;
  private output = '';
  private settle: ((reply: Exclude<Reply, { type: 'display' }> | string) => void) | undefined;
  private stopping: Promise<void> | undefined;

  constructor(display: VirtualDisplay) {
    this.child = fork(new URL('worker.js', import.meta.url), {
      // A group of its own keeps Ctrl-C from it, and lets whatever it starts be killed with it.
      detached: process.platform !== 'win32',
      serialization: 'advanced',
      execArgv: V8_FLAGS,
      // Browser profiles and the like then go when this folder does.
      env: { ...process.env, TMPDIR: this.folder },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc', this.positionFile],
    });
    for (const stream of [this.child.stdout, this.child.stderr])
      stream?.on('data', (text: Buffer) => (this.output = (this.output + text.toString()).slice(-KEPT_OUTPUT)));
    this.child.on('message', (reply: Reply) => {
      if (reply.type === 'display') void display.name().then((name) => this.send({ type: 'display', display: name }));
      else this.settle?.(reply);
    });
    this.exited = new Promise((resolve) => {
      this.child
        .once('exit', (code, signal) => resolve(signal ?? `exit code ${code}`))
        .once('error', (error) => resolve(error.message));
    });
    // Its last words may still be in the pipe.
    void this.exited.then((death) => setImmediate(() => this.settle?.(death)));
  }

  /** Gives up once the worker's position has not changed for `patienceMs`. Our own work in it is not timed. */
  request(request: Request, patienceMs: number): Promise<Outcome> {
    return new Promise((resolve) => {
      let last = '';
      let since = performance.now();
      const finish = (outcome: Outcome): void => {
        clearInterval(timer);
        this.settle = undefined;
        resolve(outcome);
      };
      const casualty = (type: Casualty['type'], description: string, rest: Partial<Casualty> = {}): void => {
        const [, item = -1, step = -1] = this.position();
        finish({
          ...rest,
          type,
          description,
          item,
          step,
          output: this.output.trim().split('\n').at(-1)!.slice(0, 300),
        });
      };
      const timer = setInterval(() => {
        const position = this.position();
        const ours = request.type === 'evaluate' && position[0] !== 1;
        if (ours || position.join() !== last) [last, since] = [position.join(), performance.now()];
        else if (performance.now() - since > patienceMs) casualty('timeout', `no answer in ${patienceMs / 1000} s`);
      }, POLL_MS);
      this.settle = (reply): void => {
        if (typeof reply === 'string') casualty('crash', reply);
        else if (reply.type === 'failed')
          casualty('crash', reply.reason, { fix: reply.fix, recovered: reply.recovered });
        else finish(reply);
      };
      this.output = '';
      if (this.child.exitCode !== null || this.child.signalCode !== null)
        void this.exited.then((death) => this.settle?.(death));
      else this.send(request);
    });
  }

  /** A worker that is stuck in a driver cannot close anything, so there is no point in waiting for it. */
  stop(stuck = false): Promise<void> {
    return (this.stopping ??= (async (): Promise<void> => {
      if (this.child.connected) this.child.disconnect();
      const timer = setTimeout(() => this.kill(), stuck ? 0 : GRACE_MS);
      await this.exited;
      clearTimeout(timer);
      this.kill();
      this.settle?.('stopped');
      this.child.stdout?.destroy();
      this.child.stderr?.destroy();
      closeSync(this.positionFile);
      await rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
    })());
  }

  private send(request: Request): void {
    // If the channel has closed, the exit that follows says why.
    this.child.send(request, () => {});
  }

  private position(): number[] {
    const words = new Int32Array(POSITION_WORDS).fill(-1);
    readSync(this.positionFile, words, 0, words.byteLength, 0);
    return [...words];
  }

  private kill(): void {
    this.child.kill('SIGKILL');
    try {
      process.kill(-this.child.pid!, 'SIGKILL');
    } catch {
      // Nothing is left in its group.
    }
  }
}
