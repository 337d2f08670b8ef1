import { expect } from 'chai';
import { SupervisedWorker } from '../engine/supervised-worker.js';
import { FakeSupervisor, PASS, crash } from './fake-workers.js';

const STEPS = [
  { call: 'bindTexture', args: ['TEXTURE_2D', 'a'] },
  { call: 'texParameteri', args: ['TEXTURE_2D', 'TEXTURE_MIN_FILTER', 'NEAREST'] },
  { call: 'generateMipmap', args: ['TEXTURE_2D'] },
];
const ITEMS = Array.from({ length: 30 }, (_, i) => ({ id: `c${i}`, requirements: [], steps: STEPS }));
const HANG = { type: 'timeout', description: 'no answer', output: '', step: 1 };
const WRONG = { status: 'fail', failures: [{ step: 1, way: { kind: 'error' } }] };

const workerThat = (play) =>
  new SupervisedWorker(new FakeSupervisor(play), { runner: 'egl', profile: 'gles3', options: {} });

/** The verdicts other than passes, by id. Every case must get exactly one. */
async function blamed(play) {
  const given = [];
  await workerThat(play).evaluate(ITEMS, (index, verdict) => given.push([ITEMS[index].id, verdict]));
  expect(given.map(([id]) => id)).to.have.members(ITEMS.map(({ id }) => id));
  return Object.fromEntries(given.filter(([, { status }]) => status !== 'pass'));
}

/** Case c5 has these outcomes in turn, and the last from then on. */
function inTurn(...outcomes) {
  return ({ id }) => (id !== 'c5' ? PASS : outcomes.length > 1 ? outcomes.shift() : outcomes[0]);
}

const kindsOf = ({ failures }) => failures.map(({ way, step }) => `${way.kind} at ${step}`);

describe('a supervised worker', () => {
  it('pins each crash on its case and step', async () => {
    const crashes = { c0: crash(0), c5: crash(2, 'SIGABRT'), c29: crash(1) };
    const verdicts = await blamed(({ id }) => crashes[id] ?? PASS);
    expect(verdicts).to.have.all.keys('c0', 'c5', 'c29');
    for (const [id, { step, description }] of Object.entries(crashes)) {
      expect(verdicts[id]).to.include({ status: 'crash' }).and.not.have.property('once');
      expect(verdicts[id].failures[0]).to.include({ step, observed: description });
      expect(verdicts[id].failures[0].call).to.include(STEPS[step].call);
    }
  });

  it('blames the earlier case whose work crashes late', async () => {
    // In a batch, the crash comes as the next case runs. Alone, it comes before the case ends.
    const supervisor = new FakeSupervisor(({ id }, earlier) => {
      const endsBatch = id === 'c4' && supervisor.batches.at(-1).at(-1) === id;
      return endsBatch ? crash(2) : earlier.includes('c4') ? crash(0) : PASS;
    });
    const worker = new SupervisedWorker(supervisor, { runner: 'egl', profile: 'gles3', options: {} });
    const verdicts = await worker.verdicts(ITEMS);
    expect(verdicts.map(({ status }) => status)).to.deep.equal(ITEMS.map(({ id }) => (id === 'c4' ? 'crash' : 'pass')));
    expect(kindsOf(verdicts[4])).to.deep.equal(['crash at 2']);
  });

  it('opens the implementation again in a worker that has outlived it', async () => {
    const supervisor = new FakeSupervisor(({ id }) => (id === 'c4' ? { ...crash(2), reusable: true } : PASS));
    const spawn = supervisor.spawn.bind(supervisor);
    let spawned = 0;
    supervisor.spawn = () => (spawned++, spawn());
    const worker = new SupervisedWorker(supervisor, { runner: 'agent', profile: 'gles3', options: {} });
    const verdicts = await worker.verdicts(ITEMS);
    expect(verdicts.map(({ status }) => status)).to.deep.equal(ITEMS.map(({ id }) => (id === 'c4' ? 'crash' : 'pass')));
    expect(supervisor.opens).to.be.above(1);
    await worker.hazard(ITEMS[4]);
    await worker.close();
    expect([spawned, supervisor.alive]).to.deep.equal([1, 0]);
  });

  it('marks a crash that does not recur, and keeps what the case then shows', async () => {
    const verdicts = await blamed(inTurn(crash(2), WRONG));
    expect(verdicts).to.have.all.keys('c5');
    expect(verdicts.c5).to.include({ status: 'crash', once: true });
    expect(kindsOf(verdicts.c5)).to.deep.equal(['crash at 2', 'error at 1']);
  });

  it('blames no case for being killed or slow once', async () => {
    expect(await blamed(inTurn(crash(2, 'SIGKILL'), PASS))).to.deep.equal({});
    expect(await blamed(inTurn(HANG, PASS))).to.deep.equal({});
    expect(await workerThat(inTurn(crash(2, 'SIGKILL'), PASS)).hazard(ITEMS[5])).to.deep.equal(PASS);
  });

  it('blames a case that is killed or hangs every time', async () => {
    expect((await blamed(inTurn(crash(2, 'SIGKILL')))).c5.status).to.equal('crash');
    const verdicts = await blamed(inTurn(HANG));
    expect(verdicts).to.have.all.keys('c5');
    expect([verdicts.c5.status, ...kindsOf(verdicts.c5)]).to.deep.equal(['timeout', 'timeout at 1']);
  });

  it('keeps the failures that came before a crash', async () => {
    const play = ({ id, steps }) => (id === 'c5' ? crash(2) : id === 'c2' || steps.length === 2 ? WRONG : PASS);
    const verdicts = await blamed(play);
    expect(verdicts).to.have.all.keys('c2', 'c5');
    expect(verdicts.c2).to.deep.equal(WRONG);
    for (const verdict of [verdicts.c5, await workerThat(play).hazard(ITEMS[5])])
      expect(kindsOf(verdict)).to.deep.equal(['crash at 2', 'error at 1']);
  });
});
