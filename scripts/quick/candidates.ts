// What each case would give the quick subset, and what it would cost.
import { CALLS, extentOf } from '../../gl/calls.js';
import type { Step } from '../../gl/calls.js';
import { PARAMETERS, PIXEL_STORE } from '../../gl/parameters.js';
import type { Profile } from '../../gl/profiles.js';
import { TARGETS } from '../../gl/targets.js';
import { gridOf } from '../../judge/check.js';
import { prepare } from '../../judge/prepare.js';
import { Replay } from '../../judge/replay.js';
import { nominalContext } from '../../model/context.js';
import type { Context } from '../../model/context.js';
import { COMPRESSED_FORMATS } from '../../model/formats/compressed-formats.js';
import { FORMATS } from '../../model/formats/internal-formats.js';
import type { CaseOutline, Family } from '../../suites/framework/family.js';
import { stemOf } from '../../suites/framework/ids.js';
import { FAMILIES, WRITTEN_OUT, casesOf } from '../../suites/index.js';
import { quickValuesOf } from '../../suites/quick.js';
import type { Candidate } from './cover.js';
import { factFinder } from './facts.js';
import type { FactName, Facts } from './facts.js';

/** Every combination of these facts that a step of the suite has gets a case. */
const OF_ANY_STEP: readonly (readonly FactName[])[] = [
  ['call', 'rule'],
  ['call', 'pname', 'rule'],
  ['command', 'argument', 'rule'],
  ['command', 'binding', 'rule'],
  ['command', 'format', 'rule'],
  ['command', 'type', 'rule'],
  ['command', 'kind', 'rule'],
  ['internalformat', 'rule'],
];

/** Likewise, among the steps that break no rule. */
const OF_LEGAL_STEPS: readonly (readonly FactName[])[] = [
  ['call', 'binding'],
  ['command', 'pname', 'param'],
  ['command', 'internalformat'],
  ['command', 'kind', 'format'],
  ['command', 'mutability'],
  ['command', 'previous'],
  ['command', 'store', 'binding'],
  ['effect', 'format', 'type'],
  ['setting', 'binding'],
  ['lookup', 'binding'],
];

/** Rough shares of the time of a plain case. They need only rank cases that give the same. */
const COSTS = {
  step: 1 / 25,
  look: 1 / 4,
  lookup: 1 / 400,
  /** The model filters the base level for each lookup in a generated one. */
  generatedLookup: 1 / 40,
  texel: 1 / 20_000,
  /** A case that may cost a process, or a great deal of memory. */
  risk: 50,
};

/** A driver may compile a shader for these, for each kind of texture and each way of sampling it. */
const DRAWS = /^(sample|generate|copyTex|blit)/;
const UNIFORM_SETTINGS = /LEVEL|BORDER_COLOR/;

function combinations(facts: Facts, names: readonly FactName[]): string[] {
  return names.reduce(
    (heads, name) => heads.flatMap((head) => facts[name]?.map((value) => `${head}|${value}`) ?? []),
    [names.join()],
  );
}

function shaderOf({ command, lookup, binding, stored, setting }: Facts): string {
  return [command, lookup, binding, stored, setting?.filter((one) => !UNIFORM_SETTINGS.test(one))].join();
}

function costOf(step: Step, generated: boolean): number {
  const { effect } = CALLS[step.call];
  if (effect === 'define') return extentOf(step).reduce((texels, extent) => texels * extent, COSTS.texel);
  const grid = effect === 'look' && gridOf(step);
  return grid ? COSTS.look + grid.columns * grid.rows * (generated ? COSTS.generatedLookup : COSTS.lookup) : 0;
}

/** A context that has every extension which a case or the model knows. */
function richestContext(profile: Profile): Context {
  const tables = [FORMATS, COMPRESSED_FORMATS, PARAMETERS, PIXEL_STORE];
  const parts = [...tables.flatMap((table) => [...table.values()]), ...Object.values(TARGETS), ...Object.values(CALLS)];
  const cases = FAMILIES.flatMap((family) => [...casesOf(family, profile).values()]);
  const needs = [...parts.map(({ availability }) => availability), ...cases];
  return nominalContext(profile, [...new Set(needs.flatMap(({ extensions = [] }) => extensions))]);
}

export function candidatesOf(profile: Profile): Candidate[] {
  const context = richestContext(profile);
  // Millions of aims are held, so each is a number.
  const numbers = new Map<string, number>();
  const numberOf = (aim: string): number => numbers.get(aim) ?? numbers.set(aim, numbers.size).size - 1;
  const aimsOfFacts = new Map<string, number[]>();

  function aimsOf(facts: Facts, legal: boolean): number[] {
    const key = JSON.stringify(facts);
    if (!aimsOfFacts.has(key)) {
      const groups = legal ? [...OF_ANY_STEP, ...OF_LEGAL_STEPS] : OF_ANY_STEP;
      aimsOfFacts.set(key, groups.flatMap((names) => combinations(facts, names)).map(numberOf));
    }
    return aimsOfFacts.get(key)!;
  }

  function candidateOf(family: Family, outline: CaseOutline): Candidate {
    const { id, hazardous, large } = outline;
    const aims = new Set(quickValuesOf(family, id).map((value) => numberOf(`${family.name} ${value}`)));
    const shaders = new Set<string>();
    let cost = hazardous || large ? COSTS.risk : 1;
    // A risky case is taken only where its family asks for it.
    const prepared = hazardous || large ? undefined : prepare(context, outline);
    if (typeof prepared === 'object' && !prepared.hazard) {
      const replay = new Replay(prepared.context);
      const factsOf = factFinder(replay.state);
      let generated = false;
      for (const step of prepared.steps) {
        const { validation } = replay.predict(step);
        const facts = factsOf(step, validation);
        for (const aim of aimsOf(facts, !validation.broken)) aims.add(aim);
        cost += COSTS.step;
        if (!validation.broken) {
          generated ||= CALLS[step.call].footprint.storage === 'mipmaps';
          cost += costOf(step, generated);
          if (DRAWS.test(step.call)) shaders.add(shaderOf(facts));
        }
        replay.advance();
      }
    }
    // The first form of each written-out case is always in the subset, since it is the first with its requirement.
    const given = family === WRITTEN_OUT && !numbers.has(stemOf(id));
    if (given) numberOf(stemOf(id));
    return { id, aims: [...aims], cost, shaders: [...shaders], given };
  }

  return FAMILIES.flatMap((family) =>
    Array.from(casesOf(family, profile).values(), (outline) => candidateOf(family, outline)),
  );
}
