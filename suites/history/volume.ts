// More textures, uploads and calls than a small cache or counter holds.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { FACES } from '../framework/names.js';
import { cross, keysOf } from '../framework/rows.js';
import { CUBE, NEAREST, PLAIN, RGB, RGBA, T2D, flatColor, gl, look, set, store } from '../framework/steps.js';
import { texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { everyTransition } from './sequences.js';

const MANY = Array.from({ length: 300 }, (_, i) => i);

function texel(i: number, target: EnumName = T2D): Step {
  return upload(target, RGBA, [1, 1], {
    pixels: flatColor([1, 1], [(i * 37) % 256, (i >> 8) * 100, (i * 101) % 251, 255]),
  });
}

const VOLUMES: Record<string, () => Step[]> = {
  textures: () => [
    ...MANY.flatMap((i) => [gl.bindTexture(T2D, `t${i}`), texel(i)]),
    ...MANY.flatMap((i) => [gl.bindTexture(T2D, `t${i}`), ...look(T2D)]),
  ],
  uploads: () => [...texture(T2D), ...MANY.flatMap((i) => [texel(i), ...look(T2D)])],
  faces: () => [
    // A linear filter would reach the corners of so small a cube, where any value is legal.
    ...texture(CUBE, NEAREST),
    ...MANY.slice(0, 66).flatMap((i) => [texel(i, FACES[i % 6]), ...(i > 4 ? [gl.sample(CUBE, { face: i % 6 })] : [])]),
  ],
  settings: () => [
    ...texture(T2D, NEAREST),
    upload(T2D, RGBA, [4, 8]),
    ...MANY.flatMap((i) => [
      ...set(T2D, { WRAP_S: i % 2 ? 'REPEAT' : 'CLAMP_TO_EDGE' }),
      gl.sample(T2D, { origin: [1.3, 0.3] }),
    ]),
  ],
  alignments: () => [
    ...texture(T2D, PLAIN),
    ...everyTransition([1, 2, 4, 8]).flatMap((UNPACK_ALIGNMENT) => [
      ...store({ UNPACK_ALIGNMENT }),
      upload(T2D, RGB, [3, 3], { unpack: { UNPACK_ALIGNMENT: 8 } }),
      ...look(T2D),
    ]),
  ],
};

export const volumes = sweep({
  name: 'history/volume',
  description: 'Hundreds of textures, uploads or settings are each kept apart.',
  rows: () => cross({ of: keysOf(VOLUMES) }),
  requirements: ['texparam.history'],
  steps: ({ of }) => VOLUMES[of]!(),
});
