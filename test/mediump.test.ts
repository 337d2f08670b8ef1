import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'chai';
import { resultsOf, scratch } from './support.js';

describe('ES 2.0 with no highp in fragment shaders', () => {
  const SIZED = 'data/sizes:target=TEXTURE_2D,internalformat=RGBA,size=';
  let library;
  before(() => {
    library = join(scratch(), 'libEGL.so');
    execFileSync('cc', ['-shared', '-fPIC', '-o', library, join(import.meta.dirname, 'fixtures/mediump-egl.c')]);
  });
  const run = async (queries, env) => {
    const where = ['--runner', 'egl', '--profile', 'gles2', '--egl-library', library, '--jobs', '1'];
    return (await resultsOf(['run', ...queries, ...where], env)).results.runs[0];
  };

  it('passes a right driver whose coordinates and texels have ten bits, and skips what those cannot show', async () => {
    const queries = ['spec/texparam.min.', 'spec/texparam.mag.', `${SIZED}63x65`, `${SIZED}1025x3`];
    const { implementation, cases } = await run(queries, { FAULT: 'truncate' });
    expect(implementation.mediumBits).to.equal(10);
    expect(cases.length).to.be.above(5);
    expect(
      cases.filter(({ status }) => status !== 'pass').map(({ id, status, message }) => [id, status, message]),
    ).to.deep.equal([[`${SIZED}1025x3`, 'skip', 'needs highp in fragment shaders']]);
  });

  it('fails one whose lookups are a texel out', async () => {
    const { cases } = await run([`${SIZED}16x16`], { FAULT: 'shift' });
    expect(cases.map(({ status }) => status)).to.deep.equal(['fail']);
  });
});
