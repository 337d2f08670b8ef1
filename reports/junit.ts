import { create } from 'xmlbuilder2';
import { groupBy } from '../results/findings.js';
import { deviceOf } from '../results/identity.js';
import type { CaseResult, Run } from '../results/schema.js';
import { failed, judged, obstacles, omissions, unexpected } from '../results/status.js';
import { blockedBy, plural } from './compliance.js';
import type { Assessment, Overview } from './compliance.js';
import { findingLines, findingsOf, nameOf, someIds } from './describe.js';
import { detailLines } from './finding-details.js';

const SHOWN_FINDINGS = 3;
/** Past this many, users' own cases are grouped by file as the sweeps are by family. */
const MOST_SINGLE_CASES = 2000;

interface PrintedFinding {
  standing: string;
  text: string;
}

interface TestCase {
  name: string;
  problem?: { tag: 'failure' | 'error' | 'skipped'; message: string; text?: string };
}

/** A name says nothing of the outcome, so a test keeps its history when the driver changes. */
function testName(result: CaseResult, byFile: boolean): string {
  if (!result.id.includes(':') || result.id.startsWith('spec/') || result.caseFile)
    return (byFile && result.caseFile) || result.id;
  return result.id.slice(0, result.id.indexOf(':'));
}

/** Red only for what makes the exit code other than 0. A known failure is a skip that says so. */
function problemOf(cases: readonly CaseResult[], findings: readonly PrintedFinding[]): TestCase['problem'] {
  const invalid = cases.find(({ status }) => status === 'invalid');
  if (invalid) return { tag: 'error', message: `the case is at fault: ${invalid.message}` };
  const news = cases.filter(unexpected);
  const failures = (news.length > 0 ? news : cases).filter(failed);
  if (failures.length === 0) {
    if (news.length > 0) return { tag: 'failure', message: `used to run, and is now skipped: ${news[0]!.message}` };
    return cases.some(judged) ? undefined : { tag: 'skipped', message: cases[0]!.message ?? '' };
  }
  const indices = [
    ...failures.map(({ finding }) => finding!),
    ...failures.flatMap(({ otherFindings = [] }) => otherFindings),
  ];
  const views = [...new Set(indices)].flatMap((index) => findings[index] ?? []);
  const share = cases.length > 1 ? `${failures.length} of ${plural(cases.length, 'case')} failed: ` : '';
  const text = [...views.slice(0, SHOWN_FINDINGS).map((view) => view.text), `Failed: ${someIds(failures)}`].join(
    '\n\n',
  );
  return {
    tag: news.length === 0 ? 'skipped' : failures.some(({ status }) => status === 'fail') ? 'failure' : 'error',
    message: `${views[0]?.standing ?? 'failure'}: ${share}${failures[0]!.message}`,
    text,
  };
}

/** Runs of one runner and profile are told apart by their GPUs, and then by their order. */
function suiteName(run: Run, runs: readonly Run[]): string {
  const device = ({ implementation }: Run): string => deviceOf(implementation.renderer);
  const alike = runs.filter((other) => nameOf(other) === nameOf(run));
  const same = alike.filter((other) => device(other) === device(run));
  return `${nameOf(run)}${alike.length > same.length ? ` on ${device(run)}` : ''}${same[0] === run ? '' : ` (${same.indexOf(run) + 1})`}`;
}

function testsOf(assessment: Assessment): TestCase[] {
  const { run } = assessment;
  const blocked = blockedBy(assessment);
  const findings = findingsOf(run).map((view) => ({
    standing: view.standing,
    text: [view.title, ...findingLines(view), ...detailLines(view, blocked.get(view.index))].join('\n'),
  }));
  const byFile = run.cases.filter(({ caseFile }) => caseFile).length > MOST_SINGLE_CASES;
  const tests: TestCase[] = [...groupBy(run.cases, (result) => testName(result, byFile))].map(([name, cases]) => ({
    name,
    problem: problemOf(cases, findings),
  }));
  const left = omissions(run);
  return left.length > 0
    ? [
        ...tests,
        { name: 'the rest of the suite', problem: { tag: 'skipped', message: `partial run: ${left.join('; ')}` } },
      ]
    : tests;
}

function totals(tests: readonly TestCase[]): Record<string, number> {
  const count = (tag: string): number => tests.filter(({ problem }) => problem?.tag === tag).length;
  return { tests: tests.length, failures: count('failure'), errors: count('error'), skipped: count('skipped') };
}

/** xmlbuilder2 takes an ampersand that starts an entity to be escaped already. */
function verbatim(text: string): string {
  return text.replaceAll('&', '&amp;');
}

export function junitReport({ results, assessments }: Overview): string {
  const suites = assessments.map((assessment) => ({
    name: suiteName(assessment.run, results.runs),
    run: assessment.run,
    tests: testsOf(assessment),
  }));
  const doubts = [
    ...obstacles(results),
    ...results.runs.flatMap((run) =>
      run.expectedRenderer === undefined ? [] : [`${nameOf(run)}: the baseline expects ${run.expectedRenderer}`],
    ),
  ];
  const own: TestCase[] = [
    {
      name: 'the run gives a verdict',
      problem: doubts.length > 0 ? { tag: 'error', message: doubts.join('; ') } : undefined,
    },
    ...results.unavailable.map(
      (entry) => ({ name: nameOf(entry), problem: { tag: 'skipped', message: entry.reason } }) as const,
    ),
  ];
  const all = [...suites, { name: 'texproof', run: undefined, tests: own }];
  const { skipped: _, ...overall } = totals(all.flatMap(({ tests }) => tests));
  const root = create({ version: '1.0', encoding: 'UTF-8', invalidCharReplacement: '\ufffd' }).ele('testsuites', {
    name: 'texproof',
    ...overall,
    time: results.seconds,
  });
  for (const { name, run, tests } of all) {
    const suite = root.ele('testsuite', { name: verbatim(name), ...totals(tests), time: 0 });
    if (run) {
      const properties = suite.ele('properties');
      const { vendor, renderer, version, browser } = run.implementation;
      const facts = { vendor, renderer, version, browser, machine: run.machines?.join('; ') };
      for (const [key, value] of Object.entries(facts))
        if (value !== undefined) properties.ele('property', { name: key, value: verbatim(value) });
    }
    for (const test of tests) {
      const element = suite.ele('testcase', { classname: verbatim(name), name: verbatim(test.name), time: 0 });
      if (test.problem)
        element
          .ele(test.problem.tag, { message: verbatim(test.problem.message) })
          .txt(verbatim(test.problem.text ?? test.problem.message));
    }
  }
  return `${root.end({ prettyPrint: true })}\n`;
}
