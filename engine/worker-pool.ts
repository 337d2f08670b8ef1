// What supervision needs of workers, be they processes or the contexts of a page.
import type { Item } from '../judge/evaluate.js';
import type { Configuration, Reply, Request } from './protocol.js';

/** Gets a line that a worker printed, and the case that it was playing, if any. */
export type Listener = (line: string, item: Item | undefined) => void;

/** The worker died, hung or lost its implementation, at this case and step of the request. */
export interface Mishap {
  type: 'crash' | 'timeout';
  description: string;
  /** The last line that it printed. */
  output: string;
  fix?: string;
  recovered?: boolean;
  reusable?: boolean;
  item: number;
  step: number;
}

export type Outcome = Exclude<Reply, { type: 'display' | 'failed' }> | Mishap;

export interface Worker {
  request(request: Request, timeoutMs: number, listener?: Listener): Promise<Outcome>;
}

export interface WorkerPool {
  readonly timeoutMs: number;
  readonly startupMs: number;
  readonly stopped: boolean;
  readonly debugging: boolean;
  /** Whether GL runs in another process than the worker's. */
  isRemote(configuration: Configuration): boolean;
  spawn(first: Configuration, plain: boolean): Worker;
  release(worker: Worker, stuck: boolean): Promise<void>;
  keepIdle?(configuration: Configuration, worker: Worker): void;
  takeIdle?(configuration: Configuration): Worker | undefined;
}

export class Interrupted extends Error {
  override message = 'the run was interrupted';
}
