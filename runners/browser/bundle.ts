// The Node side of page.ts, whichever protocol carries it.
import { readFile } from 'node:fs/promises';
import type { Trace } from '../../executor/session.js';
import { builtFile } from '../../files/built.js';

export function pageBundle(): Promise<string> {
  return readFile(builtFile('runners/browser/page.bundle.js'), 'utf8');
}

/** Passes on the position in a line that the page logged. */
export function follow(line: string, { onProgram, onStep }: Trace): void {
  const [what, index] = line.split(' ');
  (what === 'script' ? onProgram : what === 'step' ? onStep : undefined)?.(Number(index));
}
