// Each function on each target, in each stage and through each kind of sampler.
import { LOOKUPS, referenceComponent } from '../../gl/lookups.js';
import { TARGETS } from '../../gl/targets.js';
import { callFormsAndSampler } from '../framework/call-forms.js';
import { MODERN } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { T2D, gl, set } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { LOOKUP_TARGETS, TWO_STAGES, existsOn, extensionsFor, looks } from './scenes.js';
import { requestOf, requirementsFor, scene } from './scenes.js';

const NAMES = keysOf(LOOKUPS);

/** Each form costs a software driver a shader, so these cover every two choices and not every four. */
export const functions = sweep({
  name: 'lookups/functions',
  description: 'Every two of lookup function, target, kind of sampler and stage meet in some case.',
  rows: (profile) =>
    cross({ function: NAMES, target: LOOKUP_TARGETS, sampler: ['float', 'int', 'uint'], stage: TWO_STAGES })
      .filter(existsOn(profile))
      .pairwise(`lookups/functions ${profile}`),
  requirements: (form) => requirementsFor(form),
  extensions: (form, profile) => extensionsFor(form, profile),
  steps: (form, context) => [...scene(context, form), ...looks(form)],
});

export const shadows = sweep({
  name: 'lookups/shadows',
  description: 'Each form of a function that takes a shadow sampler finds its reference where GLSL puts it.',
  profiles: MODERN,
  quick: [['target'], ['stage']],
  rows: (profile) =>
    cross({ function: NAMES, target: LOOKUP_TARGETS, sampler: ['shadow'], stage: TWO_STAGES })
      .filter(existsOn(profile))
      .pairwise(`lookups/shadows ${profile}`),
  requirements: (form) => [...requirementsFor(form), 'texparam.compare.mode'],
  extensions: (form, profile) => extensionsFor(form, profile),
  steps: (form, context) => [...scene(context, form), ...looks(form)],
});

export const wideProjections = sweep({
  name: 'lookups/vec4-projection',
  description: 'A projected function that is given a vec4 divides by its last component, and ignores those between.',
  quick: [['target']],
  rows: (profile) =>
    cross({
      function: NAMES.filter((name) => LOOKUPS[name].projected),
      target: [T2D, 'TEXTURE_1D', 'TEXTURE_RECTANGLE'],
      stage: TWO_STAGES,
    })
      .filter(existsOn(profile))
      .filter(({ function: name, target }) => target === T2D || name === 'textureProj')
      .pairwise(`lookups/vec4-projection ${profile}`),
  requirements: ['lookup.projection'],
  extensions: (form, profile) => extensionsFor(form, profile),
  steps: (form, context) => [...scene(context, form), ...looks(form, { wide: true })],
});

const LAYER_RULES = {
  TEXTURE_1D_ARRAY: 'teximage.target.1d-array',
  TEXTURE_2D_ARRAY: 'teximage.target.2d-array',
  TEXTURE_CUBE_MAP_ARRAY: 'teximage.target.cube-array',
};

export const layers = sweep({
  name: 'lookups/layers',
  description: 'A layer coordinate is rounded and clamped, and no offset or wrap mode touches it.',
  profiles: MODERN,
  quick: [['target']],
  rows: (profile) =>
    cross({ function: ['texture', 'textureLodOffset', 'textureGather'], target: keysOf(LAYER_RULES) }).filter(
      existsOn(profile),
    ),
  requirements: ({ target }) => [LAYER_RULES[target]],
  steps: (form, context) => {
    const target = TARGETS[form.target];
    const axis = target.cube ? 3 : target.layerAxis!;
    const alongLayers = (layer: number, rest: readonly number[]): number[] =>
      Array.from({ length: referenceComponent(target) }, (_, i) => (i === axis ? layer : (rest[i] ?? 0)));
    const grid = { columns: 16, origin: alongLayers(-1.79, [0.29, 0.65, 1]), across: alongLayers(0.4, []) };
    const offset = LOOKUPS[form.function].offset && [2, -1].slice(0, target.filteredAxes);
    return [...scene(context, form), gl.sample(form.target, { ...requestOf(form), ...grid, offset })];
  },
});

export const comparisons = sweep({
  name: 'lookups/comparisons',
  description: "A function with a level or a footprint of its own follows the unit's compare function and filters.",
  profiles: MODERN,
  quick: [['function']],
  rows: (profile) =>
    cross({ function: ['textureProjLod', 'textureGather'], target: [T2D], sampler: ['shadow'] }).filter(
      existsOn(profile),
    ),
  forms: callFormsAndSampler,
  requirements: (form) => [...requirementsFor(form), 'texparam.compare.func'],
  steps: (form, context) => [
    ...scene(context, form),
    ...looks(form),
    ...set(T2D, { COMPARE_FUNC: 'GREATER', MAG_FILTER: 'LINEAR' }),
    ...looks(form),
  ],
});
