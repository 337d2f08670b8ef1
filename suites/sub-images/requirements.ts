// Replacing part of an image, and when that is refused.
import type { Step } from '../../gl/calls.js';
import type { Enum } from '../../gl/enums.js';
import { PROFILES } from '../../gl/profiles.js';
import { BLUE, CYAN, ENUM, FOUR, GREEN, JUNK, OPERATION, RED, VALUE, WHITE, YELLOW } from '../framework/answers.js';
import {
  array,
  bytes,
  colors,
  empty,
  fails,
  image,
  plain,
  samples,
  succeeds,
  withExtension,
} from '../framework/answers.js';
import type { Color } from '../framework/answers.js';
import { boundAndNamed } from '../framework/call-forms.js';
import { FACES } from '../framework/names.js';
import { namedPatch, patch } from '../framework/patches.js';
import { DESKTOP_GL, MODERN, WEBGLS } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { ARRAY_2D, CUBE, NEAREST, RGB, RGBA, T1D, T2D, encoding, gl, texture } from '../framework/steps.js';

function paint(target: Enum, offset: number[], size: number[], texels: Color[], level = 0): Step {
  return patch(target, RGBA, offset, size, { level, pixels: colors(...texels) });
}

const fourColors = (): Step[] => [...plain(), image([2, 2], FOUR)];
const RGBA4444 = encoding('RGBA', 'RGBA', 'UNSIGNED_SHORT_4_4_4_4');

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'subimage.2d',
    profiles: PROFILES,
    behaviour: 'glTexSubImage2D replaces a rectangle',
    answer:
      'glTexSubImage2D replaces the texels of a rectangle, whose lower left corner is at xoffset and yoffset. It reads ' +
      'its pixels as glTexImage2D would for an image of that size. Every other texel, and the size and format of the ' +
      'image, stay as they were.',
    topics: ['subImages'],
    forms: boundAndNamed,
    sections: ['WebGL 2.0 4.7.6'],
    steps: () => [
      ...plain(),
      image([4, 2], [RED]),
      succeeds(paint(T2D, [1, 1], [2, 1], [GREEN, BLUE])),
      samples([RED, RED, RED, RED, RED, GREEN, BLUE, RED]),
      succeeds(paint(T2D, [3, 0], [1, 2], [WHITE, CYAN])),
      samples([RED, RED, RED, WHITE, RED, GREEN, BLUE, CYAN]),
    ],
  },
  {
    id: 'subimage.1d',
    profiles: DESKTOP_GL,
    behaviour: 'glTexSubImage1D replaces a run of texels',
    answer: 'glTexSubImage1D replaces width texels of a 1D image, from xoffset on, and leaves the others as they were.',
    topics: ['subImages'],
    forms: boundAndNamed,
    steps: () => [
      ...texture(T1D, NEAREST),
      image([4], [RED], 0, T1D),
      succeeds(paint(T1D, [1], [2], [GREEN, BLUE])),
      samples([RED, GREEN, BLUE, RED], {}, undefined, T1D),
    ],
  },
  {
    id: 'subimage.3d',
    profiles: MODERN,
    behaviour: 'glTexSubImage3D replaces a box',
    answer:
      'glTexSubImage3D replaces a box of texels and leaves the others as they were. zoffset and depth count the slices ' +
      'of a 3D texture, the layers of an array, or the faces of a cube map array.',
    topics: ['subImages'],
    forms: boundAndNamed,
    steps: () => [
      ...texture(ARRAY_2D, NEAREST),
      image([2, 1, 3], [RED], 0, ARRAY_2D),
      succeeds(paint(ARRAY_2D, [1, 0, 1], [1, 1, 2], [GREEN, BLUE])),
      samples(
        [RED, RED, RED, GREEN, RED, BLUE],
        { columns: 2, rows: 3, origin: [0.25, 0.5, 0], across: [0.5, 0, 0], up: [0, 0, 1] },
        undefined,
        ARRAY_2D,
      ),
    ],
  },
  {
    id: 'subimage.region',
    profiles: PROFILES,
    behaviour: 'A sub-image must lie within its image',
    answer:
      'A sub-image gives INVALID_VALUE if an offset or an extent is negative, or if their sum exceeds the size of the ' +
      'image. An empty region may lie anywhere up to the far edge, and changes nothing.',
    topics: ['subImages', 'errors'],
    forms: boundAndNamed,
    steps: () => [
      ...fourColors(),
      fails(paint(T2D, [-1, 0], [1, 1], [WHITE]), VALUE),
      fails(paint(T2D, [0, 1], [1, 2], [WHITE, WHITE]), VALUE),
      fails(paint(T2D, [1, 0], [-1, 1], [WHITE]), VALUE),
      fails(paint(T2D, [3, 0], [0, 1], [WHITE]), VALUE),
      succeeds(paint(T2D, [2, 0], [0, 1], [WHITE])),
      samples(FOUR),
    ],
  },
  {
    id: 'subimage.target',
    profiles: PROFILES,
    behaviour: 'The target of a sub-image',
    answer:
      'glTexSubImage1D, glTexSubImage2D and glTexSubImage3D each take the targets of the glTexImage call with as many ' +
      'dimensions, except for proxies. Any other, such as TEXTURE_CUBE_MAP, gives INVALID_ENUM.',
    topics: ['subImages', 'errors'],
    steps: () => [
      ...fourColors(),
      ...texture(CUBE),
      ...FACES.map((face) => image([1, 1], [RED], 0, face)),
      fails(paint(CUBE, [0, 0], [1, 1], [WHITE]), ENUM),
      fails(paint(JUNK, [0, 0], [1, 1], [WHITE]), ENUM),
      samples(FOUR),
    ],
  },
  {
    id: 'subimage.level',
    profiles: PROFILES,
    behaviour: 'The level of a sub-image',
    answer:
      'A sub-image gives INVALID_VALUE if its level is negative, or above the base 2 logarithm of the largest size that ' +
      'its target allows. A rectangle texture has only level 0.',
    topics: ['subImages'],
    forms: boundAndNamed,
    steps: ({ webgl }) => [
      ...fourColors(),
      ...[-1, 31].map((level) =>
        fails(paint(T2D, [0, 0], [1, 1], [WHITE], level), VALUE, ...(webgl ? ([OPERATION] as const) : [])),
      ),
    ],
  },
  {
    id: 'subimage.no-image',
    profiles: PROFILES,
    behaviour: 'A sub-image needs an image',
    answer:
      'A sub-image of a level or a face that has not been defined gives INVALID_OPERATION, or INVALID_VALUE since the ' +
      'size of such an image is 0.',
    topics: ['subImages', 'initialState'],
    forms: boundAndNamed,
    steps: () => [...fourColors(), fails(paint(T2D, [0, 0], [1, 1], [WHITE], 1), OPERATION, VALUE), samples(FOUR)],
  },
  {
    id: 'subimage.format',
    profiles: PROFILES,
    behaviour: 'The format and type of a sub-image',
    answer:
      'The format and type of a sub-image must be ones from which glTexImage2D could make an image of that internal ' +
      'format, or the call gives INVALID_OPERATION. ES may check an unsized image against its effective internal format.',
    topics: ['subImages', 'pixels'],
    forms: boundAndNamed,
    steps: ({ desktop }) => [
      ...fourColors(),
      fails(patch(T2D, encoding('RGBA', 'RGBA', 'UNSIGNED_SHORT_5_6_5'), [0, 0], [1, 1]), OPERATION),
      fails(patch(T2D, RGB, [1, 1], [1, 1], { pixels: bytes(0, 255, 255, 0) }), desktop ? 'NO_ERROR' : OPERATION),
      samples([RED, GREEN, BLUE, desktop ? CYAN : YELLOW]),
    ],
  },
  {
    id: 'subimage.compressed',
    profiles: PROFILES,
    behaviour: 'Plain pixels into a compressed image',
    answer:
      'Desktop GL takes plain pixels for whole blocks of a compressed image, and gives INVALID_OPERATION for a region ' +
      'that starts or ends within a block that is not at the edge. ES and WebGL refuse them.',
    topics: ['subImages', 'compressed'],
    steps: (context) => {
      if (context.desktop) {
        const red = encoding('COMPRESSED_RED_RGTC1', 'RED');
        return [
          ...plain(),
          empty(red, [8, 8]),
          succeeds(patch(T2D, red, [4, 4], [4, 4])),
          fails(patch(T2D, red, [2, 0], [4, 4]), OPERATION),
          fails(patch(T2D, red, [4, 0], [2, 4]), OPERATION),
        ];
      }
      const extension = context.webgl ? 'WEBGL_compressed_texture_etc1' : 'OES_compressed_ETC1_RGB8_texture';
      return withExtension(context, extension, [
        ...plain(),
        gl.compressedTexImage2D(T2D, 0, 'ETC1_RGB8_OES', 4, 4, 0, 8, bytes(0, 0, 0, 0, 0, 0, 0, 0)),
        fails(patch(T2D, RGB, [0, 0], [4, 4]), OPERATION, ...(context.webgl ? [] : ([VALUE] as const))),
      ]);
    },
  },
  {
    id: 'subimage.named.target',
    profiles: DESKTOP_GL,
    behaviour: 'The texture of a named sub-image',
    answer:
      'glTextureSubImage1D, glTextureSubImage2D and glTextureSubImage3D give INVALID_OPERATION for a texture whose ' +
      'images have another number of dimensions, or are multisampled or in a buffer. A cube map counts as three.',
    topics: ['subImages'],
    steps: () => [...fourColors(), fails(namedPatch('texture', RGBA, [0, 0, 0], [1, 1, 1]), OPERATION), samples(FOUR)],
  },
  {
    id: 'subimage.named.cube',
    profiles: DESKTOP_GL,
    behaviour: 'glTextureSubImage3D on a cube map',
    answer:
      'glTextureSubImage3D takes a cube map as six layers, so that zoffset is the first face and depth the number of ' +
      'faces. It gives INVALID_OPERATION unless the texture is cube complete.',
    topics: ['subImages', 'completeness'],
    steps: () => {
      const twoFaces = namedPatch('cube', RGBA, [0, 0, 2], [1, 1, 2], { pixels: colors(GREEN, BLUE) });
      const faces = FACES.map((face) => image([1, 1], [RED], 0, face));
      return [
        ...texture(CUBE, NEAREST),
        ...faces.slice(0, 5),
        fails(twoFaces, OPERATION),
        faces[5]!,
        succeeds(twoFaces),
        ...[RED, RED, GREEN, BLUE, RED, RED].map((color, face) => samples([color], { face }, undefined, CUBE)),
      ];
    },
  },
  {
    id: 'subimage.webgl.type',
    profiles: ['webgl1'],
    behaviour: 'WebGL 1 keeps the type of an image',
    answer: 'In WebGL 1, texSubImage2D gives INVALID_OPERATION unless its type is the one that defined the image.',
    topics: ['webgl'],
    steps: () => [
      ...fourColors(),
      fails(patch(T2D, RGBA4444, [0, 0], [1, 1], { pixels: array('Uint16Array', 0xffff, 0) }), OPERATION),
      samples(FOUR),
    ],
  },
  {
    id: 'subimage.webgl.null',
    profiles: WEBGLS,
    behaviour: 'A sub-image of null',
    answer: 'In WebGL, texSubImage2D gives INVALID_VALUE if its pixels are null.',
    topics: ['webgl'],
    steps: () => [...fourColors(), fails(patch(T2D, RGBA, [0, 0], [1, 1], { pixels: null }), VALUE), samples(FOUR)],
  },
  {
    id: 'webgl.query.pname',
    profiles: WEBGLS,
    behaviour: 'getTexParameter of an unknown name',
    answer:
      'In WebGL, getTexParameter gives INVALID_ENUM for a pname that is neither in its table nor brought by an enabled ' +
      'extension.',
    topics: ['webgl'],
    steps: () => [
      ...texture(T2D),
      ...([JUNK, 'TEXTURE_SWIZZLE_G', 'TEXTURE_BORDER_COLOR', 'TEXTURE_MAX_ANISOTROPY', 'TEXTURE_WIDTH'] as const).map(
        (pname) => fails(gl.getTexParameter(T2D, pname), ENUM),
      ),
    ],
  },
];
