import type { Step } from '../../gl/calls.js';
import type { PixelArray } from '../../gl/pixels.js';
import { TARGETS } from '../../gl/targets.js';
import type { Context } from '../../model/context.js';
import { COMPRESSED_FORMATS, hasCompressedFormat } from '../../model/formats/compressed-formats.js';
import { DESKTOP_FORMATS, DESKTOP_TYPES } from '../../model/formats/pixel-types.js';
import { levelSize } from '../../model/state/targets.js';
import { JUNK, array } from '../framework/answers.js';
import { blockImage } from '../framework/block-image.js';
import { coreTriples, layouts } from '../framework/encodings.js';
import { KINDS, RGB8, RGBA8, kindsFor } from '../framework/format-kinds.js';
import { asNames } from '../framework/names.js';
import { DESKTOP_GL, MODERN_NATIVE } from '../framework/profile-sets.js';
import { LABEL, SIZES, edgeBoxes, edgeLevels, innerBox, readLevel, wholeSize } from '../framework/read-back.js';
import { cross, keysOf } from '../framework/rows.js';
import { CUBE, NEAREST, T2D, UNPACK_BUFFER, chain, dataFor, gl, look, read, set, storage } from '../framework/steps.js';
import { RGBA_BYTES, store, texture, upload } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { clearBox, clearLevel } from './steps.js';

function oneTexel(as: Encoding, seed: number): PixelArray {
  return dataFor(as, [1, 1], { seed, tight: true });
}

export const clearFormats = sweep({
  name: 'clearing/formats',
  description: 'Each internal format is cleared in part, whole and to zeros, from each layout of a texel.',
  profiles: MODERN_NATIVE,
  quick: [['type']],
  rows: (profile) => cross({ triple: (profile === 'gl45' ? layouts : coreTriples)(profile) }),
  requirements: ['clear.image', 'clear.region'],
  steps: ({ triple }, context) => {
    const { format, type } = triple;
    const seen = context.desktop ? readLevel(triple, [5, 3]) : gl.sample(T2D, {});
    return [
      ...texture(T2D, NEAREST),
      upload(T2D, triple, [5, 3]),
      clearBox(context, LABEL, 0, 1, 1, 0, 3, 1, 1, format, type, oneTexel(triple, 2)),
      clearBox(context, LABEL, 0, 4, 0, 0, 1, 2, 1, format, type, null),
      seen,
      clearLevel(context, LABEL, 0, format, type, oneTexel(triple, 3)),
      seen,
    ];
  },
});

export const clearClamping = sweep({
  name: 'clearing/clamping',
  description: 'A value outside the range of a format is clamped, or kept, as an upload would have it.',
  profiles: DESKTOP_GL,
  rows: () =>
    cross({ internalformat: ['RGBA8', 'RGBA8_SNORM', 'RGBA16F', 'RGBA32F', 'R11F_G11F_B10F', 'SRGB8_ALPHA8', 'RGB8'] }),
  requirements: ['clear.image'],
  steps: ({ internalformat }) => {
    const as = { internalformat, format: 'RGBA', type: 'FLOAT' } as const;
    return [
      ...texture(T2D),
      upload(T2D, as, [2, 2]),
      gl.clearTexImage(LABEL, 0, 'RGBA', 'FLOAT', array('Float32Array', 2.5, -3, 0.25, 0.5)),
      readLevel(as, [2, 2]),
    ];
  },
});

