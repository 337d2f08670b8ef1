// Blits from one attached image to another.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { DESTINATION, SOURCE, lookAtLevel, oneImage, readFrom, wholeTexture } from '../copies/scenes.js';
import { byInternalformat } from '../framework/encodings.js';
import { MODERN_NATIVE } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import {
  ARRAY_2D,
  CUBE,
  DEPTH16,
  DEPTH24_STENCIL8,
  RGBA8,
  T2D,
  T3D,
  encoding,
  gl,
  set,
  upload,
} from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { COLOR, DEPTH, INTEGERS, STENCIL, blit, readApart } from './scenes.js';
import type { Corners } from './scenes.js';

const SOURCE_SIZE = [10, 8];
const DESTINATION_SIZE = [12, 14];

function twoImages(from: Encoding, to: Encoding = from, point?: EnumName): Step[] {
  return [
    ...oneImage(SOURCE, from, SOURCE_SIZE),
    ...oneImage(DESTINATION, to, DESTINATION_SIZE),
    ...readFrom(DESTINATION, T2D, 0, 0, point),
    ...readApart(point),
  ];
}

/** Where a span of this length starts, on an axis of this extent. */
const PLACES = {
  inside: () => 1,
  'at-start': () => 0,
  'at-end': (length, extent) => extent - length,
  'over-start': (length) => -length / 2,
  'over-end': (length, extent) => extent - length / 2,
  before: (length) => -length,
  beyond: (_, extent) => extent,
} satisfies Record<string, (length: number, extent: number) => number>;

/** The lengths of the source and of the destination. No centre then lies between two texels. */
const SCALES = { same: [4, 4], larger: [4, 8], smaller: [6, 2] } as const;

export const blitEdges = sweep({
  name: 'blits/edges',
  description:
    'A blit that leaves either image, reversed or stretched, puts each texel that is inside both in its place.',
  profiles: MODERN_NATIVE,
  quick: [['clipped', 'axis'], ['place'], ['scale']],
  rows: () =>
    cross({ clipped: ['destination', 'source'], axis: ['x', 'y'], place: keysOf(PLACES), scale: keysOf(SCALES) }),
  requirements: ['copy.blit'],
  steps: ({ clipped, axis: axisName, place, scale }) => {
    const axis = Number(axisName === 'y');
    const corners = (side: 0 | 1, reversed: boolean): Corners => {
      const length = SCALES[scale][side];
      const extent = (side ? DESTINATION_SIZE : SOURCE_SIZE)[axis]!;
      const start = side === Number(clipped === 'destination') ? PLACES[place](length, extent) : 2;
      const [first, last] = reversed ? [start + length, start] : [start, start + length];
      return axis ? [3 + side, first, 6 + side, last] : [first, 3 + side, last, 6 + side];
    };
    return [
      ...twoImages(RGBA8),
      ...[0, 1, 2, 3].flatMap((turn) => [
        upload(T2D, RGBA8, DESTINATION_SIZE, { seed: 3 + turn }),
        blit(corners(0, turn > 1), corners(1, turn % 2 === 1)),
        gl.sample(T2D, {}),
      ]),
    ];
  },
});

const REGIONS = {
  empty: () => [blit([1, 1, 5, 5], [3, 1, 3, 5]), blit([1, 1, 5, 5], [1, 3, 5, 3])],
  'no-buffers': () => [blit([1, 1, 5, 5], [1, 1, 5, 5], 0), blit([1, 1, 5, 5], [1, 1, 5, 5], DEPTH | STENCIL)],
  around: () => [blit([0, 0, 10, 8], [-9, -5, 21, 19])],
  'from-around': () => [blit([-1, -3, 11, 11], [0, 0, 12, 14])],
  scissored: () => [
    gl.enable('SCISSOR_TEST'),
    gl.scissor(3, 2, 4, 5),
    blit([0, 0, 10, 8], [1, 1, 11, 9]),
    gl.disable('SCISSOR_TEST'),
  ],
  linear: () => [blit([1, 2, 6, 5], [9, 4, 4, 7], COLOR, 'LINEAR')],
} satisfies Record<string, () => Step[]>;

export const blitRegions = sweep({
  name: 'blits/regions',
  description:
    'A blit writes only within its rectangle, the image and the scissor box, and only the buffers that it names.',
  profiles: MODERN_NATIVE,
  rows: () => cross({ region: keysOf(REGIONS) }),
  requirements: ['copy.blit'],
  steps: ({ region }) => [...twoImages(RGBA8), gl.sample(T2D, {}), ...REGIONS[region](), gl.sample(T2D, {})],
});

export const blitTargets = sweep({
  name: 'blits/targets',
  description: 'A blit reaches the level, face or layer that is attached, and no other.',
  profiles: MODERN_NATIVE,
  quick: [['target']],
  rows: () => cross({ target: [T2D, CUBE, T3D, ARRAY_2D], level: [1, 0] }),
  requirements: ['copy.blit'],
  steps: ({ target, level }) => [
    ...oneImage(SOURCE, RGBA8, SOURCE_SIZE),
    ...wholeTexture(DESTINATION, target, RGBA8),
    ...readFrom(DESTINATION, target, level, 3),
    ...readApart(),
    blit([4, 3, 7, 5], [1, 2, 4, 4]),
    ...[0, 1].flatMap((each) => lookAtLevel(target, each)),
  ],
});

const MASKS = { color: COLOR, depth: DEPTH, stencil: STENCIL, both: DEPTH | STENCIL };

export const blitFormats = sweep({
  name: 'blits/formats',
  description: 'A blit keeps integers, depth and stencil, and leaves the one of the last two that it does not name.',
  profiles: MODERN_NATIVE,
  quick: [['buffers']],
  rows: () =>
    cross({
      internalformat: [DEPTH24_STENCIL8, DEPTH16, INTEGERS, encoding('RGB565', 'RGB')].map(byInternalformat),
    }).expand(({ internalformat: { format } }) => ({
      buffers: keysOf(MASKS).filter((name) =>
        format === 'DEPTH_STENCIL' ? name !== 'color' : name === (format === 'DEPTH_COMPONENT' ? 'depth' : 'color'),
      ),
    })),
  requirements: ['copy.blit'],
  steps: ({ internalformat: as, buffers }, context) => {
    const both = as.format === 'DEPTH_STENCIL';
    const point = both ? 'DEPTH_STENCIL_ATTACHMENT' : buffers === 'depth' ? 'DEPTH_ATTACHMENT' : undefined;
    return [
      ...twoImages(as, as, point),
      blit([1, 2, 6, 5], [4, 7, 9, 4], MASKS[buffers]),
      gl.sample(T2D, {}),
      ...(both && context.nativeSince(31)
        ? [...set(T2D, { DEPTH_STENCIL_TEXTURE_MODE: 'STENCIL_INDEX' }), gl.sample(T2D, {})]
        : []),
    ];
  },
});
