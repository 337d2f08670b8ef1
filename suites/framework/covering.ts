// Choices of a few among many. Made afresh, each would change as its axes grew, and take users' case ids with it.
// So what has been chosen is pinned in released/pins.json, and only what that misses is added. `npm run pin` pins those.
import { spellRow } from './spelling.js';
import type { AxisValue, Row } from './spelling.js';
import COMMITTED from '../released/pins.json' with { type: 'json' };

/** The members of each named set: those that are committed, then those that have been added since. */
export const PINS = new Map(Object.entries<readonly string[]>(COMMITTED));

export function pinsOf(name: string): readonly string[] {
  return PINS.get(name) ?? [];
}

export function pin(name: string, members: readonly string[]): void {
  if (members.length > 0) PINS.set(name, [...pinsOf(name), ...members]);
}

/** At least one item of each kind. */
export function coverKinds<T>(
  name: string,
  items: readonly T[],
  labelOf: (item: T) => string,
  kindOf: (item: T) => string,
): T[] {
  const byLabel = new Map(items.map((item) => [labelOf(item), item]));
  const chosen = pinsOf(name).flatMap((label) => byLabel.get(label) ?? []);
  const covered = new Set(chosen.map(kindOf));
  const added = uniqueBy(items, kindOf).filter((item) => !covered.has(kindOf(item)));
  pin(name, added.map(labelOf));
  return [...chosen, ...added];
}

export function uniqueBy<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  const first = new Map<string, T>();
  for (const item of items) if (!first.has(keyOf(item))) first.set(keyOf(item), item);
  return [...first.values()];
}

/**
 * For cases that each run through a whole list: the list in batches, of which a later value joins none that is pinned.
 * It makes a new batch, and so new cases.
 */
export function inBatches<T extends string | number>(name: string, values: readonly T[]): Batches<T> {
  const left = new Map(values.map((value) => [String(value), value]));
  const lists: T[][] = [];
  while (left.size > 0) {
    const batch = `${name} batch ${lists.length + 1}`;
    if (!PINS.has(batch)) pin(batch, [...left.keys()]);
    lists.push(pinsOf(batch).flatMap((label) => left.get(label) ?? []));
    for (const label of pinsOf(batch)) left.delete(label);
  }
  return { numbers: lists.map((_, i) => (i === 0 ? undefined : i + 1)), of: (batch = 1) => lists[batch - 1]! };
}

export interface Batches<T> {
  /** An axis with a value for each batch. The first is the default, which ids leave out. */
  numbers: readonly (number | undefined)[];
  of: (batch?: number) => readonly T[];
}

/** The value that each row has on one axis, as a small number. */
interface Column {
  numbers: Uint16Array;
  spellings: string[];
}

function columnOf(rows: readonly Row[], axis: string): Column {
  const seen = new Map<AxisValue, number>();
  const spellings: string[] = [];
  const numbers = new Uint16Array(rows.length);
  let previous: AxisValue;
  rows.forEach((row, index) => {
    const value = row[axis];
    // Most axes keep one value for a long run of rows.
    if (index > 0 && value === previous) {
      numbers[index] = numbers[index - 1]!;
      return;
    }
    previous = value;
    let number = seen.get(value);
    if (number === undefined) {
      const spelling = spellRow({ [axis]: value });
      if (!spellings.includes(spelling)) spellings.push(spelling);
      number = spellings.indexOf(spelling);
      seen.set(value, number);
    }
    numbers[index] = number;
  });
  return { numbers, spellings };
}

/** The places of the rows that are pinned. Rows are compared by their numbers, as spelling them all would be slow. */
function pinnedRows(name: string, columns: readonly Column[], count: number): number[] {
  const codeOf = (numberIn: (column: Column) => number): number =>
    columns.reduce((code, column) => code * column.spellings.length + numberIn(column), 0);
  const places = new Map<number, number | undefined>();
  for (const row of pinsOf(name)) {
    const numberIn = ({ spellings }: Column): number => {
      const spelled = spellings.findIndex((spelling) => `,${row},`.includes(`,${spelling},`));
      return spelled < 0 ? spellings.indexOf('') : spelled;
    };
    if (columns.every((column) => numberIn(column) >= 0)) places.set(codeOf(numberIn), undefined);
  }
  const codes = new Float64Array(count);
  for (const { numbers, spellings } of columns)
    for (let index = 0; index < count; index++) codes[index] = codes[index]! * spellings.length + numbers[index]!;
  codes.forEach((code, index) => places.has(code) && places.set(code, index));
  return [...places.values()].filter((index) => index !== undefined);
}

/** A few of the rows, chosen so that each pair of values that occurs together in any row does so in one of them. */
export function coverPairs<R extends Row>(name: string, rows: readonly R[]): R[] {
  const columns = Object.keys(rows[0] ?? {}).map((axis) => columnOf(rows, axis));
  const pairs = columns.flatMap((a, i) =>
    columns.slice(i + 1).map((b) => ({ a, b, covered: new Uint8Array(a.spellings.length * b.spellings.length) })),
  );
  const placeIn = ({ a, b }: (typeof pairs)[number], index: number): number =>
    a.numbers[index]! * b.spellings.length + b.numbers[index]!;
  const take = (index: number): R => {
    for (const pair of pairs) pair.covered[placeIn(pair, index)] = 1;
    return rows[index]!;
  };
  const chosen = pinnedRows(name, columns, rows.length).map(take);
  const added: R[] = [];
  const gains = new Uint16Array(rows.length);
  for (const pair of pairs) {
    if (pair.covered.includes(0))
      for (let index = 0; index < rows.length; index++) gains[index]! += 1 - pair.covered[placeIn(pair, index)]!;
  }
  // Rows that add the most go first. Gains only fall, so a row need not be looked at again until its last one is due.
  for (let wanted = gains.reduce((most, gain) => Math.max(most, gain), 0); wanted > 0; wanted--) {
    for (let index = 0; index < rows.length; index++) {
      if (gains[index]! >= wanted) {
        gains[index] = pairs.reduce((gain, pair) => gain + 1 - pair.covered[placeIn(pair, index)]!, 0);
        if (gains[index]! >= wanted) added.push(take(index));
      }
    }
  }
  pin(name, added.map(spellRow));
  return [...chosen, ...added];
}
