// Holds a part of a case to its schema, and says where it is wrong.
import type { z } from 'zod';
import { UsageError, didYouMean } from '../results/errors.js';
import { expectationSchema, stepSchema } from './schema.js';

const KEYS = [
  ...Object.keys(stepSchema.shape),
  ...Object.keys(expectationSchema.shape),
  'id',
  'steps',
  'requirements',
  'needs',
  'large',
  'profiles',
  'extensions',
  'cases',
];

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
  const hint = issue.code === 'unrecognized_keys' ? `.${didYouMean(issue.keys[0]!, KEYS)}` : '';
  throw new UsageError(`${issue.path.length > 0 ? `${issue.path.join('.')}: ` : ''}${issue.message}${hint}`);
}
