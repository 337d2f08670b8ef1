import { styleText } from 'node:util';
import { describeUnavailable } from '../results/status.js';
import { plural, printTally } from './compliance.js';
import type { Overview } from './compliance.js';
import { allFindings, runNotes, findingLines, nameOf } from './describe.js';
import { printable } from './printable.js';

const IN_FULL = 8;
const BY_TITLE = 30;

const COLORS = { good: 'green', mixed: 'yellow', bad: 'red' } as const;

/** What is new comes first. If `verbose`, every finding is shown in full, known ones too. */
export function terminalReport({ results, assessments, tone, headline, caveats }: Overview, verbose = false): string {
  const findings = allFindings(results.runs);
  const news = findings.filter(({ finding }) => !finding.known);
  const [inFull, byTitle] = verbose ? [Infinity, Infinity] : [IN_FULL, BY_TITLE];
  const lines = (verbose ? findings : news.slice(0, byTitle)).flatMap((view, i) => {
    const title = styleText(
      view.finding.known ? 'yellow' : 'red',
      printable(`✗ ${nameOf(view.run)}: ${view.title} [${view.standing}, ${plural(view.finding.cases, 'case')}]`),
    );
    return i < inFull ? [title, ...findingLines(view).map((line) => `    ${printable(line)}`), ''] : [title];
  });
  if (news.length > 0) {
    const known = findings.length - news.length;
    const compared = results.runs.some(({ baseline }) => baseline !== undefined);
    const heading = plural(news.length, compared ? 'new finding' : 'finding');
    lines.unshift(styleText('bold', `${heading}${known > 0 ? `, and ${known} known` : ''}:`), '');
  }
  if (news.length > byTitle) lines.push(`… and ${plural(news.length - byTitle, 'more finding')}`);
  if (news.length > inFull) lines.push('--verbose shows every finding in full.', '');
  for (const { run, tally, standings } of assessments) {
    const known = run.findings.filter((finding) => finding.known).length;
    const facts = [
      `${printTally(tally)}; requirements: ${standings.compliant} compliant, ${standings['not compliant']} not, ${standings.blocked} blocked, ${standings['not tested']} not tested`,
      ...(run.baseline ? [`${plural(known, 'known finding')} in ${run.baseline}`] : []),
      ...runNotes(run),
    ];
    lines.push(
      printable(`${nameOf(run)}: ${run.implementation.renderer}, ${run.implementation.version}`),
      ...facts.map((fact) => `    ${printable(fact)}`),
    );
  }
  lines.push(...results.unavailable.map((entry) => printable(`not run: ${describeUnavailable(entry)}`)));
  lines.push('', styleText(COLORS[tone], headline) + (caveats.length > 0 ? ` (${printable(caveats.join('; '))})` : ''));
  return lines.join('\n');
}
