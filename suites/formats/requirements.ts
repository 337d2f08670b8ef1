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
import { RGB, RGBA, T2D, encoding, gl, store, upload } from '../framework/steps.js';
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

const R8 = encoding('R8', 'RED');

const RGBA8 = encoding('RGBA8', 'RGBA');

const SRGB = encoding('SRGB8_ALPHA8', 'RGBA');

const HALVES = encoding('RGBA16F', 'RGBA', 'FLOAT');

const DEPTH = encoding('DEPTH_COMPONENT32F', 'DEPTH_COMPONENT', 'FLOAT');

const OUT_OF_RANGE = [-2.5, 0.25, 3, 1000];

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'teximage.internalformat.invalid',
    profiles: PROFILES,
    behaviour: 'Unknown internalformat',
    answer:
      'ES 3.2, gl45: INVALID_VALUE. ES2: INVALID_VALUE, or INVALID_OPERATION as it also differs from format. ES 3.0, 3.1, webgl2: INVALID_OPERATION, INVALID_VALUE or INVALID_ENUM',
    topics: ['images'],
    sections: ['ES 3.2 8.5'],
    steps: (c) => [
      ...plain(),
      fails(gl.texImage2D(T2D, 0, JUNK, 1, 1, 0, 'RGBA', 'UNSIGNED_BYTE', null), ...unknownInternalformat(c)),
    ],
  },
  {
    id: 'teximage.format.invalid',
    profiles: PROFILES,
    behaviour: 'Unknown format',
    answer:
      'INVALID_ENUM; INVALID_OPERATION also applies, except on ES 3.2 and gl45. ES2 knows ALPHA, LUMINANCE, LUMINANCE_ALPHA, RGB, RGBA only',
    topics: ['pixels', 'errors'],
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
    behaviour: 'Unknown type',
    answer:
      'INVALID_ENUM; INVALID_OPERATION also applies on ES 3.0, 3.1 and webgl2. ES2 knows UNSIGNED_BYTE and the 5_6_5, 4_4_4_4, 5_5_5_1 shorts only',
    topics: ['pixels', 'errors'],
    steps: (c) => [...plain(), fails(gl.texImage2D(T2D, 0, 'RGBA', 1, 1, 0, 'RGBA', JUNK, null), ENUM, ...unlisted(c))],
  },
  {
    id: 'teximage.combo.valid',
    profiles: PROFILES,
    behaviour: 'Every legal internalformat, format, type triple',
    answer: 'No error. ES2: table 3.4, internalformat = format. ES3: tables 3.2, 3.3. gl45: tables 8.2-8.5, 8.11-8.13',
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
    behaviour: 'Colour channels of format and internalformat differ',
    answer: 'ES2, ES3: INVALID_OPERATION. gl45: converts; extra channels drop, missing ones are 0 (alpha 1)',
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
    behaviour: 'Known type not listed for the internalformat',
    answer: 'ES2, ES3: INVALID_OPERATION. gl45: converts (FLOAT into RGBA8, UNSIGNED_BYTE into RGBA16F)',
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
    behaviour: '5_6_5 without RGB; 4_4_4_4 or 5_5_5_1 without RGBA',
    answer: 'INVALID_OPERATION; gl45 also allows BGRA and integer formats per table 8.5',
    topics: ['pixels'],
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
    answer: 'INVALID_OPERATION',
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
    answer: 'Samples (r,g,b,a)',
    topics: ['lookups'],
    steps: () => [...plain(), ...oneTexel(RGBA, FIFTHS, [0.2, 0.4, 0.6, 0.8])],
  },
  {
    id: 'teximage.format.rgb',
    profiles: PROFILES,
    behaviour: 'Unsized RGB',
    answer: 'Samples (r,g,b,1)',
    topics: ['lookups'],
    steps: () => [...plain(), ...oneTexel(RGB, FIFTHS, [0.2, 0.4, 0.6, 1])],
  },
  {
    id: 'teximage.format.alpha',
    profiles: PROFILES,
    behaviour: 'ALPHA with UNSIGNED_BYTE',
    answer: 'Samples (0,0,0,a). gl45: INVALID_VALUE or INVALID_ENUM',
    topics: ['lookups', 'images'],
    steps: (c) => legacy(c, 'ALPHA', [0, 0, 0, 0.2]),
  },
  {
    id: 'teximage.format.luminance',
    profiles: PROFILES,
    behaviour: 'LUMINANCE with UNSIGNED_BYTE',
    answer: 'Samples (l,l,l,1). gl45: INVALID_VALUE or INVALID_ENUM',
    topics: ['lookups', 'images'],
    steps: (c) => legacy(c, 'LUMINANCE', [0.2, 0.2, 0.2, 1]),
  },
  {
    id: 'teximage.format.luminance-alpha',
    profiles: PROFILES,
    behaviour: 'LUMINANCE_ALPHA with UNSIGNED_BYTE',
    answer: 'Samples (l,l,l,a). gl45: INVALID_VALUE or INVALID_ENUM',
    topics: ['lookups', 'images'],
    steps: (c) => legacy(c, 'LUMINANCE_ALPHA', [0.2, 0.2, 0.2, 0.4]),
  },
  {
    id: 'teximage.format.sized8',
    profiles: PROFILES,
    behaviour: 'RGB8 and RGBA8',
    answer: 'Bytes survive exactly. ES2: as unknown internalformat',
    topics: ['images'],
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
    answer: 'Samples (r,0,0,1). ES2: INVALID_VALUE, INVALID_ENUM or INVALID_OPERATION',
    topics: ['images', 'lookups'],
    steps: (c) => {
      const open = c.es2 && c.has('OES_required_internalformat', 'EXT_texture_storage') && c.has('EXT_texture_rg');
      return open ? takenOrRefused(R8) : later(c, R8, oneTexel(R8, FIFTHS, [0.2, 0, 0, 1]));
    },
  },
  {
    id: 'teximage.format.red-unsized',
    profiles: PROFILES,
    behaviour: 'RED as internalformat',
    answer:
      'gl45: samples (r,0,0,1). ES3: as unknown internalformat. ES2: INVALID_VALUE, INVALID_ENUM or INVALID_OPERATION',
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
      'RGB samples c/12.92 up to 0.04045, else ((c+0.055)/1.055)^2.4; alpha stays linear. ES2: as unknown internalformat',
    topics: ['srgb'],
    steps: (c) => later(c, SRGB, oneTexel(SRGB, bytes(10, 128, 255, 128), [0.003035, 0.21586, 1, 0.50196])),
  },
  {
    id: 'teximage.format.float',
    profiles: PROFILES,
    behaviour: 'RGBA16F and RGBA32F with FLOAT',
    answer:
      'Values outside [0,1] survive; on ES3 sample 32F with NEAREST. ES2: INVALID_VALUE, INVALID_ENUM or INVALID_OPERATION',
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
    behaviour: 'DEPTH_COMPONENT24 and 32F, with data or null',
    answer:
      'Samples (d,0,0,1). ES3: 24 needs UNSIGNED_INT, 32F needs FLOAT, and filters must be NEAREST. ES2: INVALID_VALUE, INVALID_ENUM or INVALID_OPERATION',
    topics: ['pixels', 'lookups'],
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
    answer: 'c/255',
    topics: ['pixels', 'numbers'],
    steps: () => [...plain(), ...oneTexel(RGBA, bytes(0, 1, 254, 255), [0, 1 / 255, 254 / 255, 1], 0.6 / 255)],
  },
  {
    id: 'teximage.type.565',
    profiles: PROFILES,
    behaviour: '5_6_5 data, a short per texel',
    answer: 'Red in the top bits; r/31, g/63, b/31',
    topics: ['pixels', 'numbers'],
    steps: () => [
      ...plain(),
      ...short('RGB', 'UNSIGNED_SHORT_5_6_5', 0xf800, RED),
      ...short('RGB', 'UNSIGNED_SHORT_5_6_5', 0x0c1e, [1 / 31, 32 / 63, 30 / 31, 1], 0.6 / 31),
    ],
  },
  {
    id: 'teximage.type.4444',
    profiles: PROFILES,
    behaviour: '4_4_4_4 data',
    answer: 'Red in the top bits; each field /15',
    topics: ['pixels', 'numbers'],
    steps: () => [...plain(), ...short('RGBA', 'UNSIGNED_SHORT_4_4_4_4', 0x369c, [0.2, 0.4, 0.6, 0.8], 0.6 / 15)],
  },
  {
    id: 'teximage.type.5551',
    profiles: PROFILES,
    behaviour: '5_5_5_1 data',
    answer: 'Colour /31; bit 0 is alpha, exactly 0 or 1',
    topics: ['pixels', 'numbers'],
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
    answer: 'Depth, and on gl45 unsigned normalized colour, clamp to [0,1]',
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
    answer: 'Unnormalized values; INVALID_OPERATION if only one side is integer, or with a float type',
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
    answer: 'RG, SNORM, RGB10_A2, R11F_G11F_B10F, RGB9_E5, depth-stencil and the rest convert as tabled',
    topics: ['images', 'pixels'],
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
    behaviour: 'BGR(A), reversed types, UNPACK_SWAP_BYTES, compressed internalformats',
    answer: 'Legal',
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
    answer: 'Legal, and sampled as the extension says, while it is on',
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
];
