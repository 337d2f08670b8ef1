// What the bytes of an upload become.
import type { Context } from '../../model/context.js';
import type { Step } from '../../gl/calls.js';
import { RGB, RGBA, T2D, UNPACK_BUFFER, encoding, gl, store, upload } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';
import { BLUE, CYAN, ENUM, FOUR, GREEN, OPERATION, RED, VALUE, WHITE, YELLOW } from '../framework/answers.js';
import {
  array,
  bytes,
  colors,
  empty,
  equals,
  fails,
  holds,
  image,
  oneTexel,
  plain,
  reads,
  samples,
  succeeds,
  unknownInternalformat,
} from '../framework/answers.js';
import type { LiteralCases } from '../framework/answers.js';

const FIFTHS = bytes(51, 102, 153, 204);

/** A format that ES 2.0 lacks, unless the extension brings it. */
function later(context: Context, as: Encoding, steps: Step[], extension = ''): Step[] {
  const known = !context.es2 || context.has(extension);
  // Its format or type may be unknown too.
  const errors =
    as.type === 'UNSIGNED_BYTE' && as.format.startsWith('RGB') ? [VALUE, OPERATION] : [ENUM, VALUE, OPERATION];
  return [...plain(), ...(known ? steps : [fails(empty(as), ...errors)])];
}

/** A format that an extension names without saying that uploads take it. */
function takenOrRefused(as: Encoding): Step[] {
  return [...plain(), fails(empty(as), 'NO_ERROR', ENUM, VALUE, OPERATION)];
}

/** A format that the core profile has dropped. */
function legacy(context: Context, format: string, texel: readonly number[]): Step[] {
  return [
    ...plain(),
    ...(context.desktop ? [fails(empty(encoding(format)), VALUE, ENUM)] : oneTexel(encoding(format), FIFTHS, texel)),
  ];
}

function short(format: string, type: string, value: number, texel: readonly number[], within?: number): Step[] {
  return oneTexel(encoding(format, format, `UNSIGNED_SHORT_${type}`), array('Uint16Array', value, 0), texel, within);
}

const R8 = encoding('R8', 'RED');
const RGBA8 = encoding('RGBA8', 'RGBA');
const SRGB = encoding('SRGB8_ALPHA8', 'RGBA');
const HALVES = encoding('RGBA16F', 'RGBA', 'FLOAT');
const DEPTH = encoding('DEPTH_COMPONENT32F', 'DEPTH_COMPONENT', 'FLOAT');
const OUT_OF_RANGE = [-2.5, 0.25, 3, 1000];
// Two rows of one RGB texel: red and green if tight, and red twice if each row takes four bytes.
const TWO_ROWS = bytes(255, 0, 0, 0, 255, 0, 0, 0);

