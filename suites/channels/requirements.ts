// Settings that change what a texel means.
import { PROFILES } from '../../gl/profiles.js';
import { CLEAR, CYAN, ENUM, FOUR, array, bytes, depthTexel, fails, holds, image } from '../framework/answers.js';
import { plain, samples, takesBorders, whereLegal } from '../framework/answers.js';
import { callForms } from '../framework/call-forms.js';
import { MODERN, MODERN_NATIVE } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { keysOf } from '../framework/rows.js';
import { COMPARING, RGBA, T2D, encoding, gl, set, texture, upload } from '../framework/steps.js';

const PASS = [1, 1, 1, 1];

const FAIL = [0, 0, 0, 0];

const STENCIL_MODE = 'DEPTH_STENCIL_TEXTURE_MODE';

/** Three lookups whose references are below, at and above a half. */
const AROUND_HALF = { sampler: 'shadow', columns: 3, origin: [0.5, 0.5, 0, 0.25], across: [0, 0, 0, 0.25] } as const;

const COMPARISONS = {
  LEQUAL: '110',
  GEQUAL: '011',
  LESS: '100',
  GREATER: '001',
  EQUAL: '010',
  NOTEQUAL: '101',
  ALWAYS: '111',
  NEVER: '000',
};

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'texparam.wrap.border-color',
    profiles: MODERN_NATIVE,
    behaviour: 'The border colour',
    answer:
      'In OpenGL ES 3.2 and OpenGL 4.5, TEXTURE_BORDER_COLOR starts as (0, 0, 0, 0) and is set by a vector call ' +
      'such as glTexParameterfv. The scalar glTexParameteri gives INVALID_ENUM for it. A lookup outside the image ' +
      'under CLAMP_TO_BORDER returns that colour, which OpenGL ES clamps to the range of the format.',
    topics: ['parameters', 'wrapping', 'initialState'],
    forms: callForms,
    steps: (c) =>
      whereLegal(takesBorders(c), 'BORDER_COLOR', 0, [
        ...plain({ WRAP_S: 'CLAMP_TO_BORDER' }),
        holds('TEXTURE_BORDER_COLOR', CLEAR),
        fails(gl.texParameteri(T2D, 'TEXTURE_BORDER_COLOR', 1), ENUM),
        gl.texParameterfv(T2D, 'TEXTURE_BORDER_COLOR', CYAN),
        image([4, 1], FOUR),
        samples([CYAN], { origin: [1.5, 0.5] }),
      ]),
  },
  {
    id: 'texparam.compare.mode',
    profiles: PROFILES,
    behaviour: 'Depth comparison is switched on by TEXTURE_COMPARE_MODE',
    answer:
      'When TEXTURE_COMPARE_MODE is COMPARE_REF_TO_TEXTURE, a shadow sampler compares its reference with the depth ' +
      'of the texel. Under the initial LEQUAL it returns 1 if the reference is at most that depth, and 0 otherwise. ' +
      'The mode has no effect on a colour texture. OpenGL ES 2.0 and WebGL 1 lack the parameter and give ' +
      'INVALID_ENUM.',
    topics: ['comparison'],
    forms: callForms,
    steps: (c) => {
      if (c.es2)
        return [
          ...texture(T2D),
          fails(
            gl.texParameteri(T2D, 'TEXTURE_COMPARE_MODE', 'NONE'),
            c.has('EXT_shadow_samplers') ? 'NO_ERROR' : ENUM,
          ),
        ];
      return [
        ...plain(COMPARING),
        depthTexel(0.5),
        samples([PASS, PASS, FAIL], AROUND_HALF),
        image([1, 1], [CYAN]),
        samples([CYAN]),
      ];
    },
  },
  {
    id: 'texparam.compare.func',
    profiles: MODERN,
    behaviour: 'The eight depth comparison functions',
    answer:
      'TEXTURE_COMPARE_FUNC chooses how the reference is compared with the depth of the texel: LEQUAL, GEQUAL, ' +
      'LESS, GREATER, EQUAL, NOTEQUAL, ALWAYS or NEVER. The reference is first clamped to [0, 1] if the depth ' +
      'format is fixed-point, but not if it is floating-point.',
    topics: ['comparison'],
    forms: callForms,
    steps: () => [
      ...plain(COMPARING),
      depthTexel(0.5),
      ...keysOf(COMPARISONS).flatMap((name) => [
        ...set(T2D, { COMPARE_FUNC: name }),
        samples(
          COMPARISONS[name].split('').map((result) => (result === '1' ? PASS : FAIL)),
          AROUND_HALF,
        ),
      ]),
    ],
  },
  {
    id: 'texparam.swizzle',
    profiles: PROFILES,
    behaviour: 'Swizzles rearrange the channels',
    answer:
      'In OpenGL ES 3.0 and later and in OpenGL 4.5, TEXTURE_SWIZZLE_R, TEXTURE_SWIZZLE_G, TEXTURE_SWIZZLE_B and ' +
      'TEXTURE_SWIZZLE_A each fill one channel of the result from RED, GREEN, BLUE, ALPHA, ZERO or ONE. OpenGL ES ' +
      '2.0 and both versions of WebGL give INVALID_ENUM. Passing TEXTURE_SWIZZLE_RGBA to glTexParameteri gives ' +
      'INVALID_ENUM everywhere.',
    topics: ['webglSwizzles', 'baseColor', 'parameters'],
    forms: callForms,
    steps: (c) => [
      ...whereLegal(c.nativeSince(30), 'SWIZZLE_R', 'BLUE', [
        ...plain({ SWIZZLE_R: 'BLUE', SWIZZLE_G: 'ONE', SWIZZLE_B: 'ZERO', SWIZZLE_A: 'RED' }),
        upload(T2D, RGBA, [1, 1], { pixels: bytes(51, 102, 153, 204) }),
        samples([[0.6, 1, 0, 0.2]]),
      ]),
      fails(gl.texParameteri(T2D, 'TEXTURE_SWIZZLE_RGBA', 'RED'), ENUM),
    ],
  },
  {
    id: 'texparam.depth-stencil-mode',
    profiles: PROFILES,
    behaviour: 'Sampling depth or stencil',
    answer:
      'In OpenGL ES 3.1 and later and in OpenGL 4.5, DEPTH_STENCIL_TEXTURE_MODE chooses whether a texture that ' +
      'holds both depth and stencil returns its depth (DEPTH_COMPONENT) or its stencil (STENCIL_INDEX). Other ' +
      'textures ignore it. Earlier versions and WebGL give INVALID_ENUM.',
    topics: ['depthStencil', 'parameters'],
    forms: callForms,
    steps: (c) =>
      whereLegal(c.nativeSince(31) || c.has('ANGLE_stencil_texturing'), STENCIL_MODE, 'STENCIL_INDEX', [
        ...plain(),
        upload(T2D, encoding('DEPTH24_STENCIL8', 'DEPTH_STENCIL', 'UNSIGNED_INT_24_8'), [1, 1], {
          pixels: array('Uint32Array', 0x4000002a),
        }),
        samples([[0.25, 0, 0, 1]]),
        ...set(T2D, { [STENCIL_MODE]: 'STENCIL_INDEX' }),
        samples([[42, null, null, null]], { sampler: 'uint' }),
      ]),
  },
];
