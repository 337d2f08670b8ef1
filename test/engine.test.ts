import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { expect } from 'chai';
import { CLI, FAULTY, readJson, resultsOf, scratch, scratchFile, start, texproof } from './support.js';

const NEGATIVE = 'spec/teximage.level.negative';
const SOME = ['spec/teximage.level.select', NEGATIVE, 'spec/teximage.level.chain'];
const statuses = (results) => results.runs[0].cases.map(({ id, status }) => (id === NEGATIVE ? `* ${status}` : status));
const negative = (results) => results.runs[0].cases.find(({ id }) => id === NEGATIVE);

/** The live processes whose environment holds a mark. */
function marked(mark) {
  return readdirSync('/proc').filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/environ`, 'utf8').includes(mark);
    } catch {
      return false;
    }
  });
}

describe('the engine', () => {
  it('pins a crash on its case, with the signal and the last call', async () => {
    const { code, results } = await resultsOf(['run', ...SOME, ...FAULTY], { FAULT: 'crash' });
    expect(code).to.equal(1);
    expect(statuses(results)).to.deep.equal(['pass', '* crash', 'pass']);
    expect(negative(results).message).to.match(/SIGSEGV.*last call: texImage2D\(TEXTURE_2D, -1/);
  });

  it('pins a hang on its case', async () => {
    const { results } = await resultsOf(['run', ...SOME, ...FAULTY, '--timeout', '2'], { FAULT: 'hang' });
    expect(statuses(results)).to.deep.equal(['pass', '* timeout', 'pass']);
  });

  it('reports a crash that happens only once', async () => {
    const { results } = await resultsOf(['run', ...SOME, ...FAULTY], {
      FAULT: 'crash-once',
      COUNTER: join(scratch(), 'count'),
    });
    expect(negative(results)).to.include({ status: 'crash', stability: 'flaky' });
  });

  it("does not take a crash that needs an earlier case's damage for a steady one", async () => {
    const { results } = await resultsOf(['run', 'spec/teximage.border.nonzero', NEGATIVE, ...FAULTY], {
      FAULT: 'crash-after-border',
    });
    expect(negative(results)).to.include({ status: 'crash', stability: 'flaky' });
  });

  it('survives the abort in gl 9', async () => {
    const steps = [
      'bindTexture(TEXTURE_2D, a)',
      'pixelStorei(UNPACK_FLIP_Y_WEBGL, 1)',
      'texImage2D(TEXTURE_2D, 0, RGBA, -1, 1, 0, RGBA, UNSIGNED_BYTE, [1, 2, 3, 4])',
    ];
    const file = scratchFile('abort.json', [{ steps }, { steps: steps.slice(0, 2) }]);
    const { results } = await resultsOf([
      'run',
      '--cases',
      file,
      '--runner',
      'headless-gl',
      '--gl-module',
      'gl9',
      '--profile',
      'webgl1',
    ]);
    expect(statuses(results)).to.deep.equal(['crash', 'pass']);
  });

  it('groups the failures of a wholly broken implementation, and keeps its output short', async () => {
    const { output, results } = await resultsOf(['run', 'data/', 'sampling/', 'history/', ...FAULTY], {
      FAULT: 'everything',
    });
    expect(results.runs[0].cases.filter(({ status }) => status === 'fail').length).to.be.above(800);
    expect(results.runs[0].findings.length).to.be.below(15);
    expect(output.split('\n').length).to.be.below(250);
  });

  it('leaves no process behind on Ctrl-C, and writes the results so far', async () => {
    const [out, temporary] = [scratch(), scratch()];
    const { child, done } = start(
      process.execPath,
      [CLI, 'run', '--runner', 'chrome', '--runner', 'headless-gl', '--jobs', '3', '--out', out],
      { env: { TMPDIR: temporary, DISPLAY: '' } },
    );
    const names = () =>
      marked(temporary).map((pid) =>
        existsSync(`/proc/${pid}`) ? readFileSync(`/proc/${pid}/comm`, 'utf8').trim() : '',
      );
    while (!(names().includes('Xvfb') && names().some((name) => name.startsWith('chrom')))) await delay(100);
    await delay(1500);
    child.kill('SIGINT');
    expect((await done).code).to.equal(2);
    expect(readJson(out, 'results.json').complete).to.equal(false);
    for (let tries = 0; tries < 50 && marked(temporary).length > 0; tries++) await delay(100);
    expect(names()).to.deep.equal([]);
    expect(readdirSync(temporary)).to.deep.equal([]);
  });

  const MISTAKES = [
    [['--runner', 'chrom'], /Did you mean chrome\?/],
    [['--profile', 'gels3'], /Did you mean gles3\?/],
    [['teximage.level.negativ'], /Did you mean teximage\.level\.negative\?/],
    [['--runner', 'egl', '--profile', 'webgl1'], /egl runner has no webgl1/],
    [['--shard', '0/3'], /count from 1/],
    [['--jobs', 'many'], /whole number/],
    [['--runner', 'egl', '--gl-module', 'gl9'], /--gl-module does not apply/],
    [[NEGATIVE, '--runner', 'egl', '--egl-library', './missing.so'], /cannot load \.\/missing\.so/],
    [[NEGATIVE, '--runner', 'headless-gl', '--profile', 'webgl2'], /no such profile/],
  ];
  for (const [args, message] of MISTAKES) {
    it(`exits with 2 for run ${args.join(' ')}`, async () => {
      const out = scratch();
      const { code, output } = await texproof(['run', ...args, '--out', out]);
      expect(output).to.match(message);
      expect(code).to.equal(2);
      expect(readdirSync(out)).to.deep.equal([]);
    });
  }

  it('says why a runner that was not asked for did not run, and the doctor says how to fix it', async () => {
    const env = { PATH: scratch(), DISPLAY: '' };
    const { code, output } = await resultsOf(['run', NEGATIVE], env);
    expect(code, output).to.equal(0);
    expect(output).to.match(/not run: chrome webgl1: no chrome was found/);
    expect((await texproof(['doctor'], env)).output).to.match(
      /✓ egl gl45: works, on [^]*✗ chrome webgl2: .*sudo apt-get install chromium/,
    );
  });
});
