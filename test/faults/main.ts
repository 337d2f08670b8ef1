// npm run faults [-- --explore] [--afresh] [--verbose] [NAME]: plays each injected fault on a real runner and prints the survivors.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { groupBy } from '../../results/findings.js';
import { FAULTS } from './index.js';
import { writeLeads } from './leads.js';

/** The least share that the quick subset, and the explorer, must catch, and that must give one finding. */
const LEAST_SHARE = 0.9;

const { values, positionals } = parseArgs({
  options: { explore: { type: 'boolean' }, afresh: { type: 'boolean' }, verbose: { type: 'boolean' } },
  allowPositionals: true,
});
const [filter = ''] = positionals;
const faults = FAULTS.filter(({ name, history }) => name.includes(filter) && (!values.explore || history));
const mode = values.explore ? 'explore' : values.afresh ? 'afresh' : 'suite';
const outcomes = [];
const isExact = ({ findings, broken }) => findings?.length === 1 && broken <= 2;

// A process for each profile, since Mesa fixes its ES version for the life of one. The longest start first.
const profiles = [...groupBy(faults, ({ profile }) => profile)]
  .toSorted(([, a], [, b]) => b.length - a.length)
  .map(([profile]) => profile)
  .values();

async function search(profile, first = 0) {
  const child = fork(`${import.meta.dirname}/search.ts`, [profile, mode, filter, first]);
  const played = [];
  child.on('message', (part) => {
    if (part.findings) {
      Object.assign(played.at(-1), part);
      if (values.verbose) for (const finding of part.findings) console.log(`  ${isExact(part) ? '=' : '!'} ${finding}`);
      return;
    }
    played.push(part);
    if (!part.caught) console.log(`SURVIVED ${profile}: ${part.name}`);
    else if (values.verbose)
      console.log(`${part.quick === false ? 'full ' : 'caught'} ${profile}: ${part.name} (${part.caught})`);
  });
  const [code, signal] = await once(child, 'close');
  outcomes.push(...played);
  if (code === 0) return;
  console.log(`The ${profile} process ended with ${signal ?? code}, after "${played.at(-1)?.name}".`);
  // A fault, or minimising it, can lead the real driver into a crash of its own. That fault then has no findings.
  if (signal && played.length > 0 && !played.at(-1).findings) await search(profile, first + played.length);
}

async function slot() {
  for (const profile of profiles) await search(profile);
}
await Promise.all(Array.from({ length: availableParallelism() }, slot));

if (mode === 'afresh') writeLeads(outcomes);
const caught = outcomes.filter((outcome) => outcome.caught).length;
const quickly = outcomes.filter((outcome) => outcome.quick).length;
console.log(
  `${caught} of ${faults.length} faults caught${values.explore ? ' by the explorer' : `, ${quickly} of them by the quick subset`}`,
);
const exact = outcomes.filter(isExact).length;
if (!values.explore)
  console.log(
    `${exact} (${((100 * exact) / faults.length).toFixed(1)}%) give exactly one finding and fail at most two requirements`,
  );
const enough = values.explore
  ? caught >= faults.length * LEAST_SHARE
  : caught === faults.length && (filter !== '' || Math.min(quickly, exact) >= faults.length * LEAST_SHARE);
process.exitCode = enough && faults.length > 0 && outcomes.length === faults.length ? 0 : 1;
