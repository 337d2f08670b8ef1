import { expect } from 'chai';
import { PROFILES } from '../gl/profiles.js';
import { evaluate } from '../judge/evaluate.js';
import { footprintOf, oversize } from '../judge/footprint.js';
import { Context, nominalContext } from '../model/context.js';
import { empty } from '../suites/framework/answers.js';
import { CUBE, RGBA, T2D, gl, store, texture, upload } from '../suites/framework/steps.js';
import { FAMILIES } from '../suites/index.js';
import { BASELINES, resultsOf, texproof } from './support.js';

const MIB = 2 ** 20;
const LARGEST_LIMITS = {
  MAX_TEXTURE_SIZE: 32768,
  MAX_CUBE_MAP_TEXTURE_SIZE: 32768,
  MAX_RECTANGLE_TEXTURE_SIZE: 32768,
  MAX_3D_TEXTURE_SIZE: 16384,
  MAX_ARRAY_TEXTURE_LAYERS: 2048,
  MAX_SAMPLES: 32,
  MAX_COLOR_TEXTURE_SAMPLES: 32,
  MAX_COMBINED_TEXTURE_IMAGE_UNITS: 192,
};
/** What only a huge image can test. */
const HUGE = [
  /^validation\/largest:target=(TEXTURE_2D,level=last|TEXTURE_CUBE_MAP)/,
  /^validation\/limits:rule=size.too-large,target=TEXTURE_CUBE_MAP/,
  /^(storage|targets)\/refusals:target=TEXTURE_CUBE_MAP(_ARRAY)?,wrong=large-size/,
  /^targets\/past-last-level:/,
];

describe('the memory of a case', () => {
  const browser = nominalContext('webgl2');
  const mebibytes = (steps, context = browser) => footprintOf(context, steps) / MIB;

  it('counts the base level and the chain that a later level implies', () => {
    expect(mebibytes([...texture(T2D), empty(RGBA, [1, 1], 12)])).to.be.closeTo((64 * 4) / 3, 0.01);
  });

  it('counts six faces for one, and once', () => {
    const faces = ['POSITIVE_X', 'NEGATIVE_Z'].map((face) => empty(RGBA, [512, 512], 0, `TEXTURE_CUBE_MAP_${face}`));
    expect(mebibytes([...texture(CUBE), ...faces])).to.be.closeTo(8, 0.01);
  });

  it('adds up textures, and counts a call that must be refused', () => {
    const steps = ['a', 'b'].flatMap((label) => [
      gl.bindTexture('TEXTURE_RECTANGLE', label),
      empty(RGBA, [32768, 8], 0, 'TEXTURE_RECTANGLE'),
    ]);
    expect(mebibytes(steps)).to.equal(2);
  });

  it('counts what a native driver is lent', () => {
    const steps = [...texture(T2D), ...store({ UNPACK_ROW_LENGTH: MIB }), upload(T2D, RGBA, [1, 2])];
    expect(mebibytes(steps)).to.be.below(1);
    expect(mebibytes(steps, nominalContext('gles3'))).to.be.at.least(64);
  });

  for (const profile of PROFILES) {
    it(`is at most 256 MiB on ${profile} with the largest limits, or the case is not played`, async () => {
      const outlines = FAMILIES.flatMap((family) => [...family.cases(profile)]);
      const extensions = [...new Set(outlines.flatMap((outline) => outline.extensions ?? []))];
      const { implementation } = nominalContext(profile, extensions);
      const base = new Context(profile, { ...implementation, limits: { ...implementation.limits, ...LARGEST_LIMITS } });
      const over = outlines.filter((outline) => {
        const context = base.enabling(outline.extensions);
        const steps = outline.build(context);
        return typeof steps !== 'string' && oversize(context, steps);
      });
      expect(over.map(({ id }) => id).filter((id) => !HUGE.some((pattern) => pattern.test(id)))).to.deep.equal([]);
      const played = [];
      const verdicts = await evaluate({ play: (scripts) => (played.push(...scripts), []) }, base, over);
      expect(played).to.have.length(0);
      expect(verdicts.map(({ skipKind }) => skipKind)).to.include('oversized');
    });
  }

  it('is held to --max-memory, by a skip that says what it needs and that no baseline minds', async () => {
    const id = 'validation/largest:target=TEXTURE_2D,level=last';
    const args = [id, '--runner', 'egl', '--profile', 'gles3'];
    const limited = await resultsOf(['run', ...args, '--baseline', BASELINES]);
    const [skipped] = limited.results.runs[0].cases;
    expect(skipped).to.include({ status: 'skip', skipKind: 'oversized' }).and.not.to.have.property('baseline');
    expect((await texproof(['explain', ...args])).output).to.include(skipped.message);
    const [, needed] = /--max-memory (\d+)/.exec(skipped.message);
    const [run] = (await resultsOf(['run', ...args, '--max-memory', needed])).results.runs;
    expect(run.cases[0].skipKind).not.to.equal('oversized');
    expect(run.flags).to.include(`--max-memory=${needed}`);
  });
});
