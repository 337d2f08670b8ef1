// Which levels a lookup can reach.
import type { Step } from '../../gl/calls.js';
import { callForms, throughForms } from '../framework/call-forms.js';
import { isEs2 } from '../framework/encodings.js';
import { cross, sweep } from '../framework/family.js';
import { CUBE, MIPMAPPED, NEAREST, RGBA, T2D } from '../framework/steps.js';
import {
  atLevel,
  chain,
  dataFor,
  drawOtherLayout,
  flatColor,
  gl,
  imageTargets,
  set,
  texture,
  upload,
} from '../framework/steps.js';

function lookDown(target: string): Step[] {
  return [0, 1, 2, 3, 5].map((level) => gl.sample(target, { ...atLevel(level), face: level }));
}

/** Levels outside the range are kept, and are there once it takes them in again. */
function widened(target: string): Step[] {
  return [...set(target, { ...MIPMAPPED, MAX_LEVEL: 1000, BASE_LEVEL: 0 }), ...lookDown(target).slice(0, 4)];
}

export const ranges = sweep(
  'levels/ranges',
  function* (profile) {
    if (isEs2(profile)) return;
    const filters = ['NEAREST_MIPMAP_NEAREST', 'NEAREST_MIPMAP_LINEAR', 'NEAREST'];
    for (const { target, min, base, max } of cross({
      target: [T2D, CUBE],
      min: filters,
      base: [0, 1, 2, 3, 4, 64],
      max: [0, 1, 2, 3, 256, 1000],
    })) {
      if (target === CUBE && (min !== filters[0] || base > 2 || max > 2)) continue;
      if (base === 64 && (min !== filters[0] || max !== 1000)) continue;
      const forms = callForms(profile, true);
      const settings = { BASE_LEVEL: base, MAX_LEVEL: max };
      // Each form and timing gets a share of the ranges.
      const before = (base + max) % 2 === 0;
      yield* throughForms(min === filters[0] ? forms : ['bound'], {
        parameters: { target, min, base, max },
        requirements: base > max ? ['complete.base-above-max'] : ['texparam.level.base', 'texparam.level.max'],
        build: () => [
          ...drawOtherLayout(),
          ...texture(target, { ...NEAREST, MIN_FILTER: min, ...(before ? settings : {}) }),
          ...chain(target, RGBA, [8, 8]),
          ...set(target, before ? {} : settings),
          ...lookDown(target),
          ...widened(target),
        ],
      });
    }
  },
  ['min base', 'max', 'target', 'call'],
);

/** Levels outside the range need not exist, nor agree with those inside it. */
export const partialChains = sweep('levels/partial', function* (profile) {
  if (profile === 'webgl1') return;
  for (const { target, base, count, others } of cross({
    target: [T2D, CUBE],
    base: isEs2(profile) ? [0] : [0, 1, 3, 6],
    count: [1, 2],
    others: ['absent', 'mismatched'],
  })) {
    yield* throughForms(callForms(profile), {
      parameters: { target, base, count, others },
      requirements: [base > 0 ? 'texparam.level.base' : 'texparam.level.max'],
      extensions: isEs2(profile) ? ['APPLE_texture_max_level'] : [],
      build: () => {
        const strays = others === 'absent' ? [] : [base - 1, base + count].filter((level) => level >= 0);
        return [
          ...texture(target, { ...MIPMAPPED, MAX_LEVEL: base + count - 1, ...(base > 0 ? { BASE_LEVEL: base } : {}) }),
          ...strays.flatMap((level) =>
            chain(target, { ...RGBA, internalformat: 'RGB', format: 'RGB' }, [4, 4], { level, levels: 1, seed: 40 }),
          ),
          ...chain(target, RGBA, [4, 4], { level: base, levels: count }),
          ...lookDown(target),
        ];
      },
    });
  }
});

