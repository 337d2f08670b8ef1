// What the written reports say of a finding beyond the lines that a terminal shows.
import { someIds } from './describe.js';
import type { DescribedFinding } from './describe.js';

export function detailLines(view: DescribedFinding, blocks: readonly string[] = []): string[] {
  const facts = {
    extensions: view.finding.extensions?.join(', '),
    blocks: someIds(blocks.map((id) => ({ id }))),
    'also in': someIds(view.further),
  };
  return Object.entries(facts).flatMap(([label, text]) => (text ? [label.padEnd(13) + text] : []));
}
