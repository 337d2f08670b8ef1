import { expect } from 'chai';
import { gridOf } from '../judge/check.js';
import { prepare } from '../judge/prepare.js';
import { Replay } from '../judge/replay.js';
import { judge } from '../judge/judge.js';
import { nominalContext } from '../model/context.js';
import { enumValue } from '../gl/enums.js';
import { CASE_PROFILES } from '../gl/profiles.js';
import { FAMILIES } from '../suites/index.js';

/** 1234.5678 as a float, and no likely integer or colour. */
const GARBAGE = 0x449a522b;

/** What an implementation gives that is right in all but its texels. */
function garbageFor({ context, steps }) {
  const replay = new Replay(context);
  return steps.map((step) => {
    replay.predict(step);
    const { errors, values = [], atLeast } = replay.check(step);
    const grid = gridOf(step);
    const [value = atLeast] = values;
    replay.advance();
    return {
      errors: step.unchecked ? undefined : errors.slice(0, 1).filter(Boolean),
      value: typeof value === 'string' && /^[A-Z]/.test(value) ? enumValue(value) : value,
      words: grid && new Uint32Array(grid.columns * grid.rows * (grid.encoding === 'ubyte' ? 1 : 4)).fill(GARBAGE),
    };
  });
}

function outcomeOf(prepared) {
  const { mismatches, skip } = judge(prepared.context, prepared.steps, garbageFor(prepared));
  if (mismatches.some(({ way }) => way === 'texels')) return 'fail';
  return skip ? 'skip' : 'pass';
}

describe('garbage texels', () => {
  for (const profile of CASE_PROFILES) {
    it(`pass no case that looks at texels on ${profile}`, () => {
      const outlines = FAMILIES.flatMap((family) => [...family.cases(profile)]);
      const context = nominalContext(profile, [...new Set(outlines.flatMap(({ extensions = [] }) => extensions))]);
      const passing = [];
      let looking = 0;
      for (const outline of outlines) {
        const prepared = prepare(context, outline);
        if (typeof prepared === 'string' || !prepared.steps.some(gridOf)) continue;
        looking++;
        // A wrong texel fails a case whatever follows, so the first look settles nearly all of them.
        const start = { ...prepared, steps: prepared.steps.slice(0, prepared.steps.findIndex(gridOf) + 1) };
        if (outcomeOf(start) !== 'fail' && outcomeOf(prepared) === 'pass') passing.push(outline.id);
      }
      expect(looking).to.be.above(1000);
      expect(passing).to.deep.equal([]);
    });
  }
});
