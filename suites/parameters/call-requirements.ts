// What the typed setters and getters do, on textures and on sampler objects.
import type { Step } from '../../gl/calls.js';
import { GL } from '../../gl/enums.js';
import { PROFILES } from '../../gl/profiles.js';
import { ENUM, JUNK, OPERATION, equals, fails, holds, image, plain, samples, succeeds } from '../framework/answers.js';
import { takesBorders } from '../framework/answers.js';
import { boundAndNamed } from '../framework/call-forms.js';
import { MODERN, MODERN_NATIVE, NATIVES } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { CUBE, T2D, gl, pairsOf, set, storage, texture } from '../framework/steps.js';

const [MAG, MIN_LOD, MAX_LEVEL] = ['TEXTURE_MAG_FILTER', 'TEXTURE_MIN_LOD', 'TEXTURE_MAX_LEVEL'] as const;
const [BORDER, SWIZZLE] = ['TEXTURE_BORDER_COLOR', 'TEXTURE_SWIZZLE_RGBA'] as const;
const MOST = 2 ** 31 - 1;

function when(condition: boolean, ...steps: Step[]): Step[] {
  return condition ? steps : [];
}

export const CALL_REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'texparam.conversion.set',
    profiles: PROFILES,
    behaviour: 'A setter of another type than the parameter',
    answer:
      'Each form of glTexParameter and glSamplerParameter sets the same state. An integer becomes a float where the ' +
      'parameter is one. From OpenGL ES 3.0 on, a float is rounded to the nearest integer for an integer or an enum, ' +
      'and is validated after that. glTexParameteriv maps the whole range of integers to a border colour from -1 to 1.',
    topics: ['settingConversions', 'parameters', 'samplers'],
    forms: boundAndNamed,
    steps: (c) => [
      ...texture(T2D),
      succeeds(gl.texParameterf(T2D, MAG, GL.NEAREST)),
      holds(MAG, 'NEAREST'),
      ...when(!c.webgl, succeeds(gl.texParameteriv(T2D, MAG, ['LINEAR'])), holds(MAG, 'LINEAR')),
      ...when(!c.es2, gl.texParameterf(T2D, MAX_LEVEL, 2.75), holds(MAX_LEVEL, 3)),
      ...when(!c.es2, gl.texParameteri(T2D, MIN_LOD, -7), holds(MIN_LOD, -7)),
      ...when(
        takesBorders(c),
        gl.texParameteriv(T2D, BORDER, [MOST, 0, 2 ** 30, 2 ** 29]),
        holds(BORDER, [1, 0, 0.5, 0.25]),
      ),
    ],
  },
  {
    id: 'texparam.conversion.get',
    profiles: NATIVES,
    behaviour: 'A getter of another type than the parameter',
    answer:
      'Each form of glGetTexParameter and glGetSamplerParameter reads the same state. An integer getter rounds a ' +
      'float to the nearest integer that its type can hold, so an unsigned one gives 0 for a negative number. ' +
      'glGetTexParameteriv maps a border colour from -1 to 1 to the whole range of integers. A border colour that ' +
      'was set with the Iiv or Iuiv form comes back unchanged from the getter of that form.',
    topics: ['queryConversions', 'parameterQueries', 'samplerQueries'],
    forms: boundAndNamed,
    steps: (c) => [
      ...texture(T2D),
      equals(gl.getTexParameterfv(T2D, MAG), 'LINEAR'),
      ...when(!c.es2, gl.texParameterf(T2D, MIN_LOD, -2.75), equals(gl.getTexParameteriv(T2D, MIN_LOD), -3)),
      ...when(!c.es2, gl.texParameterf(T2D, MIN_LOD, 1e12), equals(gl.getTexParameteriv(T2D, MIN_LOD), MOST)),
      ...when(
        c.version >= 32,
        gl.texParameterfv(T2D, BORDER, [1, 0, 0, 1]),
        equals(gl.getTexParameteriv(T2D, BORDER), [MOST, 0, 0, MOST]),
        gl.texParameterIiv(T2D, BORDER, [-5, 6, 70000, 0]),
        equals(gl.getTexParameterIiv(T2D, BORDER), [-5, 6, 70000, 0]),
      ),
    ],
  },
  {
    id: 'texparam.vector.scalar',
    profiles: NATIVES,
    behaviour: 'A border colour through a scalar setter',
    answer: 'TEXTURE_BORDER_COLOR has four values, so glTexParameteri and glTexParameterf give INVALID_ENUM for it.',
    topics: ['parameters', 'errors'],
    forms: boundAndNamed,
    steps: () => [
      ...texture(T2D),
      fails(gl.texParameteri(T2D, BORDER, 1), ENUM),
      fails(gl.texParameterf(T2D, BORDER, 1), ENUM),
    ],
  },
  {
    id: 'texparam.swizzle.rgba',
    profiles: MODERN_NATIVE,
    behaviour: 'TEXTURE_SWIZZLE_RGBA',
    answer:
      'In OpenGL, TEXTURE_SWIZZLE_RGBA sets or queries all four swizzles through a vector call. If one of its values ' +
      'is bad, none is set. A scalar setter gives INVALID_ENUM for it, and so does every call in OpenGL ES.',
    topics: ['parameters', 'parameterQueries', 'errors'],
    forms: boundAndNamed,
    steps: (c) => [
      ...plain(),
      fails(gl.texParameteri(T2D, SWIZZLE, 'RED'), ENUM),
      ...when(
        c.desktop,
        image([1, 1], [[1, 0, 0, 0]]),
        succeeds(gl.texParameteriv(T2D, SWIZZLE, ['ZERO', 'RED', 'ONE', 'GREEN'])),
        holds('TEXTURE_SWIZZLE_B', 'ONE'),
        samples([[0, 1, 1, 0]]),
        ...set(T2D, { SWIZZLE_R: 'ALPHA' }),
        holds(SWIZZLE, [GL.ALPHA, GL.RED, GL.ONE, GL.GREEN]),
      ),
    ],
  },
  {
    id: 'texparam.query.pname',
    profiles: NATIVES,
    behaviour: 'A query of an unknown parameter',
    answer:
      'glGetTexParameter gives INVALID_ENUM for a parameter that the API does not have, and for one of a level, such ' +
      'as TEXTURE_WIDTH. It then writes no answer.',
    topics: ['parameterQueries', 'errors'],
    forms: boundAndNamed,
    steps: () => [
      ...texture(T2D),
      fails(gl.getTexParameteriv(T2D, JUNK), ENUM),
      fails(gl.getTexParameterfv(T2D, 'TEXTURE_WIDTH'), ENUM),
    ],
  },
  {
    id: 'texparam.query.read-only',
    profiles: MODERN,
    behaviour: 'Parameters that can only be queried',
    answer:
      'glGetTexParameter tells whether a texture has immutable storage, and of how many levels. From OpenGL ES 3.1 ' +
      'on, IMAGE_FORMAT_COMPATIBILITY_TYPE is IMAGE_FORMAT_COMPATIBILITY_BY_SIZE for storage that the GL made. In ' +
      'OpenGL 4.5, TEXTURE_TARGET is the target of the texture.',
    topics: ['parameterQueries'],
    forms: boundAndNamed,
    steps: (c) => [
      ...texture(CUBE),
      holds('TEXTURE_IMMUTABLE_FORMAT', 0, CUBE),
      storage(CUBE, 'RGBA8', [4, 4], 2),
      holds('TEXTURE_IMMUTABLE_FORMAT', 1, CUBE),
      holds('TEXTURE_IMMUTABLE_LEVELS', 2, CUBE),
      ...when(c.nativeSince(31), holds('IMAGE_FORMAT_COMPATIBILITY_TYPE', 'IMAGE_FORMAT_COMPATIBILITY_BY_SIZE', CUBE)),
      ...when(c.desktop, holds('TEXTURE_TARGET', CUBE, CUBE)),
    ],
  },
  {
    id: 'texparam.sampler.state',
    profiles: MODERN,
    behaviour: 'The parameters of a sampler object',
    answer:
      'A sampler object starts with the initial values of a 2D texture. glSamplerParameter changes one of them, in ' +
      'that object alone, and glGetSamplerParameter returns it.',
    topics: ['samplerQueries', 'samplers'],
    steps: () => [
      gl.samplerParameterf('other', MIN_LOD, 1.5),
      ...pairsOf({ MIN_FILTER: 'NEAREST_MIPMAP_LINEAR', WRAP_R: 'REPEAT', MIN_LOD: -1000, COMPARE_FUNC: 'LEQUAL' }).map(
        ([pname, value]) => equals(gl.getSamplerParameter('sampler', pname), value),
      ),
      equals(gl.getSamplerParameter('other', MIN_LOD), 1.5),
    ],
  },
  {
    id: 'texparam.sampler.pname',
    profiles: MODERN,
    behaviour: 'A parameter that a sampler object lacks',
    answer:
      'glSamplerParameter and glGetSamplerParameter give INVALID_ENUM for an unknown parameter, and for one that ' +
      'stays with the texture, such as TEXTURE_BASE_LEVEL or a swizzle.',
    topics: ['samplers', 'samplerQueries'],
    steps: () =>
      (['TEXTURE_BASE_LEVEL', 'TEXTURE_SWIZZLE_R', JUNK] as const).flatMap((pname) => [
        fails(gl.samplerParameteri('sampler', pname, 1), ENUM),
        fails(gl.getSamplerParameter('sampler', pname), ENUM),
      ]),
  },
  {
    id: 'texparam.sampler.invalid',
    profiles: MODERN_NATIVE,
    behaviour: 'A name that is no sampler object',
    answer:
      'glSamplerParameter and glGetSamplerParameter give INVALID_OPERATION if the name is 0, was never generated or ' +
      'has been deleted.',
    topics: ['samplers', 'samplerQueries'],
    steps: () => [
      fails(gl.samplerParameteri(null, MAG, 'NEAREST'), OPERATION),
      fails(gl.getSamplerParameter(null, MAG), OPERATION),
    ],
  },
];
