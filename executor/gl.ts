export type GlFunction = (...args: unknown[]) => unknown;

/** A function for each command. A WebGL context is one as it stands. */
export type Gl = Readonly<Record<string, GlFunction | undefined>>;

export interface OpenContext {
  gl: Gl;
  destroy(): void;
}
