import { closest } from 'fastest-levenshtein';

/** The run cannot be done as asked, for a reason that the user can mend. */
export class UsageError extends Error {}

/** Edit distance takes time in proportion to length, and nothing that users mistype is longer than this. */
const LONGEST_WORD = 200;

/** The known word that is most like the given one, in any letter case. */
export function nearest(given: string, known: readonly string[]): string | undefined {
  const byLowerCase = new Map(known.map((name) => [name.toLowerCase(), name]));
  return byLowerCase.get(closest(given.slice(0, LONGEST_WORD).toLowerCase(), [...byLowerCase.keys()]));
}

export function didYouMean(given: string, known: readonly string[]): string {
  return known.length === 0 ? '' : ` Did you mean ${nearest(given, known)}?`;
}

export function unknown(what: string, given: string, known: readonly string[]): string {
  return `unknown ${what} ${JSON.stringify(given.slice(0, LONGEST_WORD))}.${didYouMean(given, known)}`;
}
