import type { Baseline, BaselineEntry, KnownFailure } from './baseline-schema.js';
import { Expectations, fit } from './baseline.js';
import { titleOf } from './findings.js';
import type { CaseResult, Results, Run } from './schema.js';
import { parseSignature, printSignature } from './signature.js';
import type { Signature } from './signature.js';
import { compareText, failed, omissions, signatureOf } from './status.js';
import { FORMAT_VERSION } from './format-version.js';

type Heading = Omit<KnownFailure, 'cases'>;

/** Known failures as they are put together. Those with the same heading, notes included, are one. */
class FailureList {
  private readonly failures = new Map<string, KnownFailure>();

  add(heading: Heading, id: string, signature: string): void {
    const { reason, bug, intermittent, flaky = false } = heading;
    const key = JSON.stringify([titleOf(heading), heading.requirement, reason, bug, intermittent, flaky]);
    const failure = this.failures.get(key) ?? { ...heading, cases: Object.create(null) as KnownFailure['cases'] };
    this.failures.set(key, failure);
    const earlier = failure.cases[id];
    failure.cases[id] = earlier ? joined(parseSignature(earlier), parseSignature(signature)) : signature;
  }

  sorted(): KnownFailure[] {
    return [...this.failures]
      .toSorted(([a], [b]) => compareText(a, b))
      .map(([, failure]) => ({
        ...failure,
        cases: Object.fromEntries(Object.entries(failure.cases).toSorted(([a], [b]) => compareText(a, b))),
      }));
  }
}

function joined(earlier: Signature, later: Signature): string {
  const all = earlier.revision === later.revision ? [...earlier.ways, ...later.ways] : later.ways;
  return printSignature({ ...later, ways: [...new Map(all.map((way) => [JSON.stringify(way), way])).values()] });
}

/** Whether a result says nothing against a known failure: only a case that ran to its end can show one to be gone. */
function stands({ intermittent, flaky }: KnownFailure, result: CaseResult | undefined): boolean {
  return intermittent || flaky === true || !result || !(result.status === 'pass' || failed(result));
}

function record(list: FailureList, run: Run, result: CaseResult, old: Expectations | undefined): void {
  const { id } = result;
  const signature = signatureOf(result);
  const homes = old?.explain(id, signature) ?? [];
  const displaced = (old?.failuresOf(id) ?? []).filter(
    (failure) => !homes.includes(failure) && !stands(failure, result),
  );
  const flaky = result.stability === 'flaky' ? { flaky: true } : {};
  signature.ways.forEach((way, i) => {
    const { cause, traits, subjects, requirement, needs } =
      run.findings[result.otherFindings?.[i - 1] ?? result.finding!]!;
    const heading = { cause, traits, subjects, requirement: needs && requirement, needs };
    // A failure that has only changed has not been fixed, so its notes go with it.
    const { reason = '', bug = '' } = displaced.find((one) => one.reason || one.bug) ?? {};
    const { cases: _, ...kept } = homes[i] ?? { ...heading, reason, bug, intermittent: false, cases: {} };
    // A heading from before causes were found by experiment gives way to one that was.
    const retitled = kept.requirement || !needs ? kept : { ...kept, ...heading };
    list.add({ ...retitled, ...(kept.intermittent ? {} : flaky) }, id, printSignature({ ...signature, ways: [way] }));
  });
  // A crash cuts a case short, so the failures after it may still be there.
  for (const { cases, ...kept } of result.status === 'fail' ? [] : displaced)
    if (!cases[id]!.includes(result.status)) list.add(kept, id, cases[id]!);
}

function updateEntry(run: Run, suiteVersion: string, old: BaselineEntry | undefined): BaselineEntry {
  const byId = new Map(run.cases.map((result) => [result.id, result]));
  const list = new FailureList();
  for (const failure of old?.failures ?? []) {
    const { cases: signatures, ...heading } = failure;
    for (const [id, signature] of Object.entries(signatures))
      if (stands(failure, byId.get(id))) list.add(heading, id, signature);
  }
  const expectations = old && new Expectations('', old);
  for (const result of run.cases.filter(failed)) record(list, run, result, expectations);

  const partial = omissions(run).length > 0;
  const skipped = run.cases.filter(({ status, skipKind }) => status === 'skip' && skipKind !== 'oversized');
  const lacksFeature = ({ skipKind = 'feature' }: CaseResult): boolean => skipKind === 'feature';
  const skips = [
    ...(partial ? (old?.skips ?? []) : []),
    ...skipped.filter(lacksFeature).map((one) => one.message ?? ''),
  ];
  const skippedCases = [
    ...(old?.skippedCases ?? []).filter((id) => !byId.has(id) || byId.get(id)!.skipKind === 'oversized'),
    ...skipped.filter((one) => !lacksFeature(one)).map(({ id }) => id),
  ];
  // Results and baselines of format 1 cannot say which cases those are.
  const listsCases = !suiteVersion.startsWith('0.1.') && !(partial && old && !old.skippedCases);
  const { runner, profile, implementation } = run;
  return {
    runner,
    profile,
    renderer: implementation.renderer,
    version: implementation.version,
    suiteVersion: partial && old ? old.suiteVersion : suiteVersion.replace(/\+.*/, ''),
    skips: [...new Set(skips)].toSorted(),
    skippedCases: listsCases ? skippedCases.toSorted() : undefined,
    failures: list.sorted(),
  };
}

/** A baseline that expects what these results show. Of the old one it drops only what they show to be fixed. */
export function updateBaseline(results: Results, old?: Baseline): Baseline {
  const untouched = new Set(old?.implementations);
  // Exact matches choose first, so that a file with two versions of one driver keeps them apart.
  const pairs = results.runs.flatMap((run) => [...untouched].map((entry) => ({ run, entry, score: fit(entry, run) })));
  const matched = new Map<Run, BaselineEntry>();
  for (const { run, entry, score } of pairs.toSorted((a, b) => b.score - a.score)) {
    if (score > 0 && !matched.has(run) && untouched.delete(entry)) matched.set(run, entry);
  }
  const entries = [
    ...untouched,
    ...results.runs.map((run) => updateEntry(run, results.suiteVersion, matched.get(run))),
  ];
  const nameOf = ({ runner, profile, renderer, version }: BaselineEntry): string =>
    [runner, profile, renderer, version].join(' ');
  return {
    $schema: old?.$schema,
    formatVersion: FORMAT_VERSION,
    optional: old?.optional,
    implementations: entries.toSorted((a, b) => compareText(nameOf(a), nameOf(b))),
  };
}
