// No false green, no false alarm, and the right party blamed.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'chai';
import { deviceOf } from '../results/identity.js';
import { FAULTY, ROOT, execute, readJson, resultsOf, scratch, scratchFile, texproof } from './support.js';

const NEGATIVE = 'spec/teximage.level.negative';
const PLAIN = 'spec/teximage.format.rgba';
const GLES3 = ['--runner', 'egl', '--profile', 'gles3'];

const run = (args, FAULT = '', env = {}) =>
  resultsOf(['run', ...args, ...FAULTY], { FAULT, COUNTER: join(scratch(), 'count'), ...env });
const casesOf = ({ results }) => results.runs[0].cases;
const junitOf = ({ out }) => readFileSync(join(out, 'junit.xml'), 'utf8');
const isRed = (outcome) => /<(failure|error) /.test(junitOf(outcome));

async function baselineOf(outcome, file = join(scratch(), 'baseline.json')) {
  expect((await texproof(['baseline', outcome.file, '--out', file])).code).to.equal(0);
  return file;
}

function annotate(file) {
  writeFileSync(file, readFileSync(file, 'utf8').replaceAll('"reason": ""', '"reason": "my note"'));
  return file;
}

function mocha(options, env) {
  const file = scratchFile(
    'textures.mjs',
    `import { registerMochaTests } from '${join(ROOT, 'dist/index.js')}';\nregisterMochaTests(${JSON.stringify(options)});`,
  );
  return execute(join(ROOT, 'node_modules/.bin/mocha'), ['--no-config', file], { cwd: dirname(file), env });
}
const FAULTY_OPTIONS = { runners: ['headless-gl'], profiles: ['webgl1'], glModule: FAULTY.at(-1) };

describe('running out of memory', () => {
  it('is a failure in a small case, and its requirement is not met', async () => {
    const outcome = await run(['teximage.format.alpha'], 'oom');
    expect(outcome.code).to.equal(1);
    expect(casesOf(outcome).map(({ status }) => status)).to.deep.equal(['fail', 'fail']);
    expect(outcome.output).to.include('runs out of memory').and.include('0 compliant');
  });

  it('is no failure if a new process does not repeat it', async () => {
    const outcome = await run(['spec/teximage.type.', 'spec/teximage.data.flip', 'spec/teximage.data.replace'], 'leak');
    expect(outcome.code, outcome.output).to.equal(0);
    expect(casesOf(outcome).filter(({ status }) => status !== 'pass')).to.deep.equal([]);
  });

  it('declines only a case that says it is large', async () => {
    const steps = [
      'bindTexture(TEXTURE_2D, a)',
      'texImage2D(TEXTURE_2D, 0, RGBA, 4096, 1, 0, RGBA, UNSIGNED_BYTE, null)',
    ];
    const file = scratchFile('large.json', [{ steps, large: true }, { steps }]);
    expect(casesOf(await run(['--cases', file], 'oom-large')).map(({ status }) => status)).to.deep.equal([
      'skip',
      'fail',
    ]);
  });

  it('is not green in the explorer or in Mocha', async () => {
    const env = { FAULT: 'oom-always' };
    expect((await resultsOf(['explore', '--seed', '1', '--seconds', '0.2', ...FAULTY], env)).code).to.be.above(0);
    expect((await mocha({ ...FAULTY_OPTIONS, queries: [PLAIN] }, env)).output).to.include('runs out of memory');
  });
});

