// Offsets in texels, out to the limits that a context gives.
import { LOOKUPS } from '../../gl/lookups.js';
import { TARGETS } from '../../gl/targets.js';
import { offsetRange } from '../../model/sampling/availability.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE, onlyOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { T2D, T3D } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { missingWrap, wrapRequirement } from '../sampling/wraps.js';
import { existsOn, looks, requirementsFor, scene } from './scenes.js';

export const offsetLimits = sweep({
  name: 'lookups/offset-limits',
  description: 'The least and the greatest offset that a context advertises work on each axis.',
  profiles: MODERN,
  quick: [['function']],
  rows: (profile) =>
    cross({
      function: [
        'textureOffset',
        'textureLodOffset',
        'texelFetchOffset',
        'textureGatherOffset',
        'textureGatherOffsets',
      ],
      target: [T2D, T3D],
      first: ['least', 'greatest'],
    })
      .filter(existsOn(profile))
      .filter(({ function: name, target }) => target === T2D || name === 'textureLodOffset'),
  requirements: (form) => requirementsFor(form),
  steps: (form, context) => {
    const range = offsetRange(context, LOOKUPS[form.function].offset!);
    const [a, b] = form.first === 'least' ? range : [range[1], range[0]];
    const offsets = [
      [a, b],
      [b, a],
      [a, a],
      [0, b],
    ];
    const offset = [a, b, a].slice(0, TARGETS[form.target].filteredAxes);
    // Odd sides keep an offset that has lost its top bit from repeating onto the right texel.
    const size = form.target === T2D ? [13, 11] : [7, 5, 11];
    return [
      ...scene(context, form, { size }),
      ...looks(form, LOOKUPS[form.function].offsetEach ? { offsets } : { offset }),
    ];
  },
});

export const offsetWraps = sweep({
  name: 'lookups/offset-wraps',
  description: 'An offset is added before the coordinate wraps, under each wrap mode and both filters.',
  profiles: MODERN,
  quick: [['function']],
  rows: (profile) =>
    cross({
      function: ['textureLodOffset', 'textureGatherOffset'],
      target: [T2D],
      wrap: [
        'REPEAT',
        'CLAMP_TO_EDGE',
        'MIRRORED_REPEAT',
        ...onlyOn(MODERN_NATIVE, profile, 'CLAMP_TO_BORDER'),
        ...onlyOn(DESKTOP_GL, profile, 'MIRROR_CLAMP_TO_EDGE'),
      ],
    }).filter(existsOn(profile)),
  requirements: (form) => [...requirementsFor(form), wrapRequirement(form.wrap)],
  steps: (form, context) =>
    missingWrap(context, form.wrap) ?? [
      ...scene(context, form, { settings: { WRAP_S: form.wrap, WRAP_T: form.wrap, MAG_FILTER: 'LINEAR' } }),
      ...looks(form, { offset: [-3, 2] }),
    ],
});
