// Lookups under the parameters and values that extensions add.
import type { EnumName } from '../../gl/enums.js';
import type { ProbeRequest } from '../../gl/lookups.js';
import { levelSize } from '../../model/state/targets.js';
import { ANISOTROPIC } from '../framework/answers.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE, isEs2, onlyOn } from '../framework/profile-sets.js';
import { cross, keysOf, listed } from '../framework/rows.js';
import { images, lookAcrossLods, seamless } from '../framework/scenes.js';
import { ARRAY_2D, COMPARING, CUBE, CUBE_ARRAY, DEPTH16, MIPMAPPED, NEAREST, PLAIN } from '../framework/steps.js';
import { RGBA, T1D, T2D, T3D, atLevel, chain, encoding, flatColor, gl, look } from '../framework/steps.js';
import { SRGB8_ALPHA8, set, setSampler, texture, upload } from '../framework/steps.js';
import type { Encoding, Settings } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { SAMPLING_HOLDERS, sampledBy } from './holders.js';

const MIRRORED_AXES = [
  { target: T2D, axis: 'S' },
  { target: T2D, axis: 'T' },
  { target: T3D, axis: 'R' },
  { target: T1D, axis: 'S' },
] as const;

/** Along one axis, with the others at a texel's centre. `centre` stays within half a texel of 0. */
const MIRRORED_LINES = {
  outside: [
    { columns: 17, start: 0.141, step: 0.0713 },
    { columns: 17, start: -0.141, step: -0.0713 },
    { columns: 2, start: -9.3, step: 20.1 },
  ],
  centre: [{ columns: 6, start: -0.09, step: 0.037 }],
};

export const mirrorClamps = sweep({
  name: 'parameters/mirror-clamp',
  description: 'The two modes that EXT_texture_mirror_clamp alone has mirror once, and then meet the border.',
  quick: [['mode', 'filter']],
  profiles: DESKTOP_GL,
  rows: () =>
    listed(MIRRORED_AXES)
      .cross({
        mode: ['MIRROR_CLAMP_EXT', 'MIRROR_CLAMP_TO_BORDER_EXT'],
        filter: ['NEAREST', 'LINEAR'],
        holder: SAMPLING_HOLDERS,
      })
      .expand(({ target, axis }) => ({
        where: target === T2D && axis === 'S' ? keysOf(MIRRORED_LINES) : ['outside' as const],
      })),
  requirements: ['extension.mirror-clamp'],
  extensions: ['EXT_texture_mirror_clamp'],
  steps: ({ target, axis, mode, filter, holder: kind, where }, context) => {
    const [holder, start] = sampledBy(context, kind, target, {
      MIN_FILTER: filter,
      MAG_FILTER: filter,
      [`WRAP_${axis}`]: mode,
    });
    const along = (value: number, others: number): number[] =>
      ['S', 'T', 'R'].map((name) => (name === axis ? value : others));
    return [
      ...start,
      holder.set('fv', 'TEXTURE_BORDER_COLOR', 0.25, 1, 0.5, 0.75),
      upload(target, RGBA, [4, 4, 4].slice(0, target === T1D ? 1 : target === T2D ? 2 : 3)),
      ...MIRRORED_LINES[where].map(({ columns, start: first, step }) =>
        gl.sample(target, { columns, rows: 1, origin: along(first, 0.375), across: along(step, 0) }),
      ),
    ];
  },
});

export const seamlessCubes = sweep({
  name: 'parameters/seamless',
  description: 'A cube is seamless if that is enabled, or set in the sampler object, or without one in the texture.',
  quick: [['sampler']],
  profiles: DESKTOP_GL,
  rows: () =>
    cross({ target: [CUBE, CUBE_ARRAY], enabled: [false, true], texture: [0, 1], sampler: [undefined, 0, 1] }),
  requirements: ['extension.seamless'],
  extensions: ['ARB_seamless_cubemap_per_texture'],
  steps: ({ target, enabled, texture: own, sampler }) => {
    const settings: Settings = { ...PLAIN, MAG_FILTER: 'LINEAR' };
    return [
      ...texture(target, { ...settings, CUBE_MAP_SEAMLESS: own }),
      ...chain(target, RGBA, target === CUBE ? [4, 4] : [4, 4, 12], { levels: 1 }),
      ...(sampler === undefined
        ? []
        : [...setSampler({ ...settings, CUBE_MAP_SEAMLESS: sampler }), gl.bindSampler(0, 'sampler')]),
      ...(enabled ? [gl.enable('TEXTURE_CUBE_MAP_SEAMLESS')] : []),
      ...look(target, { spread: true }),
    ];
  },
});

