// Where in memory, or in a buffer, an upload finds its texels.
import { PROFILES } from '../../gl/profiles.js';
import { BLUE, FOUR, GREEN, OPERATION, RED, VALUE, WHITE, YELLOW, bytes, colors } from '../framework/answers.js';
import { equals, fails, plain, reads, samples, succeeds } from '../framework/answers.js';
import { MODERN } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { RGB, RGBA, T2D, UNPACK_BUFFER, encoding, gl, store, upload } from '../framework/steps.js';

// Two rows of one RGB texel: red and green if tight, and red twice if each row takes four bytes.
const TWO_ROWS = bytes(255, 0, 0, 0, 255, 0, 0, 0);

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'teximage.unpack.alignment',
    profiles: PROFILES,
    behaviour: 'UNPACK_ALIGNMENT 1, 2, 4, 8',
    answer: 'Row stride rounds up to that many bytes; initially 4',
    topics: ['pixels'],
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
    behaviour: 'Tight RGB rows, width not a multiple of 4',
    answer: 'Right at alignment 1. At 4 the rows shift; WebGL: INVALID_OPERATION unless the array is long enough',
    topics: ['pixels', 'webgl'],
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
    behaviour: 'Format disagrees with the real channel count',
    answer: 'Bytes regroup by format, without error; WebGL: INVALID_OPERATION if too short',
    topics: ['pixels', 'webgl'],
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
    behaviour: 'UNPACK_ROW_LENGTH, SKIP_ROWS, SKIP_PIXELS',
    answer: 'Select a sub-rectangle. webgl2: INVALID_OPERATION if skipped pixels + width exceed the row',
    topics: ['pixels'],
    sections: ['WebGL 2.0 6.36'],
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
    behaviour: 'Unpack buffer bound',
    answer: 'Data is a byte offset',
    topics: ['pixels'],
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
    behaviour: 'Buffer overrun, or offset not a multiple of the type size',
    answer: 'INVALID_OPERATION',
    topics: ['pixels'],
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
      'Reads back. An alignment other than 1, 2, 4, 8 or a negative count: INVALID_VALUE, and the old value stays',
    topics: ['pixels'],
    steps: () => [
      equals(gl.getParameter('UNPACK_ALIGNMENT'), 4),
      succeeds(gl.pixelStorei('UNPACK_ALIGNMENT', 8)),
      fails(gl.pixelStorei('UNPACK_ALIGNMENT', 3), VALUE),
      equals(gl.getParameter('UNPACK_ALIGNMENT'), 8),
    ],
  },
];