export const immutableRanges = sweep('levels/immutable', function* (profile) {
  if (isEs2(profile)) return;
  for (const { levels, base, max, when } of cross({
    levels: [1, 3],
    base: [0, 1, 5],
    max: [0, 1, 7],
    when: ['before', 'after'],
  })) {
    yield* throughForms(callForms(profile).slice(0, 2), {
      parameters: { levels, base, max, when },
      requirements: ['texparam.level.immutable'],
      build: () => {
        const range = set(T2D, { BASE_LEVEL: base, MAX_LEVEL: max });
        const fills = Array.from({ length: levels }, (_, level) =>
          gl.texSubImage2D(
            T2D,
            level,
            0,
            0,
            8 >> level,
            8 >> level,
            'RGBA',
            'UNSIGNED_BYTE',
            dataFor(RGBA, [8 >> level, 8 >> level], { seed: level }),
          ),
        );
        const storage = [gl.texStorage2D(T2D, levels, 'RGBA8', 8, 8), ...fills];
        return [
          ...texture(T2D, MIPMAPPED),
          ...(when === 'before' ? [...range, ...storage] : [...storage, ...range]),
          ...lookDown(T2D),
        ];
      },
    });
  }
});

const CLAMPS = [
  [-1000, 1000],
  [1, 1000],
  [2, 2],
  [-1000, 1],
  [-1000, 0],
  [-3, -1],
  [1, 2],
  [7, 9],
  [-256, 256],
  [0.75, 1.25],
  [1.375, 1.375],
  [1.625, 1.625],
] as const;

export const lods = sweep(
  'levels/lod',
  function* (profile) {
    if (isEs2(profile)) return;
    const filters = ['NEAREST_MIPMAP_NEAREST', 'NEAREST_MIPMAP_LINEAR'];
    for (const { target, min, clamp, bias, base } of cross({
      target: [T2D, CUBE],
      min: filters,
      clamp: CLAMPS,
      bias: profile === 'gl45' ? [0, 1, -1, 2] : [0],
      base: [0, 1],
    })) {
      const [least, most] = clamp;
      const whole = Number.isInteger(least);
      const varied = Number(target === CUBE) + Number(bias !== 0) + Number(base !== 0) + Number(min !== filters[0]);
      if (varied > 1) continue;
      yield* throughForms(whole ? callForms(profile, true) : ['bound'], {
        parameters: { target, min, least, most, bias, base },
        requirements: ['texparam.lod'],
        build: () => [
          ...texture(target, { ...MIPMAPPED, MIN_FILTER: min, BASE_LEVEL: base }),
          ...chain(target, RGBA, [8, 8]),
          ...(bias ? [gl.sample(target, { origin: [0.3, 0.3] }), ...set(target, { LOD_BIAS: bias })] : []),
          ...(whole
            ? set(target, { MIN_LOD: least, MAX_LOD: most })
            : [gl.texParameterf(target, 'TEXTURE_MIN_LOD', least), gl.texParameterf(target, 'TEXTURE_MAX_LOD', most)]),
          ...lookDown(target),
        ],
      });
    }
    // The clamped level of detail also decides between the two filters.
    for (const [least, most] of [
      [1, 1000],
      [-1000, 0],
    ] as const) {
      yield* throughForms(callForms(profile, true), {
        parameters: { target: T2D, min: 'LINEAR', least, most, bias: 0, base: 0 },
        requirements: ['texparam.lod'],
        build: () => [
          ...texture(T2D, { MIN_FILTER: 'LINEAR', MAG_FILTER: 'NEAREST', MIN_LOD: least, MAX_LOD: most }),
          upload(T2D, RGBA, [8, 8]),
          ...[-1, 2].map((lod) => gl.sample(T2D, { lod, spread: true })),
        ],
      });
    }
  },
  ['most call', 'least', 'bias', 'base call', 'min', 'target'],
);

export const generation = sweep(
  'levels/generation',
  function* (profile) {
    const shapes = [
      ...[
        [8, 8],
        [16, 2],
        [1, 4],
        [7, 5],
      ].map((size) => ({ target: T2D, size })),
      { target: CUBE, size: [4, 4] },
    ];
    const spans = isEs2(profile) ? ['all'] : ['all', 'from-1', 'to-1'];
    for (const { shape, span, earlier, call } of cross({
      shape: shapes,
      span: spans,
      earlier: [false, true],
      call: profile === 'gl45' ? ['bound', 'named'] : ['bound'],
    })) {
      const { target, size } = shape;
      yield {
        parameters: { target, size: size.join('x'), span, earlier, call },
        requirements: [call === 'named' ? 'dsa.mipmap.generate' : 'teximage.mipmap.generate'],
        build: () => {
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
      };
    }
  },
  ['target', 'earlier'],
);
