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
    behaviour: 'A mipmap filter without a full chain',
    answer:
      'If TEXTURE_MIN_FILTER uses mipmaps and a level of the chain is missing, the texture is incomplete. No error ' +
      'is raised, but every lookup returns opaque black (0, 0, 0, 1), even when the texture is magnified, and a ' +
      'shadow sampler returns 0. Setting the filter to NEAREST or LINEAR, or supplying every level, makes it ' +
      'complete.',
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
    behaviour: 'Sizes that are not powers of two, with mipmaps or repetition',
    answer:
      'In OpenGL ES 2.0 and WebGL 1, a texture whose width or height is not a power of two samples as opaque black ' +
      '(0, 0, 0, 1) unless TEXTURE_WRAP_S and TEXTURE_WRAP_T are both CLAMP_TO_EDGE and TEXTURE_MIN_FILTER is ' +
      'NEAREST or LINEAR. Later versions sample it like any other texture.',
    sections: ['ES 2.0 3.8.2', 'ES 3.0 3.8.13', 'ES 3.1 8.16', 'ES 3.2 8.17', 'GL 4.5 8.17', 'WebGL 2.0 5.1.3'],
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
    behaviour: 'Mipmap levels that disagree in size or format',
    answer:
      'If TEXTURE_MIN_FILTER uses mipmaps, each level must have the size that follows from the base level and the ' +
      'same internal format, or the texture samples as opaque black (0, 0, 0, 1). OpenGL ES 2.0 and WebGL 1 also ' +
      'compare the type of the data. OpenGL ES 3 and WebGL 2 compare the effective internal format, so RGBA from ' +
      'UNSIGNED_BYTE matches RGBA8. A chain whose levels agree is complete, whatever they held before.',
    topics: ['completeness', 'lookups'],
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
    behaviour: 'Cube faces that are missing or unequal',
    answer:
      'A cube map whose six base images do not all exist, with one size and one format, samples as opaque black (0, ' +
      '0, 0, 1). Calling glGenerateMipmap on it gives INVALID_OPERATION.',
    topics: ['completeness', 'lookups', 'generation'],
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
    behaviour: 'A linear filter on a format that cannot be filtered',
    answer:
      'A texture of an integer format is incomplete, and samples as opaque black (0, 0, 0, 1), unless ' +
      'TEXTURE_MAG_FILTER is NEAREST and TEXTURE_MIN_FILTER is NEAREST or NEAREST_MIPMAP_NEAREST. In OpenGL ES 3 ' +
      'and WebGL 2 the same holds for 32-bit floating-point formats, and for sized depth formats while ' +
      'TEXTURE_COMPARE_MODE is NONE.',
    topics: ['completeness', 'lookups'],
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
    behaviour: 'TEXTURE_BASE_LEVEL above TEXTURE_MAX_LEVEL',
    answer:
      'Setting TEXTURE_BASE_LEVEL above TEXTURE_MAX_LEVEL is not an error. If TEXTURE_MIN_FILTER uses mipmaps, the ' +
      'texture is then incomplete and samples as opaque black (0, 0, 0, 1). Under NEAREST or LINEAR the base level ' +
      'is sampled as usual.',
    topics: ['completeness', 'lookups'],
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
