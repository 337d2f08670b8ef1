import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { VirtualDisplay } from '../engine/display.js';
import { FAULTY, chrome, execute, scratch, scratchFile, texproof } from './support.js';

async function write(args, env) {
  const out = scratch();
  const { code, output } = await texproof(['repro', ...args, '--out', out], env);
  expect(code, output).to.equal(0);
  return out;
}

async function compileAndRun(args) {
  const cwd = await write([...args, '--runner', 'egl']);
  expect(
    await execute('cc', ['-std=c99', '-Wall', '-Werror', 'repro.c', '-o', 'repro', '-lEGL'], { cwd }),
  ).to.deep.equal({ code: 0, output: '' });
  return { ...(await execute('./repro', [], { cwd })), cwd };
}

describe('reproducers', () => {
  it('in C show a Mesa finding, and come with a bug report', async () => {
    const { code, output, cwd } = await compileAndRun(['spec/complete.filterable', '--profile', 'gles3']);
    expect(output).to.match(/expected .* observed 1 0 0 1[^]*FAIL/);
    expect(code).to.equal(1);
    expect(readFileSync(join(cwd, 'bug-report.md'), 'utf8'))
      .to.include('llvmpipe')
      .and.include('DEPTH_COMPONENT16')
      .and.include('3.8.13');
  });

  const PASSING = [
    'spec/dsa.no-side-effects',
    'spec/dsa.texture.invalid',
    'spec/teximage.pbo.source',
    'spec/teximage.null.render-target',
    'spec/texparam.sampler.override:call=named',
    'spec/texparam.wrap.border-color:call=bound',
    'spec/teximage.format.integer',
  ];
  it('in C pass where the driver is right', async () => {
    for (const id of PASSING) expect((await compileAndRun([id, '--profile', 'gl45'])).output, id).to.match(/PASS\n$/);
    expect((await compileAndRun(['spec/teximage.format.luminance', '--profile', 'gles2'])).output).to.match(
      /OpenGL ES 2\.0[^]*PASS/,
    );
  });

  it("keep a case's text out of the code", async () => {
    const id = '*/ "); exit(7); ??/ </script>\\';
    const { code, output } = await compileAndRun([
      scratchFile('odd.json', { id, steps: [{ call: 'bindTexture', args: ['TEXTURE_2D', id] }] }),
      '--profile',
      'gles3',
    ]);
    expect(output).to.include(id);
    expect(code).to.equal(0);
  });

  it('for Node fail on the faulty implementation only', async () => {
    const script = join(await write(['spec/scenario.wrap-figure', ...FAULTY], { FAULT: 'mirror' }), 'repro.cjs');
    const display = new VirtualDisplay();
    try {
      const exitWith = async (FAULT) =>
        (await execute(process.execPath, [script], { env: { FAULT, DISPLAY: await display.name() } })).code;
      expect([await exitWith('mirror'), await exitWith('')]).to.deep.equal([1, 0]);
    } finally {
      await display.stop();
    }
  });

  it('for a browser show its fault, and pass where it has none', async () => {
    const browser = await chrome();
    try {
      const page = await browser.newPage();
      for (const [id, title] of [
        ['spec/texparam.compare.mode', 'FAIL'],
        ['spec/webgl.source.upload', 'PASS'],
        ['webgl/bad-sources:source=tainted', 'PASS'],
      ]) {
        await page.goto(
          pathToFileURL(join(await write([id, '--runner', 'chrome', '--profile', 'webgl2']), 'repro.html')).href,
        );
        await page.waitForFunction(() => document.title !== 'running');
        expect(await page.title(), await page.$eval('#log', (log) => log.textContent)).to.equal(title);
      }
    } finally {
      await browser.close();
    }
  });
});
