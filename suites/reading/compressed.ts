// Reading compressed images back, as blocks and as pixels.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { Pixels } from '../../gl/pixels.js';
import { blockLayoutOf } from '../../model/formats/block-layout.js';
import { COMPRESSED_FORMATS, hasCompressedFormat } from '../../model/formats/compressed-formats.js';
import type { CompressedFormat } from '../../model/formats/compressed-formats.js';
import { pixelStoreWith } from '../../model/formats/unpack.js';
import { asNames } from '../framework/names.js';
import { DESKTOP_GL } from '../framework/profile-sets.js';
import { LABEL, packBuffer, packWith, readLevel, room, wholeSize } from '../framework/read-back.js';
import type { PackState } from '../framework/read-back.js';
import { cross, keysOf } from '../framework/rows.js';
import { CUBE, T2D, gl, imageTargets, texture } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { blockImage } from '../framework/block-image.js';
import { BLOCK_TARGETS, sizeInPartBlocks } from './block-sizes.js';
import type { BlockTarget } from './block-sizes.js';

function blockReads(format: CompressedFormat, target: BlockTarget, pack: PackState, toBuffer: boolean): Step[] {
  const size = sizeInPartBlocks(format, target);
  const whole = wholeSize(target, size);
  const dimensions = target === T2D ? 2 : 3;
  const [width, height] = format.block;
  const part = [width, 2 * height, Math.min(2, whole[2])] as const;
  const bytesOf = (extents: readonly number[]): number => blockLayoutOf(format, extents, pixelStoreWith(pack)).end;
  const [one, all, some] = [bytesOf(size), bytesOf(whole.slice(0, dimensions)), bytesOf(part.slice(0, dimensions))];
  const to = (bytes: number): Pixels => (toBuffer ? { offset: 16 } : room(bytes));
  const face = imageTargets(target).at(-1)!;
  return [
    ...texture(target, {}, LABEL),
    ...imageTargets(target).map((image, i) => blockImage(image, format.name, size, i)),
    ...packWith(pack),
    ...(toBuffer ? packBuffer(all + 32) : []),
    gl.getCompressedTexImage(face, 0, to(one)),
    gl.getCompressedTextureImage(LABEL, 0, all, to(all)),
    gl.getCompressedTextureSubImage(LABEL, 0, width, 0, dimensions - 2, ...part, some, to(some)),
  ];
}

const NAMES = asNames(
  [...COMPRESSED_FORMATS.values()].filter(({ family }) => family !== 'ETC1').map(({ name }) => name),
);

export const blocks = sweep({
  name: 'reading/blocks',
  description: 'Each call gives back the blocks of each compressed format as they were uploaded.',
  profiles: DESKTOP_GL,
  quick: [['target']],
  rows: () => cross({ internalformat: NAMES, target: [T2D, CUBE, 'TEXTURE_2D_ARRAY'] }),
  requirements: ['read.compressed'],
  steps: ({ internalformat, target }, context) => {
    const format = COMPRESSED_FORMATS.get(internalformat)!;
    return hasCompressedFormat(context, format) ? blockReads(format, target, {}, false) : format.availability.name;
  },
});

const PLACING = {
  PACK_ROW_LENGTH: 20,
  PACK_SKIP_PIXELS: 4,
  PACK_SKIP_ROWS: 8,
  PACK_IMAGE_HEIGHT: 24,
  PACK_SKIP_IMAGES: 1,
  PACK_ALIGNMENT: 8,
};
const BLOCK_EXTENTS = [
  ['PACK_COMPRESSED_BLOCK_WIDTH', 4],
  ['PACK_COMPRESSED_BLOCK_HEIGHT', 4],
  ['PACK_COMPRESSED_BLOCK_DEPTH', 1],
] as const;

export const blockPacking = sweep({
  name: 'reading/block-pack',
  description: 'Pack state places blocks along just the axes whose block extents are set.',
  profiles: DESKTOP_GL,
  quick: [['axes'], ['target'], ['to']],
  rows: () =>
    cross({
      internalformat: ['COMPRESSED_RED_RGTC1', 'COMPRESSED_RGBA_BPTC_UNORM'],
      target: keysOf(BLOCK_TARGETS),
      axes: [0, 1, 2, 3],
      to: ['memory', 'buffer'],
    }),
  requirements: ['read.compressed', 'teximage.pack.state'],
  steps: ({ internalformat, target, axes, to }) => {
    const format = COMPRESSED_FORMATS.get(internalformat)!;
    const extents = axes > 0 && {
      PACK_COMPRESSED_BLOCK_SIZE: format.bytes,
      ...Object.fromEntries(BLOCK_EXTENTS.slice(0, axes)),
    };
    return blockReads(format, target, { ...PLACING, ...extents }, to === 'buffer');
  },
});

/** Any bytes are a valid block of these. */
const DECODED: readonly EnumName[] = [
  'COMPRESSED_RED_RGTC1',
  'COMPRESSED_RG_RGTC2',
  'COMPRESSED_RGB8_ETC2',
  'COMPRESSED_RGBA8_ETC2_EAC',
];

export const decoded = sweep({
  name: 'reading/decoded',
  description: 'A compressed image that is read as pixels is decoded, whole or from inside a block.',
  profiles: DESKTOP_GL,
  rows: () => cross({ internalformat: DECODED, target: [T2D, 'TEXTURE_2D_ARRAY'] }),
  requirements: ['read.conversion'],
  steps: ({ internalformat, target }) => {
    const size = sizeInPartBlocks(COMPRESSED_FORMATS.get(internalformat)!, target);
    return [
      ...texture(target),
      blockImage(target, internalformat, size),
      readLevel({ format: 'RGBA', type: 'FLOAT' }, size),
      gl.getTextureSubImage(LABEL, 0, 4, 4, size.length - 2, 4, 4, 1, 'RGBA', 'UNSIGNED_BYTE', 64, room(64)),
      gl.getTextureSubImage(LABEL, 0, 3, 1, size.length - 2, 6, 5, 1, 'RGBA', 'UNSIGNED_BYTE', 120, room(120)),
    ];
  },
});

export const bufferStart = sweep({
  name: 'reading/buffer-start',
  description: 'With a pack buffer bound, offset 0 is its start, and not a null pointer.',
  profiles: DESKTOP_GL,
  rows: () => cross({ as: ['pixels', 'blocks'], reader: ['bound', 'named', 'part'] }),
  requirements: ['read.buffer'],
  steps: ({ as, reader }) => {
    const [start, reds] = [{ offset: 0 }, ['RED', 'UNSIGNED_BYTE'] as const];
    const box = [4, 0, 0, 4, 4, 1] as const;
    const calls = {
      bound: [gl.getTexImage(T2D, 0, ...reds, start), gl.getCompressedTexImage(T2D, 0, start)],
      named: [gl.getTextureImage(LABEL, 0, ...reds, 32, start), gl.getCompressedTextureImage(LABEL, 0, 32, start)],
      part: [
        gl.getTextureSubImage(LABEL, 0, ...box, ...reds, 32, start),
        gl.getCompressedTextureSubImage(LABEL, 0, ...box, 32, start),
      ],
    };
    return [
      ...texture(T2D),
      blockImage(T2D, 'COMPRESSED_RED_RGTC1', [8, 4]),
      ...packBuffer(32),
      calls[reader][Number(as === 'blocks')]!,
    ];
  },
});
