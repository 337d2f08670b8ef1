// Histories in which the explorer has found real faults.
import type { Step } from '../../gl/calls.js';
import type { Profile } from '../../gl/profiles.js';
import { MODERN, keysOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { MIPMAPPED, NEAREST, RGB, RGBA, T2D, atLevel, chain, dataFor, flatColor } from '../framework/steps.js';
import { gl, pnameFor, set, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

/** A 4×4 chain whose level 0 is, for now, the wrong size for the rest. */
function strayLevels(): Step[] {
  return [
    ...texture(T2D, MIPMAPPED),
    ...chain(T2D, RGBA, [2, 2], { level: 1 }),
    upload(T2D, RGBA, [8, 8], { seed: 20 }),
  ];
}

const HISTORIES: Record<string, { requirement: string; profiles?: readonly Profile[]; steps: () => Step[] }> = {
  'patch-stray-level': {
    requirement: 'subimage.2d',
    steps: () => [
      ...strayLevels(),
      gl.texSubImage2D(T2D, 1, 0, 0, 1, 1, 'RGBA', 'UNSIGNED_BYTE', dataFor(RGBA, [1, 1], { seed: 30 })),
      upload(T2D, RGBA, [4, 4], { seed: 40 }),
      gl.sample(T2D, atLevel(1)),
    ],
  },
  'generate-over-stray-level': {
    requirement: 'teximage.mipmap.generate',
    steps: () => [
      ...texture(T2D, MIPMAPPED),
      upload(T2D, RGB, [2, 2], { level: 1 }),
      upload(T2D, RGBA, [2, 2], { level: 1, seed: 20 }),
      upload(T2D, RGBA, [4, 4], { pixels: flatColor([4, 4], [200, 90, 30, 160]) }),
      gl.generateMipmap(T2D),
      gl.sample(T2D, atLevel(1)),
    ],
  },
  'generate-below-max-level': {
    requirement: 'teximage.mipmap.generate',
    profiles: MODERN,
    steps: () => [
      ...texture(T2D, MIPMAPPED),
      ...chain(T2D, RGB, [4, 4]),
      gl.sample(T2D, atLevel(1)),
      ...set(T2D, { MAX_LEVEL: 1, MIN_FILTER: 'NEAREST' }),
      upload(T2D, RGBA, [4, 4], { seed: 20 }),
      gl.generateMipmap(T2D),
      ...set(T2D, { BASE_LEVEL: 2 }),
      gl.sample(T2D, {}),
    ],
  },
  'base-above-max-under-sampler': {
    requirement: 'complete.base-above-max',
    profiles: MODERN,
    steps: () => [
      ...texture(T2D, { ...NEAREST, BASE_LEVEL: 1, MAX_LEVEL: 0 }),
      ...chain(T2D, RGBA, [4, 4]),
      gl.bindSampler(0, 'sampler'),
      gl.sample(T2D, {}),
    ],
  },
  'attach-beside-stray-level': {
    requirement: 'teximage.level.chain',
    profiles: MODERN,
    steps: () => [
      ...texture(T2D),
      upload(T2D, RGBA, [4, 4]),
      upload(T2D, RGBA, [2, 1], { level: 2 }),
      gl.readTexels(T2D, 0, {}),
    ],
  },
  'generate-beside-stray-level': {
    requirement: 'teximage.mipmap.generate',
    steps: () => [
      ...texture(T2D, MIPMAPPED),
      upload(T2D, RGBA, [8, 4]),
      upload(T2D, RGBA, [1, 1], { level: 2 }),
      gl.generateMipmap(T2D),
      gl.sample(T2D, {}),
    ],
  },
  'generate-shorter-chain': {
    requirement: 'teximage.mipmap.generate',
    profiles: MODERN,
    steps: () => [
      ...texture(T2D, MIPMAPPED),
      upload(T2D, RGBA, [4, 4], { pixels: flatColor([4, 4], [200, 90, 30, 160]) }),
      gl.generateMipmap(T2D),
      upload(T2D, RGBA, [2, 2]),
      gl.generateMipmap(T2D),
      gl.texParameteri(T2D, pnameFor('BASE_LEVEL'), 2),
      gl.sample(T2D, atLevel(1)),
    ],
  },
  'incomplete-under-border-sampler': {
    requirement: 'texparam.min.incomplete',
    profiles: MODERN,
    steps: () => [
      ...texture(T2D),
      upload(T2D, RGBA, [4, 4]),
      gl.bindSampler(0, 'sampler'),
      gl.samplerParameteri('sampler', pnameFor('WRAP_S'), 'CLAMP_TO_BORDER'),
      gl.sample(T2D, { spread: true }),
    ],
  },
};

export const explored = sweep({
  name: 'history/explored',
  description: 'Each of these orders of calls has shown a real fault in some driver.',
  rows: (profile) => cross({ history: keysOn(profile, HISTORIES) }),
  requirements: ({ history }) => [HISTORIES[history]!.requirement],
  steps: ({ history }) => HISTORIES[history]!.steps(),
});
