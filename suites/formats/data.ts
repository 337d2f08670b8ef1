// Every legal triple, face and level, read back at full precision.
import type { Context } from '../../model/context.js';
import type { Triple } from '../../model/formats/es-triples.js';
import { isColor } from '../../model/formats/internal-formats.js';
import { isReadable } from '../../model/calls/framebuffer.js';
import { levelsBelow } from '../../model/state/targets.js';
import type { Step } from '../../gl/calls.js';
import { CUBE_FACES, names } from '../../gl/enums.js';
import { isWebgl } from '../../gl/profiles.js';
import {
  allTriples,
  directTriples,
  formatTriples,
  isEs2,
  requirementOf,
  takesData,
  tripleParameters,
} from '../framework/encodings.js';
import { cross, sweep } from '../framework/family.js';
import { halfBits } from '../framework/patterns.js';
import { CUBE, MIPMAPPED, PLAIN, RGB, RGBA, T2D } from '../framework/steps.js';
import { chain, dataFor, gl, look, lookAtLevels, read, texture, upload } from '../framework/steps.js';

/** Both ways of seeing an image, where it has both. */
export function observe(context: Context, { effective }: Triple, target: string = T2D): Step[] {
  const binding = CUBE_FACES.includes(target) ? CUBE : target;
  return [
    gl.sample(binding, { face: Math.max(0, CUBE_FACES.indexOf(target)) }),
    ...(isReadable(context, effective) ? [read(target)] : []),
  ];
}

export function levelQueries(context: Context, target: string, level = 0): Step[] {
  const pnames = names('WIDTH HEIGHT INTERNAL_FORMAT RED_SIZE GREEN_SIZE BLUE_SIZE ALPHA_SIZE');
  return context.nativeSince(31) ? pnames.map((name) => gl.getTexLevelParameter(target, level, `TEXTURE_${name}`)) : [];
}

export const formats = sweep(
  'data/formats',
  function* (profile) {
    for (const triple of directTriples(profile)) {
      if (!takesData(profile, triple)) continue;
      yield {
        parameters: tripleParameters(triple),
        requirements: [requirementOf(triple)],
        extensions: triple.extensions,
        // Room for the boundaries and then every byte value in each channel.
        build: (context) => [
          ...texture(T2D, PLAIN),
          upload(T2D, triple, [20, 14], { boundaries: true }),
          ...observe(context, triple),
          ...levelQueries(context, T2D),
        ],
      };
    }
  },
  ['internalformat type'],
);

/** Desktop GL converts between any format and type. */
export const conversions = sweep(
  'data/conversions',
  function* (profile) {
    const direct = new Set(directTriples(profile));
    for (const triple of allTriples(profile)) {
      if (direct.has(triple) || triple.effective.storage === 'lossy') continue;
      const sameChannels = triple.format.startsWith(triple.effective.base);
      yield {
        parameters: tripleParameters(triple),
        requirements: [
          triple.format.startsWith('BGR')
            ? 'teximage.format.desktop'
            : `teximage.combo.${sameChannels ? 'type' : 'format'}-mismatch`,
        ],
        extensions: triple.extensions,
        build: (context) => [
          ...texture(T2D, PLAIN),
          upload(T2D, triple, [7, 3], { boundaries: true }),
          // The specs do not say how a float becomes a stencil index, so there is only the image's state to see.
          ...(triple.format === 'STENCIL_INDEX' && triple.type.endsWith('FLOAT')
            ? levelQueries(context, T2D)
            : observe(context, triple)),
        ],
      };
    }
  },
  ['internalformat', 'format type'],
);

/** NaN and infinity may become anything, but must leave the texels around them alone. */
export const specials = sweep(
  'data/specials',
  function* (profile) {
    for (const triple of directTriples(profile).filter(({ type }) => /^(HALF_)?FLOAT(_OES)?$/.test(type))) {
      yield {
        parameters: tripleParameters(triple),
        requirements: [requirementOf(triple)],
        extensions: triple.extensions,
        build: () => {
          const data = dataFor(triple, [5, 3]);
          const odd = (['NaN', 'Infinity', '-Infinity'] as const).map((value) =>
            triple.type === 'FLOAT' ? value : halfBits(Number(value)),
          );
          return [
            ...texture(T2D, PLAIN),
            upload(T2D, triple, [5, 3], { pixels: { ...data, values: [...odd, ...data.values.slice(3)] } }),
            ...look(T2D),
          ];
        },
      };
    }
  },
  ['type'],
);