describe('a run with no verdict', () => {
  it('is one in which nothing was judged', async () => {
    const outcome = await run(['spec/webgl.source.upload']);
    expect([outcome.code, isRed(outcome)]).to.deep.equal([2, true]);
    expect(outcome.output).to.include('no case was judged');
    expect((await texproof(['merge', outcome.file, '--out', scratch()])).code).to.equal(2);
    expect((await texproof(['diff', outcome.file, outcome.file])).code).to.equal(2);
    expect((await mocha({ ...FAULTY_OPTIONS, queries: ['spec/webgl.source.upload'] })).code).to.equal(1);
  });

  it('is one that lost a profile which the baseline names', async () => {
    const args = ['run', NEGATIVE, '--runner', 'egl'];
    const before = await resultsOf(args);
    const baseline = await baselineOf(before);
    const env = { MESA_GL_VERSION_OVERRIDE: '3.1' };
    const after = await resultsOf([...args, '--baseline', dirname(baseline)], env);
    expect([after.code, isRed(after)]).to.deep.equal([2, true]);
    expect(after.output).to.include('expects egl gl45, which did not start');
    expect((await texproof(['merge', after.file, '--out', scratch()])).code).to.equal(2);
    expect((await texproof(['diff', before.file, (await resultsOf(args, env)).file])).code).to.equal(1);
    expect(
      (await mocha({ queries: ['spec/dsa.unbound', NEGATIVE], profiles: ['gles3', 'gl45'], baseline }, env)).output,
    ).to.include('expects egl gl45');
  });

  it('is one that lost a whole runner, unless its baseline is optional', async () => {
    const baseline = await baselineOf(await resultsOf(['run', NEGATIVE, '--runner', 'chrome', '--profile', 'webgl1']));
    const code = async () =>
      (await resultsOf(['run', NEGATIVE, '--baseline', baseline], { PATH: scratch(), DISPLAY: '' })).code;
    expect(await code()).to.equal(2);
    writeFileSync(baseline, JSON.stringify({ ...readJson(baseline), optional: true }));
    expect(await code()).to.equal(0);
  });

  it('is one whose probe shader does not build, and no driver is blamed', async () => {
    const { code, output } = await texproof(['run', PLAIN, ...FAULTY, '--out', scratch()], { FAULT: 'compiler' });
    expect(code).to.equal(2);
    expect(output)
      .to.include('the probe shader did not build')
      .and.not.match(/not compliant/i);
  });

  it('is one whose restarted worker, or further context, got another driver', async () => {
    const restarted = await run([NEGATIVE, PLAIN], 'fallback,crash');
    expect(restarted.code).to.equal(2);
    expect(restarted.output).to.include('the renderer is "software"');
    expect(casesOf(restarted).filter(({ status }) => status === 'pass')).to.deep.equal([]);
    const { code, output } = await texproof(['run', PLAIN, ...FAULTY, '--out', scratch()], {
      FAULT: 'fallback-context',
    });
    expect([code, output.includes('another driver: "software"')]).to.deep.equal([2, true]);
  });
});

