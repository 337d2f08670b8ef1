// Which stages can read a texture, and how a program's samplers find theirs.
import type { Step } from '../../gl/calls.js';
import type { ProbeRequest, ProgramSampler } from '../../gl/lookups.js';
import { PROFILES } from '../../gl/profiles.js';
import type { Stage } from '../../gl/stages.js';
import { BLUE, FOUR, GREEN, OPERATION, RED, YELLOW } from '../framework/answers.js';
import { fails, image, samples, threeLevels } from '../framework/answers.js';
import { FACES } from '../framework/names.js';
import { MODERN_NATIVE } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { CUBE, MIPMAPPED, NEAREST, T2D, activeUnit, gl, set, texture } from '../framework/steps.js';

/** The base level, a level that is asked for, and the base level once it has been replaced. */
function readsIn(stage: Stage): Step[] {
  return [
    ...texture(T2D, MIPMAPPED, stage),
    ...threeLevels(),
    samples([RED], { stage }),
    samples([GREEN], { stage, function: 'textureLod', lod: 1 }),
    image([4, 4], [YELLOW]),
    samples([YELLOW], { stage, function: 'textureLod' }),
  ];
}

/** Red on unit 0, green on unit 1 and blue on unit 2. */
function threeUnits(): Step[] {
  return [RED, GREEN, BLUE].flatMap((color, unit) => [
    activeUnit(unit),
    ...texture(T2D, NEAREST, `texture${unit}`),
    image([1, 1], [color]),
  ]);
}

function yellowCube(): Step[] {
  return [...texture(CUBE, NEAREST), ...FACES.map((face) => image([1, 1], [YELLOW], 0, face))];
}

function onUnits(...units: number[]): ProgramSampler[] {
  return units.map((unit) => ({ target: T2D, unit }));
}

const VARYING: ProbeRequest = { interpolated: true, origin: [0.25, 0.25] };
const NO_DERIVATIVES = 'It has no derivatives, so a function that takes no level of detail starts from 0.';

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'stage.vertex',
    profiles: PROFILES,
    behaviour: 'Textures in a vertex shader',
    answer:
      'A vertex shader reads a texture as it is when the draw is issued, if MAX_VERTEX_TEXTURE_IMAGE_UNITS is not 0. ' +
      NO_DERIVATIVES,
    topics: ['vertexLookups'],
    steps: () => readsIn('vertex'),
  },
  {
    id: 'stage.tessellation',
    profiles: MODERN_NATIVE,
    behaviour: 'Textures in tessellation shaders',
    answer: `A tessellation control or evaluation shader reads textures as a vertex shader does. ${NO_DERIVATIVES}`,
    sections: ['ES 3.2 11.2.1.2', 'GL 4.5 11.2.1.2', 'ES 3.2 11.2.3.2', 'GL 4.5 11.2.3.2'],
    steps: () => [...readsIn('tess-control'), ...readsIn('tess-evaluation')],
  },
  {
    id: 'stage.geometry',
    profiles: MODERN_NATIVE,
    behaviour: 'Textures in a geometry shader',
    answer: `A geometry shader reads textures as a vertex shader does. ${NO_DERIVATIVES}`,
    sections: ['ES 3.2 11.3.4.1', 'GL 4.5 11.3.4.1'],
    steps: () => readsIn('geometry'),
  },
  {
    id: 'stage.compute',
    profiles: MODERN_NATIVE,
    behaviour: 'Textures in a compute shader',
    answer: `A compute shader reads a texture as it is when glDispatchCompute is called. ${NO_DERIVATIVES}`,
    sections: ['ES 3.1 17', 'ES 3.2 17', 'GL 4.5 19'],
    steps: () => readsIn('compute'),
  },
  {
    id: 'stage.varying',
    profiles: PROFILES,
    behaviour: 'Coordinates from a varying',
    answer:
      'A coordinate that is interpolated across a triangle reads the texel at its value in the centre of the pixel. ' +
      'Its rates of change in window x and in window y both count towards the level of detail.',
    topics: ['levelOfDetail'],
    sections: ['ES 2.0 3.5.1', 'ES 3.0 3.6.1', 'ES 3.1 13.5.1', 'ES 3.2 13.7.1', 'GL 4.5 14.6.1'],
    steps: () => [
      ...texture(T2D, MIPMAPPED),
      ...threeLevels(),
      samples([GREEN], { ...VARYING, gradient: [0.4, 0], gradientY: [0, 0.05] }),
      samples([BLUE], { ...VARYING, gradient: [0.05, 0], gradientY: [0, 0.8] }),
      ...set(T2D, NEAREST),
      image([2, 2], FOUR),
      samples(FOUR, { interpolated: true }),
    ],
  },
  {
    id: 'stage.sampler-uniform',
    profiles: PROFILES,
    behaviour: 'The unit of a sampler',
    answer:
      'A sampler reads the unit that its uniform names when the draw is issued, whichever unit is active. Of the ' +
      'textures that are bound there, its type chooses one.',
    topics: ['samplerUniforms'],
    steps: () => [
      ...threeUnits(),
      ...yellowCube(),
      samples([GREEN], { unit: 1 }),
      samples([RED], { unit: 0 }),
      samples([BLUE], { unit: 2 }),
      samples([YELLOW], { unit: 2 }, undefined, CUBE),
    ],
  },
  {
    id: 'stage.several',
    profiles: PROFILES,
    behaviour: 'Several textures in one draw',
    answer:
      'Each sampler of a program reads its own unit, with the state of the texture or sampler object there. A stage ' +
      'may use as many samplers as its limit says, on any units below MAX_COMBINED_TEXTURE_IMAGE_UNITS.',
    topics: ['samplerUniforms', 'lookups'],
    steps: () => [
      ...threeUnits(),
      ...[RED, GREEN, BLUE].map((color, unit) => samples([color], { unit, samplers: onUnits(2, 0, 1) })),
    ],
  },
  {
    id: 'stage.sampler-array',
    profiles: PROFILES,
    behaviour: 'Arrays of samplers',
    answer: 'Each element of an array of samplers reads the unit that glUniform1iv has given it.',
    topics: ['samplerUniforms'],
    steps: () => [
      ...threeUnits(),
      ...[RED, GREEN, BLUE].map((color, unit) =>
        samples([color], { unit, samplers: onUnits(1, 2, 0), indexing: 'constant' }),
      ),
    ],
  },
  {
    id: 'stage.sampler-types',
    profiles: PROFILES,
    behaviour: 'Samplers of two types on one unit',
    answer:
      'A draw or a dispatch gives INVALID_OPERATION if its program has active samplers of different types that are ' +
      'set to the same unit.',
    topics: ['samplerUniforms'],
    steps: () => [
      ...threeUnits(),
      ...yellowCube(),
      fails(gl.sample(T2D, { samplers: [{ target: CUBE, unit: 2 }] }), OPERATION),
      samples([GREEN], { unit: 1, samplers: [{ target: CUBE, unit: 2 }] }),
    ],
  },
];
