// What filters and wrap modes do to a lookup.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { PROFILES } from '../../gl/profiles.js';
import { BLACK, BLENDED, BLUE, CYAN, ENUM, FILTERED, FOUR, GREEN, MINIFIED } from '../framework/answers.js';
import { OPERATION, RED, THREE_TILES, WHITE, YELLOW, bytes, colors, fails } from '../framework/answers.js';
import { figure, holds, image, plain, samples, succeeds, takesBorders } from '../framework/answers.js';
import { threeLevels, whereLegal } from '../framework/answers.js';
import { callForms } from '../framework/call-forms.js';
import { FACES } from '../framework/names.js';
import { MODERN } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { CUBE, MIPMAPPED, NEAREST, RGB, RGBA, T2D, gl, pairsOf, set, setSampler, store } from '../framework/steps.js';
import { texture, upload } from '../framework/steps.js';
import type { Settings } from '../framework/steps.js';

/** A level of detail of 1¼ may be taken as up to 1¾, and be a little out besides. Neither level alone is near enough. */
const BETWEEN_LEVELS = 0.34;

function wrapped(mode: EnumName, digits: string): Step[] {
  return [...plain({ WRAP_S: mode }), image([4, 1], FOUR), samples(figure(digits), THREE_TILES)];
}

