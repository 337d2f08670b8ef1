// Mipmap generation among the other things that are done to a texture.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { levelSize } from '../../model/state/targets.js';
import { MODERN, MODERN_NATIVE, WEBGLS, keysOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import {
  CUBE,
  CUBE_ARRAY,
  MIPMAPPED,
  NEAREST,
  RGB,
  RGBA,
  T1D,
  T2D,
  UNPACK_BUFFER,
  chain,
  dataFor,
  gl,
} from '../framework/steps.js';
import { imageTargets, look, lookAtLevels, set, setSampler, store, texture } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { base, lookAtChain, mipmappedTargets, requirementsFor, rewritten, sizeFor } from './scenes.js';

/** The steps of a story, given a way to define the base level and one to generate. */
interface Story {
  steps: (scene: { target: EnumName; size: number[]; define: Step[]; generate: Step }) => Step[];
  profiles?: readonly Profile[];
  /** It attaches an image, which the other targets do in another way. */
  planar?: true;
}

const other = (target: EnumName, size: number[]): Step[] => base('flat', target, RGBA, size, { seed: 20 });

/** A chain of other texels comes first, and a draw makes the driver lay it out. */
const over = (earlier: (target: EnumName, size: number[]) => Step[]): Story => ({
  steps: ({ target, size, define, generate }) => [...earlier(target, size), ...look(target), ...define, generate],
});

/** State that must have no say in the result. It is put back before the look. */
const under = (during: (target: EnumName) => Step[], after: typeof during, profiles?: readonly Profile[]): Story => ({
  steps: ({ target, define, generate }) => [...define, ...during(target), generate, ...after(target)],
  profiles,
});

const cleared = (target: EnumName, level: number): Step[] =>
  imageTargets(target).map((face, i) => gl.clearTexels(face, level, [1, i / 5, 0.2, 0.6]));

const STORIES: Record<string, Story> = {
  'over-chain': over((target, size) => chain(target, RGBA, size, { seed: 20 })),
  'over-other-format': over((target, size) => chain(target, RGB, size, { seed: 20 })),
  'over-smaller': over((target, size) => chain(target, RGBA, levelSize(target, size, 1), { seed: 20 })),
  'over-larger': over((target) => chain(target, RGBA, sizeFor(target, [32, 16, 4]), { seed: 20 })),
  'over-generated': over((target, size) => [...other(target, size), gl.generateMipmap(target)]),
  'after-draw': {
    steps: ({ target, define, generate }) => [
      ...set(target, NEAREST),
      ...define,
      ...look(target),
      generate,
      ...set(target, MIPMAPPED),
    ],
  },
  'after-patch': {
    steps: ({ target, size, generate }) => [
      ...other(target, size),
      generate,
      ...look(target),
      ...rewritten('regions', target, RGBA, size),
      generate,
    ],
  },
  'after-level-patch': {
    steps: ({ target, size, define, generate }) => [
      ...define,
      generate,
      ...rewritten('flat', target, RGBA, levelSize(target, size, 1), { level: 1, seed: 20 }),
      generate,
    ],
  },
  'after-clear': {
    planar: true,
    steps: ({ target, define, generate }) => [...define, generate, ...cleared(target, 0), generate],
  },
  'of-null': {
    profiles: WEBGLS,
    steps: ({ target, size, generate }) => [
      ...chain(target, RGBA, size),
      ...chain(target, RGBA, size, { levels: 1, pixels: null }),
      generate,
    ],
  },
  'then-patch': {
    steps: ({ target, size, define, generate }) => [
      ...define,
      generate,
      ...rewritten('flat', target, RGBA, size, { seed: 20 }),
    ],
  },
  'then-redefine': { steps: ({ target, size, define, generate }) => [...define, generate, ...other(target, size)] },
  'then-clear': { planar: true, steps: ({ target, define, generate }) => [...define, generate, ...cleared(target, 0)] },
  'then-from-level-1': {
    profiles: MODERN,
    steps: ({ target, size, define, generate }) => [
      ...define,
      generate,
      ...rewritten('flat', target, RGBA, levelSize(target, size, 1), { level: 1, seed: 20 }),
      ...set(target, { BASE_LEVEL: 1 }),
      generate,
      ...set(target, { BASE_LEVEL: 0 }),
    ],
  },
  'on-other-unit': under(
    (target) => [
      ...texture(target, MIPMAPPED, 'other'),
      ...chain(target, RGBA, sizeFor(target, [2])),
      gl.activeTexture('TEXTURE3'),
      gl.bindTexture(target, 'texture'),
    ],
    (target) => [gl.activeTexture('TEXTURE0'), ...lookAtLevels(target, 2), gl.bindTexture(target, 'texture')],
  ),
  'under-swizzle': under(
    (target) => set(target, { SWIZZLE_R: 'ALPHA', SWIZZLE_G: 'ONE' }),
    (target) => set(target, { SWIZZLE_R: 'RED', SWIZZLE_G: 'GREEN' }),
    MODERN_NATIVE,
  ),
  'under-lod-range': under(
    (target) => set(target, { MIN_LOD: 2, MAX_LOD: 2 }),
    (target) => set(target, { MIN_LOD: -1000, MAX_LOD: 1000 }),
    MODERN,
  ),
  'under-sampler': under(
    () => [gl.bindSampler(0, 'sampler'), ...setSampler({ MIN_LOD: 2, COMPARE_MODE: 'COMPARE_REF_TO_TEXTURE' })],
    () => [gl.bindSampler(0, null)],
    MODERN,
  ),
  'under-unpack-state': under(
    () => [
      ...store({ UNPACK_ROW_LENGTH: 21, UNPACK_SKIP_ROWS: 2, UNPACK_ALIGNMENT: 8 }),
      gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
      gl.bufferData(UNPACK_BUFFER, dataFor(RGBA, [2, 2])),
    ],
    () => [],
    MODERN,
  ),
};

export const mipmapHistory = sweep({
  name: 'mipmaps/history',
  description: 'Generated levels follow the base level as it then is, whatever came before, and keep what they got.',
  quick: [['story']],
  rows: (profile) =>
    cross({
      target: mipmappedTargets(profile).filter((target) => target !== CUBE_ARRAY && target !== T1D),
      story: keysOn(profile, STORIES),
    }).filter(({ target, story }) => !STORIES[story]!.planar || target === T2D || target === CUBE),
  requirements: ({ target }) => requirementsFor(target),
  steps: ({ target, story }) => {
    const size = sizeFor(target, [16, 8, 2]);
    const scene = { target, size, define: base('regions', target, RGBA, size), generate: gl.generateMipmap(target) };
    return [...texture(target, MIPMAPPED, 'texture'), ...STORIES[story]!.steps(scene), ...lookAtChain(target, size)];
  },
});
