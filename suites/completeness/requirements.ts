// When a texture is incomplete.
import { PROFILES } from '../../gl/profiles.js';
import { BLACK, FOUR, GREEN, OPERATION, RED, array, fails, image, plain, samples } from '../framework/answers.js';
import { succeeds, threeLevels } from '../framework/answers.js';
import { callForms } from '../framework/call-forms.js';
import { FACES } from '../framework/names.js';
import { MODERN } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { CUBE, DEPTH16, MIPMAPPED, NEAREST, RGB, T2D, drawOtherLayout, encoding } from '../framework/steps.js';
import { gl, set, texture, upload } from '../framework/steps.js';

const MAUVE = [0.8, 0.4, 1, 0.2] as const;

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'texparam.min.incomplete',
    profiles: PROFILES,
    behaviour: 'Mipmap filter without a full chain',
    answer: 'Black, even when magnified; no error. NEAREST, LINEAR or a full chain cures it',
    topics: ['completeness', 'lookups'],
    forms: callForms,
    steps: () => [
      ...texture(T2D, { MAG_FILTER: 'NEAREST' }),
      image([2, 2], FOUR),
      samples([BLACK]),
      ...set(T2D, NEAREST),
      samples(FOUR),
    ],
  },
  {
    id: 'complete.npot',
    profiles: PROFILES,
    behaviour: 'NPOT with a mipmap filter or a wrap other than CLAMP_TO_EDGE',
    answer: 'ES2: black. Others: normal',
    topics: ['lookups'],
    forms: callForms,
    steps: (c) => [
      ...plain({ WRAP_S: 'REPEAT' }),
      image([3, 1], [RED]),
      samples([c.es2 && !c.has('OES_texture_npot') ? BLACK : RED]),
    ],
  },
  {
    id: 'complete.chain-mismatch',
    profiles: PROFILES,
    behaviour: 'Mip levels disagree in size or format',
    answer: 'Black under a mipmap filter. ES2 also compares type, ES3 the effective format',
    topics: ['completeness'],
    forms: callForms,
    steps: () => [
      ...texture(T2D, MIPMAPPED),
      ...threeLevels(),
      image([1, 1], [GREEN], 1),
      samples([BLACK]),
      upload(T2D, RGB, [2, 2], { level: 1 }),
      samples([BLACK]),
      image([2, 2], [GREEN], 1),
      samples([RED]),
    ],
  },
  {
    id: 'complete.cube',
    profiles: PROFILES,
    behaviour: 'Cube faces missing or unequal',
    answer: 'Black; GenerateMipmap gives INVALID_OPERATION',
    topics: ['completeness', 'generation'],
    forms: callForms,
    steps: () => [
      ...texture(CUBE, NEAREST),
      ...FACES.slice(0, 5).map((face) => image([2, 2], [RED], 0, face)),
      samples([BLACK], {}, undefined, CUBE),
      fails(gl.generateMipmap(CUBE), OPERATION),
      image([1, 1], [RED], 0, FACES[5]),
      samples([BLACK], {}, undefined, CUBE),
    ],
  },
  {
    id: 'complete.filterable',
    profiles: MODERN,
    behaviour: 'Linear filter on an unfilterable format',
    answer: 'Incomplete: integer formats; on ES3 also 32-bit float, and depth without compare',
    topics: ['completeness'],
    forms: callForms,
    steps: (c) => [
      ...plain({ MAG_FILTER: 'LINEAR' }),
      ...(c.webgl
        ? []
        : [upload(T2D, encoding('RGBA8UI', 'RGBA_INTEGER'), [1, 1]), samples([BLACK], { sampler: 'float' })]),
      upload(T2D, encoding('R32F', 'RED', 'FLOAT'), [1, 1], { pixels: array('Float32Array', 1) }),
      samples([c.desktop || c.has('OES_texture_float_linear') ? RED : BLACK]),
      upload(T2D, DEPTH16, [1, 1], {
        pixels: array('Uint16Array', 65535, 0),
      }),
      samples([c.desktop ? RED : BLACK]),
    ],
  },
  {
    id: 'complete.base-above-max',
    profiles: MODERN,
    behaviour: 'BASE_LEVEL above MAX_LEVEL',
    answer: 'No error; black under a mipmap filter only',
    topics: ['completeness'],
    forms: callForms,
    steps: () => [
      ...drawOtherLayout(),
      ...texture(T2D, MIPMAPPED),
      image([8, 8], [RED]),
      // A colour that no other case leaves in a driver's memory.
      image([4, 4], [MAUVE], 1),
      succeeds(gl.texParameteri(T2D, 'TEXTURE_MAX_LEVEL', 0)),
      succeeds(gl.texParameteri(T2D, 'TEXTURE_BASE_LEVEL', 1)),
      samples([BLACK]),
      ...set(T2D, NEAREST),
      samples([MAUVE]),
    ],
  },
];
