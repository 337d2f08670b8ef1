// Which levels a lookup can reach, and how they are generated.
import { PROFILES } from '../../gl/profiles.js';
import { BLUE, FOUR, GREEN, MINIFIED, OPERATION, RED, YELLOW, colors, empty } from '../framework/answers.js';
import { equals, fails, image, samples, succeeds, threeLevels, whereLegal } from '../framework/answers.js';
import { callForms } from '../framework/call-forms.js';
import { DESKTOP_GL, MODERN } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { MIPMAPPED, NEAREST, RGBA, T2D, atLevel, encoding, gl, set, texture } from '../framework/steps.js';
import { upload } from '../framework/steps.js';

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'teximage.mipmap.generate',
    profiles: PROFILES,
    behaviour: 'GenerateMipmap after a level 0 upload',
    answer:
      'Chain is complete; level 0 stays. ES2: INVALID_OPERATION if NPOT. ES3: INVALID_OPERATION if a sized format is not both renderable and filterable. WebGL: INVALID_OPERATION if the base level is empty',
    topics: ['generation'],
    sections: ['WebGL 2.0 6.41'],
    steps: (c) => [
      ...texture(T2D, MIPMAPPED),
      image([4, 4], [YELLOW]),
      succeeds(gl.generateMipmap(T2D)),
      samples([YELLOW]),
      samples([YELLOW], atLevel(2), 5 / 255),
      image([3, 3], [RED]),
      fails(gl.generateMipmap(T2D), c.es2 && !c.has('OES_texture_npot') ? OPERATION : 'NO_ERROR'),
      ...(c.webgl ? [empty(RGBA, [0, 0]), fails(gl.generateMipmap(T2D), OPERATION)] : []),
      ...(c.es3
        ? [
            ...set(T2D, NEAREST),
            upload(T2D, encoding('RGBA8UI', 'RGBA_INTEGER'), [4, 4]),
            fails(gl.generateMipmap(T2D), OPERATION),
          ]
        : []),
    ],
  },
  {
    id: 'dsa.mipmap.generate',
    profiles: DESKTOP_GL,
    behaviour: 'GenerateTextureMipmap',
    answer: 'Completes the texture without binding it',
    topics: ['generation'],
    steps: () => [
      ...texture(T2D, { MAG_FILTER: 'NEAREST', MIN_FILTER: 'NEAREST_MIPMAP_NEAREST' }),
      image([4, 4], [GREEN]),
      gl.bindTexture(T2D, null),
      succeeds(gl.generateTextureMipmap('texture')),
      equals(gl.getParameter('TEXTURE_BINDING_2D'), null),
      ...texture(T2D),
      samples([GREEN], atLevel(2), 5 / 255),
    ],
  },
  {
    id: 'texparam.level.base',
    profiles: PROFILES,
    behaviour: 'BASE_LEVEL',
    answer: 'Sampling, magnification too, starts at that level. ES2: INVALID_ENUM',
    topics: ['minification', 'magnification'],
    forms: callForms,
    steps: (c) =>
      whereLegal(!c.es2, 'BASE_LEVEL', 1, [
        ...texture(T2D, { ...MIPMAPPED, BASE_LEVEL: 1 }),
        ...threeLevels(),
        samples([GREEN]),
        samples([BLUE], atLevel(1)),
      ]),
  },
  {
    id: 'texparam.level.max',
    profiles: PROFILES,
    behaviour: 'MAX_LEVEL',
    answer: 'Later levels are neither sampled nor needed. ES2: INVALID_ENUM',
    topics: ['minification', 'completeness'],
    forms: callForms,
    steps: (c) =>
      whereLegal(!c.es2 || c.has('APPLE_texture_max_level'), 'MAX_LEVEL', 1, [
        ...texture(T2D, { ...MIPMAPPED, MAX_LEVEL: 1 }),
        ...threeLevels().slice(0, 2),
        samples([GREEN], MINIFIED),
      ]),
  },
  {
    id: 'texparam.level.immutable',
    profiles: MODERN,
    behaviour: 'Level range on an immutable texture',
    answer: 'Clamped to the stored levels in use',
    topics: ['parameters', 'minification'],
    forms: callForms,
    steps: () => [
      ...texture(T2D, MIPMAPPED),
      gl.texStorage2D(T2D, 2, 'RGBA8', 4, 4),
      gl.texSubImage2D(T2D, 1, 0, 0, 2, 2, 'RGBA', 'UNSIGNED_BYTE', colors(...FOUR)),
      ...set(T2D, { BASE_LEVEL: 5 }),
      samples(FOUR),
    ],
  },
  {
    id: 'texparam.lod',
    profiles: PROFILES,
    behaviour: 'MIN_LOD, MAX_LOD, LOD_BIAS',
    answer: 'Clamp and shift λ. INVALID_ENUM for all on ES2, for the bias on ES3',
    topics: ['parameters', 'minification'],
    forms: callForms,
    steps: (c) => [
      ...whereLegal(!c.es2, 'MIN_LOD', 1, [
        ...texture(T2D, { ...MIPMAPPED, MIN_LOD: 1 }),
        ...threeLevels(),
        samples([GREEN]),
        ...set(T2D, { MIN_LOD: -1000, MAX_LOD: 1 }),
        samples([GREEN], MINIFIED),
      ]),
      ...whereLegal(c.desktop, 'LOD_BIAS', 1, [
        ...set(T2D, { MAX_LOD: 1000, LOD_BIAS: 1 }),
        samples([BLUE], atLevel(1)),
      ]),
    ],
  },
];
