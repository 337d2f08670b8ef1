// What the parameters of extensions do to a lookup.
import type { Step } from '../../gl/calls.js';
import type { ProbeRequest } from '../../gl/lookups.js';
import { PROFILES } from '../../gl/profiles.js';
import { ANISOTROPIC, BLENDED, CYAN, FILTERED, FOUR, GREEN, RED, THREE_TILES, YELLOW } from '../framework/answers.js';
import { bytes, figure, holds, image, plain, samples, threeLevels, withExtension } from '../framework/answers.js';
import { FACES } from '../framework/names.js';
import { DESKTOP_GL, MODERN_NATIVE } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { CUBE, PLAIN, T2D, encoding, set, texture, upload } from '../framework/steps.js';

function at(...origin: number[]): ProbeRequest {
  return { columns: 1, rows: 1, origin };
}

/** A quarter of a texel from the edge of the first face. */
function atSeam(color: readonly number[]): Step {
  return samples([color], at(1, 0, 0.875), FILTERED, CUBE);
}

export const EXTENSION_REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'extension.seamless',
    profiles: DESKTOP_GL,
    behaviour: 'TEXTURE_CUBE_MAP_SEAMLESS as a parameter',
    answer:
      'With ARB_seamless_cubemap_per_texture, a cube map is filtered across its edges if TEXTURE_CUBE_MAP_SEAMLESS ' +
      'is true in the sampler object that is bound, or with none bound in the texture. It starts as false, and ' +
      'glEnable of the same name overrides it.',
    topics: ['seams', 'parameters'],
    steps: (c) =>
      withExtension(c, 'ARB_seamless_cubemap_per_texture', [
        ...texture(CUBE, { ...PLAIN, MAG_FILTER: 'LINEAR' }),
        ...FACES.map((face, i) => image([4, 4], [i === 0 ? RED : GREEN], 0, face)),
        holds('TEXTURE_CUBE_MAP_SEAMLESS', 0, CUBE),
        atSeam(RED),
        ...set(CUBE, { CUBE_MAP_SEAMLESS: 1 }),
        atSeam([0.75, 0.25, 0, 1]),
      ]),
  },
  {
    id: 'extension.mirror-clamp',
    profiles: DESKTOP_GL,
    behaviour: 'MIRROR_CLAMP_EXT and MIRROR_CLAMP_TO_BORDER_EXT',
    answer:
      'With EXT_texture_mirror_clamp, both modes mirror the image once about 0. Beyond 1, MIRROR_CLAMP_TO_BORDER_EXT ' +
      'gives the border colour. MIRROR_CLAMP_EXT gives the last texel there, which a linear filter blends evenly ' +
      'with the border. Only where ATI_texture_mirror_once is advertised, and in that mode, may the border show near 0.',
    topics: ['wrapping'],
    steps: (c) =>
      withExtension(c, 'EXT_texture_mirror_clamp', [
        ...plain({ WRAP_S: 'MIRROR_CLAMP_TO_BORDER_EXT' }),
        image([4, 1], FOUR),
        samples(figure('3210 0123 bbbb'), THREE_TILES),
        ...set(T2D, { WRAP_S: 'MIRROR_CLAMP_EXT' }),
        samples(figure('3210 0123 3333'), THREE_TILES),
        ...set(T2D, { MAG_FILTER: 'LINEAR' }),
        samples([[0.5, 0.5, 0, 0.5]], at(-1.5, 0.5), FILTERED),
      ]),
  },
  {
    id: 'extension.srgb-decode',
    profiles: MODERN_NATIVE,
    behaviour: 'TEXTURE_SRGB_DECODE_EXT',
    answer:
      'With EXT_texture_sRGB_decode, SKIP_DECODE_EXT makes a lookup return the encoded values of an sRGB format, ' +
      'though texelFetch still decodes them. It does nothing to other formats.',
    topics: ['srgb'],
    steps: (c) =>
      withExtension(c, 'EXT_texture_sRGB_decode', [
        ...plain({ SRGB_DECODE_EXT: 'SKIP_DECODE_EXT' }),
        upload(T2D, encoding('SRGB8_ALPHA8', 'RGBA'), [1, 1], { pixels: bytes(188, 0, 255, 51) }),
        samples([[188 / 255, 0, 1, 0.2]]),
        samples([[0.503, 0, 1, 0.2]], { function: 'texelFetch' }, 2 / 255),
      ]),
  },
  {
    id: 'extension.minmax',
    profiles: MODERN_NATIVE,
    behaviour: 'TEXTURE_REDUCTION_MODE_EXT',
    answer:
      'With EXT_texture_filter_minmax, MIN and MAX make a linear filter return the least or the greatest value of ' +
      'each channel among the texels and levels that it would have averaged. An integer format is then complete ' +
      'under any filter.',
    topics: ['texelSelection', 'completeness'],
    steps: (c) =>
      withExtension(c, 'EXT_texture_filter_minmax', [
        ...plain({ MAG_FILTER: 'LINEAR', REDUCTION_MODE_ARB: 'MIN' }),
        image([2, 1], [YELLOW, CYAN]),
        samples([GREEN], at(0.375, 0.5), BLENDED),
        ...set(T2D, { REDUCTION_MODE_ARB: 'MAX' }),
        samples([[1, 1, 1, 1]], at(0.375, 0.5), BLENDED),
      ]),
  },
  {
    id: 'extension.anisotropy',
    profiles: PROFILES,
    behaviour: 'Lookups with TEXTURE_MAX_ANISOTROPY above 1',
    answer:
      'How an anisotropic filter picks and weighs texels is left to the implementation. It reads only the base level ' +
      'unless the minification filter uses mipmaps, and then only the levels from TEXTURE_BASE_LEVEL to ' +
      'TEXTURE_MAX_LEVEL.',
    topics: ['minification'],
    steps: (c) =>
      withExtension(c, ANISOTROPIC, [
        ...plain({ MIN_FILTER: 'LINEAR', MAG_FILTER: 'LINEAR', MAX_ANISOTROPY: 2 }),
        ...threeLevels(),
        samples([RED], { ...at(0.5, 0.5), gradient: [1], gradientY: [0, 0.5] }, 2 * BLENDED),
      ]),
  },
];