const DECODED: Record<string, { as?: Encoding; target?: EnumName; settings?: Settings; probe?: ProbeRequest }> = {
  rgb: { as: encoding('SRGB8', 'RGB') },
  'linear-format': { as: RGBA },
  filtered: {
    settings: { MIN_FILTER: 'LINEAR_MIPMAP_LINEAR', MAG_FILTER: 'LINEAR' },
    probe: { lod: 0.25, spread: true },
  },
  cube: { target: CUBE },
  array: { target: ARRAY_2D },
  vertex: { probe: { stage: 'vertex' } },
  fetch: { probe: { function: 'texelFetch' } },
  'fetch-offset': { probe: { function: 'texelFetchOffset' } },
  'vertex-fetch': { probe: { function: 'texelFetch', stage: 'vertex' } },
  gather: { probe: { function: 'textureGather', component: 1 } },
};

export const srgbDecoding = sweep({
  name: 'parameters/srgb-decode',
  description: 'Decoding is skipped as the sampler object says, or else the texture, in all lookups but a fetch.',
  quick: [['holder']],
  profiles: MODERN_NATIVE,
  rows: () => cross({ lookup: keysOf(DECODED), holder: SAMPLING_HOLDERS }),
  requirements: ['extension.srgb-decode'],
  extensions: ['EXT_texture_sRGB_decode'],
  steps: ({ lookup, holder: kind }, context) => {
    const { as = SRGB8_ALPHA8, target = T2D, settings, probe = {} } = DECODED[lookup]!;
    const [holder, start] = sampledBy(context, kind, target, { ...MIPMAPPED, ...settings });
    const skipping = (skips: boolean): Settings => ({ SRGB_DECODE_EXT: skips ? 'SKIP_DECODE_EXT' : 'DECODE_EXT' });
    return [
      ...start,
      ...images(target, as),
      ...[true, false, true].flatMap((skips, i) => [
        // The texture first says the opposite of the sampler object, and is then left alone.
        ...(kind === 'sampler' && i < 2 ? set(target, skipping(!skips)) : []),
        ...holder.setAll(context, skipping(skips)),
        gl.sample(target, probe),
      ]),
      ...(kind === 'sampler' ? [...holder.setAll(context, skipping(false)), gl.sample(target, probe)] : []),
    ];
  },
});

export const srgbMipmaps = sweep({
  name: 'parameters/srgb-mipmaps',
  description: 'Generated levels keep a flat sRGB colour, whether or not decoding is skipped as they are made.',
  quick: [['made']],
  profiles: MODERN_NATIVE,
  rows: () => cross({ made: ['SKIP_DECODE_EXT', 'DECODE_EXT'], holder: SAMPLING_HOLDERS }),
  requirements: ['extension.srgb-decode'],
  extensions: ['EXT_texture_sRGB_decode'],
  steps: ({ made, holder: kind }, context) => {
    const [holder, start] = sampledBy(context, kind, T2D, { ...MIPMAPPED, SRGB_DECODE_EXT: made });
    return [
      ...start,
      upload(T2D, SRGB8_ALPHA8, [4, 4], { pixels: flatColor([4, 4], [188, 60, 120, 90]) }),
      gl.generateMipmap(T2D),
      ...(['SKIP_DECODE_EXT', 'DECODE_EXT'] as const).flatMap((mode) => [
        ...holder.setAll(context, { SRGB_DECODE_EXT: mode }),
        ...[1, 2].map((level) => gl.sample(T2D, atLevel(level))),
      ]),
    ];
  },
});

const TRILINEAR: Settings = { MIN_FILTER: 'LINEAR_MIPMAP_LINEAR', MAG_FILTER: 'LINEAR' };
const BILINEAR: Settings = { MIN_FILTER: 'LINEAR_MIPMAP_NEAREST', MAG_FILTER: 'LINEAR' };

const REDUCED: Record<string, { as?: Encoding; target?: EnumName; settings: Settings }> = {
  nearest: { settings: MIPMAPPED },
  texels: { settings: BILINEAR },
  levels: { settings: { ...NEAREST, MIN_FILTER: 'NEAREST_MIPMAP_LINEAR' } },
  'texels-and-levels': { settings: TRILINEAR },
  volume: { target: T3D, settings: BILINEAR },
  array: { target: ARRAY_2D, settings: BILINEAR },
  cube: { target: CUBE, settings: { MIN_FILTER: 'LINEAR', MAG_FILTER: 'LINEAR' } },
  red: { as: encoding('R8', 'RED'), settings: BILINEAR },
  half: { as: encoding('RG16F', 'RG', 'HALF_FLOAT'), settings: BILINEAR },
  srgb: { as: SRGB8_ALPHA8, settings: BILINEAR },
  integer: { as: encoding('RGBA8UI', 'RGBA_INTEGER'), settings: { MIN_FILTER: 'LINEAR', MAG_FILTER: 'LINEAR' } },
  comparison: { as: DEPTH16, settings: { ...BILINEAR, ...COMPARING } },
};

