// npm run pin [-- --check]: commits to the rows that covering sets have gained, so that their cases keep their ids.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { CASE_PROFILES } from '../gl/profiles.js';
import { PINS } from '../suites/framework/covering.js';
import { FAMILIES, casesOf } from '../suites/index.js';
import COMMITTED from '../suites/released/pins.json' with { type: 'json' };

const { values } = parseArgs({ options: { check: { type: 'boolean' } } });
for (const profile of CASE_PROFILES) for (const family of FAMILIES) casesOf(family, profile);

const committed = new Map(Object.entries<readonly string[]>(COMMITTED));
const added = [...PINS].flatMap(([name, members]) =>
  members.slice(committed.get(name)?.length ?? 0).map((member) => `${name}: ${member}`),
);
for (const line of added) console.log(line);

if (values.check) {
  if (added.length > 0) console.log(`${added.length} rows are not pinned. Run npm run pin.`);
  process.exitCode = added.length > 0 ? 1 : 0;
} else {
  const sorted = Object.fromEntries([...PINS].toSorted(([a], [b]) => (a < b ? -1 : 1)));
  writeFileSync(new URL('../suites/released/pins.json', import.meta.url), `${JSON.stringify(sorted, null, 2)}\n`);
  console.log(`Pinned ${added.length} rows.`);
}
