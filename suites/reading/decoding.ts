// Reading a compressed image as pixels, which the driver has to decode.
import type { Step } from '../../gl/calls.js';
import { formatNamed, formatSweep, formatsOn } from '../compressed/formats.js';
import type { FormatValue } from '../compressed/formats.js';
import { blockImage } from '../compressed/steps.js';
import { DESKTOP_GL } from '../framework/profile-sets.js';
import { LABEL, packBuffer, packWith, packedBytes, readLevel, room, wholeSize } from '../framework/read-back.js';
import type { Client, PackState } from '../framework/read-back.js';
import { cross, keysOf } from '../framework/rows.js';
import { ARRAY_2D, CUBE, CUBE_ARRAY, T2D, gl, imageTargets, texture } from '../framework/steps.js';
import type { BlockTarget } from './block-sizes.js';
import { sizeInPartBlocks } from './block-sizes.js';

/** A driver keeps a level that fits no chain apart from its texture, and may decode it by other means. */
const PLACES = { base: 0, chain: 1, stray: 1 } as const;
type Place = keyof typeof PLACES;

function blockLevel(format: FormatValue, target: BlockTarget, place: Place): Step[] {
  const size = sizeInPartBlocks(format, target);
  const above = size.map((extent, axis) => (axis < 2 ? (place === 'chain' ? 2 * extent : 32) : extent));
  return [
    ...texture(target, { MIN_FILTER: 'LINEAR_MIPMAP_LINEAR' }, LABEL),
    ...(place === 'base' ? [] : imageTargets(target).map((face) => blockImage(face, format, above, { seed: 20 }))),
    ...imageTargets(target).map((face, seed) => blockImage(face, format, size, { level: PLACES[place], seed })),
  ];
}

/** Layouts that a framebuffer could have, and layouts that none has. */
const CLIENTS = {
  floats: { format: 'RGBA', type: 'FLOAT' },
  bytes: { format: 'RGBA', type: 'UNSIGNED_BYTE' },
  shorts: { format: 'BGR', type: 'UNSIGNED_SHORT' },
} as const satisfies Record<string, Client>;

/** Desktop drivers commonly store these decoded, and then read them all in the same few ways. */
function isEmulated({ family }: FormatValue): boolean {
  return family === 'ETC2' || family === 'ASTC';
}

const EMULATED = (['COMPRESSED_RGBA8_ETC2_EAC', 'COMPRESSED_RGBA_ASTC_8x5'] as const).map(formatNamed);

export const decodedFormats = formatSweep({
  name: 'reading/decoded-formats',
  description: 'Each compressed format is decoded into each kind of pixel, with its missing channels filled in.',
  profiles: DESKTOP_GL,
  quick: [['as', 'level']],
  rows: () =>
    cross({ internalformat: formatsOn('gl45'), level: ['base', 'stray'], as: keysOf(CLIENTS) })
      .filter(({ internalformat, level, as }) => !isEmulated(internalformat) || (level === 'base' && as !== 'shorts'))
      .concat(cross({ internalformat: EMULATED, level: ['base'], as: ['shorts'] })),
  requirements: ['read.conversion'],
  steps: ({ internalformat: format, level, as }) => [
    ...blockLevel(format, T2D, level),
    readLevel(CLIENTS[as], sizeInPartBlocks(format, T2D), PLACES[level]),
  ],
});

const PACKS = {
  initial: {},
  placed: {
    PACK_ALIGNMENT: 8,
    PACK_ROW_LENGTH: 15,
    PACK_SKIP_PIXELS: 1,
    PACK_SKIP_ROWS: 2,
    PACK_IMAGE_HEIGHT: 14,
  },
  'swap-bytes': { PACK_SWAP_BYTES: 1 },
} satisfies Record<string, PackState>;

export const decodedPlaces = formatSweep({
  name: 'reading/decoded-places',
  description: 'Decoded pixels come from their own level, layer and region, and go where the pack state says.',
  profiles: DESKTOP_GL,
  quick: [['level', 'pack'], ['target'], ['to'], ['as']],
  rows: () =>
    cross({
      internalformat: [formatNamed('COMPRESSED_RGBA_BPTC_UNORM')],
      target: [ARRAY_2D, T2D, CUBE, CUBE_ARRAY],
      level: keysOf(PLACES),
      pack: keysOf(PACKS),
      as: ['floats', 'shorts'],
      to: ['memory', 'buffer'],
    }),
  requirements: ['read.conversion', 'teximage.pack.state'],
  steps: ({ internalformat: format, target, level, pack, as, to }) => {
    const client = CLIENTS[as];
    const whole = wholeSize(target, sizeInPartBlocks(format, target));
    const [z, depth] = target === T2D ? [0, 1] : [1, 2];
    // Skipping the images of a whole cube map has cases of its own.
    const state = { ...PACKS[pack], ...(pack === 'placed' && target !== CUBE && { PACK_SKIP_IMAGES: 1 }) };
    const bytes = packedBytes(client, whole, state);
    const rest = [client.format, client.type, bytes, to === 'buffer' ? { offset: 16 } : room(bytes)] as const;
    return [
      ...blockLevel(format, target, level),
      ...packWith(state),
      ...(to === 'buffer' ? packBuffer(bytes + 32) : []),
      gl.getTextureImage(LABEL, PLACES[level], ...rest),
      gl.getTextureSubImage(LABEL, PLACES[level], 4, 4, z, 7, 4, depth, ...rest),
    ];
  },
});
