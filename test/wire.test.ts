import { expect } from 'chai';
import fc from 'fast-check';
import { sequenceSource } from '../explore/sequences.js';
import { nominalContext } from '../model/context.js';
import { NODE_CODEC } from '../runners/browser/bundle.js';
import { PAGE_CODEC } from '../runners/browser/page-codec.js';
import { packPlaybacks, packScripts, unpackPlaybacks, unpackScripts } from '../runners/browser/wire.js';

const SEEDED = { seed: 20270103, numRuns: 200 };
const asJson = (value) => JSON.parse(JSON.stringify(value));

describe('what crosses to a page', () => {
  it('arrives as the same scripts', () => {
    const scripts = sequenceSource(
      nominalContext('webgl2'),
      1,
      20,
    )(0).map((steps, i) => ({
      steps: steps.map(({ call, args }, j) => ({ call, args, unchecked: j % 5 === 0 })),
      certain: steps.map((_, j) => j % 3 === 0),
      extensions: i % 2 ? ['EXT_sRGB'] : [],
      fresh: i % 3 === 0,
    }));
    expect(unpackScripts(packScripts(scripts, NODE_CODEC), PAGE_CODEC)).to.deep.equal(asJson(scripts));
  });

  it('comes back as the same observations', () => {
    const observation = fc.record(
      {
        errors: fc.array(fc.integer({ min: 0x500, max: 0x506 }), { maxLength: 3 }),
        value: fc.oneof(fc.integer(), fc.string(), fc.constant(null)),
        words: fc.uint32Array(),
        refused: fc.constant(true),
        thrown: fc.string(),
      },
      { requiredKeys: [] },
    );
    const playback = fc.oneof(
      fc.record({ observations: fc.array(observation) }),
      fc.record({ unplayable: fc.string() }),
    );
    const property = fc.property(fc.array(playback), (playbacks) => {
      expect(asJson(unpackPlaybacks(packPlaybacks(playbacks, PAGE_CODEC), NODE_CODEC))).to.deep.equal(
        asJson(playbacks),
      );
    });
    fc.assert(property, SEEDED);
  });
});
