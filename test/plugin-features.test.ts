import { expect } from 'chai';
import { IMPLEMENTATION } from './fake-workers.js';
import { resultsOf, scratchFile } from './support.js';

const bind = { call: 'bindTexture', args: ['TEXTURE_2D', 'a'] };
const sample = (probe) => ({ call: 'sample', args: ['TEXTURE_2D', probe] });
const CASES = Object.entries({
  first: bind,
  newer: { call: 'texSubImage3D', args: ['TEXTURE_3D', 0, 0, 0, 0, 0, 0, 0, 'RGBA', 'UNSIGNED_BYTE', null] },
  lod: sample({ function: 'textureLod' }),
  vertex: sample({ stage: 'vertex' }),
}).map(([id, step]) => ({ id, steps: [bind, step] }));

/** The outcome of each case on a Runner that sees INVALID_ENUM in every step, and so fails whatever it is given. */
async function outcomesWith(features) {
  const plugin = scratchFile(
    'runner.mjs',
    `export default {
      name: 'erring',
      profiles: ['gles3'],
      features: ${JSON.stringify(features)},
      open: async () => ({
        implementation: ${JSON.stringify(IMPLEMENTATION)},
        play: async (scripts) => scripts.map(({ steps }) => ({ observations: steps.map(() => ({ errors: [0x500] })) })),
        close() {},
      }),
    };`,
  );
  const { results } = await resultsOf(['run', '--cases', scratchFile('cases.json', CASES), '--runner', plugin]);
  return results.runs[0].cases.map(({ id, status, message }) => `${id} ${status === 'skip' ? message : status}`);
}

const lacks = (feature) => `cannot be played: the plug-in does not list ${feature} among its features`;

describe('a plug-in Runner', () => {
  it('skips what is newer than it knows', async () => {
    expect(await outcomesWith(undefined)).to.deep.equal([
      'first fail',
      `lod ${lacks('textureLod')}`,
      `newer ${lacks('texSubImage3D')}`,
      `vertex ${lacks('lookups in the vertex stage')}`,
    ]);
  });

  it('is given the cases whose features it lists', async () => {
    expect(await outcomesWith(['lookups in the vertex stage', 'texSubImage3D'])).to.deep.equal([
      'first fail',
      `lod ${lacks('textureLod')}`,
      'newer fail',
      'vertex fail',
    ]);
  });
});
