// The facts about findings and baselines that every report shows, as plain text for each to escape in its own way.
import { quote } from 'shell-quote';
import { groupBy, titleOf } from '../results/findings.js';
import type { CaseResult, Finding, Results, Run } from '../results/schema.js';
import { describeUnavailable } from '../results/status.js';
import { REQUIREMENTS_BY_ID, clausesFor } from '../suites/catalogue.js';
import { plural } from './compliance.js';
import { PAGE_FILE, PAGE_RUNNER, pageParameters } from './page-address.js';

export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : quote([word]);
}

export function nameOf({ runner, profile }: Pick<Run, 'runner' | 'profile'>): string {
  return `${runner} ${profile}`;
}

export function variablesOf({ environment }: Pick<Run, 'environment'>): string[] {
  return Object.entries(environment).flatMap(([name, value]) =>
    /^\w+$/.test(name) ? [`${name}=${shellWord(value)}`] : [],
  );
}

/** Where a printed command writes, so that the results which it came from are kept. */
const RERUN_FOLDER = 'texproof-rerun';

/** `after` are the cases that must be played first, in the same worker. */
export function commandFor(
  verb: 'run' | 'repro',
  run: Run,
  { id, caseFile }: Pick<CaseResult, 'id' | 'caseFile'>,
  after: readonly string[] = [],
): string {
  const inPage = run.runner === PAGE_RUNNER;
  if (inPage && verb === 'run')
    return PAGE_FILE + pageParameters({ profiles: [run.profile], queries: [...after, id] }, true);
  const earlier = new Set(after);
  const files = after.length > 0 ? run.cases.filter((one) => earlier.has(one.id)).map((one) => one.caseFile) : [];
  const options = [
    ...[...new Set([...files, caseFile])].flatMap((file) => (file ? ['--cases', file] : [])),
    '--runner',
    // Any browser's runner writes a reproducer that opens where the page did.
    inPage ? 'chrome' : run.runner,
    '--profile',
    run.profile,
    ...run.flags,
    ...(after.length > 0 ? ['--jobs', '1'] : []),
    ...(verb === 'run' ? ['--out', RERUN_FOLDER] : []),
  ];
  const ids = [...after, id];
  const words = ids.some((one) => one.startsWith('-')) ? [...options, '--', ...ids] : [...ids, ...options];
  return [...variablesOf(run), 'npx', 'texproof', verb, ...words.map(shellWord)].join(' ');
}

export interface DescribedFinding {
  run: Run;
  index: number;
  finding: Finding;
  title: string;
  /** Such as `new failure` or `known failure`. */
  standing: string;
  requirement?: { id: string; behaviour: string; answer: string };
  citations: { text: string; url: string }[];
  rerun: string;
  members: CaseResult[];
  /** The cases that belong to another finding, and fail in this way too. */
  further: CaseResult[];
}

const STANDINGS: Record<string, string> = {
  known: 'known failure',
  new: 'new failure',
  changed: 'known failure that now fails differently',
};

function standingOf(members: readonly CaseResult[]): string {
  const words = new Set(
    members.map(({ baseline, newer }) =>
      newer ? 'failure in a case that is newer than the baseline' : (STANDINGS[baseline ?? ''] ?? 'failure'),
    ),
  );
  const stabilities = new Set(members.flatMap(({ stability }) => stability ?? []));
  return [...words].join('; ') + (stabilities.size > 0 ? ` (${[...stabilities].join(', ')})` : '');
}

export function findingsOf(run: Run): DescribedFinding[] {
  const byFinding = groupBy(run.cases, ({ finding }) => finding);
  const manifold = run.cases.filter(({ otherFindings }) => otherFindings);
  return run.findings.map((finding, index) => {
    const members = byFinding.get(index) ?? [];
    const { caseId } = finding.example;
    const requirement = REQUIREMENTS_BY_ID.get(finding.requirement);
    return {
      run,
      index,
      finding,
      title: titleOf(finding),
      standing: standingOf(members),
      requirement,
      citations: clausesFor(finding.requirement, run.profile, run.implementation.version, finding.extensions),
      rerun: commandFor(
        'run',
        run,
        members.find((member) => member.id === caseId) ?? { id: caseId },
        finding.example.after,
      ),
      members,
      further: manifold.filter((one) => one.finding !== index && one.otherFindings!.includes(index)),
    };
  });
}

