// Where in memory, or in a buffer, an upload finds its texels.
import { PROFILES } from '../../gl/profiles.js';
import { BLUE, FOUR, GREEN, OPERATION, RED, VALUE, WHITE, YELLOW, bytes, colors } from '../framework/answers.js';
import { array, equals, fails, oneTexel, plain, reads, samples, succeeds } from '../framework/answers.js';
import { DESKTOP_GL, MODERN } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { RGB, RGBA, T2D, UNPACK_BUFFER, encoding, gl, store, upload } from '../framework/steps.js';

// Two rows of one RGB texel: red and green if tight, and red twice if each row takes four bytes.
const TWO_ROWS = bytes(255, 0, 0, 0, 255, 0, 0, 0);

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'teximage.unpack.alignment',
    profiles: PROFILES,
    behaviour: 'UNPACK_ALIGNMENT',
    answer:
      'glTexImage2D rounds the distance from one row of its data to the next up to a multiple of UNPACK_ALIGNMENT ' +
      'bytes. The alignment is 1, 2, 4 or 8, and starts as 4.',
    topics: ['unpacking', 'pixelStore'],
    steps: () => [
      ...plain(),
      ...store({ UNPACK_ALIGNMENT: 8 }),
      upload(T2D, RGBA, [1, 2], { pixels: colors(RED, GREEN, BLUE, YELLOW) }),
      samples([RED, BLUE]),
    ],
  },
  {
    id: 'teximage.unpack.rgb-skew',
    profiles: PROFILES,
    behaviour: 'Tightly packed RGB rows whose width is not a multiple of 4',
    answer:
      'Tightly packed rows of RGB bytes are read correctly when UNPACK_ALIGNMENT is 1. When it is 4, bytes are ' +
      'skipped after each row, so the later rows shift. WebGL then gives INVALID_OPERATION unless the array is long ' +
      'enough for the padded rows.',
    topics: ['unpacking', 'webgl'],
    steps: (c) => [
      ...plain(),
      upload(T2D, RGB, [1, 2], { pixels: TWO_ROWS }),
      samples([RED, RED]),
      ...(c.webgl ? [fails(upload(T2D, RGB, [1, 2], { pixels: bytes(255, 0, 0, 0, 255, 0) }), OPERATION)] : []),
      ...store({ UNPACK_ALIGNMENT: 1 }),
      upload(T2D, RGB, [1, 2], { pixels: TWO_ROWS }),
      samples([RED, GREEN]),
    ],
  },
  {
    id: 'teximage.unpack.channel-count',
    profiles: PROFILES,
    behaviour: 'A format that disagrees with the channels in the data',
    answer:
      'glTexImage2D groups the bytes into texels by its format argument alone, so data with another number of ' +
      'channels is misread without an error. WebGL gives INVALID_OPERATION if the array is then too short.',
    topics: ['unpacking', 'webgl'],
    steps: (c) => [
      ...plain(),
      succeeds(upload(T2D, RGB, [2, 1], { pixels: colors(RED, GREEN) })),
      samples([RED, [1, 0, 1, 1]]),
      ...(c.webgl ? [fails(upload(T2D, RGBA, [2, 1], { pixels: bytes(1, 2, 3, 4, 5, 6) }), OPERATION)] : []),
    ],
  },
  {
    id: 'teximage.unpack.subrect',
    profiles: MODERN,
    behaviour: 'Uploading a rectangle out of a larger image',
    answer:
      'UNPACK_ROW_LENGTH, UNPACK_SKIP_ROWS and UNPACK_SKIP_PIXELS select a rectangle within the data of ' +
      'glTexImage2D. WebGL 2 gives INVALID_OPERATION if the skipped pixels and the width together exceed the length ' +
      'of a row.',
    topics: ['unpacking', 'webglUnpackLimits'],
    steps: (c) => [
      ...plain(),
      ...store({ UNPACK_ROW_LENGTH: 3, UNPACK_SKIP_ROWS: 1, UNPACK_SKIP_PIXELS: 1 }),
      upload(T2D, RGBA, [2, 1], { pixels: colors(WHITE, WHITE, WHITE, WHITE, RED, GREEN) }),
      reads([RED, GREEN]),
      ...(c.webgl ? [fails(upload(T2D, RGBA, [3, 1], { pixels: colors(...FOUR, ...FOUR) }), OPERATION)] : []),
    ],
  },
  {
    id: 'teximage.pbo.source',
    profiles: MODERN,
    behaviour: 'Uploading from an unpack buffer',
    answer:
      'While a buffer is bound to PIXEL_UNPACK_BUFFER, glTexImage2D reads its texels from that buffer, and takes ' +
      'its last argument as an offset in bytes.',
    topics: ['unpacking', 'pixelStore'],
    steps: () => [
      ...plain(),
      gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
      gl.bufferData(UNPACK_BUFFER, colors(...FOUR)),
      succeeds(upload(T2D, RGBA, [2, 1], { pixels: { offset: 8 } })),
      samples([BLUE, YELLOW]),
    ],
  },
  {
    id: 'teximage.pbo.invalid',
    profiles: MODERN,
    behaviour: 'An unpack buffer that is too short, or a misaligned offset',
    answer:
      'glTexImage2D gives INVALID_OPERATION if it would read past the end of the buffer that is bound to ' +
      'PIXEL_UNPACK_BUFFER, or if the offset is not a multiple of the size of the type.',
    topics: ['unpacking'],
    steps: () => [
      ...plain(),
      gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
      gl.bufferData(UNPACK_BUFFER, colors(...FOUR)),
      fails(upload(T2D, RGBA, [2, 1], { pixels: { offset: 9 } }), OPERATION),
      fails(upload(T2D, encoding('RGB', 'RGB', 'UNSIGNED_SHORT_5_6_5'), [1, 1], { pixels: { offset: 1 } }), OPERATION),
    ],
  },
  {
    id: 'teximage.unpack.state',
    profiles: PROFILES,
    behaviour: 'Setting and querying unpack state',
    answer:
      'A value that glPixelStorei sets can be read back with glGetIntegerv. An UNPACK_ALIGNMENT other than 1, 2, 4 ' +
      'or 8, or a negative length or skip, gives INVALID_VALUE and leaves the old value. A parameter that the API ' +
      'does not have gives INVALID_ENUM.',
    topics: ['pixelStore'],
    steps: () => [
      equals(gl.getParameter('UNPACK_ALIGNMENT'), 4),
      succeeds(gl.pixelStorei('UNPACK_ALIGNMENT', 8)),
      fails(gl.pixelStorei('UNPACK_ALIGNMENT', 3), VALUE),
      equals(gl.getParameter('UNPACK_ALIGNMENT'), 8),
    ],
  },
  {
    id: 'teximage.unpack.swap-bytes',
    profiles: DESKTOP_GL,
    behaviour: 'UNPACK_SWAP_BYTES',
    answer:
      'While UNPACK_SWAP_BYTES is on, glTexImage2D reverses the bytes within each element of 16 or 32 bits before ' +
      'it interprets that element. This applies to colour, depth and stencil data alike.',
    topics: ['unpacking'],
    steps: () => [
      ...plain(),
      ...store({ UNPACK_SWAP_BYTES: 1 }),
      ...oneTexel(encoding('R16', 'RED', 'UNSIGNED_SHORT'), array('Uint16Array', 0x0040, 0), [0.25, 0, 0, 1]),
      ...oneTexel(
        encoding('DEPTH_COMPONENT24', 'DEPTH_COMPONENT', 'UNSIGNED_INT'),
        array('Uint32Array', 0xc0),
        [0.75, 0, 0, 1],
      ),
    ],
  },
];
