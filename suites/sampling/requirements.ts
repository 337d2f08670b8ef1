// What filters and wrap modes do to a lookup.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { PROFILES } from '../../gl/profiles.js';
import { BLACK, BLENDED, BLUE, CYAN, ENUM, FILTERED, FOUR, GREEN, MINIFIED } from '../framework/answers.js';
import { OPERATION, RED, THREE_TILES, WHITE, YELLOW, bytes, colors, fails } from '../framework/answers.js';
import { figure, holds, image, plain, samples, succeeds, takesBorders } from '../framework/answers.js';
import { threeLevels, whereLegal } from '../framework/answers.js';
import { callForms } from '../framework/call-forms.js';
import { MODERN } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { MIPMAPPED, NEAREST, RGB, RGBA, T2D, gl, pairsOf, set, setSampler, store } from '../framework/steps.js';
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
    behaviour: 'MIN_FILTER NEAREST',
    answer: 'Nearest base-level texel',
    topics: ['minification'],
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
    behaviour: 'MIN_FILTER LINEAR',
    answer: '2×2 blend on the base level',
    topics: ['minification'],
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
    answer: 'Two adjacent levels, blended by frac(λ)',
    topics: ['minification'],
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
    behaviour: 'MAG_FILTER NEAREST',
    answer: 'Texel floor(u), floor(v)',
    topics: ['magnification'],
    forms: callForms,
    steps: () => [...plain({ MIN_FILTER: 'LINEAR' }), image([2, 1], [RED, GREEN]), samples([RED], QUARTER, BLENDED)],
  },
  {
    id: 'texparam.mag.linear',
    profiles: PROFILES,
    behaviour: 'MAG_FILTER LINEAR',
    answer: '2×2 blend, weights frac(u-½), frac(v-½)',
    topics: ['magnification'],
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
    answer: 'Tiles',
    topics: ['wrapping'],
    forms: callForms,
    steps: () => wrapped('REPEAT', '0123 0123 0123'),
  },
  {
    id: 'texparam.wrap.mirrored-repeat',
    profiles: PROFILES,
    behaviour: 'MIRRORED_REPEAT',
    answer: 'Odd tiles are reversed',
    topics: ['wrapping'],
    forms: callForms,
    steps: () => wrapped('MIRRORED_REPEAT', '3210 0123 3210'),
  },
  {
    id: 'texparam.wrap.clamp-to-edge',
    profiles: PROFILES,
    behaviour: 'CLAMP_TO_EDGE',
    answer: 'Edge texels extend outward',
    topics: ['wrapping'],
    forms: callForms,
    steps: () => wrapped('CLAMP_TO_EDGE', '0000 0123 3333'),
  },
  {
    id: 'texparam.wrap.clamp-to-border',
    profiles: PROFILES,
    behaviour: 'CLAMP_TO_BORDER',
    answer: 'gl45, ES 3.2: border colour outside. Others: INVALID_ENUM',
    topics: ['parameters', 'wrapping'],
    sections: ['ES 3.2 8.10'],
    forms: callForms,
    steps: (c) =>
      whereLegal(takesBorders(c), 'WRAP_S', 'CLAMP_TO_BORDER', wrapped('CLAMP_TO_BORDER', 'bbbb 0123 bbbb')),
  },
  {
    id: 'texparam.wrap.axes',
    profiles: PROFILES,
    behaviour: 'WRAP_S and WRAP_T',
    answer: 'Each governs its own axis',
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
    behaviour: 'WRAP_R',
    answer: 'Governs r on 3D textures; inert on 2D. ES2: INVALID_ENUM',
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
    behaviour: 'Bound sampler object',
    answer: 'Its filter, wrap, LOD and compare state rule that unit, completeness included, until unbound',
    topics: ['samplers', 'completeness'],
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
    behaviour:
      'Reverse the rows of a 3- or 4-channel image, bind, upload as unsized RGB or RGBA with UNSIGNED_BYTE, generate mipmaps, free the pixels, draw',
    answer:
      'No error; upright and complete under the default filter. Tight RGB rows may need alignment 1. ES2: an NPOT image gives INVALID_OPERATION at generation and samples black',
    topics: ['images', 'pixels', 'generation'],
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
    behaviour: 'Set WRAP_S and WRAP_T to REPEAT, MIN_FILTER to LINEAR_MIPMAP_LINEAR, MAG_FILTER to LINEAR',
    answer: 'No error; all four read back. Black without mipmaps, then tiled and trilinear. gl45 uses the named call',
    topics: ['parameters', 'minification', 'completeness'],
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
    behaviour: 'Sample one texture from u = -1 to 2 in each wrap mode',
    answer:
      'Texels 0123, NEAREST, 12 centres. REPEAT 0123 0123 0123; MIRRORED_REPEAT 3210 0123 3210; CLAMP_TO_EDGE 0000 0123 3333; CLAMP_TO_BORDER, where legal, bbbb 0123 bbbb',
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
    answer: 'One level, the nearest to λ',
    topics: ['minification'],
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
    answer: 'gl45: 3210 0123 3333. Others: INVALID_ENUM',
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
];