/** Every run's findings, the unexpected ones first, taking the runs in turn so that a cut leaves some of each. */
export function allFindings(runs: readonly Run[]): DescribedFinding[] {
  return runs
    .flatMap(findingsOf)
    .toSorted((a, b) => Number(a.finding.known) - Number(b.finding.known) || a.index - b.index);
}

/** The lines of a finding that are the same in a terminal, a test report and a Markdown code block. */
export function findingLines({
  finding: { example, before },
  requirement,
  citations,
  rerun,
}: DescribedFinding): string[] {
  const labelled = (label: string, lines: readonly string[] = []): string[] =>
    lines.map((line, i) => (i === 0 ? label : '').padEnd(13) + line);
  return [
    ...(requirement
      ? [
          `requirement  ${requirement.id}: ${requirement.behaviour}`,
          `spec         ${citations.map(({ text }) => text).join(', ')}`,
        ]
      : []),
    ...labelled('only after', example.after),
    ...labelled('calls', example.calls),
    `allowed      ${example.allowed}`,
    `observed     ${example.observed}`,
    ...labelled('before', before),
    ...labelled('driver said', example.driverMessages),
    `rerun        ${rerun}`,
  ];
}

const SHOWN_IDS = 3;

export function someIds(cases: readonly Pick<CaseResult, 'id'>[]): string {
  const more = cases.length > SHOWN_IDS ? ` and ${cases.length - SHOWN_IDS} more` : '';
  return (
    cases
      .slice(0, SHOWN_IDS)
      .map(({ id }) => id)
      .join(', ') + more
  );
}

/** What the baseline has to say of a run, besides its findings. */
function baselineNotes(run: Run): string[] {
  if (run.expectedRenderer !== undefined)
    return [
      `no baseline matches this implementation: it expects ${run.expectedRenderer} here, and every failure is new`,
    ];
  if (run.baseline === null) return ['no baseline matches this implementation, so every failure is new'];
  const fixed = run.cases.filter(({ baseline }) => baseline === 'fixed');
  const skipped = groupBy(
    run.cases.filter(({ baseline }) => baseline === 'newly-skipped'),
    ({ message }) => message ?? '',
  );
  const newer = run.cases.filter((result) => result.newer);
  return [
    ...(newer.length > 0
      ? [`${plural(newer.length, 'failure')} in cases that are newer than the baseline; texproof baseline accepts them`]
      : []),
    ...[...skipped]
      .slice(0, 10)
      .map(
        ([reason, cases]) =>
          `${plural(cases.length, 'case')} that used to run, now skipped (${reason}): ${someIds(cases)}`,
      ),
    ...(fixed.length > 0
      ? [`${plural(fixed.length, 'known failure')} fixed, so the baseline can be updated: ${someIds(fixed)}`]
      : []),
  ];
}

const SHOWN_INVALID = 20;

/** What there is to say of a run, besides its findings. */
export function runNotes(run: Run): string[] {
  const invalid = run.cases.filter(({ status }) => status === 'invalid');
  return [
    ...Object.entries(run.implementation.overrides ?? {}).map(
      ([name, value]) => `texproof set ${name}=${value} to get this context`,
    ),
    ...invalid
      .slice(0, SHOWN_INVALID)
      .map(({ id, message }) => `the case ${id} is at fault, not the implementation: ${message}`),
    ...(invalid.length > SHOWN_INVALID ? [`and ${plural(invalid.length - SHOWN_INVALID, 'more such case')}`] : []),
    ...baselineNotes(run),
  ];
}

export function notesOf({ runs, unavailable }: Results): string[] {
  return [
    ...runs.flatMap((run) => runNotes(run).map((note) => `${nameOf(run)}: ${note}`)),
    ...unavailable.map((entry) => `Not run: ${describeUnavailable(entry)}`),
  ];
}
