import type { Gl, GlFunction } from '../../executor/gl.js';
import { isNativeCommand, nativeName, prototypeOf } from '../../gl/prototypes.js';
import { required } from './library.js';
import type { Resolve } from './library.js';

/** Any other type is a pointer, or else a 32-bit unsigned number. */
const LETTERS: Record<string, string> = {
  void: 'v',
  GLint: 'i',
  GLsizei: 'i',
  GLfloat: 'f',
  GLdouble: 'd',
  GLboolean: 'b',
  GLintptr: 'z',
  GLsizeiptr: 'z',
  'const GLchar *': 's',
  'const GLubyte *': 's',
  'const GLchar *const*': 'S',
};

function bind(resolve: Resolve, call: string): GlFunction {
  const { result, parameters } = prototypeOf(call);
  const letters = [result, ...parameters].map((type) => LETTERS[type] ?? (type.endsWith('*') ? 'p' : 'u')).join('');
  const direct = required(resolve, nativeName(call), letters);
  if (!parameters.at(-1)?.endsWith('void *')) return direct;
  // The last argument is an address or an offset.
  const withOffset = required(resolve, nativeName(call), `${letters.slice(0, -1)}z`);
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
