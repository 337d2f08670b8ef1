import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { accountOf } from '../explain/account.js';
import { prepare } from '../judge/prepare.js';
import { nominalContext } from '../model/context.js';
import { FAMILIES, casesOf } from '../suites/index.js';
import { FAULTY, scratch, scratchFile, texproof } from './support.js';

const explain = (name, text, ...args) => texproof(['explain', scratchFile(name, text), ...args]);
const summaryOf = ({ output }) => output.slice(output.search(/^(Mistakes|No mistake)/m));

describe('texproof explain', () => {
  it('says why the example is black, and how to cure it', async () => {
    const run = await texproof(['explain', 'examples/black-texture.c']);
    expect(run.output).to.include('egl gl45').and.include('observed: NO_ERROR, (0, 0, 0, 1) everywhere');
    expect(run.output).to.match(/rule: +texparam\.min\.incomplete \(OpenGL 4\.\d core §/);
    expect(summaryOf(run)).to.include('level 1 should be 64×64').and.include('generateMipmap');
    expect(run.code).to.equal(0);
  });

  it('lists all mistakes at once, in a file with a BOM and CRLF', async () => {
    const run = await explain(
      'all.cpp',
      [
        '\ufeffglBindTexture(GL_TEXTURE_2D, id);',
        'glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR_MIPMAP_LINEAR);',
        'glTexImage2D(GL_TEXTURE_2D, 0, GL_R32UI, 2, 2, 0, GL_RED, GL_UNSIGNED_INT, nullptr);',
        'GLubyte tight[18];',
        'glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 3, 2, 0, GL_RGB, GL_UNSIGNED_BYTE, tight);',
        'glBindTexture(GL_TEXTURE_2D, 0);',
        'glDeleteTextures(1, &id);',
      ].join('\r\n'),
    );
    expect(summaryOf(run))
      .to.match(/line 2: .*INVALID_ENUM.*NEAREST or LINEAR/)
      .and.match(/line 3: .*INVALID_OPERATION.*format RED_INTEGER/)
      .and.match(/line 5: .*needs 21 bytes, and is given 18.*skewed/)
      .and.match(/texture id is incomplete/);
    expect(run.code).to.equal(0);
  });

  it('takes WebGL code for WebGL, and never runs it', async () => {
    const trace = join(scratch(), 'ran');
    const run = await explain(
      'code.mjs',
      `(await import('node:fs')).writeFileSync(${JSON.stringify(trace)}, '');
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 3, 3, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);`,
    );
    expect(run.output).to.include('The profile is webgl1');
    expect(summaryOf(run)).to.include('a mip level is missing').and.include('not a power of two');
    expect(existsSync(trace)).to.equal(false);
  });

  it('says what would go wrong on plain ES 2.0', async () => {
    const run = await explain(
      'A.java',
      `GLES20.glTexParameteri(GLES20.GL_TEXTURE_2D, GLES20.GL_TEXTURE_MIN_FILTER, GLES20.GL_NEAREST);
      GLES20.glTexImage2D(GLES20.GL_TEXTURE_2D, 0, GLES20.GL_RGBA, 6, 4, 0, GLES20.GL_RGBA, GLES20.GL_UNSIGNED_BYTE, data);`,
    );
    expect(run.output).to.include('egl gles2');
    expect(summaryOf(run)).to.include('(0, 0, 0, 1)').and.include('CLAMP_TO_EDGE');
  });

  it('names the filter, the level and the wrap mode of a case that passes', async () => {
    const steps = [
      'bindTexture(TEXTURE_2D, a)',
      'texImage2D(TEXTURE_2D, 0, RGBA, 4, 4, 0, RGBA, UNSIGNED_BYTE, { array: Uint8Array, values: [9], length: 64 })',
      'generateMipmap(TEXTURE_2D)',
      'texParameteri(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR_MIPMAP_NEAREST)',
      'sample(TEXTURE_2D, { lod: 1, spread: true })',
    ];
    const { output, code } = await explain('case.json', { steps }, '--profile', 'gles3');
    expect(output)
      .to.include('LINEAR_MIPMAP_NEAREST blends the nearest texels of level 1.')
      .and.include('TEXTURE_WRAP_S applies: REPEAT')
      .and.include('No mistake');
    expect(code).to.equal(0);
  });

  it('gives a reason for every step of every written-out case', () => {
    const context = nominalContext('gl45');
    const written = FAMILIES.find(({ name }) => name === 'spec/');
    for (const outline of casesOf(written, 'gl45').values()) {
      const prepared = prepare(context, outline);
      if (typeof prepared === 'string' || prepared.large) continue;
      for (const { reasons } of accountOf(prepared.context, prepared.steps.slice(0, 40), [], []))
        expect(reasons[0].text, outline.id)
          .to.match(/\w.*\.$/)
          .and.not.match(/undefined(?! texels)/);
    }
  });

  it('exits with 1 if the implementation is wrong', async () => {
    const { output, code } = await texproof(['explain', 'spec/teximage.level.negative', ...FAULTY], { FAULT: 'level' });
    expect(output).to.include('✗ not allowed').and.include('The implementation did what the specs do not allow');
    expect(code).to.equal(1);
  });

  it('pins a crash on its step, and still shows the steps before it', async () => {
    const code = `gl.bindTexture(gl.TEXTURE_2D, a);
      gl.texImage2D(gl.TEXTURE_2D, -1, gl.RGBA, 1, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);`;
    const run = await texproof(['explain', scratchFile('crash.js', code), ...FAULTY], { FAULT: 'crash' });
    expect(run.output).to.include('observed: NO_ERROR').and.include('Step 2: the implementation crashes');
    expect(run.code).to.equal(1);
  });

  it('finds a late mistake in a long dump, beside one that every frame makes', async () => {
    const frame = (i) => [
      'glBindTexture(target = GL_TEXTURE_2D, texture = 1)',
      'glTexParameteri(target = GL_TEXTURE_2D, pname = GL_TEXTURE_MAG_FILTER, param = GL_REPEAT)',
      `glUniform1f(location = 0, v0 = ${i})`,
    ];
    const calls = Array.from({ length: 7000 }, (_, i) => frame(i)).flat();
    calls.push('glPixelStorei(pname = GL_UNPACK_ALIGNMENT, param = 3)');
    const run = await explain('dump.txt', calls.map((call, i) => `${i} ${call}`).join('\n'));
    expect(summaryOf(run))
      .to.match(/Step 2, call 1, and 6,999 later steps: .*INVALID_ENUM/)
      .and.match(/call 21000: .*INVALID_VALUE/);
    expect(run.output).to.include('Not shown: 13,998 steps');
    expect(run.code).to.equal(0);
  });

  it('says which compressed formats must be listed', async () => {
    const run = await explain('list.c', 'glGetIntegerv(GL_COMPRESSED_TEXTURE_FORMATS, list);', '--profile', 'gles3');
    expect(run.output).to.match(/why: .*require those of .*ETC2.*\n +rule: +compressed\.list/);
  });

  it('exits with 2 for input that it cannot read', async () => {
    const { output, code } = await explain('big.c', ' '.repeat(2 ** 20 + 1));
    expect(output).to.include('the limit is');
    expect(code).to.equal(2);
  });
});
