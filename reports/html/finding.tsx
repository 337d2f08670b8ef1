import type { JSX } from 'preact';
import { plural } from '../compliance.js';
import { commandFor, nameOf, someIds } from '../describe.js';
import { requirementAnchor } from './entries.js';
import type { Entry } from './entries.js';
import { Copyable, Fact, Lines, links, sentence } from './parts.js';
import { Pictures } from './pictures.js';
import type { SearchIndex } from './search-index.js';

/** The shipped baselines point into texproof's docs, which a reader of the page may not have. The rest stands alone. */
function withoutPointer(reason: string): string {
  return reason.replace(' in docs/findings.md:', ':');
}

function requirementLinks(ids: readonly string[]): ReturnType<typeof links> {
  return links(ids.map((id) => ({ text: id, url: `#${requirementAnchor(id)}` })));
}

export function FindingCard({ entry, open, index }: { entry: Entry; open: boolean; index: SearchIndex }): JSX.Element {
  const { view, column, anchor, blocks, withPicture } = entry;
  const { run, finding, title, standing, requirement, citations, rerun, members, further } = view;
  const { example, reason = '', bug, before, extensions } = finding;
  const repro = commandFor('repro', run, members.find(({ id }) => id === example.caseId) ?? { id: example.caseId });
  return (
    <details
      class={finding.known ? 'finding' : 'finding new'}
      id={anchor}
      open={open}
      data-run={column}
      data-requirements={[finding.requirement, ...blocks].join(' ')}
      data-words={index.ofCases([...members, ...further])}
    >
      <summary>
        <span class="tag">{standing}</span>{' '}
        <strong>
          {column + 1}. {nameOf(run)}
        </strong>
        : {title} <span class="dim">({plural(finding.cases, 'case')})</span>
      </summary>
      <dl>
        {requirement && (
          <Fact name="Breaks">
            {requirementLinks([requirement.id])}: {sentence(requirement.behaviour)}{' '}
            <span class="dim">{sentence(requirement.answer)}</span>
          </Fact>
        )}
        <Fact name="Spec">{links(citations)}</Fact>
        <Fact name="Extensions">{extensions?.join(', ')}</Fact>
        <Fact name="Blocks">{requirementLinks(blocks)}</Fact>
        {(reason || bug) && (
          <Fact name="Known as">
            {withoutPointer(reason)} {bug && /^https?:\/\//.test(bug) ? <a href={bug}>{bug}</a> : bug}
          </Fact>
        )}
        <Fact name="Only after">{!!example.after?.length && <Lines lines={example.after} />}</Fact>
        {example.calls.length > 0 && <Copyable name="Calls" text={example.calls.join('\n')} />}
        <Fact name="Allowed">{example.allowed && <code>{example.allowed}</code>}</Fact>
        <Fact name="Observed">
          <code>{example.observed}</code>
        </Fact>
        <Fact name="Failed before">{!!before?.length && <Lines lines={before} />}</Fact>
        <Fact name="Driver said">{!!example.driverMessages?.length && <Lines lines={example.driverMessages} />}</Fact>
        <Fact name="Texels">
          {example.picture &&
            (withPicture ? <Pictures picture={example.picture} /> : 'Not pictured, to keep this page small.')}
        </Fact>
        <Copyable name="Rerun" text={rerun} />
        {!example.after?.length && <Copyable name="Reproducer" text={repro} />}
        <Fact name="Cases">{members.length > 0 && <code>{someIds(members)}</code>}</Fact>
        <Fact name="Also shows in">{further.length > 0 && <code>{someIds(further)}</code>}</Fact>
        <Fact name="Link">
          <a href={`#${anchor}`} data-copy="Link">
            #{anchor}
          </a>
        </Fact>
      </dl>
    </details>
  );
}
