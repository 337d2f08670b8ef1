// The calls that take compressed blocks, and what the blocks of each family decode to.
import type { Step } from '../../gl/calls.js';
import { GL } from '../../gl/enums.js';
import type { EnumName } from '../../gl/enums.js';
import { PROFILES, isDesktop } from '../../gl/profiles.js';
import type { PixelArray } from '../../gl/pixels.js';
import type { Context } from '../../model/context.js';
import { hasCompressedFormat } from '../../model/formats/compressed-formats.js';
import { BLACK, BLUE, CLEAR, ENUM, GREEN, JUNK, OPERATION, RED, VALUE, WHITE } from '../framework/answers.js';
import { bytes, equals, fails, image, plain, samples, succeeds, withExtension } from '../framework/answers.js';
import type { Color } from '../framework/answers.js';
import { MODERN, NATIVE_ES, WEBGLS } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { CUBE, T2D, T3D, UNPACK_BUFFER, gl, texture } from '../framework/steps.js';
import { formatNamed } from './formats.js';
import type { FormatValue } from './formats.js';
import { blockImage, blockPart, setStore } from './steps.js';

const DXT1 = formatNamed('COMPRESSED_RGBA_S3TC_DXT1_EXT');
const ETC2 = formatNamed('COMPRESSED_RGB8_ETC2');

/** The steps with a format turned on, or what the context lacks. */
function using(context: Context, format: FormatValue, steps: Step[]): Step[] | string {
  const { webglExtension, availability } = format;
  if (!hasCompressedFormat(context.enabling([webglExtension]), format)) return availability.name;
  return [...(context.webgl ? [gl.getExtension(webglExtension)] : []), ...plain(), ...steps];
}

/** The steps in DXT1 or else in ETC2, which both have eight bytes for four texels by four. */
function inEither(steps: (format: FormatValue, context: Context) => Step[]): RequirementEntry['steps'] {
  return (context) => {
    const format = hasCompressedFormat(context.enabling([DXT1.webglExtension]), DXT1) ? DXT1 : ETC2;
    return using(context, format, steps(format, context));
  };
}

/** A block of each primary colour. ETC2 adds 2 to every channel. */
function flat(format: FormatValue, ...colors: Color[]): { pixels: PixelArray } {
  const block = ([r, g, b]: Color): number[] =>
    format === DXT1 ? [g * 0xe0 + b * 0x1f, r * 0xf8 + g * 7, 0] : [r * 255, g * 255, b * 255];
  return { pixels: bytes(...colors.flatMap((color) => [...block(color), 0, 0, 0, 0, 0])) };
}

/** Looks at the middle of each block in a row of two. */
function shows(left: Color, right: Color): Step {
  return samples([left, right], { columns: 2, origin: [0.3, 0.4], across: [0.5, 0] }, 3 / 255);
}

function redAndGreen(format: FormatValue): Step {
  return succeeds(blockImage(T2D, format, [8, 4], flat(format, RED, GREEN)));
}

/** One block, and the first row of its texels. */
function decodes(name: EnumName, block: number[], row: Color[], within?: number): RequirementEntry['steps'] {
  const format = formatNamed(name);
  return (context) =>
    using(context, format, [
      succeeds(blockImage(T2D, format, [4, 4], { pixels: bytes(...block) })),
      samples(row, { columns: 4, origin: [0.125, 0.125], across: [0.25, 0] }, within),
    ]);
}

function grey(code: number): Color {
  return [code / 255, code / 255, code / 255, 1];
}

