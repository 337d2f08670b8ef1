import { existsSync, mkdirSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { expect } from 'chai';
import { Supervisor } from '../engine/supervisor.js';
import { rethrowFromPage, throwFromPage } from '../runners/browser/page-error.js';
import { pageSession } from '../runners/browser/session.js';
import { HarnessError } from '../executor/harness-error.js';
import { checkVersion } from '../runners/profile-check.js';
import { messageOf } from '../runners/runner.js';
import {
  CLI,
  FAULTY,
  ROOT,
  chrome,
  execute,
  resultsOf,
  scratch,
  scratchFile,
  start,
  statusesOf,
  texproof,
} from './support.js';

const CASE = 'spec/teximage.level.negative';

/** The names of the live processes whose environment holds a mark. */
function namesOf(mark) {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      return readFileSync(`/proc/${pid}/environ`, 'utf8').includes(mark)
        ? [readFileSync(`/proc/${pid}/comm`, 'utf8').trim()]
        : [];
    } catch {
      return [];
    }
  });
}

/** A plug-in Runner whose `play` has this body. */
const plugin = (play, version = 'OpenGL ES 3.0') =>
  scratchFile(
    'runner.mjs',
    `import fs from 'node:fs';
    import { HarnessError } from ${JSON.stringify(join(ROOT, 'dist/executor/harness-error.js'))};
    const implementation = { vendor: 'v', renderer: 'r', version: '${version}', extensions: [], limits: { MAX_TEXTURE_SIZE: 2048, MAX_COMBINED_TEXTURE_IMAGE_UNITS: 32 }, imageSources: false };
    export default { profiles: ['gles3'], open: async () => ({ implementation, close() {}, async play(programs) { ${play} } }) };`,
  );

/** What a worker answers when it has opened a plug-in and played one case. */
async function answerOf(runner) {
  const supervisor = new Supervisor();
  try {
    const worker = supervisor.spawn();
    const opened = await worker.request(
      { type: 'open', configuration: { runner, profile: 'gles3', options: {} } },
      60_000,
    );
    const items = [{ id: 'one', requirements: [], steps: [{ call: 'getError', args: [] }] }];
    return opened.type === 'ready'
      ? await worker.request({ type: 'evaluate', items, stepwise: false, fresh: false }, 60_000)
      : opened;
  } finally {
    await supervisor.stop();
  }
}

