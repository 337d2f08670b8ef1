import { isBuiltIn } from '../suites/index.js';
import type { Baseline, BaselineEntry, KnownFailure } from './baseline-file.js';
import { fit } from './baseline.js';
import { titleOf } from './findings.js';
import type { Pattern, Results, Run } from './results.js';
import { compareText, failed, omissions } from './status.js';
import { FORMAT_VERSION } from './version.js';

function sorted(cases: Iterable<readonly [string, string]>): KnownFailure['cases'] {
  return Object.fromEntries([...cases].toSorted(([a], [b]) => compareText(a, b)));
}

/** Failures with the same place share an entry. */
function placeOf(failure: Pattern & { intermittent: boolean }, id: string): string {
  return [titleOf(failure), failure.intermittent, isBuiltIn(id)].join();
}

function updateEntry(run: Run, old: BaselineEntry | undefined): BaselineEntry {
  const partial = omissions(run).length > 0;
  const oldFailures = old?.failures ?? [];
  const homes = new Map(
    oldFailures.flatMap((failure) => Object.keys(failure.cases).map((id) => [id, failure] as const)),
  );
  const ran = new Set(run.cases.map(({ id }) => id));
  // Cases that this run did not reach stay as they were, and so do those that only sometimes fail.
  const kept = (failure: KnownFailure): [string, string][] =>
    Object.entries(failure.cases).filter(
      ([id]) => failure.intermittent || (!ran.has(id) && (partial || !isBuiltIn(id))),
    );
  const entries = new Map(oldFailures.map((failure) => [failure, new Map(kept(failure))]));
  const byTitle = new Map(
    oldFailures.map((failure) => [placeOf(failure, Object.keys(failure.cases)[0] ?? ''), failure]),
  );
  for (const result of run.cases.filter(failed)) {
    const { cause, traits, subjects } = run.findings[result.finding!]!;
    const previous = homes.get(result.id);
    const intermittent = result.stability === 'flaky';
    const title = placeOf({ cause, traits, subjects, intermittent }, result.id);
    // A case keeps its entry, and so its reason and link, for as long as it fails for the same cause.
    const stays = previous && (previous.intermittent || (previous.cause === cause && !intermittent));
    const home = stays
      ? previous
      : (byTitle.get(title) ?? { cause, traits, subjects, reason: '', bug: '', intermittent, cases: {} });
    if (!stays) byTitle.set(title, home);
    entries
      .set(home, entries.get(home) ?? new Map<string, string>())
      .get(home)!
      .set(result.id, result.signature ?? result.status);
  }
  const failures = [...entries]
    .filter(([, cases]) => cases.size > 0)
    .map(([failure, cases]) => ({ ...failure, cases: sorted(cases) }));
  const skips = [
    ...(partial ? (old?.skips ?? []) : []),
    ...run.cases.flatMap(({ status, message }) => (status === 'skip' ? [message ?? ''] : [])),
  ];
  const { runner, profile, implementation } = run;
  return {
    runner,
    profile,
    renderer: implementation.renderer,
    version: implementation.version,
    skips: [...new Set(skips)].toSorted(),
    failures: failures.toSorted((a, b) => compareText(titleOf(a), titleOf(b))),
  };
}

/** A baseline that expects what these results show, and keeps all that the old one says of anything else. */
export function updateBaseline(results: Results, old?: Baseline): Baseline {
  const untouched = new Set(old?.implementations);
  // Exact matches choose first, so that a file with two versions of one driver keeps them apart.
  const pairs = results.runs.flatMap((run) => [...untouched].map((entry) => ({ run, entry, score: fit(entry, run) })));
  const matched = new Map<Run, BaselineEntry>();
  for (const { run, entry, score } of pairs.toSorted((a, b) => b.score - a.score)) {
    if (score > 0 && !matched.has(run) && untouched.delete(entry)) matched.set(run, entry);
  }
  const entries = [...untouched, ...results.runs.map((run) => updateEntry(run, matched.get(run)))];
  const nameOf = ({ runner, profile, renderer, version }: BaselineEntry): string =>
    [runner, profile, renderer, version].join(' ');
  return {
    $schema: old?.$schema,
    formatVersion: FORMAT_VERSION,
    implementations: entries.toSorted((a, b) => compareText(nameOf(a), nameOf(b))),
  };
}
