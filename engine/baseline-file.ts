import { z } from 'zod';
import { PROFILES } from '../steps/profiles.js';
import { readDocument } from './documents.js';
import { UsageError } from './errors.js';
import { filesAt } from './files.js';
import { patternSchema } from './results.js';

// Strict, since people edit these files, and a mistyped member would otherwise be dropped at the next update.
const failureSchema = z.strictObject({
  ...patternSchema.shape,
  reason: z.string().default(''),
  bug: z.string().default('').describe('A link to the bug report'),
  intermittent: z.boolean().default(false).describe('These cases may pass, or fail in any way'),
  cases: z.record(z.string(), z.string()).describe('How each case fails, as its signature'),
});

const entrySchema = z.strictObject({
  runner: z.string(),
  profile: z.enum(PROFILES),
  renderer: z.string(),
  version: z.string().default(''),
  skips: z.array(z.string()).default([]).describe('The reasons for which cases are known to be skipped'),
  failures: z.array(failureSchema),
});

export const baselineSchema = z
  .strictObject({ $schema: z.string().optional(), formatVersion: z.literal(1), implementations: z.array(entrySchema) })
  .meta({ title: 'texproof baseline' });

export type Baseline = z.output<typeof baselineSchema>;
export type BaselineEntry = z.output<typeof entrySchema>;
export type KnownFailure = z.output<typeof failureSchema>;

export function readBaseline(file: string): Baseline {
  return readDocument(file, 'baseline', 'implementations', baselineSchema);
}

/** A file, or every JSON file in a folder. */
export function readBaselines(path: string): Map<string, Baseline> {
  const files = filesAt(path, /\.json$/i);
  if (files.length === 0) throw new UsageError(`${path} holds no baseline (*.json)`);
  return new Map(files.map((file) => [file, readBaseline(file)]));
}
