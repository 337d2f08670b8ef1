import { z } from 'zod';
import { PROFILES } from '../gl/profiles.js';
import { formatVersionSchema, patternSchema } from './schema.js';

// Strict, since people edit these files, and a mistyped member would otherwise be dropped at the next update.
const failureSchema = z.strictObject({
  ...patternSchema.shape,
  requirement: z.string().optional().describe('The one rule that is broken'),
  needs: z.array(z.string()).optional().describe('By these the explorer knows the fault again'),
  reason: z.string().default(''),
  bug: z.string().default('').describe('A link to the bug report'),
  intermittent: z.boolean().default(false).describe('These cases may pass, or fail in any way'),
  flaky: z.boolean().optional().describe('These cases may pass, or fail as recorded'),
  cases: z.record(z.string(), z.string()).describe('How each case fails, as its signature'),
});

const entrySchema = z.strictObject({
  runner: z.string(),
  profile: z.enum(PROFILES),
  renderer: z.string(),
  version: z.string().default(''),
  suiteVersion: z.string().default('0.1.0').describe('The texproof whose cases it has seen'),
  skips: z.array(z.string()).default([]).describe('The missing features for which cases are known to be skipped'),
  skippedCases: z.array(z.string()).optional().describe('The cases that are known to be skipped for another reason'),
  failures: z.array(failureSchema),
});

export const baselineSchema = z
  .strictObject({
    $schema: z.string().optional(),
    formatVersion: formatVersionSchema,
    optional: z.boolean().optional().describe('Its implementations need not be on the machine'),
    implementations: z.array(entrySchema),
  })
  .meta({ title: 'texproof baseline' });

export type Baseline = z.output<typeof baselineSchema>;
export type BaselineEntry = z.output<typeof entrySchema>;
export type KnownFailure = z.output<typeof failureSchema>;
