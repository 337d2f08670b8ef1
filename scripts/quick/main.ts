// npm run choose-quick: chooses the cases of --quick afresh, and writes them to suites/released/quick.json.
import { writeFileSync } from 'node:fs';
import { CASE_PROFILES } from '../../gl/profiles.js';
import { groupBy } from '../../results/findings.js';
import { familyOf } from '../../suites/index.js';
import { markOf } from '../../suites/quick.js';
import { candidatesOf } from './candidates.js';
import { cover } from './cover.js';

const chosen = CASE_PROFILES.flatMap((profile) => {
  const candidates = candidatesOf(profile);
  const taken = cover(candidates);
  console.log(`${profile}: ${taken.length} of ${candidates.length} cases`);
  return taken.map(({ id }) => ({ family: familyOf(id)!.name, mark: markOf(profile, id) }));
});

const pins = [...groupBy(chosen, ({ family }) => family)]
  .map(([family, cases]) => [family, cases.map(({ mark }) => mark).join(' ')] as const)
  .toSorted(([a], [b]) => (a < b ? -1 : 1));
writeFileSync(
  new URL('../../suites/released/quick.json', import.meta.url),
  `${JSON.stringify(Object.fromEntries(pins), null, 2)}\n`,
);