const NOT_ES2 = PROFILES.filter((profile) => profile !== 'gles2');
const COMMON = { profiles: PROFILES, topics: ['compressed'] } as const;

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    ...COMMON,
    id: 'compressed.image',
    topics: ['compressed', 'webgl'],
    behaviour: 'Making an image from compressed blocks',
    answer:
      'glCompressedTexImage2D and glCompressedTexImage3D make an image from blocks that follow each other row by ' +
      'row, and then slice by slice. A block that crosses the edge of the image is stored whole. The level, size ' +
      'and border are checked as in glTexImage2D.',
    steps: inEither((format) => [
      redAndGreen(format),
      fails(blockImage(T2D, format, [8, 8], { level: -1 }), VALUE),
      shows(RED, GREEN),
    ]),
  },
  {
    id: 'compressed.list',
    profiles: NATIVE_ES,
    behaviour: 'The list of compressed formats',
    answer:
      'In ES, COMPRESSED_TEXTURE_FORMATS lists, in any order, each specific compressed format of the core, and those of ' +
      'each extension that says so. NUM_COMPRESSED_TEXTURE_FORMATS counts them.',
    topics: ['compressed'],
    steps: (context) => {
      const list = gl.getParameter('COMPRESSED_TEXTURE_FORMATS');
      return context.es3
        ? [equals(list, [GL.COMPRESSED_R11_EAC, GL.COMPRESSED_RGB8_ETC2, GL.COMPRESSED_RGBA8_ETC2_EAC])]
        : withExtension(context, 'OES_compressed_ETC1_RGB8_texture', [equals(list, [GL.ETC1_RGB8_OES])]);
    },
  },
  {
    id: 'compressed.format',
    profiles: PROFILES,
    behaviour: 'A format that is not a specific compressed one',
    answer:
      'The compressed calls give INVALID_ENUM for a plain format, a generic compressed one, and one that neither ' +
      'the version nor an extension brings. In WebGL that extension must have been enabled.',
    topics: ['compressed', 'webglCompressed'],
    steps: ({ webgl }) => [
      ...plain(),
      ...([JUNK, 'RGBA'] as const).map((as) =>
        fails(blockImage(T2D, DXT1, [4, 4], { as }), ENUM, ...(webgl ? [] : ([VALUE] as const))),
      ),
    ],
  },
  {
    ...COMMON,
    id: 'compressed.target',
    behaviour: 'The targets that take compressed formats',
    answer:
      'Every compressed format can be a 2D image or a face of a cube map, and none can be a 1D image or a ' +
      'rectangle. Arrays hold each layer as a 2D image. A 3D texture gives INVALID_OPERATION for all but BPTC, and ' +
      'ASTC where an extension allows it.',
    steps: inEither((format, { es2 }) => [
      ...texture(CUBE),
      succeeds(blockImage('TEXTURE_CUBE_MAP_POSITIVE_Z', format, [4, 4])),
      fails(blockImage(CUBE, format, [4, 4]), ENUM),
      ...(es2 ? [] : [...texture(T3D, {}, 'volume'), blockImage(T3D, format, [4, 4, 1])]),
    ]),
  },
  {
    ...COMMON,
    id: 'compressed.size',
    behaviour: 'An imageSize that does not fit the image',
    answer:
      'The compressed calls give INVALID_VALUE unless imageSize is exactly that of the blocks that cover the ' +
      'width, height and depth. In WebGL the length of the array, or of the range given in it, stands for imageSize.',
    steps: inEither((format) => [
      redAndGreen(format),
      ...[8, 15, 17].map((imageSize) => fails(blockImage(T2D, format, [8, 4], { imageSize }), VALUE)),
      shows(RED, GREEN),
    ]),
  },
  {
    ...COMMON,
    id: 'compressed.buffer',
    profiles: MODERN,
    behaviour: 'Compressed blocks from a buffer',
    answer:
      'With a buffer bound to PIXEL_UNPACK_BUFFER, the compressed calls read their blocks at any offset in it, and ' +
      'give INVALID_OPERATION if imageSize bytes from there pass its end. WebGL 2 gives the same error for an array ' +
      'while a buffer is bound, and for an offset while none is.',
    steps: inEither((format) => [
      gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
      gl.bufferData(UNPACK_BUFFER, flat(format, RED, GREEN, BLUE).pixels),
      succeeds(blockImage(T2D, format, [8, 4], { pixels: { offset: 8 } })),
      fails(blockImage(T2D, format, [8, 4], { pixels: { offset: 9 } }), OPERATION),
      shows(GREEN, BLUE),
    ]),
  },
  {
    ...COMMON,
    id: 'compressed.unpack',
    behaviour: 'Unpack state and compressed blocks',
    answer:
      'The compressed calls ignore the unpack state. On desktop GL, UNPACK_COMPRESSED_BLOCK_SIZE with the width, ' +
      'height and depth of a block turns on the lengths and skips along each axis in turn. A skip that is not whole ' +
      'blocks then gives INVALID_OPERATION.',
    steps: inEither((format, { es2, desktop }) => [
      ...setStore(es2 ? { UNPACK_ALIGNMENT: 8 } : { UNPACK_ROW_LENGTH: 12, UNPACK_SKIP_PIXELS: 4 }),
      redAndGreen(format),
      shows(RED, GREEN),
      ...(desktop
        ? [
            ...setStore({ UNPACK_COMPRESSED_BLOCK_SIZE: 8, UNPACK_COMPRESSED_BLOCK_WIDTH: 4 }),
            blockImage(T2D, format, [8, 4], flat(format, RED, GREEN, BLUE)),
            shows(GREEN, BLUE),
          ]
        : []),
    ]),
  },
  {
    id: 'compressed.webgl.size',
    profiles: WEBGLS,
    behaviour: 'The sizes that WebGL takes for S3TC, RGTC and BPTC',
    answer:
      'The WebGL extensions for S3TC, RGTC and BPTC give INVALID_OPERATION unless the width and height, doubled ' +
      'for each level below level 0, are multiples of 4.',
    topics: ['webglCompressed'],
    steps: (context) =>
      using(context, DXT1, [
        fails(blockImage(T2D, DXT1, [2, 4]), OPERATION),
        succeeds(blockImage(T2D, DXT1, [2, 4], { level: 1 })),
      ]),
  },
  {
    ...COMMON,
    id: 'compressed.subimage',
    behaviour: 'Replacing some blocks of an image',
    answer:
      'glCompressedTexSubImage2D and glCompressedTexSubImage3D replace the blocks of the region that they name, ' +
      'and leave every other block as it was.',
    steps: inEither((format) => [
      redAndGreen(format),
      succeeds(blockPart(T2D, format, [4, 0], [4, 4], flat(format, BLUE))),
      shows(RED, BLUE),
    ]),
  },
  {
    ...COMMON,
    id: 'compressed.subimage.edges',
    behaviour: 'A region that cuts through a block',
    answer:
      'A region of a compressed image starts at the corner of a block. Its width and height are whole blocks, ' +
      'unless it ends at the edge of the image. Any other region gives INVALID_OPERATION.',
    steps: inEither((format) => [
      redAndGreen(format),
      fails(blockPart(T2D, format, [2, 0], [4, 4]), OPERATION),
      fails(blockPart(T2D, format, [0, 0], [3, 4]), OPERATION),
      shows(RED, GREEN),
    ]),
  },
  {
    ...COMMON,
    id: 'compressed.subimage.region',
    behaviour: 'A region that is not within a compressed image',
    answer:
      'glCompressedTexSubImage2D and glCompressedTexSubImage3D give INVALID_VALUE or INVALID_OPERATION for a region ' +
      'that does not lie within the image, and for a level that has no image.',
    steps: inEither((format) => [
      redAndGreen(format),
      fails(blockPart(T2D, format, [8, 0], [4, 4]), VALUE, OPERATION),
      fails(blockPart(T2D, format, [], [4, 4], { level: 1 }), VALUE, OPERATION),
      shows(RED, GREEN),
    ]),
  },
  {
    ...COMMON,
    id: 'compressed.subimage.format',
    behaviour: 'Blocks of another format than the image has',
    answer:
      'glCompressedTexSubImage2D and glCompressedTexSubImage3D convert nothing, and give INVALID_OPERATION unless ' +
      'their format is that of the image. ETC1 takes no such call at all without ' +
      'EXT_compressed_ETC1_RGB8_sub_texture.',
    steps: inEither((format) => [
      image([4, 4], [RED]),
      fails(blockPart(T2D, format, [], [4, 4]), OPERATION),
      samples([RED]),
    ]),
  },
  {
    ...COMMON,
    id: 'compressed.decode.s3tc',
    behaviour: 'Decoding S3TC',
    answer:
      'A texel of an S3TC block is one of its two colours or lies a third or two thirds of the way between them. ' +
      'If the first colour of a DXT1 block is not the greater, the other choices are their mean and a black that ' +
      'is transparent if the format has alpha. DXT3 adds four bits of alpha, and DXT5 an interpolated alpha.',
    steps: decodes(DXT1.name, [0, 0, 255, 255, 0xe4, 0, 0, 0], [BLACK, WHITE, grey(127.5), CLEAR], 9 / 255),
  },
  {
    id: 'compressed.decode.rgtc',
    profiles: NOT_ES2,
    behaviour: 'Decoding RGTC',
    answer:
      'Each channel of an RGTC block has two endpoints. If the first is the greater, a texel is one of eight ' +
      'evenly spaced values from one to the other. If not, it is one of six, or an end of the range.',
    topics: ['rgtc', 'compressed'],
    steps: decodes(
      'COMPRESSED_RED_RGTC1',
      [51, 102, 0x88, 0x0f, 0, 0, 0, 0],
      [[0.2, 0, 0, 1], [0.4, 0, 0, 1], BLACK, RED],
    ),
  },
  {
    ...COMMON,
    id: 'compressed.decode.etc1',
    profiles: PROFILES.filter((profile) => !isDesktop(profile)),
    behaviour: 'Decoding ETC1',
    answer:
      'Each half of an ETC1 block has a base colour and a table of four steps. A texel is that colour with one of ' +
      'the steps added to each channel, clamped to eight bits.',
    steps: decodes('ETC1_RGB8_OES', [0x48, 0x48, 0x48, 0x04, 0x10, 0, 0, 0x10], [70, 76, 141, 131].map(grey)),
  },
  {
    id: 'compressed.decode.etc2',
    profiles: NOT_ES2,
    behaviour: 'Decoding ETC2 and EAC',
    answer:
      'An ETC2 block is decoded as in ETC1, unless its red, green or blue difference overflows, which selects the T, ' +
      'H or planar mode. An EAC channel is a base plus a step times a multiplier, with eight bits as alpha and at ' +
      'least eleven by itself. Every result is exact.',
    topics: ['etc', 'compressed'],
    steps: decodes('COMPRESSED_R11_EAC', [103, 0x2d, 0x60, 0x06, 0, 0x60, 0x06, 0], [[668 / 2047, 0, 0, 1]], 1 / 2047),
  },
  {
    id: 'compressed.decode.bptc',
    profiles: NOT_ES2,
    behaviour: 'Decoding BPTC',
    answer:
      'The first bits of a BPTC block give its mode, which says how it is split into subsets and how their ' +
      'endpoints are stored. A texel lies between the endpoints of its subset, at the weight that its index selects.',
    topics: ['bptc', 'compressed'],
    steps: decodes(
      'COMPRESSED_RGBA_BPTC_UNORM',
      [0xc0, 0xff, 0x1f, 0, 0, 0, 0xfe, 0x7f, 0, 0, 0, 0, 0, 0, 0, 0],
      [[254 / 255, 0, 0, 254 / 255]],
    ),
  },
  {
    id: 'compressed.decode.astc',
    profiles: PROFILES,
    behaviour: 'Decoding ASTC of low dynamic range',
    answer:
      'An ASTC block is one colour, or has up to four partitions with two endpoints each and a grid of weights ' +
      'that is stretched over its texels. A block with an illegal encoding is opaque magenta, or NaN if the format is not sRGB.',
    topics: ['astc', 'compressed'],
    steps: decodes(
      'COMPRESSED_RGBA_ASTC_4x4',
      [0xfc, 0xfd, 255, 255, 255, 255, 255, 255, 0, 0, 255, 255, 0, 0, 255, 255],
      [GREEN],
      2 / 255,
    ),
  },
];
