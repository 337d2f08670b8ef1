// Plays the faults of one profile, and sends the parent process whether each is caught, and then its findings.
import { promisify } from 'node:util';
import { readBaselines } from '../../files/baseline-file.js';
import { Expectations } from '../../results/baseline.js';
import { diagnose } from '../../engine/diagnose.js';
import { Recorder } from '../../engine/recorder.js';
import { groupBy, titleOf } from '../../results/findings.js';
import { byExtensions, select } from '../../engine/select.js';
import { Search } from '../../explore/search.js';
import { FAULTS } from './index.js';
import { readLeads } from './leads.js';
import { openRig } from './rig.js';

const EXPLORE_SECONDS = 20;
const BATCH = 60;
const STRIDE = Number(process.env.STRIDE ?? 12);

const [profile, mode, filter = '', first = 0] = process.argv.slice(2);
const leads = mode === 'suite' ? readLeads() : {};
const rig = await openRig(profile);
const known = Expectations.find(readBaselines(`${import.meta.dirname}/../../reports/baselines`), rig.identity);

/** A catch is a case that fails with the fault and not without it. */
async function firstCatch(fault, items) {
  const failing = (await rig.verdicts(fault, items)).flatMap(({ status }, i) => (status === 'fail' ? [items[i]] : []));
  const clean = failing.length > 0 ? await rig.verdicts(undefined, failing) : [];
  return failing.find((_, i) => clean[i].status !== 'fail');
}

/** Takes the families in turn, so that whichever catches a fault is reached soon. Known failures can catch nothing. */
function interleaved(quick) {
  const cases = select([profile], { quick }).get(profile);
  const families = [
    ...groupBy(
      cases.filter(({ id, hazardous }) => !known?.failuresOf(id).length && !hazardous),
      ({ id }) => id.replace(/:.*|(?<=^spec).*/, ''),
    ).values(),
  ];
  return families
    .flatMap((family) => family.map((one, i) => ({ one, place: i / Math.sqrt(family.length) })))
    .toSorted((a, b) => a.place - b.place)
    .map(({ one }) => one);
}

const idsOf = (cases) => byExtensions(cases).map(({ id }) => id);
const quick = interleaved(true);
const inQuick = new Set(quick);
const rest = interleaved(false).filter((one) => !inQuick.has(one));

const byId = new Map([...quick, ...rest].map((one) => [one.id, one]));

async function bySuite(fault) {
  const lead = byId.get(leads[fault.name]);
  if (lead && (await firstCatch(fault, [lead.id]))) return { caught: lead.id, quick: inQuick.has(lead) };
  for (const cases of [quick, rest]) {
    for (let start = 0; start < cases.length; start += BATCH) {
      const caught = await firstCatch(fault, idsOf(cases.slice(start, start + BATCH)));
      if (caught) return { caught, quick: cases === quick };
    }
  }
  return {};
}

/** Each fault is diagnosed from these: the written-out cases and a share of the quick subset. */
const sample = byExtensions(quick.filter(({ id }, i) => id.startsWith('spec/') || i % STRIDE === 0));

/** Those of the sample in which a fault acts, each with the next one, which shows anything that the fault left behind. */
function reachedBy({ name }) {
  const ids = reach.get(name);
  return ids ? sample.filter(({ id }, i) => ids.has(id) || ids.has(sample[i - 1]?.id)) : sample;
}

/** The findings that a fault gives in the sample and in the family that caught it. */
async function findingsOf(fault, caught) {
  const family = caught.replace(/:.*/, ':');
  const related = [...byId.values()].filter(({ id }) => id.startsWith(family)).slice(0, 24);
  const chosen = new Set([...reachedBy(fault), ...related, byId.get(caught)]);
  const cases = byExtensions([...chosen]);
  const verdicts = await rig.verdicts(fault, idsOf(cases));
  const recorder = new Recorder({ ...rig.identity, options: {} }, rig.identity.implementation);
  cases.forEach((one, i) => failsAnyway.has(one.id) || recorder.add(one, verdicts[i]));
  await diagnose({ verdicts: (items, fresh) => rig.verdicts(fault, items, fresh) }, recorder, [cases]);
  const { findings, requirements } = recorder.finish({ queries: [], quick: true, caseFiles: [] }, cases.length);
  return {
    findings: findings.map(
      (finding) => `${finding.requirement}: ${titleOf(finding)} {${finding.needs.join('; ')}} ${finding.cases}`,
    ),
    broken: Object.values(requirements).filter((standing) => standing === 'not compliant').length,
  };
}

async function byExplorer(fault) {
  const started = performance.now();
  const deadline = started + EXPLORE_SECONDS * 1000;
  const verdicts = (items) => rig.verdicts(fault, items);
  const search = new Search({ verdicts, settledVerdicts: verdicts }, rig.context, 1);
  while (performance.now() < deadline) {
    const found = [];
    await search.round(deadline, (caught) => found.push(caught.found));
    const caught = found.length > 0 && (await firstCatch(fault, found));
    if (caught)
      return { caught: `${caught.steps.length} steps in ${((performance.now() - started) / 1000).toFixed(1)} s` };
  }
  return {};
}

// The wrapper alone must be caught by nothing, or a catch would prove nothing.
const quickIds = idsOf(quick);
const wrapped = await rig.verdicts({ name: 'none', hooks: {} }, quickIds);
const failsAnyway = new Set(quickIds.filter((_, i) => wrapped[i].status === 'fail'));
const control = await firstCatch({ name: 'none', hooks: {} }, [...failsAnyway]);
if (control) throw new Error(`${control} fails through the wrapper with no fault in it`);

const faults = FAULTS.filter(
  (one) => one.profile === profile && one.name.includes(filter) && (mode !== 'explore' || one.history),
).slice(Number(first));
const reach = mode === 'explore' ? undefined : await rig.reachOf(faults, idsOf(sample));

const send = promisify(process.send.bind(process));

for (const fault of faults) {
  rig.maxMemory = fault.maxMemory;
  const outcome = await (mode === 'explore' ? byExplorer : bySuite)(fault);
  if (fault.maxMemory) outcome.quick = false;
  await send({ name: fault.name, profile, ...outcome });
  if (outcome.caught && mode !== 'explore')
    await send({ name: fault.name, ...(await findingsOf(fault, outcome.caught)) });
}
await rig.close();
process.disconnect();
