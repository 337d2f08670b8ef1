import { z } from 'zod';
import { unknown } from '../results/errors.js';

/** One of some words, in any letter case. */
export function word<const T extends string>(what: string, words: readonly T[]): z.ZodType<T> {
  const byLowerCase = new Map(words.map((known) => [known.toLowerCase(), known]));
  return z
    .string()
    .meta({ examples: [...words] })
    .transform(
      (text, context) =>
        byLowerCase.get(text.trim().toLowerCase()) ?? (context.addIssue(unknown(what, text, words)), z.NEVER),
    );
}
