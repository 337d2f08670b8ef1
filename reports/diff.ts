import { UsageError } from '../results/errors.js';
import { groupBy, titleOf } from '../results/findings.js';
import type { CaseResult, Results, Run } from '../results/schema.js';
import { matchWays } from '../results/signature.js';
import { failed, judged, obstacles, signatureOf } from '../results/status.js';
import { plural } from './compliance.js';
import { nameOf, someIds } from './describe.js';
import { printable } from './printable.js';

const SHOWN_GROUPS = 15;

const CHANGES = {
  regressed: { words: 'newly failing', worse: true },
  changed: { words: 'failing differently', worse: true },
  skipped: { words: 'now skipped', worse: true },
  fixed: { words: 'fixed', worse: false },
  enabled: { words: 'now passing, and skipped before', worse: false },
  added: { words: 'only in the second', worse: false },
  dropped: { words: 'only in the first', worse: false },
};
type Change = keyof typeof CHANGES;

function changeOf(before: CaseResult | undefined, after: CaseResult | undefined): Change | undefined {
  if (!after) return 'dropped';
  if (failed(after)) {
    if (!before || !failed(before)) return 'regressed';
    return matchWays([signatureOf(before)], signatureOf(after)).includes(-1) ? 'changed' : undefined;
  }
  if (!before) return 'added';
  if (before.status === after.status || !(judged(before) || judged(after))) return undefined;
  return !judged(after) ? 'skipped' : failed(before) ? 'fixed' : 'enabled';
}

/** Runs of one profile, paired so that the most alike go together. */
function pairRuns(first: readonly Run[], second: readonly Run[]): [Run, Run][] {
  const likeness = (a: Run, b: Run): number =>
    4 * Number(a.runner === b.runner) +
    2 * Number(a.implementation.renderer === b.implementation.renderer) +
    Number(a.implementation.version === b.implementation.version);
  const candidates = first.flatMap((a) => second.filter((b) => b.profile === a.profile).map((b): [Run, Run] => [a, b]));
  const taken = new Set<Run>();
  return candidates
    .toSorted((x, y) => likeness(...y) - likeness(...x))
    .filter(([a, b]) => !taken.has(a) && !taken.has(b) && taken.add(a).add(b));
}

function label(run: Run): string {
  return `${nameOf(run)} (${run.implementation.renderer}, ${run.implementation.version})`;
}

function diffRuns(a: Run, b: Run): { lines: string[]; worse: boolean } {
  const [before, after] = [a, b].map((run) => new Map(run.cases.map((result) => [result.id, result]))) as [
    Map<string, CaseResult>,
    Map<string, CaseResult>,
  ];
  const byChange = groupBy(
    new Set([...before.keys(), ...after.keys()]),
    (id): string => changeOf(before.get(id), after.get(id)) ?? '',
  );
  const lines = [`${label(a)} → ${label(b)}`];
  let worse = false;
  for (const [change, { words, worse: bad }] of Object.entries(CHANGES)) {
    const ids = byChange.get(change);
    if (!ids) continue;
    worse ||= bad;
    const [run, results] = change === 'fixed' || change === 'dropped' ? [a, before] : [b, after];
    const causeOf = ({ finding, message }: CaseResult): string =>
      finding === undefined ? (message ?? 'passed') : titleOf(run.findings[finding]!);
    const groups = [
      ...groupBy(
        ids.map((id) => results.get(id)!),
        causeOf,
      ),
    ];
    lines.push(
      `  ${plural(ids.length, 'case')} ${words}`,
      ...groups
        .slice(0, SHOWN_GROUPS)
        .flatMap(([cause, cases]) => [`    ${cause} (${cases.length})`, `      ${someIds(cases)}`]),
    );
    if (groups.length > SHOWN_GROUPS) lines.push(`    … and ${plural(groups.length - SHOWN_GROUPS, 'more cause')}`);
  }
  return { lines: lines.length > 1 ? lines : [...lines, '  no differences'], worse };
}

/** The exit code is 1 if the second has a failure, a skip or a lost implementation that the first does not. */
export function diffResults(first: Results, second: Results): { text: string; exitCode: 0 | 1 | 2 } {
  const pairs = pairRuns(first.runs, second.runs);
  if (pairs.length === 0) throw new UsageError('the two results have no profile in common');
  const diffs = pairs.map(([a, b]) => diffRuns(a, b));
  const paired = new Set(pairs.flat());
  const [lost, gained] = [first, second].map(({ runs }) => runs.filter((run) => !paired.has(run))) as [Run[], Run[]];
  const doubts = obstacles(second);
  const lines = [
    ...diffs.flatMap((diff) => diff.lines),
    ...lost.map((run) => `only in the first: ${label(run)}`),
    ...gained.map(
      (run) => `only in the second: ${label(run)}, with ${plural(run.cases.filter(failed).length, 'failing case')}`,
    ),
    ...doubts.map((doubt) => `the second is no verdict: ${doubt}`),
  ];
  const worse = diffs.some((diff) => diff.worse) || lost.length > 0 || gained.some((run) => run.cases.some(failed));
  return { text: lines.map(printable).join('\n'), exitCode: doubts.length > 0 ? 2 : worse ? 1 : 0 };
}
