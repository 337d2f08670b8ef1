import { styleText } from 'node:util';
import { describeUnavailable } from '../results/status.js';
import { plural, printTally } from './compliance.js';
import type { Overview } from './compliance.js';
import { allFindings, runNotes, findingLines, nameOf, printable } from './describe.js';

const IN_FULL = 8;
const BY_TITLE = 30;

const COLORS = { good: 'green', mixed: 'yellow', bad: 'red' } as const;

export function terminalReport({ results, assessments, tone, headline, caveats }: Overview): string {
  const findings = allFindings(results.runs);
  const news = findings.filter(({ finding }) => !finding.known);
  const lines = news.slice(0, BY_TITLE).flatMap((view, i) => {
    const title = styleText(
      'red',
      printable(`✗ ${nameOf(view.run)}: ${view.title} [${view.standing}, ${plural(view.finding.cases, 'case')}]`),
    );
    return i < IN_FULL ? [title, ...findingLines(view).map((line) => `    ${printable(line)}`), ''] : [title];
  });
  if (news.length > BY_TITLE) lines.push(`… and ${plural(news.length - BY_TITLE, 'more finding')}`);
  if (news.length > IN_FULL) lines.push('');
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
