// How each function comes by its level: its own arguments, and the parameters that shift or clamp them.
import type { Step } from '../../gl/calls.js';
import type { ProbeRequest } from '../../gl/lookups.js';
import { MIN_FILTERS } from '../../gl/parameters.js';
import type { Profile } from '../../gl/profiles.js';
import { TARGETS } from '../../gl/targets.js';
import { levelsBelow } from '../../model/state/targets.js';
import { callFormsAndSampler } from '../framework/call-forms.js';
import { DESKTOP_GL, MODERN, keysOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { extentsOf } from '../framework/spelling.js';
import { CUBE, MIPMAPPED, RGBA, T2D, T3D, chain, sampleWith, set, texture } from '../framework/steps.js';
import type { Settings } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { LOOKUP_TARGETS, TWO_STAGES, existsOn, extensionsFor, looks } from './scenes.js';
import { requestOf, requirementsFor, scene, sceneSize } from './scenes.js';
import type { Form } from './scenes.js';

const MIPMAPPED_TARGETS = LOOKUP_TARGETS.filter((target) => TARGETS[target].mipmapped);

/** One function for each way of coming by a level. */
const LEVELLED = [
  'textureLod',
  'textureGrad',
  'texelFetch',
  'textureGather',
  'textureSize',
  'textureQueryLevels',
  'textureQueryLod',
] as const;

export const explicitLevels = sweep({
  name: 'lookups/explicit-lod',
  description: 'A given level of detail chooses between the two filters, and picks or blends levels, by each filter.',
  quick: [['min']],
  rows: (profile) =>
    cross({ function: ['textureLod'], target: [T2D], min: MIN_FILTERS, stage: TWO_STAGES }).filter(existsOn(profile)),
  requirements: ['lookup.explicit-lod'],
  extensions: (form, profile) => extensionsFor(form, profile),
  steps: (form, context) => [
    ...scene(context, form, {
      settings: { MIN_FILTER: form.min, MAG_FILTER: form.min.startsWith('LINEAR') ? 'NEAREST' : 'LINEAR' },
    }),
    ...[-2, -0.2, 0.2, 0.4, 0.6, 1, 1.4, 1.6, 2.25, 3, 16].map((lod) =>
      sampleWith(T2D, requestOf(form), { lod, spread: true }),
    ),
  ],
});

export const biases = sweep({
  name: 'lookups/bias',
  description: "The shader's bias moves a lookup up or down the chain, and across the switch between the filters.",
  quick: [['function'], ['sampler']],
  rows: (profile) =>
    cross({
      function: ['texture', 'textureProj', 'textureOffset', 'textureProjOffset'],
      target: MIPMAPPED_TARGETS,
      sampler: ['float', 'uint', 'shadow'],
    })
      .filter(existsOn(profile))
      .filter(({ target, sampler }) => sampler !== 'shadow' || TARGETS[target].layerAxis !== 2)
      .filter(({ function: name, target, sampler }) => name === 'texture' || (target === T2D && sampler === 'float'))
      .filter(({ target, sampler }) => sampler !== 'uint' || target === T2D),
  requirements: ['lookup.bias'],
  steps: (form, context) => {
    // Taken derivatives must stay within a face, which leaves a cube no room for a negative bias on a small level.
    const pairs = TARGETS[form.target].cube
      ? [
          [0.75, 1],
          [1.75, 2],
          [-0.25, -1],
        ]
      : [
          [0.75, 2],
          [1.75, 0.6],
          [2.75, 2],
          [0.75, -1.4],
          [-0.25, -2],
        ];
    return [
      ...scene(context, form),
      ...pairs.map(([lod, bias], face) => sampleWith(form.target, requestOf(form), { lod, bias, face })),
    ];
  },
});

/** Derivatives in x and in y, in texels of the base level along (s, t, r). */
const DERIVATIVES = [
  [[-1.6], []],
  [[], [0, -1.6]],
  [[], [0, 0, -3.2]],
  [[0.1], [3.1]],
  [[3.1], [-0.1]],
  [[0.05], [0, 3.1]],
  [[0, 3.1], [0.05]],
  [[1.5], [1.5]],
  [[1.5], [0, 1.5]],
  [
    [2.2, -2.2],
    [2.2, 2.2],
  ],
  [
    [0.2, 0.1, 0.1],
    [0.1, 0.2, -0.1],
  ],
] as const;

function withDerivatives(
  { target }: Form,
  size: readonly number[],
  texels: readonly (readonly number[])[],
): ProbeRequest {
  const { cube, filteredAxes } = TARGETS[target];
  // On the face +Z, a direction's x and y go across a face in two units.
  const [gradient, gradientY] = texels.map((rates) =>
    rates.slice(0, filteredAxes).map((rate, axis) => (rate * (cube ? 2 : 1)) / size[axis]!),
  );
  const origin = cube ? [-0.11, -0.09, 1] : [0.11, 0.19, 0.23];
  return { columns: 3, rows: 2, origin, across: [cube ? 0.1 : 0.26], up: [0, cube ? 0.17 : 0.53], gradient, gradientY };
}

export const gradients = sweep({
  name: 'lookups/gradients',
  description: 'The larger of the derivatives in x and in y sets the level, whatever its sign and its axis.',
  profiles: ['webgl1', ...MODERN],
  rows: (profile) =>
    cross({ function: ['textureGrad', 'textureQueryLod'], target: MIPMAPPED_TARGETS }).filter(existsOn(profile)),
  requirements: (form) => requirementsFor(form),
  extensions: (form, profile) => extensionsFor(form, profile),
  steps: (form, context) => [
    ...scene(context, form),
    ...DERIVATIVES.map((texels) =>
      sampleWith(form.target, requestOf(form), withDerivatives(form, sceneSize(context, form.target), texels)),
    ),
  ],
});

/** A base level and a max level. The last two lie past the end of immutable storage, which clamps them. */
const RANGES = [
  [1, 1000],
  [0, 1],
  [1, 2],
  [2, 2],
  [0, 0],
  [0, 1000],
  [2, 1],
  [5, 1000],
] as const;

export const levelRanges = sweep({
  name: 'lookups/level-range',
  description: 'Each function counts its levels from the base level, up to the max level or the last immutable one.',
  profiles: MODERN,
  quick: [['function'], ['levels']],
  rows: (profile) =>
    cross({ function: LEVELLED, target: MIPMAPPED_TARGETS, levels: ['mutable', 3] })
      .filter(existsOn(profile))
      .filter(({ function: name, target }) => target === T2D || name === 'textureLod' || name === 'textureSize'),
  requirements: (form) => [...requirementsFor(form), 'texparam.level.base', 'texparam.level.max'],
  steps: (form, context) => {
    const immutableLevels = form.levels === 'mutable' ? undefined : form.levels;
    const last = (immutableLevels ?? 4) - 1;
    return [
      ...scene(context, form, { immutableLevels }),
      ...RANGES.slice(0, immutableLevels ? undefined : -2).flatMap(([base, max]) => [
        ...set(form.target, { BASE_LEVEL: base, MAX_LEVEL: max }),
        ...looks(form, {}, Math.max(1, Math.min(max, last) - base + 1)),
      ]),
    ];
  },
});

const LOD_SETTINGS: Record<string, { settings: Settings; profiles?: readonly Profile[] }> = {
  least: { settings: { MIN_LOD: 1 } },
  greatest: { settings: { MAX_LOD: 1 } },
  'both-from-base': { settings: { MIN_LOD: 1, MAX_LOD: 1, BASE_LEVEL: 1 } },
  raised: { settings: { LOD_BIAS: 1 }, profiles: DESKTOP_GL },
  'lowered-then-clamped': { settings: { LOD_BIAS: -1, MAX_LOD: 1 }, profiles: DESKTOP_GL },
};

export const lodSettings = sweep({
  name: 'lookups/lod-settings',
  description: 'The bias and the clamps on the level of detail apply to filtered lookups, and to no others.',
  profiles: MODERN,
  quick: [['function'], ['change'], ['call']],
  rows: (profile) =>
    cross({
      function: LEVELLED.filter((name) => name !== 'textureQueryLevels'),
      target: [T2D],
      change: keysOn(profile, LOD_SETTINGS),
    }).filter(existsOn(profile)),
  forms: (profile) => callFormsAndSampler(profile).filter((form) => form === 'bound' || form === 'sampler'),
  requirements: (form) => [...requirementsFor(form), 'texparam.lod'],
  steps: (form, context) => [
    ...scene(context, form),
    ...looks(form).slice(0, 1),
    ...set(T2D, LOD_SETTINGS[form.change]!.settings),
    ...looks(form, {}, 3),
  ],
});

export const queriedFilters = sweep({
  name: 'lookups/queried-filters',
  description: 'The count of levels, and the level that a lookup would use, follow the min filter.',
  profiles: DESKTOP_GL,
  quick: [['function'], ['levels']],
  rows: () =>
    cross({
      function: ['textureQueryLevels', 'textureQueryLod'],
      target: [T2D],
      min: ['LINEAR', 'LINEAR_MIPMAP_NEAREST', 'NEAREST_MIPMAP_LINEAR'],
      levels: ['mutable', 3],
    }),
  requirements: (form) => requirementsFor(form),
  steps: (form, context) => [
    ...scene(context, form, {
      settings: { MIN_FILTER: form.min },
      immutableLevels: form.levels === 'mutable' ? undefined : form.levels,
    }),
    ...looks(form),
  ],
});

/** Each axis is the longest in turn, and the last has a single level. */
const SHAPES = {
  [T2D]: ['257x3', '2x1000', '1x1'],
  [CUBE]: ['33x33', '5x5', '1x1'],
  [T3D]: ['70x2x3', '3x2x129', '2x33x1', '1x1x1'],
  TEXTURE_2D_ARRAY: ['70x3x2', '2x5x200', '1x1x7'],
  TEXTURE_1D: ['1023', '4', '1'],
  TEXTURE_1D_ARRAY: ['65x2', '3x200', '1x7'],
  TEXTURE_CUBE_MAP_ARRAY: ['17x17x6', '2x2x66', '1x1x12'],
};

export const sizes = sweep({
  name: 'lookups/sizes',
  description: 'The size of each level, and the count of levels, follow a texture as it is defined anew.',
  profiles: MODERN,
  quick: [['function']],
  rows: (profile) =>
    cross({ function: ['textureSize', 'textureQueryLevels'], target: keysOf(SHAPES) }).filter(existsOn(profile)),
  requirements: (form) => requirementsFor(form),
  steps: (form): Step[] => [
    ...texture(form.target, MIPMAPPED),
    ...SHAPES[form.target]
      .map(extentsOf)
      .flatMap((size) => [
        ...chain(form.target, RGBA, size, { pixels: null }),
        ...looks(form, {}, levelsBelow(form.target, size) + 1),
      ]),
  ],
});
