// Which settings are taken, and by which texture.
import type { Step } from '../../gl/calls.js';
import { PROFILES } from '../../gl/profiles.js';
import { RECTANGLE_EXTENSIONS } from '../../model/calls/parameters.js';
import { ANISOTROPIC, ANISOTROPY, ENUM, JUNK, OPERATION, RED, VALUE, equals } from '../framework/answers.js';
import { fails, holds, image, plain, samples, succeeds, withExtension } from '../framework/answers.js';
import { callForms } from '../framework/call-forms.js';
import { FACES } from '../framework/names.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { MULTISAMPLE, RECTANGLE, T2D, gl, pairsOf, set, texture } from '../framework/steps.js';

const MIN = 'TEXTURE_MIN_FILTER';

const MAG = 'TEXTURE_MAG_FILTER';

function unchecked(step: Step): Step {
  return { ...step, unchecked: true };
}

export const SETTING_REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'dsa.equivalent',
    profiles: DESKTOP_GL,
    behaviour: 'glTextureParameteri matches glTexParameteri',
    answer:
      'glTextureParameteri accepts the same parameters and values as glTexParameteri, refuses the same values, and ' +
      'has the same effect on the texture that it names.',
    topics: ['parameters'],
    steps: () => [
      ...texture(T2D),
      succeeds(gl.textureParameteri('texture', MIN, 'LINEAR')),
      holds(MIN, 'LINEAR'),
      ...set(T2D, { MAX_LEVEL: 3 }),
      equals(gl.getTextureParameter('texture', 'TEXTURE_MAX_LEVEL'), 3),
      fails(gl.textureParameteri('texture', MAG, 'REPEAT'), ENUM),
    ],
  },
  {
    id: 'dsa.unbound',
    profiles: DESKTOP_GL,
    behaviour: 'A texture from glCreateTextures that was never bound',
    answer:
      'A texture made by glCreateTextures exists at once. A parameter set on it with glTextureParameteri takes ' +
      'effect even if it has never been bound.',
    topics: ['objects', 'parameters'],
    steps: () => [
      gl.createTextures(T2D, 'texture'),
      succeeds(gl.textureParameteri('texture', MIN, 'NEAREST')),
      gl.textureParameteri('texture', MAG, 'NEAREST'),
      equals(gl.getTextureParameter('texture', MIN), 'NEAREST'),
      ...texture(T2D),
      image([2, 2], [RED]),
      samples([RED]),
    ],
  },
  {
    id: 'dsa.no-side-effects',
    profiles: DESKTOP_GL,
    behaviour: 'glTextureParameteri leaves other state alone',
    answer:
      'glTextureParameteri changes only the texture that it names. ACTIVE_TEXTURE, the bindings of every unit and ' +
      'the other textures stay as they were.',
    topics: ['parameters'],
    steps: () => [
      gl.createTextures(T2D, 'named'),
      gl.activeTexture('TEXTURE3'),
      ...texture(T2D),
      gl.textureParameteri('named', MAG, 'NEAREST'),
      equals(gl.getParameter('ACTIVE_TEXTURE'), 'TEXTURE3'),
      equals(gl.getParameter('TEXTURE_BINDING_2D'), 'texture'),
      holds(MAG, 'LINEAR'),
      gl.activeTexture('TEXTURE0'),
      equals(gl.getParameter('TEXTURE_BINDING_2D'), null),
    ],
  },
  {
    id: 'dsa.texture.invalid',
    profiles: DESKTOP_GL,
    behaviour: 'A name that is not an existing texture',
    answer:
      'glTextureParameteri gives INVALID_OPERATION if the name is unknown, was deleted, is 0, or came from ' +
      'glGenTextures and has never been bound.',
    topics: ['parameters', 'objects'],
    steps: () => [
      gl.genTexture('generated'),
      gl.createTextures(T2D, 'deleted'),
      gl.deleteTexture('deleted'),
      ...['unknown', 'deleted', null, 'generated'].map((label) =>
        fails(gl.textureParameteri(label, MIN, 'LINEAR'), OPERATION),
      ),
    ],
  },
  {
    id: 'texparam.state.per-texture',
    profiles: PROFILES,
    behaviour: 'Settings belong to the texture',
    answer:
      'A parameter belongs to the texture on which it was set, and glGetTexParameteriv returns it. It stays when ' +
      'the texture is bound again or gets a new image. Setting it changes no other parameter and no other texture.',
    topics: ['parameters', 'objects', 'parameterQueries'],
    forms: callForms,
    steps: () => [
      ...texture(T2D, { WRAP_S: 'MIRRORED_REPEAT' }),
      ...texture(T2D, { MAG_FILTER: 'NEAREST' }, 'second'),
      holds('TEXTURE_WRAP_S', 'REPEAT'),
      ...texture(T2D),
      image([1, 1], [RED]),
      holds('TEXTURE_WRAP_S', 'MIRRORED_REPEAT'),
      holds('TEXTURE_WRAP_T', 'REPEAT'),
      holds(MAG, 'LINEAR'),
    ],
  },
  {
    id: 'texparam.min.default',
    profiles: PROFILES,
    behaviour: 'The initial TEXTURE_MIN_FILTER',
    answer:
      'TEXTURE_MIN_FILTER starts as NEAREST_MIPMAP_LINEAR, so a new texture needs a full mipmap chain until the ' +
      'filter is changed.',
    topics: ['initialState'],
    forms: callForms,
    steps: () => [...texture(T2D), holds(MIN, 'NEAREST_MIPMAP_LINEAR')],
  },
  {
    id: 'texparam.pname.invalid',
    profiles: PROFILES,
    behaviour: 'An unknown or read-only parameter',
    answer:
      'glTexParameteri gives INVALID_ENUM for a parameter that the API does not have, and for one that can only be ' +
      'queried, such as TEXTURE_IMMUTABLE_FORMAT.',
    topics: ['parameters', 'errors'],
    forms: callForms,
    steps: () => [
      ...texture(T2D),
      ...([JUNK, 'TEXTURE_IMMUTABLE_FORMAT', 'TEXTURE_WIDTH'] as const).map((pname) =>
        fails(gl.texParameteri(T2D, pname, 1), ENUM),
      ),
    ],
  },
  {
    id: 'texparam.param.invalid',
    profiles: PROFILES,
    behaviour: 'An enum that is not a legal value of the parameter',
    answer:
      'glTexParameteri gives INVALID_ENUM if a parameter that takes an enum is given one that is not listed for it, ' +
      'such as LINEAR_MIPMAP_LINEAR for TEXTURE_MAG_FILTER.',
    topics: ['parameters', 'errors'],
    forms: callForms,
    steps: () => [
      ...texture(T2D),
      fails(gl.texParameteri(T2D, MAG, 'LINEAR_MIPMAP_LINEAR'), ENUM),
      fails(gl.texParameteri(T2D, 'TEXTURE_WRAP_S', 'LINEAR'), ENUM),
    ],
  },
  {
    id: 'texparam.error.no-effect',
    profiles: PROFILES,
    behaviour: 'A rejected setting changes nothing',
    answer:
      'When glTexParameteri raises an error, the parameter keeps its old value. glGetError returns that error once, ' +
      'and then NO_ERROR.',
    topics: ['errors'],
    forms: callForms,
    steps: () => [
      ...plain(),
      fails(gl.texParameteri(T2D, MIN, JUNK), ENUM),
      succeeds(gl.getError()),
      holds(MIN, 'NEAREST'),
    ],
  },
  {
    id: 'texparam.defaults',
    profiles: PROFILES,
    behaviour: 'Other initial values',
    answer:
      'In a new texture, TEXTURE_MAG_FILTER is LINEAR and each wrap mode is REPEAT. Where the API has them, ' +
      'TEXTURE_BASE_LEVEL is 0, TEXTURE_MAX_LEVEL is 1000, TEXTURE_MIN_LOD is -1000, TEXTURE_MAX_LOD is 1000, ' +
      'TEXTURE_COMPARE_MODE is NONE and TEXTURE_COMPARE_FUNC is LEQUAL. glGetTexParameteriv returns these values.',
    topics: ['initialState', 'parameterQueries'],
    forms: callForms,
    steps: (c) => [
      ...texture(T2D),
      holds(MAG, 'LINEAR'),
      holds('TEXTURE_WRAP_S', 'REPEAT'),
      holds('TEXTURE_WRAP_T', 'REPEAT'),
      ...pairsOf(
        c.es2
          ? {}
          : {
              BASE_LEVEL: 0,
              MAX_LEVEL: 1000,
              MIN_LOD: -1000,
              MAX_LOD: 1000,
              COMPARE_MODE: 'NONE',
              COMPARE_FUNC: 'LEQUAL',
              WRAP_R: 'REPEAT',
            },
      ).map(([pname, value]) => holds(pname, value)),
    ],
  },
  {
    id: 'texparam.target.invalid',
    profiles: PROFILES,
    behaviour: 'A target that has no parameters',
    answer:
      'glTexParameteri gives INVALID_ENUM if its target is a face of a cube map, a proxy, TEXTURE_BUFFER or an ' +
      'unknown enum. OpenGL ES 2.0 and WebGL 1 also give it for TEXTURE_3D and TEXTURE_2D_ARRAY.',
    topics: ['parameters', 'errors'],
    steps: (c) => [
      ...texture(T2D),
      ...(
        [
          FACES[0]!,
          'PROXY_TEXTURE_2D',
          'TEXTURE_BUFFER',
          JUNK,
          ...(c.es2 ? (['TEXTURE_2D_ARRAY'] as const) : []),
        ] as const
      ).map((target) => fails(gl.texParameteri(target, MIN, 'LINEAR'), ENUM)),
    ],
  },
  {
    id: 'texparam.unbound',
    profiles: PROFILES,
    behaviour: 'Setting a parameter with no texture bound',
    answer:
      'In WebGL, texParameteri gives INVALID_OPERATION if no texture is bound to its target. In OpenGL and OpenGL ' +
      'ES, glTexParameteri then changes the default texture, whose name is 0.',
    topics: ['webglDefaultTextures', 'objects'],
    sections: ['WebGL 1.0 5.14.8'],
    steps: (c) =>
      c.webgl
        ? [fails(gl.texParameteri(T2D, MIN, 'LINEAR'), OPERATION)]
        : [succeeds(gl.texParameteri(T2D, MIN, 'LINEAR')), holds(MIN, 'LINEAR')],
  },
  {
    id: 'texparam.level.negative',
    profiles: MODERN,
    behaviour: 'A negative TEXTURE_BASE_LEVEL or TEXTURE_MAX_LEVEL',
    answer:
      'glTexParameteri gives INVALID_VALUE if TEXTURE_BASE_LEVEL or TEXTURE_MAX_LEVEL is set to a negative number.',
    topics: ['parameters'],
    sections: ['ES 3.0 2.5'],
    forms: callForms,
    steps: () => [
      ...texture(T2D),
      ...(['TEXTURE_BASE_LEVEL', 'TEXTURE_MAX_LEVEL'] as const).map((pname) =>
        fails(gl.texParameteri(T2D, pname, -1), VALUE),
      ),
    ],
  },
  {
    id: 'texparam.rectangle',
    profiles: DESKTOP_GL,
    behaviour: 'Rectangle texture parameters',
    answer:
      'A TEXTURE_RECTANGLE texture starts with TEXTURE_MIN_FILTER at LINEAR and its wrap modes at CLAMP_TO_EDGE. A ' +
      'mipmap filter, or a repeating or mirrored TEXTURE_WRAP_S or TEXTURE_WRAP_T, gives INVALID_ENUM. A ' +
      'TEXTURE_BASE_LEVEL other than 0 gives INVALID_OPERATION, but TEXTURE_MAX_LEVEL is free. Where a rectangle ' +
      'extension is advertised, such a TEXTURE_WRAP_R may be refused too, and the base level may give ' +
      'INVALID_VALUE.',
    topics: ['parameters', 'initialState'],
    forms: callForms,
    steps: (c) => [
      ...texture(RECTANGLE),
      holds(MIN, 'LINEAR', RECTANGLE),
      holds('TEXTURE_WRAP_S', 'CLAMP_TO_EDGE', RECTANGLE),
      fails(gl.texParameteri(RECTANGLE, 'TEXTURE_WRAP_T', 'REPEAT'), ENUM),
      fails(gl.texParameteri(RECTANGLE, MIN, 'LINEAR_MIPMAP_NEAREST'), ENUM),
      fails(
        gl.texParameteri(RECTANGLE, 'TEXTURE_BASE_LEVEL', 1),
        OPERATION,
        ...(c.has(...RECTANGLE_EXTENSIONS) ? ([VALUE] as const) : []),
      ),
    ],
  },
  {
    id: 'texparam.multisample',
    profiles: MODERN_NATIVE,
    behaviour: 'Multisample texture parameters',
    answer:
      'In OpenGL ES 3.1 and later and in OpenGL 4.5, setting sampler state such as TEXTURE_MIN_FILTER on a ' +
      'multisample texture gives INVALID_ENUM. glTextureParameteri may give INVALID_OPERATION instead, as OpenGL ' +
      '4.6 specifies. A TEXTURE_BASE_LEVEL other than 0 gives INVALID_OPERATION.',
    topics: ['parameters'],
    forms: callForms,
    steps: (c) =>
      c.version < 31
        ? 'ES 3.1'
        : [
            ...texture(MULTISAMPLE),
            fails(gl.texParameteri(MULTISAMPLE, 'TEXTURE_BASE_LEVEL', 1), OPERATION),
            succeeds(gl.texParameteri(MULTISAMPLE, 'TEXTURE_SWIZZLE_R', 'ONE')),
            gl.bindTexture(MULTISAMPLE, null),
            fails(gl.texParameteri(MULTISAMPLE, MIN, 'NEAREST'), ENUM),
            ...(c.desktop ? [fails(gl.textureParameteri('texture', MIN, 'NEAREST'), ENUM, OPERATION)] : []),
          ],
  },
  {
    id: 'dsa.target.buffer',
    profiles: DESKTOP_GL,
    behaviour: 'glTextureParameteri on a buffer texture',
    answer:
      'A buffer texture has no parameters, so glTextureParameteri gives INVALID_ENUM. INVALID_OPERATION is allowed ' +
      'too, as OpenGL 4.6 specifies it.',
    topics: ['parameters'],
    steps: () => [
      gl.createTextures('TEXTURE_BUFFER', 'texture'),
      fails(gl.textureParameteri('texture', MIN, 'LINEAR'), ENUM, OPERATION),
    ],
  },
  {
    id: 'texparam.error.pending',
    profiles: PROFILES,
    behaviour: 'Further calls before glGetError',
    answer:
      'An error stays recorded until glGetError returns it. Later calls do not clear it, whether they succeed or ' +
      'fail.',
    topics: ['errors'],
    forms: callForms,
    steps: () => [
      ...texture(T2D),
      unchecked(gl.texParameteri(T2D, MIN, JUNK)),
      unchecked(gl.texParameteri(T2D, JUNK, 'LINEAR')),
      fails(gl.getError(), ENUM),
      succeeds(gl.getError()),
    ],
  },
  {
    id: 'extension.parameters',
    profiles: PROFILES,
    behaviour: 'Parameters and values of a texture extension',
    answer:
      'While a texture extension is available, and in WebGL enabled, the parameters and values that it adds, such ' +
      'as TEXTURE_MAX_ANISOTROPY, can be set and queried. They have the effect that the extension specifies.',
    topics: ['parameters'],
    forms: callForms,
    steps: (c) =>
      withExtension(c, ANISOTROPIC, [
        ...texture(T2D),
        holds(ANISOTROPY, 1),
        succeeds(gl.texParameteri(T2D, ANISOTROPY, 2)),
        fails(gl.texParameteri(T2D, ANISOTROPY, 0), VALUE),
        holds(ANISOTROPY, 2),
      ]),
  },
];
