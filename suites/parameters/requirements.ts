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
import { RECTANGLE, T2D, gl, pairsOf, set, texture } from '../framework/steps.js';

const MIN = 'TEXTURE_MIN_FILTER';

const MAG = 'TEXTURE_MAG_FILTER';

const MULTISAMPLE = 'TEXTURE_2D_MULTISAMPLE';

function unchecked(step: Step): Step {
  return { ...step, unchecked: true };
}

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'dsa.equivalent',
    profiles: DESKTOP_GL,
    behaviour: 'TextureParameteri matches TexParameteri',
    answer: 'Same names, values and effects',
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
    behaviour: 'Texture from CreateTextures, never bound',
    answer: 'The setting applies',
    topics: ['parameters', 'objects'],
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
    behaviour: 'Named call leaves other state alone',
    answer: 'Active unit, bindings and bound textures stay',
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
    behaviour: 'Name is not an existing texture',
    answer: 'INVALID_OPERATION: unknown, deleted, 0, or from GenTextures and never bound',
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
    answer: 'They read back, outlast rebinding and uploads, and touch no other setting or texture',
    topics: ['parameters', 'objects'],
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
    behaviour: 'Initial MIN_FILTER',
    answer: 'NEAREST_MIPMAP_LINEAR',
    topics: ['initialState'],
    forms: callForms,
    steps: () => [...texture(T2D), holds(MIN, 'NEAREST_MIPMAP_LINEAR')],
  },
  {
    id: 'texparam.pname.invalid',
    profiles: PROFILES,
    behaviour: 'Unknown or read-only pname',
    answer: 'INVALID_ENUM',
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
    behaviour: 'Enum value not legal for the pname',
    answer: 'INVALID_ENUM, such as a mipmap MAG_FILTER',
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
    behaviour: 'Rejected setting',
    answer: 'The old value stays; GetError gives the code once',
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
    answer: 'MAG LINEAR, wraps REPEAT, levels 0 and 1000, LOD ±1000, compare NONE and LEQUAL',
    topics: ['initialState'],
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
    behaviour: 'Face, proxy, buffer or unknown parameter target',
    answer: 'INVALID_ENUM; 3D and 2D_ARRAY too on ES2',
    topics: ['parameters'],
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
    behaviour: 'Bound call with no texture bound',
    answer: 'WebGL: INVALID_OPERATION. Native: changes texture 0',
    topics: ['objects', 'webgl'],
    steps: (c) =>
      c.webgl
        ? [fails(gl.texParameteri(T2D, MIN, 'LINEAR'), OPERATION)]
        : [succeeds(gl.texParameteri(T2D, MIN, 'LINEAR')), holds(MIN, 'LINEAR')],
  },
  {
    id: 'texparam.level.negative',
    profiles: MODERN,
    behaviour: 'Negative BASE_LEVEL or MAX_LEVEL',
    answer: 'INVALID_VALUE',
    topics: ['minification', 'parameters'],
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
      'Starts LINEAR, CLAMP_TO_EDGE. Repeating or mirrored S or T, or a mipmap filter: INVALID_ENUM. BASE_LEVEL ≠ 0: INVALID_OPERATION. The rectangle extensions may refuse such an R too, and give INVALID_VALUE for the level',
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
    behaviour: 'Multisample texture parameters (ES 3.1+, gl45)',
    answer:
      'Sampler state: INVALID_ENUM; the named call may give INVALID_OPERATION, as GL 4.6 words it. BASE_LEVEL ≠ 0: INVALID_OPERATION',
    topics: ['parameters'],
    sections: ['ES 3.1 8.9'],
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
    behaviour: 'Named call on a buffer texture',
    answer: 'INVALID_ENUM, or INVALID_OPERATION as in GL 4.6',
    topics: ['parameters'],
    steps: () => [
      gl.createTextures('TEXTURE_BUFFER', 'texture'),
      fails(gl.textureParameteri('texture', MIN, 'LINEAR'), ENUM, OPERATION),
    ],
  },
  {
    id: 'texparam.error.pending',
    profiles: PROFILES,
    behaviour: 'Further calls before GetError',
    answer: 'The first error is kept until it is read',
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
    answer: 'Legal, and in effect, while it is on',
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
