import { fork } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { readSync } from 'node:fs';
import { setImmediate as turn } from 'node:timers/promises';
import type { Item } from '../judge/evaluate.js';
import { secretsOfCapabilities, withoutCredentials } from '../runners/credentials.js';
import { findRunner, isAttached } from '../runners/registry.js';
import { readCapabilities } from '../runners/webdriver/capabilities.js';
import type { VirtualDisplay } from './display.js';
import { hear, withoutMarks } from './driver-output.js';
import { guard } from './guard.js';
import { builtFile } from '../files/built.js';
import { POSITION_WORDS } from './protocol.js';
import type { Reply, Request, Configuration } from './protocol.js';
import type { Listener, Mishap, Outcome } from './worker-pool.js';
import { WorkerFolder } from './worker-folder.js';

const POLL_MS = 100;
/** How long a worker gets to close its browser before it is killed. */
const GRACE_MS = 2000;
const KEPT_OUTPUT = 65_536;
const QUOTED_OUTPUT = 300;
/** A browser that runs out of room gives some back as it dies, so what is left afterwards need not be nothing. */
const BROWSER_ROOM = 32 * 2 ** 20;

/** A worker lives for seconds and makes many short-lived arrays: a larger nursery and lighter compiling save a fifth of its time. */
const V8_FLAGS = [
  '--min-semi-space-size=64',
  '--max-semi-space-size=64',
  '--single-threaded-gc',
  '--max-inlined-bytecode-size-cumulative=200',
  '--no-turbo-inline-array-builtins',
  '--no-turbo-loop-peeling',
  // Most sweeps are over before optimising their code would pay. Later versions of V8 have no such flag.
  ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=300000'] : []),
];

/** Only a shell can turn core files off. They would land in the user's folder, one for each crash. */
const LAUNCHER = process.platform === 'win32' ? [] : ['/bin/sh', '-c', 'ulimit -c 0; exec "$0" "$@"'];

export interface Launch {
  environment?: Configuration['environment'];
  /** A program, such as a debugger, that starts the worker, and how long it may take to finish after it. */
  wrapper?: { words: readonly string[]; graceMs: number };
  listener?: Listener;
  /** The worker holds a session elsewhere, so it is never killed before it has had this long to give that back. */
  releaseMs?: number;
}

/** One child process, seen from the main one. */
export class WorkerProcess {
  /** What it was last asked to open. */
  configuration: Configuration | undefined;
  private readonly folder = new WorkerFolder();
  private readonly unguard: (() => void) | undefined;
  private readonly child: ChildProcess;
  private readonly exited: Promise<string>;
  private output = '';
  private secrets: readonly string[] = [];
  private items: readonly Item[] = [];
  private listener: Listener | undefined;
  private settle: ((reply: Exclude<Reply, { type: 'display' }> | string) => void) | undefined;
  private stopping: Promise<void> | undefined;

