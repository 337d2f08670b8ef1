// What the arguments of GLSL's lookup functions mean.
import type { Step } from '../../gl/calls.js';
import type { ProbeRequest } from '../../gl/lookups.js';
import { PROFILES } from '../../gl/profiles.js';
import { BLUE, CLEAR, FOUR, GREEN, OPERATION, RED, YELLOW } from '../framework/answers.js';
import { bytes, fails, figure, image, plain, samples, threeLevels, withExtension } from '../framework/answers.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { ARRAY_2D, MIPMAPPED, RGBA, T2D, chain, encoding, gl, set, texture, upload } from '../framework/steps.js';

const CENTRE = [0.4, 0.6];
const ROW_OF_FOUR: ProbeRequest = { columns: 4, origin: [0.125, 0.5], across: [0.25, 0] };

function levels(): Step[] {
  return [...texture(T2D, MIPMAPPED), ...threeLevels()];
}

/** A 4×4 image whose texel (x, y) has a red of x and a green of y, as unsigned integers. */
function numberedTexels(): Step[] {
  const pixels = bytes(...Array.from({ length: 16 }, (_, i) => [i % 4, i >> 2, 7, 9]).flat());
  return [...plain(), upload(T2D, encoding('RGBA8UI', 'RGBA_INTEGER'), [4, 4], { pixels })];
}

