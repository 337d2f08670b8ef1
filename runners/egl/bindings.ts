import type { Gl, GlFunction } from '../../executor/gl.js';
import { isNativeCommand, nativeName } from '../../gl/prototypes.js';
import { required } from './library.js';
import type { Resolve } from './library.js';
import { signatureOf } from './signatures.js';

function bind(resolve: Resolve, call: string): GlFunction {
  const letters = signatureOf(call);
  const direct = required(resolve, nativeName(call), letters.replace('o', 'p'));
  if (!letters.endsWith('o')) return direct;
  const withOffset = required(resolve, nativeName(call), letters.replace('o', 'z'));
  return (...args) => (typeof args[args.length - 1] === 'number' ? withOffset : direct)(...args);
}

/** The entry points of the current context. Each is looked up when it is first used. */
export function bindGl(resolve: Resolve): Gl {
  const binder: ProxyHandler<object> = {
    get(_, call, gl: object) {
      if (typeof call !== 'string' || !isNativeCommand(call)) return undefined;
      const value = bind(resolve, call);
      Object.defineProperty(gl, call, { value });
      return value;
    },
  };
  return Object.create(new Proxy({}, binder)) as Gl;
}
