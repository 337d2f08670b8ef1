// Runs the built texproof, with a folder and a Mesa shader cache of the benchmark's own.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Results } from '../dist/index.js';
import { measure } from './measure.js';
import type { Cost } from './measure.js';

export const ROOT = join(import.meta.dirname, '..');
export const CLI = join(ROOT, 'dist/cli/main.js');
export const SCRATCH = mkdtempSync(join(tmpdir(), 'texproof-bench-'));
export const OUT = join(SCRATCH, 'out');
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

let cache = join(SCRATCH, 'cache');

/** Later runs start from an empty shader cache. */
export function emptyCache(): void {
  cache = mkdtempSync(join(SCRATCH, 'cache-'));
}

export function node(args: readonly string[], worstExit?: number): Cost {
  return measure('node "$@"', args, { MESA_SHADER_CACHE_DIR: cache }, worstExit);
}

export function texproof(...args: string[]): Cost {
  return node([CLI, ...args]);
}

/** A run with no baseline, so every failure is minimised. It writes its reports. */
export function run(...args: string[]): Cost {
  return texproof('run', ...args, '--out', OUT);
}

export function lastResults(): Results {
  return JSON.parse(readFileSync(join(OUT, 'results.json'), 'utf8')) as Results;
}
