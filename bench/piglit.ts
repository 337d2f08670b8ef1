// Debian's piglit, and its tests on our subject.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const PIGLIT_LIST = join(import.meta.dirname, 'piglit-tests.txt');

/** Each is a program in piglit's `bin`, with its arguments. */
export const PIGLIT_TESTS: readonly string[] = readFileSync(PIGLIT_LIST, 'utf8').trim().split(/\r?\n/);

export function piglitEnvironment(
  folder: string = process.env.PIGLIT_SOURCE_DIR ?? '/usr/lib/x86_64-linux-gnu/piglit',
): { PIGLIT_SOURCE_DIR: string; PIGLIT_PLATFORM: string } {
  if (!existsSync(join(folder, 'bin'))) throw new Error(`piglit is not in ${folder}: sudo apt-get install piglit`);
  return { PIGLIT_SOURCE_DIR: folder, PIGLIT_PLATFORM: 'surfaceless_egl' };
}
