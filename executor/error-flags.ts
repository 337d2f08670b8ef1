import { GL } from '../gl/enums.js';
import type { Gl } from './gl.js';

/** No implementation has this many error flags, so one that still reports errors never clears them. */
export const MOST_FLAGS = 8;

export const NO_ERRORS: readonly number[] = [];

export class ContextLost extends Error {
  override message = 'the context was lost';
}

/** The first error, if there is one. */
export function readError(gl: Gl): readonly number[] {
  const code = gl.getError!() as number;
  if (code === GL.CONTEXT_LOST || code === GL.CONTEXT_LOST_WEBGL) throw new ContextLost();
  return code === GL.NO_ERROR ? NO_ERRORS : [code];
}

export function drainErrors(gl: Gl): readonly number[] {
  let codes = NO_ERRORS;
  for (let next = readError(gl); next.length > 0 && codes.length < MOST_FLAGS; next = readError(gl))
    codes = codes.length === 0 ? next : [...codes, ...next];
  return codes;
}
