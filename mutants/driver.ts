// The built driver: where it lies, which mutants it holds, and how a process is made to use it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const WORK = join(tmpdir(), 'texproof-mutants');
export const DRIVER_FILE = join(WORK, 'dri/swrast_dri.so');
export const MUTANTS_FILE = join(WORK, 'mutants.json');

/** A log has one byte for each mutant, at its id. */
export const LOG_BYTES = 32_768;
/** Its site ran. */
export const REACHED = 1;
/** Its site ran, and the mutant would have changed a value there. */
export const INFECTED = 3;

export type Operator =
  | 'force-false'
  | 'force-true'
  | 'boundary'
  | 'error-code'
  | 'delete'
  | 'case-label'
  | 'drop-one'
  | 'swap-axes';

export interface Mutant {
  /** From 1. It depends only on Mesa's source, the parser and rewrite.ts. */
  id: number;
  file: string;
  function: string;
  line: number;
  column: number;
  operator: Operator;
}

export function readMutants(): Mutant[] {
  if (!existsSync(DRIVER_FILE)) throw new Error(`there is no driver in ${WORK}: run "npm run mutants -- build" first`);
  return JSON.parse(readFileSync(MUTANTS_FILE, 'utf8')) as Mutant[];
}

/** The variables under which a process gets the built driver with these mutants on, and writes to that log. */
export function environmentFor(ids: readonly number[], log?: string): Record<string, string> {
  return {
    MUTANT: ids.join(),
    ...(log && { MUTANT_LOG: log }),
    LIBGL_DRIVERS_PATH: join(WORK, 'dri'),
    LIBGL_ALWAYS_SOFTWARE: '1',
    MESA_SHADER_CACHE_DIR: join(WORK, 'cache'),
  };
}

/** What has been logged since the last call. The driver has the file mapped, so it is wiped in place. */
export function takeLog(file: string): Uint8Array {
  const log = readFileSync(file);
  writeFileSync(file, new Uint8Array(LOG_BYTES), { flag: 'r+' });
  return log;
}

export function mergeLogs(logs: Iterable<Uint8Array>): Uint8Array {
  const all = new Uint8Array(LOG_BYTES);
  for (const log of logs) for (let id = 0; id < log.length; id++) all[id]! |= log[id]!;
  return all;
}
