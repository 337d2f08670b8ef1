// A random sample of mutants, what each suite made of it, and the figures that follow.
import { createHash } from 'node:crypto';
import type { Mutant } from './driver.js';
import type { Suite } from './suite.js';

/** What gives a verdict on a mutant: a suite, or texproof's quick subset. */
export type Scored = Suite['name'] | 'quick';

export interface Drawn extends Mutant, Partial<Record<Scored, string>> {
  /** Written in by whoever reads a mutant that texproof misses. Without one, a mutant counts as live. */
  class?: 'equivalent' | 'performance' | 'legacy' | 'gap';
  reason?: string;
}

export interface Sample {
  seed: string;
  /** The version of texproof's cases when it was drawn. */
  suite: string;
  /** How many mutants it was drawn from. */
  pool: number;
  mutants: Drawn[];
}

export const CAUGHT = 'caught by ';

/** Each mutant's lot depends on nothing but the seed and its id, so the pool's order has no say. */
export function draw(pool: readonly Mutant[], seed: string, count: number): Mutant[] {
  return pool
    .map((mutant) => ({ mutant, lot: createHash('sha256').update(`${seed} ${mutant.id}`).digest('hex') }))
    .toSorted((a, b) => (a.lot < b.lot ? -1 : 1))
    .slice(0, count)
    .map(({ mutant }) => mutant)
    .toSorted((a, b) => a.id - b.id);
}

/** How many of the sample's mutants are live, and how many of those and of all a suite caught. */
export function figuresOf({ mutants }: Sample, suite: Scored): { live: number; caught: number; ofAll: number } {
  const live = mutants.filter((mutant) => (mutant.class ?? 'gap') === 'gap');
  const caught = (among: readonly Drawn[]): number => among.filter((one) => one[suite]?.startsWith(CAUGHT)).length;
  return { live: live.length, caught: caught(live), ofAll: caught(mutants) };
}
