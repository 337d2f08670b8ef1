// The findings that a page shows, each with an address.
import { digest } from '../../results/signature.js';
import type { Run } from '../../results/schema.js';
import { blockedBy } from '../compliance.js';
import type { Assessment } from '../compliance.js';
import { allFindings, nameOf } from '../describe.js';
import type { DescribedFinding } from '../describe.js';

// These keep the page small and quick when nearly everything fails.
const MOST_FINDINGS = 400;
const MOST_PICTURES = 80;

export interface Entry {
  view: DescribedFinding;
  /** The index of its run. */
  column: number;
  /** It comes from what the finding is, so a link still holds in the next report. */
  anchor: string;
  blocks: string[];
  withPicture: boolean;
}

export type EntryFinder = (run: Run, finding: number | undefined) => Entry | undefined;

/** A case that used to go otherwise says more than one which the baseline has never seen. */
function urgency({ finding, members }: DescribedFinding): number {
  return finding.known ? 2 : Number(members.every(({ newer }) => newer));
}

export function entriesOf(assessments: readonly Assessment[]): Entry[] {
  const runs = assessments.map(({ run }) => run);
  const blocked = assessments.map(blockedBy);
  const uses = new Map<string, number>();
  let pictures = 0;
  return allFindings(runs)
    .toSorted((a, b) => urgency(a) - urgency(b))
    .slice(0, MOST_FINDINGS)
    .map((view) => {
      const column = runs.indexOf(view.run);
      const name = `finding-${digest(`${nameOf(view.run)} ${view.finding.requirement} ${view.title}`, 8)}`;
      const use = (uses.get(name) ?? 0) + 1;
      uses.set(name, use);
      return {
        view,
        column,
        anchor: use > 1 ? `${name}-${use}` : name,
        blocks: blocked[column]!.get(view.index) ?? [],
        withPicture: view.finding.example.picture !== undefined && pictures++ < MOST_PICTURES,
      };
    });
}

export function finderOf(entries: readonly Entry[]): EntryFinder {
  const byFinding = new Map(entries.map((entry) => [entry.view.finding, entry]));
  return (run, index) => (index === undefined ? undefined : byFinding.get(run.findings[index]!));
}

export function requirementAnchor(id: string): string {
  return `requirement-${id}`;
}
