import type { z } from 'zod';
import { UsageError } from '../results/errors.js';
import { parseJson, readText } from './io.js';
import { FORMAT_VERSION } from '../results/format-version.js';

/** Near the longest string that Node can hold. A full run of every runner is under a twentieth of it. */
const MOST_BYTES = 400 * 2 ** 20;

export function checkFormatVersion(file: string, version: unknown): void {
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new UsageError(
      `${file} has format version ${version}, and this texproof reads up to ${FORMAT_VERSION}: upgrade texproof`,
    );
  }
}

/** Reads one of our own JSON files. `key` is the member that tells this kind from the others. */
export function readDocument<T>(file: string, kind: string, key: string, schema: z.ZodType<T>): T {
  const document = parseJson(file, readText(file, MOST_BYTES));
  const members = (typeof document === 'object' ? (document ?? {}) : {}) as Record<string, unknown>;
  checkFormatVersion(file, members.formatVersion);
  const missing = ['formatVersion', key].find((name) => !(name in members));
  if (missing) throw new UsageError(`${file} is not a texproof ${kind} file: it has no "${missing}"`);
  const parsed = schema.safeParse(document);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  throw new UsageError(`${file} is not a valid ${kind} file: at ${path.join('.') || 'the top'}: ${message}`);
}
