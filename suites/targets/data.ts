// Every texel of a 1D, 3D or array image is where it belongs.
import type { Step } from '../../gl/calls.js';
import { names } from '../../gl/enums.js';
import { isColor } from '../../model/formats/internal-formats.js';
import type { UnpackState } from '../../model/formats/unpack.js';
import { HALF_RGBA, PLAIN_RGB, PLAIN_RGBA, byInternalformat, extensionsOfTriple } from '../framework/encodings.js';
import { requirementOf } from '../framework/encodings.js';
import { DESKTOP_GL, MODERN, onlyOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { ODD_SIZES, levelCount, limitsOf, otherTargets, scanLevel, scanLevels } from '../framework/slices.js';
import { shapeQueries, sizedTriples, targetsOfFormat, unfiltered, withTarget } from '../framework/slices.js';
import type { ImageBinding } from '../framework/slices.js';
import { extentsOf } from '../framework/spelling.js';
import { ARRAY_1D, ARRAY_2D, CUBE_ARRAY, T1D, T2D, T3D, UNPACK_BUFFER, chain, dataFor } from '../framework/steps.js';
import { encoding, gl, set, store, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { requirementOfTarget } from './requirements.js';

const R8 = byInternalformat(encoding('R8', 'RED'));

/** Binds a texture whose level 0 is all that it needs. */
function oneLevel(target: ImageBinding): Step[] {
  return [...unfiltered(target), ...set(target, { MAX_LEVEL: 0 })];
}

const VOLUMES = names(`1x1x1 2x1x1 1x2x1 1x1x2 3x3x3 4x4x4 5x7x3 7x3x5 3x5x17 16x16x16 17x15x9 33x2x31 2x65x3 64x64x5
  129x3x2 3x2x129 65x63x33 256x256x3 maxx1x2 1xmaxx2 2x1xmax`);
const SIZES: { [Target in ImageBinding]?: readonly string[] } = {
  [T1D]: names('1 2 3 7 16 17 63 64 65 255 1000 2049 max'),
  [T3D]: VOLUMES,
  [ARRAY_2D]: VOLUMES,
  [CUBE_ARRAY]: names('1x1x6 2x2x12 3x3x18 7x7x6 16x16x12 17x17x30 65x65x12 130x130x6 1x1xmax'),
};

/** These cost more than all the rest, so they take one format only. */
const COSTLY = /^(16x16|64x64|65x6|130x|256x)|xmax$/;

export const sizes = sweep({
  name: 'targets/sizes',
  description: 'A 1D, 3D or array image of any size up to the limits keeps every texel in its slice and its place.',
  profiles: MODERN,
  quick: [['target'], ['internalformat']],
  rows: (profile) =>
    cross({ target: otherTargets(profile), internalformat: [PLAIN_RGBA, PLAIN_RGB, R8] })
      .expand(({ target }) => ({
        size: SIZES[target]!,
      }))
      .filter(({ internalformat, size }) => internalformat === PLAIN_RGBA || !COSTLY.test(size)),
  requirements: requirementOfTarget,
  steps: ({ target, internalformat, size }, context) =>
    withTarget(context, target, () => {
      const most = limitsOf(context, target).map((limit) => (target === CUBE_ARRAY ? limit - (limit % 6) : limit));
      const extents = size
        .replace('max', '0')
        .split('x')
        .map((extent, axis) => Number(extent) || most[axis]!);
      return [
        ...oneLevel(target),
        upload(target, internalformat, extents, { tight: true }),
        ...scanLevel(target, extents),
        ...shapeQueries(context, target, 0),
      ];
    }),
});

const CHAINS = names('4x4x4 8x2x1 1x8x2 2x1x8 7x5x3 3x6x13 17x9x5');
const CHAIN_SIZES: typeof SIZES = {
  [T1D]: names('2 7 16 37'),
  [T3D]: CHAINS,
  [ARRAY_2D]: CHAINS,
  [CUBE_ARRAY]: names('2x2x18 4x4x6 7x7x12'),
};

export const levels = sweep({
  name: 'targets/levels',
  description: 'Each level of a 1D, 3D or array texture holds its own texels, whichever is given first.',
  profiles: MODERN,
  quick: [['target', 'order']],
  rows: (profile) =>
    cross({
      target: otherTargets(profile),
      internalformat: [PLAIN_RGBA, PLAIN_RGB],
      order: ['down', 'up'],
    }).expand(({ target }) => ({ size: CHAIN_SIZES[target]! })),
  requirements: (row) => [...requirementOfTarget(row), 'teximage.level.chain'],
  steps: ({ target, internalformat, order, size }, context) =>
    withTarget(context, target, () => {
      const extents = extentsOf(size);
      const uploads = chain(target, internalformat, extents);
      const ordered = order === 'down' ? uploads : uploads.toReversed();
      return [
        ...unfiltered(target),
        ...ordered.slice(0, -1),
        // It is incomplete until the last of them.
        ...scanLevel(target, extents).slice(0, 1),
        ...ordered.slice(-1),
        ...scanLevels(target, extents),
        ...shapeQueries(context, target, levelCount(target, extents) - 1),
      ];
    }),
});

export const formats = sweep({
  name: 'targets/formats',
  description: 'Each format keeps its full precision in a 3D or array texture, and only 3D refuses depth and stencil.',
  profiles: MODERN,
  quick: [['target']],
  rows: (profile) =>
    cross({
      triple: sizedTriples(profile),
    }).expand(({ triple }) => ({ target: targetsOfFormat(triple, profile) })),
  requirements: (row) => [
    ...(isColor(row.triple.effective) ? requirementOfTarget(row) : ['teximage.target.depth']),
    requirementOf(row.triple),
  ],
  extensions: extensionsOfTriple,
  steps: ({ target, triple }, context) =>
    withTarget(context, target, () => [
      ...unfiltered(target),
      ...chain(target, triple, ODD_SIZES[target]),
      ...(target === T3D && !isColor(triple.effective) ? [] : scanLevels(target, ODD_SIZES[target])),
      ...shapeQueries(context, target, 0),
    ]),
});

/** For an image that is 5 wide and 3 or 5 high. WebGL refuses the last three. */
const LAYOUTS = {
  taller: { UNPACK_IMAGE_HEIGHT: 7 },
  skipped: { UNPACK_SKIP_IMAGES: 2 },
  'taller-skipped': { UNPACK_IMAGE_HEIGHT: 6, UNPACK_SKIP_IMAGES: 1 },
  wider: { UNPACK_ROW_LENGTH: 7, UNPACK_SKIP_IMAGES: 1 },
  aligned: { UNPACK_ALIGNMENT: 8, UNPACK_IMAGE_HEIGHT: 7, UNPACK_SKIP_IMAGES: 1 },
  packed: { UNPACK_ALIGNMENT: 1, UNPACK_SKIP_IMAGES: 3 },
  'to-the-top': { UNPACK_IMAGE_HEIGHT: 5, UNPACK_SKIP_ROWS: 2 },
  box: {
    UNPACK_ROW_LENGTH: 8,
    UNPACK_IMAGE_HEIGHT: 8,
    UNPACK_SKIP_PIXELS: 3,
    UNPACK_SKIP_ROWS: 1,
    UNPACK_SKIP_IMAGES: 2,
  },
  shorter: { UNPACK_IMAGE_HEIGHT: 2 },
  'past-the-top': { UNPACK_SKIP_ROWS: 1 },
  'past-the-side': { UNPACK_SKIP_PIXELS: 1 },
} satisfies Record<string, Partial<UnpackState>>;

export const layouts = sweep({
  name: 'targets/unpack',
  description: 'The image height and skipped images place the slices of a 3D upload, and no other upload obeys them.',
  profiles: MODERN,
  quick: [['layout', 'from'], ['target']],
  rows: (profile) =>
    cross({
      target: [...otherTargets(profile), T2D, ...onlyOn(DESKTOP_GL, profile, ARRAY_1D)],
      layout: keysOf(LAYOUTS),
      from: ['memory', 'buffer'],
      internalformat: [PLAIN_RGBA, PLAIN_RGB, HALF_RGBA],
    }).filter(
      ({ target, from, internalformat }) => internalformat === PLAIN_RGB || (target === T3D && from === 'memory'),
    ),
  requirements: ['teximage.unpack.images'],
  steps: ({ target, layout, from, internalformat }, context) =>
    withTarget(context, target, () => {
      const size = ODD_SIZES[target];
      const unpack = LAYOUTS[layout];
      // A driver that wrongly obeys the two settings then finds data, so that its texels are the same on every run.
      const data = dataFor(internalformat, size.length === 3 ? size : [5, 3, 1], { unpack, tight: true });
      return [
        ...oneLevel(target),
        ...store(unpack),
        ...(from === 'buffer' ? [gl.bindBuffer(UNPACK_BUFFER, 'buffer'), gl.bufferData(UNPACK_BUFFER, data)] : []),
        upload(target, internalformat, size, { pixels: from === 'buffer' ? { offset: 0 } : data }),
        ...scanLevel(target, size),
      ];
    }),
});
