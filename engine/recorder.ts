import type { Implementation } from '../gl/profiles.js';
import { Expectations, rendererExpected } from '../results/baseline.js';
import type { Baselines } from '../results/baseline.js';
import { signatureOfVerdict } from '../judge/evaluate.js';
import type { Failure, Verdict } from '../judge/evaluate.js';
import { presume } from '../judge/diagnosis/fault.js';
import type { Failing } from '../judge/diagnosis/fault.js';
import { Context } from '../model/context.js';
import type { KnownFailure } from '../results/baseline-schema.js';
import { assemble } from '../results/findings.js';
import { draftsOfFault } from './drafts.js';
import type { FoundFault, RecordedFailing } from './drafts.js';
import type { Configuration } from './protocol.js';
import type { CaseResult, Run, Scope } from '../results/schema.js';
import { itemOf } from './select.js';
import type { Selected } from './select.js';
import { printSignature } from '../results/signature.js';
import { compareText } from '../results/status.js';
import { isBuiltIn } from '../suites/index.js';
import { standingsOf } from '../results/standings.js';

/** A picture takes some 20 kB, and nearly every finding shows that of its minimal case instead. */
const MOST_PICTURES = 1000;

function messageFor({ call, allowed, observed, way }: Failure, { failedSteps = 1, once }: Verdict): string {
  if (way.kind === 'crash' || way.kind === 'timeout')
    return `${observed}; ${once ? 'it happened in a batch at about this case, and not again' : `last call: ${call}`}`;
  return `${call}: allowed ${allowed}; observed ${observed}${failedSteps > 1 ? ` (${failedSteps} steps failed)` : ''}`;
}

/** Turns the verdicts on one implementation into its part of the results. */
export class Recorder {
  readonly cases: CaseResult[] = [];
  readonly expectations: Expectations | undefined;
  readonly context: Context;
  /** Every way in which a case has failed. */
  readonly failings: RecordedFailing[] = [];
  /** The faults that have been found. Failures that are in none are grouped by their look. */
  readonly faults: FoundFault[] = [];
  /** The cases of the release that wrote the baseline, read when first needed. */
  private released: { ids: ReadonlySet<string> | undefined } | undefined;

  constructor(
    readonly configuration: Configuration,
    readonly implementation: Implementation,
    private readonly baselines?: Baselines,
  ) {
    this.context = new Context(configuration.profile, implementation);
    this.expectations = baselines && Expectations.find(baselines, { ...configuration, implementation });
  }

  /** A case that a baseline cannot list, such as the explorer's, comes with the known failure that it is `like`. */
  add(selected: Selected, verdict: Verdict, unlisted?: { like: KnownFailure | undefined }): CaseResult {
    const { id, requirements, file } = selected;
    const { status, reason, skipKind, failures = [] } = verdict;
    const result: CaseResult = { id, status, requirements: [...requirements] };
    if (reason) result.message = reason;
    if (skipKind) result.skipKind = skipKind;
    if (file) result.caseFile = file;
    this.cases.push(result);
    if (failures.length > 0) {
      const signature = signatureOfVerdict(verdict);
      const expected = unlisted ? [unlisted.like] : (this.expectations?.explain(id, signature) ?? []);
      // Of several failures in one case, the one to show is the one that is news.
      const ways = failures
        .map((failure, i) => ({ failure, known: expected[i] }))
        .toSorted((a, b) => Number(Boolean(a.known)) - Number(Boolean(b.known)));
      result.message = messageFor(ways[0]!.failure, verdict);
      result.signature = printSignature({ ...signature, ways: ways.map(({ failure }) => failure.way) });
      if (verdict.once) result.stability = 'flaky';
      for (const [way, one] of ways.entries()) {
        const failure = this.failings.length < MOST_PICTURES ? one.failure : { ...one.failure, picture: undefined };
        this.failings.push({ failure, known: one.known, id, item: itemOf(selected), requirements, result, way });
      }
    }
    const comparison = unlisted ? unlisted.like && 'known' : this.expectations?.compare(result);
    if (comparison ?? (this.baselines && failures.length > 0)) result.baseline = comparison ?? 'new';
    if (result.baseline && result.baseline !== 'known' && this.isNewer(id)) {
      // It cannot have run before, so its skip is no loss.
      if (failures.length > 0) result.newer = true;
      else delete result.baseline;
    }
    return result;
  }

  /** The ids that a release had, where they can be looked up. */
  protected casesOfRelease(_version: string): ReadonlySet<string> | undefined {
    return undefined;
  }

  /** The options and variables that chose the implementation, where any can. */
  protected recipe(): Pick<Run, 'flags' | 'environment'> {
    return { flags: [], environment: {} };
  }

  private isNewer(id: string): boolean {
    if (!this.expectations || !isBuiltIn(id)) return false;
    this.released ??= { ids: this.casesOfRelease(this.expectations.entry.suiteVersion) };
    return this.released.ids?.has(id) === false;
  }

  finish(selection: Scope, planned: number): Run {
    const { configuration, implementation, expectations } = this;
    const cases = this.cases.toSorted((a, b) => compareText(a.id, b.id));
    const explained = new Set<Failing>(this.faults.flatMap(({ members }) => members));
    const presumed = presume(
      this.context,
      this.failings.filter((failing) => !explained.has(failing)),
    );
    const findings = assemble(
      [...this.faults, ...presumed].flatMap((fault) => draftsOfFault(this.context, fault, expectations)),
    );
    // A user's case need not say what it is for.
    for (const result of cases)
      if (result.requirements.length === 0 && result.finding !== undefined)
        result.requirements.push(findings[result.finding]!.requirement);
    const baseline = this.baselines && (expectations?.file ?? null);
    const run = {
      runner: configuration.runner,
      profile: configuration.profile,
      implementation,
      ...this.recipe(),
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
