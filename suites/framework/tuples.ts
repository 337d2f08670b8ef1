// Covers every pair of values on axes whose product is too large to list. Rows are built one value at a time, and are
// pinned like those of covering.ts.
import { pin, pinsOf } from './covering.js';
import { pickBy } from './patterns.js';

/** A value for some of the axes. */
export type Choice = Readonly<Partial<Record<string, string>>>;

export interface Space {
  axes: Readonly<Record<string, readonly string[]>>;
  /** Sets of more than two axes whose values must all meet. */
  joint: readonly (readonly string[])[];
  /** False only if no further values could make the choice a legal one. */
  allows: (choice: Choice) => boolean;
  /** Whether a row puts its values on these axes to the test. False only if no further values could make it do so. */
  shows: (choice: Choice, axes: readonly string[]) => boolean;
}

export function spellChoice(choice: Choice): string {
  return Object.entries(choice)
    .map(([axis, value]) => `${axis}=${value}`)
    .join();
}

/** The tuples of a space, and which of them some row has reached. */
export class Coverage {
  private readonly names: string[];
  private readonly groups: { axes: readonly string[]; reached: Uint8Array }[];

  constructor(private readonly space: Space) {
    const names = (this.names = Object.keys(space.axes));
    const pairs = names.flatMap((a, i) => names.slice(i + 1).map((b) => [a, b]));
    this.groups = [...space.joint, ...pairs].map((axes) => ({
      axes,
      reached: new Uint8Array(axes.reduce((count, axis) => count * space.axes[axis]!.length, 1)),
    }));
  }

  reach(row: Choice): void {
    for (const [reached, place] of this.placesOf(row)) reached[place] = 1;
  }

  /** Each tuple that no row has reached by the time that it is due, with a legal row that would reach it. */
  *gaps(): Iterable<{ tuple: Choice; row: Choice }> {
    for (const { axes, reached } of this.groups) {
      for (let place = reached.indexOf(0); place >= 0; place = reached.indexOf(0, place + 1)) {
        let rest = place;
        const tuple: Record<string, string> = {};
        for (const axis of axes) {
          const values = this.space.axes[axis]!;
          tuple[axis] = values[rest % values.length]!;
          rest = Math.floor(rest / values.length);
        }
        const row = this.space.allows(tuple) && this.complete(tuple, axes);
        if (row) yield { tuple, row: Object.fromEntries(this.names.map((axis) => [axis, row[axis]])) };
      }
    }
  }

  private placesOf(choice: Choice, among?: string): [reached: Uint8Array, place: number][] {
    const places: [Uint8Array, number][] = [];
    for (const { axes, reached } of this.groups) {
      if ((among && !axes.includes(among)) || !this.space.shows(choice, axes)) continue;
      const place = axes.reduceRight((sum, axis) => {
        const values = this.space.axes[axis]!;
        const index = values.indexOf(choice[axis]!);
        return index < 0 ? NaN : sum * values.length + index;
      }, 0);
      if (place >= 0) places.push([reached, place]);
    }
    return places;
  }

  /** Takes the axis with the fewest legal values first, so that a tuple which cannot be completed soon shows it. */
  private complete(choice: Choice, shown: readonly string[]): Choice | undefined {
    const { axes, allows, shows } = this.space;
    let tightest: { axis: string; options: Choice[] } | undefined;
    for (const axis of this.names.filter((name) => !(name in choice))) {
      const options = axes[axis]!.map((value) => ({ ...choice, [axis]: value })).filter(
        (option) => allows(option) && shows(option, shown),
      );
      if (options.length === 0) return undefined;
      if (!tightest || options.length < tightest.options.length) tightest = { axis, options };
    }
    if (!tightest) return choice;
    const { axis, options } = tightest;
    // Ties are broken as if at random, so that rows also meet in threes and fours.
    const ranked = options.map((option) => ({
      option,
      gain:
        this.placesOf(option, axis).filter(([reached, place]) => !reached[place]).length +
        pickBy(spellChoice(option), TIE_BREAKS),
    }));
    for (const { option } of ranked.toSorted((a, b) => b.gain - a.gain)) {
      const row = this.complete(option, shown);
      if (row) return row;
    }
    return undefined;
  }
}

const TIE_BREAKS = Array.from({ length: 97 }, (_, i) => i / 97);

/**
 * Legal rows among which every feasible tuple of the space is reached. They are pinned under `name`. `defaults` are the
 * values that pins leave out, so that a new axis changes no pinned row.
 */
export function coverTuples(name: string, space: Space, defaults: Choice): Choice[] {
  const coverage = new Coverage(space);
  const rows = pinsOf(name)
    .map((row): Choice => ({
      ...defaults,
      ...Object.fromEntries(row.split(',').map((one) => one.split('=') as [string, string])),
    }))
    .filter((row) => Object.entries(row).every(([axis, value]) => space.axes[axis]?.includes(value!)))
    .filter(space.allows);
  for (const row of rows) coverage.reach(row);
  for (const { row } of coverage.gaps()) {
    coverage.reach(row);
    rows.push(row);
    pin(name, [spellChoice(without(defaults, row))]);
  }
  return rows;
}

export function without(defaults: Choice, row: Choice): Choice {
  return Object.fromEntries(Object.entries(row).filter(([axis, value]) => value !== defaults[axis]));
}
