// Joins what happened to what was expected.
import { isBuiltIn } from '../suites/index.js';
import type { Baseline, BaselineEntry, KnownFailure } from './baseline-schema.js';
import { isOneFault } from './findings.js';
import { deviceOf } from './identity.js';
import type { CaseResult, Pattern, Run } from './schema.js';
import { matchWays, parseSignature } from './signature.js';
import type { Signature } from './signature.js';
import { failed, signatureOf } from './status.js';

export type Baselines = ReadonlyMap<string, Baseline>;
type Place = Pick<Run, 'runner' | 'profile'>;
export type Identity = Place & { implementation: Pick<Run['implementation'], 'renderer' | 'version'> };

const VAGUE_CAUSES = new Set(['a complete texture samples as black', 'texels have the wrong values']);

function samePlace(a: Place, b: Place): boolean {
  return a.runner === b.runner && a.profile === b.profile;
}

/** How well an entry fits an implementation; 0 if not at all. */
export function fit(entry: BaselineEntry, identity: Identity): number {
  const { renderer, version } = identity.implementation;
  if (!samePlace(entry, identity) || deviceOf(entry.renderer) !== deviceOf(renderer)) return 0;
  let shared = 0;
  while (shared < version.length && version[shared] === entry.version[shared]) shared++;
  return 1 + shared + (entry.version === version ? 1000 : 0) + (entry.renderer === renderer ? 0.5 : 0);
}

/** What a baseline expects of one implementation. */
export class Expectations {
  private readonly byCase = new Map<string, KnownFailure[]>();
  private readonly skippedCases: ReadonlySet<string> | undefined;

  constructor(
    readonly file: string,
    readonly entry: BaselineEntry,
  ) {
    for (const failure of entry.failures)
      for (const id of Object.keys(failure.cases)) this.byCase.set(id, [...this.failuresOf(id), failure]);
    this.skippedCases = entry.skippedCases && new Set(entry.skippedCases);
  }

  static find(baselines: Baselines, identity: Identity): Expectations | undefined {
    const entries = [...baselines].flatMap(([file, { implementations }]) =>
      implementations.map((entry) => ({ file, entry, score: fit(entry, identity) })),
    );
    const best = entries.toSorted((a, b) => b.score - a.score)[0];
    return best?.score ? new Expectations(best.file, best.entry) : undefined;
  }

  failuresOf(id: string): readonly KnownFailure[] {
    return this.byCase.get(id) ?? [];
  }

  signaturesOf(id: string): Signature[] {
    return this.failuresOf(id).map(({ cases, cause }) => parseSignature(cases[id]!, cause));
  }

  /** For each way in which a case failed, the known failure that expects it. */
  explain(id: string, seen: Signature): (KnownFailure | undefined)[] {
    const known = this.failuresOf(id);
    const excuse = known.find(({ intermittent }) => intermittent);
    return matchWays(this.signaturesOf(id), seen).map((index) => known[index] ?? excuse);
  }

  /** For cases that a baseline cannot list, such as the explorer's. */
  failureLike(found: Pattern & { needs: string[] }): KnownFailure | undefined {
    // Format 1 has no needs, and its traits tell little unless they are those of a shrunk sequence.
    const resembles = ({ cause, traits, cases }: KnownFailure): boolean =>
      cause === found.cause &&
      (!VAGUE_CAUSES.has(cause) ||
        (!Object.keys(cases).some(isBuiltIn) && traits.every((trait) => found.traits.includes(trait))));
    return this.entry.failures.find((failure) => (failure.needs ? isOneFault(failure, found) : resembles(failure)));
  }

  compare(result: CaseResult): CaseResult['baseline'] {
    const known = this.failuresOf(result.id);
    if (result.status === 'skip') return this.expectsSkip(result) ? undefined : 'newly-skipped';
    if (result.status === 'pass')
      return known.some(({ intermittent, flaky }) => !intermittent && !flaky) ? 'fixed' : undefined;
    if (!failed(result)) return undefined;
    if (known.length === 0) return 'new';
    // Failing in fewer of the known ways is no new fault.
    return this.explain(result.id, signatureOf(result)).every(Boolean) ? 'known' : 'changed';
  }

  private expectsSkip({ id, message = '', skipKind = 'feature' }: CaseResult): boolean {
    // The user chooses the limit on memory, so such a skip says nothing of the implementation.
    if (skipKind === 'oversized' || this.entry.skips.includes(message)) return true;
    if (skipKind === 'feature') return false;
    // Format 1 listed no cases, and took some that had judged nothing for passes.
    return this.skippedCases ? this.skippedCases.has(id) : skipKind !== 'unplayed' && skipKind !== 'memory';
  }
}

/**
 * The file that expects a runner to have a profile which did not start, if one does. `started` are those that did.
 * An entry beside that of a driver which started is expected, and so is any in a file that is not optional when the
 * runner did not start at all.
 */
export function fileExpecting(baselines: Baselines, missing: Place, started: readonly Identity[]): string | undefined {
  const siblings = started.filter(({ runner }) => runner === missing.runner);
  const matches = siblings.flatMap((identity) => Expectations.find(baselines, identity) ?? []);
  const expects = ([file, { optional, implementations }]: [string, Baseline]): boolean =>
    implementations.some(
      (entry) =>
        samePlace(entry, missing) &&
        (matches.length === 0
          ? !optional
          : matches.some(
              (match) => match.file === file && deviceOf(match.entry.renderer) === deviceOf(entry.renderer),
            )),
    );
  return [...baselines].find(expects)?.[0];
}

/** The renderer that a baseline expects where another started, as when a GPU has fallen back to software. */
export function rendererExpected(baselines: Baselines, identity: Identity): string | undefined {
  if (Expectations.find(baselines, identity)) return undefined;
  return [...baselines.values()]
    .flatMap(({ optional, implementations }) => (optional ? [] : implementations))
    .find((entry) => samePlace(entry, identity))?.renderer;
}
