// Images of one and three dimensions.
import type { Step } from '../../gl/calls.js';
import { TARGETS } from '../../gl/targets.js';
import { BLACK, BLUE, CYAN, FOUR, GREEN, OPERATION, RED, VALUE, WHITE, YELLOW } from '../framework/answers.js';
import { colors, empty, fails, image, samples, succeeds } from '../framework/answers.js';
import type { Color } from '../framework/answers.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { withTarget } from '../framework/slices.js';
import type { ImageBinding } from '../framework/slices.js';
import { ARRAY_2D, CUBE_ARRAY, DEPTH16, MIPMAPPED, NEAREST, RGBA, T1D, T3D } from '../framework/steps.js';
import { gl, store, texture, upload } from '../framework/steps.js';

export function requirementOfTarget({ target }: { target: ImageBinding }): string[] {
  return [TARGETS[target].requirement ?? 'teximage.target.2d'];
}

/** One texel from each slice of a 3D texture. */
function slices(texels: readonly Color[]): Step {
  const rows = texels.length;
  return samples(texels, { rows, origin: [0.5, 0.5, 0.5 / rows], up: [0, 0, 1 / rows] }, undefined, T3D);
}

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'teximage.target.1d',
    profiles: DESKTOP_GL,
    behaviour: 'TEXTURE_1D',
    answer:
      'glTexImage1D defines one level of the texture that is bound to TEXTURE_1D, as a single row. It reads its ' +
      'data as glTexImage2D does for a height of 1.',
    topics: ['images', 'imageStructure'],
    steps: () => [
      ...texture(T1D, NEAREST),
      succeeds(image([4], FOUR, 0, T1D)),
      samples(FOUR, { columns: 4, origin: [0.125], across: [0.25] }, undefined, T1D),
    ],
  },
  {
    id: 'teximage.target.3d',
    profiles: MODERN,
    behaviour: 'TEXTURE_3D',
    answer:
      'glTexImage3D with the target TEXTURE_3D takes its slices one after another, from r = 0 to r = 1. The depth ' +
      'halves from level to level, as the width and the height do.',
    topics: ['imageStructure', 'mipmapping'],
    steps: () => [
      ...texture(T3D, MIPMAPPED),
      succeeds(image([1, 1, 2], [RED, GREEN], 0, T3D)),
      slices([BLACK, BLACK]),
      image([1, 1, 1], [BLUE], 1, T3D),
      slices([RED, GREEN]),
      samples([BLUE], { function: 'textureLod', lod: 1, origin: [0.5, 0.5, 0.25] }, undefined, T3D),
    ],
  },
  {
    id: 'teximage.target.2d-array',
    profiles: MODERN,
    behaviour: 'TEXTURE_2D_ARRAY',
    answer:
      'For TEXTURE_2D_ARRAY, the depth that glTexImage3D takes is the number of layers, which is the same at every ' +
      'level. The third coordinate of a lookup chooses a layer.',
    topics: ['imageStructure', 'texelSelection'],
    steps: () => [
      ...texture(ARRAY_2D, MIPMAPPED),
      succeeds(image([2, 1, 2], FOUR, 0, ARRAY_2D)),
      image([1, 1, 2], [CYAN, WHITE], 1, ARRAY_2D),
      samples(FOUR, { columns: 2, rows: 2, origin: [0.25, 0.5, 0], across: [0.5], up: [0, 0, 1] }, undefined, ARRAY_2D),
      samples([WHITE], { function: 'textureLod', lod: 1, origin: [0.5, 0.5, 1] }, undefined, ARRAY_2D),
    ],
  },
  {
    id: 'teximage.target.cube-array',
    profiles: MODERN_NATIVE,
    behaviour: 'TEXTURE_CUBE_MAP_ARRAY',
    answer:
      'For TEXTURE_CUBE_MAP_ARRAY, each six slices that glTexImage3D takes are the faces +X, -X, +Y, -Y, +Z and -Z ' +
      'of one cube. A depth that is not a multiple of six, or a width other than the height, gives INVALID_VALUE.',
    sections: ['ES 3.2 8.5.3', 'GL 4.5 8.5.3'],
    steps: (c) =>
      withTarget(c, CUBE_ARRAY, () => [
        ...texture(CUBE_ARRAY, NEAREST),
        succeeds(image([1, 1, 12], [...FOUR, CYAN, WHITE, WHITE, CYAN, ...FOUR], 0, CUBE_ARRAY)),
        samples([GREEN], { origin: [-1, 0, 0, 0] }, undefined, CUBE_ARRAY),
        samples([CYAN], { origin: [-1, 0, 0, 1] }, undefined, CUBE_ARRAY),
        samples([YELLOW], { origin: [0, 0, -1, 1] }, undefined, CUBE_ARRAY),
        fails(empty(RGBA, [1, 1, 7], 0, CUBE_ARRAY), VALUE),
        fails(empty(RGBA, [2, 1, 6], 0, CUBE_ARRAY), VALUE),
      ]),
  },
  {
    id: 'teximage.size.volume-limits',
    profiles: MODERN,
    behaviour: 'Limits of 3D and array textures',
    answer:
      'MAX_3D_TEXTURE_SIZE and MAX_ARRAY_TEXTURE_LAYERS are at least 256 in OpenGL ES and 2048 in OpenGL 4.5. ' +
      'glTexImage3D takes a depth or a number of layers up to its limit, and gives INVALID_VALUE past it.',
    topics: ['imageStructure', 'limits'],
    steps: (c) =>
      (
        [
          [T3D, 'MAX_3D_TEXTURE_SIZE'],
          [ARRAY_2D, 'MAX_ARRAY_TEXTURE_LAYERS'],
        ] as const
      ).flatMap(([target, limit]) => [
        { ...gl.getParameter(limit), expect: { atLeast: c.nativeSince(41) ? 2048 : 256 } },
        gl.bindTexture(target, target),
        succeeds(empty(RGBA, [1, 1, c.limit(limit)], 0, target)),
        fails(empty(RGBA, [1, 1, c.limit(limit) + 1], 0, target), VALUE),
      ]),
  },
  {
    id: 'teximage.target.depth',
    profiles: MODERN,
    behaviour: 'Targets that take depth and stencil',
    answer:
      'An array texture can have a depth or stencil format. For TEXTURE_3D, such a format gives INVALID_OPERATION.',
    topics: ['images'],
    steps: () => [
      ...texture(ARRAY_2D, {}, 'array'),
      succeeds(empty(DEPTH16, [2, 2, 2], 0, ARRAY_2D)),
      ...texture(T3D),
      fails(empty(DEPTH16, [2, 2, 2], 0, T3D), OPERATION),
    ],
  },
  {
    id: 'teximage.unpack.images',
    profiles: MODERN,
    behaviour: 'UNPACK_IMAGE_HEIGHT and UNPACK_SKIP_IMAGES',
    answer:
      'For glTexImage3D, an UNPACK_IMAGE_HEIGHT above 0 is the number of rows from one slice to the next, and ' +
      'UNPACK_SKIP_IMAGES slices are passed over first. Uploads of fewer dimensions ignore both.',
    topics: ['images', 'pixelStore'],
    steps: () => [
      ...texture(T3D, NEAREST),
      ...store({ UNPACK_IMAGE_HEIGHT: 2, UNPACK_SKIP_IMAGES: 1 }),
      succeeds(upload(T3D, RGBA, [1, 1, 2], { pixels: colors(WHITE, WHITE, RED, WHITE, GREEN) })),
      slices([RED, GREEN]),
    ],
  },
  {
    id: 'webgl.unpack.3d',
    profiles: ['webgl2'],
    behaviour: 'Unpack state that a 3D upload cannot have',
    answer:
      'In WebGL 2, a 3D upload from an array or a buffer gives INVALID_OPERATION if UNPACK_FLIP_Y_WEBGL or ' +
      'UNPACK_PREMULTIPLY_ALPHA_WEBGL is on, or if UNPACK_SKIP_ROWS plus its height is more than the rows of a ' +
      'slice. Null data is exempt.',
    topics: ['webglUnpackLimits'],
    steps: () => [
      ...texture(T3D),
      ...store({ UNPACK_FLIP_Y_WEBGL: 1 }),
      fails(image([1, 1, 1], [RED], 0, T3D), OPERATION),
      succeeds(empty(RGBA, [1, 1, 1], 0, T3D)),
      ...store({ UNPACK_FLIP_Y_WEBGL: 0, UNPACK_SKIP_ROWS: 1 }),
      fails(image([1, 1, 1], FOUR, 0, T3D), OPERATION),
    ],
  },
];