describe('a baseline', () => {
  const news = async (args, known, now) => {
    const before = await run(args, known);
    const after = await run([...args, '--baseline', await baselineOf(before)], now);
    const diff = await texproof(['diff', before.file, after.file]);
    expect([isRed(after), diff.code]).to.deep.equal([after.code === 1, after.code]);
    return casesOf(after).map(({ baseline }) => baseline)[0];
  };
  const twoCalls = () => [
    '--cases',
    scratchFile('two.json', {
      steps: [
        'bindTexture(TEXTURE_2D, a)',
        'texImage2D(TEXTURE_2D, 0, RGBA, 1, 1, 1, RGBA, UNSIGNED_BYTE, null)',
        'texImage2D(TEXTURE_2D, -1, RGBA, 1, 1, 0, RGBA, UNSIGNED_BYTE, null)',
      ],
    }),
  ];

  it('shows other texel values', async () =>
    expect(await news([PLAIN], 'everything', 'other-values')).to.equal('changed'));
  it('overlooks values that were never steady', async () =>
    expect(await news([PLAIN], 'stale', 'other-values')).to.equal('known'));
  it('shows another crash', async () => expect(await news([NEGATIVE], 'crash', 'abort')).to.equal('changed'));
  it('shows a second fault', async () => expect(await news(twoCalls(), 'level', 'level,border')).to.equal('changed'));
  it('shows a fault before a known crash', async () =>
    expect(await news(twoCalls(), 'crash', 'crash,border')).to.equal('changed'));
  it('shows a failure of a case that once crashed', async () =>
    expect(await news([NEGATIVE], 'crash-once', 'level')).to.equal('changed'));

  it('has nothing to record of a worker that was killed once', async () => {
    expect((await run([NEGATIVE], 'killed-once')).code).to.equal(0);
  });

  it('keeps the notes of a failure that was skipped, changed or cut short, and drops a fixed one', async () => {
    const args = [
      '--cases',
      scratchFile('float.json', {
        needs: { extensions: ['OES_texture_float'] },
        steps: ['bindTexture(TEXTURE_2D, a)', 'texImage2D(TEXTURE_2D, -1, RGBA, 1, 1, 0, RGBA, FLOAT, null)'],
      }),
    ];
    const file = annotate(await baselineOf(await run(args, 'level')));
    const noted = async (fault) =>
      readFileSync(await baselineOf(await run(args, fault), file), 'utf8').includes('my note');
    expect([await noted('no-float'), await noted('crash'), await noted('level'), await noted('')]).to.deep.equal([
      true,
      true,
      true,
      false,
    ]);
  });

  it('keeps the entries of two GPUs apart, and is red where another has taken the place of its own', async () => {
    const file = annotate(await baselineOf(await run([NEGATIVE], 'level', { RENDERER: 'V3D 4.2' })));
    const other = await run([NEGATIVE, '--baseline', file], '', { RENDERER: 'V3D 7.1' });
    expect([other.code, isRed(other)]).to.deep.equal([1, true]);
    const { implementations } = readJson(await baselineOf(other, file));
    expect(implementations.map(({ renderer, failures }) => [renderer, failures[0]?.reason])).to.deep.equal([
      ['V3D 4.2', 'my note'],
      ['V3D 7.1', undefined],
    ]);
  });

  it('tells a GPU from the versions of its software', () => {
    const same = [
      ['llvmpipe (LLVM 15.0.6, 256 bits)', 'llvmpipe (LLVM 19.1.7, 128 bits)'],
      ['V3D 4.2', 'V3D 4.2.14.0'],
      [
        'RX 6600 (navi23, LLVM 15.0.7, DRM 3.54, 6.5.0-14-generic)',
        'RX 6600 (navi23, LLVM 17.0.6, DRM 3.57, 6.8.0-31-generic)',
      ],
      [
        'ANGLE (Intel, UHD 630 Direct3D11, D3D11-27.20.100.8681)',
        'ANGLE (Intel, UHD 630 Direct3D11, D3D11-31.0.101.2115)',
      ],
    ];
    const different = [
      ['V3D 4.2.14.0', 'V3D 7.1.7.0'],
      ['ANGLE (Broadcom, V3D 4.2, OpenGL ES 3.1)', 'ANGLE (Broadcom, V3D 7.1, OpenGL ES 3.1)'],
      ['VideoCore 5.1', 'VideoCore 6.1'],
      ['Mali-G52 r1', 'Mali-G57 r1'],
    ];
    for (const [a, b] of same) expect(deviceOf(a)).to.equal(deviceOf(b));
    for (const [a, b] of different) expect(deviceOf(a)).not.to.equal(deviceOf(b));
  });

  it('leaves junit.xml green, with the same names on an upgraded driver', async () => {
    const args = ['teximage.level.negative', 'spec/extension.formats'];
    const before = await run(args, 'level,no-float', { RENDERER: 'GPU (LLVM 1.2.3)' });
    const baseline = ['--baseline', await baselineOf(before)];
    const known = await run([...args, ...baseline], 'level,no-float', { RENDERER: 'GPU (LLVM 1.2.3)' });
    const upgraded = await run([...args, ...baseline], '', { RENDERER: 'GPU (LLVM 2.0.0)' });
    const names = (outcome) => junitOf(outcome).match(/<testcase [^>]*name="[^"]*"/g);
    expect([known.code, isRed(known), upgraded.code]).to.deep.equal([0, false, 0]);
    expect(junitOf(known)).to.include('<skipped message="known failure');
    expect(names(upgraded)).to.deep.equal(names(known));
  });
});

describe('shards', () => {
  const merged = async (...renderers) => {
    const shards = renderers.map((RENDERER, i) =>
      run(['teximage.level.negative', '--shard', `${i + 1}/2`], '', { RENDERER }),
    );
    return texproof(['merge', ...(await Promise.all(shards)).map(({ file }) => file), '--out', scratch()]);
  };

  it('merge across vector widths, and not across GPUs', async () => {
    expect((await merged('pipe (128 bits)', 'pipe (256 bits)')).code).to.equal(0);
    const { code, output } = await merged('V3D 4.2', 'V3D 7.1');
    expect([code, output.includes('the renderer is "V3D 7.1", not "V3D 4.2"')]).to.deep.equal([2, true]);
  });
});

