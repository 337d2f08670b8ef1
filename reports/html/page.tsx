import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { JSX } from 'preact';
import { render } from 'preact-render-to-string';
import { NOTICE, plural, printCount } from '../compliance.js';
import type { Assessment, Overview } from '../compliance.js';
import { nameOf, notesOf } from '../describe.js';
import { entriesOf, finderOf } from './entries.js';
import type { Entry } from './entries.js';
import { FindingCard } from './finding.js';
import { Matrix, groupsOf } from './matrix.js';
import { Implementations, RunRecord } from './record.js';
import { SCRIPT } from './script.js';
import { SearchIndex } from './search-index.js';
import { STYLE } from './style.js';

/** With more new findings than this, their titles say more than one screen of details would. */
const MOST_OPEN = 3;

const MARKS = { good: '✓', mixed: '!', bad: '✗' };

/** What lets a script of this text run under a Content-Security-Policy. */
export function policySourceOf(script: string): string {
  return `'sha256-${btoa(String.fromCodePoint(...sha256(utf8ToBytes(script))))}'`;
}

const POLICY = `default-src 'none'; style-src 'unsafe-inline'; script-src ${policySourceOf(SCRIPT)}`;

const FILTERS = {
  all: 'Every result',
  new: 'New failures',
  failing: 'Failures',
  disagreeing: 'Disagreements',
  blocked: 'Blocked',
  untested: 'Not tested',
};

/** Hidden until the script, which it needs, has run. */
function Controls({ assessments }: { assessments: readonly Assessment[] }): JSX.Element {
  return (
    <form role="search" autocomplete="off" hidden>
      <input type="search" name="search" placeholder="Search GL names, rules and cases" aria-label="Search" />
      <select name="only" aria-label="Result">
        {Object.entries(FILTERS).map(([value, text]) => (
          <option value={value}>{text}</option>
        ))}
      </select>
      <select name="run" aria-label="Implementation">
        <option value="all">Every implementation</option>
        {assessments.map(({ run }, i) => (
          <option value={i}>
            {i + 1}. {nameOf(run)}
          </option>
        ))}
      </select>
      <select name="group" aria-label="Group of requirements">
        <option value="all">Every group</option>
        {[...groupsOf(assessments).keys()].map((name) => (
          <option>{name}</option>
        ))}
      </select>
      <button type="button" name="clear">
        Clear
      </button>
      <output name="count" class="dim" />
    </form>
  );
}

interface FindingsProps {
  id: string;
  name: string;
  entries: readonly Entry[];
  total: number;
  index: SearchIndex;
}

function Findings({ id, name, entries, total, index }: FindingsProps): JSX.Element | null {
  if (total === 0) return null;
  return (
    <section class="findings">
      <h2 id={id}>
        {name} ({printCount(total)})
      </h2>
      {entries.map((entry) => (
        <FindingCard entry={entry} open={!entry.view.finding.known && total <= MOST_OPEN} index={index} />
      ))}
      <p class="none dim" hidden>
        None matches the filters.
      </p>
      {total > entries.length && (
        <p>{plural(total - entries.length, 'more finding')} did not fit this page. A narrower run shows them.</p>
      )}
    </section>
  );
}

function Page({ results, assessments, tone, headline, caveats }: Overview): JSX.Element {
  const entries = entriesOf(assessments);
  const index = new SearchIndex(results.runs);
  const findings = results.runs.flatMap((run) => run.findings);
  const part = (isKnown: boolean): Omit<FindingsProps, 'id' | 'name'> => ({
    entries: entries.filter(({ view }) => view.finding.known === isKnown),
    total: findings.filter((finding) => finding.known === isKnown).length,
    index,
  });
  const [news, known] = [part(false), part(true)];
  const newName = results.runs.some(({ baseline }) => baseline) ? 'New findings' : 'Findings';
  const notes = notesOf(results);
  // This is rendered last, when every word has its number.
  const Words = (): JSX.Element => <data id="words" value={index.words()} />;
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <title>texproof: {headline}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      </head>
      <body>
        <header class={tone}>
          <h1>
            {MARKS[tone]} {headline}
          </h1>
          {caveats.length > 0 && (
            <p>
              <strong>Not a full run:</strong> {caveats.join('; ')}.
            </p>
          )}
          <p>
            texproof {results.suiteVersion} · {results.startedAt.replace('T', ' ').replace(/:\d\d\.\d+Z$/, ' UTC')} ·{' '}
            {results.seconds.toFixed(1)} s
          </p>
          <p>{NOTICE}</p>
        </header>
        <div class="controls">
          <Controls assessments={assessments} />
          <nav aria-label="Sections">
            {news.total > 0 && <a href="#new">{newName}</a>}
            <a href="#implementations">Implementations</a>
            <a href="#requirements">Requirements</a>
            {known.total > 0 && <a href="#known">Known findings</a>}
            <a href="#scope">Scope and skips</a>
          </nav>
        </div>
        <main>
          <Findings id="new" name={newName} {...news} />
          <h2 id="implementations">Implementations</h2>
          <Implementations assessments={assessments} />
          {notes.length > 0 && (
            <ul>
              {notes.map((note) => (
                <li>{note}</li>
              ))}
            </ul>
          )}
          <h2 id="requirements">Requirements</h2>
          <Matrix assessments={assessments} find={finderOf(entries)} index={index} />
          <Findings id="known" name="Known findings" {...known} />
          <h2 id="scope">Scope and skips</h2>
          <p>
            texproof tests GL textures. It compares errors, state, pixels read back and sampled results with what the
            specs allow. This report covers the{' '}
            {plural([...groupsOf(assessments).values()].flat().length, 'requirement')} above, on the implementations
            below, and says nothing of the rest of each API. A known finding is one that a baseline expects, and is a
            failure all the same. A skipped case was not judged.
          </p>
          {assessments.map((assessment, column) => (
            <RunRecord assessment={assessment} column={column} />
          ))}
        </main>
        <Words />
        <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />
      </body>
    </html>
  );
}

export function htmlReport(overview: Overview): string {
  return `<!doctype html>\n${render(<Page {...overview} />)}\n`;
}
