// Lookups just inside what the specs leave open.
import { MODERN } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { RGBA, T2D, chain, gl, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

/** The scale factor may add half a level. These lie at each end of what then still picks one filter and one level. */
const SURE_LODS = [-0.6, 0.6, 0.9, 1.6, 1.9, 2.6];

export const scaleLimits = sweep({
  name: 'sampling/scale-limits',
  description: 'The level of detail stays within the bounds on the scale factor, along each axis.',
  rows: () => cross({ axis: ['s', 't'] }),
  requirements: ['texparam.min.mipmap-nearest'],
  steps: ({ axis }) => [
    ...texture(T2D, { MIN_FILTER: 'LINEAR_MIPMAP_NEAREST', MAG_FILTER: 'NEAREST' }),
    ...chain(T2D, RGBA, [8, 8]),
    ...SURE_LODS.map((lod) => gl.sample(T2D, { lod, axis, spread: true })),
  ],
});

export const filterSwitch = sweep({
  name: 'sampling/filter-switch',
  description: 'After ES 2.0, minification starts at a level of detail of 0 for every pair of filters.',
  profiles: MODERN,
  rows: () => cross({ min: ['NEAREST_MIPMAP_NEAREST', 'NEAREST_MIPMAP_LINEAR'] }),
  requirements: ['texparam.mag.linear'],
  // With one level, only the choice of filter shows.
  steps: ({ min }) => [
    ...texture(T2D, { MIN_FILTER: min, MAG_FILTER: 'LINEAR', MAX_LEVEL: 0 }),
    upload(T2D, RGBA, [8, 8]),
    ...[-0.6, 0.1, 0.4].map((lod) => gl.sample(T2D, { lod, spread: true })),
  ],
});
