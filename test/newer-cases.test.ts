// A baseline that a release wrote cannot know the cases that came after it.
import { expect } from 'chai';
import { loadBaselines } from '../engine/coordinator.js';
import { NodeRecorder } from '../engine/node-recorder.js';
import { SUITE_VERSION } from '../engine/version.js';
import { exitCode } from '../index.js';
import { updateBaseline } from '../results/baseline-update.js';
import { FORMAT_VERSION } from '../results/format-version.js';
import { SupervisedWorker } from '../engine/supervised-worker.js';
import { FakeSupervisor, IMPLEMENTATION, PASS, crash } from './fake-workers.js';
import { readJson, scratch, scratchFile, texproof } from './support.js';

const CONFIGURATION = { runner: 'egl', profile: 'gles3', options: {} };
const [RELEASED, NEWER] = ['spec/teximage.target.2d', 'spec/subimage.2d'];
const OWN = { id: 'own', requirements: [], steps: [{ call: 'getError', args: [] }] };
const SKIP = { status: 'skip', skipKind: 'feature', reason: 'needs EXT_made_up' };

async function resultsWith(verdicts, baseline) {
  const recorder = new NodeRecorder(CONFIGURATION, IMPLEMENTATION, await loadBaselines(baseline));
  for (const [id, verdict] of Object.entries(verdicts))
    recorder.add({ id, requirements: [], own: id === 'own' ? OWN : undefined }, verdict);
  return {
    formatVersion: FORMAT_VERSION,
    suiteVersion: SUITE_VERSION,
    startedAt: new Date(0).toISOString(),
    seconds: 1,
    complete: true,
    unavailable: [],
    runs: [recorder.finish({ queries: [], quick: false, caseFiles: [] }, recorder.cases.length)],
  };
}

const standings = ({ runs }) =>
  Object.fromEntries(runs[0].cases.map(({ id, baseline, newer }) => [id, [baseline, newer]]));

describe('against a baseline of 0.1.0', () => {
  let baseline, failing;

  before(async () => {
    const old = { ...(await resultsWith({ [RELEASED]: PASS })), suiteVersion: '0.1.0' };
    baseline = scratchFile('baseline.json', updateBaseline(old));
    failing = await new SupervisedWorker(new FakeSupervisor(() => crash(0)), CONFIGURATION).hazard(RELEASED);
  });

  it('only a failure in a later built-in case is newer', async () => {
    expect(
      standings(await resultsWith({ [RELEASED]: failing, [NEWER]: failing, own: failing }, baseline)),
    ).to.deep.equal({
      [RELEASED]: ['new', undefined],
      [NEWER]: ['new', true],
      own: ['new', undefined],
    });
  });

  it('the skip of a later case is no loss', async () => {
    expect(standings(await resultsWith({ [RELEASED]: SKIP, [NEWER]: SKIP }, baseline))).to.deep.equal({
      [RELEASED]: ['newly-skipped', undefined],
      [NEWER]: [undefined, undefined],
    });
  });

  it('a newer failure is reported as such, and one update accepts it', async () => {
    const verdicts = { [RELEASED]: PASS, [NEWER]: failing };
    const results = await resultsWith(verdicts, baseline);
    const file = scratchFile('results.json', results);
    expect(exitCode(results)).to.equal(1);
    const report = await texproof(['merge', file, '--out', scratch()]);
    expect(report.output).to.include('failure in a case that is newer than the baseline');

    const updated = scratchFile('baseline.json', readJson(baseline));
    const { code, output } = await texproof(['baseline', file, '--out', updated]);
    expect(code, output).to.equal(0);
    const again = await resultsWith(verdicts, updated);
    expect(standings(again)[NEWER]).to.deep.equal(['known', undefined]);
    expect(exitCode(again)).to.equal(0);
  });
});
