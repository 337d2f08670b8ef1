// The limits of each target: its largest extents, and its first and last levels.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { TARGETS } from '../../gl/targets.js';
import { formatNamed } from '../compressed/formats.js';
import { blockImage } from '../compressed/steps.js';
import { SOURCE, copyImage, oneImage, readFrom } from '../copies/scenes.js';
import { empty } from '../framework/answers.js';
import { DESKTOP_GL, MODERN_NATIVE, onlyOn, MODERN } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import {
  alongEachAxis,
  leastSize,
  levelCount,
  limitsOf,
  shapeQueries,
  storageTargets,
  withTarget,
  pastLimits,
  sidePastLastLevel,
} from '../framework/slices.js';
import { CUBE, R8, RGBA, RGBA8, T2D, gl, storage } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

export const longest = sweep({
  name: 'targets/longest',
  description: 'Each target and each proxy takes a thin image that is as long as its limit, along each axis in turn.',
  profiles: MODERN_NATIVE,
  quick: [['by']],
  rows: (profile) =>
    cross({
      target: storageTargets(profile),
      by: ['upload', ...onlyOn(DESKTOP_GL, profile, 'proxy', 'proxy-storage')],
    }).expand(({ target, by }) => ({ level: TARGETS[target].mipmapped && by !== 'proxy-storage' ? [0, 1] : [0] })),
  requirements: ({ by }) => [by.startsWith('proxy') ? 'teximage.target.proxy' : 'teximage.size.too-large'],
  steps: ({ target, by, level }, context) =>
    withTarget(context, target, () => {
      const { cube, faces, filteredAxes, proxy } = TARGETS[target];
      const [limits, asksProxy] = [limitsOf(context, target), by.startsWith('proxy')];
      const sizes = alongEachAxis(target, (axis) => {
        const unit = leastSize(target)[axis]!;
        if (axis >= filteredAxes) return Math.floor(limits[axis]! / unit) * unit;
        // A face cannot be thin, so only a proxy is asked for the largest.
        return cube && !asksProxy ? 4 : limits[axis]! >> level;
      });
      const make = (size: readonly number[]): Step =>
        by === 'proxy-storage'
          ? storage(proxy!, 'R8', size, levelCount(target, size))
          : empty(R8, size, level, asksProxy ? proxy : (faces?.at(-1) ?? target));
      return sizes.flatMap((size) => [
        gl.bindTexture(target, size.join('x')),
        make(size),
        ...shapeQueries(context, target, level, asksProxy),
      ]);
    }),
});

const BPTC = formatNamed('COMPRESSED_RGBA_BPTC_UNORM');

const MAKERS = {
  upload: (image, size, level) => empty(RGBA8, size, level, image),
  blocks: (image, size, level) => blockImage(image, BPTC, size, { level, imageSize: 0, pixels: null }),
  copy: (image, [width = 0, height = 0], level) => copyImage(image, level, 'RGBA8', [0, 0, width, height]),
} satisfies Record<string, (image: EnumName, size: readonly number[], level: number) => Step>;

export const emptyAtLimits = sweep({
  name: 'targets/empty-at-limits',
  description: 'An image with no texels is still held to the limits on its level, and on each of its other extents.',
  profiles: MODERN_NATIVE,
  quick: [['by', 'target']],
  rows: (profile) =>
    cross({ target: storageTargets(profile), by: keysOf(MAKERS) }).filter(({ target, by }) => {
      const { dimensions, filteredAxes, mipmapped } = TARGETS[target];
      return by === 'upload' || (by === 'copy' ? dimensions < 3 : filteredAxes > 1 && mipmapped);
    }),
  requirements: ['teximage.level.too-large', 'teximage.size.too-large'],
  steps: ({ target, by }, context) =>
    withTarget(context, target, () => {
      const { faces, mipmapped } = TARGETS[target];
      const [limits, zeros] = [limitsOf(context, target), leastSize(target).fill(0)];
      const last = mipmapped ? Math.log2(limits[0]!) : 0;
      const make = (size: readonly number[], level = 0): Step => MAKERS[by](faces?.[2] ?? target, size, level);
      // One axis at a time has an extent, and the others none. The faces of a cube stay square.
      const along = (extentOn: (axis: number) => number): number[][] =>
        alongEachAxis(target, () => -1)
          .map((marked) => marked.map((extent, axis) => (extent < 0 ? extentOn(axis) : 0)))
          .filter((size) => size.includes(0));
      const most = (axis: number): number => limits[axis]! - (limits[axis]! % leastSize(target)[axis]!);
      return [
        ...(by === 'copy' ? [...oneImage(SOURCE, RGBA8, [2, 2]), ...readFrom()] : []),
        gl.bindTexture(target, 'texture'),
        ...[-1, last + 1, last].map((level) => make(zeros, level)),
        ...[...along(() => -6), ...along((axis) => most(axis) + 12), ...along(most)].map((size) => make(size)),
      ];
    }),
});

/** No driver can hold an image with a side this long, so one that wrongly takes it still allocates nothing. */
const IMPOSSIBLE_SIDE = 2 ** 17;

export const impossibleCubes = sweep({
  name: 'targets/impossible-cubes',
  description: 'A cube far past the limit on its side, or just past that on its layers, is refused.',
  rows: (profile) =>
    cross({
      target: storageTargets(profile).filter((target) => TARGETS[target].cube),
      by: ['upload', ...onlyOn(MODERN, profile, 'storage')],
    }),
  requirements: ['teximage.size.too-large'],
  steps: ({ target, by }, context) =>
    withTarget(context, target, () => [
      gl.bindTexture(target, 'texture'),
      ...pastLimits(target, limitsOf(context, target).fill(IMPOSSIBLE_SIDE, 0, 2)).flatMap((size) =>
        by === 'storage'
          ? [storage(target, 'RGBA8', size, 1)]
          : (TARGETS[target].faces ?? [target]).map((image) => empty(RGBA, size, 0, image)),
      ),
    ]),
});

export const pastLastLevel = sweep({
  name: 'targets/past-last-level',
  description: 'One texel at the first level past the limit is refused. A driver that takes it may need gigabytes.',
  rows: (profile) =>
    cross({ target: MODERN.includes(profile) ? storageTargets(profile) : ([T2D, CUBE] as const) }).filter(
      ({ target }) => sidePastLastLevel(target) === 0,
    ),
  requirements: ['teximage.level.too-large'],
  steps: ({ target }, context) =>
    withTarget(context, target, () => {
      const level = Math.floor(Math.log2(limitsOf(context, target)[0]!)) + 1;
      return [
        gl.bindTexture(target, 'texture'),
        empty(RGBA, leastSize(target), level, TARGETS[target].faces?.[0] ?? target),
      ];
    }),
});
