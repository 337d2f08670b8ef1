// What the written reports say of a finding beyond the lines that a terminal shows.
import type { CaseResult } from '../results/schema.js';
import { someIds } from './describe.js';
import type { DescribedFinding } from './describe.js';

/** The cases that belong to another finding, and fail in this way too. */
export function furtherCases({ run, index }: DescribedFinding): CaseResult[] {
  return run.cases.filter(({ finding, otherFindings }) => finding !== index && otherFindings?.includes(index));
}

export function detailLines(view: DescribedFinding, blocks: readonly string[] = []): string[] {
  const facts = {
    extensions: view.finding.extensions?.join(', '),
    blocks: someIds(blocks.map((id) => ({ id }))),
    'also in': someIds(furtherCases(view)),
  };
  return Object.entries(facts).flatMap(([label, text]) => (text ? [label.padEnd(13) + text] : []));
}
