// Every legal triple, size, face and level, read back at full precision.
import type { Context } from '../../model/context.js';
import type { Triple } from '../../model/es-triples.js';
import { isColor } from '../../model/formats.js';
import { isReadable } from '../../model/framebuffer.js';
import { levelsBelow } from '../../model/targets.js';
import type { Step } from '../../steps/calls.js';
import { CUBE_FACES, names } from '../../steps/enums.js';
import { isWebgl } from '../../steps/profiles.js';
import type { Profile } from '../../steps/profiles.js';
import {
  allTriples,
  directTriples,
  formatTriples,
  isEs2,
  requirementOf,
  takesData,
  tripleParameters,
} from '../encodings.js';
import { cross, sweep } from '../family.js';
import { halfBits } from '../patterns.js';
import { CUBE, MIPMAPPED, NEAREST, PLAIN, RECTANGLE, RGB, RGBA, T2D } from '../script.js';
import { chain, dataFor, encoding, gl, look, lookAtLevels, read, store, texture, upload } from '../script.js';
import type { Encoding } from '../script.js';

/** Both ways of seeing an image, where it has both. */
export function observe(context: Context, { effective }: Triple, target: string = T2D): Step[] {
  const binding = CUBE_FACES.includes(target) ? CUBE : target;
  return [
    gl.sample(binding, { face: Math.max(0, CUBE_FACES.indexOf(target)) }),
    ...(isReadable(context, effective) ? [read(target)] : []),
  ];
}

function levelQueries(context: Context, target: string, level = 0): Step[] {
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
        build: (context) => {
          const unpack = { UNPACK_ALIGNMENT: 1 };
          return [
            ...texture(T2D, PLAIN),
            ...store(unpack),
            upload(T2D, triple, [7, 3], { boundaries: true, unpack }),
            ...observe(context, triple),
          ];
        },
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
    for (const triple of formatTriples(profile)) {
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

/** One format for each size of texel. */
export function texelSizes(profile: Profile): Encoding[] {
  const packed = encoding('RGB', 'RGB', 'UNSIGNED_SHORT_5_6_5');
  if (isEs2(profile)) return [RGBA, RGB, packed, encoding('LUMINANCE')];
  return [
    RGBA,
    RGB,
    packed,
    encoding('R8', 'RED'),
    encoding('RGBA16F', 'RGBA', 'HALF_FLOAT'),
    encoding('RGBA32F', 'RGBA', 'FLOAT'),
  ];
}

export function nameOf({ internalformat, type }: Encoding): string {
  return type === 'UNSIGNED_SHORT_5_6_5' ? 'RGB565' : internalformat;
}

/** The four corners at full resolution, a spread over the whole, and a texel from every row and every column. */
export function survey(target: string, [width = 1, height = 1]: readonly number[]): Step[] {
  if (width <= 32 && height <= 32) return look(target);
  const [columns, rows] = [Math.min(width, 12), Math.min(height, 12)];
  const [scaleS, scaleT] = target === RECTANGLE ? [1, 1] : [width, height];
  const corners = cross({ x: [...new Set([0, width - columns])], y: [...new Set([0, height - rows])] });
  return [
    gl.sample(target, {
      columns,
      rows,
      origin: [0.5 / scaleS, 0.5 / scaleT],
      across: [Math.floor(width / columns) / scaleS, 0],
      up: [0, Math.floor(height / rows) / scaleT],
    }),
    ...corners.map(({ x, y }) =>
      gl.sample(target, {
        columns,
        rows,
        origin: [(x + 0.5) / scaleS, (y + 0.5) / scaleT],
        across: [1 / scaleS, 0],
        up: [0, 1 / scaleT],
      }),
    ),
    ...crosshair(target, width, height),
  ];
}

function crosshair(target: string, width: number, height: number): Step[] {
  return [
    gl.readTexels(target, 0, { x: width >> 1, width: 1, height }),
    gl.readTexels(target, 0, { y: height >> 1, width, height: 1 }),
  ];
}

const SMALL = names('1x1 1x2 2x1 2x2 3x1 1x3 3x3 4x4 5x7 7x5 8x2 2x8 9x9 15x17 16x16 17x15 31x33 32x32');
const MEDIUM = names(
  '33x31 63x65 64x64 65x63 100x3 3x100 127x129 128x128 255x2 256x256 257x255 513x5 5x513 1000x9 1025x3 3x1025 2049x2 641x481',
);
const LARGE = names('512x512 1024x1024 1031x1029 2048x600');

export const sizes = sweep(
  'data/sizes',
  function* (profile) {
    const encodings = texelSizes(profile);
    const targets = profile === 'gl45' ? [T2D, RECTANGLE] : [T2D];
    for (const { size, as, target } of cross({
      target: targets,
      as: encodings,
      size: [...SMALL, ...MEDIUM, ...LARGE, 'maxx1', '1xmax', 'maxx3'],
    })) {
      // The large sizes cost more than all the rest, so they take the commonest formats only.
      if ((LARGE.includes(size) && (encodings.indexOf(as) > 1 || target !== T2D)) || (target !== T2D && as !== RGBA))
        continue;
      yield {
        parameters: { target, internalformat: nameOf(as), size },
        requirements: [target === T2D ? 'teximage.size.kept' : 'teximage.target.rectangle'],
        build: (context) => {
          const max = context.limit(target === T2D ? 'MAX_TEXTURE_SIZE' : 'MAX_RECTANGLE_TEXTURE_SIZE');
          const extents = size.replace('max', String(max)).split('x').map(Number);
          if (Math.max(...extents) > max) return `a texture size of ${Math.max(...extents)}`;
          const whole = as === RGBA && extents[0]! * extents[1]! <= 130 ** 2 && Math.max(...extents) <= 512;
          return [
            ...texture(target, PLAIN),
            upload(target, as, extents),
            ...survey(target, extents),
            ...(whole ? [read(target)] : []),
            ...levelQueries(context, target).slice(0, 2),
          ];
        },
      };
    }
    for (const size of [1, 2, 5, 16, 33, 64, 130, 256, 515]) {
      yield {
        parameters: { target: CUBE, internalformat: 'RGBA', size: `${size}x${size}` },
        requirements: ['teximage.target.cube-face'],
        build: (context) =>
          size > context.limit('MAX_CUBE_MAP_TEXTURE_SIZE')
            ? `a cube size of ${size}`
            : [
                ...texture(CUBE, PLAIN),
                ...chain(CUBE, RGBA, [size, size], { levels: 1 }),
                ...look(CUBE),
                ...CUBE_FACES.flatMap((face) => crosshair(face, size, size)),
              ],
      };
    }
  },
  ['size', 'internalformat', 'target'],
);

export const emptyImages = sweep('data/empty', function* () {
  for (const { target, size, data } of cross({
    target: [T2D, CUBE],
    size: ['0x0', '0x4', '4x0'],
    data: [true, false],
  })) {
    if (target === CUBE && size !== '0x0') continue;
    yield {
      parameters: { target, size, data },
      requirements: ['teximage.size.zero'],
      build: () => {
        const filled = chain(target, RGBA, [4, 4], { levels: 1 });
        const emptied = chain(target, RGBA, size.split('x').map(Number), {
          levels: 1,
          pixels: data ? dataFor(RGBA, [4, 4]) : null,
        });
        return [
          ...texture(target, NEAREST),
          ...filled,
          ...look(target),
          ...emptied,
          ...look(target),
          ...filled,
          ...look(target),
        ];
      },
    };
  }
});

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
