// Giving up the texels of an image.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { stale } from '../../gl/labels.js';
import { lastLevelOf } from '../../model/calls/level-queries.js';
import { DESKTOP_GL } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { CUBE, MIPMAPPED, PLAIN, RGBA, chain, gl, look, lookAtLevels, texture } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { isFiltered, kindOf, smallSize, targetsOn } from './steps.js';

const LABEL = 'texture';

function invalidate(level: number, [x, y, z]: readonly number[], [width, height, depth]: readonly number[]): Step {
  return gl.invalidateTexSubImage(LABEL, level, x!, y!, z!, width!, height!, depth!);
}

function scene(target: EnumName): Step[] {
  const { mipmapped, multisample, buffer } = kindOf(target);
  const [width = 1, height = 1, depth] = smallSize(target);
  if (buffer) return texture(target, {}, LABEL);
  if (multisample) {
    const storage = depth
      ? gl.texStorage3DMultisample(target, 1, 'RGBA8', width, height, depth, 1)
      : gl.texStorage2DMultisample(target, 1, 'RGBA8', width, height, 1);
    return [...texture(target, {}, LABEL), storage];
  }
  return [
    ...texture(target, mipmapped ? MIPMAPPED : PLAIN, LABEL),
    ...chain(target, RGBA, smallSize(target), { levels: mipmapped ? undefined : 1 }),
  ];
}

function see(target: EnumName): Step[] {
  if (!isFiltered(target)) return [];
  return kindOf(target).mipmapped ? lookAtLevels(target, 2) : look(target);
}

export const regions = sweep({
  name: 'objects/invalidation',
  description: 'A box within a level can be invalidated, one that leaves it cannot, and all other texels stay.',
  profiles: DESKTOP_GL,
  quick: [[]],
  rows: (profile) => cross({ target: targetsOn(profile) }),
  requirements: ['invalidate.region', 'invalidate.invalid'],
  steps: ({ target }) => {
    const kind = kindOf(target);
    const [width = 1, height = 1, depth = 1] = smallSize(target);
    // Faces beyond the first have a case of their own.
    const size = [width, height, depth];
    const bounds = target === CUBE ? size.with(2, 6) : size;
    const outside = [0, 1, 2].flatMap((axis) => [
      invalidate(0, [0, 0, 0].with(axis, -1), [1, 1, 1]),
      invalidate(0, [0, 0, 0].with(axis, bounds[axis]!), [1, 1, 1]),
      invalidate(0, [0, 0, 0], size.with(axis, bounds[axis]! + 1)),
    ]);
    if (kind.buffer) return [...scene(target), ...[-1, 1, 0].map((level) => gl.invalidateTexImage(LABEL, level))];
    return [
      ...scene(target),
      ...outside,
      gl.invalidateTexImage(LABEL, -1),
      invalidate(0, [0, 0, 0], [0, 0, 0]),
      ...see(target),
      invalidate(
        0,
        size.map((extent) => extent - 1),
        [1, 1, 1],
      ),
      ...see(target),
      ...(kind.mipmapped ? [invalidate(1, [0, 0, 0], [width, 1, 1]), gl.invalidateTexImage(LABEL, 2)] : []),
      gl.invalidateTexImage(LABEL, 1),
      ...see(target),
      invalidate(0, [0, 0, 0], size),
      gl.invalidateTexImage(LABEL, 0),
      ...(isFiltered(target) ? scene(target) : []),
      ...see(target),
    ];
  },
});

const whole = (label: string | null, level = 0): Step => gl.invalidateTexImage(label, level);

const EDGES = {
  'no-texture': () => [gl.deleteTexture(LABEL), whole(null), whole(stale(LABEL)), whole(stale('never'))],
  'no-texture-box': () => [gl.deleteTexture(LABEL), invalidate(0, [0, 0, 0], [1, 1, 1])],
  'no-image': () => [invalidate(3, [0, 0, 0], [0, 0, 0]), whole(LABEL, 3), ...see(CUBE)],
  'never-bound': () => [gl.genTexture('generated'), whole('generated')],
  'last-level': (last: number) => [whole(LABEL, last)],
  'past-last-level': (last: number) => [whole(LABEL, last + 1)],
  'past-max-level': () => [gl.texParameteri(CUBE, 'TEXTURE_MAX_LEVEL', 1), whole(LABEL, 2)],
  'at-max-level': () => [gl.texParameteri(CUBE, 'TEXTURE_MAX_LEVEL', 2), whole(LABEL, 2)],
  'negative-size': () => [0, 1, 2].map((axis) => invalidate(0, [1, 1, 1], [0, 0, 0].with(axis, -1))),
  'later-faces': () => [invalidate(0, [0, 0, 4], [4, 4, 2]), ...look(CUBE)],
};

export const edges = sweep({
  name: 'objects/invalidation-limits',
  description: 'Invalidation takes any texture, any level that can exist and any face, and nothing else.',
  profiles: DESKTOP_GL,
  quick: [[]],
  rows: () => cross({ edge: keysOf(EDGES) }),
  requirements: ['invalidate.invalid'],
  hazardous: ({ edge }) => edge === 'no-texture-box',
  steps: ({ edge }, context) => [...scene(CUBE), ...EDGES[edge](lastLevelOf(context, kindOf(CUBE)))],
});
