import { REQUIREMENTS } from '../suites/catalogue.js';
import type { Run, Standing } from './schema.js';
import { failed, omissions } from './status.js';

/** What a run says of each requirement. A rule is broken only if a finding is charged to it. */
export function standingsOf(run: Omit<Run, 'requirements'>): Record<string, Standing> {
  const broken = new Set(run.findings.map(({ requirement }) => requirement));
  const [failing, passing, unplayed] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const result of run.cases) {
    const own = failed(result)
      ? failing
      : result.status === 'pass'
        ? passing
        : result.skipKind === 'unplayed' && unplayed;
    if (own) for (const id of result.requirements) own.add(id);
  }
  // Passing some of a requirement's cases says nothing of the rest, so all of them must have been selected.
  const { queries } = run.selection;
  const onlyQueried = omissions({ ...run, selection: { ...run.selection, queries: [] } }).length === 0;
  const covered = (id: string): boolean =>
    onlyQueried && (queries.length === 0 || queries.some((query) => `${id}.`.startsWith(`${query.toLowerCase()}.`)));
  const standingOf = (id: string, applies: boolean): Standing => {
    if (broken.has(id)) return 'not compliant';
    if (!applies) return 'not applicable';
    if (failing.has(id)) return 'blocked';
    return passing.has(id) && covered(id) && !unplayed.has(id) ? 'compliant' : 'not tested';
  };
  return Object.fromEntries(
    REQUIREMENTS.map(({ id, profiles }) => [id, standingOf(id, profiles.includes(run.profile))]),
  );
}
