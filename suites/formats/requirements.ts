// Which formats and types an upload takes, and what its bytes become.
import type { Step } from '../../gl/calls.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import { PROFILES } from '../../gl/profiles.js';
import { Context } from '../../model/context.js';
import { CYAN, ENUM, GREEN, JUNK, OPERATION, RED, VALUE, WHITE, YELLOW, array } from '../framework/answers.js';
import { bytes, colors, empty, fails, oneTexel, plain, succeeds } from '../framework/answers.js';
import { unknownInternalformat, unlisted, withExtension } from '../framework/answers.js';
import { DESKTOP_GL, MODERN } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { R8, RGB, RGBA, RGBA8, SRGB8_ALPHA8, T2D, encoding, gl, store, upload } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';

const FIFTHS = bytes(51, 102, 153, 204);

/** A format that ES 2.0 lacks, unless the extension brings it. */
function later(context: Context, as: Encoding, steps: Step[], extension = ''): Step[] {
  const known = !context.es2 || context.has(extension);
  // Its format or type may be unknown too.
  const errors: Enum[] =
    as.type === 'UNSIGNED_BYTE' && as.format.startsWith('RGB') ? [VALUE, OPERATION] : [ENUM, VALUE, OPERATION];
  return [...plain(), ...(known ? steps : [fails(empty(as), ...errors)])];
}

/** A format that an extension names without saying that uploads take it. */
function takenOrRefused(as: Encoding): Step[] {
  return [...plain(), fails(empty(as), 'NO_ERROR', ENUM, VALUE, OPERATION)];
}

/** A format that the core profile has dropped. */
function legacy(context: Context, format: EnumName, texel: readonly number[]): Step[] {
  return [
    ...plain(),
    ...(context.desktop ? [fails(empty(encoding(format)), VALUE, ENUM)] : oneTexel(encoding(format), FIFTHS, texel)),
  ];
}

function short(format: EnumName, type: EnumName, value: number, texel: readonly number[], within?: number): Step[] {
  return oneTexel(encoding(format, format, type), array('Uint16Array', value, 0), texel, within);
}

const HALVES = encoding('RGBA16F', 'RGBA', 'FLOAT');

const DEPTH = encoding('DEPTH_COMPONENT32F', 'DEPTH_COMPONENT', 'FLOAT');

const SHARED_EXPONENT = encoding('RGB9_E5', 'RGB', 'FLOAT');