/** Its footprint is the texels from (1, 2) to (2, 3). */
const GATHERED = { origin: [0.5, 0.75] };

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'lookup.explicit-lod',
    profiles: PROFILES,
    behaviour: 'An explicit level of detail',
    answer:
      'The lod argument of textureLod, or of texture2DLod in GLSL ES 1.00, takes the place of the level of detail ' +
      'that derivatives would give. It counts from the base level, and is biased, clamped and filtered as usual.',
    topics: ['vertexLookups', 'levelOfDetail'],
    steps: ({ es2 }) => [
      ...levels(),
      ...[RED, GREEN, BLUE, BLUE].map((color, lod) =>
        samples([color], { function: 'textureLod', stage: es2 ? 'vertex' : 'fragment', origin: CENTRE, lod }),
      ),
    ],
  },
  {
    id: 'lookup.gradients',
    profiles: ['webgl1', ...MODERN],
    behaviour: 'Explicit derivatives',
    answer:
      'textureGrad takes the level of detail from the derivatives in x and y that it is given, each scaled by the ' +
      'size of the base level. WebGL 1 has it through EXT_shader_texture_lod.',
    topics: ['levelOfDetail'],
    steps: (context) => {
      const given = { function: 'textureGrad', origin: CENTRE } as const;
      const steps = [
        ...levels(),
        samples([RED], { ...given, gradient: [0.1], gradientY: [0, 0.05] }),
        samples([GREEN], { ...given, gradient: [-0.42] }),
        samples([BLUE], { ...given, gradient: [0.01], gradientY: [0, 0.85] }),
      ];
      return context.es2 ? withExtension(context, 'EXT_shader_texture_lod', steps) : steps;
    },
  },
  {
    id: 'lookup.bias',
    profiles: PROFILES,
    behaviour: "The shader's bias",
    answer:
      'The optional bias argument of a lookup in a fragment shader is added to the level of detail, before that is ' +
      'clamped and before it chooses between the two filters.',
    topics: ['levelOfDetail'],
    steps: () => [
      ...levels(),
      samples([BLUE], { origin: CENTRE, gradient: [0.21], bias: 2 }),
      samples([GREEN], { origin: CENTRE, gradient: [0.84], bias: -1 }),
    ],
  },
  {
    id: 'lookup.projection',
    profiles: PROFILES,
    behaviour: 'Projected lookups',
    answer:
      'textureProj and the other projected functions divide the coordinate, and any depth reference, by its last ' +
      'component before the lookup. Derivatives that are given as arguments are not divided.',
    topics: ['lookups'],
    steps: () => [
      ...plain(),
      image([4, 1], FOUR),
      samples(FOUR, { ...ROW_OF_FOUR, function: 'textureProj', divisor: -3 }),
      samples(FOUR, { ...ROW_OF_FOUR, function: 'textureProj', divisor: 0.5, wide: true }),
    ],
  },
  {
    id: 'lookup.offset',
    profiles: MODERN,
    behaviour: 'Texel offsets',
    answer:
      'The offset of textureOffset and its kin is added to the position in texels of each level that is read, before ' +
      'it wraps. It may be from MIN_PROGRAM_TEXEL_OFFSET to MAX_PROGRAM_TEXEL_OFFSET, and does not move the layer.',
    topics: ['levelOfDetail', 'wrapping'],
    steps: () => [
      ...plain(),
      image([4, 1], FOUR),
      samples(figure('1233'), { ...ROW_OF_FOUR, function: 'textureOffset', offset: [1, 0] }),
      ...set(T2D, { WRAP_S: 'REPEAT' }),
      samples(figure('1230'), { ...ROW_OF_FOUR, function: 'textureOffset', offset: [-7, 0] }),
    ],
  },
  {
    id: 'lookup.fetch',
    profiles: MODERN,
    behaviour: 'texelFetch',
    answer:
      'texelFetch returns the one texel at whole coordinates, in the level that is its lod argument above the base ' +
      'level. The texel is converted and swizzled, but filters, wrap modes and clamps on the level of detail do not apply.',
    topics: ['fetches'],
    steps: () => [
      ...texture(T2D, { MIN_FILTER: 'LINEAR_MIPMAP_LINEAR', BASE_LEVEL: 1, MAX_LOD: 0 }),
      image([4, 1], FOUR, 1),
      image([2, 1], [BLUE, YELLOW], 2),
      image([1, 1], [RED], 3),
      samples(FOUR, { function: 'texelFetch', columns: 4, origin: [0, 0], across: [1, 0] }),
      samples([YELLOW], { function: 'texelFetch', origin: [1, 0], lod: 1 }),
    ],
  },
  {
    id: 'lookup.gather',
    profiles: MODERN_NATIVE,
    behaviour: 'textureGather',
    answer:
      'textureGather returns one swizzled component, or one comparison, from each of the four texels of the base ' +
      'level that LINEAR would blend. Their order is upper left, upper right, lower right and lower left.',
    topics: ['gather'],
    steps: () => [
      ...numberedTexels(),
      samples([[1, 2, 2, 1]], { ...GATHERED, function: 'textureGather' }),
      samples([[3, 3, 2, 2]], { ...GATHERED, function: 'textureGather', component: 1 }),
    ],
  },
  {
    id: 'lookup.gather.offset',
    profiles: MODERN_NATIVE,
    behaviour: 'Gathers with offsets',
    answer:
      'textureGatherOffset moves the four texels of a gather by one offset. textureGatherOffsets takes four offsets, ' +
      'and returns for each the lower left texel of the footprint that it gives.',
    topics: ['gather', 'levelOfDetail'],
    steps: (context) => {
      const offsets = [
        [2, 0],
        [-1, 1],
        [0, 0],
        [1, -2],
      ];
      return [
        ...numberedTexels(),
        samples([[1, 1, 0, 0]], { ...GATHERED, function: 'textureGatherOffset', offset: [1, -2], component: 1 }),
        ...(context.nativeSince(32)
          ? [samples([[3, 0, 1, 2]], { ...GATHERED, function: 'textureGatherOffsets', offsets })]
          : []),
      ];
    },
  },
  {
    id: 'lookup.size',
    profiles: MODERN,
    behaviour: 'textureSize',
    answer:
      'textureSize returns the size of the level that is its lod argument above the base level. For an array the ' +
      'last component is the count of layers, and for a cube map array it is the count of cubes.',
    topics: ['sizeQueries'],
    steps: () => [
      ...texture(ARRAY_2D, MIPMAPPED),
      ...chain(ARRAY_2D, RGBA, [12, 5, 3]),
      samples([[12, 5, 3, 0]], { function: 'textureSize' }, undefined, ARRAY_2D),
      ...set(ARRAY_2D, { BASE_LEVEL: 1 }),
      samples([[3, 1, 3, 0]], { function: 'textureSize', lod: 1 }, undefined, ARRAY_2D),
    ],
  },
  {
    id: 'lookup.query-levels',
    profiles: DESKTOP_GL,
    behaviour: 'textureQueryLevels',
    answer:
      'textureQueryLevels returns how many levels lie from the base level to the last that can be reached, if the ' +
      'texture is immutable or complete under a mipmap filter. It returns 0 for a texture without images.',
    topics: ['sizeQueries'],
    steps: () => [
      ...levels(),
      samples([[3, 0, 0, 0]], { function: 'textureQueryLevels' }),
      ...set(T2D, { BASE_LEVEL: 1 }),
      samples([[2, 0, 0, 0]], { function: 'textureQueryLevels' }),
    ],
  },
  {
    id: 'lookup.query-lod',
    profiles: DESKTOP_GL,
    behaviour: 'textureQueryLod',
    answer:
      'textureQueryLod returns the level that a lookup would read, counted from the base level, and then the level ' +
      'of detail after its bias and before its clamps. Under a filter that picks one level, the first is a whole number.',
    topics: ['levelOfDetail', 'mipmapping'],
    steps: () => [
      ...levels(),
      ...set(T2D, { MAX_LOD: 1 }),
      // Eight texels to a pixel give a level of detail of 3, which an approximation may raise by a half.
      samples([[1, 3.25, 0, 0]], { function: 'textureQueryLod', origin: CENTRE, gradient: [2] }, 0.33),
    ],
  },
  {
    id: 'webgl.lookup.fetch-outside',
    profiles: ['webgl2'],
    behaviour: 'Fetches outside a texture',
    answer:
      'In WebGL 2, texelFetch returns zero for a texel, a layer or a level that is out of range. From an incomplete ' +
      'texture it returns zero or (0, 0, 0, 1).',
    topics: ['webglFetches'],
    steps: () => [
      ...plain(),
      image([4, 1], FOUR),
      samples([CLEAR], { function: 'texelFetch', columns: 2, origin: [-1, 0], across: [5, 0] }),
      ...set(T2D, MIPMAPPED),
      samples([[0, 0, 0, null]], { function: 'texelFetch', origin: [0, 0] }),
    ],
  },
  {
    id: 'webgl.lookup.sampler-kind',
    profiles: ['webgl2'],
    behaviour: 'A sampler of the wrong kind',
    answer:
      'In WebGL 2, a draw gives INVALID_OPERATION if a float, signed, unsigned or shadow sampler reads a complete ' +
      'texture whose format and compare mode call for another of the four.',
    topics: ['webglSamplerTypes'],
    steps: () => [
      ...numberedTexels(),
      fails(gl.sample(T2D, { sampler: 'float' }), OPERATION),
      fails(gl.sample(T2D, { sampler: 'int' }), OPERATION),
      samples([[1, 2, 7, 9]], { origin: CENTRE }),
    ],
  },
];
