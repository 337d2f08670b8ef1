// The suite on real implementations, against the shipped baselines.
import { readFileSync, statSync } from 'node:fs';
import { expect } from 'chai';
import { readBaselines } from '../files/baseline-file.js';
import { caseProfile } from '../gl/profiles.js';
import { Expectations } from '../results/baseline.js';
import { REQUIREMENTS } from '../suites/catalogue.js';
import { BASELINES, chrome, resultsOf, statusesOf } from './support.js';

const ALL_THREE = ['--runner', 'headless-gl', '--runner', 'chrome', '--runner', 'egl'];

describe('real implementations', () => {
  let full;
  const runOf = (runner, profile) => full.results.runs.find((run) => run.runner === runner && run.profile === profile);
  const messageOf = (run, id) => run.cases.find((result) => result.id === id).message ?? 'passed';

  before(async () => {
    full = await resultsOf(['run', ...ALL_THREE, '--baseline', BASELINES, '--timeout', '30']);
  });

  it('runs all six pairs with nothing unexpected', () => {
    expect(full.code, full.output).to.equal(0);
    expect(full.results.runs.map(({ runner, profile }) => `${runner} ${profile}`)).to.have.members([
      'headless-gl webgl1',
      'chrome webgl1',
      'chrome webgl2',
      'egl gles2',
      'egl gles3',
      'egl gl45',
    ]);
  });

  it('exercises every requirement on each of its profiles', async () => {
    // SwiftShader has no WebGL 2 extension that adds formats.
    const onMesa = ['--runner', 'chrome', '--browser-arg=--use-angle=gl-egl', '--browser-arg=--ignore-gpu-blocklist'];
    const { results } = await resultsOf(['run', 'spec/extension.formats', ...onMesa]);
    const judged = new Set(
      [...full.results.runs, ...results.runs].flatMap(({ profile, cases }) =>
        cases
          .filter(({ status }) => status !== 'skip')
          .flatMap(({ requirements }) => requirements.map((id) => `${id} ${profile}`)),
      ),
    );
    const missing = REQUIREMENTS.flatMap(({ id, profiles }) =>
      profiles.map((profile) => `${id} ${caseProfile(profile)}`),
    ).filter((pair) => !judged.has(pair));
    expect(missing).to.deep.equal([]);
  });

  it('finds the faults of gl 8 that Chrome does not have', () => {
    const faults = {
      'spec/webgl.view.size': /Uint8Array\(3\).*allowed NO_ERROR; observed INVALID_OPERATION/,
      'spec/teximage.internalformat.invalid': /observed INVALID_ENUM/,
      'spec/teximage.level.npot': /1, RGBA, 3, 3.*observed NO_ERROR/,
      'spec/webgl.unpack.premultiply': /observed \(1, 1, 1, 0\)/,
      'spec/texparam.error.pending': /allowed INVALID_ENUM; observed NO_ERROR/,
    };
    for (const [id, message] of Object.entries(faults)) {
      expect(messageOf(runOf('headless-gl', 'webgl1'), id)).to.match(message);
      expect(messageOf(runOf('chrome', 'webgl1'), id)).to.equal('passed');
    }
  });

  it('finds the faults of gl 9', async () => {
    const { results } = await resultsOf([
      'run',
      'spec/teximage.format.integer',
      'spec/texparam.defaults',
      '--runner',
      'headless-gl',
      '--gl-module',
      'gl9',
      '--profile',
      'webgl2',
    ]);
    expect(messageOf(results.runs[0], 'spec/teximage.format.integer')).to.match(/observed \(0, 0, 0, 0\)/);
    expect(messageOf(results.runs[0], 'spec/texparam.defaults')).to.match(/TEXTURE_BASE_LEVEL.*observed INVALID_ENUM/);
  });

  it('gives the same verdicts in three shards as in one run', async () => {
    const gles3 = ['run', '--runner', 'egl', '--profile', 'gles3', '--baseline', BASELINES];
    const shards = [];
    for (const index of [1, 2, 3]) shards.push(await resultsOf([...gles3, '--shard', `${index}/3`]));
    const merged = await resultsOf(['merge', ...shards.map(({ file }) => file)]);
    const whole = runOf('egl', 'gles3');
    const known = Expectations.find(readBaselines(BASELINES), whole);
    // Mesa's own crash comes and goes in these cases, so the baseline judges them, through the exit code.
    const isFlaky = (id) => known.failuresOf(id).some(({ flaky }) => flaky);
    const verdictsOf = ({ cases }) => new Map(cases.map(({ id, status }) => [id, isFlaky(id) ? 'flaky' : status]));
    const [expected, found] = [whole, ...merged.results.runs].map(verdictsOf);
    expect([...expected].filter(([id, verdict]) => found.get(id) !== verdict)).to.deep.equal([]);
    expect(found.size).to.equal(expected.size);
    expect(merged.code, merged.output).to.equal(0);
  });

  it('gives the same verdicts backwards, and in other batches', async () => {
    const whole = statusesOf({ runs: [runOf('egl', 'gles2')] });
    const ids = runOf('egl', 'gles2')
      .cases.filter((_, i) => i % 23 === 0)
      .map(({ id }) => id);
    const { results } = await resultsOf(['run', ...ids.toReversed(), '--runner', 'egl', '--profile', 'gles2']);
    expect(results.runs[0].cases).to.have.length(ids.length);
    expect(whole).to.include(statusesOf(results));
  });

  it('runs Firefox with nothing unexpected', async () => {
    const { code, output, results } = await resultsOf([
      'run',
      'spec/',
      '--runner',
      'firefox',
      '--baseline',
      BASELINES,
      '--timeout',
      '30',
    ]);
    expect(code, output).to.equal(0);
    expect(results.runs.map(({ profile }) => profile)).to.deep.equal(['webgl1', 'webgl2']);
  });

  it('runs the example plug-in', async () => {
    const { results } = await resultsOf(['run', 'spec/', '--runner', './examples/plugin.js']);
    expect(results.runs.map(({ profile }) => profile)).to.deep.equal(['webgl1']);
    expect(statusesOf({ runs: [runOf('headless-gl', 'webgl1')] })).to.include(statusesOf(results));
  });

  it('attaches to a running browser and leaves it as it was', async () => {
    const browser = await chrome(['--remote-debugging-port=0']);
    try {
      const folder = browser
        .process()
        .spawnargs.find((arg) => arg.startsWith('--user-data-dir='))
        .split('=')[1];
      const tabs = (await browser.pages()).length;
      const endpoint = `http://127.0.0.1:${readFileSync(`${folder}/DevToolsActivePort`, 'utf8').split('\n')[0]}`;
      const { code, output, results } = await resultsOf([
        'run',
        'spec/webgl.view',
        '--runner',
        'chrome',
        '--browser-endpoint',
        endpoint,
      ]);
      expect(code, output).to.equal(0);
      expect(JSON.stringify(results)).not.to.include(endpoint);
      expect(await browser.pages()).to.have.length(tabs);
    } finally {
      await browser.close();
    }
  });

  it('keeps the report of a full run small', async () => {
    expect(statSync(`${full.out}/report.html`).size).to.be.below(5e6);
    expect(statSync(`${full.out}/summary.md`).size).to.be.below(65536);
  });
});
