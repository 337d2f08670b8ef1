import { FIGURES, NOTICE, blockedBy, plural } from './compliance.js';
import type { Overview } from './compliance.js';
import { allFindings, findingLines, nameOf, notesOf } from './describe.js';
import { printable } from './printable.js';
import { detailLines } from './finding-details.js';

/** With these, the summary stays under the 65,536 characters of a pull request comment. */
const IN_FULL = 8;
const BY_TITLE = 30;
const MOST_ROWS = 40;
const LONGEST_LINE = 300;
const LINES_AT_EACH_END = 14;

function abridged(lines: readonly string[]): readonly string[] {
  const cut = lines.length - 2 * LINES_AT_EACH_END;
  return cut > 1 ? lines.toSpliced(LINES_AT_EACH_END, cut, `… ${cut} more lines in report.html`) : lines;
}

function clipped(text: string): string {
  return printable(text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text);
}

/** Text that no Markdown renderer takes for markup, a link or a mention. */
export function inline(text: string): string {
  return clipped(text)
    .replace(/[&<>@]/g, (mark) => (mark === '@' ? '@\u200b' : `&#${mark.codePointAt(0)};`))
    .replace(/[\\`*[\]|~$!]|(?<!\w)_|_(?!\w)|:(?=\/)|(?<=www)\./g, '\\$&');
}

export function codeBlock(lines: readonly string[]): string {
  const text = lines.map(printable).join('\n');
  const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}text\n${text}\n${fence}`;
}

const MARKS = { good: '✅', mixed: '⚠️', bad: '❌' };

export function markdownReport({ results, assessments, tone, headline, caveats }: Overview): string {
  const news = allFindings(results.runs).filter(({ finding }) => !finding.known);
  const rows = assessments.slice(0, MOST_ROWS).map((assessment) => {
    const { run } = assessment;
    const { renderer, version, browser } = run.implementation;
    const driver = inline([renderer, version, browser].filter(Boolean).join(', '));
    const numbers = Object.values(FIGURES).map((figure) => figure(assessment));
    return `| ${[inline(nameOf(run)), driver, ...numbers].join(' | ')} |`;
  });
  const notes = notesOf(results);
  const blocked = new Map(assessments.map((assessment) => [assessment.run, blockedBy(assessment)]));
  const heading = ({ run, title, standing, finding }: (typeof news)[number]): string =>
    `${inline(`${nameOf(run)}: ${title}`)} (${standing}, ${plural(finding.cases, 'case')})`;
  const blocks = [
    `## ${MARKS[tone]} texproof: ${headline}`,
    caveats.length > 0 ? `**Not a full run:** ${inline(caveats.join('; '))}.` : '',
    [
      `| Runner | Driver | ${Object.keys(FIGURES).join(' | ')} |`,
      `| --- | --- |${' --: |'.repeat(Object.keys(FIGURES).length)}`,
      ...rows,
    ].join('\n'),
    assessments.length > MOST_ROWS ? `And ${plural(assessments.length - MOST_ROWS, 'more implementation')}.` : '',
    notes
      .slice(0, BY_TITLE)
      .map((note) => `- ${inline(note)}`)
      .join('\n'),
    ...news
      .slice(0, IN_FULL)
      .flatMap((view) => [
        `### ${heading(view)}`,
        codeBlock(
          abridged([...findingLines(view), ...detailLines(view, blocked.get(view.run)!.get(view.index))]).map((line) =>
            line.startsWith('rerun') ? line.slice(0, 2000) : line.slice(0, 160),
          ),
        ),
      ]),
    news
      .slice(IN_FULL, BY_TITLE)
      .map((view) => `- ${heading(view)}`)
      .join('\n'),
    news.length > BY_TITLE ? `And ${plural(news.length - BY_TITLE, 'more finding')} in report.html.` : '',
    NOTICE,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