export const clearTargets = sweep({
  name: 'clearing/targets',
  description: 'A clear of each target and kind of format changes its own level or box, and nothing else.',
  profiles: DESKTOP_GL,
  quick: [['target', 'part'], ['internalformat'], ['immutable']],
  rows: () =>
    cross({ target: keysOf(SIZES) })
      .expand(({ target }) => ({ internalformat: kindsFor(target) }))
      .cross({ part: ['level', 'box'] })
      .expand(({ internalformat }) => ({ immutable: internalformat === RGBA8 ? [false, true] : [false] })),
  requirements: ({ part }) => [part === 'box' ? 'clear.region' : 'clear.image'],
  steps: ({ target, internalformat: as, part, immutable }) => {
    const levels = TARGETS[target].mipmapped ? [0, 1] : [0];
    const sizes = levels.map((level) => wholeSize(target, SIZES[target], level));
    const { format, type } = as;
    return [
      ...texture(target, {}, LABEL),
      ...(immutable
        ? [
            storage(target, as.internalformat, SIZES[target], levels.length),
            ...levels.map((level) => gl.clearTexImage(LABEL, level, format, type, oneTexel(as, 20 + level))),
          ]
        : chain(target, as, SIZES[target], { levels: levels.length })),
      gl.bindTexture(target, 'other'),
      ...levels.flatMap((level) => [
        part === 'box'
          ? gl.clearTexSubImage(LABEL, level, ...innerBox(sizes[level]!), format, type, oneTexel(as, 30 + level))
          : gl.clearTexImage(LABEL, level, format, type, oneTexel(as, 30 + level)),
        ...levels.map((seen) => readLevel(as, sizes[seen]!, seen)),
      ]),
    ];
  },
});

/** What comes before a clear, and what is needed after it before a look. */
const SURROUNDINGS = {
  nothing: () => [[], []],
  draw: () => [[gl.sample(T2D, {})], []],
  attachment: () => [[read(T2D)], []],
  rendering: () => [[gl.clearTexels(T2D, 0, [1, 0, 1, 0])], []],
  mipmaps: () => [[gl.generateMipmap(T2D)], [gl.generateMipmap(T2D)]],
  redefinition: () => [[gl.sample(T2D, {}), upload(T2D, RGBA8, [8, 8], { seed: 4 })], []],
  'stray-level': () => [[upload(T2D, RGB8, [3, 3], { level: 1 })], []],
  'base-level': () => [set(T2D, { BASE_LEVEL: 1 }), set(T2D, { BASE_LEVEL: 0 })],
  'unpack-state': () => [store({ UNPACK_SKIP_PIXELS: 1, UNPACK_SKIP_ROWS: 1, UNPACK_ROW_LENGTH: 3 }), []],
  'unpack-buffer': () => [
    [gl.bindBuffer(UNPACK_BUFFER, 'buffer'), gl.bufferData(UNPACK_BUFFER, oneTexel(RGBA8, 7))],
    [],
  ],
  scissor: () => [[gl.enable('SCISSOR_TEST')], [gl.disable('SCISSOR_TEST')]],
} satisfies Record<string, () => [before: Step[], after: Step[]]>;

export const clearHistory = sweep({
  name: 'clearing/history',
  description: 'A clear shows in the next lookup and read, whatever came before it.',
  profiles: MODERN_NATIVE,
  quick: [['after'], ['part']],
  rows: () => cross({ after: keysOf(SURROUNDINGS), part: ['level', 'box', 'zeros'] }),
  requirements: ({ part }) => [part === 'box' ? 'clear.region' : 'clear.image'],
  steps: ({ after, part }, context) => {
    const [before, undo] = SURROUNDINGS[after]();
    return [
      ...texture(T2D, NEAREST),
      upload(T2D, RGBA8, [8, 4]),
      ...before,
      part === 'box'
        ? clearBox(context, LABEL, 0, 2, 1, 0, 5, 2, 1, ...RGBA_BYTES, oneTexel(RGBA8, 2))
        : clearLevel(context, LABEL, 0, ...RGBA_BYTES, part === 'zeros' ? null : oneTexel(RGBA8, 2)),
      ...undo,
      gl.sample(T2D, {}),
      read(T2D),
    ];
  },
});

function unchanged(context: Context, target: keyof typeof SIZES): Step[] {
  return context.desktop ? [readLevel(RGBA8, wholeSize(target, SIZES[target]))] : look(target);
}

