// What comes before a texture's storage, and what can be done to it afterwards.
import type { Step } from '../../gl/calls.js';
import { TARGETS } from '../../gl/targets.js';
import { levelSize } from '../../model/state/targets.js';
import { AS_WRITTEN, boundAndNamed } from '../framework/call-forms.js';
import { patch } from '../framework/patches.js';
import { MODERN } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { ODD_SIZES, leastSize, levelCount, scanLevel, scanLevels, shapeQueries } from '../framework/slices.js';
import { storageTargets, unfiltered, withTarget } from '../framework/slices.js';
import type { ImageBinding } from '../framework/slices.js';
import { RGB, UNPACK_BUFFER, chain, dataFor, flatColor, gl, imageTargets, set } from '../framework/steps.js';
import { RGBA8, storage, store, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { fillLevel, filledStorage, immutability } from './steps.js';

interface Event {
  requirement: string;
  /** It needs a target that has levels. */
  mipmapped?: true;
  steps: (target: ImageBinding, size: readonly number[]) => Step[];
}

const lastFace = (target: ImageBinding): ReturnType<typeof imageTargets>[number] => imageTargets(target).at(-1)!;
const suits = ({ mipmapped }: Event, target: ImageBinding): boolean => !mipmapped || TARGETS[target].mipmapped;

/** One fewer than the odd sizes could have, so that there is a level to stay out of. */
const levelsOf = (target: ImageBinding): number => (TARGETS[target].mipmapped ? 2 : 1);

const AFTER = {
  'same-upload': {
    requirement: 'teximage.immutable',
    steps: (target, size) => [upload(lastFace(target), RGBA8, size, { seed: 30 })],
  },
  'other-upload': {
    requirement: 'teximage.immutable',
    steps: (target) => [
      upload(lastFace(target), RGB, leastSize(target)),
      upload(lastFace(target), RGBA8, leastSize(target).fill(0), { pixels: null }),
    ],
  },
  'upload-beyond': {
    requirement: 'teximage.immutable',
    mipmapped: true,
    steps: (target, size) => [upload(lastFace(target), RGBA8, levelSize(target, size, 2), { level: 2 })],
  },
  storage: {
    requirement: 'teximage.immutable',
    steps: (target, size) => [
      storage(target, 'RGBA8', size, levelsOf(target)),
      storage(target, 'R8', leastSize(target), 1),
    ],
  },
  refill: {
    requirement: 'texstorage.allocates',
    steps: (target, size) => fillLevel(target, RGBA8, size, levelsOf(target) - 1, 30),
  },
  patch: {
    requirement: 'texstorage.allocates',
    steps: (target, size) => [
      patch(
        lastFace(target),
        RGBA8,
        [3, 1, 2],
        size.map(() => 2),
      ),
    ],
  },
  'patch-beyond': {
    requirement: 'texstorage.allocates',
    mipmapped: true,
    steps: (target, size) => [
      patch(
        lastFace(target),
        RGBA8,
        [],
        size.map(() => 1),
        { level: 2 },
      ),
    ],
  },
  mipmaps: {
    requirement: 'teximage.mipmap.generate',
    mipmapped: true,
    steps: (target, size) => [
      ...imageTargets(target).map((face) =>
        patch(face, RGBA8, [], size, { pixels: flatColor(size, [40, 90, 160, 220]) }),
      ),
      gl.generateMipmap(target),
    ],
  },
  'level-range': {
    requirement: 'texparam.level.immutable',
    mipmapped: true,
    steps: (target) => [
      ...set(target, { BASE_LEVEL: 3, MAX_LEVEL: 5 }),
      gl.sample(target, { function: 'textureLod', lod: 0 }),
      ...set(target, { BASE_LEVEL: 0 }),
    ],
  },
  deletion: {
    requirement: 'teximage.binding.delete',
    steps: (target, size) => [
      gl.deleteTexture('texture'),
      ...unfiltered(target),
      ...chain(target, RGBA8, size, { seed: 30, levels: levelCount(target, size) }),
    ],
  },
} satisfies Record<string, Event>;

export const afterwards = sweep({
  name: 'storage/afterwards',
  description: 'The texels and parameters of immutable storage can change, and its sizes, format and levels cannot.',
  profiles: MODERN,
  quick: [['next', 'call'], ['target'], ['drawn']],
  rows: (profile) =>
    cross({ target: storageTargets(profile), next: keysOf(AFTER), drawn: [true, false] }).filter(({ target, next }) =>
      suits(AFTER[next], target),
    ),
  forms: (profile, { drawn }) => (drawn ? AS_WRITTEN : boundAndNamed(profile)),
  requirements: ({ next }) => [AFTER[next].requirement],
  steps: ({ target, next, drawn }, context) =>
    withTarget(context, target, () => {
      const [size, levels] = [ODD_SIZES[target], levelsOf(target)];
      return [
        ...unfiltered(target),
        ...filledStorage(target, RGBA8, size, levels),
        ...(drawn ? scanLevel(target, size).slice(-1) : []),
        ...AFTER[next].steps(target, size),
        ...(drawn ? [] : immutability(target)),
        ...shapeQueries(context, target, levels > 1 ? levels : 0),
        ...scanLevels(target, size, levels),
      ];
    }),
});

function drawnChain(target: ImageBinding, size: readonly number[], as = RGBA8): Step[] {
  const levels = levelCount(target, size);
  return [...chain(target, as, size, { seed: 30, levels }), ...scanLevel(target, size).slice(-1)];
}

const BEFORE = {
  'undrawn-images': (target, size) => drawnChain(target, size).slice(0, -1),
  'same-images': (target, size) => drawnChain(target, size),
  'other-images': (target, size) =>
    drawnChain(
      target,
      size.map((extent) => extent * 2),
      RGB,
    ),
  'empty-image': (target, size) => [
    upload(
      lastFace(target),
      RGBA8,
      size.map(() => 0),
      { pixels: null },
    ),
  ],
  'incomplete-draw': (target, size) => scanLevel(target, size).slice(-1),
  // Storage reads nothing, so a buffer that is far too small does not matter.
  buffer: () => [gl.bindBuffer(UNPACK_BUFFER, 'buffer'), gl.bufferData(UNPACK_BUFFER, dataFor(RGBA8, [1, 1]))],
  'unpack-state': () => store({ UNPACK_SKIP_PIXELS: 3, UNPACK_SKIP_ROWS: 2 }),
} satisfies Record<string, Event['steps']>;

export const before = sweep({
  name: 'storage/before',
  description: 'Storage replaces whatever images a texture had, and takes no notice of the unpack state or buffer.',
  profiles: MODERN,
  quick: [['after']],
  rows: (profile) => cross({ target: storageTargets(profile), after: keysOf(BEFORE) }),
  requirements: ['texstorage.allocates'],
  steps: ({ target, after }, context) =>
    withTarget(context, target, () => {
      const [size, levels] = [ODD_SIZES[target], levelsOf(target)];
      const [allocate, ...fills] = filledStorage(target, RGBA8, size, levels);
      return [
        ...unfiltered(target),
        ...BEFORE[after](target, size),
        allocate!,
        ...(after === 'buffer' ? [gl.bindBuffer(UNPACK_BUFFER, null)] : []),
        ...(after === 'unpack-state' ? store({ UNPACK_SKIP_PIXELS: 0, UNPACK_SKIP_ROWS: 0 }) : []),
        ...fills,
        ...(after === 'undrawn-images' ? shapeQueries(context, target, levels > 1 ? levels : 0) : []),
        ...scanLevels(target, size, levels),
      ];
    }),
});
