import { expect } from 'chai';
import fc from 'fast-check';
import { select } from '../engine/select.js';
import { listing as kept } from '../files/listing.js';
import { CASE_PROFILES } from '../gl/profiles.js';
import { cover } from '../scripts/quick/cover.js';
import { cross } from '../suites/framework/rows.js';
import { sweep } from '../suites/framework/sweep.js';
import { listing } from '../suites/listing.js';
import { markOf, quickCases } from '../suites/quick.js';
import PINNED from '../suites/released/quick.json' with { type: 'json' };

describe('the list of cases that the build keeps', () => {
  it('is the one that the families give', () => {
    const textOf = (families) =>
      families.map((family) => JSON.stringify([family.name, CASE_PROFILES.map((profile) => family.cases(profile))]));
    expect(textOf(kept()).toSorted()).to.deep.equal(textOf(listing()).toSorted());
  });
});

describe('the quick subset', () => {
  it('pins only cases that exist, and takes them all', () => {
    const taken = new Set(
      [...select(CASE_PROFILES, { quick: true })].flatMap(([profile, cases]) =>
        cases.map(({ id }) => markOf(profile, id)),
      ),
    );
    const stale = Object.keys(PINNED).filter((name) => PINNED[name].split(' ').some((mark) => !taken.has(mark)));
    expect(stale, 'run npm run choose-quick').to.deep.equal([]);
  });

  it('covers the axes of a sweep that has no pins', () => {
    const rows = () => cross({ a: [1, 2], b: [1, 2, 3] });
    const family = sweep({ name: 'new', description: '', quick: [['b']], rows, requirements: [], steps: () => [] });
    const taken = quickCases(family, 'gles2', [...family.cases('gles2')]);
    expect(Array.from(taken, ({ id }) => id)).to.deep.equal(['new:a=1,b=1', 'new:a=1,b=2', 'new:a=1,b=3']);
  });

  it('is chosen to meet every aim, with no case to spare', () => {
    const candidate = fc.record({
      aims: fc.uniqueArray(fc.nat(20), { maxLength: 5 }),
      cost: fc.integer({ min: 1, max: 50 }),
      shaders: fc.subarray(['a', 'b', 'c']),
      given: fc.constantFrom(false, false, false, true),
    });
    const aimsOf = (candidates) => new Set(candidates.flatMap(({ aims }) => aims));
    const property = fc.property(fc.array(candidate), (all) => {
      const taken = cover(all);
      expect(aimsOf(taken)).to.deep.equal(aimsOf(all));
      expect(taken).to.include.members(all.filter(({ given }) => given));
      for (const one of taken.filter(({ given }) => !given))
        expect(aimsOf(taken.filter((other) => other !== one)).size).to.be.below(aimsOf(all).size);
    });
    fc.assert(property, { seed: 1 });
  });
});