describe("a user's expectation", () => {
  const BIND = 'bindTexture(TEXTURE_2D, a)';
  const RED = 'texImage2D(TEXTURE_2D, 0, RGBA, 2, 1, 0, RGBA, UNSIGNED_BYTE, [255, 0, 0, 255, 255, 0, 0, 255])';
  const NEAREST = 'texParameteri(TEXTURE_2D, TEXTURE_MIN_FILTER, NEAREST)';
  const expecting = (call, expectation) => ({ call, expect: expectation });
  const CASES = {
    incomplete: [
      [BIND, RED, expecting('sample(TEXTURE_2D)', { texels: [[1, 0, 0, 1]] })],
      'invalid',
      /incomplete: a mip level is missing/,
    ],
    count: [
      [BIND, NEAREST, RED, expecting('sample(TEXTURE_2D)', { texels: Array(3).fill([1, 0, 0, 1]) })],
      'invalid',
      /lists 3 texels/,
    ],
    value: [[expecting('getParameter(UNPACK_ALIGNMENT)', { value: 8 })], 'invalid', /expects 8, and the specs give 4/],
    error: [[BIND, expecting(RED, { error: 'INVALID_VALUE' })], 'invalid', /the specs give NO_ERROR/],
    narrow: [[expecting('getParameter(MAX_TEXTURE_SIZE)', { value: 2 ** 30 })], 'invalid', /the specs also allow/],
    unattached: [[BIND, expecting('readTexels(TEXTURE_2D, 0)', { texels: [[9, 9, 9, 9]] })], 'skip', /needs/],
    unchecked: [
      [BIND, NEAREST, RED, expecting('sample(TEXTURE_2D)', { texels: [[null, null, null, null]] })],
      'skip',
      /needs a lookup/,
    ],
    right: [
      [BIND, NEAREST, RED, expecting('sample(TEXTURE_2D)', { texels: [[1, 0, 0, 1]], within: 0.02 })],
      'pass',
      /^$/,
    ],
    'beyond the model': [
      [
        BIND,
        NEAREST,
        'texImage2D(TEXTURE_2D, 0, RGBA, 1, 1, 0, RGBA, UNSIGNED_BYTE, null)',
        expecting('sample(TEXTURE_2D)', { texels: [[9, 9, 9, 9]] }),
      ],
      'fail',
      /allowed \(9/,
    ],
  };

  it("is the case's fault if it is not what the specs ask, and never passes unchecked", async () => {
    const file = scratchFile(
      'own.json',
      Object.entries(CASES).map(([id, [steps]]) => ({ id, steps })),
    );
    const outcome = await resultsOf(['run', '--cases', file, ...GLES3]);
    for (const { id, status, message = '' } of casesOf(outcome)) {
      expect(status, id).to.equal(CASES[id][1]);
      expect(message, id).to.match(CASES[id][2]);
    }
    expect(outcome.code).to.equal(2);
    expect(outcome.output).to.include('the case incomplete is at fault, not the implementation');
  });

  it('does not depend on errors that it, or the case before it, left unread', async () => {
    const unread = { call: 'pixelStorei(UNPACK_ALIGNMENT, 3)', unchecked: true };
    const cases = [
      [unread, RED, NEAREST],
      ['sample(TEXTURE_2D)'],
      [
        unread,
        'activeTexture(TEXTURE1)',
        unread,
        BIND,
        NEAREST,
        RED,
        'sample(TEXTURE_2D)',
        'readTexels(TEXTURE_2D, 0)',
      ],
    ];
    const outcome = await resultsOf([
      'run',
      '--cases',
      scratchFile(
        'unread.json',
        cases.map((steps) => ({ steps })),
      ),
      ...GLES3,
    ]);
    expect(casesOf(outcome).map(({ status }) => status)).to.deep.equal(['pass', 'pass', 'pass']);
  });
});
