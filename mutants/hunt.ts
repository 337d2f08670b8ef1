// Plays a suite against mutants, and says which it catches.
import { availableParallelism } from 'node:os';
import { groupBy } from '../dist/results/findings.js';
import { INFECTED } from './driver.js';
import type { Mutant } from './driver.js';
import type { Suite, Test } from './suite.js';

/** Most mutants that can be caught are caught within this many tests, so each gets them to itself. */
const TESTS_ALONE = 12;

/** Gets a mutant, and the check that caught it. */
export type OnCatch = (mutant: Mutant, check: string) => void;

/** One test of each family, then a second of each, and so on, a batch at a time. */
function interleaved(tests: readonly Test[]): Test[] {
  return [...groupBy(tests, ({ batch }) => batch).values()].flatMap((batch) =>
    [...groupBy(batch, ({ family }) => family).values()]
      .flatMap((family) => family.map((test, place) => ({ test, place })))
      .toSorted((a, b) => a.place - b.place)
      .map(({ test }) => test),
  );
}

/** Mutants of one function could easily undo each other, so they never share a group. */
function groupsOf(mutants: readonly Mutant[], size: number): Mutant[][] {
  const groups: Mutant[][] = [];
  for (const mutant of mutants) {
    const group = groups.find((one) => one.length < size && one.every((other) => other.function !== mutant.function));
    if (group) group.push(mutant);
    else groups.push([mutant]);
  }
  return groups;
}

async function onEachCore<T>(items: readonly T[], work: (item: T) => Promise<void>): Promise<void> {
  const queue = items.values();
  const lane = async (): Promise<void> => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, lane));
}

/**
 * Plays each mutant on the tests that infect it. After the first few, up to `groupSize` mutants are on together, where
 * one may hide another, so the result can only be too low. A catch is always confirmed with the mutant alone.
 */
export async function hunt(
  suite: Suite,
  tests: readonly Test[],
  mutants: readonly Mutant[],
  groupSize: number,
  onCatch: OnCatch,
): Promise<void> {
  const playable = tests.filter(({ passing }) => passing.length > 0);
  const untried = new Map(
    mutants.map((mutant) => [mutant, new Set(interleaved(playable.filter(({ log }) => log[mutant.id] === INFECTED)))]),
  );

  async function brokenAfresh(ids: readonly number[], test: Test): Promise<string[]> {
    const player = suite.open(ids);
    return player.broken(test).finally(() => player.close());
  }

  /** A check counts if it fails again with this mutant alone in a new process, and then passes with none. */
  async function confirm(mutant: Mutant, test: Test): Promise<void> {
    const broken = await brokenAfresh([mutant.id], test);
    const unreliable = broken.length > 0 ? await brokenAfresh([], test) : [];
    const check = unreliable.length === 0 ? broken[0] : undefined;
    if (check !== undefined && untried.delete(mutant)) onCatch(mutant, `${test.name}: ${check}`);
  }

  async function playTogether(group: readonly Mutant[], order: readonly Test[]): Promise<void> {
    const open = (): ReturnType<Suite['open']> =>
      suite.open(group.filter((one) => untried.has(one)).map(({ id }) => id));
    let player = open();
    for (const test of order) {
      const infected = group.filter((mutant) => untried.get(mutant)?.delete(test));
      if (infected.length === 0 || (await player.broken(test)).length === 0) continue;
      await player.close();
      for (const mutant of infected) await confirm(mutant, test);
      player = open();
    }
    await player.close();
  }

  await onEachCore(mutants, (mutant) => playTogether([mutant], [...untried.get(mutant)!].slice(0, TESTS_ALONE)));
  // Those that many tests infect go together, so that few groups have to play the whole suite.
  const left = [...untried.keys()].toSorted((a, b) => untried.get(b)!.size - untried.get(a)!.size);
  const order = interleaved(playable);
  await onEachCore(groupsOf(left, groupSize), (group) => playTogether(group, order));
}
