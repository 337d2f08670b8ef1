// What the results say of each requirement, and of the whole. Every report takes its words from here.
import type { CaseResult, Results, Run, Standing } from '../results/schema.js';
import { exitCode, failed, obstacles, omissions, unexpected } from '../results/status.js';
import { REQUIREMENTS } from '../suites/catalogue.js';

export type { Standing };

export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
  /** Of the failed and the skipped. */
  unexpected: number;
}

export interface RequirementResult extends Tally {
  standing: Standing;
  /** The one that breaks it, or that blocks it. */
  finding?: number;
  skipReasons: Set<string>;
}

export const NO_REASON = 'no reason was recorded';

export const NOTICE = 'This is not Khronos conformance: only the Khronos Group can grant that, by its own tests.';

export interface Assessment {
  run: Run;
  tally: Tally;
  requirements: Map<string, RequirementResult>;
  standings: Record<Standing, number>;
}

function emptyTally(): Tally {
  return { passed: 0, failed: 0, skipped: 0, unexpected: 0 };
}

function count(tally: Tally, result: CaseResult): void {
  tally[failed(result) ? 'failed' : result.status === 'pass' ? 'passed' : 'skipped']++;
  if (unexpected(result)) tally.unexpected++;
}

function assess(run: Run): Assessment {
  const tally = emptyTally();
  const requirements: Assessment['requirements'] = new Map(
    REQUIREMENTS.map(({ id }) => [id, { ...emptyTally(), standing: 'not tested', skipReasons: new Set() }]),
  );
  for (const result of run.cases) {
    count(tally, result);
    for (const id of result.requirements) {
      const own = requirements.get(id);
      if (own) count(own, result);
      if (own && result.finding !== undefined) own.finding = Math.min(own.finding ?? Infinity, result.finding);
      if (own && result.status === 'skip') own.skipReasons.add(result.message ?? NO_REASON);
    }
  }
  const charged = new Map(
    [...run.findings.entries()].map(([index, { requirement }]) => [requirement, index] as const).toReversed(),
  );
  const standings = { compliant: 0, 'not compliant': 0, blocked: 0, 'not tested': 0, 'not applicable': 0 };
  for (const [id, own] of requirements) {
    own.standing = run.requirements[id] ?? 'not tested';
    if (own.standing === 'not compliant') own.finding = charged.get(id) ?? own.finding;
    standings[own.standing]++;
  }
  return { run, tally, requirements, standings };
}

const SHOWN_REASONS = 3;

export function whyNotTested(run: Run, { passed, skipped, skipReasons }: RequirementResult): string {
  const reasons = [...skipReasons].slice(0, SHOWN_REASONS).join('; ') + (skipReasons.size > SHOWN_REASONS ? '; …' : '');
  const left = omissions(run);
  const parts = [
    ...(skipped > 0 ? [`${plural(skipped, 'case')} skipped (${reasons})`] : []),
    ...(passed > 0 ? [`${plural(passed, 'case')} passed`] : []),
    ...(left.length > 0 ? [`the run was partial (${left.join('; ')})`] : []),
  ];
  return parts.join(', and ') || 'the results have no case for it';
}

/** The requirements that each finding blocks, by the finding's index. */
export function blockedBy({ requirements }: Assessment): Map<number, string[]> {
  const blocked = new Map<number, string[]>();
  for (const [id, { standing, finding }] of requirements)
    if (standing === 'blocked' && finding !== undefined) blocked.set(finding, [...(blocked.get(finding) ?? []), id]);
  return blocked;
}

/** With commas between the thousands. The first use of a locale takes longer than a case does. */
export function printCount(count: number): string {
  return count < 1000 ? String(count) : count.toLocaleString('en');
}

export function plural(number: number, noun: string): string {
  return `${printCount(number)} ${noun}${number === 1 ? '' : 's'}`;
}

export interface Overview {
  results: Results;
  assessments: Assessment[];
  /** `good` is kept for a full run in which every requirement was tested and none failed. */
  tone: 'good' | 'mixed' | 'bad';
  /** A few words, as for a badge. */
  verdict: string;
  headline: string;
  /** Why this is less than a full run. */
  caveats: string[];
}

export function overviewOf(results: Results): Overview {
  const assessments = results.runs.map(assess);
  const total = (of: (assessment: Assessment) => number): number =>
    assessments.reduce((sum, assessment) => sum + of(assessment), 0);
  const [failures, surprises, untested] = [
    total(({ tally }) => tally.failed),
    total(({ tally }) => tally.unexpected),
    total(({ standings }) => standings['not tested']),
  ];
  const doubts = obstacles(results);
  const caveats = [...doubts, ...new Set(results.runs.flatMap(omissions))];
  const scope = doubts.length > 0 ? 'incomplete' : caveats.length > 0 ? 'partial' : '';
  const compared = results.runs.some((run) => run.baseline !== undefined);
  const against = !compared
    ? ''
    : surprises === 0
      ? ', all of them known'
      : `, ${plural(surprises, 'case')} unexpected`;
  let [verdict, detail] = [
    'compliant',
    `all ${plural(
      total(({ tally }) => tally.passed),
      'case',
    )} that ran passed`,
  ];
  if (failures > 0) [verdict, detail] = ['not compliant', `${plural(failures, 'case')} failed${against}`];
  else if (surprises > 0) [verdict, detail] = ['no failures', `${plural(surprises, 'case')} newly skipped`];
  else if (total(({ tally }) => tally.passed) === 0) [verdict, detail] = ['no verdict', 'nothing was judged'];
  else if (results.runs.some((run) => run.expectedRenderer !== undefined))
    [verdict, detail] = ['no failures', 'but not on the renderer that the baseline expects'];
  else if (scope) verdict = 'no failures';
  else if (untested > 0) [verdict, detail] = ['no failures', `${plural(untested, 'requirement')} not tested`];
  const tone = exitCode(results) > 0 ? 'bad' : verdict === 'compliant' ? 'good' : 'mixed';
  if (scope) verdict = `${scope} run, ${verdict}`;
  return {
    results,
    assessments,
    tone,
    verdict,
    headline: `${verdict[0]!.toUpperCase()}${verdict.slice(1)}: ${detail}`,
    caveats,
  };
}

export function printTally({ passed, failed: failures, skipped }: Tally): string {
  return `${passed} passed, ${failures} failed, ${skipped} skipped`;
}

/** The figures that reports give for each implementation. */
export const FIGURES: Readonly<Record<string, (assessment: Assessment) => number>> = {
  'Requirements met': ({ standings }) => standings.compliant,
  'Not met': ({ standings }) => standings['not compliant'],
  Blocked: ({ standings }) => standings.blocked,
  'Not tested': ({ standings }) => standings['not tested'],
  'Cases passed': ({ tally }) => tally.passed,
  Failed: ({ tally }) => tally.failed,
  Skipped: ({ tally }) => tally.skipped,
  Unexpected: ({ tally }) => tally.unexpected,
};
