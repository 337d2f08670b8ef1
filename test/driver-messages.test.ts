import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { SupervisedWorker } from '../engine/supervised-worker.js';
import { Supervisor } from '../engine/supervisor.js';
import { run } from '../index.js';
import { FAULTY, ROOT, resultsOf, scratch, scratchFile, statusesOf, texproof } from './support.js';

const LEVEL = 'spec/teximage.level.negative';
const faulty = (FAULT) => ({
  runner: 'headless-gl',
  profile: 'webgl1',
  options: { glModule: join(ROOT, 'test/fixtures/faulty-gl.cjs') },
  environment: { FAULT },
});

async function messagesOf(configuration, ...items) {
  const supervisor = new Supervisor();
  const worker = new SupervisedWorker(supervisor, configuration);
  const lists = [];
  try {
    for (const item of items) lists.push(await worker.driverMessages(item));
  } finally {
    await supervisor.stop();
  }
  return lists;
}

describe("the driver's own words", () => {
  const quiet = { id: 'quiet', requirements: [], steps: [{ call: 'activeTexture', args: [0x84c0] }] };

  for (const [runner, profile] of [
    ['egl', 'gles2'],
    ['egl', 'gl45'],
    ['chrome', 'webgl2'],
  ]) {
    it(`are heard on ${runner} ${profile}, for the case that caused them alone`, async () => {
      const [first, between, again] = await messagesOf({ runner, profile, options: {} }, LEVEL, quiet, LEVEL);
      expect(first.join()).to.include('INVALID_VALUE');
      expect([between, again]).to.eql([[], first]);
    });
  }

  it('outlast a crash, and hold nothing of the process or the terminal', async () => {
    expect(await messagesOf(faulty('talk,crash'), LEVEL)).to.eql([['bad level  at 0x…, pid …']]);
  });

  for (const fault of ['level', 'crash']) {
    it(`go with a finding and its bug report, for the fault ${fault}`, async () => {
      const [env, out] = [{ FAULT: `talk,${fault}` }, scratch()];
      const { results, output } = await resultsOf(['run', LEVEL, ...FAULTY], env);
      expect(results.runs[0].findings[0].example.driverMessages).to.eql(['bad level  at 0x…, pid …']);
      expect(output).to.include('driver said  bad level');
      await texproof(['repro', LEVEL, ...FAULTY, '--out', out], env);
      expect(readFileSync(join(out, 'bug-report.md'), 'utf8')).to.match(/What the driver said\s+`+\w*\nbad level/);
    });
  }

  it('are bounded', async () => {
    const steps = [{ call: 'texImage2D', args: [0xde1, 0, 0x1908, 1, 1, 1, 0x1908, 0x1401, null] }];
    const [messages] = await messagesOf(faulty('talk'), { ...quiet, steps });
    expect(messages).to.have.length(13);
    expect(messages.at(-1))
      .to.match(/^border 499 x+…$/)
      .and.have.length(301);
  });

  it('are shown live with their case under --verbose, and not otherwise', async () => {
    const line = `[headless-gl webgl1 ${LEVEL}] bad level`;
    const args = ['run', 'teximage.level', ...FAULTY];
    expect((await resultsOf([...args, '--verbose'], { FAULT: 'talk' })).output).to.include(line);
    expect((await resultsOf(args, { FAULT: 'talk' })).output).not.to.include('bad level');
  });

  it('can be listened to without changing a verdict', async () => {
    const options = { queries: ['spec/'], runners: ['egl'], profiles: ['gles3'] };
    const heard = [];
    const listened = await run({ ...options, onDriverMessage: (message) => heard.push(message) });
    expect(statusesOf(listened)).to.eql(statusesOf(await run(options)));
    expect(heard.find(({ caseId }) => caseId === LEVEL).text).to.include('level');
  });
});

describe('a wrapper around the worker', () => {
  it('gets its words as they are, and is heard to its end', async () => {
    const script = scratchFile('wrap per.sh', 'echo "<$1> <$2>" >&2; shift 2; "$@"; echo summary >&2');
    const wrapper = `sh '${script}' $HOME 'a; *'`;
    const { code, output } = await resultsOf(['run', LEVEL, ...FAULTY, '--worker-wrapper', wrapper]);
    expect(output).to.include('<$HOME> <a; *>').and.include('summary');
    expect(code).to.equal(0);
  });

  it('sees the selected case, and not the search for its fault', async () => {
    const wrapper = `sh -c 'echo wrapped >&2; exec "$0" "$@"'`;
    const { output } = await resultsOf(['run', LEVEL, ...FAULTY, '--worker-wrapper', wrapper], { FAULT: 'talk,level' });
    expect(output.match(/\] (wrapped|bad level)/g)).to.eql(['] wrapped', '] bad level']);
  });

  it('is refused if it is no single program', () => {
    expect(() => new Supervisor(5, { workerWrapper: 'sh > log' })).to.throw('quote the >');
    expect(() => new Supervisor(5, { workerWrapper: 'no-such-debugger -q' })).to.throw('no program "no-such-debugger"');
    expect(() => new Supervisor(5, { workerWrapper: ' ' })).to.throw('no program');
  });

  it('has time to start that follows the timeout', () => {
    expect([0.5, 5, 120].map((seconds) => new Supervisor(seconds).startupMs)).to.eql([60_000, 60_000, 1_440_000]);
  });
});
