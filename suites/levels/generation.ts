// Levels that the driver makes.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { DESKTOP_GL, MODERN, keysOn, onlyOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { extentsOf } from '../framework/spelling.js';
import { CUBE, MIPMAPPED, RGBA, T2D, chain, encoding, flatColor, gl, imageTargets } from '../framework/steps.js';
import { set, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { lookDown } from './sweeps.js';

export const generation = sweep({
  name: 'levels/generation',
  description: 'Generating mipmaps fills the levels in the range, and leaves the others alone.',
  quick: [['target'], ['earlier']],
  rows: (profile) =>
    cross({ target: [T2D], size: ['8x8', '16x2', '1x4', '7x5'] })
      .concat(cross({ target: [CUBE], size: ['4x4'] }))
      .cross({
        span: ['all', ...onlyOn(MODERN, profile, 'from-1', 'to-1')],
        earlier: [false, true],
        call: ['bound', ...onlyOn(DESKTOP_GL, profile, 'named')],
      }),
  requirements: ({ call }) => [call === 'named' ? 'dsa.mipmap.generate' : 'teximage.mipmap.generate'],
  steps: ({ target, size: shape, span, earlier, call }) => {
    const size = extentsOf(shape);
    const level = span === 'from-1' ? 1 : 0;
    const range = span === 'all' ? [] : set(target, level ? { BASE_LEVEL: 1 } : { MAX_LEVEL: 1 });
    const named = [
      gl.bindTexture(target, 'other'),
      gl.generateTextureMipmap('texture'),
      gl.bindTexture(target, 'texture'),
    ];
    return [
      ...texture(target, MIPMAPPED, 'texture'),
      ...(earlier
        ? chain(
            target,
            RGBA,
            size.map((extent) => extent << level),
          )
        : []),
      ...imageTargets(target).map((face, i) =>
        upload(face, RGBA, size, { level, pixels: flatColor(size, [40 * i, 200, 255 - 30 * i, 128]) }),
      ),
      ...range,
      ...(call === 'named' ? named : [gl.generateMipmap(target)]),
      ...lookDown(target),
      ...(span === 'all' ? [] : [...set(target, { BASE_LEVEL: 0, MAX_LEVEL: 1000 }), ...lookDown(target)]),
    ];
  },
});

const EMPTY_BASES: Record<string, { steps: (target: EnumName) => Step[]; profiles?: readonly Profile[] }> = {
  absent: { steps: () => [] },
  '0x0': { steps: (target) => chain(target, RGBA, [0, 0]) },
  '4x0': { steps: (target) => chain(target, RGBA, [4, 0], { levels: 1 }) },
  'later-level': { steps: (target) => chain(target, RGBA, [2, 2], { level: 1 }) },
  raised: { steps: (target) => [...chain(target, RGBA, [2, 2]), ...set(target, { BASE_LEVEL: 2 })], profiles: MODERN },
  integer: { steps: (target) => chain(target, encoding('R8UI', 'RED_INTEGER'), [0, 0]), profiles: MODERN },
};

export const emptyBases = sweep({
  name: 'levels/empty-base',
  description: 'Mipmaps of a base level that has no texels are refused in WebGL, and nowhere complete the texture.',
  rows: (profile) =>
    cross({ target: [T2D, CUBE], base: keysOn(profile, EMPTY_BASES) }).filter(
      ({ target, base }) => target !== CUBE || base !== '4x0',
    ),
  requirements: ['teximage.mipmap.generate'],
  steps: ({ target, base }, { webgl }) => [
    ...texture(target, MIPMAPPED),
    ...EMPTY_BASES[base]!.steps(target),
    gl.generateMipmap(target),
    ...(base === 'integer' && webgl ? [] : [gl.sample(target, { face: 0 })]),
  ],
});
