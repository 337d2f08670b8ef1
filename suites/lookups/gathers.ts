// What is particular to a gather: its component, the swizzle before it, and footprints that cross the edges of a cube.
import { directionOf } from '../../model/sampling/cube.js';
import { DESKTOP_GL, MODERN_NATIVE, onlyOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { CUBE, CUBE_ARRAY, T2D, gl, set } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { looks, requestOf, scene } from './scenes.js';

export const gatherSwizzles = sweep({
  name: 'lookups/gather-swizzle',
  description: 'A gather takes its component, or red if it names none, from each texel after the swizzle.',
  profiles: MODERN_NATIVE,
  rows: () => cross({ function: ['textureGather'], target: [T2D], sampler: ['float', 'int'] }),
  requirements: ['lookup.gather', 'texparam.swizzle'],
  steps: (form, context) => [
    ...scene(context, form),
    gl.sample(T2D, requestOf(form)),
    ...set(T2D, { SWIZZLE_R: 'ALPHA', SWIZZLE_G: 'ONE', SWIZZLE_B: 'GREEN', SWIZZLE_A: 'ZERO' }),
    gl.sample(T2D, requestOf(form)),
    ...looks(form),
  ],
});

/** Lines of lookups a quarter of a texel inside each edge of an 8×8 face, which stop short of its corners. */
const EDGES = [1 / 32, 31 / 32].flatMap((edge) => [
  { s: edge, t: 3 / 32, ds: 0, dt: 1 / 8 },
  { s: 3 / 32, t: edge, ds: 1 / 8, dt: 0 },
]);

export const gatherSeams = sweep({
  name: 'lookups/gather-seams',
  description: 'A gather at each edge of each face takes two texels from the next face, unless seams are on.',
  profiles: MODERN_NATIVE,
  rows: (profile) =>
    cross({
      function: ['textureGather'],
      target: [CUBE, CUBE_ARRAY],
      sampler: ['float', 'uint', 'shadow'],
      seamless: [true, ...onlyOn(DESKTOP_GL, profile, false)],
    }).filter(({ seamless, sampler }) => seamless || sampler === 'float'),
  requirements: ['lookup.gather', 'texparam.cube.seams'],
  steps: (form, context) => {
    // A cube map has its reference where an array has its layer.
    const rest = [...(form.target === CUBE ? [] : [1]), ...(form.sampler === 'shadow' ? [0.5] : [])];
    return [
      ...scene(context, form, { settings: { WRAP_S: 'CLAMP_TO_EDGE', WRAP_T: 'CLAMP_TO_EDGE' } }),
      ...(form.seamless ? [] : [gl.disable('TEXTURE_CUBE_MAP_SEAMLESS')]),
      ...[0, 1, 2, 3, 4, 5].flatMap((face) =>
        EDGES.map(({ s, t, ds, dt }) =>
          gl.sample(form.target, {
            ...requestOf(form),
            columns: 7,
            origin: [...directionOf(face, s, t, 1), ...rest],
            across: directionOf(face, ds, dt, 0),
          }),
        ),
      ),
    ];
  },
});
