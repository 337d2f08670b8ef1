// Things that are done to a texture, for the sweeps that string them together.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { isEs2, perProfile } from '../framework/profile-sets.js';
import { MIPMAPPED, NEAREST, PLAIN, RGB, RGBA, UNPACK_BUFFER, chain, dataFor } from '../framework/steps.js';
import { flatColor, gl, imageTargets, read, set, setSampler, texture } from '../framework/steps.js';
import type { Encoding, Settings } from '../framework/steps.js';

/** Something done to a bound texture with a 4×4 chain. `seed` keeps two uploads from having the same data. */
export type Action = (target: EnumName, seed: number) => Step[];

export const level =
  (as: Encoding, extent: number, at: number): Action =>
  (target, seed) =>
    chain(target, as, [extent, extent], { level: at, levels: 1, seed });
export const setting =
  (settings: Settings): Action =>
  (target) =>
    set(target, settings);
const firstFace = (target: EnumName): EnumName => imageTargets(target)[0]!;

export const UPLOADS: Record<string, Action> = {
  same: level(RGBA, 4, 0),
  grow: level(RGBA, 8, 0),
  shrink: level(RGBA, 2, 0),
  reformat: level(RGB, 4, 0),
  empty: level(RGBA, 0, 0),
  mip: level(RGBA, 2, 1),
  'mip-resize': level(RGBA, 4, 1),
  'mip-reformat': level(RGB, 2, 1),
  'new-chain': (target, seed) => chain(target, RGBA, [8, 8], { seed }),
  'reversed-chain': (target, seed) => chain(target, RGB, [2, 2], { seed }).toReversed(),
  null: (target) => chain(target, RGBA, [4, 4], { levels: 1, pixels: null }),
  generate: (target, seed) => [
    ...chain(target, RGBA, [4, 4], { levels: 1, pixels: flatColor([4, 4], [seed * 2, 255 - seed, 90, 200]) }),
    gl.generateMipmap(target),
  ],
};

const OTHERS: Record<string, Action> = {
  patch: (target, seed) => [
    gl.texSubImage2D(firstFace(target), 0, 1, 1, 1, 1, 'RGBA', 'UNSIGNED_BYTE', dataFor(RGBA, [1, 1], { seed })),
  ],
  read: (target) => [read(firstFace(target))],
  'no-mips': setting(NEAREST),
  mips: setting({ MIN_FILTER: 'NEAREST_MIPMAP_NEAREST' }),
  wrap: setting({ WRAP_S: 'MIRRORED_REPEAT' }),
  'bad-upload': (target, seed) => [
    gl.texImage2D(firstFace(target), 0, 'RGB', 2, 2, 1, 'RGB', 'UNSIGNED_BYTE', dataFor(RGB, [2, 2], { seed })),
  ],
  'bad-setting': setting({ MIN_FILTER: 'REPEAT' }),
  'other-texture': (target, seed) => [
    ...texture(target, PLAIN, 'other'),
    ...chain(target, RGB, [3, 3], { levels: 1, seed }),
    gl.sample(target, {}),
    gl.bindTexture(target, 'texture'),
  ],
  'other-unit': (target) => [gl.activeTexture('TEXTURE2'), gl.bindTexture(target, 'texture')],
  recreate: (target, seed) => [
    gl.deleteTexture('texture'),
    ...texture(target, { MAG_FILTER: 'NEAREST' }, 'texture'),
    ...chain(target, RGBA, [4, 4], { seed, levels: 2 }),
    ...set(target, MIPMAPPED),
  ],
};

const MODERN_ONLY: Record<string, Action> = {
  'base-1': setting({ BASE_LEVEL: 1 }),
  'base-0': setting({ BASE_LEVEL: 0 }),
  'max-0': setting({ MAX_LEVEL: 0 }),
  'max-1000': setting({ MAX_LEVEL: 1000 }),
  sampler: () => [...setSampler(NEAREST), gl.bindSampler(0, 'sampler')],
  'no-sampler': () => [gl.bindSampler(0, 'sampler'), gl.bindSampler(0, null)],
  buffer: (target, seed) => [
    gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
    gl.bufferData(UNPACK_BUFFER, dataFor(RGBA, [4, 4], { seed })),
    ...chain(target, RGBA, [4, 4], { levels: 1, pixels: { offset: 0 } }),
    gl.bindBuffer(UNPACK_BUFFER, null),
  ],
};

/** Everything that this profile can do to a texture. */
export const actions = perProfile((profile): Record<string, Action> => ({
  ...UPLOADS,
  ...OTHERS,
  ...(isEs2(profile) ? {} : MODERN_ONLY),
}));