  /** `admit` resolves when the worker may open that configuration. */
  constructor(
    display: VirtualDisplay,
    private readonly admit: (configuration: Configuration) => Promise<void>,
    private readonly launch: Launch = {},
  ) {
    const { environment, wrapper, releaseMs = 1000 } = launch;
    const [execPath, ...execArgv] = [...LAUNCHER, ...(wrapper?.words ?? []), process.execPath, ...V8_FLAGS];
    this.child = fork(builtFile('engine/worker.js'), {
      // A group of its own keeps Ctrl-C from it, and lets whatever it starts be killed with it.
      detached: process.platform !== 'win32',
      serialization: 'advanced',
      execPath,
      execArgv,
      // Browser profiles and the like then go when this folder does.
      env: { ...environment, ...process.env, TMPDIR: this.folder.path },
      // A debugger talks to its user.
      stdio: [wrapper ? 'inherit' : 'ignore', wrapper ? 'inherit' : 'pipe', 'pipe', 'ipc', this.folder.positionFile],
    });
    const { pid } = this.child;
    const graceSeconds = Math.ceil(releaseMs / 1000);
    if (pid) this.unguard = guard({ pid: -pid, signal: 'KILL', graceSeconds, folder: this.folder.path });
    const streams = [this.child.stdout, this.child.stderr].flatMap((stream) => stream?.setEncoding('utf8') ?? []);
    for (const stream of streams)
      stream.on('data', (text: string) => (this.output = (this.output + text).slice(-KEPT_OUTPUT)));
    hear(streams, (line, index) => (this.listener ?? launch.listener)?.(this.publishable(line), this.items[index]));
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
  async request(request: Request, patienceMs: number, listener?: Listener): Promise<Outcome> {
    if (request.type === 'open') {
      this.secrets = secretsOfCapabilities(readCapabilities(request.configuration.options.capabilities));
      await this.admit((this.configuration = request.configuration));
    }
    if (this.stopping) return { type: 'crash', description: 'stopped', output: '', item: -1, step: -1 };
    const listen = request.type === 'evaluate' && Boolean(listener ?? this.launch.listener);
    [this.items, this.listener] = [listen ? request.items : [], listener];
    const outcome = await this.exchange(listen ? { ...request, listen } : request, patienceMs);
    // The reply can overtake the output. The second turn of the event loop is sure to have polled for it.
    if (listen) await turn().then(() => turn());
    [this.items, this.listener] = [[], undefined];
    const problem = this.stopping ? undefined : this.machineProblem(outcome);
    if (problem) return { type: 'broken', reason: problem };
    if (outcome.type === 'broken') return { ...outcome, reason: this.publishable(outcome.reason) };
    if (!('description' in outcome)) return outcome;
    const output = this.publishable(outcome.output).slice(0, QUOTED_OUTPUT);
    return { ...outcome, description: this.publishable(outcome.description), output };
  }

  /** Why an outcome says nothing about the implementation, if the machine or our own code may have caused it. */
  private machineProblem(outcome: Outcome): string | undefined {
    const mishap = 'description' in outcome;
    if (mishap && !this.child.pid) return `a worker cannot be started: ${outcome.description}`;
    if (mishap && this.position()[0] === 0 && this.output.includes('JavaScript heap out of memory'))
      return 'a worker ran out of memory outside the implementation';
    const launched =
      this.configuration && findRunner(this.configuration.runner)?.remote && !isAttached(this.configuration.options);
    // A browser that was never found has used no room.
    return this.folder.problem(mishap && launched && !outcome.fix ? BROWSER_ROOM : 0);
  }

  private publishable(text: string): string {
    const { browserEndpoint = '', webdriverUrl = '', browserArg = [] } = this.configuration?.options ?? {};
    return withoutCredentials(text, [browserEndpoint, webdriverUrl, ...browserArg], this.secrets);
  }

  private exchange(request: Request, patienceMs: number): Promise<Outcome> {
    return new Promise((resolve) => {
      let last = '';
      let since = performance.now();
      const finish = (outcome: Outcome): void => {
        clearInterval(timer);
        this.settle = undefined;
        resolve(outcome);
      };
      const mishap = (type: Mishap['type'], description: string, rest: Partial<Mishap> = {}): void => {
        const [, item = -1, step = -1] = this.position();
        finish({
          ...rest,
          type,
          description,
          item,
          step,
          output: withoutMarks(this.output).trim().split('\n').at(-1)!,
        });
      };
      const timer = setInterval(() => {
        const position = this.position();
        const ours = request.type === 'evaluate' && position[0] !== 1;
        if (ours || position.join() !== last) [last, since] = [position.join(), performance.now()];
        else if (performance.now() - since > patienceMs) mishap('timeout', `no answer in ${patienceMs / 1000} s`);
      }, POLL_MS);
      this.settle = (reply): void => {
        if (typeof reply === 'string') mishap('crash', reply);
        else if (reply.type === 'failed')
          mishap('crash', reply.reason, { fix: reply.fix, recovered: reply.recovered, reusable: reply.reusable });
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
      const { releaseMs, wrapper } = this.launch;
      const timer = setTimeout(() => this.kill(), releaseMs ?? (stuck ? 0 : (wrapper?.graceMs ?? GRACE_MS)));
      await this.exited;
      if (this.launch.listener) await turn().then(() => turn());
      clearTimeout(timer);
      this.kill();
      this.settle?.('stopped');
      this.child.stdout?.destroy();
      this.child.stderr?.destroy();
      await this.folder.remove();
      this.unguard?.();
    })());
  }

  private send(request: Request): void {
    // If the channel has closed, the exit that follows says why.
    this.child.send(request, () => {});
  }

  private position(): number[] {
    const words = new Int32Array(POSITION_WORDS).fill(-1);
    readSync(this.folder.positionFile, words, 0, words.byteLength, 0);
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
