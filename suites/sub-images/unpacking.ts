// How a sub-image reads its pixels: unpack state, buffers, and WebGL's arrays.
import type { Step } from '../../gl/calls.js';
import { ARRAYS, elementCount } from '../../gl/pixels.js';
import type { PixelArray, Pixels } from '../../gl/pixels.js';
import type { Profile } from '../../gl/profiles.js';
import { pixelStoreHas } from '../../model/calls/pixel-store.js';
import { PACKED_RGB, PLAIN_RGB, PLAIN_RGBA, byInternalformat, texelSizes } from '../framework/encodings.js';
import { patch } from '../framework/patches.js';
import { DESKTOP_GL, MODERN, NATIVES, WEBGLS, keysOn, onlyOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { withTarget } from '../framework/slices.js';
import { preceded, sourcesOn } from '../framework/sources.js';
import type { Unpack } from '../framework/sources.js';
import { PLAIN, T2D, T3D, UNPACK_BUFFER, dataFor, encoding, gl, look } from '../framework/steps.js';
import { store, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { PLAIN_SITE, formsOfSite, sitesOn } from './sites.js';

const ROW_LENGTH: readonly Profile[] = ['webgl2', ...NATIVES];

const STATES: Record<string, { unpack: Unpack; profiles?: readonly Profile[] }> = {
  all: {
    unpack: {
      UNPACK_ALIGNMENT: 8,
      UNPACK_ROW_LENGTH: 9,
      UNPACK_SKIP_PIXELS: 2,
      UNPACK_SKIP_ROWS: 1,
      UNPACK_IMAGE_HEIGHT: 6,
      UNPACK_SKIP_IMAGES: 1,
    },
    profiles: MODERN,
  },
  'alignment-1': { unpack: { UNPACK_ALIGNMENT: 1 } },
  'alignment-2': { unpack: { UNPACK_ALIGNMENT: 2 } },
  'alignment-8': { unpack: { UNPACK_ALIGNMENT: 8 } },
  'row-length': { unpack: { UNPACK_ROW_LENGTH: 7 }, profiles: ROW_LENGTH },
  'skip-pixels': { unpack: { UNPACK_ROW_LENGTH: 9, UNPACK_SKIP_PIXELS: 4 }, profiles: ROW_LENGTH },
  'skip-rows': { unpack: { UNPACK_SKIP_ROWS: 2 }, profiles: ROW_LENGTH },
  'image-height': { unpack: { UNPACK_IMAGE_HEIGHT: 5 }, profiles: MODERN },
  'skip-images': { unpack: { UNPACK_SKIP_IMAGES: 2 }, profiles: MODERN },
  'swap-bytes': { unpack: { UNPACK_SWAP_BYTES: 1 }, profiles: DESKTOP_GL },
};

/** A step, while the data lies in the unpack buffer. */
function buffered(data: PixelArray, write: Step): Step[] {
  return [
    gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
    gl.bufferData(UNPACK_BUFFER, data),
    write,
    // The texture must not depend on the buffer any more.
    gl.bufferData(UNPACK_BUFFER, { ...data, values: [0] }),
    gl.bindBuffer(UNPACK_BUFFER, null),
  ];
}

export const unpackState = sweep({
  name: 'subimage/unpack',
  description: 'Unpack state lays out the pixels of a sub-image by its own size, in memory and in a buffer.',
  quick: [['state', 'source'], ['target'], ['internalformat']],
  rows: (profile) =>
    cross({
      target: sitesOn(profile),
      state: keysOn(profile, STATES),
      source: sourcesOn(profile),
      internalformat: texelSizes(profile),
    }).filter(
      ({ target: { binding }, state, internalformat }) =>
        binding === T2D ||
        (binding === T3D && state === 'all') ||
        (state === 'swap-bytes'
          ? internalformat === PACKED_RGB
          : internalformat === PLAIN_RGB || (state === 'all' && internalformat === PLAIN_RGBA)),
    ),
  forms: (profile, row) => (row.state === 'all' ? formsOfSite(profile, row) : [undefined]),
  requirements: ({ target }) => [target.requirement],
  steps: ({ target, state, source, internalformat: as }, context) => {
    const { unpack } = STATES[state]!;
    const size = [5, 3, 2].slice(0, target.dimensions);
    const data = dataFor(as, size, { unpack, seed: 70 });
    const write = (pixels: Pixels): Step => target.patch(as, [2, 3, 1], size, { pixels });
    const offset = 3 * ARRAYS[data.array].BYTES_PER_ELEMENT;
    return (
      keysOf(unpack).find((pname) => !pixelStoreHas(context, pname)) ??
      withTarget(context, target.binding, () => [
        ...target.filled(as),
        ...store(unpack),
        ...(source === 'memory' ? [write(data)] : buffered(preceded(data, 3), write({ offset }))),
        ...target.scan(context),
      ])
    );
  },
});

export const lastRow = sweep({
  name: 'subimage/last-row',
  description: 'The last row of a sub-image needs no padding, and WebGL refuses an array that is one element shorter.',
  quick: [['internalformat', 'data'], ['alignment']],
  rows: (profile) =>
    cross({
      internalformat: texelSizes(profile),
      alignment: [4, 8],
      data: ['exact', ...onlyOn(WEBGLS, profile, 'short')],
    }).filter(({ internalformat, alignment }) => alignment === 4 || internalformat === PLAIN_RGBA),
  requirements: (_, profile) => [WEBGLS.includes(profile) ? 'webgl.view.size' : 'subimage.2d'],
  steps: ({ internalformat: as, alignment: UNPACK_ALIGNMENT, data }) => {
    const unpack = { UNPACK_ALIGNMENT };
    return [
      ...texture(T2D, PLAIN),
      upload(T2D, as, [16, 4]),
      ...store(unpack),
      ...[1, 2, 3, 5].flatMap((width, i) =>
        [1, 2].map((height) => {
          const pixels = dataFor(as, [width, height], { unpack, tight: true, seed: 70 + i * 2 + height });
          const length = elementCount(pixels) - Number(data === 'short');
          return patch(T2D, as, [i * 3 + 1, height - 1], [width, height], { pixels: { ...pixels, length } });
        }),
      ),
      ...look(T2D),
    ];
  },
});

/** The offset of the pixels, and the elements that the buffer has beyond them. */
const BUFFER_RANGES = {
  exact: [0, 0],
  'exact-at-offset': [6, 3],
  short: [0, -1],
  'past-end': [2, 0],
  misaligned: [1, 4],
};

export const bufferRanges = sweep({
  name: 'subimage/buffer-ranges',
  description: 'A sub-image may end at the end of its buffer, but may neither pass it nor start within an element.',
  profiles: MODERN,
  quick: [['range']],
  rows: (profile) => cross({ target: sitesOn(profile), range: keysOf(BUFFER_RANGES) }),
  requirements: ['teximage.pbo.invalid'],
  steps: ({ target, range }, context) =>
    withTarget(context, target.binding, () => {
      const [offset, spare] = BUFFER_RANGES[range] as [number, number];
      const size = [5, 3, 2].slice(0, target.dimensions);
      const data = preceded(dataFor(PACKED_RGB, size, { tight: true, seed: 70 }), spare);
      return [
        ...target.filled(PACKED_RGB),
        ...buffered(data, target.patch(PACKED_RGB, [2, 3, 1], size, { pixels: { offset } })),
        ...target.scan(context),
      ];
    }),
});

const WEBGL_SETTINGS = {
  flip: { UNPACK_FLIP_Y_WEBGL: 1 },
  premultiply: { UNPACK_PREMULTIPLY_ALPHA_WEBGL: 1 },
  'flip-alignment-1': { UNPACK_FLIP_Y_WEBGL: 1, UNPACK_ALIGNMENT: 1 },
  both: { UNPACK_FLIP_Y_WEBGL: 1, UNPACK_PREMULTIPLY_ALPHA_WEBGL: 1, UNPACK_ALIGNMENT: 8 },
} satisfies Record<string, Unpack>;

export const webglSettings = sweep({
  name: 'subimage/flip-premultiply',
  description: 'WebGL flips a sub-image within its own region and premultiplies it alone, but refuses both in 3D.',
  profiles: WEBGLS,
  quick: [['state']],
  rows: (profile) =>
    cross({
      target: sitesOn(profile),
      state: keysOf(WEBGL_SETTINGS),
      internalformat: [PLAIN_RGBA, PLAIN_RGB, PACKED_RGB, byInternalformat(encoding('LUMINANCE_ALPHA'))],
    }).filter(({ target, internalformat }) => target.binding === T2D || internalformat === PLAIN_RGBA),
  requirements: ({ state }) => [state === 'premultiply' ? 'webgl.unpack.premultiply' : 'webgl.unpack.flip-y'],
  steps: ({ target, state, internalformat: as }, context) => [
    ...target.filled(as),
    ...store(WEBGL_SETTINGS[state]),
    target.patch(as, [2, 1, 1], [5, 3, 2], { unpack: WEBGL_SETTINGS[state] }),
    ...target.scan(context),
  ],
});

export const views = sweep({
  name: 'subimage/views',
  description: 'WebGL takes only the class of array that goes with the type.',
  profiles: WEBGLS,
  quick: [['target']],
  rows: (profile) =>
    cross({ target: sitesOn(profile), internalformat: [PLAIN_RGBA, PACKED_RGB] }).filter(
      ({ target }) => target.binding === T2D || target.binding === T3D,
    ),
  requirements: ['webgl.view.type'],
  steps: ({ target, internalformat: as }, context) => [
    ...target.filled(as),
    ...keysOf(ARRAYS).map((array, x) =>
      target.patch(as, [x, 1, 1], [1, 1, 1], { pixels: { array, values: [100 + x, 20, 70, 120] } }),
    ),
    ...target.scan(context),
  ],
});

export const viewOffsets = sweep({
  name: 'subimage/view-offsets',
  description: 'Pixels start at the start of their array, plus srcOffset elements in WebGL 2, and must end within it.',
  profiles: WEBGLS,
  quick: [['start']],
  rows: (profile) =>
    cross({
      target: [PLAIN_SITE, ...sitesOn(profile).filter(({ binding }) => binding === T3D)],
      internalformat: [PLAIN_RGBA, PACKED_RGB],
      start: ['byteOffset', ...onlyOn(['webgl2'], profile, 'srcOffset', 'srcOffset-too-far')],
    }),
  requirements: ['webgl.view.size'],
  steps: ({ target, internalformat: as, start }, context) => {
    const size = [4, 3, 2].slice(0, target.dimensions);
    const data = dataFor(as, size, { seed: 70 });
    const pixels =
      start === 'byteOffset'
        ? { ...data, byteOffset: 6 }
        : { ...preceded(data, 3), srcOffset: start === 'srcOffset' ? 3 : 4 };
    return [...target.filled(as), target.patch(as, [2, 1, 1], size, { pixels }), ...target.scan(context)];
  },
});
