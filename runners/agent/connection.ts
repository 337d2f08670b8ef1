// The command that reaches an agent, and the replies that come back through it.
import { spawn } from 'node:child_process';
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { HarnessError } from '../../executor/harness-error.js';
import { Unavailable } from '../runner.js';
import { Message } from './message.js';
import { AGENT_GREETING, CRASH_BYTES, CRASH_MARK, FIRST_ID, MOST_BYTES, NOTICE } from './protocol.js';
import { AGENT_VERSION, GREETINGS } from './source.js';

const HEADER_BYTES = 8;
/** How long a command that has stopped answering gets to say why, and to end. */
const PARTING_MS = 1000;
const QUOTED_LENGTH = 200;
const REBUILD = 'npx texproof agent --out agent, and then build agent/agent.c for the device';

/** Takes the bytes of a reply. If it throws, the connection fails with that. */
export type Receiver = (bytes: Buffer) => void;

export function malformed(what: string): HarnessError {
  return new HarnessError(`the agent's stream is damaged (${what}). Its command must pass every byte on, and add none`);
}

function wrongGreeting(text: string): Unavailable {
  const [line] = text.split('\n') as [string];
  if (line === GREETINGS.AGENT_GREETING.replace('\n', '\r'))
    return new Unavailable('the agent command changes line ends, as a terminal does. Use ssh -T or adb shell -T');
  if (line.startsWith(AGENT_GREETING))
    return new Unavailable(
      `the agent is of another version: ${JSON.stringify(line.slice(AGENT_GREETING.length, QUOTED_LENGTH))}, and this texproof needs "${AGENT_VERSION}"`,
      REBUILD,
    );
  const quoted = JSON.stringify(text.split(AGENT_GREETING)[0]!.slice(0, QUOTED_LENGTH));
  return new Unavailable(
    `the agent command printed ${quoted} in place of the agent's greeting. Nothing else may write to its standard output`,
  );
}

export class Connection {
  /** What `send` sends next. */
  readonly message = new Message();
  onMessage: ((text: string) => void) | undefined;
  private readonly child: ChildProcessWithoutNullStreams;
  /** Resolves to how the command ended. */
  private readonly closed: Promise<string>;
  /** Those that may still get a reply, in the order of their ids. */
  private readonly receivers: Receiver[] = [];
  private readonly waiting = new Set<(error: Error) => void>();
  private firstId = FIRST_ID;
  private failure: Promise<Error> | undefined;
  private greeted = false;
  private chunks: Buffer[] = [];
  private held = 0;
  private needed = 1;
  private tail = '';
  private said = '';

  constructor(command: string) {
    const child = (this.child = spawn(command, { shell: true }));
    this.closed = new Promise((resolve) => {
      child.on('close', (code, signal) => resolve(signal ?? `exit code ${code}`));
      child.on('error', (error) => resolve(error.message));
    });
    // If the command has gone, the end of its output says so.
    child.stdin.on('error', () => {}).write(GREETINGS.RUNNER_GREETING);
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.said = (this.said + text).slice(-QUOTED_LENGTH);
      process.stderr.write(text);
    });
    child.stdout.on('data', (chunk: Buffer) => this.receive(chunk));
    child.stdout.on('close', () => this.fail((ending) => this.cutOff(ending)));
  }

  /** Gives the id under which the agent can reply to a receiver. */
  expect(receiver: Receiver): number {
    return this.firstId + this.receivers.push(receiver) - 1;
  }

  send(): void {
    if (this.message.size > 0) this.child.stdin.write(this.message.take());
  }

  /** Sends an operation that the agent always answers, after all that came before it. */
  ask(operation: number): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      if (this.failure) return void this.failure.then(reject);
      this.waiting.add(reject);
      const id = this.expect((bytes) => {
        this.firstId += this.receivers.splice(0, id + 1 - this.firstId).length;
        this.waiting.delete(reject);
        resolve(bytes);
      });
      this.message.add(operation, id);
      this.send();
    });
  }

  /** Resolves to how the command ended, if it did so by itself. */
  async close(): Promise<string | undefined> {
    this.child.stdin.end();
    const ending = await Promise.race([this.closed, delay(PARTING_MS, undefined, { ref: false })]);
    this.child.kill();
    this.child.stdout.destroy();
    return ending;
  }

  private cutOff(ending: string | undefined): Error {
    const details = [ending, this.said.trim().split('\n').at(-1)].filter(Boolean).join(': ');
    const how = details && ` (${details})`;
    return this.greeted
      ? new HarnessError(`the agent's stream was cut short, with no crash of the driver${how}`)
      : new Unavailable(`the agent command ended before an agent answered${how}`);
  }

  /** The first failure counts. It is reported once the command's last words are in. */
  private fail(explain: (ending: string | undefined) => Error): void {
    if (this.failure) return;
    this.failure = this.close().then((ending) => this.crash() ?? explain(ending));
    void this.failure.then((error) => this.waiting.forEach((reject) => reject(error)));
  }

  private crash(): Error | undefined {
    const crashed = this.tail.length === CRASH_BYTES && this.tail.startsWith(CRASH_MARK);
    if (!crashed) return undefined;
    return new Error(this.tail.slice(CRASH_MARK.length).trim());
  }

  private receive(chunk: Buffer): void {
    this.tail = (this.tail + chunk.subarray(-CRASH_BYTES).toString('latin1')).slice(-CRASH_BYTES);
    if (this.failure) return;
    this.chunks.push(chunk);
    this.held += chunk.length;
    try {
      if (this.held >= this.needed) {
        const rest = this.parse(Buffer.concat(this.chunks));
        [this.chunks, this.held] = [[rest], rest.length];
      }
    } catch (error) {
      this.fail(() => error as Error);
    }
    // Other programs in the command may keep the stream open.
    const crash = this.crash();
    if (crash) this.fail(() => crash);
  }

  /** Hands on the replies that are whole, and gives what is left. */
  private parse(bytes: Buffer): Buffer {
    let at = 0;
    if (!this.greeted) {
      const [wanted, text] = [GREETINGS.AGENT_GREETING, bytes.toString('utf8', 0, QUOTED_LENGTH)];
      const unfinished = !text.includes('\n') && text.length < QUOTED_LENGTH;
      if (unfinished && AGENT_GREETING.startsWith(text.slice(0, AGENT_GREETING.length))) return bytes;
      if (!text.startsWith(wanted)) throw wrongGreeting(text);
      [this.greeted, at] = [true, wanted.length];
    }
    for (this.needed = HEADER_BYTES; bytes.length - at >= HEADER_BYTES; this.needed = HEADER_BYTES) {
      const [receiver, size] = [this.receiverOf(bytes.readUInt32LE(at)), bytes.readUInt32LE(at + 4)];
      if (!receiver || size > MOST_BYTES) throw malformed('a reply that nothing asked for');
      this.needed += size;
      if (bytes.length - at < this.needed) break;
      receiver(bytes.subarray(at + HEADER_BYTES, (at += this.needed)));
    }
    return bytes.subarray(at);
  }

  private receiverOf(id: number): Receiver | undefined {
    if (id === NOTICE.MESSAGE) return (bytes) => this.onMessage?.(bytes.toString());
    if (id !== NOTICE.NO_CONTEXT && id !== NOTICE.REFUSED) return this.receivers[id - this.firstId];
    return (bytes) => {
      const text = bytes.toString();
      throw id === NOTICE.NO_CONTEXT ? new Unavailable(text) : new HarnessError(`the agent stopped: ${text}`);
    };
  }
}
