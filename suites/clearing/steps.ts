// The clearing calls, which ES has under an extension's names.
import type { Arguments, Step } from '../../gl/calls.js';
import type { Context } from '../../model/context.js';
import { gl } from '../framework/steps.js';

export function clearLevel({ desktop }: Context, ...args: Arguments<'clearTexImage'>): Step {
  return (desktop ? gl.clearTexImage : gl.clearTexImageEXT)(...args);
}

export function clearBox({ desktop }: Context, ...args: Arguments<'clearTexSubImage'>): Step {
  return (desktop ? gl.clearTexSubImage : gl.clearTexSubImageEXT)(...args);
}
