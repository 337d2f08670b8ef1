// Joins what happened to what was expected.
import { isBuiltIn } from '../suites/index.js';
import type { Baseline, BaselineEntry, KnownFailure } from './baseline-file.js';
import { covers } from './findings.js';
import { isVague } from './judge.js';
import type { CaseResult, Run, Symptom } from './results.js';
import { failed } from './status.js';

export type Identity = Pick<Run, 'runner' | 'profile'> & {
  implementation: Pick<Run['implementation'], 'renderer' | 'version'>;
};

/** A renderer without the version numbers and vector width that change under it, so a baseline outlives an upgrade. */
function family(renderer: string): string {
  return renderer.replace(/\b\d+(\.\d+)+[\w.+-]*|\b\d+ bits/g, '');
}

/** How well an entry fits an implementation; 0 if not at all. */
export function fit(
  entry: BaselineEntry,
  { runner, profile, implementation: { renderer, version } }: Identity,
): number {
  if (entry.runner !== runner || entry.profile !== profile || family(entry.renderer) !== family(renderer)) return 0;
  let shared = 0;
  while (shared < version.length && version[shared] === entry.version[shared]) shared++;
  return 1 + shared + (entry.version === version ? 1000 : 0) + (entry.renderer === renderer ? 0.5 : 0);
}

/** What a baseline expects of one implementation. */
export class Expectations {
  private readonly byCase = new Map<string, KnownFailure>();

  private constructor(
    readonly file: string,
    private readonly entry: BaselineEntry,
  ) {
    for (const failure of entry.failures) for (const id of Object.keys(failure.cases)) this.byCase.set(id, failure);
  }

  static find(baselines: ReadonlyMap<string, Baseline>, identity: Identity): Expectations | undefined {
    const entries = [...baselines].flatMap(([file, { implementations }]) =>
      implementations.map((entry) => ({ file, entry, score: fit(entry, identity) })),
    );
    const best = entries.toSorted((a, b) => b.score - a.score)[0];
    return best?.score ? new Expectations(best.file, best.entry) : undefined;
  }

  failureOf(id: string): KnownFailure | undefined {
    return this.byCase.get(id);
  }

  /** For cases that a baseline cannot list, such as the explorer's. */
  failureLike(symptom: Symptom): KnownFailure | undefined {
    // A vague cause is only telling with the traits of a shrunk sequence. Those of the suite's cases would match anything.
    const telling = ({ cause, cases }: KnownFailure): boolean => !isVague(cause) || !Object.keys(cases).some(isBuiltIn);
    return this.entry.failures.find((failure) => covers(failure, symptom) && telling(failure));
  }

  compare(result: CaseResult): CaseResult['baseline'] {
    const known = this.byCase.get(result.id);
    if (result.status === 'skip') return this.entry.skips.includes(result.message ?? '') ? undefined : 'newly-skipped';
    if (!failed(result)) return known && !known.intermittent ? 'fixed' : undefined;
    if (!known) return 'new';
    // Failing in fewer of the known ways is no new fault.
    const expected = known.cases[result.id]!.split('+');
    return known.intermittent || (result.signature ?? result.status).split('+').every((part) => expected.includes(part))
      ? 'known'
      : 'changed';
  }
}
