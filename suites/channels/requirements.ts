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
    behaviour: 'TEXTURE_BORDER_COLOR (ES 3.2, gl45)',
    answer:
      'Vector calls set it; initially (0,0,0,0). The scalar call gives INVALID_ENUM. ES clamps it to the range of the format',
    topics: ['parameters', 'initialState'],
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
    behaviour: 'COMPARE_REF_TO_TEXTURE on a depth texture',
    answer: 'sampler2DShadow gives 1 if ref ≤ depth, else 0; inert on colour textures. ES2: INVALID_ENUM',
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
    behaviour: 'COMPARE_FUNC',
    answer: 'Eight functions of ref against depth; ref is clamped to [0,1] for fixed-point depth only',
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
    behaviour: 'SWIZZLE_R, G, B, A',
    answer: 'gles3, gl45: remap channels. Others: INVALID_ENUM. Scalar SWIZZLE_RGBA: INVALID_ENUM',
    topics: ['parameters', 'lookups'],
    sections: ['WebGL 2.0 6.19'],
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
    behaviour: 'DEPTH_STENCIL_TEXTURE_MODE',
    answer: 'ES 3.1+, gl45: selects depth or stencil. Others: INVALID_ENUM',
    topics: ['parameters'],
    sections: ['ES 3.2 8.16', 'GL 4.5 8.16'],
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