export const clearRanges = sweep({
  name: 'clearing/validation/ranges',
  description: 'A clear refuses a level without an image and a box past any edge, and then changes nothing.',
  profiles: MODERN_NATIVE,
  quick: [['range']],
  rows: (profile) =>
    cross({ target: profile === 'gl45' ? keysOf(SIZES) : ([T2D, CUBE] as const), range: ['level', 'region'] }),
  requirements: ({ range }) => [range === 'level' ? 'clear.invalid' : 'clear.region'],
  steps: ({ target, range }, context) => [
    ...texture(target, NEAREST, LABEL),
    ...chain(target, RGBA8, SIZES[target], { levels: 1 }),
    ...(range === 'level'
      ? edgeLevels(context, target).flatMap((level) => [
          clearLevel(context, LABEL, level, ...RGBA_BYTES, null),
          clearBox(context, LABEL, level, 0, 0, 0, 1, 1, 1, ...RGBA_BYTES, null),
        ])
      : edgeBoxes(wholeSize(target, SIZES[target])).map((box, i) =>
          clearBox(context, LABEL, 0, ...box, ...RGBA_BYTES, oneTexel(RGBA8, i)),
        )),
    ...unchanged(context, target),
  ],
});

const TEXTURES = {
  unknown: () => [],
  reserved: () => [gl.genTexture(LABEL)],
  deleted: () => [...texture(T2D), upload(T2D, RGBA8, [4, 4]), gl.deleteTexture(LABEL)],
  empty: () => texture(T2D),
  compressed: () => [...texture(T2D), blockImage(T2D, 'COMPRESSED_RGBA8_ETC2_EAC', [4, 4])],
  buffer: () => texture('TEXTURE_BUFFER'),
} satisfies Record<string, () => Step[]>;

export const clearTextures = sweep({
  name: 'clearing/validation/textures',
  description: 'A clear refuses a texture that has no plain image.',
  profiles: MODERN_NATIVE,
  rows: (profile) =>
    cross({ texture: keysOf(TEXTURES) }).filter((row) => profile === 'gl45' || row.texture !== 'buffer'),
  requirements: ['clear.invalid'],
  steps: (row, context) => [
    ...TEXTURES[row.texture](),
    clearLevel(context, LABEL, 0, ...RGBA_BYTES, null),
    clearBox(context, LABEL, 0, 0, 0, 0, 4, 4, 1, ...RGBA_BYTES, null),
  ],
});

export const clearMismatches = sweep({
  name: 'clearing/validation/formats',
  description: 'Each kind of image is cleared with every format and type, of which it takes only those that suit it.',
  profiles: DESKTOP_GL,
  quick: [['internalformat']],
  rows: () => cross({ internalformat: KINDS }),
  requirements: ['clear.format-mismatch'],
  steps: ({ internalformat }) => [
    ...texture(T2D),
    upload(T2D, internalformat, [1, 1]),
    ...[...DESKTOP_FORMATS.map(({ name }) => name), JUNK].flatMap((format) =>
      [...DESKTOP_TYPES.map(({ name }) => name), JUNK].map((type) => gl.clearTexImage(LABEL, 0, format, type, null)),
    ),
  ],
});