export const reductions = sweep({
  name: 'parameters/minmax',
  description: 'MIN and MAX take the place of the average, among texels and between levels.',
  quick: [['mode']],
  profiles: MODERN_NATIVE,
  rows: () =>
    cross({ among: keysOf(REDUCED), mode: ['MIN', 'MAX'] }).expand(({ among }) => ({
      holder: among === 'texels' ? SAMPLING_HOLDERS : ['bound' as const],
    })),
  requirements: ['extension.minmax'],
  extensions: ['EXT_texture_filter_minmax'],
  steps: ({ among, mode, holder: kind }, context) => {
    const { as = RGBA, target = T2D, settings } = REDUCED[among]!;
    const [, start] = sampledBy(context, kind, target, { ...settings, REDUCTION_MODE_ARB: mode });
    return [...seamless(context, target), ...start, ...images(target, as), ...lookAcrossLods(target)];
  },
});

/** The levels in use are reddish and the others are not, so any texel from outside them shows. */
const LEVELS_IN_USE: Record<string, { settings: Settings; first: number; last: number }> = {
  all: { settings: TRILINEAR, first: 0, last: 4 },
  base: { settings: { MIN_FILTER: 'LINEAR', MAG_FILTER: 'LINEAR' }, first: 0, last: 0 },
  range: { settings: { ...TRILINEAR, BASE_LEVEL: 1, MAX_LEVEL: 2 }, first: 1, last: 2 },
};

/** Footprints that are magnified, round, long on either axis, and larger than the texture. */
const FOOTPRINTS: readonly (readonly [number, number])[] = [
  [0.01, 0.01],
  [0.125, 0.125],
  [0.25, 0.0625],
  [0.03, 0.5],
  [2, 1],
];

export const anisotropies = sweep({
  name: 'parameters/anisotropy',
  description: 'An anisotropic filter gives an average of texels from the levels in use, and from no others.',
  quick: [['levels']],
  rows: (profile) =>
    cross({ target: [T2D, ...onlyOn(MODERN, profile, ARRAY_2D)], levels: keysOf(LEVELS_IN_USE), degree: [2, 'most'] })
      .filter(({ levels }) => levels !== 'range' || !isEs2(profile))
      .filter(({ target, degree }) => target === T2D || degree === 2)
      .cross({ holder: isEs2(profile) ? ['bound' as const] : SAMPLING_HOLDERS }),
  requirements: ['extension.anisotropy'],
  extensions: [ANISOTROPIC],
  steps: ({ target, levels, degree, holder: kind }, context) => {
    const { settings, first, last } = LEVELS_IN_USE[levels]!;
    const MAX_ANISOTROPY = degree === 'most' ? context.limit('MAX_TEXTURE_MAX_ANISOTROPY') : degree;
    const [, start] = sampledBy(context, kind, target, { ...settings, MAX_ANISOTROPY });
    const base = target === T2D ? [16, 16] : [16, 16, 2];
    const uploads = [0, 1, 2, 3, 4].map((level) => {
      const size = levelSize(target, base, level);
      const color = (layer: number): number[] =>
        level < first || level > last ? [0, 255, 0, 0] : [200 + 10 * level, 30, 40 + 170 * layer, 255];
      const values = Array.from({ length: size[2] ?? 1 }, (_, layer) =>
        Array.from({ length: size[0]! * size[1]! }, () => color(layer)),
      );
      return upload(target, RGBA, size, { level, pixels: { array: 'Uint8Array', values: values.flat(2) } });
    });
    return [
      ...start,
      ...(first > 0 ? set(target, { BASE_LEVEL: first, MAX_LEVEL: last }) : []),
      ...uploads,
      ...FOOTPRINTS.map(([x, y]) =>
        gl.sample(target, {
          columns: 3,
          rows: 2,
          origin: [0.2, 0.3, 0],
          across: [0.3],
          up: [0, 0.4, 1],
          gradient: [x],
          gradientY: [0, y],
        }),
      ),
    ];
  },
});
