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

/** Linker arguments that put a function of ours in place of one of the driver's. */
function replacing(name, parameters, body) {
  const shim = `#include <string.h>
void *__real_eglGetProcAddress(const char *name);
static void broken(${parameters}) { ${body} }
void *__wrap_eglGetProcAddress(const char *name) {
  return strcmp(name, "${name}") ? __real_eglGetProcAddress(name) : (void *)broken;
}
`;
  return [scratchFile('shim.c', shim), '-Wl,--wrap=eglGetProcAddress'];
}

async function runIn(cwd, fault = []) {
  expect(
    await execute('cc', ['-std=c99', '-Wall', '-Werror', 'repro.c', ...fault, '-o', 'repro', '-lEGL'], { cwd }),
  ).to.deep.equal({ code: 0, output: '' });
  return { ...(await execute('./repro', [], { cwd })), cwd };
}

const compileAndRun = async (args) => runIn(await write([...args, '--runner', 'egl']));

const WRAP = 'spec/scenario.wrap-figure';

describe('reproducers', () => {
  describe('in C, of a case that draws,', () => {
    let cwd;
    before(async () => (cwd = await write([WRAP, '--runner', 'egl', '--profile', 'gles3'])));

    it('fail on a faulty driver only', async () => {
      const mirrorless =
        'void (*real)(unsigned, unsigned, int) = __real_eglGetProcAddress("glTexParameteri"); real(t, p, v == 0x8370 ? 0x2901 : v);';
      const { code, output } = await runIn(
        cwd,
        replacing('glTexParameteri', 'unsigned t, unsigned p, int v', mirrorless),
      );
      expect(output).to.match(/expected .* observed [^]*FAIL\n$/);
      expect([code, (await runIn(cwd)).code]).to.deep.equal([1, 0]);
    });

    it('give no verdict if they cannot judge', async () => {
      const { code, output } = await runIn(cwd, replacing('glLinkProgram', 'unsigned program', ''));
      expect(output)
        .to.include('did not link')
        .and.not.match(/PASS|FAIL/);
      expect(code).to.equal(2);
    });
  });

  it('of a case that only checks errors hold nothing for drawing', async () => {
    const { code, cwd } = await compileAndRun(['spec/teximage.level.negative', '--profile', 'gles3']);
    const source = readFileSync(join(cwd, 'repro.c'), 'utf8');
    expect(code).to.equal(0);
    expect(source).not.to.match(/Shader|glDraw|Framebuffer|expect_texels|prepare_to_draw/);
    expect(source.split('\n').length).to.be.below(160);
  });

  it('in C make lookups in the vertex stage', async () => {
    const green = { array: 'Uint8Array', values: [0, 255, 0, 255] };
    const steps = [
      { call: 'bindTexture', args: ['TEXTURE_2D', 'a'] },
      { call: 'texImage2D', args: ['TEXTURE_2D', 0, 'RGBA', 1, 1, 0, 'RGBA', 'UNSIGNED_BYTE', green] },
      ...['textureLod', 'texelFetch'].map((name) => ({
        call: 'sample',
        args: ['TEXTURE_2D', { function: name, stage: 'vertex' }],
      })),
    ];
    const { output, cwd } = await compileAndRun([scratchFile('vertex.json', { id: 'v', steps }), '--profile', 'gles3']);
    expect(readFileSync(join(cwd, 'repro.c'), 'utf8'))
      .to.include('textureLod(')
      .and.include('texelFetch(');
    expect(output).to.match(/PASS\n$/);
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

  it('for Node fail on the faulty implementation only, and come with a bug report', async () => {
    const out = await write([WRAP, ...FAULTY], { FAULT: 'mirror', RENDERER: 'Mirrorless' });
    expect(readFileSync(join(out, 'bug-report.md'), 'utf8'))
      .to.include('Mirrorless')
      .and.include('MIRRORED_REPEAT')
      .and.match(/3\.7\.\d/);
    const script = join(out, 'repro.cjs');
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
      await page.evaluateOnNewDocument(`{
        const real = WebGL2RenderingContext.prototype.texParameteri;
        WebGL2RenderingContext.prototype.texParameteri = function (target, pname, value) {
          real.call(this, target, pname, location.hash && value === this.MIRRORED_REPEAT ? this.REPEAT : value);
        };
      }`);
      for (const [id, title, hash = ''] of [
        [WRAP, 'FAIL', '#faulty'],
        [WRAP, 'PASS'],
        ['spec/webgl.source.upload', 'PASS'],
        ['webgl/bad-sources:source=tainted', 'PASS'],
      ]) {
        await page.goto(
          pathToFileURL(join(await write([id, '--runner', 'chrome', '--profile', 'webgl2']), 'repro.html')).href + hash,
        );
        await page.waitForFunction(() => document.title !== 'running');
        expect(await page.title(), await page.$eval('#log', (log) => log.textContent)).to.equal(title);
      }
    } finally {
      await browser.close();
    }
  });
});