describe('workers', () => {
  it('leave nothing after SIGKILL, with a driver that hangs and two browsers', async () => {
    const temporary = scratch();
    const mark = join(scratch(), 'hanging');
    const hanging = plugin(
      `fs.writeFileSync(${JSON.stringify(mark)}, ''); for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);`,
    );
    const runners = [hanging, 'chrome', 'firefox'].flatMap((runner) => ['--runner', runner]);
    const { child, done } = start(
      process.execPath,
      [
        CLI,
        'run',
        ...runners,
        '--profile',
        'gles3',
        '--profile',
        'webgl1',
        '--jobs',
        '3',
        '--timeout',
        '200',
        '--out',
        scratch(),
      ],
      { env: { TMPDIR: temporary, DISPLAY: '' } },
    );
    const started = () => [/Xvfb/, /chrom/, /firefox/].every((name) => name.test(namesOf(temporary).join()));
    while (child.exitCode === null && !(existsSync(mark) && started())) await delay(100);
    expect(child.kill('SIGKILL')).to.equal(true);
    await done;
    const left = () => [...namesOf(temporary), ...readdirSync(temporary)];
    for (let tries = 0; tries < 200 && left().length > 0; tries++) await delay(100);
    expect(left()).to.deep.equal([]);
  });

  it('leave no core file where they crash', async () => {
    const cwd = scratch();
    const args = ['-c', 'ulimit -c "$(ulimit -Hc)"; exec "$0" "$@"', process.execPath, CLI, 'run', CASE, ...FAULTY];
    const { output } = await execute('sh', args, { cwd, env: { FAULT: 'crash' } });
    expect(output).to.include('SIGSEGV');
    expect(readdirSync(cwd)).to.deep.equal(['texproof-results']);
  });

  it('start Chrome under a long TMPDIR', async () => {
    const TMPDIR = join(scratch(), 'x'.repeat(200));
    mkdirSync(TMPDIR);
    const { results } = await resultsOf(['run', CASE, '--runner', 'chrome', '--profile', 'webgl1'], { TMPDIR });
    expect(Object.values(statusesOf(results))).to.deep.equal(['pass']);
    expect(readdirSync(TMPDIR)).to.deep.equal([]);
  });

  it('name a temporary folder that is missing', async () => {
    const TMPDIR = join(scratch(), 'missing');
    for (const args of [
      ['doctor'],
      ['run', CASE, '--out', scratch()],
      ['explore', '--out', scratch()],
      ['repro', CASE, '--out', scratch()],
    ]) {
      const { code, output } = await texproof([...args, '--runner', 'egl'], { TMPDIR });
      expect(output)
        .to.include(`temporary folder ${TMPDIR}`)
        .and.not.match(/^\s+at /m);
      expect(code).to.equal(2);
    }
  });

  const BROKEN = [
    ['fs.rmSync(process.env.TMPDIR, { recursive: true }); process.abort();', /^the temporary folder /],
    ["throw new HarnessError('no shader');", /^no shader$/],
    ['return undefined;', /malformed list of playbacks/],
    ['return [];', /malformed list of playbacks/],
    ['return [null];', /malformed playback/],
    ['return [{ observations: [] }];', /0 observations for 1 steps/],
    ["return [{ observations: [{ errors: ['0'] }] }];", /malformed playback: observations.0.errors.0/],
    ['return [{ observations: [{}] }];', /no list of errors/],
  ];
  for (const [play, reason] of BROKEN) {
    it(`blame no implementation for: ${play}`, async () => {
      const answer = await answerOf(plugin(play));
      expect(answer.type).to.equal('broken');
      expect(answer.reason).to.match(reason);
    });
  }

  it('still blame one that dies', async () => {
    expect(await answerOf(plugin("throw { message: 'device lost' };"))).to.include({
      type: 'crash',
      description: 'device lost',
    });
  });

  it('judge no context of another profile', async () => {
    expect((await answerOf(plugin('', 'OpenGL ES 2.0'))).description).to.match(/gles3 context was asked for.*ES 2\.0/);
    const VERSIONS = {
      gl45: [
        ['4.5 (Core Profile) Mesa', '4.6.0 NVIDIA'],
        ['4.5 (Compatibility Profile) Mesa', '3.3', 'OpenGL ES 3.2'],
      ],
      gles2: [
        ['OpenGL ES 2.0', 'OpenGL ES 3.2'],
        ['OpenGL ES-CM 1.1', '4.5', ''],
      ],
      webgl1: [['WebGL 1.0'], ['WebGL 2.0']],
      webgl2: [['WebGL 2.0'], ['WebGL 1.0']],
    };
    for (const [profile, [right, wrong]] of Object.entries(VERSIONS)) {
      for (const version of right) expect(() => checkVersion(profile, version)).not.to.throw();
      for (const version of wrong) expect(() => checkVersion(profile, version)).to.throw(/was asked for/);
    }
  });

  it('name a DISPLAY that nobody serves', async () => {
    for (const runner of ['headless-gl', './examples/plugin.js']) {
      const { output } = await texproof(['doctor', '--runner', runner, '--profile', 'webgl1'], { DISPLAY: ':4711' });
      expect(output).to.include('no X server answers at DISPLAY=:4711');
    }
  });

  it('say why EGL gave no context', async () => {
    const { output } = await texproof(['doctor', '--runner', 'egl', '--profile', 'gl45'], {
      MESA_GL_VERSION_OVERRIDE: '3.3',
    });
    expect(output).to.match(/offers no OpenGL 4\.5 core context \(EGL_BAD_/);
  });

  it("report Mesa's version override, on gles2 alone", async () => {
    const { results } = await resultsOf(['run', CASE, '--runner', 'egl']);
    const overrides = results.runs.map(({ implementation }) => implementation.overrides);
    expect(overrides).to.deep.equal([{ MESA_GLES_VERSION_OVERRIDE: '2.0' }, undefined, undefined]);
  });
});

describe('an error', () => {
  const acrossPage = (error) =>
    Promise.reject(error)
      .catch(throwFromPage)
      .catch(({ message }) => rethrowFromPage(new Error(`${message}\n    at page`)))
      .catch((thrown) => thrown);

  it('is still known as ours outside a page', async () => {
    expect(await acrossPage(new HarnessError('no "shader"')))
      .to.be.instanceOf(HarnessError)
      .with.property('message', 'no "shader"');
    expect(await acrossPage(new TypeError('a slip'))).to.be.instanceOf(HarnessError);
    expect(await acrossPage(new Error('the context was lost'))).not.to.be.instanceOf(HarnessError);
  });

  it('of our code in a real page comes out with its stack', async () => {
    const browser = await chrome();
    try {
      const session = await pageSession(
        () => browser.newPage(),
        'webgl1',
        (page) => page.close(),
      );
      const args = ['TEXTURE_2D', 0, 'RGBA', 'RGBA', 'UNSIGNED_BYTE', { kind: 'ImageData', rgba: -1 }];
      const error = await session
        .play([{ extensions: [], steps: [{ call: 'texImage2DFromSource', args }] }])
        .catch((thrown) => thrown);
      expect(error).to.be.instanceOf(HarnessError);
      expect(error.message).to.match(/RangeError[^]*buildSource/);
    } finally {
      await browser.close();
    }
  });

  it('gives its cause, whatever was thrown', () => {
    expect(messageOf(new Error('fetch failed', { cause: new AggregateError([new Error('refused')]) }))).to.equal(
      'fetch failed: refused',
    );
    expect(messageOf({ code: 7 })).to.equal('code: 7');
  });
});
