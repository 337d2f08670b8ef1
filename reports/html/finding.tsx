import type { JSX } from 'preact';
import { plural } from '../compliance.js';
import { commandFor, nameOf, someIds } from '../describe.js';
import type { DescribedFinding } from '../describe.js';
import { Pictures } from './pictures.js';

export function findingAnchor(run: number, finding: number): string {
  return `finding-${run + 1}-${finding + 1}`;
}

interface Props {
  view: DescribedFinding;
  anchor: string;
  open: boolean;
  withPicture: boolean;
}

export function FindingCard({ view, anchor, open, withPicture }: Props): JSX.Element {
  const { run, finding, title, standing, requirement, citations, rerun, members } = view;
  const { example, reason, bug } = finding;
  const repro = commandFor('repro', run, members.find(({ id }) => id === example.caseId) ?? { id: example.caseId });
  return (
    <details class="finding" id={anchor} open={open} data-requirements={finding.requirements.join(' ')}>
      <summary>
        <span class={`tag ${finding.known ? 'mixed' : 'bad'}`}>{standing}</span> <strong>{nameOf(run)}</strong>: {title}{' '}
        <span class="dim">({plural(finding.cases, 'case')})</span>
      </summary>
      <dl>
        {requirement && (
          <>
            <dt>Requirement</dt>
            <dd>
              <code>{requirement.id}</code>: {requirement.behaviour}. <span class="dim">{requirement.answer}.</span>
            </dd>
            <dt>Spec</dt>
            <dd>{citations.map(({ text, url }, i) => [i > 0 && ', ', <a href={url}>{text}</a>])}</dd>
          </>
        )}
        {(reason ?? bug) && (
          <>
            <dt>Known as</dt>
            <dd>
              {reason} {bug && /^https?:\/\//.test(bug) ? <a href={bug}>{bug}</a> : bug}
            </dd>
          </>
        )}
        <dt>Calls</dt>
        <dd>
          <pre>{example.calls.join('\n')}</pre>
        </dd>
        <dt>Allowed</dt>
        <dd>
          <code>{example.allowed}</code>
        </dd>
        <dt>Observed</dt>
        <dd>
          <code>{example.observed}</code>
        </dd>
        {example.picture && withPicture && (
          <>
            <dt>Texels</dt>
            <dd>
              <Pictures picture={example.picture} />
            </dd>
          </>
        )}
        <dt>Rerun</dt>
        <dd>
          <pre>{rerun}</pre>
        </dd>
        <dt>Reproducer</dt>
        <dd>
          <pre>{repro}</pre>
        </dd>
        <dt>Cases</dt>
        <dd>
          <code>{someIds(members)}</code>
        </dd>
      </dl>
    </details>
  );
}