export const UPLOAD_DATA: LiteralCases = {
  'teximage.format.rgba': () => [...plain(), ...oneTexel(RGBA, FIFTHS, [0.2, 0.4, 0.6, 0.8])],
  'teximage.format.rgb': () => [...plain(), ...oneTexel(RGB, FIFTHS, [0.2, 0.4, 0.6, 1])],
  'teximage.format.alpha': (c) => legacy(c, 'ALPHA', [0, 0, 0, 0.2]),
  'teximage.format.luminance': (c) => legacy(c, 'LUMINANCE', [0.2, 0.2, 0.2, 1]),
  'teximage.format.luminance-alpha': (c) => legacy(c, 'LUMINANCE_ALPHA', [0.2, 0.2, 0.2, 0.4]),
  'teximage.format.sized8': (c) =>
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
  'teximage.format.r8': (c) => {
    const open = c.es2 && c.has('OES_required_internalformat', 'EXT_texture_storage') && c.has('EXT_texture_rg');
    return open ? takenOrRefused(R8) : later(c, R8, oneTexel(R8, FIFTHS, [0.2, 0, 0, 1]));
  },
  'teximage.format.red-unsized': (c) => {
    if (c.desktop || c.has('EXT_texture_rg')) return [...plain(), ...oneTexel(encoding('RED'), FIFTHS, [0.2, 0, 0, 1])];
    return [
      ...plain(),
      fails(empty(encoding('RED')), ...(c.es2 ? [ENUM, VALUE, OPERATION] : unknownInternalformat(c))),
    ];
  },
  'teximage.format.srgb': (c) =>
    later(c, SRGB, oneTexel(SRGB, bytes(10, 128, 255, 128), [0.003035, 0.21586, 1, 0.50196])),
  'teximage.format.float': (c) =>
    later(
      c,
      HALVES,
      ['RGBA16F', 'RGBA32F'].flatMap((name) =>
        oneTexel(encoding(name, 'RGBA', 'FLOAT'), array('Float32Array', ...OUT_OF_RANGE), OUT_OF_RANGE),
      ),
    ),
  'teximage.format.depth': (c) =>
    later(c, DEPTH, [
      ...oneTexel(DEPTH, array('Float32Array', 0.25), [0.25, 0, 0, 1]),
      ...oneTexel(
        encoding('DEPTH_COMPONENT24', 'DEPTH_COMPONENT', 'UNSIGNED_INT'),
        array('Uint32Array', 0xc0000000),
        [0.75, 0, 0, 1],
      ),
      succeeds(empty(DEPTH)),
    ]),
  'teximage.format.integer': () => [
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
  'teximage.format.other': () => [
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
  'teximage.format.desktop': () => [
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
  'teximage.type.ubyte': () => [
    ...plain(),
    ...oneTexel(RGBA, bytes(0, 1, 254, 255), [0, 1 / 255, 254 / 255, 1], 0.6 / 255),
  ],
  'teximage.type.565': () => [
    ...plain(),
    ...short('RGB', '5_6_5', 0xf800, RED),
    ...short('RGB', '5_6_5', 0x0c1e, [1 / 31, 32 / 63, 30 / 31, 1], 0.6 / 31),
  ],
  'teximage.type.4444': () => [...plain(), ...short('RGBA', '4_4_4_4', 0x369c, [0.2, 0.4, 0.6, 0.8], 0.6 / 15)],
  'teximage.type.5551': () => [
    ...plain(),
    ...short('RGBA', '5_5_5_1', 0xf801, RED),
    ...short('RGBA', '5_5_5_1', 0x07fe, [0, 1, 1, 0]),
  ],

  'teximage.data.clamp': (c) => [
    ...plain(),
    ...oneTexel(DEPTH, array('Float32Array', 2), RED),
    ...oneTexel(DEPTH, array('Float32Array', -1), [0, 0, 0, 1]),
    ...(c.desktop ? oneTexel(encoding('RGBA8', 'RGBA', 'FLOAT'), array('Float32Array', -1, 2, 300, 1), CYAN) : []),
  ],
  'teximage.data.order': () => [
    ...plain(),
    image([2, 2], FOUR),
    samples(FOUR, { columns: 2, rows: 2, origin: [0.25, 0.25], across: [0.5, 0], up: [0, 0.5] }),
  ],
  'teximage.data.flip': () => [
    ...plain(),
    image([1, 2], [RED, BLUE]),
    samples([RED], { origin: [0.5, 0.25] }),
    image([1, 2], [BLUE, RED]),
    samples([RED], { origin: [0.5, 0.75] }),
  ],
  // The executor overwrites client memory after every call, and checks first that the call left it alone.
  'teximage.data.copied': () => [...plain(), image([2, 2], FOUR), samples(FOUR)],
  'teximage.data.untouched': (c) => [
    ...plain(),
    ...store(c.webgl ? { UNPACK_FLIP_Y_WEBGL: 1, UNPACK_PREMULTIPLY_ALPHA_WEBGL: 1 } : {}),
    succeeds(upload(T2D, RGBA, [2, 2])),
  ],
  'teximage.data.replace': () => [
    ...plain(),
    image([2, 2], FOUR),
    upload(T2D, RGB, [1, 1], { pixels: bytes(0, 255, 255, 0) }),
    samples([CYAN], { columns: 2, origin: [0.25, 0.75], across: [0.5] }),
    holds('TEXTURE_MAG_FILTER', 'NEAREST'),
  ],

  'teximage.unpack.state': () => [
    equals(gl.getParameter('UNPACK_ALIGNMENT'), 4),
    succeeds(gl.pixelStorei('UNPACK_ALIGNMENT', 8)),
    fails(gl.pixelStorei('UNPACK_ALIGNMENT', 3), VALUE),
    equals(gl.getParameter('UNPACK_ALIGNMENT'), 8),
  ],
  'teximage.drawing-state': () => [
    ...plain(),
    gl.enable('SCISSOR_TEST'),
    succeeds(image([2, 2], FOUR)),
    gl.disable('SCISSOR_TEST'),
    samples(FOUR),
  ],
  'teximage.attached': () => [...plain(), image([1, 1], [CYAN]), reads([CYAN]), image([2, 2], FOUR), reads(FOUR)],
  'teximage.unpack.alignment': () => [
    ...plain(),
    ...store({ UNPACK_ALIGNMENT: 8 }),
    upload(T2D, RGBA, [1, 2], { pixels: colors(RED, GREEN, BLUE, YELLOW) }),
    samples([RED, BLUE]),
  ],
  'teximage.unpack.rgb-skew': (c) => [
    ...plain(),
    upload(T2D, RGB, [1, 2], { pixels: TWO_ROWS }),
    samples([RED, RED]),
    ...(c.webgl ? [fails(upload(T2D, RGB, [1, 2], { pixels: bytes(255, 0, 0, 0, 255, 0) }), OPERATION)] : []),
    ...store({ UNPACK_ALIGNMENT: 1 }),
    upload(T2D, RGB, [1, 2], { pixels: TWO_ROWS }),
    samples([RED, GREEN]),
  ],
  'teximage.unpack.channel-count': (c) => [
    ...plain(),
    succeeds(upload(T2D, RGB, [2, 1], { pixels: colors(RED, GREEN) })),
    samples([RED, [1, 0, 1, 1]]),
    ...(c.webgl ? [fails(upload(T2D, RGBA, [2, 1], { pixels: bytes(1, 2, 3, 4, 5, 6) }), OPERATION)] : []),
  ],
  'teximage.unpack.subrect': (c) => [
    ...plain(),
    ...store({ UNPACK_ROW_LENGTH: 3, UNPACK_SKIP_ROWS: 1, UNPACK_SKIP_PIXELS: 1 }),
    upload(T2D, RGBA, [2, 1], { pixels: colors(WHITE, WHITE, WHITE, WHITE, RED, GREEN) }),
    reads([RED, GREEN]),
    ...(c.webgl ? [fails(upload(T2D, RGBA, [3, 1], { pixels: colors(...FOUR, ...FOUR) }), OPERATION)] : []),
  ],
  'teximage.pbo.source': () => [
    ...plain(),
    gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
    gl.bufferData(UNPACK_BUFFER, colors(...FOUR)),
    succeeds(upload(T2D, RGBA, [2, 1], { pixels: { offset: 8 } })),
    samples([BLUE, YELLOW]),
  ],
  'teximage.pbo.invalid': () => [
    ...plain(),
    gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
    gl.bufferData(UNPACK_BUFFER, colors(...FOUR)),
    fails(upload(T2D, RGBA, [2, 1], { pixels: { offset: 9 } }), OPERATION),
    fails(upload(T2D, encoding('RGB', 'RGB', 'UNSIGNED_SHORT_5_6_5'), [1, 1], { pixels: { offset: 1 } }), OPERATION),
  ],
};