export const clearRefusals = sweep({
  name: 'clearing/validation/refusals',
  description:
    'A clear of each target refuses an unsuitable format and a box that runs backwards, and changes nothing.',
  profiles: DESKTOP_GL,
  quick: [['target']],
  rows: () => cross({ target: keysOf(SIZES) }),
  requirements: ['clear.format-mismatch', 'clear.region'],
  steps: ({ target }, context) => {
    const whole = wholeSize(target, SIZES[target]);
    const texel = oneTexel(RGBA8, 2);
    const pairs = [
      ['RGBA_INTEGER', 'UNSIGNED_BYTE'],
      ['DEPTH_COMPONENT', 'UNSIGNED_INT'],
      ['RGBA', JUNK],
    ] as const;
    return [
      ...texture(target, NEAREST, LABEL),
      ...chain(target, RGBA8, SIZES[target], { levels: 1 }),
      ...pairs.flatMap(([format, type]) => [
        gl.clearTexImage(LABEL, 0, format, type, texel),
        gl.clearTexSubImage(LABEL, 0, ...innerBox(whole), format, type, texel),
      ]),
      gl.clearTexSubImage(LABEL, 0, 1, 0, 0, -1, 1, 1, ...RGBA_BYTES, texel),
      gl.clearTexSubImage(LABEL, 0, 0, 1, 0, 1, -1, 1, ...RGBA_BYTES, texel),
      gl.clearTexSubImage(LABEL, 0, 0, 0, 1, 1, 1, -1, ...RGBA_BYTES, texel),
      ...unchanged(context, target),
    ];
  },
});

export const clearCompressed = sweep({
  name: 'clearing/validation/compressed',
  description: 'A clear refuses an image of each compressed format.',
  profiles: MODERN_NATIVE,
  quick: [],
  rows: () => cross({ internalformat: asNames(COMPRESSED_FORMATS.keys()) }),
  requirements: ['clear.invalid'],
  steps: ({ internalformat }, context) => {
    const format = COMPRESSED_FORMATS.get(internalformat)!;
    if (!hasCompressedFormat(context, format)) return format.availability.name;
    return [
      ...texture(T2D),
      blockImage(T2D, internalformat, format.block),
      clearLevel(context, LABEL, 0, ...RGBA_BYTES, oneTexel(RGBA8, 1)),
      clearBox(context, LABEL, 0, 0, 0, 0, ...format.block, 1, ...RGBA_BYTES, null),
    ];
  },
});

/** In some, several levels have one width, or one width and height. */
const SHAPES = {
  wide: [T2D, [8, 2]],
  tall: [T2D, [1, 8]],
  deep: ['TEXTURE_3D', [1, 2, 8]],
  rows: ['TEXTURE_1D_ARRAY', [8, 3]],
  layers: ['TEXTURE_2D_ARRAY', [2, 8, 3]],
  cube: [CUBE, [8, 8]],
} as const;

/** The level at which each of three shrinking images lies. */
const PLACES = { chain: [0, 1, 2], 'from-2': [2, 3, 4], reversed: [2, 1, 0], gaps: [0, 2, 4] } as const;

export const clearLevels = sweep({
  name: 'clearing/levels',
  description:
    'A clear finds its level whether or not the levels make a chain, and whether or not they have been drawn.',
  profiles: DESKTOP_GL,
  quick: [['shape'], ['levels']],
  rows: () => cross({ shape: keysOf(SHAPES), levels: keysOf(PLACES), drawn: [false, true] }),
  requirements: ['clear.image', 'clear.region'],
  steps: ({ shape, levels, drawn }) => {
    const [target, size] = SHAPES[shape];
    const images = PLACES[levels].map((level, down) => ({ level, down, whole: wholeSize(target, size, down) }));
    const seen = images.map(({ level, whole }) => readLevel(RGBA8, whole, level));
    return [
      ...texture(target, { ...NEAREST, BASE_LEVEL: PLACES[levels][0] }, LABEL),
      ...images.flatMap(({ level, down }) =>
        chain(target, RGBA8, levelSize(target, size, down), { level, levels: 1, seed: 1 + 6 * down }),
      ),
      ...(drawn ? [gl.sample(target, {})] : []),
      ...images.flatMap(({ level, down, whole }) => [
        gl.clearTexImage(LABEL, level, ...RGBA_BYTES, oneTexel(RGBA8, 30 + down)),
        gl.clearTexSubImage(
          LABEL,
          level,
          ...innerBox(whole),
          ...RGBA_BYTES,
          down === 1 ? null : oneTexel(RGBA8, 40 + down),
        ),
        ...seen,
      ]),
    ];
  },
});
