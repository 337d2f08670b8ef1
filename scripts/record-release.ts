// npm run record-release: writes suites/released/VERSION.ids.gz, a line `PROFILE ID` for each case of this version.
// Users' baselines name these cases, so a test holds every later version to them.
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { CASE_PROFILES } from '../gl/profiles.js';
import manifest from '../package.json' with { type: 'json' };
import { FAMILIES, casesOf } from '../suites/index.js';

const lines = CASE_PROFILES.flatMap((profile) =>
  FAMILIES.flatMap((family) => [...casesOf(family, profile).keys()].map((id) => `${profile} ${id}\n`)),
);
const file = new URL(`../suites/released/${manifest.version}.ids.gz`, import.meta.url);
writeFileSync(file, gzipSync(lines.toSorted().join(''), { level: 9 }));
console.log(`Recorded ${lines.length} cases of ${manifest.version}.`);
