import type { Context } from '../model/context.js';
import type { Step } from '../steps/calls.js';
import type { Profile } from '../steps/profiles.js';

/** A case before it is built. Listing, selecting and sharding need no more than this. */
export interface CaseOutline {
  id: string;
  requirements: readonly string[];
  extensions?: readonly string[];
  /** The steps for a context's version, extensions and limits, or the feature that it lacks. */
  build(context: Context): readonly Step[] | string;
}

/** Cases whose ids all start with its name. */
export interface Family {
  name: string;
  cases(profile: Profile): Iterable<CaseOutline>;
}

export type Parameters = Record<string, string | number | boolean | undefined>;

/** A case of a sweep, told from the others by its parameters. */
export interface Variant extends Omit<CaseOutline, 'id'> {
  parameters: Parameters;
}

export function caseId(name: string, parameters: Parameters): string {
  let list = '';
  for (const key in parameters) if (parameters[key] !== undefined) list += `${list ? ',' : ':'}${key}=${parameters[key]}`;
  return name + list;
}

export function sweep(name: string, variants: (profile: Profile) => Iterable<Variant>): Family {
  return {
    name,
    *cases(profile) {
      for (const { parameters, requirements, extensions, build } of variants(profile)) yield { id: caseId(name, parameters), requirements, extensions, build };
    },
  };
}

type Axes = Record<string, readonly unknown[]>;
export type Row<A extends Axes> = { [K in keyof A]: A[K][number] };

/** Every combination, with the last axis changing fastest. */
export function cross<const A extends Axes>(axes: A): Row<A>[] {
  return Object.entries(axes).reduce<object[]>((rows, [key, values]) => rows.flatMap((row) => values.map((value) => ({ ...row, [key]: value }))), [{}]) as Row<A>[];
}

/** A few of the rows, chosen so that each pair of values that occurs together in any row does so in one of them. */
export function pairwise<R extends object>(rows: readonly R[]): R[] {
  const numbers = new Map<string, number>();
  const numberOf = (name: string): number => numbers.get(name) ?? numbers.set(name, numbers.size).size - 1;
  const values = rows.map((row) => Object.entries(row).map(([key, value]) => numberOf(`${key}=${String(value)}`)));
  const pairs = values.map((row) => row.flatMap((a, i) => row.slice(i + 1).map((b) => a * numbers.size + b)));
  const covered = new Uint8Array(numbers.size ** 2);
  const chosen: R[] = [];
  // Rows that add the most go first. One pass for each possible gain is enough, since gains only fall.
  for (let gain = pairs[0]?.length ?? 0; gain > 0; gain--) {
    pairs.forEach((own, index) => {
      if (own.reduce((sum, pair) => sum + 1 - covered[pair]!, 0) < gain) return;
      for (const pair of own) covered[pair] = 1;
      chosen.push(rows[index]!);
    });
  }
  return chosen;
}
