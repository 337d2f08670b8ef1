// What search finds beyond the text on the page: the names in written-out cases, and in the ids of all cases.
import type { Step } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import { printStep } from '../../gl/print.js';
import { LIMITS } from '../../gl/profiles.js';
import type { Profile } from '../../gl/profiles.js';
import { Context } from '../../model/context.js';
import { groupBy } from '../../results/findings.js';
import type { CaseResult, Run } from '../../results/schema.js';
import { WRITTEN_OUT, casesOf } from '../../suites/index.js';

/** What parts one name from the next, in an id and in a query alike. */
export const SEPARATORS = /[\s:,=();]+/;

// Only names are wanted, so cases are built small and for the latest version, whatever a driver claimed.
const LATEST: Partial<Record<Profile, string>> = { gles3: '3.2', gl33: '4.6', gl45: '4.6' };
const SMALL_LIMITS = Object.fromEntries(LIMITS.map((name) => [name, 64]));

/** Nearly every case makes these calls to see its texels, so they would match every requirement. */
const SCENE_SETTING = /^\w+Parameter\w+\(\w+, TEXTURE_(M.._FILTER, NEAREST|WRAP_., CLAMP_TO_EDGE)\)$/;

function linesOf(step: Step): string[] {
  const call = printStep(step);
  return !step.expect && SCENE_SETTING.test(call) ? [] : [call, ...(step.expect?.error ?? []).map(enumName)];
}

function wordsOf(cases: readonly CaseResult[]): Set<string> {
  return new Set([...new Set(cases.map(({ id }) => id))].join(' ').split(SEPARATORS));
}

/** Each word is stored once, and an element lists its words by number. */
export class SearchIndex {
  private readonly numbers = new Map<string, number>();
  private readonly byRequirement = new Map<string, Set<string>>();

  constructor(runs: readonly Run[]) {
    // Thousands of cases share their requirements, and most of their words.
    const alike = groupBy(
      runs.flatMap(({ cases }) => cases),
      ({ requirements }) => requirements.join(),
    );
    for (const cases of alike.values()) this.add(cases[0]!.requirements, wordsOf(cases));
    for (const { profile, implementation } of new Map(runs.map((run) => [run.profile, run])).values()) {
      const context = new Context(profile, {
        ...implementation,
        version: LATEST[profile] ?? '2.0',
        limits: SMALL_LIMITS,
      });
      for (const { requirements, build } of casesOf(WRITTEN_OUT, profile).values()) {
        const steps = build(context);
        const lines = typeof steps === 'string' ? [steps] : steps.flatMap(linesOf);
        this.add(requirements, lines.join(' ').match(/\b[a-z]\w+/gi) ?? []);
      }
    }
  }

  ofRequirement(id: string): string {
    return this.encode(this.byRequirement.get(id) ?? []);
  }

  ofCases(cases: readonly CaseResult[]): string {
    return this.encode(wordsOf(cases));
  }

  /** Those that have been given a number so far, in order. */
  words(): string {
    return [...this.numbers.keys()].join(' ');
  }

  private add(requirements: readonly string[], words: Iterable<string>): void {
    for (const id of requirements) {
      const own = this.byRequirement.get(id) ?? new Set();
      for (const word of words) own.add(word);
      this.byRequirement.set(id, own);
    }
  }

  private encode(words: Iterable<string>): string {
    return Array.from(words, (word) => {
      if (!this.numbers.has(word)) this.numbers.set(word, this.numbers.size);
      return this.numbers.get(word)!.toString(36);
    }).join(' ');
  }
}
