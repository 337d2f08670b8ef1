import type { ComponentChildren, JSX } from 'preact';
import { groupBy, titleOf } from '../../results/findings.js';
import type { Run } from '../../results/schema.js';
import { REQUIREMENTS, clausesFor } from '../../suites/catalogue.js';
import type { Requirement } from '../../suites/framework/requirement.js';
import { printTally, whyNotTested } from '../compliance.js';
import type { Assessment, RequirementResult, Standing } from '../compliance.js';
import { nameOf } from '../describe.js';
import { requirementAnchor } from './entries.js';
import type { EntryFinder } from './entries.js';
import { links, sentence } from './parts.js';
import type { SearchIndex } from './search-index.js';

const LOOKS: Record<Standing, { tone: string; text: string; meaning: string }> = {
  compliant: { tone: 'good', text: '✓ pass', meaning: 'Every case that could be judged passed.' },
  'not compliant': { tone: 'bad', text: '✗ fail', meaning: 'A finding breaks this rule.' },
  blocked: { tone: 'blocked', text: '⊘ blocked', meaning: 'Its cases fail only through a fault in another rule.' },
  'not tested': { tone: 'mixed', text: '? not tested', meaning: 'Its cases were skipped, or not all were run.' },
  'not applicable': { tone: 'dim', text: 'n/a', meaning: 'This API has no such rule.' },
};

/** More columns than this do not fit the page at its widest. */
const MOST_FITTING = 8;

interface Props {
  assessments: readonly Assessment[];
  find: EntryFinder;
  index: SearchIndex;
}

/** The requirements that apply to any of the runs, by the first part of their ids. */
export function groupsOf(assessments: readonly Assessment[]): Map<string, Requirement[]> {
  return groupBy(
    REQUIREMENTS.filter(({ id }) =>
      assessments.some(({ requirements }) => requirements.get(id)!.standing !== 'not applicable'),
    ),
    ({ id }) => id.split('.', 1)[0]!,
  );
}

/** Why each implementation that lacks a pass lacks it. Those with one reason share a line. */
function reasonsOf(id: string, { assessments, find }: Props): ComponentChildren[] {
  const reasons = assessments.flatMap(({ run, requirements }, i) => {
    const cell = requirements.get(id)!;
    const name = `${i + 1}. ${nameOf(run)}`;
    if (cell.standing === 'not tested') return [{ name, text: `Not tested: ${whyNotTested(run, cell)}` }];
    const finding = run.findings[cell.finding ?? -1];
    if (!finding) return [];
    const rule = finding.requirement || 'another rule';
    if (cell.standing === 'blocked') return [{ name, text: `Blocked by a fault in ${rule}` }];
    return find(run, cell.finding) ? [] : [{ name, text: `Broken: ${titleOf(finding)}` }];
  });
  return [...groupBy(reasons, ({ text }) => text)].map(([text, same]) => (
    <p>
      {sentence(text)} <span class="dim">({same.map(({ name }) => name).join(', ')})</span>
    </p>
  ));
}

function Cell({ run, cell, anchor }: { run: Run; cell: RequirementResult; anchor: string }): JSX.Element {
  const { standing } = cell;
  const { tone, text } = LOOKS[standing];
  if (standing === 'not applicable') return <td class={tone}>{text}</td>;
  const isNew = standing === 'not compliant' && !run.findings[cell.finding ?? -1]?.known;
  const words = standing === 'not compliant' && run.baseline ? `${text}, ${isNew ? 'new' : 'known'}` : text;
  return (
    <td
      class={[tone, isNew && 'new', cell.passed > 0 && cell.failed === 0 && 'passing'].filter(Boolean).join(' ')}
      title={printTally(cell)}
    >
      {standing === 'compliant' ? words : <a href={`#${anchor}`}>{words}</a>}
    </td>
  );
}

function Row({ requirement: { id, behaviour, answer }, ...props }: Props & { requirement: Requirement }): JSX.Element {
  const { assessments, find, index } = props;
  const clauses = assessments
    .filter(({ requirements }) => requirements.get(id)!.standing !== 'not applicable')
    .flatMap(({ run }) => clausesFor(id, run.profile, run.implementation.version));
  return (
    <tr data-id={id} data-words={index.ofRequirement(id)}>
      <th scope="row">
        <details id={requirementAnchor(id)}>
          <summary>
            <code>{id.split(/(?<=\.)/).map((part, i) => [i > 0 && <wbr />, part])}</code>
            <small>{behaviour}</small>
          </summary>
          <p>{sentence(answer)}</p>
          <p>{links([...new Map(clauses.map((clause) => [clause.text, clause])).values()])}</p>
          {reasonsOf(id, props)}
        </details>
      </th>
      {assessments.map(({ run, requirements }) => {
        const cell = requirements.get(id)!;
        const entry = cell.standing === 'not tested' ? undefined : find(run, cell.finding);
        return <Cell run={run} cell={cell} anchor={entry?.anchor ?? requirementAnchor(id)} />;
      })}
    </tr>
  );
}

function shareMet(group: readonly Requirement[], { requirements }: Assessment): string {
  const standings = group.map(({ id }) => requirements.get(id)!.standing).filter((one) => one !== 'not applicable');
  return standings.length > 0 ? `${standings.filter((one) => one === 'compliant').length}/${standings.length} met` : '';
}

export function Matrix(props: Props): JSX.Element {
  const { assessments } = props;
  return (
    <>
      <ul class="legend">
        {Object.values(LOOKS).map(({ tone, text, meaning }) => (
          <li>
            <span class={`tag ${tone}`}>{text}</span> {meaning}
          </li>
        ))}
      </ul>
      <div class={assessments.length > MOST_FITTING ? 'pane' : 'pane fits'}>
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
          {[...groupsOf(assessments)].map(([name, group]) => (
            <tbody>
              <tr class="group">
                <th scope="rowgroup">{name}</th>
                {assessments.map((assessment) => (
                  <td>{shareMet(group, assessment)}</td>
                ))}
              </tr>
              {group.map((requirement) => (
                <Row requirement={requirement} {...props} />
              ))}
            </tbody>
          ))}
        </table>
      </div>
    </>
  );
}
