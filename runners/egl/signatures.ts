import { prototypeOf } from '../../gl/prototypes.js';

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

/** A letter for a command's result, and one for each parameter. `o` is an address or an offset into a buffer. */
export function signatureOf(call: string): string {
  const { result, parameters } = prototypeOf(call);
  const letters = [result, ...parameters].map((type) => LETTERS[type] ?? (type.endsWith('*') ? 'p' : 'u'));
  return (parameters.at(-1)?.endsWith('void *') ? letters.with(-1, 'o') : letters).join('');
}
