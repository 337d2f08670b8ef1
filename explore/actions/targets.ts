import fc from 'fast-check';
import { levelSize } from '../../model/state/targets.js';
import { patch } from '../../suites/framework/patches.js';
import { ARRAY_2D, MIPMAPPED, T2D, T3D, atLevel, chain, encoding, gl } from '../../suites/framework/steps.js';
import { storage, texture, upload } from '../../suites/framework/steps.js';
import { SIZE, mostly, pick, roomyUnpack, seed } from './action.js';
import type { Actions } from './action.js';

const RGBA8 = encoding('RGBA8', 'RGBA');

/** Each action binds a texture of its own, since a sequence opens with none on these targets. */
export const targetActions: Actions = (context, theme) => {
  if (context.es2) return [];
  const unpack = roomyUnpack(theme);
  const level = pick([0, 0, 1, 2]);
  const volume = fc
    .tuple(pick([T3D, ARRAY_2D] as const), mostly(SIZE, 3), level, seed, pick(['chain', 'chain', 'level', 'none']))
    .map(([to, depth, at, s, change]) => {
      const size = [SIZE, SIZE, depth];
      return [
        ...texture(to, MIPMAPPED, `own ${to}`),
        ...(change === 'chain' ? chain(to, RGBA8, size, { seed: s, unpack }) : []),
        ...(change === 'level' ? [upload(to, RGBA8, levelSize(to, size, at), { level: at, seed: s, unpack })] : []),
        gl.sample(to, atLevel(at)),
      ];
    });
  // The texture stays bound, so that the other actions meet it.
  const immutable = fc
    .tuple(pick([1, 2, 3, 3]), seed)
    .map(([levels, s]) => [
      ...texture(T2D, MIPMAPPED, 'immutable'),
      storage(T2D, 'RGBA8', [SIZE, SIZE], levels),
      ...Array.from({ length: levels }, (_, at) =>
        patch(T2D, RGBA8, [], [SIZE >> at, SIZE >> at], { level: at, seed: s + at, unpack }),
      ),
    ]);
  return [[1, fc.oneof(volume, volume, immutable)]];
};
