// The rows of a sweep: axes that are crossed, expanded and filtered, none of it before the cases are listed.
import { coverPairs } from './covering.js';
import type { AxisValue, Row } from './spelling.js';

type Axes = Readonly<Record<string, readonly AxisValue[]>>;
type RowOf<A extends Axes> = { readonly [K in keyof A]: A[K][number] };

/** Sees the values of each axis, and gives those to use. Tests vary the axes through it. */
export type Vary = <T>(axis: string, values: readonly T[]) => readonly T[];

/** The row with every combination of the axes' values, the last axis changing fastest. */
function combinations<R extends Row, A extends Axes>(row: R, axes: A, vary: Vary): (R & RowOf<A>)[] {
  let rows: Row[] = [row];
  for (const axis in axes) {
    const values = vary(axis, axes[axis]!);
    const longer: Row[] = [];
    for (const shorter of rows) {
      // Copying a row that already has the member is much quicker than adding the member to each copy.
      const template: Record<string, AxisValue> = Object.assign({}, shorter);
      template[axis] = undefined;
      for (const value of values) {
        const next = { ...template };
        next[axis] = value;
        longer.push(next);
      }
    }
    rows = longer;
  }
  return rows as (R & RowOf<A>)[];
}

export class Rows<R> {
  constructor(private readonly generate: (vary: Vary) => Iterable<R>) {}

  list(vary: Vary = (_, values) => values): Iterable<R> {
    return this.generate(vary);
  }

  /** Each row with every combination of further axes. */
  cross<S extends Row, const A extends Axes>(this: Rows<S>, axes: A): Rows<S & RowOf<A>> {
    return this.expand(() => axes);
  }

  /** The same, for axes whose values depend on the row. */
  expand<S extends Row, const A extends Axes>(this: Rows<S>, axesOf: (row: S) => A): Rows<S & RowOf<A>> {
    const { generate } = this;
    return new Rows(function* (vary) {
      for (const row of generate(vary)) yield* combinations(row, axesOf(row), vary);
    });
  }

  filter(keep: (row: R) => boolean): Rows<R> {
    const { generate } = this;
    return new Rows(function* (vary) {
      for (const row of generate(vary)) if (keep(row)) yield row;
    });
  }

  /** These rows, and then others. */
  concat<S>(others: Rows<S>): Rows<R | S> {
    const { generate } = this;
    return new Rows<R | S>(function* (vary) {
      yield* generate(vary);
      yield* others.list(vary);
    });
  }

  /** A few of the rows, among which is every pair of values that any row has. They are pinned under `name`. */
  pairwise<S extends Row>(this: Rows<S>, name: string): Rows<S> {
    return new Rows((vary) => coverPairs(name, [...this.generate(vary)]));
  }
}

/** Every combination of the axes' values. */
export function cross<const A extends Axes>(axes: A): Rows<RowOf<A>> {
  return new Rows((vary) => combinations({}, axes, vary));
}

/** Rows that are written one by one. */
export function listed<const R extends Row>(rows: readonly R[]): Rows<R> {
  return new Rows((vary) => vary('rows', rows));
}

/** The names of a table's entries, as an axis. */
export function keysOf<K extends string>(table: Partial<Record<K, unknown>>): K[] {
  return Object.keys(table) as K[];
}
