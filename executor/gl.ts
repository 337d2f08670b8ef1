import type { Block } from './commands.js';
import type { Trace } from './session.js';

export type GlFunction = (...args: unknown[]) => unknown;

/** A function for each command. A WebGL context is one as it stands. */
export type Gl = Readonly<Record<string, GlFunction | undefined>>;

export interface OpenContext {
  gl: Gl;
  /** Passes on the driver's debug messages, until the result is called. */
  listen?(onMessage: (text: string) => void): () => void;
  /** Whether the GPU has been reset under this context, where getError would not tell. */
  wasReset?: () => boolean;
  destroy(): void;
}

/** A native context at the far end of a pipe. It takes whole lists, and need not have answered one to be sent the next. */
export interface PipedContext {
  /** Does what `Player.play` does, with this much padded memory. */
  play(blocks: readonly Block[], paddedBytes: number, trace: Trace): Promise<number | undefined>;
  destroy(): void;
}
