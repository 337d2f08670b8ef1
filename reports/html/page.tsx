import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { JSX } from 'preact';
import { render } from 'preact-render-to-string';
import { FIGURES, plural } from '../compliance.js';
import type { Assessment, Overview } from '../compliance.js';
import { allFindings, nameOf, notesOf } from '../describe.js';
import { FindingCard, findingAnchor } from './finding.js';
import { Matrix } from './matrix.js';
import { SCRIPT, STYLE } from './style.js';

// These keep the page small and quick when nearly everything fails. results.json has the rest.
const MOST_FINDINGS = 400;
const MOST_PICTURES = 80;
const OPEN_FINDINGS = 10;

const MARKS = { good: '✓', mixed: '!', bad: '✗' };
const POLICY = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${btoa(String.fromCodePoint(...sha256(utf8ToBytes(SCRIPT))))}'`;

function Implementations({ assessments }: { assessments: readonly Assessment[] }): JSX.Element {
  return (
    <div class="scroll">
      <table>
        <thead>
          <tr>
            <th scope="col">Runner</th>
            <th scope="col">Driver</th>
            {Object.keys(FIGURES).map((name) => (
              <th scope="col" class="number">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {assessments.map(({ run }, i) => (
            <tr>
              <th scope="row" style="white-space: nowrap">
                {i + 1}. {nameOf(run)}
              </th>
              <td class="driver">
                {run.implementation.renderer}
                <small>
                  {run.implementation.version} · {run.implementation.vendor}
                </small>
              </td>
              {Object.values(FIGURES).map((figure) => (
                <td class="number">{figure(assessments[i]!).toLocaleString('en')}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Page({ results, assessments, tone, headline, caveats }: Overview): JSX.Element {
  const all = allFindings(results.runs);
  const findings = all
    .slice(0, MOST_FINDINGS)
    .map((view) => ({ view, anchor: findingAnchor(results.runs.indexOf(view.run), view.index) }));
  const pictured = new Set(findings.filter(({ view }) => view.finding.example.picture).slice(0, MOST_PICTURES));
  const notes = notesOf(results);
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
            {results.seconds.toFixed(1)} s · <a href="#findings">{plural(all.length, 'finding')}</a>
          </p>
        </header>
        <main>
          <h2>Implementations</h2>
          <Implementations assessments={assessments} />
          {notes.length > 0 && (
            <ul>
              {notes.map((note) => (
                <li>{note}</li>
              ))}
            </ul>
          )}
          <h2>Requirements</h2>
          <Matrix assessments={assessments} shown={new Set(findings.map(({ anchor }) => anchor))} />
          <h2 id="findings">Findings</h2>
          {all.length === 0 && <p>No case failed.</p>}
          {findings.map((entry, i) => (
            <FindingCard
              {...entry}
              open={i < OPEN_FINDINGS && !entry.view.finding.known}
              withPicture={pictured.has(entry)}
            />
          ))}
          {all.length > MOST_FINDINGS && (
            <p>And {plural(all.length - MOST_FINDINGS, 'more finding')} in results.json.</p>
          )}
        </main>
        <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />
      </body>
    </html>
  );
}

export function htmlReport(overview: Overview): string {
  return `<!doctype html>\n${render(<Page {...overview} />)}\n`;
}
