// Several textures in one draw, and the units through which samplers reach them.
import type { Step } from '../../gl/calls.js';
import type { ProbeRequest, ProgramSampler, SamplerKind } from '../../gl/lookups.js';
import type { Profile } from '../../gl/profiles.js';
import type { Stage } from '../../gl/stages.js';
import type { TargetName } from '../../gl/targets.js';
import { parameterIn } from '../../model/calls/parameters.js';
import type { Context } from '../../model/context.js';
import { unitsIn } from '../../model/sampling/stages.js';
import { MODERN, MODERN_NATIVE, isEs2, keysOn, onlyOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import {
  ARRAY_2D,
  COMPARING,
  CUBE,
  CUBE_ARRAY,
  DEPTH16,
  MIPMAPPED,
  NEAREST,
  RGBA,
  T2D,
  T3D,
} from '../framework/steps.js';
import { MULTISAMPLE, activeUnit, encoding, gl, pairsOf, set, upload } from '../framework/steps.js';
import type { Settings } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { filteredTargets } from '../framework/targets.js';
import { filled, plainFunction, rulesIn, stagesOn } from './scenes.js';
import type { Scene } from './scenes.js';
import { BUFFER } from '../buffer-textures/steps.js';

/** Beyond this, one more sampler in a stage costs a compiler's time and shows nothing new. */
const MOST_IN_STAGE = 32;
const MOST_UNITS = 256;

function lastUnit(context: Context): number {
  return context.limit('MAX_COMBINED_TEXTURE_IMAGE_UNITS') - 1;
}

/** Gives each sampler's unit a texture of its own: a `whole` one, or else a few texels. */
function bindAll(samplers: readonly ProgramSampler[], whole = false): Step[] {
  return samplers.flatMap(({ target, unit, sampler }, i) => [
    activeUnit(unit),
    ...filled(target, {
      ...(!whole && { size: target === CUBE ? [2, 2] : [2, 1], levels: 1 }),
      sampler,
      label: `texture${i}`,
      seed: 1 + 3 * i,
    }),
  ]);
}

/** A draw for each sampler of one program. Each draw reads them all, and shows what that one gave. */
function lookThroughAll(samplers: readonly ProgramSampler[], request: ProbeRequest = {}): Step[] {
  return samplers.map(({ target, ...own }) => gl.sample(target, { ...request, ...own, samplers }));
}

function flat(units: readonly number[], stage: Stage): ProgramSampler[] {
  return units.map((unit) => ({ target: T2D, unit, stage }));
}

export const everyUnit = sweep({
  name: 'units/every',
  description: 'One sampler is set to each texture unit in turn, and nothing else changes between the draws.',
  quick: [[]],
  rows: (profile) => cross({ stage: stagesOn(profile) }),
  requirements: ({ stage }) => rulesIn(stage, 'stage.sampler-uniform'),
  steps: ({ stage }, context) => {
    const last = lastUnit(context);
    // Each stage may use any unit, however few it may use at once.
    const units = [...new Set([...Array(Math.min(last, MOST_UNITS)).keys(), last])];
    const samplers = flat(units, stage);
    return [...bindAll(samplers), ...[...units, 0].map((unit) => gl.sample(T2D, { stage, unit }))];
  },
});

export const fullStage = sweep({
  name: 'units/limit',
  description: 'A stage uses as many samplers as it may, on the lowest or the highest units.',
  quick: [['units']],
  rows: (profile) => cross({ stage: stagesOn(profile), units: ['lowest', 'highest'] }),
  requirements: ({ stage }) => rulesIn(stage, 'stage.several'),
  steps: ({ stage, units }, context) => {
    const count = Math.min(unitsIn(context, stage) || 1, MOST_IN_STAGE);
    const samplers = flat(
      Array.from({ length: count }, (_, i) => (units === 'lowest' ? i : lastUnit(context) - i)),
      stage,
    );
    return [...bindAll(samplers), ...lookThroughAll(samplers)];
  },
});

/** Among them, one that has no sampler state comes before some that have. */
function mixture(profile: Profile, context: Context): [TargetName, SamplerKind][] {
  if (isEs2(profile))
    return [
      [CUBE, 'float'],
      [T2D, 'float'],
      [CUBE, 'float'],
    ];
  const newer: [TargetName, SamplerKind][] = [
    [BUFFER, 'uint'],
    [MULTISAMPLE, 'float'],
    [CUBE_ARRAY, 'float'],
  ];
  return [
    [T2D, 'shadow'],
    ...(context.nativeSince(32) ? newer : []),
    [T3D, 'int'],
    [CUBE, 'float'],
    [ARRAY_2D, 'uint'],
    [T2D, 'float'],
  ];
}

export const mixed = sweep({
  name: 'units/mixed',
  description: 'One stage reads textures of several targets and kinds, of which one may be incomplete or missing.',
  quick: [['flaw']],
  rows: (profile) =>
    cross({ stage: stagesOn(profile), flaw: ['none'] }).concat(
      cross({ stage: ['fragment', 'vertex'], flaw: ['incomplete', 'unbound'] }),
    ),
  requirements: ({ stage }) => rulesIn(stage, 'stage.several'),
  steps: ({ stage, flaw }, context) => {
    const samplers = mixture(context.profile, context).map(([target, sampler], i) => ({
      target,
      unit: (3 * i + 5) % 8,
      sampler,
      stage,
      function: plainFunction(target),
    }));
    const flawed = samplers.find(({ target }) => target === CUBE)!;
    const flaws = {
      none: [],
      incomplete: [upload('TEXTURE_CUBE_MAP_NEGATIVE_Y', RGBA, [1, 1])],
      unbound: [gl.bindTexture(CUBE, null)],
    };
    return [...bindAll(samplers, true), activeUnit(flawed.unit), ...flaws[flaw], ...lookThroughAll(samplers)];
  },
});

export const targetsOfUnit = sweep({
  name: 'units/targets',
  description: 'A unit has a texture on every target, and the type of the sampler chooses among them.',
  quick: [[]],
  rows: () => cross({ stage: ['fragment', 'vertex'] }),
  requirements: ({ stage }) => rulesIn(stage, 'stage.sampler-uniform'),
  steps: ({ stage }, context) => {
    const targets = filteredTargets(context.profile).filter((target) => target !== CUBE_ARRAY || context.version >= 32);
    const samplers = targets.map((target) => ({ target, unit: 3 }));
    return [
      ...bindAll(samplers, true),
      activeUnit(0),
      ...targets.map((target) => gl.sample(target, { stage, unit: 3 })),
    ];
  },
});

export const acrossStages = sweep({
  name: 'units/stages',
  description: 'Several stages of one program read textures, each its own or all the same, which then change.',
  quick: [['units']],
  rows: (profile) =>
    cross({
      stages: ['two', ...onlyOn(MODERN_NATIVE, profile, 'three', 'five')],
      units: ['apart', 'shared', 'crossed'],
    }),
  requirements: ['stage.several'],
  steps: ({ stages, units }, context) => {
    const all: Stage[] = ['vertex', 'fragment', 'geometry', 'tess-control', 'tess-evaluation'];
    const samplers = all.slice(0, { two: 2, three: 3, five: 5 }[stages]).flatMap((stage, i) => {
      const own = { apart: [i, lastUnit(context) - i], shared: [1, 2], crossed: [1 + (i % 2), 2 - (i % 2)] };
      return flat(own[units], stage);
    });
    const bound = [...new Map(samplers.map((one) => [one.unit, one])).values()];
    const looks = lookThroughAll(samplers);
    const changes = bound
      .slice(0, 3)
      .flatMap(({ unit }, i) => [activeUnit(unit), upload(T2D, RGBA, [1, 2], { seed: 40 + i }), ...looks]);
    return [...bindAll(bound), ...looks, ...changes];
  },
});

export const arrays = sweep({
  name: 'units/arrays',
  description: 'The elements of arrays of samplers are set to units, and then some are set to others.',
  quick: [['indexing']],
  rows: (profile) =>
    cross({ stage: stagesOn(profile), indexing: ['constant'], arrays: [2] })
      .concat(cross({ stage: stagesOn(profile), indexing: onlyOn(MODERN_NATIVE, profile, 'uniform'), arrays: [1] }))
      .concat(cross({ stage: ['fragment'], indexing: onlyOn(MODERN_NATIVE, profile, 'uniform'), arrays: [2] })),
  requirements: ({ stage }) => rulesIn(stage, 'stage.sampler-array'),
  hazardous: (row) => row.indexing === 'uniform' && row.arrays > 1,
  steps: ({ stage, indexing, arrays: count }) => {
    const programs = [
      [4, 0, 2, 5, 1],
      [4, 2, 0, 1, 5],
      [0, 2, 4, 1, 5],
    ].map((units) =>
      units.slice(0, count > 1 ? 5 : 3).map((unit, i): ProgramSampler => ({ target: i < 3 ? T2D : CUBE, unit, stage })),
    );
    return [...bindAll(programs[0]!), ...programs.flatMap((samplers) => lookThroughAll(samplers, { indexing }))];
  },
});

interface Difference {
  scene: Scene;
  /** Of the texture itself, and of the sampler objects on two more units. */
  settings: [Settings, Settings, Settings];
  samplers?: SamplerKind[];
  profiles?: readonly Profile[];
}

const DECODE = 'TEXTURE_SRGB_DECODE_EXT';

const DIFFERENCES = {
  wrap: { scene: {}, settings: [{}, { WRAP_S: 'MIRRORED_REPEAT' }, { WRAP_T: 'CLAMP_TO_EDGE' }] },
  levels: { scene: {}, settings: [{}, { ...MIPMAPPED, MIN_LOD: 2 }, { ...MIPMAPPED, MIN_LOD: 1 }] },
  completeness: { scene: { levels: 1 }, settings: [{}, MIPMAPPED, {}] },
  comparison: {
    scene: { as: DEPTH16 },
    settings: [{ ...COMPARING, COMPARE_FUNC: 'GREATER' }, {}, COMPARING],
    samplers: ['shadow', 'float', 'shadow'],
  },
  decoding: {
    scene: { as: encoding('SRGB8_ALPHA8', 'RGBA') },
    settings: [{}, { SRGB_DECODE_EXT: 'SKIP_DECODE_EXT' }, {}],
    profiles: MODERN_NATIVE,
  },
} satisfies Record<string, Difference>;

export const sharedTexture = sweep({
  name: 'units/shared-texture',
  description: 'One draw reads one texture on three units, of which two have sampler objects that differ.',
  profiles: MODERN,
  quick: [['difference']],
  rows: (profile) =>
    cross({
      difference: keysOn(profile, DIFFERENCES),
      stage: ['fragment', 'vertex', ...onlyOn(MODERN_NATIVE, profile, 'compute')],
    }),
  requirements: ({ stage }) => rulesIn(stage, 'stage.several', 'texparam.sampler.override'),
  steps: ({ difference, stage }, context) => {
    if (difference === 'decoding' && !parameterIn(context, DECODE)) return 'EXT_texture_sRGB_decode';
    const { scene, settings, samplers: kinds = [] }: Difference = DIFFERENCES[difference];
    const samplers = flat([0, 1, 2], stage).map((one, i) => ({ ...one, sampler: kinds[i] }));
    const objects = [1, 2].flatMap((unit) => [
      activeUnit(unit),
      gl.bindTexture(T2D, 'texture'),
      gl.bindSampler(unit, `sampler${unit}`),
      ...pairsOf({ ...NEAREST, ...settings[unit] }).map(([pname, value]) =>
        gl.samplerParameteri(`sampler${unit}`, pname, value),
      ),
    ]);
    const looks = samplers.map(({ target, sampler = 'float', unit }) =>
      gl.sample(target, { sampler, stage, unit, samplers, spread: true }),
    );
    return [...filled(T2D, scene), ...set(T2D, settings[0]), ...objects, ...looks];
  },
});

export const conflicts = sweep({
  name: 'units/conflicts',
  description: 'A draw fails while samplers of two types are set to one unit, and works again once they are apart.',
  quick: [['differ']],
  rows: (profile) =>
    cross({ differ: ['target'], stage: stagesOn(profile), other: ['same'] })
      .concat(
        cross({
          differ: ['target'],
          stage: stagesOn(profile).filter((one) => one !== 'fragment' && one !== 'compute'),
          other: ['fragment'],
        }),
      )
      .concat(cross({ differ: onlyOn(MODERN, profile, 'kind', 'comparison'), stage: ['fragment'], other: ['same'] })),
  requirements: ['stage.sampler-types'],
  hazardous: ({ stage }) => stage === 'compute',
  steps: ({ differ, stage, other }) => {
    const second = (
      {
        target: { target: CUBE },
        kind: { target: T2D, sampler: 'uint' },
        comparison: { target: T2D, sampler: 'shadow' },
      } as const
    )[differ];
    const program = (unit: number): ProgramSampler[] => [
      { target: T2D, unit: 1, stage },
      { ...second, unit, stage: other === 'same' ? stage : other },
    ];
    const [apart, together] = [program(2), program(1)];
    const refused = gl.sample(T2D, { stage, unit: 1, samplers: together });
    return [...bindAll(apart), ...lookThroughAll(apart), refused, refused, ...lookThroughAll(apart)];
  },
});
