import type { Implementation } from '../gl/profiles.js';
import { Expectations, rendererExpected } from '../results/baseline.js';
import type { Baselines } from '../results/baseline.js';
import { signatureOfVerdict } from '../judge/evaluate.js';
import type { Failure, Verdict } from '../judge/evaluate.js';
import { groupFindings, groupKey, simpler } from '../results/findings.js';
import type { Configuration } from './protocol.js';
import type { CaseResult, Example, Run, Scope } from '../results/schema.js';
import type { Selected } from './select.js';
import { printSignature } from '../results/signature.js';
import { compareText, failed, signatureOf } from '../results/status.js';
import { releasedCases } from '../files/released-cases.js';
import { isBuiltIn } from '../suites/index.js';
import { standingsOf } from '../results/standings.js';
import { recipeOf } from './configurations.js';

function messageFor({ calls, allowed, observed, way }: Failure, { failedSteps = 1, once }: Verdict): string {
  const call = calls.at(-1) ?? 'between calls';
  if (way.kind === 'crash' || way.kind === 'timeout')
    return `${observed}; ${once ? 'it happened in a batch at about this case, and not again' : `last call: ${call}`}`;
  return `${call}: allowed ${allowed}; observed ${observed}${failedSteps > 1 ? ` (${failedSteps} steps failed)` : ''}`;
}

/** Turns the verdicts on one implementation into its part of the results, keeping one example for each kind of failure. */
export class Recorder {
  readonly cases: CaseResult[] = [];
  readonly expectations: Expectations | undefined;
  private readonly examples = new Map<string, Example>();
  /** The cases of the release that wrote the baseline, read when first needed. */
  private released: { ids: ReadonlySet<string> | undefined } | undefined;

  constructor(
    readonly configuration: Configuration,
    readonly implementation: Implementation,
    private readonly baselines?: Baselines,
  ) {
    this.expectations = baselines && Expectations.find(baselines, { ...configuration, implementation });
  }

  /** `byPattern` lets a baseline expect a failure by its look, for a case that it cannot list. */
  add(
    { id, requirements, file }: Selected,
    verdict: Verdict,
    byPattern = false,
  ): { result: CaseResult; example?: Example } {
    const { status, reason, skipKind, failures = [] } = verdict;
    const result: CaseResult = { id, status, requirements: [...requirements] };
    if (reason) result.message = reason;
    if (skipKind) result.skipKind = skipKind;
    if (file) result.caseFile = file;
    this.cases.push(result);
    // Of several failures in one case, the one to show is the one that is news.
    const signature = signatureOfVerdict(verdict);
    const expected = this.expectations?.explain(id, signature) ?? [];
    const failure = failures.find((_, i) => !expected[i]) ?? failures[0];
    if (failure) {
      Object.assign(result, {
        message: messageFor(failure, verdict),
        signature: printSignature(signature),
        symptom: failure.symptom,
      });
      if (verdict.once) result.stability = 'flaky';
      if (result.requirements.length === 0 && failure.requirement) result.requirements.push(failure.requirement);
    }
    const comparison = byPattern
      ? failure && this.expectations?.failureLike(failure.symptom) && 'known'
      : this.expectations?.compare(result);
    if (comparison ?? (this.baselines && failure)) result.baseline = comparison ?? 'new';
    if (result.baseline && result.baseline !== 'known' && this.isNewer(id)) {
      // It cannot have run before, so its skip is no loss.
      if (failure) result.newer = true;
      else delete result.baseline;
    }
    if (!failure) return { result };
    const { requirement = requirements[0], calls, allowed, observed, picture } = failure;
    const example = { caseId: id, requirement, calls, allowed, observed, picture };
    this.examples.set(groupKey(result), simpler(this.examples.get(groupKey(result)), example));
    return { result, example };
  }

  private isNewer(id: string): boolean {
    if (!this.expectations || !isBuiltIn(id)) return false;
    this.released ??= { ids: releasedCases(this.expectations.entry.suiteVersion, this.configuration.profile) };
    return this.released.ids?.has(id) === false;
  }

  /** The cases whose failures stand as examples. */
  exampleIds(): Set<string> {
    return new Set(groupFindings(this.cases, this.examples).map(({ example }) => example.caseId));
  }

  finish(selection: Scope, planned: number): Run {
    const { configuration, implementation, expectations } = this;
    const cases = this.cases.toSorted((a, b) => compareText(a.id, b.id));
    const findings = groupFindings(cases, this.examples);
    for (const result of cases.filter((one) => failed(one) && one.baseline === 'known')) {
      const finding = findings[result.finding!]!;
      const known =
        expectations?.explain(result.id, signatureOf(result))[0] ?? expectations?.failureLike(result.symptom!);
      if (result.id === finding.example.caseId)
        Object.assign(finding, { reason: known?.reason || undefined, bug: known?.bug || undefined });
    }
    const baseline = this.baselines && (expectations?.file ?? null);
    const run = {
      runner: configuration.runner,
      profile: configuration.profile,
      implementation,
      ...recipeOf(configuration),
      selection,
      unreached: planned - cases.length,
      baseline,
      expectedRenderer: this.baselines && rendererExpected(this.baselines, { ...configuration, implementation }),
      findings,
      cases,
    };
    return { ...run, requirements: standingsOf(run) };
  }
}
