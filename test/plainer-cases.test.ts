import { expect } from 'chai';
import { CASE_PROFILES } from '../gl/profiles.js';
import { attribute } from '../judge/diagnosis/attribute.js';
import { printCalls } from '../judge/diagnosis/print-calls.js';
import { survey } from '../judge/diagnosis/survey.js';
import { traitsOf } from '../judge/diagnosis/traits.js';
import { prepare } from '../judge/prepare.js';
import { Replay } from '../judge/replay.js';
import { nominalContext } from '../model/context.js';
import { REQUIREMENTS_BY_ID } from '../suites/catalogue.js';
import { FAMILIES } from '../suites/index.js';

const PER_FAMILY = Number(process.env.PER_FAMILY ?? 2);
const MOST_STEPS = 60;

/** A few cases of each family, spread evenly, and every written-out one. */
function someCases(profile) {
  return FAMILIES.flatMap((family) => {
    const all = [...family.cases(profile)].filter(({ large }) => !large);
    const stride = family.name === 'spec/' ? 1 : Math.ceil(all.length / PER_FAMILY);
    return all.filter((_, i) => i % stride === stride >> 1);
  });
}

describe('whichever case fails', () => {
  for (const profile of CASE_PROFILES) {
    it(`on ${profile}, it gets a rule, and the model can judge each of its plainer forms`, () => {
      const outlines = someCases(profile);
      const base = nominalContext(profile, [...new Set(outlines.flatMap(({ extensions = [] }) => extensions))]);
      for (const { id, build, extensions, requirements } of outlines) {
        const context = base.enabling(extensions);
        const built = build(context);
        if (typeof built === 'string' || built.length === 0) continue;
        const steps = built.slice(0, MOST_STEPS).map((step) => ({ ...step, expect: undefined }));
        const trial = {
          steps,
          needs: { extensions },
          failure: { step: steps.length - 1, effect: 'texels', cause: '' },
        };
        expect(REQUIREMENTS_BY_ID.has(attribute(base, trial, requirements).requirement), id).to.equal(true);
        expect(printCalls(base, trial), id).to.have.length.above(0);
        for (const plainer of traitsOf(survey(context, steps), trial.failure).flatMap((trait) => trait.plainer())) {
          const judging = () => {
            const prepared = prepare(base, { extensions, build: () => plainer });
            const replay = new Replay(context);
            for (const step of prepared.steps ?? []) replay.advance(void replay.predict(step));
          };
          expect(judging, id).not.to.throw();
        }
      }
    });
  }
});
