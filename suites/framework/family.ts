import type { Context } from '../../model/context.js';
import type { Step } from '../../gl/calls.js';
import type { Profile } from '../../gl/profiles.js';
import { salted } from './patterns.js';

/** A case before it is built. Listing, selecting and sharding need no more than this. */
export interface CaseOutline {
  id: string;
  requirements: readonly string[];
  extensions?: readonly string[];
  /** Drivers often crash on it, so it is played last and by itself. */
  hazardous?: boolean;
  /** It may need 64 MiB or more, so a driver may decline it with OUT_OF_MEMORY. */
  large?: boolean;
  /** The steps for a context's version, extensions and limits, or the feature that it lacks. */
  build: (context: Context) => readonly Step[] | string;
}

/** Cases whose ids all start with its name. */
export interface Family {
  name: string;
  /**
   * What the quick subset covers: each entry names parameters, and every combination of their values gets a case.
   * By default, every value of each parameter by itself.
   */
  quick?: readonly string[];
  cases(profile: Profile): Iterable<CaseOutline>;
}

export type Parameters = Record<string, string | number | boolean | undefined>;

/** A case of a sweep, told from the others by its parameters. */
export interface Variant extends Omit<CaseOutline, 'id'> {
  parameters: Parameters;
}

export function caseId(name: string, parameters: Parameters): string {
  let list = '';
  for (const key in parameters)
    if (parameters[key] !== undefined) list += `${list ? ',' : ':'}${key}=${parameters[key]}`;
  return name + list;
}

export function sweep(
  name: string,
  variants: (profile: Profile) => Iterable<Variant>,
  quick?: readonly string[],
): Family {
  return {
    name,
    quick,
    *cases(profile) {
      let count = 0;
      for (const { parameters, requirements, extensions, hazardous, large, build } of variants(profile)) {
        const index = count++;
        yield {
          id: caseId(name, parameters),
          requirements,
          extensions,
          hazardous,
          large,
          build: (context) => salted(index, () => build(context)),
        };
      }
    },
  };
}

type Axes = Record<string, readonly unknown[]>;
export type Row<A extends Axes> = { [K in keyof A]: A[K][number] };

/** Every combination, with the last axis changing fastest. */
export function cross<const A extends Axes>(axes: A): Row<A>[] {
  const entries = Object.entries(axes).toReversed();
  const template = Object.fromEntries(Object.keys(axes).map((key) => [key, undefined as unknown]));
  return Array.from({ length: entries.reduce((count, [, values]) => count * values.length, 1) }, (_, index) => {
    const row = { ...template };
    let rest = index;
    for (const [key, values] of entries) {
      row[key] = values[rest % values.length];
      rest = Math.floor(rest / values.length);
    }
    return row as Row<A>;
  });
}

/** A few of the rows, chosen so that each pair of values that occurs together in any row does so in one of them. */
export function pairwise<R extends object>(rows: readonly R[]): R[] {
  const columns = (Object.keys(rows[0] ?? {}) as (keyof R)[]).map((key) => {
    const values = [...new Set(rows.map((row) => row[key]))];
    return { count: values.length, numbers: rows.map((row) => values.indexOf(row[key])) };
  });
  const pairs = columns.flatMap((a, i) =>
    columns.slice(i + 1).map((b) => ({ a, b, covered: new Uint8Array(a.count * b.count) })),
  );
  const placeIn = ({ a, b }: (typeof pairs)[number], index: number): number =>
    a.numbers[index]! * b.count + b.numbers[index]!;
  const gains = rows.map(() => pairs.length);
  const chosen: R[] = [];
  // Rows that add the most go first. Gains only fall, so a row need not be looked at again until its last one is due.
  for (let wanted = pairs.length; wanted > 0; wanted--) {
    for (let index = 0; index < rows.length; index++) {
      if (gains[index]! < wanted) continue;
      gains[index] = 0;
      for (const pair of pairs) gains[index]! += 1 - pair.covered[placeIn(pair, index)]!;
      if (gains[index]! < wanted) continue;
      for (const pair of pairs) pair.covered[placeIn(pair, index)] = 1;
      chosen.push(rows[index]!);
    }
  }
  return chosen;
}