/** A quarter of the way from the first texel's centre to the second's. */
const QUARTER = { origin: [0.375, 0.5] };

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'texparam.min.nearest',
    profiles: PROFILES,
    behaviour: 'Minification with NEAREST',
    answer:
      'When a texture is minified and TEXTURE_MIN_FILTER is NEAREST, a lookup returns the texel of the base level ' +
      'that contains the coordinate. No other level is used.',
    topics: ['texelSelection'],
    forms: callForms,
    steps: () => [
      ...plain({ MAG_FILTER: 'LINEAR' }),
      image([2, 1], [RED, GREEN]),
      image([1, 1], [BLUE], 1),
      samples([RED], { ...QUARTER, gradient: [2] }, BLENDED),
    ],
  },
  {
    id: 'texparam.min.linear',
    profiles: PROFILES,
    behaviour: 'Minification with LINEAR',
    answer:
      'When a texture is minified and TEXTURE_MIN_FILTER is LINEAR, a lookup returns the weighted average of the 2 ' +
      '× 2 texels of the base level that are nearest to the coordinate. No other level is used.',
    topics: ['texelSelection'],
    forms: callForms,
    steps: () => [
      ...plain({ MIN_FILTER: 'LINEAR' }),
      image([2, 1], [RED, GREEN]),
      image([1, 1], [BLUE], 1),
      samples([[0.75, 0.25, 0, 1]], { ...QUARTER, gradient: [2] }, FILTERED),
    ],
  },
  {
    id: 'texparam.min.mipmap-linear',
    profiles: PROFILES,
    behaviour: 'LINEAR_MIPMAP_LINEAR and NEAREST_MIPMAP_LINEAR',
    answer:
      'When TEXTURE_MIN_FILTER is NEAREST_MIPMAP_LINEAR or LINEAR_MIPMAP_LINEAR, a minified lookup samples the two ' +
      'levels on either side of the level of detail. It blends them by the fractional part of the level of detail.',
    topics: ['mipmapping', 'levelOfDetail'],
    forms: callForms,
    steps: () =>
      (['NEAREST_MIPMAP_LINEAR', 'LINEAR_MIPMAP_LINEAR'] as const).flatMap((filter) => [
        ...texture(T2D, { ...MIPMAPPED, MIN_FILTER: filter }),
        ...threeLevels(),
        samples([[0, 0.5, 0.5, 1]], { lod: 1.25 }, BETWEEN_LEVELS),
      ]),
  },
  {
    id: 'texparam.mag.nearest',
    profiles: PROFILES,
    behaviour: 'Magnification with NEAREST',
    answer:
      'When a texture is magnified and TEXTURE_MAG_FILTER is NEAREST, a lookup returns the texel of the base level ' +
      'that contains the coordinate.',
    topics: ['magnification', 'texelSelection'],
    forms: callForms,
    steps: () => [...plain({ MIN_FILTER: 'LINEAR' }), image([2, 1], [RED, GREEN]), samples([RED], QUARTER, BLENDED)],
  },
  {
    id: 'texparam.mag.linear',
    profiles: PROFILES,
    behaviour: 'Magnification with LINEAR',
    answer:
      'When a texture is magnified and TEXTURE_MAG_FILTER is LINEAR, a lookup blends the 2 × 2 nearest texels of ' +
      'the base level. Each is weighted by how near the coordinate is to its centre.',
    topics: ['magnification', 'texelSelection'],
    forms: callForms,
    steps: () => [
      ...plain({ MAG_FILTER: 'LINEAR' }),
      image([2, 1], [RED, GREEN]),
      samples([[0.75, 0.25, 0, 1]], QUARTER, FILTERED),
    ],
  },
  {
    id: 'texparam.wrap.repeat',
    profiles: PROFILES,
    behaviour: 'REPEAT',
    answer:
      'When TEXTURE_WRAP_S or TEXTURE_WRAP_T is REPEAT, the whole part of that coordinate is ignored, so the image ' +
      'is tiled.',
    topics: ['wrapping'],
    forms: callForms,
    steps: () => wrapped('REPEAT', '0123 0123 0123'),
  },
  {
    id: 'texparam.wrap.mirrored-repeat',
    profiles: PROFILES,
    behaviour: 'MIRRORED_REPEAT',
    answer:
      'When TEXTURE_WRAP_S or TEXTURE_WRAP_T is MIRRORED_REPEAT, the image is tiled along that axis, and it is ' +
      'reversed wherever the coordinate rounds down to an odd number.',
    topics: ['wrapping'],
    forms: callForms,
    steps: () => wrapped('MIRRORED_REPEAT', '3210 0123 3210'),
  },
  {
    id: 'texparam.wrap.clamp-to-edge',
    profiles: PROFILES,
    behaviour: 'CLAMP_TO_EDGE',
    answer:
      'When TEXTURE_WRAP_S or TEXTURE_WRAP_T is CLAMP_TO_EDGE, a coordinate outside the image gets the texel at the ' +
      'nearest edge.',
    topics: ['wrapping'],
    forms: callForms,
    steps: () => wrapped('CLAMP_TO_EDGE', '0000 0123 3333'),
  },
  {
    id: 'texparam.wrap.clamp-to-border',
    profiles: PROFILES,
    behaviour: 'CLAMP_TO_BORDER',
    answer:
      'In OpenGL ES 3.2 and OpenGL 4.5, when a wrap mode such as TEXTURE_WRAP_S is CLAMP_TO_BORDER, a coordinate ' +
      'outside the image gets TEXTURE_BORDER_COLOR. Earlier versions of OpenGL ES, and WebGL, give INVALID_ENUM for ' +
      'this mode.',
    topics: ['parameters', 'wrapping'],
    forms: callForms,
    steps: (c) =>
      whereLegal(takesBorders(c), 'WRAP_S', 'CLAMP_TO_BORDER', wrapped('CLAMP_TO_BORDER', 'bbbb 0123 bbbb')),
  },
  {
    id: 'texparam.wrap.axes',
    profiles: PROFILES,
    behaviour: 'TEXTURE_WRAP_S and TEXTURE_WRAP_T',
    answer:
      'TEXTURE_WRAP_S governs only the s coordinate, which runs across the image, and TEXTURE_WRAP_T governs only ' +
      'the t coordinate, which runs up it.',
    topics: ['wrapping'],
    forms: callForms,
    steps: () => [
      ...plain({ WRAP_S: 'REPEAT' }),
      image([2, 2], FOUR),
      samples([BLUE], { origin: [1.25, 1.25] }),
      ...set(T2D, { WRAP_S: 'CLAMP_TO_EDGE', WRAP_T: 'REPEAT' }),
      samples([GREEN], { origin: [1.25, 1.25] }),
    ],
  },
  {
    id: 'texparam.wrap.r',
    profiles: PROFILES,
    behaviour: 'TEXTURE_WRAP_R',
    answer:
      'TEXTURE_WRAP_R governs the third coordinate of a 3D texture, and has no effect on a 2D texture. OpenGL ES ' +
      '2.0 and WebGL 1 lack the parameter and give INVALID_ENUM.',
    topics: ['parameters', 'wrapping'],
    forms: callForms,
    steps: (c) => {
      if (c.es2)
        return [
          ...texture(T2D),
          fails(gl.texParameteri(T2D, 'TEXTURE_WRAP_R', 'REPEAT'), c.has('OES_texture_3D') ? 'NO_ERROR' : ENUM),
        ];
      return [
        ...texture('TEXTURE_3D', { ...NEAREST, WRAP_R: 'MIRRORED_REPEAT' }, 'volume'),
        upload('TEXTURE_3D', RGBA, [1, 1, 4], { pixels: colors(...FOUR) }),
        samples(
          figure('3210 0123 3210'),
          { columns: 12, origin: [0.5, 0.5, -0.875], across: [0, 0, 0.25] },
          undefined,
          'TEXTURE_3D',
        ),
        ...texture(T2D, { WRAP_R: 'MIRRORED_REPEAT' }),
        ...wrapped('REPEAT', '0123 0123 0123'),
      ];
    },
  },
  {
    id: 'texparam.sampler.override',
    profiles: MODERN,
    behaviour: 'A bound sampler object',
    answer:
      'While glBindSampler has a sampler object bound to a unit, its filters, wrap modes, range of detail and ' +
      'comparison settings are used in place of those of the texture. They also decide whether the texture is ' +
      'complete. Once it is unbound, the settings of the texture apply again.',
    topics: ['samplers', 'samplerCompleteness'],
    forms: callForms,
    steps: () => [
      ...texture(T2D),
      image([4, 1], FOUR),
      ...setSampler({ ...NEAREST, WRAP_S: 'MIRRORED_REPEAT' }),
      gl.bindSampler(0, 'sampler'),
      ...set(T2D, { WRAP_S: 'CLAMP_TO_EDGE' }),
      samples(figure('3210 0123 3210'), THREE_TILES),
      gl.bindSampler(0, null),
      samples([BLACK]),
    ],
  },
  {
    id: 'scenario.load-image',
    profiles: PROFILES,
    behaviour: 'Loading an image file and drawing with it',
    answer:
      'A program reverses the rows of an RGB or RGBA image, uploads it with glTexImage2D as UNSIGNED_BYTE, calls ' +
      'glGenerateMipmap, frees the pixels and draws. No error is raised, and the image is upright and complete ' +
      'under the initial filter. Tightly packed RGB rows may need UNPACK_ALIGNMENT to be 1. In OpenGL ES 2.0 and ' +
      'WebGL 1, if a side is not a power of two, glGenerateMipmap gives INVALID_OPERATION and the texture samples ' +
      'as opaque black (0, 0, 0, 1).',
    topics: ['images', 'unpacking', 'generation'],
    steps: (c) => [
      ...texture(T2D),
      ...store({ UNPACK_ALIGNMENT: 1 }),
      // A file holds white over yellow, so the reversed rows start with yellow.
      succeeds(upload(T2D, RGB, [1, 2], { pixels: bytes(255, 255, 0, 255, 255, 255) })),
      succeeds(gl.generateMipmap(T2D)),
      samples([YELLOW, WHITE], {}, FILTERED),
      image([3, 2], [CYAN]),
      ...(c.es2 && !c.has('OES_texture_npot')
        ? [fails(gl.generateMipmap(T2D), OPERATION), samples([BLACK])]
        : [succeeds(gl.generateMipmap(T2D)), samples([CYAN], {}, FILTERED)]),
    ],
  },
  {
    id: 'scenario.trilinear-repeat',
    profiles: PROFILES,
    behaviour: 'Setting up a repeating, trilinear texture',
    answer:
      'A program sets TEXTURE_WRAP_S and TEXTURE_WRAP_T to REPEAT, TEXTURE_MIN_FILTER to LINEAR_MIPMAP_LINEAR and ' +
      'TEXTURE_MAG_FILTER to LINEAR. No error is raised, and all four values read back. The texture samples as ' +
      'opaque black (0, 0, 0, 1) until it has mipmaps, and is then tiled and blended between levels. In OpenGL 4.5 ' +
      'the same holds for glTextureParameteri.',
    topics: ['parameters', 'mipmapping', 'wrapping', 'completeness'],
    forms: callForms,
    steps: () => {
      const settings: Settings = {
        WRAP_S: 'REPEAT',
        WRAP_T: 'REPEAT',
        MIN_FILTER: 'LINEAR_MIPMAP_LINEAR',
        MAG_FILTER: 'LINEAR',
      };
      return [
        ...texture(T2D),
        ...set(T2D, settings).map(succeeds),
        ...pairsOf(settings).map(([pname, value]) => holds(pname, value)),
        image([4, 1], FOUR),
        samples([BLACK]),
        image([2, 1], [RED], 1),
        image([1, 1], [BLUE], 2),
        samples(figure('0123 0123 0123'), THREE_TILES, FILTERED),
        samples([[0.5, 0, 0.5, 1]], { lod: 1.25 }, BETWEEN_LEVELS),
      ];
    },
  },
  {
    id: 'scenario.wrap-figure',
    profiles: PROFILES,
    behaviour: 'One texture under each wrap mode',
    answer:
      'A row of four texels is sampled with NEAREST from s = -1 to s = 2. REPEAT shows the row three times. ' +
      'MIRRORED_REPEAT shows it reversed, forwards, and reversed again. CLAMP_TO_EDGE shows it once, with its first ' +
      'and last texels stretched outwards. CLAMP_TO_BORDER, where the API has it, shows it once with the border ' +
      'colour on both sides.',
    topics: ['wrapping'],
    forms: callForms,
    steps: (c) => [
      ...wrapped('REPEAT', '0123 0123 0123'),
      ...wrapped('MIRRORED_REPEAT', '3210 0123 3210'),
      ...wrapped('CLAMP_TO_EDGE', '0000 0123 3333'),
      ...(takesBorders(c) ? wrapped('CLAMP_TO_BORDER', 'bbbb 0123 bbbb') : []),
    ],
  },
  {
    id: 'texparam.min.mipmap-nearest',
    profiles: PROFILES,
    behaviour: 'NEAREST_MIPMAP_NEAREST and LINEAR_MIPMAP_NEAREST',
    answer:
      'When TEXTURE_MIN_FILTER is NEAREST_MIPMAP_NEAREST or LINEAR_MIPMAP_NEAREST, a minified lookup samples only ' +
      'the level that is nearest to the level of detail.',
    topics: ['mipmapping', 'levelOfDetail'],
    forms: callForms,
    steps: () =>
      (['NEAREST_MIPMAP_NEAREST', 'LINEAR_MIPMAP_NEAREST'] as const).flatMap((filter) => [
        ...texture(T2D, { ...MIPMAPPED, MIN_FILTER: filter }),
        ...threeLevels(),
        samples([GREEN], { lod: 0.75 }, 3 / 255),
        samples([BLUE], MINIFIED, 3 / 255),
      ]),
  },
  {
    id: 'texparam.wrap.mirror-clamp',
    profiles: PROFILES,
    behaviour: 'MIRROR_CLAMP_TO_EDGE',
    answer:
      'In OpenGL 4.5, or with EXT_texture_mirror_clamp_to_edge, the wrap mode MIRROR_CLAMP_TO_EDGE reflects the ' +
      'image once, about the coordinate 0. Below -1 and above 1 it gives the last texel. Without that extension, ' +
      'OpenGL ES and WebGL give INVALID_ENUM for this mode.',
    topics: ['parameters', 'wrapping'],
    forms: callForms,
    steps: (c) =>
      whereLegal(
        c.desktop || c.has('EXT_texture_mirror_clamp_to_edge'),
        'WRAP_S',
        'MIRROR_CLAMP_TO_EDGE',
        wrapped('MIRROR_CLAMP_TO_EDGE', '3210 0123 3333'),
      ),
  },
  {
    id: 'texparam.filter.choice',
    profiles: PROFILES,
    behaviour: 'The choice between the two filters',
    answer:
      'The level of detail is the base 2 logarithm of the number of texels that one pixel spans. A lookup uses ' +
      'TEXTURE_MAG_FILTER where it is at most 0, and TEXTURE_MIN_FILTER where it is greater. In OpenGL ES 2.0 and ' +
      'WebGL 1 the switch is at 0.5 if the first is LINEAR and the second is NEAREST_MIPMAP_NEAREST or ' +
      'NEAREST_MIPMAP_LINEAR.',
    topics: ['levelOfDetail', 'magnification'],
    steps: () => [
      ...plain({ MIN_FILTER: 'LINEAR' }),
      image([2, 1], [RED, GREEN]),
      samples([RED], { ...QUARTER, gradient: [0.25] }, BLENDED),
      samples([[0.75, 0.25, 0, 1]], { ...QUARTER, gradient: [2] }, FILTERED),
    ],
  },
  {
    id: 'texparam.cube.seams',
    profiles: MODERN,
    behaviour: 'Filtering at the edge of a cube map face',
    answer:
      'In OpenGL ES 3 and WebGL 2, a LINEAR lookup at the edge of a face blends with the neighbouring face, ' +
      'whatever the wrap modes. OpenGL 4.5 does so only while TEXTURE_CUBE_MAP_SEAMLESS is enabled. Otherwise it ' +
      'stays within the face, and applies the wrap modes there as in a 2D texture.',
    topics: ['seams'],
    steps: (c) => [
      ...texture(CUBE, {
        MIN_FILTER: 'LINEAR',
        MAG_FILTER: 'LINEAR',
        WRAP_S: 'CLAMP_TO_EDGE',
        WRAP_T: 'CLAMP_TO_EDGE',
      }),
      ...FACES.map((face, i) => image([2, 2], [i === 0 ? RED : GREEN], 0, face)),
      // An eighth of the way across +X, a quarter of the weight lies beyond its edge.
      samples([c.desktop ? RED : [0.75, 0.25, 0, 1]], { origin: [1, 0, 0.75] }, FILTERED, CUBE),
    ],
  },
];
