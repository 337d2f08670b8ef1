import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchBrowser } from '../runners/browser/launch.js';

export const ROOT = join(import.meta.dirname, '..');
export const CLI = join(ROOT, 'dist/cli/main.js');
export const BASELINES = join(ROOT, 'reports/baselines');
/** A build of gl with faults that the variable FAULT chooses. */
export const FAULTY = [
  '--runner',
  'headless-gl',
  '--profile',
  'webgl1',
  '--gl-module',
  join(import.meta.dirname, 'fixtures/faulty-gl.cjs'),
];

const scratchRoot = mkdtempSync(join(tmpdir(), 'texproof-test-'));
process.on('exit', () => rmSync(scratchRoot, { recursive: true, force: true }));

export const scratch = () => mkdtempSync(join(scratchRoot, 'case-'));

export function scratchFile(name, content) {
  const file = join(scratch(), name);
  writeFileSync(file, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return file;
}

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** Starts a program. `done` resolves to its exit code and output. */
export function start(command, args, { env = {}, cwd = ROOT } = {}) {
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, NODE_OPTIONS: '', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return {
    child,
    done: new Promise((resolve, reject) => child.on('error', reject).on('close', (code) => resolve({ code, output }))),
  };
}

export const execute = (command, args, options) => start(command, args, options).done;
export const texproof = (args, env) => execute(process.execPath, [CLI, ...args], { env });

/** Runs a command that writes results, and reads them. */
export async function resultsOf(args, env) {
  const out = scratch();
  const outcome = await texproof([...args, '--out', out], env);
  return { ...outcome, out, file: join(out, 'results.json'), results: readJson(out, 'results.json') };
}

/** All that a run printed or wrote. */
export const published = ({ output, out }) =>
  output +
  readdirSync(out)
    .map((name) => readFileSync(join(out, name), 'utf8'))
    .join();

export const statusesOf = (results) =>
  Object.fromEntries(
    results.runs.flatMap((run) => run.cases.map(({ id, status }) => [`${run.profile} ${id}`, status])),
  );

export const chrome = (browserArg = []) =>
  launchBrowser('chrome', { browserArg }, { display: () => Promise.resolve(false) });
