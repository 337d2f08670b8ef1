import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'chai';
import { GL } from '../gl/enums.js';
import { eglAdapter } from '../runners/egl/runner.js';
import { resultsOf, scratch, statusesOf } from './support.js';

describe('a robust context', () => {
  const [MIPMAPS, PLAIN] = ['spec/teximage.mipmap.generate', 'spec/teximage.size.kept'];
  let library;
  before(() => {
    library = join(scratch(), 'libEGL.so');
    execFileSync('cc', ['-shared', '-fPIC', '-o', library, join(import.meta.dirname, 'fixtures/resetting-egl.c')]);
  });
  const run = (profile, env) =>
    resultsOf(['run', MIPMAPS, PLAIN, '--profile', profile, '--runner', 'egl', '--egl-library', library], env);

  for (const profile of ['gles3', 'gl45']) {
    it(`is what egl gets on ${profile}`, async () => {
      const context = await (await eglAdapter(profile, {}, { display: () => Promise.resolve(false) })).open();
      const strategy = new Int32Array(1);
      context.gl.getIntegerv(GL.RESET_NOTIFICATION_STRATEGY, strategy);
      context.destroy();
      expect(strategy[0]).to.equal(GL.LOSE_CONTEXT_ON_RESET);
    });
  }

  it('makes a reset the crash of its case, and the run goes on', async () => {
    const { results } = await run('gles3');
    expect(statusesOf(results)).to.include({ [`gles3 ${MIPMAPS}`]: 'crash', [`gles3 ${PLAIN}`]: 'pass' });
    expect(results.runs[0].cases.find(({ id }) => id === MIPMAPS).message).to.include('the context was lost');
  });

  it('gives way to a plain one where the driver refuses it', async () => {
    const { results } = await run('gles3', { FAULT: 'fragile' });
    expect(statusesOf(results)).to.include({ [`gles3 ${MIPMAPS}`]: 'pass', [`gles3 ${PLAIN}`]: 'pass' });
  });
});
