import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { loadCases } from '../cases/load.js';
import { readSteps } from '../cases/steps.js';
import { resultsOf, scratch, scratchFile, FAULTY } from './support.js';

const outcomeOf = (path) =>
  loadCases([path]).then(
    () => 'accepted',
    ({ message }) => message,
  );
const times = (count, ...steps) => Array(count).fill(steps).flat();
const image = (side) => `texImage2D(TEXTURE_2D, 0, RGBA, ${side}, ${side}, 0, RGBA, UNSIGNED_BYTE, null)`;
const READ = 'readTexels(TEXTURE_2D, 0, { width: 2048, height: 2048 })';

describe("the cost of users' cases", () => {
  const CASES = {
    'large reads': [times(5, READ), /the case's lookups and reads/],
    'reads of a whole image': [[image(512), ...times(100, 'readTexels(TEXTURE_2D, 0)')], /the case's lookups/],
    lookups: [times(200, 'sample(TEXTURE_2D, { origin: [0], columns: 128, rows: 64 })'), /the case's lookups/],
    'a read through many updates': [
      [...times(500, 'texSubImage2D(TEXTURE_2D, 0, 0, 0, 1, 1, RGBA, UNSIGNED_BYTE, [1, 2, 3, 4])'), READ],
      /the case's lookups/,
    ],
    mipmaps: [[image(2048), ...times(100, 'generateMipmap(TEXTURE_2D)')], /the case's images/],
    storage: [['texStorage2D(TEXTURE_CUBE_MAP, 1, RGBA32F, 2048, 2048)'], /the case's images/],
    buffers: [
      ['bufferData(PIXEL_UNPACK_BUFFER, { array: Float32Array, values: [1], length: 100000000 })'],
      /the case's images/,
    ],
    'a 4K image with its mipmaps, read and sampled': [
      [image(4096), 'generateMipmap(TEXTURE_2D)', READ, 'sample(TEXTURE_2D)'],
      /accepted/,
    ],
    'many looks at a small image': [[image(4), ...times(5000, 'sample(TEXTURE_2D)')], /accepted/],
  };
  for (const [name, [steps, outcome]] of Object.entries(CASES))
    it(`is counted for ${name}`, async () =>
      expect(await outcomeOf(scratchFile('a.json', { steps }))).to.match(outcome));

  it('is counted over a whole folder', async () => {
    const folder = scratch();
    for (let i = 0; i < 40; i++) writeFileSync(join(folder, `${i}.json`), JSON.stringify({ steps: [image(8192)] }));
    expect(await outcomeOf(folder)).to.match(/the run's images and buffers/);
  });

  it('is counted with aliases spelt out', async () => {
    const call = `bufferData(PIXEL_UNPACK_BUFFER, [${times(20000, 1).join()}])`;
    expect(await outcomeOf(scratchFile('a.yaml', `steps:\n- &c "${call}"\n${'- *c\n'.repeat(500)}`))).to.match(
      /repeated by aliases/,
    );
  });

  it('is bounded for a file without end', async () => expect(await outcomeOf('/dev/zero')).to.match(/the limit is/));

  it('splits a heavy batch, and a crash is still pinned on its case', async () => {
    const heavy = (...more) => ({ steps: ['bindTexture(TEXTURE_2D, a)', image(2400), ...more] });
    const file = scratchFile('a.json', [heavy(), heavy(image(1).replace(', 0,', ', -1,')), heavy()]);
    const { results } = await resultsOf(['run', '--cases', file, ...FAULTY], { FAULT: 'crash' });
    expect(results.runs[0].cases.map(({ status }) => status)).to.deep.equal(['pass', 'crash', 'pass']);
  });

  it('may be declared large', async () => {
    const [{ own }] = await loadCases([scratchFile('a.json', { large: true, steps: [image(8192)] })]);
    expect(own.large).to.equal(true);
  });
});

describe('a pasted call', () => {
  it('keeps comments and a second call out of its arguments', () => {
    for (const text of ['(GL_TEXTURE_2D, tex); // as in draw()', "(GL_TEXTURE_2D, /* it's (a) */ tex) /* b() */"])
      expect(readSteps([`glBindTexture${text}`])[0].args).to.deep.equal(['TEXTURE_2D', 'tex']);
    expect(readSteps(['bindTexture(TEXTURE_2D, "a//b;")'])[0].args[1]).to.equal('a//b;');
    expect(() => readSteps(['bindTexture(TEXTURE_2D, tex); draw()'])).to.throw(/only one call/);
  });
});
