export type GlFunction = (...args: unknown[]) => unknown;

/** A function for each command. A WebGL context is one as it stands. */
export type Gl = Readonly<Record<string, GlFunction | undefined>>;

export interface OpenContext {
  gl: Gl;
  /** Passes on the driver's debug messages, until the result is called. */
  listen?(onMessage: (text: string) => void): () => void;
  destroy(): void;
}
