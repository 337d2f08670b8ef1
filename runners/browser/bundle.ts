// The Node side of page.ts, whichever protocol carries it.
import { readFile } from 'node:fs/promises';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Trace } from '../../executor/session.js';
import { builtFile } from '../../files/built.js';
import type { Codec } from './wire.js';

export const NODE_CODEC: Codec = {
  encode: (bytes) => deflateRawSync(bytes, { level: 1 }).toString('base64'),
  decode: (text) => inflateRawSync(Buffer.from(text, 'base64')),
};

export function pageBundle(): Promise<string> {
  return readFile(builtFile('runners/browser/page.bundle.js'), 'utf8');
}

/** Passes on the position in a line that the page logged. */
export function follow(line: string, { onProgram, onStep }: Trace): void {
  const [what, index] = line.split(' ');
  (what === 'script' ? onProgram : what === 'step' ? onStep : undefined)?.(Number(index));
}