const OUT_OF_RANGE = [-2.5, 0.25, 3, 1000];

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'teximage.internalformat.invalid',
    profiles: PROFILES,
    behaviour: 'An unknown internal format',
    answer:
      'glTexImage2D refuses an internal format that the API does not have. OpenGL ES 3.2 and OpenGL 4.5 give ' +
      'INVALID_VALUE. OpenGL ES 2.0 and WebGL 1 give INVALID_VALUE, or INVALID_OPERATION because it also differs ' +
      'from the format. OpenGL ES 3.0, OpenGL ES 3.1 and WebGL 2 may give INVALID_OPERATION, INVALID_VALUE or ' +
      'INVALID_ENUM.',
    topics: ['images'],
    steps: (c) => [
      ...plain(),
      fails(gl.texImage2D(T2D, 0, JUNK, 1, 1, 0, 'RGBA', 'UNSIGNED_BYTE', null), ...unknownInternalformat(c)),
    ],
  },
  {
    id: 'teximage.format.invalid',
    profiles: PROFILES,
    behaviour: 'An unknown format',
    answer:
      'glTexImage2D gives INVALID_ENUM for a format that the API does not have. Except in OpenGL ES 3.2 and OpenGL ' +
      '4.5, INVALID_OPERATION is right too, since the combination is not a listed one. OpenGL ES 2.0 and WebGL 1 ' +
      'have only ALPHA, LUMINANCE, LUMINANCE_ALPHA, RGB and RGBA.',
    topics: ['pixels', 'errors', 'images'],
    steps: (c) => [
      ...plain(),
      fails(
        gl.texImage2D(T2D, 0, 'RGBA', 1, 1, 0, JUNK, 'UNSIGNED_BYTE', null),
        ENUM,
        ...(c.es2 ? ([OPERATION] as const) : unlisted(c)),
      ),
    ],
  },
  {
    id: 'teximage.type.invalid',
    profiles: PROFILES,
    behaviour: 'An unknown type',
    answer:
      'glTexImage2D gives INVALID_ENUM for a type that the API does not have. In OpenGL ES 3.0, OpenGL ES 3.1 and ' +
      'WebGL 2, INVALID_OPERATION is right too, since the combination is not a listed one. OpenGL ES 2.0 and WebGL ' +
      '1 have only UNSIGNED_BYTE, UNSIGNED_SHORT_5_6_5, UNSIGNED_SHORT_4_4_4_4 and UNSIGNED_SHORT_5_5_5_1.',
    topics: ['pixels', 'errors', 'images'],
    steps: (c) => [...plain(), fails(gl.texImage2D(T2D, 0, 'RGBA', 1, 1, 0, 'RGBA', JUNK, null), ENUM, ...unlisted(c))],
  },
  {
    id: 'teximage.combo.valid',
    profiles: PROFILES,
    behaviour: 'Every legal combination of internal format, format and type',
    answer:
      'glTexImage2D accepts each legal combination without an error. OpenGL ES 2.0 and WebGL 1 list the pairs of ' +
      'format and type, and need the internal format to equal the format. OpenGL ES 3 and WebGL 2 list each ' +
      'combination of all three. OpenGL 4.5 lists formats, types and internal formats apart, and converts between ' +
      'them.',
    topics: ['pixels', 'images'],
    steps: (c) => [
      ...plain(),
      ...[RGBA, RGB, encoding('RGB', 'RGB', 'UNSIGNED_SHORT_5_6_5')].map((as) => succeeds(empty(as))),
      ...(c.es2 ? [] : [encoding('RGB565', 'RGB'), encoding('RG16F', 'RG', 'FLOAT')]).map((as) => succeeds(empty(as))),
    ],
  },
  {
    id: 'teximage.combo.format-mismatch',
    profiles: PROFILES,
    behaviour: 'The format and the internal format have different colour channels',
    answer:
      'In OpenGL ES and WebGL, glTexImage2D gives INVALID_OPERATION if the format does not have the channels of the ' +
      'internal format. OpenGL 4.5 converts the data: it drops the extra channels, and fills missing colour ' +
      'channels with 0 and a missing alpha with 1.',
    topics: ['images', 'pixels'],
    steps: (c) => [
      ...plain(),
      ...(c.desktop
        ? [
            ...oneTexel(encoding('RGBA', 'RG'), colors(WHITE), YELLOW),
            ...oneTexel(encoding('RG', 'RGBA'), colors([0, 1, 1, 0]), GREEN),
          ]
        : [fails(empty(encoding('RGB', 'RGBA')), OPERATION)]),
    ],
  },
  {
    id: 'teximage.combo.type-mismatch',
    profiles: PROFILES,
    behaviour: 'A known type that is not listed for the internal format',
    answer:
      'In OpenGL ES and WebGL, glTexImage2D gives INVALID_OPERATION if the type is not listed for the format and ' +
      'internal format. OpenGL 4.5 converts the data, for example FLOAT into RGBA8 or UNSIGNED_BYTE into RGBA16F.',
    topics: ['images', 'pixels'],
    steps: (c) => [
      ...plain(),
      ...(c.desktop
        ? oneTexel(encoding('RGBA8', 'RGBA', 'FLOAT'), array('Float32Array', 1, 0.5, 0, 1), [1, 0.5, 0, 1], 2 / 255)
        : [
            fails(
              empty(
                c.es2 ? encoding('LUMINANCE', 'LUMINANCE', 'UNSIGNED_SHORT_5_6_5') : encoding('RGBA8', 'RGBA', 'FLOAT'),
              ),
              OPERATION,
            ),
          ]),
    ],
  },
  {
    id: 'teximage.combo.packed-mismatch',
    profiles: PROFILES,
    behaviour: 'A packed type with a format that does not fit it',
    answer:
      'glTexImage2D gives INVALID_OPERATION if a packed type comes with a format that does not match its fields. ' +
      'UNSIGNED_SHORT_5_6_5 needs RGB, and UNSIGNED_SHORT_4_4_4_4 and UNSIGNED_SHORT_5_5_5_1 need RGBA. OpenGL 4.5 ' +
      'also allows BGRA for four fields, and the matching integer formats.',
    topics: ['packedPixels', 'images'],
    steps: () => [
      ...plain(),
      fails(empty(encoding('RGBA', 'RGBA', 'UNSIGNED_SHORT_5_6_5')), OPERATION),
      fails(empty(encoding('RGB', 'RGB', 'UNSIGNED_SHORT_4_4_4_4')), OPERATION),
      fails(empty(encoding('RGB', 'RGB', 'UNSIGNED_SHORT_5_5_5_1')), OPERATION),
    ],
  },
  {
    id: 'teximage.combo.depth-mismatch',
    profiles: MODERN,
    behaviour: 'Depth on one side, colour on the other',
    answer:
      'glTexImage2D gives INVALID_OPERATION if one of the format and the internal format holds depth and the other ' +
      'holds colour.',
    topics: ['images'],
    steps: () => [
      ...plain(),
      fails(empty(encoding('DEPTH_COMPONENT16', 'RED', 'UNSIGNED_SHORT')), OPERATION),
      fails(empty(encoding('R32F', 'DEPTH_COMPONENT', 'FLOAT')), OPERATION),
    ],
  },
  {
    id: 'teximage.format.rgba',
    profiles: PROFILES,
    behaviour: 'Unsized RGBA',
    answer: 'A texture with the internal format RGBA returns the red, green, blue and alpha that were uploaded.',
    topics: ['baseColor', 'images'],
    steps: () => [...plain(), ...oneTexel(RGBA, FIFTHS, [0.2, 0.4, 0.6, 0.8])],
  },
  {
    id: 'teximage.format.rgb',
    profiles: PROFILES,
    behaviour: 'Unsized RGB',
    answer:
      'A texture with the internal format RGB returns the red, green and blue that were uploaded, and an alpha of ' +
      '1.',
    topics: ['baseColor', 'images'],
    steps: () => [...plain(), ...oneTexel(RGB, FIFTHS, [0.2, 0.4, 0.6, 1])],
  },
  {
    id: 'teximage.format.alpha',
    profiles: PROFILES,
    behaviour: 'ALPHA with UNSIGNED_BYTE',
    answer:
      'A texture with the internal format ALPHA returns 0 for red, green and blue, and the alpha that was uploaded. ' +
      'The core profile of OpenGL 4.5 lacks this format, so glTexImage2D gives INVALID_VALUE or INVALID_ENUM.',
    topics: ['baseColor', 'images'],
    steps: (c) => legacy(c, 'ALPHA', [0, 0, 0, 0.2]),
  },
  {
    id: 'teximage.format.luminance',
    profiles: PROFILES,
    behaviour: 'LUMINANCE with UNSIGNED_BYTE',
    answer:
      'A texture with the internal format LUMINANCE returns the uploaded value in red, green and blue, and an alpha ' +
      'of 1. The core profile of OpenGL 4.5 lacks this format, so glTexImage2D gives INVALID_VALUE or INVALID_ENUM.',
    topics: ['baseColor', 'images'],
    steps: (c) => legacy(c, 'LUMINANCE', [0.2, 0.2, 0.2, 1]),
  },
  {
    id: 'teximage.format.luminance-alpha',
    profiles: PROFILES,
    behaviour: 'LUMINANCE_ALPHA with UNSIGNED_BYTE',
    answer:
      'A texture with the internal format LUMINANCE_ALPHA returns the first uploaded value in red, green and blue, ' +
      'and the second in alpha. The core profile of OpenGL 4.5 lacks this format, so glTexImage2D gives ' +
      'INVALID_VALUE or INVALID_ENUM.',
    topics: ['baseColor', 'images'],
    steps: (c) => legacy(c, 'LUMINANCE_ALPHA', [0.2, 0.2, 0.2, 0.4]),
  },
  {
    id: 'teximage.format.sized8',
    profiles: PROFILES,
    behaviour: 'RGB8 and RGBA8',
    answer:
      'A texture with the internal format RGB8 or RGBA8 keeps each uploaded byte exactly. OpenGL ES 2.0 and WebGL 1 ' +
      'lack these internal formats, so glTexImage2D gives INVALID_VALUE or INVALID_OPERATION.',
    topics: ['requiredFormats', 'images'],
    steps: (c) =>
      c.es2 && c.has('EXT_texture_storage') && !c.has('OES_required_internalformat')
        ? takenOrRefused(RGBA8)
        : later(
            c,
            RGBA8,
            [
              ...oneTexel(RGBA8, bytes(1, 127, 128, 254), [1 / 255, 127 / 255, 128 / 255, 254 / 255], 0.6 / 255),
              ...oneTexel(encoding('RGB8', 'RGB'), FIFTHS, [0.2, 0.4, 0.6, 1], 0.6 / 255),
            ],
            'OES_required_internalformat',
          ),
  },
  {
    id: 'teximage.format.r8',
    profiles: PROFILES,
    behaviour: 'R8 with format RED',
    answer:
      'A texture with the internal format R8 returns the uploaded value in red, 0 in green and blue, and an alpha ' +
      'of 1. OpenGL ES 2.0 and WebGL 1 lack it, so glTexImage2D gives INVALID_VALUE, INVALID_ENUM or ' +
      'INVALID_OPERATION.',
    topics: ['images', 'baseColor'],
    steps: (c) => {
      const open = c.es2 && c.has('OES_required_internalformat', 'EXT_texture_storage') && c.has('EXT_texture_rg');
      return open ? takenOrRefused(R8) : later(c, R8, oneTexel(R8, FIFTHS, [0.2, 0, 0, 1]));
    },
  },
  {
    id: 'teximage.format.red-unsized',
    profiles: PROFILES,
    behaviour: 'RED as an internal format',
    answer:
      'In OpenGL 4.5, a texture with the internal format RED returns the uploaded value in red, 0 in green and ' +
      'blue, and an alpha of 1. OpenGL ES and WebGL lack this internal format. OpenGL ES 3.2 gives INVALID_VALUE, ' +
      'and the others may also give INVALID_ENUM or INVALID_OPERATION.',
    topics: ['images'],
    steps: (c) => {
      if (c.desktop || c.has('EXT_texture_rg'))
        return [...plain(), ...oneTexel(encoding('RED'), FIFTHS, [0.2, 0, 0, 1])];
      return [
        ...plain(),
        fails(empty(encoding('RED')), ...(c.es2 ? ([ENUM, VALUE, OPERATION] as const) : unknownInternalformat(c))),
      ];
    },
  },
  {
    id: 'teximage.format.srgb',
    profiles: PROFILES,
    behaviour: 'SRGB8 and SRGB8_ALPHA8',
    answer:
      'A lookup in an SRGB8 or SRGB8_ALPHA8 texture decodes red, green and blue. A stored value c becomes c / 12.92 ' +
      'up to 0.04045, and ((c + 0.055) / 1.055) to the power 2.4 above that. Alpha is not decoded. OpenGL ES 2.0 ' +
      'and WebGL 1 lack these internal formats, so glTexImage2D gives INVALID_VALUE or INVALID_OPERATION.',
    topics: ['srgb'],
    steps: (c) =>
      later(c, SRGB8_ALPHA8, oneTexel(SRGB8_ALPHA8, bytes(10, 128, 255, 128), [0.003035, 0.21586, 1, 0.50196])),
  },
  {
    id: 'teximage.format.float',
    profiles: PROFILES,
    behaviour: 'RGBA16F and RGBA32F with FLOAT',
    answer:
      'RGBA16F and RGBA32F textures keep values outside [0, 1]. In OpenGL ES 3 and WebGL 2, RGBA32F can be sampled ' +
      'only with nearest filters. OpenGL ES 2.0 and WebGL 1 lack these formats, so glTexImage2D gives ' +
      'INVALID_VALUE, INVALID_ENUM or INVALID_OPERATION.',
    topics: ['images'],
    steps: (c) =>
      later(
        c,
        HALVES,
        (['RGBA16F', 'RGBA32F'] as const).flatMap((name) =>
          oneTexel(encoding(name, 'RGBA', 'FLOAT'), array('Float32Array', ...OUT_OF_RANGE), OUT_OF_RANGE),
        ),
      ),
  },
  {
    id: 'teximage.format.depth',
    profiles: PROFILES,
    behaviour: 'Depth formats, with data or null',
    answer:
      'Without comparison, a DEPTH_COMPONENT24 or DEPTH_COMPONENT32F texture returns its depth in red, 0 in green ' +
      'and blue, and an alpha of 1. In OpenGL ES 3 and WebGL 2, the first takes UNSIGNED_INT data, the second takes ' +
      'FLOAT data, and both need nearest filters. OpenGL ES 2.0 and WebGL 1 lack these formats, so glTexImage2D ' +
      'gives INVALID_VALUE, INVALID_ENUM or INVALID_OPERATION.',
    topics: ['lookups', 'pixels', 'images'],
    steps: (c) =>
      later(c, DEPTH, [
        ...oneTexel(DEPTH, array('Float32Array', 0.25), [0.25, 0, 0, 1]),
        ...oneTexel(
          encoding('DEPTH_COMPONENT24', 'DEPTH_COMPONENT', 'UNSIGNED_INT'),
          array('Uint32Array', 0xc0000000),
          [0.75, 0, 0, 1],
        ),
        succeeds(empty(DEPTH)),
      ]),
  },
  {
    id: 'teximage.type.ubyte',
    profiles: PROFILES,
    behaviour: 'UNSIGNED_BYTE data, a byte per channel',
    answer: 'In UNSIGNED_BYTE data each channel is one byte, and a byte c stands for the value c / 255.',
    topics: ['fromFixedPoint', 'unpacking'],
    steps: () => [...plain(), ...oneTexel(RGBA, bytes(0, 1, 254, 255), [0, 1 / 255, 254 / 255, 1], 0.6 / 255)],
  },
  {
    id: 'teximage.type.565',
    profiles: PROFILES,
    behaviour: 'UNSIGNED_SHORT_5_6_5 data',
    answer:
      'Each texel of UNSIGNED_SHORT_5_6_5 data is 16 bits, which hold red, green and blue from the highest bit ' +
      'down. Red and blue are divided by 31, and green by 63.',
    topics: ['packedPixels', 'fromFixedPoint'],
    steps: () => [
      ...plain(),
      ...short('RGB', 'UNSIGNED_SHORT_5_6_5', 0xf800, RED),
      ...short('RGB', 'UNSIGNED_SHORT_5_6_5', 0x0c1e, [1 / 31, 32 / 63, 30 / 31, 1], 0.6 / 31),
    ],
  },
  {
    id: 'teximage.type.4444',
    profiles: PROFILES,
    behaviour: 'UNSIGNED_SHORT_4_4_4_4 data',
    answer:
      'Each texel of UNSIGNED_SHORT_4_4_4_4 data is 16 bits, which hold red, green, blue and alpha from the highest ' +
      'bit down. Each field is divided by 15.',
    topics: ['packedPixels', 'fromFixedPoint'],
    steps: () => [...plain(), ...short('RGBA', 'UNSIGNED_SHORT_4_4_4_4', 0x369c, [0.2, 0.4, 0.6, 0.8], 0.6 / 15)],
  },
  {
    id: 'teximage.type.5551',
    profiles: PROFILES,
    behaviour: 'UNSIGNED_SHORT_5_5_5_1 data',
    answer:
      'Each texel of UNSIGNED_SHORT_5_5_5_1 data is 16 bits, which hold red, green and blue from the highest bit ' +
      'down, each divided by 31. The lowest bit is alpha, which is exactly 0 or 1.',
    topics: ['packedPixels', 'fromFixedPoint'],
    steps: () => [
      ...plain(),
      ...short('RGBA', 'UNSIGNED_SHORT_5_5_5_1', 0xf801, RED),
      ...short('RGBA', 'UNSIGNED_SHORT_5_5_5_1', 0x07fe, [0, 1, 1, 0]),
    ],
  },
  {
    id: 'teximage.data.clamp',
    profiles: MODERN,
    behaviour: 'Out-of-range input is clamped',
    answer:
      'glTexImage2D clamps depth values to [0, 1], even for a floating-point depth format. In OpenGL 4.5, which ' +
      'accepts FLOAT data for an unsigned normalized format such as RGBA8, it clamps those colours to [0, 1] too.',
    topics: ['images'],
    steps: (c) => [
      ...plain(),
      ...oneTexel(DEPTH, array('Float32Array', 2), RED),
      ...oneTexel(DEPTH, array('Float32Array', -1), [0, 0, 0, 1]),
      ...(c.desktop ? oneTexel(encoding('RGBA8', 'RGBA', 'FLOAT'), array('Float32Array', -1, 2, 300, 1), CYAN) : []),
    ],
  },
  {
    id: 'teximage.format.integer',
    profiles: MODERN,
    behaviour: 'Integer formats',
    answer:
      'A texture of an integer format, such as RGBA32UI, returns the uploaded integers without normalizing them. ' +
      'glTexImage2D gives INVALID_OPERATION if only one of the format and the internal format is an integer one, or ' +
      'if an integer format comes with a floating-point type.',
    topics: ['images', 'pixels'],
    steps: () => [
      ...plain(),
      ...oneTexel(
        encoding('RGBA32UI', 'RGBA_INTEGER', 'UNSIGNED_INT'),
        array('Uint32Array', 1, 70000, 2 ** 31, 2 ** 32 - 1),
        [1, 70000, 2 ** 31, 2 ** 32 - 1],
      ),
      ...oneTexel(encoding('RG8I', 'RG_INTEGER', 'BYTE'), array('Int8Array', -128, 127, 0, 0), [-128, 127, 0, 1]),
      fails(empty(encoding('RGBA8UI', 'RGBA')), OPERATION),
      fails(empty(encoding('RGBA8', 'RGBA_INTEGER')), OPERATION),
    ],
  },
  {
    id: 'teximage.format.other',
    profiles: MODERN,
    behaviour: 'Remaining required formats and packed types',
    answer:
      'The other required formats hold what was uploaded, to their own precision. They include the two-channel and ' +
      'signed normalized formats, RGB10_A2, R11F_G11F_B10F, RGB9_E5 and the formats with both depth and stencil. ' +
      'Each packed type is read by its own layout of bits.',
    topics: ['images', 'packedPixels'],
    steps: () => [
      ...plain(),
      ...oneTexel(encoding('RG8_SNORM', 'RG', 'BYTE'), array('Int8Array', -128, 127, 0, 0), [-1, 1, 0, 1]),
      ...oneTexel(encoding('RGB10_A2', 'RGBA', 'UNSIGNED_INT_2_10_10_10_REV'), array('Uint32Array', 0xc00553ff), [
        1,
        340 / 1023,
        0,
        1,
      ]),
      ...oneTexel(
        encoding('R11F_G11F_B10F', 'RGB', 'UNSIGNED_INT_10F_11F_11F_REV'),
        array('Uint32Array', 0x702003c0),
        [1, 2, 0.5, 1],
      ),
      ...oneTexel(
        encoding('RGB9_E5', 'RGB', 'UNSIGNED_INT_5_9_9_9_REV'),
        array('Uint32Array', 0x81010100),
        [1, 0.5, 0.25, 1],
      ),
    ],
  },
  {
    id: 'teximage.format.desktop',
    profiles: DESKTOP_GL,
    behaviour: 'Formats and types that only desktop OpenGL has',
    answer:
      'In OpenGL 4.5, glTexImage2D also accepts the formats BGR and BGRA, the packed types in both orders of ' +
      'fields, data under UNPACK_SWAP_BYTES, and compressed internal formats such as COMPRESSED_RGBA or ' +
      'COMPRESSED_RGB8_ETC2.',
    topics: ['images', 'pixels'],
    steps: () => [
      ...plain(),
      ...oneTexel(encoding('RGBA8', 'BGRA'), FIFTHS, [0.6, 0.4, 0.2, 0.8]),
      ...oneTexel(
        encoding('RGBA8', 'RGBA', 'UNSIGNED_INT_8_8_8_8'),
        array('Uint32Array', 0x336699cc),
        [0.2, 0.4, 0.6, 0.8],
      ),
      ...store({ UNPACK_SWAP_BYTES: 1 }),
      ...oneTexel(
        encoding('RGBA8', 'RGBA', 'UNSIGNED_INT_8_8_8_8_REV'),
        array('Uint32Array', 0x336699cc),
        [0.2, 0.4, 0.6, 0.8],
      ),
      succeeds(upload(T2D, encoding('COMPRESSED_RGBA', 'RGBA'), [4, 4])),
    ],
  },
  {
    id: 'extension.formats',
    profiles: PROFILES,
    behaviour: 'Formats and types of a texture extension',
    answer:
      'While a texture extension is available, and in WebGL enabled, glTexImage2D accepts the formats and types ' +
      'that it adds. Such textures are sampled, and are complete or not, as that extension specifies.',
    topics: ['images'],
    steps: (c) => {
      const shorts = oneTexel(
        encoding('R16', 'RED', 'UNSIGNED_SHORT'),
        array('Uint16Array', 0x3333, 0),
        [0.2, 0, 0, 1],
        2e-5,
      );
      if (c.desktop)
        return withExtension(c, 'EXT_texture_sRGB_R8', [
          ...plain(),
          ...oneTexel(encoding('SR8_EXT', 'RED'), bytes(128), [0.21586, 0, 0, 1]),
        ]);
      if (c.es3) return withExtension(c, 'EXT_texture_norm16', [...plain(), ...shorts]);
      return withExtension(c, 'OES_texture_float', [
        ...plain(),
        ...oneTexel(encoding('RGBA', 'RGBA', 'FLOAT'), array('Float32Array', -2, 0.5, 3, 1), [-2, 0.5, 3, 1]),
      ]);
    },
  },
  {
    id: 'teximage.type.signed',
    profiles: MODERN,
    behaviour: 'Signed normalized data',
    answer:
      'For a normalized, floating-point or depth internal format, a BYTE, SHORT or INT value c stands for c divided ' +
      'by the greatest value of its type, so the BYTE 1 is 1 / 127. The least value of the type stands for exactly ' +
      '-1.',
    topics: ['fromFixedPoint', 'pixels'],
    steps: (c) => [
      ...plain(),
      ...oneTexel(
        encoding('RGBA8_SNORM', 'RGBA', 'BYTE'),
        array('Int8Array', -128, -127, 0, 127),
        [-1, -1, 0, 1],
        0.6 / 127,
      ),
      ...(c.desktop
        ? oneTexel(
            encoding('DEPTH_COMPONENT32F', 'DEPTH_COMPONENT', 'BYTE'),
            array('Int8Array', 1, 0, 0, 0),
            [1 / 127, 0, 0, 1],
            0.1 / 127,
          )
        : []),
    ],
  },
  {
    id: 'teximage.data.rounding',
    profiles: DESKTOP_GL,
    behaviour: 'Rounding into a normalized format',
    answer:
      'When glTexImage2D converts a value to a normalized internal format of another precision, it stores one of ' +
      'the two codes that are nearest to that value.',
    topics: ['toFixedPoint', 'images'],
    steps: () => [
      ...plain(),
      // The value lies between the codes -65 and -64.
      ...oneTexel(
        encoding('R8_SNORM', 'RED', 'FLOAT'),
        array('Float32Array', -64.5 / 127),
        [-64.5 / 127, 0, 0, 1],
        1.05 / 127,
      ),
    ],
  },
  {
    id: 'teximage.format.shared-exponent',
    profiles: MODERN,
    behaviour: 'RGB9_E5 from floating-point data',
    answer:
      'glTexImage2D encodes FLOAT or HALF_FLOAT data as RGB9_E5 by clamping each channel to [0, 65408], choosing ' +
      'the one exponent that fits the greatest channel, and rounding each channel to a mantissa of nine bits.',
    topics: ['specialEncodings', 'sharedExponent'],
    steps: () => [
      ...plain(),
      ...oneTexel(SHARED_EXPONENT, array('Float32Array', 505 / 1024, 0.25, -1), [505 / 1024, 0.25, 0, 1], 0.6 / 1024),
      ...oneTexel(SHARED_EXPONENT, array('Float32Array', 65504, 0, 0), [65408, 0, 0, 1], 100),
    ],
  },
];
