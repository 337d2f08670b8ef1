import type { JSX } from 'preact';
import { REQUIREMENTS } from '../../suites/catalogue.js';
import { printTally } from '../compliance.js';
import type { Assessment, Standing } from '../compliance.js';
import { findingAnchor } from './finding.js';

const LOOKS: Record<Standing, { tone: string; text: string }> = {
  compliant: { tone: 'good', text: '✓ pass' },
  'not compliant': { tone: 'bad', text: '✗ fail' },
  blocked: { tone: 'mixed', text: '⊘ blocked' },
  'not tested': { tone: 'mixed', text: '? not tested' },
  'not applicable': { tone: 'dim', text: 'n/a' },
};

const FILTERS = { all: 'All', failing: 'Failures', disagreeing: 'Disagreements' };

/** `shown` holds the anchors of the findings that are on the page. */
export function Matrix({
  assessments,
  shown,
}: {
  assessments: readonly Assessment[];
  shown: ReadonlySet<string>;
}): JSX.Element {
  return (
    <>
      <form class="controls" role="search">
        <input
          type="search"
          name="search"
          placeholder="Search requirements and findings"
          aria-label="Search requirements and findings"
        />
        {Object.entries(FILTERS).map(([value, text]) => (
          <label>
            <input type="radio" name="only" value={value} checked={value === 'all'} /> {text}
          </label>
        ))}
        <output name="count" class="dim" />
      </form>
      <div class={assessments.length > 8 ? 'scroll' : 'scroll fits'}>
        <table id="matrix">
          <thead>
            <tr>
              <th scope="col">Requirement</th>
              {assessments.map(({ run }, i) => (
                <th scope="col" title={run.implementation.renderer}>
                  {i + 1}. {run.runner}
                  <small>{run.profile}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {REQUIREMENTS.map(({ id, behaviour }) => {
              const cells = assessments.map(({ requirements }) => requirements.get(id)!);
              if (cells.every(({ standing }) => standing === 'not applicable')) return null;
              const failing = cells.some(({ failed }) => failed > 0);
              const disagreeing = failing && cells.some(({ failed, passed }) => failed === 0 && passed > 0);
              return (
                <tr data-failing={failing || undefined} data-disagreeing={disagreeing || undefined}>
                  <th scope="row">
                    <code>{id}</code>
                    <small>{behaviour}</small>
                  </th>
                  {cells.map((cell, i) => {
                    const { tone, text } = LOOKS[cell.standing];
                    const anchor = findingAnchor(i, cell.finding ?? -1);
                    const words = cell.failed > 0 && cell.unexpected === 0 ? `${text}, known` : text;
                    return (
                      <td class={tone} title={printTally(cell)}>
                        {shown.has(anchor) ? <a href={`#${anchor}`}>{words}</a> : words}
                      </td>
                    );
                  })}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </>
  );
}
