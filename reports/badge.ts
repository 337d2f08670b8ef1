import { makeBadge } from 'badge-maker';
import type { Overview } from './compliance.js';

const COLORS = { good: 'brightgreen', mixed: 'yellow', bad: 'red' };

export function badgeReport({ verdict, tone, assessments }: Overview): string {
  const met = assessments.reduce((sum, { standings }) => sum + standings.compliant, 0);
  const applicable = assessments.reduce(
    (sum, { standings }) =>
      sum + standings.compliant + standings['not compliant'] + standings.blocked + standings['not tested'],
    0,
  );
  return makeBadge({ label: 'texproof', message: `${verdict}, ${met}/${applicable} met`, color: COLORS[tone] });
}
