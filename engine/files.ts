import { mkdirSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { messageOf } from '../runners/runner.js';
import { UsageError } from './errors.js';

function orExplain<T>(problem: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof UsageError ? error : new UsageError(`${problem}: ${messageOf(error)}`);
  }
}

export function readText(file: string, mostBytes: number): string {
  return orExplain(`cannot read ${file}`, () => {
    const { size } = statSync(file);
    if (size > mostBytes) throw new UsageError(`${file} has ${size} bytes, and the limit is ${mostBytes}`);
    const bytes = readFileSync(file);
    return orExplain(`${file} is not UTF-8 text`, () => new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  });
}

export function parseJson(file: string, text: string): unknown {
  return orExplain(`${file} is not valid JSON, or is cut short`, () => JSON.parse(text) as unknown);
}

/** A file itself, or a folder's files that match, in order. */
export function filesAt(path: string, pattern: RegExp): string[] {
  const folder = orExplain(`cannot read ${path}`, () => statSync(path).isDirectory());
  return folder
    ? readdirSync(path)
        .filter((name) => pattern.test(name))
        .toSorted()
        .map((name) => join(path, name))
    : [path];
}

export function ensureFolder(folder: string): void {
  orExplain(`cannot create ${folder}`, () => mkdirSync(folder, { recursive: true }));
}

/** The file is either as it was or whole. */
export function writeWhole(file: string, content: string | Buffer): void {
  ensureFolder(dirname(file));
  orExplain(`cannot write ${file}`, () => writeFileAtomic.sync(file, content, { fsync: false }));
}
