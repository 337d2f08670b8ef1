// What glTexImage1D and glTexImage3D refuse, and what their proxies say.
import type { Step } from '../../gl/calls.js';
import { withArguments } from '../../gl/calls.js';
import { names } from '../../gl/enums.js';
import { TARGETS } from '../../gl/targets.js';
import { JUNK, empty } from '../framework/answers.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE, onlyOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import {
  ODD_SIZES,
  limitsOf,
  otherTargets,
  scanLevels,
  shapeQueries,
  storageTargets,
  sidePastLastLevel,
} from '../framework/slices.js';
import { alongEachAxis, leastSize, pastLimits, unfiltered, withTarget } from '../framework/slices.js';
import type { ImageBinding } from '../framework/slices.js';
import { extentsOf } from '../framework/spelling.js';
import { ARRAY_2D, CUBE_ARRAY, DEPTH16, RGB, RGBA, T3D, UNPACK_BUFFER, chain, dataFor } from '../framework/steps.js';
import { RGBA8, encoding, gl, store, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { FIRST_TARGETS, bindEverything } from '../framework/targets.js';

interface Refusal {
  requirement: string;
  calls: (target: ImageBinding, limits: readonly number[]) => Step[];
}

const changed = (target: ImageBinding, changes: Parameters<typeof withArguments>[1]): Step =>
  withArguments(upload(target, RGBA8, ODD_SIZES[target], { seed: 30 }), changes);

const REFUSALS = {
  'negative-level': {
    requirement: 'teximage.level.negative',
    calls: (target) => [-1, -256].map((level) => changed(target, { level })),
  },
  'high-level': {
    requirement: 'teximage.level.too-large',
    calls: (target, [most]) => [
      empty(RGBA8, leastSize(target).fill(sidePastLastLevel(target)), Math.floor(Math.log2(most!)) + 1, target),
      ...[32, 256].map((level) => empty(RGBA8, leastSize(target), level, target)),
    ],
  },
  'negative-size': {
    requirement: 'teximage.size.negative',
    calls: (target) =>
      [
        ...alongEachAxis(target, () => -6),
        leastSize(target)
          .map(() => 0)
          .with(-1, -6),
      ].map((size) => empty(RGBA8, size, 0, target)),
  },
  'large-size': {
    requirement: 'teximage.size.too-large',
    calls: (target, limits) => pastLimits(target, limits).map((size) => empty(RGBA8, size, 0, target)),
  },
  border: {
    requirement: 'teximage.border.nonzero',
    calls: (target) => [1, -1, 2].map((border) => changed(target, { border })),
  },
  format: { requirement: 'teximage.format.invalid', calls: (target) => [changed(target, { format: JUNK })] },
  type: { requirement: 'teximage.type.invalid', calls: (target) => [changed(target, { type: JUNK })] },
  internalformat: {
    requirement: 'teximage.internalformat.invalid',
    calls: (target) => [changed(target, { internalformat: JUNK })],
  },
  integer: {
    requirement: 'teximage.format.integer',
    calls: (target) => [changed(target, { format: 'RGBA_INTEGER' }), changed(target, { internalformat: 'RGBA8UI' })],
  },
  packed: {
    requirement: 'teximage.combo.packed-mismatch',
    calls: (target) => [changed(target, { type: 'UNSIGNED_SHORT_5_6_5', pixels: null })],
  },
  depth: {
    requirement: 'teximage.combo.depth-mismatch',
    calls: (target) => [
      changed(target, { internalformat: 'DEPTH_COMPONENT16' }),
      empty({ ...DEPTH16, internalformat: 'RGBA8' }, ODD_SIZES[target], 0, target),
    ],
  },
  buffer: {
    requirement: 'teximage.pbo.invalid',
    calls: (target) => [
      gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
      gl.bufferData(UNPACK_BUFFER, dataFor(RGBA8, ODD_SIZES[target], { seed: 30 })),
      changed(target, { pixels: { offset: 1 } }),
      ...store(TARGETS[target].dimensions === 3 ? { UNPACK_SKIP_IMAGES: 1 } : { UNPACK_SKIP_PIXELS: 1 }),
      changed(target, { pixels: { offset: 0 } }),
    ],
  },
} satisfies Record<string, Refusal>;

export const refusals = sweep({
  name: 'targets/refusals',
  description: 'Each wrong argument of a 1D or 3D upload gives its error, and leaves the images as they were.',
  profiles: MODERN,
  quick: [['wrong'], ['target']],
  rows: (profile) => cross({ target: otherTargets(profile), wrong: keysOf(REFUSALS) }),
  requirements: ({ wrong }) => [REFUSALS[wrong].requirement, 'teximage.error.no-effect'],
  steps: ({ target, wrong }, context) =>
    withTarget(context, target, () => [
      ...unfiltered(target),
      ...chain(target, RGBA8, ODD_SIZES[target]),
      ...REFUSALS[wrong].calls(target, limitsOf(context, target)),
      ...scanLevels(target, ODD_SIZES[target], 1),
    ]),
});

export const bounds = sweep({
  name: 'targets/bounds',
  description: 'A target takes its last level and empty images.',
  profiles: MODERN,
  rows: (profile) => cross({ target: otherTargets(profile) }),
  requirements: ['teximage.level.too-large', 'teximage.size.zero'],
  steps: ({ target }, context) =>
    withTarget(context, target, () => {
      const last = Math.floor(Math.log2(limitsOf(context, target)[0]!));
      return [
        gl.bindTexture(target, 'texture'),
        ...alongEachAxis(target, () => 0).map((size) => empty(RGBA8, size, 0, target)),
        // With no texels, the last level implies no base level that a driver might allocate.
        empty(RGBA8, leastSize(target).fill(0), last, target),
      ];
    }),
});

export const partialCubes = sweep({
  name: 'targets/cubes',
  description: 'A cube map array and its proxy take only whole cubes with square faces.',
  profiles: MODERN_NATIVE,
  rows: (profile) => cross({ target: [CUBE_ARRAY, ...onlyOn(DESKTOP_GL, profile, 'PROXY_TEXTURE_CUBE_MAP_ARRAY')] }),
  requirements: ['teximage.target.cube-array'],
  steps: ({ target }, context) =>
    withTarget(context, CUBE_ARRAY, () => [
      gl.bindTexture(CUBE_ARRAY, 'texture'),
      ...names('2x2x1 2x2x5 2x2x7 2x2x9 2x2x16 2x1x6 1x2x6 0x1x6').map((size) =>
        empty(RGBA8, extentsOf(size), 0, target),
      ),
    ]),
});

export const targetNames = sweep({
  name: 'targets/names',
  description: 'glTexImage1D and glTexImage3D each take their own targets and no other enum.',
  profiles: MODERN,
  quick: [['dimensions']],
  rows: (profile) => cross({ dimensions: [3, ...onlyOn(DESKTOP_GL, profile, 1)] }),
  requirements: ['teximage.target.invalid'],
  steps: ({ dimensions }, context) => [
    ...bindEverything(context, T3D),
    ...FIRST_TARGETS.map(({ value }) => empty(RGBA8, [2, 2, 6].slice(0, dimensions), 0, value)),
  ],
});

export const proxies = sweep({
  name: 'targets/proxies',
  description:
    'The proxy of each target records an image that fits, forgets it for one that does not, and holds no texels.',
  profiles: DESKTOP_GL,
  quick: [['target']],
  rows: (profile) =>
    cross({ target: storageTargets(profile), level: [0, 2] }).filter(
      ({ target, level }) => level === 0 || TARGETS[target].mipmapped,
    ),
  requirements: ['teximage.target.proxy'],
  steps: ({ target, level }, context) => {
    const size = ODD_SIZES[target];
    const ask = (extents: readonly number[], as = RGBA8): Step[] => [
      empty(as, extents, level, TARGETS[target].proxy),
      ...shapeQueries(context, target, level, true),
    ];
    return [
      ...unfiltered(target),
      ...chain(target, RGBA8, size, { levels: TARGETS[target].mipmapped ? undefined : 1 }),
      ...pastLimits(target, limitsOf(context, target)).flatMap((large) => [...ask(size), ...ask(large)]),
      ...ask(leastSize(target), encoding('RG16F', 'RG', 'FLOAT')),
      ...ask(size, DEPTH16),
      ...ask(leastSize(target).with(0, -1)),
      ...scanLevels(target, size, 1),
    ];
  },
});

const SIZE = [3, 2, 2];
const exact = (): ReturnType<typeof dataFor> => dataFor(RGB, SIZE, { tight: true });

const WEBGL_RULES = {
  flip: { requirement: 'webgl.unpack.3d', store: { UNPACK_FLIP_Y_WEBGL: 1 }, pixels: exact },
  premultiply: { requirement: 'webgl.unpack.3d', store: { UNPACK_PREMULTIPLY_ALPHA_WEBGL: 1 }, pixels: exact },
  'flipped-null': { requirement: 'webgl.unpack.3d', store: { UNPACK_FLIP_Y_WEBGL: 1 }, pixels: () => null },
  'skipped-null': { requirement: 'webgl.unpack.3d', store: { UNPACK_SKIP_ROWS: 1 }, pixels: () => null },
  short: {
    requirement: 'webgl.view.size',
    store: {},
    pixels: () => ({ ...exact(), length: exact().length! - 1, values: [9] }),
  },
  'short-of-an-image': { requirement: 'webgl.view.size', store: { UNPACK_SKIP_IMAGES: 1 }, pixels: exact },
  'short-of-a-row': { requirement: 'webgl.view.size', store: { UNPACK_IMAGE_HEIGHT: 3 }, pixels: exact },
  offset: { requirement: 'webgl.view.size', store: {}, pixels: () => ({ ...dataFor(RGB, SIZE), srcOffset: 3 }) },
  'offset-too-far': {
    requirement: 'webgl.view.size',
    store: {},
    pixels: () => ({ ...dataFor(RGB, SIZE), srcOffset: 4 }),
  },
  class: { requirement: 'webgl.view.type', store: {}, pixels: () => ({ ...exact(), array: 'Uint16Array' as const }) },
  'no-buffer': { requirement: 'webgl.pbo.overloads', store: {}, pixels: () => ({ offset: 0 }) },
};

export const webglRules = sweep({
  name: 'targets/webgl',
  description: "WebGL's rules for the data of an upload hold for glTexImage3D, which also cannot flip or premultiply.",
  profiles: ['webgl2'],
  quick: [['data']],
  rows: () => cross({ target: [T3D, ARRAY_2D], data: keysOf(WEBGL_RULES) }),
  requirements: ({ data }) => [WEBGL_RULES[data].requirement],
  steps: ({ target, data }) => [
    ...unfiltered(target),
    ...chain(target, RGB, SIZE, { seed: 9 }),
    ...store(WEBGL_RULES[data].store),
    upload(target, RGB, SIZE, { pixels: WEBGL_RULES[data].pixels() }),
    ...scanLevels(target, SIZE),
  ],
});

export const unbound = sweep({
  name: 'targets/unbound',
  description: 'In WebGL, a 3D upload needs a texture on its own target.',
  profiles: ['webgl2'],
  rows: () => cross({ target: [T3D, ARRAY_2D] }),
  requirements: ['teximage.unbound'],
  steps: ({ target }) => [
    gl.bindTexture(target === T3D ? ARRAY_2D : T3D, 'other'),
    gl.bindTexture(target, null),
    upload(target, RGBA, SIZE),
  ],
});