/** Whatever an image held before, a null upload defines it anew, and it can then be filled. */
export const nullData = sweep(
  'data/null',
  function* (profile) {
    for (const triple of isWebgl(profile) ? directTriples(profile) : formatTriples(profile)) {
      yield {
        parameters: tripleParameters(triple),
        requirements: [triple.extensions.length > 0 ? 'extension.formats' : 'teximage.null.allocates'],
        extensions: triple.extensions,
        build: (context) => {
          const { format, type, effective } = triple;
          const filled = takesData(profile, triple);
          const patched = filled && triple.extensions.length === 0 && effective.storage !== 'lossy';
          return [
            ...texture(T2D, PLAIN),
            ...(filled ? [upload(T2D, triple, [6, 3]), ...look(T2D)] : []),
            upload(T2D, triple, [6, 3], { pixels: null }),
            ...(context.webgl ? look(T2D) : []),
            upload(T2D, triple, [7, 5], { pixels: null }),
            ...(patched
              ? [gl.texSubImage2D(T2D, 0, 3, 2, 4, 3, format, type, dataFor(triple, [4, 3], { seed: 2 }))]
              : []),
            ...(patched || context.webgl ? observe(context, triple) : []),
          ];
        },
      };
    }
  },
  ['format'],
);

export const cubeFormats = sweep(
  'data/cube-formats',
  function* (profile) {
    for (const triple of directTriples(profile).filter((one) => takesData(profile, one))) {
      const depthOnEs2 = isEs2(profile) && !isColor(triple.effective);
      yield {
        parameters: tripleParameters(triple),
        requirements: ['teximage.target.cube-face'],
        extensions: depthOnEs2 ? [...triple.extensions, 'OES_depth_texture_cube_map'] : triple.extensions,
        build: () => [...texture(CUBE, PLAIN), ...chain(CUBE, triple, [3, 3], { levels: 1 }), ...look(CUBE)],
      };
    }
  },
  ['type'],
);

const ORDERS: Record<string, (steps: Step[]) => Step[]> = {
  ascending: (steps) => steps,
  descending: (steps) => steps.toReversed(),
  interleaved: (steps) => [...steps.filter((_, i) => i % 2), ...steps.filter((_, i) => i % 2 === 0).toReversed()],
};

export const chains = sweep('data/chains', function* (profile) {
  const shapes = [
    ...names('8x8 16x2 2x16 1x8 64x64 1024x2 7x5 6x12 13x1').map((size) => ({ target: T2D, size })),
    ...names('8x8 5x5').map((size) => ({ target: CUBE, size })),
    ...(profile === 'gl45' ? [{ target: 'TEXTURE_1D_ARRAY', size: '8x3' }] : []),
  ];
  for (const { shape, order, as } of cross({ shape: shapes, order: Object.keys(ORDERS), as: [RGBA, RGB] })) {
    const { target, size } = shape;
    const extents = size.split('x').map(Number);
    yield {
      parameters: { target, size, internalformat: as.internalformat, order },
      requirements: [
        target === T2D
          ? 'teximage.level.chain'
          : target === CUBE
            ? 'teximage.level.select'
            : 'teximage.target.1d-array',
      ],
      build: (context) => {
        const levels = levelsBelow(target, extents) + 1;
        const faces = target === CUBE ? CUBE_FACES : [target];
        const perLevel = (level: number): Step[] => [
          ...(context.es2 || target !== T2D ? [] : [read(T2D, level)]),
          ...levelQueries(context, faces[level % faces.length]!, level).slice(0, 2),
        ];
        return [
          ...texture(target, MIPMAPPED),
          ...ORDERS[order]!(chain(target, as, extents)),
          ...lookAtLevels(target, levels),
          ...Array.from({ length: levels }, (_, level) => perLevel(level)).flat(),
        ];
      },
    };
  }
});

export const renderTargets = sweep('data/render-targets', function* (profile) {
  const renderable = formatTriples(profile).filter(
    ({ effective, extensions }) =>
      effective.storage === 'unorm' && effective.renderable && !effective.srgb && extensions.length === 0,
  );
  for (const { triple, target } of cross({ triple: renderable, target: [T2D, CUBE_FACES[3]!] })) {
    const binding = target === T2D ? T2D : CUBE;
    yield {
      parameters: { ...tripleParameters(triple), target },
      requirements: ['teximage.null.render-target'],
      build: (context) => [
        ...texture(binding, PLAIN),
        ...chain(binding, triple, [3, 3], { levels: 1, pixels: null }),
        gl.clearTexels(target, 0, [0.2, 0.4, 0.8, 1]),
        ...observe(context, triple, target),
        upload(target, triple, [3, 3]),
        ...observe(context, triple, target),
      ],
    };
  }
});
