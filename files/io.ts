import { closeSync, mkdirSync, openSync, readSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf } from '../runners/runner.js';
import { UsageError } from '../results/errors.js';
import { Replacement } from './replace-files.js';

const CHUNK_BYTES = 2 ** 20;

function orExplain<T>(problem: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof UsageError ? error : new UsageError(`${problem}: ${messageOf(error)}`);
  }
}

/** A pipe or a device does not say how much it holds, so the limit is kept while reading. */
function readBytes(file: string, mostBytes: number): Buffer {
  const [descriptor, chunk] = [openSync(file, 'r'), Buffer.allocUnsafe(CHUNK_BYTES)];
  const chunks: Buffer[] = [];
  try {
    for (let total = 0; total <= mostBytes; total += chunks.at(-1)!.length) {
      const length = readSync(descriptor, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(chunk.subarray(0, length)));
    }
    throw new UsageError(`${file} is too long: the limit is ${mostBytes} bytes`);
  } finally {
    closeSync(descriptor);
  }
}

export function readText(file: string, mostBytes: number): string {
  return orExplain(`cannot read ${file}`, () => {
    const { size } = statSync(file);
    if (size > mostBytes) throw new UsageError(`${file} has ${size} bytes, and the limit is ${mostBytes}`);
    const bytes = readBytes(file, mostBytes);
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

function ensureFolder(folder: string): void {
  orExplain(`cannot create ${folder}`, () => mkdirSync(folder, { recursive: true }));
}

type Files = readonly (readonly [file: string, content: string | Buffer])[];

const cannotWrite = (file: string): string => `cannot write ${file}`;

/** Puts each file's content beside it, does `work`, and leaves nothing of its own behind. */
function whileStaged(
  files: Files,
  problem: (file: string) => string,
  work?: (replacements: readonly Replacement[]) => void,
): void {
  const replacements: Replacement[] = [];
  try {
    for (const [file, content] of files) {
      ensureFolder(dirname(file));
      orExplain(problem(file), () => {
        replacements.push(new Replacement(file, content));
        replacements.at(-1)!.stage();
      });
    }
    work?.(replacements);
  } finally {
    for (const replacement of replacements) replacement.tidy();
  }
}

/** Either every file is new and whole, or every file is as it was. Links and modes are kept. */
export function writeTogether(files: Files): void {
  whileStaged(files, cannotWrite, (replacements) => {
    try {
      for (const one of replacements) orExplain(cannotWrite(one.file), () => one.commit());
    } catch (error) {
      for (const one of replacements) one.undo();
      throw error;
    }
  });
}

export function writeWhole(file: string, content: string | Buffer): void {
  writeTogether([[file, content]]);
}

/** Refuses files that could not be written, before the work that fills them is done. It changes none of them. */
export function checkWritable(folder: string, names: readonly string[]): void {
  whileStaged(
    names.map((name) => [join(folder, name), '\n']),
    (file) => `nothing was run, because ${file} could not be written`,
  );
}
