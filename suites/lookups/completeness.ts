// What each function makes of an incomplete texture, and each way in which one image spoils a chain.
import type { Step } from '../../gl/calls.js';
import { TARGETS } from '../../gl/targets.js';
import { levelSize, levelsBelow } from '../../model/state/targets.js';
import { DESKTOP_GL, MODERN, onlyOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import {
  CUBE,
  MIPMAPPED,
  RGB,
  RGBA,
  T2D,
  T3D,
  chain,
  gl,
  imageTargets,
  set,
  texture,
  upload,
} from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { LOOKUP_TARGETS, TWO_STAGES, existsOn, extensionsFor, looks, scene } from './scenes.js';
import type { Target } from './scenes.js';

export const incompleteLookups = sweep({
  name: 'lookups/incomplete',
  description: 'Each function that is defined for an incomplete texture sees opaque black in it, on each target.',
  quick: [['function']],
  rows: (profile) =>
    cross({
      function: ['textureLod', 'textureProj', 'textureGather', ...onlyOn(['webgl2'], profile, 'texelFetch')],
      target: LOOKUP_TARGETS,
      stage: TWO_STAGES,
    })
      .filter(existsOn(profile))
      .pairwise(`lookups/incomplete ${profile}`),
  requirements: ['texparam.min.incomplete'],
  extensions: (form, profile) => extensionsFor(form, profile),
  steps: (form, context) => {
    const [bind, ...complete] = scene(context, form).filter(({ call }) => call !== 'enable');
    // A texture with no image, and then one that lacks only its last.
    return [bind!, ...looks(form), ...complete.slice(0, -1), ...looks(form)];
  },
});

export const emptyLevelCounts = sweep({
  name: 'lookups/no-levels',
  description: 'A texture without images has no levels, and one with a broken chain has no more than a whole one.',
  profiles: DESKTOP_GL,
  quick: [],
  rows: () => cross({ images: ['none', 'one'] }),
  requirements: ['lookup.query-levels'],
  steps: ({ images }) => [
    ...texture(T2D),
    ...(images === 'one' ? [upload(T2D, RGBA, [4, 2])] : []),
    gl.sample(T2D, { function: 'textureQueryLevels' }),
  ],
});

/** A size whose chain goes on along one axis after the others have come down to 1. */
function longAlong(target: Target, long: number): number[] {
  const { dimensions, filteredAxes, cube } = TARGETS[target];
  const layers = cube ? 12 : 3;
  return Array.from({ length: dimensions }, (_, axis) => (axis >= filteredAxes ? layers : axis === long ? 9 : 3));
}

export const spoiledChains = sweep({
  name: 'lookups/spoiled-chains',
  description:
    'One image of the wrong format, or the wrong size on any axis, spoils a chain only while it is in range.',
  profiles: MODERN,
  quick: [['flaw']],
  rows: (profile) =>
    cross({ function: ['textureLod'], target: LOOKUP_TARGETS.filter((target) => TARGETS[target].mipmapped) })
      .filter(existsOn(profile))
      .expand(({ target }) => {
        const { dimensions, filteredAxes, cube } = TARGETS[target];
        const sides = cube
          ? ['sides', 'layers'].slice(0, dimensions - 1)
          : ['width', 'height', 'depth'].slice(0, dimensions);
        return {
          long: cube ? [0] : [0, 1, 2].slice(0, filteredAxes),
          flaw: ['format', 'empty', ...sides],
          level: [1, 3],
        };
      }),
  requirements: ['complete.chain-mismatch'],
  steps: (form): Step[] => {
    const { target, flaw, level } = form;
    const long = longAlong(target, form.long);
    const size = TARGETS[target].cube ? long.with(1, long[0]!) : long;
    const right = levelSize(target, size, level);
    const growth = { width: [1], height: [0, 1], depth: [0, 0, 1], sides: [1, 1], layers: [0, 0, 6] }[flaw] ?? [];
    const wrong = right.map((extent, axis) => (flaw === 'empty' ? 0 : extent + (growth[axis] ?? 0)));
    const image = imageTargets(target).at(-1)!;
    const look = [0, levelsBelow(target, size)].map((lod) =>
      gl.sample(target, { function: 'textureLod', lod, face: 5 }),
    );
    return [
      ...texture(target, MIPMAPPED),
      ...chain(target, RGBA, size),
      ...look,
      upload(image, flaw === 'format' ? RGB : RGBA, wrong, { level }),
      ...look,
      ...set(target, { MAX_LEVEL: level }),
      ...look,
      ...set(target, { MAX_LEVEL: level - 1 }),
      ...look,
      ...set(target, { MAX_LEVEL: 1000 }),
      upload(image, RGBA, right, { level, seed: 50 }),
      ...look,
    ];
  },
});

/** Just past the chain, and around where the usual limits on size put the last level. */
const FAR_LEVELS = [4, 13, 14, 15, 16, 17];

export const farBaseLevels = sweep({
  name: 'lookups/far-base-level',
  description: 'A base level with no image makes a texture incomplete until it is set back.',
  profiles: MODERN,
  quick: [['min']],
  rows: (profile) =>
    cross({ function: ['textureLod'], target: [T2D, CUBE, T3D], min: ['NEAREST', 'NEAREST_MIPMAP_NEAREST'] }).filter(
      existsOn(profile),
    ),
  requirements: ['texparam.level.base'],
  steps: (form, context) => {
    const look = gl.sample(form.target, { function: form.function });
    // Only a cube map must refuse to generate levels from no image.
    const generate = form.target === CUBE ? [gl.generateMipmap(CUBE)] : [];
    return [
      ...scene(context, form, { settings: { MIN_FILTER: form.min } }),
      ...FAR_LEVELS.flatMap((level) => [...set(form.target, { BASE_LEVEL: level }), look, ...generate]),
      ...set(form.target, { BASE_LEVEL: 1 }),
      look,
    ];
  },
});
