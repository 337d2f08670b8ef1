import { expect } from 'chai';
import { Batches } from '../engine/batches.js';
import { Coordinator } from '../engine/coordinator.js';
import { Job, Schedule } from '../engine/schedule.js';
import { FakeSupervisor } from './fake-workers.js';

const casesOf = (profile, count, hazards = []) =>
  Array.from({ length: count }, (_, i) => ({
    id: `${profile}/${i}`,
    requirements: [],
    hazardous: hazards.includes(i),
  }));
const jobOf = (profile, ...rest) => new Job({ runner: 'egl', profile, options: {} }, casesOf(profile, ...rest));
const inChrome = (profile, count) => new Job({ runner: 'chrome', profile, options: {} }, casesOf(profile, count));
const profilesOf = ({ batches }) => batches.map(([id]) => id.split('/')[0]);
const idsOf = ({ cases }) => cases.map(({ id }) => id).toSorted();

async function complete(jobs, slots, supervisor = new FakeSupervisor()) {
  const coordinator = Object.assign(new Coordinator({}), { supervisor });
  const progress = [];
  await new Schedule(coordinator, jobs, { jobs: slots, onProgress: (...pair) => progress.push(pair) }).complete();
  expect(coordinator.results([]).complete).to.equal(true);
  expect(supervisor.alive).to.equal(0);
  return { supervisor, progress };
}

describe('the schedule', () => {
  for (const slots of [1, 2, 5])
    it(`gives every case one verdict, with ${slots} at work and no more`, async () => {
      const jobs = [jobOf('gles2', 1), jobOf('gles3', 6001, [7, 3000]), jobOf('gl45', 1500)];
      const { supervisor, progress } = await complete(jobs, slots);
      for (const job of jobs) expect(idsOf(job.recorder)).to.deep.equal(idsOf(job));
      expect(supervisor.batches.flat()).to.have.length(7502);
      expect(supervisor.mostAlive).to.equal(slots);
      expect(progress.at(-1)).to.deep.equal([7502, 7502]);
    });

  it('takes the largest implementation first', async () => {
    const { supervisor } = await complete([jobOf('gles2', 10), jobOf('gles3', 30), jobOf('gl45', 20)], 1);
    expect(profilesOf(supervisor)).to.deep.equal(['gles3', 'gl45', 'gles2']);
  });

  it("finishes a browser's larger profile with every worker before it starts the other", async () => {
    const jobs = [inChrome('webgl1', 3000), inChrome('webgl2', 6000)];
    const { supervisor } = await complete(jobs, 2);
    for (const job of jobs) expect(idsOf(job.recorder)).to.deep.equal(idsOf(job));
    expect(jobs[1].played).to.have.length(2);
    expect(profilesOf(supervisor).indexOf('webgl1')).to.be.above(profilesOf(supervisor).lastIndexOf('webgl2'));
  });

  it("starts both of a browser's profiles at once if they have few cases", async () => {
    const { supervisor } = await complete([inChrome('webgl1', 300), inChrome('webgl2', 600)], 2);
    expect(profilesOf(supervisor).slice(0, 2)).to.have.members(['webgl1', 'webgl2']);
  });

  it('plays a hazardous case by itself', async () => {
    const hazards = [0, 1, 150, 152, 399];
    const { supervisor } = await complete([jobOf('gles3', 400, hazards)], 1);
    for (const index of hazards)
      expect(supervisor.batches.filter((ids) => ids.includes(`gles3/${index}`))).to.deep.equal([[`gles3/${index}`]]);
    expect(supervisor.batches.length).to.be.below(12);
  });

  it('gives each worker neighbouring cases, and the rest of a stretch whose worker has gone to another', () => {
    const batches = new Batches(casesOf('gles3', 1200));
    const [first, second] = [batches.forWorker(), batches.forWorker()];
    const startOf = (worker) => worker.next().value[0].id;
    expect([first, second, first, second].map(startOf)).to.deep.equal([0, 675, 150, 825].map((i) => `gles3/${i}`));
    expect([...second].flat()).to.have.length(600);
    expect(batches.waiting).to.equal(0);
  });

  it('keeps to one worker on an implementation that does not start twice', async () => {
    const job = jobOf('gles3', 6000);
    const { supervisor } = await complete([job], 2, new FakeSupervisor(undefined, (opens) => opens === 0));
    expect(supervisor.opens).to.equal(2);
    expect(idsOf(job.recorder)).to.deep.equal(idsOf(job));
  });

  it('goes on without an implementation that does not start', async () => {
    const jobs = [jobOf('gles2', 20), jobOf('gles3', 10)];
    const { progress } = await complete(jobs, 1, new FakeSupervisor(undefined, (opens) => opens > 0));
    expect(jobs.map(({ recorder }) => recorder?.cases.length)).to.deep.equal([undefined, 10]);
    expect(progress.at(-1)).to.deep.equal([10, 10]);
  });
});
