// The record of a run. Everything else imports only its types, so that a run need not load zod.
import { z } from 'zod';
import { LIMITS, PROFILES } from '../gl/profiles.js';

const strings = z.array(z.string());
const count = z.int().nonnegative();

/** Format 2 only adds to format 1, so one schema reads both. */
export const formatVersionSchema = z.literal([1, 2]);

const symptomSchema = z.object({
  cause: z.string().describe('What went wrong, in words that many cases can share'),
  traits: strings.describe('The state and calls in play, beyond the plainest use'),
  subject: z.string().describe('The format or setting concerned'),
});

const channels = z.array(z.union([z.number(), z.string()]));

const pictureSchema = z.object({
  x: count,
  y: count,
  columns: count,
  of: z.tuple([count, count]).optional().describe('The columns and rows of the whole grid, if this is a part of it'),
  integer: z.boolean(),
  cells: z.array(z.object({ low: channels, high: channels, observed: channels, wrong: z.boolean() })),
});

const exampleSchema = z.object({
  caseId: z.string(),
  after: strings.optional().describe('The cases that must run before it, in the same context, for it to fail'),
  requirement: z.string().optional(),
  calls: strings.describe('The fewest and plainest calls that were found to fail'),
  allowed: z.string(),
  observed: z.string(),
  picture: pictureSchema.optional(),
  driverMessages: strings.optional().describe('What the driver said, on its standard error or through KHR_debug'),
});

const caseSchema = z.object({
  id: z.string(),
  status: z
    .enum(['pass', 'fail', 'skip', 'crash', 'timeout', 'invalid'])
    .describe("`invalid` is the case's own fault: it expects what the specs do not ask for"),
  skipKind: z
    .enum(['feature', 'open', 'memory', 'unplayed', 'oversized'])
    .optional()
    .describe(
      'A feature is missing, the specs leave the result open, a large case was declined, it could not be played, or it needs more than --max-memory',
    ),
  requirements: strings,
  message: z.string().optional(),
  signature: z.string().optional().describe('A digest of how it failed'),
  symptom: symptomSchema.optional().describe('In format 1 only'),
  finding: count.optional().describe("An index into the run's findings"),
  otherFindings: z.array(count).optional().describe('Those of the further ways in which it failed'),
  baseline: z.enum(['known', 'new', 'changed', 'newly-skipped', 'fixed']).optional(),
  newer: z.boolean().optional().describe('The case is newer than the baseline, which so cannot know how it goes'),
  stability: z.enum(['steady', 'flaky', 'order-dependent']).optional(),
  caseFile: z.string().optional(),
});

export const patternSchema = z.object({
  cause: z.string(),
  traits: strings.default([]),
  subjects: strings.default([]).describe('Many are summed up with * for a part of a triple, or left out'),
});

const findingSchema = patternSchema.extend({
  requirement: z.string().default('').describe('The one rule that is broken'),
  extensions: strings.optional().describe('The extensions without which the specs would allow something else'),
  needs: strings.optional().describe('The kinds of its traits. Findings with the same needs are taken for one fault'),
  requirements: strings.describe('Those of all the cases that it fails'),
  cases: count,
  known: z.boolean(),
  before: strings.optional().describe('How the baseline says that its cases used to fail, if they now fail otherwise'),
  reason: z.string().optional(),
  bug: z.string().optional(),
  example: exampleSchema,
});

const standingSchema = z
  .enum(['compliant', 'not compliant', 'blocked', 'not tested', 'not applicable'])
  .describe('`blocked` means that its cases fail only through a fault that breaks another rule');

const runSchema = z.object({
  runner: z.string(),
  profile: z.enum(PROFILES),
  implementation: z.object({
    vendor: z.string(),
    renderer: z.string(),
    version: z.string(),
    browser: z.string().optional().describe("The browser's own name and version"),
    extensions: strings,
    limits: z.partialRecord(z.enum(LIMITS), z.number()).default({}),
    mediumBits: z.number().optional().describe('The precision of mediump, where fragment shaders have no highp'),
    imageSources: z.boolean().default(false),
    missingSources: strings.optional().describe('The kinds of DOM image that the browser lacks'),
    overrides: z.record(z.string(), z.string()).optional().describe('Variables that texproof set for the driver'),
  }),
  machines: strings.optional().describe('The system and processor that texproof ran on; several if shards differed'),
  flags: strings.default([]).describe('The options that chose this implementation'),
  environment: z.record(z.string(), z.string()).default({}).describe('The variables that chose it'),
  selection: z
    .object({
      queries: strings.default([]),
      exclude: strings.optional().describe('Queries whose cases were left out'),
      failed: z.string().optional().describe('Only the cases that failed in these results were run'),
      quick: z.boolean().default(false),
      caseFiles: strings.default([]),
      shard: z.object({ index: count, count }).optional(),
      explore: z.object({ seed: z.int(), sequences: count }).optional(),
    })
    .prefault({}),
  unreached: count.default(0).describe('Cases that were selected and have no result'),
  baseline: z.string().nullable().optional().describe('The file that matched, or null if none of those given did'),
  expectedRenderer: z.string().optional().describe('The baseline expects this renderer here, and another started'),
  requirements: z.record(z.string(), standingSchema).default({}),
  cases: z.array(caseSchema),
  findings: z.array(findingSchema).default([]),
});

export const resultsSchema = z
  .object({
    formatVersion: formatVersionSchema,
    suiteVersion: z.string().default('unknown'),
    startedAt: z.string().default(''),
    seconds: z.number().default(0),
    complete: z
      .boolean()
      .default(true)
      .describe('False if the run was interrupted, or an implementation stopped working'),
    problems: strings.optional().describe('What kept the run from finishing, through no fault of an implementation'),
    unavailable: z
      .array(
        z.object({
          runner: z.string(),
          profile: z.enum(PROFILES),
          reason: z.string(),
          fix: z.string().optional(),
          expectedBy: z.string().optional().describe('The baseline that expects it to start'),
        }),
      )
      .default([]),
    runs: z.array(runSchema),
  })
  .meta({ title: 'texproof results' });

export type Results = z.output<typeof resultsSchema>;
export type Run = Results['runs'][number];
export type CaseResult = Run['cases'][number];
export type Status = CaseResult['status'];
export type SkipKind = NonNullable<CaseResult['skipKind']>;
export type Finding = Run['findings'][number];
export type Example = Finding['example'];
export type Picture = NonNullable<Example['picture']>;
export type Pattern = z.output<typeof patternSchema>;
export type Standing = z.output<typeof standingSchema>;
export type Scope = Run['selection'];
export type Unavailability = Results['unavailable'][number];
