// What an auditor asks of a run: what was tested, on what, and what was left out.
import type { JSX } from 'preact';
import { groupBy } from '../../results/findings.js';
import type { Run } from '../../results/schema.js';
import { omissions } from '../../results/status.js';
import { FIGURES, NO_REASON, plural, printCount } from '../compliance.js';
import type { Assessment } from '../compliance.js';
import { nameOf, shellWord, someIds, variablesOf } from '../describe.js';
import { Fact } from './parts.js';

const MOST_REASONS = 200;

export function Implementations({ assessments }: { assessments: readonly Assessment[] }): JSX.Element {
  return (
    <div class="pane" tabIndex={0} role="region" aria-labelledby="implementations">
      <table id="figures">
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
          {assessments.map((assessment, i) => {
            const { renderer, version, vendor, browser } = assessment.run.implementation;
            return (
              <tr data-run={i}>
                <th scope="row">
                  <a href={`#run-${i + 1}`}>
                    {i + 1}. {nameOf(assessment.run)}
                  </a>
                </th>
                <td class="driver">
                  {renderer}
                  <small>{[version, vendor, browser].filter(Boolean).join(' · ')}</small>
                </td>
                {Object.values(FIGURES).map((figure) => (
                  <td class="number">{printCount(figure(assessment))}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

function Skips({ run }: { run: Run }): JSX.Element {
  const skipped = run.cases.filter(({ status }) => status === 'skip');
  const reasons = [...groupBy(skipped, ({ message }) => message ?? NO_REASON)].toSorted(
    ([, a], [, b]) => b.length - a.length,
  );
  if (reasons.length === 0) return <>None.</>;
  return (
    <ul>
      {reasons.slice(0, MOST_REASONS).map(([reason, cases]) => (
        <li>
          {plural(cases.length, 'case')}: {reason}
          <small>{someIds(cases)}</small>
        </li>
      ))}
      {reasons.length > MOST_REASONS && <li>And {plural(reasons.length - MOST_REASONS, 'rarer reason')}.</li>}
    </ul>
  );
}

export function RunRecord({
  assessment: { run, tally },
  column,
}: {
  assessment: Assessment;
  column: number;
}): JSX.Element {
  const { renderer, version, vendor, browser, extensions, limits } = run.implementation;
  return (
    <details class="record" id={`run-${column + 1}`} data-run={column}>
      <summary>
        <strong>
          {column + 1}. {nameOf(run)}
        </strong>
        : machine, extensions and {plural(tally.skipped, 'skipped case')}
      </summary>
      <dl>
        <Fact name="Driver">{[renderer, version, vendor].join(' · ')}</Fact>
        <Fact name="Browser">{browser}</Fact>
        <Fact name="Run from">{run.machines?.join('; ') ?? 'These results do not record the machine.'}</Fact>
        <Fact name="Options">{[...variablesOf(run), ...run.flags.map(shellWord)].join(' ')}</Fact>
        <Fact name="Selected">{omissions(run).join('; ') || 'The whole suite.'}</Fact>
        <Fact name="Baseline">{run.baseline?.split(/[\\/]/).at(-1) ?? 'None, so every failure counts as new.'}</Fact>
        <Fact name="Skipped">
          <Skips run={run} />
        </Fact>
        <Fact name="Limits">
          <small>
            {Object.entries(limits)
              .map(([name, value]) => `${name} ${value}`)
              .join(', ') || 'None were recorded.'}
          </small>
        </Fact>
        <Fact name="Extensions">
          <small>{extensions.join(', ') || 'None.'}</small>
        </Fact>
      </dl>
    </details>
  );
}
