// Which levels a lookup can reach, and how they are generated.
import { PROFILES } from '../../gl/profiles.js';
import { BLUE, FOUR, GREEN, MINIFIED, OPERATION, RED, YELLOW, colors, empty } from '../framework/answers.js';
import { equals, fails, image, samples, succeeds, threeLevels, whereLegal } from '../framework/answers.js';
import { callForms } from '../framework/call-forms.js';
import { DESKTOP_GL, MODERN } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { MIPMAPPED, RGBA, T2D, atLevel, gl, set, texture } from '../framework/steps.js';

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'teximage.mipmap.generate',
    profiles: PROFILES,
    behaviour: 'glGenerateMipmap builds the chain',
    answer:
      'glGenerateMipmap fills the levels after the base level, so that the chain is complete. Each texel is filtered ' +
      'from those near it in the level above. It leaves the base level, and any level outside the chain, as they ' +
      'were. It gives INVALID_OPERATION in OpenGL ES 2.0 and WebGL 1 if a side is not a power of two, and in WebGL ' +
      'if the base level is empty.',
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
      image(
        [16, 1],
        [RED, YELLOW].flatMap((color) => Array.from({ length: 8 }, () => color)),
      ),
      succeeds(gl.generateMipmap(T2D)),
      samples([RED, YELLOW], { columns: 2, origin: [5 / 16, 0.5], across: [6 / 16, 0], ...atLevel(1) }, 3 / 255),
    ],
  },
  {
    id: 'dsa.mipmap.generate',
    profiles: DESKTOP_GL,
    behaviour: 'glGenerateTextureMipmap',
    answer:
      'glGenerateTextureMipmap builds the mipmap chain of the texture that it names. That texture need not be ' +
      'bound, and no binding changes.',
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
    behaviour: 'TEXTURE_BASE_LEVEL',
    answer:
      'Lookups treat the level that TEXTURE_BASE_LEVEL names as the first, in magnification too. If that level has ' +
      'no image, the texture samples as opaque black (0, 0, 0, 1). OpenGL ES 2.0 and WebGL 1 lack the parameter and ' +
      'give INVALID_ENUM.',
    topics: ['levelRange', 'completeness'],
    sections: ['ES 3.0 3.8.11', 'ES 3.1 8.14', 'ES 3.2 8.15', 'GL 4.5 8.15'],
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
    behaviour: 'TEXTURE_MAX_LEVEL',
    answer:
      'Levels after TEXTURE_MAX_LEVEL are never sampled, and the texture is complete without them. OpenGL ES 2.0 ' +
      'and WebGL 1 lack the parameter and give INVALID_ENUM.',
    topics: ['levelRange', 'completeness'],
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
    behaviour: 'The range of levels of an immutable texture',
    answer:
      'When a texture made by glTexStorage2D is sampled, TEXTURE_BASE_LEVEL is clamped to the levels that it has. ' +
      'TEXTURE_MAX_LEVEL is then clamped to lie between that base level and the last level.',
    sections: ['ES 3.0 3.8.7', 'ES 3.1 8.13.3', 'ES 3.2 8.10', 'GL 4.5 8.14.3'],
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
    behaviour: 'Clamping and biasing the level of detail',
    answer:
      'TEXTURE_MIN_LOD and TEXTURE_MAX_LOD clamp the level of detail, and the clamped value chooses both the filter ' +
      'and the level. In OpenGL 4.5, TEXTURE_LOD_BIAS is added before the clamp. OpenGL ES and WebGL give ' +
      'INVALID_ENUM for the bias, and OpenGL ES 2.0 and WebGL 1 give it for all three.',
    topics: ['lodRange', 'parameters'],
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
