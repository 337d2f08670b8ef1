// Holds a part of a case to its schema, and says where it is wrong.
import type { z } from 'zod';
import { UsageError, didYouMean } from '../results/errors.js';
import { caseSchema, expectationSchema, fileSchema, stepSchema } from './schema.js';

/** The keys that belong in each part of a case file. */
const HOMES = {
  'a step': stepSchema,
  'the "expect" of a step': expectationSchema,
  'a case': caseSchema,
  'the "needs" of a case': caseSchema.shape.needs.unwrap(),
  'the top level of a file': fileSchema,
};

function hintFor(key: string): string {
  const homes = Object.entries(HOMES).map(([name, { shape }]) => ({ name, keys: Object.keys(shape) }));
  const home = homes.find(({ keys }) => keys.includes(key));
  return home
    ? ` It belongs in ${home.name}.`
    : didYouMean(
        key,
        homes.flatMap(({ keys }) => keys),
      );
}

/** Runs `read`, and puts `place` in front of what it finds wrong. */
export function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof UsageError ? new UsageError(`${place}: ${error.message}`) : error;
  }
}

export function parse<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  // A mistyped key is the cause of the missing one beside it.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]!;
  const hint = issue.code === 'unrecognized_keys' ? `.${hintFor(issue.keys[0]!)}` : '';
  throw new UsageError(`${issue.path.length > 0 ? `${issue.path.join('.')}: ` : ''}${issue.message}${hint}`);
}
