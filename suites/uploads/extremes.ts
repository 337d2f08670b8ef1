// Arguments at the end of the integer range.
import type { Step } from '../../gl/calls.js';
import { PROFILES } from '../../gl/profiles.js';
import { MODERN, keysOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { NEAREST, RGBA, T2D, look, set, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

const EXTREMES = {
  width: {
    profiles: PROFILES,
    requirement: 'teximage.size.too-large',
    steps: (): Step[] => [...texture(T2D), upload(T2D, RGBA, [2 ** 31 - 1, 1], { pixels: null })],
  },
  // So far out that a driver which indexes by it fails every time, and not only when the memory there is unmapped.
  'base-level': {
    profiles: MODERN,
    requirement: 'texparam.level.base',
    steps: (): Step[] => [
      ...texture(T2D, NEAREST),
      upload(T2D, RGBA, [1, 1]),
      ...set(T2D, { BASE_LEVEL: 2 ** 30 }),
      ...look(T2D),
    ],
  },
};

export const extremes = sweep({
  name: 'extremes',
  description: 'Arguments at the end of the integer range are handled like any others.',
  quick: [],
  rows: (profile) => cross({ argument: keysOn(profile, EXTREMES) }),
  requirements: ({ argument }) => [EXTREMES[argument].requirement],
  hazardous: true,
  steps: ({ argument }) => EXTREMES[argument].steps(),
});
