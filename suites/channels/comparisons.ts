// Depth textures whose texels are compared with a reference.
import { COMPARE_FUNCTIONS } from '../../gl/parameters.js';
import { callFormsAndSampler } from '../framework/call-forms.js';
import { PLAIN_RGBA, byInternalformat, typeTakesData } from '../framework/encodings.js';
import { MODERN } from '../framework/profile-sets.js';
import { cross, listed } from '../framework/rows.js';
import { TIMINGS } from '../framework/scenes.js';
import { COMPARING, CUBE, DEPTH16, MIPMAPPED, PLAIN, RECTANGLE, T2D, chain } from '../framework/steps.js';
import { encoding, gl, look, set, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

const DEPTH24 = byInternalformat(encoding('DEPTH_COMPONENT24', 'DEPTH_COMPONENT', 'UNSIGNED_INT'));
const DEPTH32F = byInternalformat(encoding('DEPTH_COMPONENT32F', 'DEPTH_COMPONENT', 'FLOAT'));
const SHORT_DEPTH = byInternalformat(DEPTH16);

/** Filtering and the other targets cost a shader each, so each meets one comparison. */
const LINEAR_ROWS = [
  { comparison: 'LEQUAL', internalformat: SHORT_DEPTH },
  { comparison: 'GEQUAL', internalformat: DEPTH24 },
  { comparison: 'LESS', internalformat: DEPTH32F },
  {
    comparison: 'GREATER',
    internalformat: byInternalformat(encoding('DEPTH24_STENCIL8', 'DEPTH_STENCIL', 'UNSIGNED_INT_24_8')),
  },
  {
    comparison: 'LEQUAL',
    internalformat: byInternalformat(encoding('DEPTH32F_STENCIL8', 'DEPTH_STENCIL', 'FLOAT_32_UNSIGNED_INT_24_8_REV')),
  },
] as const;
const TARGET_ROWS = [
  { comparison: 'GEQUAL', internalformat: DEPTH24, target: CUBE },
  { comparison: 'LESS', internalformat: DEPTH24, target: 'TEXTURE_2D_ARRAY' },
  { comparison: 'GREATER', internalformat: DEPTH24, target: RECTANGLE },
] as const;

/** Where there is nothing to compare with. */
const INERT_ROWS = [
  { comparison: 'ALWAYS', internalformat: PLAIN_RGBA, target: T2D, filter: 'NEAREST', when: 'color' },
  { comparison: 'ALWAYS', internalformat: SHORT_DEPTH, target: T2D, filter: 'NEAREST', when: 'incomplete' },
] as const;

export const comparisons = sweep({
  name: 'channels/compare',
  description: 'Each comparison holds for references below, at and above the depth, and outside [0, 1].',
  profiles: MODERN,
  quick: [['comparison', 'call'], ['target'], ['internalformat'], ['when']],
  rows: (profile) =>
    cross({
      comparison: COMPARE_FUNCTIONS,
      internalformat: [SHORT_DEPTH, DEPTH32F],
      target: [T2D],
      filter: ['NEAREST'],
    })
      .concat(listed(LINEAR_ROWS).cross({ target: [T2D], filter: ['LINEAR'] }))
      .concat(listed(TARGET_ROWS).cross({ filter: ['NEAREST'] }))
      .filter(({ target }) => target !== RECTANGLE || profile === 'gl45')
      .filter(({ internalformat }) => typeTakesData(profile, internalformat.type))
      .cross({ when: TIMINGS })
      .concat(listed(INERT_ROWS)),
  forms: callFormsAndSampler,
  requirements: ({ when }) =>
    when === 'before' || when === 'after'
      ? ['texparam.compare.mode', 'texparam.compare.func']
      : ['texparam.compare.mode'],
  steps: ({ comparison, internalformat: triple, target, filter, when }) => {
    if (when === 'color' || when === 'incomplete')
      return [
        ...texture(T2D, { ...(when === 'color' ? PLAIN : MIPMAPPED), ...COMPARING, COMPARE_FUNC: comparison }),
        upload(T2D, triple, [5, 5]),
        ...look(T2D),
      ];
    const settings = set(target, { ...PLAIN, MAG_FILTER: filter, ...COMPARING, COMPARE_FUNC: comparison });
    // Zero and one are among the boundaries, and only there are reference and depth exactly equal.
    const uploads = chain(target, triple, target.endsWith('ARRAY') ? [5, 5, 2] : [5, 5], {
      levels: 1,
      boundaries: true,
    });
    const references = [0, 0.3, 0.5, 0.7, 1, -0.5, 1.5].map((reference, i) =>
      gl.sample(target, { reference, face: i % 6 }),
    );
    const off = filter === 'NEAREST' ? [...set(target, { COMPARE_MODE: 'NONE' }), gl.sample(target, {})] : [];
    return [
      ...texture(target),
      ...(when === 'before' ? [...settings, ...uploads] : [...uploads, ...settings]),
      ...references,
      ...off,
    ];
  },
});

export const floatReferences = sweep({
  name: 'channels/float-reference',
  description: 'A reference outside [0, 1] is not clamped for float depth, so it equals neither end.',
  profiles: MODERN,
  rows: () => cross({ reference: [-0.5, 1.5] }),
  requirements: ['texparam.compare.func'],
  steps: ({ reference }) => [
    ...texture(T2D, { ...PLAIN, COMPARE_MODE: 'COMPARE_REF_TO_TEXTURE', COMPARE_FUNC: 'EQUAL' }),
    upload(T2D, DEPTH32F, [2, 1], { pixels: { array: 'Float32Array', values: [0, 1] } }),
    gl.sample(T2D, { reference }),
  ],
});
