// What the compressed calls refuse. Each case makes many trials, and then looks whether its image is as it was.
import type { Step } from '../../gl/calls.js';
import type { Enum } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { PROFILES } from '../../gl/profiles.js';
import type { Context } from '../../model/context.js';
import { canBind } from '../../model/state/targets.js';
import { JUNK } from '../framework/answers.js';
import { boundAndNamed } from '../framework/call-forms.js';
import { sizeQueries } from '../framework/observe.js';
import { DESKTOP_GL, MODERN, keysOn, onlyOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { PLAIN, RGBA, T2D, UNPACK_BUFFER, gl, look, storage, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { FIRST_TARGETS, bindEverything, FIRST_BINDINGS } from '../framework/targets.js';
import { FAMILY_FORMATS, formatSweep, formatsOn } from './formats.js';
import type { FormatValue } from './formats.js';
import { blockData, blockImage, blockPart, inTexels, setStore } from './steps.js';
import type { BlockOptions } from './steps.js';

interface Trials {
  requirement: string;
  profiles?: readonly Profile[];
  /** Its calls have twins that name the texture. */
  named?: true;
  /** They follow an image of two blocks by two. */
  steps: (format: FormatValue, context: Context) => Step[];
}

/** The same trial through both calls, on the whole image. */
function both(format: FormatValue, options: BlockOptions): Step[] {
  const size = inTexels(format, [2, 2]);
  return [blockImage(T2D, format, size, { seed: 9, ...options }), blockPart(T2D, format, [], size, options)];
}

function pairs(values: readonly number[], other: number): number[][] {
  return values.flatMap((value) => [
    [value, other],
    [other, value],
  ]);
}

const NOT_SPECIFIC: readonly Enum[] = ['RGBA', 'RGBA8', 'COMPRESSED_RGBA', 'COMPRESSED_RED', 0, JUNK];

const TRIALS = {
  'image-size': {
    requirement: 'compressed.size',
    named: true,
    steps: (format, { webgl }) =>
      [
        0,
        3 * format.bytes,
        4 * format.bytes - 1,
        4 * format.bytes + 1,
        5 * format.bytes,
        ...(webgl ? [] : [-1]),
      ].flatMap((imageSize) => both(format, { imageSize })),
  },
  shape: {
    requirement: 'compressed.image',
    steps: (format, context) => [
      ...[-1, 31].flatMap((level) => both(format, { level })),
      ...[1, -1].map((border) => both(format, { border })[0]!),
      ...pairs([-4, context.limit('MAX_TEXTURE_SIZE') + 4], 4).map((size) => blockImage(T2D, format, size)),
      ...texture('TEXTURE_CUBE_MAP'),
      blockImage('TEXTURE_CUBE_MAP_NEGATIVE_Y', format, [8, 4]),
    ],
  },
  'small-levels': {
    requirement: 'compressed.image',
    steps: (format) => [
      ...texture(T2D, {}, 'other'),
      ...[0, 1, 2].flatMap((level) =>
        pairs([0, 1, 2, 3, 5, 6], 4).map((size) => blockImage(T2D, format, size, { level })),
      ),
      ...texture(T2D),
    ],
  },
  format: {
    requirement: 'compressed.format',
    named: true,
    steps: (format) => NOT_SPECIFIC.flatMap((as) => both(format, { as })),
  },
  'other-format': {
    requirement: 'compressed.subimage.format',
    named: true,
    steps: (format, { profile }) => [
      ...formatsOn(profile)
        .filter(
          ({ name, bytes, block }) => name !== format.name && bytes === format.bytes && block[0] === format.block[0],
        )
        .map((other) => blockPart(T2D, other, [], other.block)),
      ...texture(T2D, {}, 'other'),
      upload(T2D, RGBA, format.block),
      blockPart(T2D, format, [], format.block),
      ...texture(T2D),
    ],
  },
  edges: {
    requirement: 'compressed.subimage.edges',
    named: true,
    steps: (format) => {
      const [width, height] = format.block;
      return [
        ...pairs([1, 2, 3], 0).map((offset) => blockPart(T2D, format, offset, format.block)),
        ...[
          [1, height],
          [width, 2],
          [width + 1, height],
          [width, 2 * height - 1],
        ].map((size) => blockPart(T2D, format, [], size)),
        // These reach the edge, but from within a block.
        blockPart(T2D, format, [width + 2, 0], [width - 2, height]),
        blockPart(T2D, format, [0, height + 1], [width, height - 1]),
      ];
    },
  },
  region: {
    requirement: 'compressed.subimage.region',
    named: true,
    steps: (format) => [
      ...pairs([-1, 2, 2 ** 27], 0).map((offset) => blockPart(T2D, format, inTexels(format, offset), format.block)),
      ...pairs([-1, 3], 1).map((size) => blockPart(T2D, format, [], inTexels(format, size))),
      blockPart(T2D, format, [], format.block, { level: 1 }),
    ],
  },
  buffer: {
    requirement: 'compressed.buffer',
    profiles: MODERN,
    named: true,
    steps: (format, { webgl }) => [
      ...(webgl ? both(format, { pixels: { offset: 0 } }) : []),
      gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
      gl.bufferData(UNPACK_BUFFER, blockData(format, 5 * format.bytes, 3)),
      ...[format.bytes + 1, 5 * format.bytes, 2 ** 20].flatMap((offset) => both(format, { pixels: { offset } })),
      ...both(format, { pixels: { offset: 0 }, imageSize: 5 * format.bytes }),
      ...(webgl ? [...both(format, {}), ...both(format, { pixels: { offset: -1 } })] : []),
      gl.bindBuffer(UNPACK_BUFFER, null),
    ],
  },
  immutable: {
    requirement: 'teximage.immutable',
    profiles: MODERN,
    steps: (format) => [storage(T2D, 'RGBA8', inTexels(format, [2, 2]), 1), ...both(format, {})],
  },
  skips: {
    requirement: 'compressed.unpack',
    profiles: DESKTOP_GL,
    named: true,
    steps: (format) => [
      ...setStore({
        UNPACK_COMPRESSED_BLOCK_SIZE: format.bytes,
        UNPACK_COMPRESSED_BLOCK_WIDTH: format.block[0],
        UNPACK_COMPRESSED_BLOCK_HEIGHT: format.block[1],
      }),
      ...pairs([1, 2], 0).flatMap(([UNPACK_SKIP_PIXELS, UNPACK_SKIP_ROWS]) => [
        ...setStore({ UNPACK_SKIP_PIXELS, UNPACK_SKIP_ROWS }),
        ...both(format, {}),
      ]),
    ],
  },
  'no-data': {
    requirement: 'compressed.image',
    steps: (format, context) => [
      blockImage(T2D, format, inTexels(format, [3, 1]), { pixels: null }),
      ...sizeQueries(context, T2D),
      blockPart(T2D, format, [], format.block),
    ],
  },
  proxy: {
    requirement: 'compressed.image',
    profiles: DESKTOP_GL,
    steps: (format, context) =>
      [
        [12, 8],
        [2 * context.limit('MAX_TEXTURE_SIZE'), 4],
      ].flatMap((size) => [
        blockImage('PROXY_TEXTURE_2D', format, size, { pixels: null }),
        ...sizeQueries(context, 'PROXY_TEXTURE_2D'),
      ]),
  },
} satisfies Record<string, Trials>;

export const errors = formatSweep({
  name: 'compressed/errors',
  description: 'Each wrong argument of a compressed call gives its error and changes nothing.',
  quick: [['trials']],
  rows: (profile) => cross({ internalformat: formatsOn(profile, FAMILY_FORMATS), trials: keysOn(profile, TRIALS) }),
  forms: (profile, { trials }) => ('named' in TRIALS[trials] ? boundAndNamed(profile) : [undefined]),
  requirements: ({ trials }) => [TRIALS[trials].requirement],
  steps: ({ internalformat: format, trials }, context) => [
    ...texture(T2D, PLAIN),
    blockImage(T2D, format, inTexels(format, [2, 2])),
    ...TRIALS[trials].steps(format, context),
    ...look(T2D),
  ],
});

export const anyTarget = formatSweep({
  name: 'compressed/any-target',
  description: 'Each call takes only the targets that it has, and that take the format.',
  quick: [['dimensions']],
  rows: (profile) =>
    cross({
      internalformat: formatsOn(profile, FAMILY_FORMATS),
      dimensions: [...onlyOn(DESKTOP_GL, profile, 1), 2, ...onlyOn(MODERN, profile, 3)],
    }),
  requirements: ['compressed.target'],
  steps: ({ internalformat: format, dimensions }, context) => {
    const size = [8, 8, 6].slice(0, dimensions);
    const pixels = blockData(format, 24 * format.bytes);
    const data = context.webgl ? {} : { pixels };
    return [
      ...bindEverything(context, T2D),
      ...FIRST_TARGETS.flatMap(({ value }) => [
        blockImage(value, format, size, data),
        blockPart(value, format, [], size, data),
      ]),
    ];
  },
});

export const anyTexture = formatSweep({
  name: 'compressed/any-texture',
  description: 'Each call that names its texture takes only those that exist and have its dimensions.',
  profiles: DESKTOP_GL,
  quick: [['dimensions']],
  rows: (profile) => cross({ internalformat: formatsOn(profile, FAMILY_FORMATS), dimensions: [1, 2, 3] }),
  requirements: ['compressed.target'],
  steps: ({ internalformat: format, dimensions }, context) => {
    const bound = FIRST_BINDINGS.filter((target) => canBind(context, target));
    const [, ...rest] = blockPart(T2D, format, [], [4, 4, 1].slice(0, dimensions)).args;
    const call = `compressedTextureSubImage${dimensions}D`;
    return [
      ...bound.map((target) => gl.bindTexture(target, target)),
      blockImage(T2D, format, [4, 4]),
      blockImage('TEXTURE_2D_ARRAY', format, [4, 4, 1]),
      ...[...bound, null, 'never made'].map((label) => ({ call, args: [label, ...rest] }) as unknown as Step),
    ];
  },
});

export const offered = sweep({
  name: 'compressed/offered',
  description: 'A format is taken exactly where the version or an extension that is on brings it.',
  profiles: PROFILES,
  rows: () => cross({ upload: ['image'] }),
  requirements: ['compressed.format'],
  steps: () => [...texture(T2D), ...formatsOn('webgl2').map((format) => blockImage(T2D, format, format.block))],
});
