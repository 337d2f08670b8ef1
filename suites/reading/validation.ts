// The reads that must be rejected, and so write nothing.
import type { Step } from '../../gl/calls.js';
import { blockLayoutOf } from '../../model/formats/block-layout.js';
import { COMPRESSED_FORMATS } from '../../model/formats/compressed-formats.js';
import { DESKTOP_FORMATS, DESKTOP_TYPES } from '../../model/formats/pixel-types.js';
import { pixelStoreWith } from '../../model/formats/unpack.js';
import { JUNK } from '../framework/answers.js';
import { blockImage } from '../framework/block-image.js';
import { KINDS, RGB8, RGBA8 } from '../framework/format-kinds.js';
import { FACES } from '../framework/names.js';
import { DESKTOP_GL } from '../framework/profile-sets.js';
import { LABEL, SIZES, edgeBoxes, edgeLevels, packBuffer, packWith, packedBytes } from '../framework/read-back.js';
import { room, wholeSize } from '../framework/read-back.js';
import { cross, keysOf } from '../framework/rows.js';
import { CUBE, RGBA_BYTES, T2D, chain, gl, imageTargets, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { FIRST_TARGETS } from '../framework/targets.js';
import { BLOCK_TARGETS, sizeInPartBlocks } from './block-sizes.js';

const RGTC = 'COMPRESSED_RED_RGTC1';
/** More than any image here takes. */
const PLENTY = 2048;

function byName(label: string | null, level: number): Step[] {
  return [
    gl.getTextureImage(label, level, ...RGBA_BYTES, PLENTY, room(PLENTY)),
    gl.getTextureSubImage(label, level, 0, 0, 0, 1, 1, 1, ...RGBA_BYTES, PLENTY, room(PLENTY)),
    gl.getCompressedTextureImage(label, level, PLENTY, room(PLENTY)),
    gl.getCompressedTextureSubImage(label, level, 0, 0, 0, 4, 4, 1, PLENTY, room(PLENTY)),
  ];
}

export const readTargets = sweep({
  name: 'reading/validation/targets',
  description: 'The calls that take a target refuse all but those of images.',
  profiles: DESKTOP_GL,
  quick: [],
  rows: () => cross({ images: ['plain', 'compressed'], bufSize: [false, true] }),
  requirements: ['read.invalid'],
  steps: ({ images, bufSize }) => [
    ...([T2D, CUBE] as const).flatMap((target) => [
      ...texture(target),
      ...imageTargets(target).map((face) =>
        images === 'plain' ? upload(face, RGBA8, [4, 4]) : blockImage(face, RGTC, [4, 4]),
      ),
    ]),
    ...FIRST_TARGETS.map(({ value }) => {
      if (images === 'plain')
        return bufSize
          ? gl.getnTexImage(value, 0, ...RGBA_BYTES, 64, room(64))
          : gl.getTexImage(value, 0, ...RGBA_BYTES, room(64));
      return bufSize ? gl.getnCompressedTexImage(value, 0, 8, room(8)) : gl.getCompressedTexImage(value, 0, room(8));
    }),
  ],
});

const TEXTURES = {
  none: () => [],
  reserved: () => [gl.genTexture(LABEL)],
  deleted: () => [...texture(T2D), upload(T2D, RGBA8, [4, 4]), gl.deleteTexture(LABEL)],
  empty: () => texture(T2D),
  buffer: () => texture('TEXTURE_BUFFER'),
  multisample: () => texture('TEXTURE_2D_MULTISAMPLE'),
  'multisample-image': () => [
    ...texture('TEXTURE_2D_MULTISAMPLE'),
    gl.texStorage2DMultisample('TEXTURE_2D_MULTISAMPLE', 1, 'RGBA8', 4, 4, 1),
  ],
  'five-faces': () => [...texture(CUBE, {}, LABEL), ...FACES.slice(0, 5).map((face) => upload(face, RGBA8, [4, 4]))],
  'unequal-faces': () => [
    ...texture(CUBE, {}, LABEL),
    ...FACES.map((face, i) => upload(face, RGBA8, i === 3 ? [2, 2] : [4, 4])),
  ],
} satisfies Record<string, () => Step[]>;

export const readTextures = sweep({
  name: 'reading/validation/textures',
  description: 'The calls that name a texture refuse one that has nothing to read.',
  profiles: DESKTOP_GL,
  rows: () => cross({ texture: keysOf(TEXTURES) }),
  requirements: (row) => [row.texture.endsWith('faces') ? 'read.cube' : 'read.invalid'],
  steps: (row) => [...TEXTURES[row.texture](), ...byName(row.texture === 'none' ? null : LABEL, 0)],
});

export const readRanges = sweep({
  name: 'reading/validation/ranges',
  description: 'A read refuses a level that cannot exist, a region past any edge, and one byte too few.',
  profiles: DESKTOP_GL,
  quick: [['range']],
  rows: () => cross({ target: keysOf(SIZES), range: ['level', 'region', 'bufSize', 'buffer'] }),
  requirements: ({ range }) => [
    { level: 'read.invalid', region: 'read.region', bufSize: 'read.buf-size', buffer: 'read.buffer.invalid' }[range],
    'read.rejected',
  ],
  steps: ({ target, range }, context) => {
    const whole = wholeSize(target, SIZES[target]);
    const [face] = imageTargets(target);
    const as = { format: 'RGB', type: 'UNSIGNED_SHORT' } as const;
    const pack = { PACK_ROW_LENGTH: 9, PACK_SKIP_PIXELS: 1 };
    const all = packedBytes(as, whole, pack);
    const trials = {
      level: () =>
        edgeLevels(context, target).flatMap((level) => [
          gl.getTexImage(face!, level, ...RGBA_BYTES, room(PLENTY)),
          ...byName(LABEL, level),
        ]),
      region: () =>
        edgeBoxes(whole).map((box) => gl.getTextureSubImage(LABEL, 0, ...box, ...RGBA_BYTES, PLENTY, room(PLENTY))),
      bufSize: () => [
        ...packWith(pack),
        ...[...(target === T2D ? [-1] : []), 0, all - 1, all].flatMap((size) => [
          gl.getTextureImage(LABEL, 0, as.format, as.type, size, room(all)),
          gl.getTextureSubImage(LABEL, 0, 0, 0, 0, ...whole, as.format, as.type, size, room(all)),
        ]),
      ],
      buffer: () => [
        ...packWith(pack),
        ...packBuffer(all + 4),
        ...[6, 1, all + 4, 4].map((offset) => gl.getTextureImage(LABEL, 0, as.format, as.type, all, { offset })),
      ],
    };
    return [...texture(target, {}, LABEL), ...chain(target, RGB8, SIZES[target], { levels: 1 }), ...trials[range]()];
  },
});

export const readFormats = sweep({
  name: 'reading/validation/formats',
  description: 'Each kind of image is read with every format and type, of which it takes only those that suit it.',
  profiles: DESKTOP_GL,
  quick: [['internalformat']],
  rows: () =>
    cross({
      internalformat: KINDS.filter(({ label }) => !label.endsWith('SNORM')),
      format: [...DESKTOP_FORMATS.map(({ name }) => name), 'LUMINANCE', 'RGBA8'],
    }),
  requirements: ['read.format-mismatch'],
  steps: ({ internalformat, format }) => [
    ...texture(T2D),
    upload(T2D, internalformat, [1, 1]),
    ...[...DESKTOP_TYPES.map(({ name }) => name), JUNK].map((type) => gl.getTexImage(T2D, 0, format, type, room(16))),
  ],
});

export const readBlocks = sweep({
  name: 'reading/validation/blocks',
  description: 'A read of blocks refuses a region that splits one or leaves the image, and one byte too few.',
  profiles: DESKTOP_GL,
  rows: () => cross({ range: ['region', 'bufSize', 'bound-bufSize', 'buffer'] }),
  requirements: ['read.compressed.invalid'],
  steps: ({ range }) => {
    const spans = [
      [0, 4],
      [4, 4],
      [0, 10],
      [8, 2],
      [2, 4],
      [0, 2],
      [4, 5],
      [8, 4],
      [-4, 4],
      [0, 0],
    ] as const;
    const trials = {
      region: spans.flatMap(([offset, extent]) => [
        gl.getCompressedTextureSubImage(LABEL, 0, offset, 0, 0, extent, 4, 1, 72, room(72)),
        gl.getCompressedTextureSubImage(LABEL, 0, 0, offset, 0, 4, extent, 1, 72, room(72)),
      ]),
      bufSize: [0, 71, 72].flatMap((size) => [
        gl.getCompressedTextureImage(LABEL, 0, size, room(72)),
        gl.getCompressedTextureSubImage(LABEL, 0, 0, 0, 0, 10, 10, 1, size, room(72)),
      ]),
      'bound-bufSize': [0, 71, 72].map((size) => gl.getnCompressedTexImage(T2D, 0, size, room(72))),
      buffer: [...packBuffer(80), ...[9, 80, 8, 1].map((offset) => gl.getCompressedTexImage(T2D, 0, { offset }))],
    };
    return [...texture(T2D), blockImage(T2D, RGTC, [10, 10]), ...trials[range]];
  },
});

export const readOverflow = sweep({
  name: 'reading/validation/overflow',
  description: 'A read refuses a face so far out that its sum with the depth overflows.',
  profiles: DESKTOP_GL,
  rows: () => cross({ target: [CUBE] }),
  requirements: ['read.region'],
  hazardous: true,
  steps: ({ target }) => [
    ...texture(target, {}, LABEL),
    ...chain(target, RGBA8, [1, 1]),
    gl.getTextureSubImage(LABEL, 0, 0, 0, 2 ** 31 - 1, 1, 1, 1, ...RGBA_BYTES, 4, room(4)),
  ],
});

const BLOCK_PACK = {
  PACK_COMPRESSED_BLOCK_SIZE: 8,
  PACK_COMPRESSED_BLOCK_WIDTH: 4,
  PACK_COMPRESSED_BLOCK_HEIGHT: 4,
  PACK_ROW_LENGTH: 20,
  PACK_SKIP_PIXELS: 4,
  PACK_SKIP_ROWS: 8,
};

export const readBlockRanges = sweep({
  name: 'reading/validation/block-ranges',
  description: 'A read of blocks from each target refuses a wrong level, layer or block, and one byte too few.',
  profiles: DESKTOP_GL,
  quick: [['range'], ['target']],
  rows: () => cross({ target: keysOf(BLOCK_TARGETS), range: ['level', 'region', 'bufSize', 'buffer'] }),
  requirements: ['read.compressed.invalid', 'read.rejected'],
  steps: ({ target, range }, context) => {
    const format = COMPRESSED_FORMATS.get(RGTC)!;
    const size = sizeInPartBlocks(format, target);
    const whole = wholeSize(target, size);
    const [face] = imageTargets(target);
    const part = [4, 8, Math.min(2, whole[2])] as const;
    const [one = 0, all = 0, some = 0] = [size, whole, part].map(
      (extents) => blockLayoutOf(format, extents, pixelStoreWith(BLOCK_PACK)).end,
    );
    const trials = {
      level: () =>
        edgeLevels(context, target).flatMap((level) => [
          gl.getCompressedTexImage(face!, level, room(PLENTY)),
          ...byName(LABEL, level).slice(2),
        ]),
      region: () =>
        edgeBoxes(whole).map((box) => gl.getCompressedTextureSubImage(LABEL, 0, ...box, PLENTY, room(PLENTY))),
      bufSize: () => [
        ...packWith(BLOCK_PACK),
        ...[1, 0].flatMap((short) => [
          gl.getCompressedTextureImage(LABEL, 0, all - short, room(all)),
          gl.getCompressedTextureSubImage(LABEL, 0, 4, 0, 0, ...part, some - short, room(some)),
        ]),
      ],
      buffer: () => [
        ...packWith(BLOCK_PACK),
        ...packBuffer(all + 8),
        ...[9, 8].flatMap((offset) => [
          gl.getCompressedTexImage(face!, 0, { offset: offset + all - one }),
          gl.getCompressedTextureImage(LABEL, 0, all, { offset }),
          gl.getCompressedTextureSubImage(LABEL, 0, 4, 0, 0, ...part, some, { offset: offset + all - some }),
        ]),
      ],
    };
    return [
      ...texture(target, {}, LABEL),
      ...imageTargets(target).map((image, i) => blockImage(image, RGTC, size, i)),
      ...trials[range](),
    ];
  },
});

export const readIncompleteBlocks = sweep({
  name: 'reading/validation/block-cube',
  description: 'A read of blocks by name refuses a cube map that lacks a face.',
  profiles: DESKTOP_GL,
  rows: () => cross({ part: [false, true] }),
  requirements: ['read.cube'],
  hazardous: true,
  steps: ({ part }) => [
    ...texture(CUBE, {}, LABEL),
    ...FACES.slice(0, 5).map((face) => blockImage(face, RGTC, [4, 4])),
    part
      ? gl.getCompressedTextureSubImage(LABEL, 0, 0, 0, 4, 4, 4, 2, 16, room(16))
      : gl.getCompressedTextureImage(LABEL, 0, 48, room(48)),
  ],
});

export const readCubeLevel = sweep({
  name: 'reading/validation/cube-level',
  description: 'A read by name survives a level that lacks a face, in a cube map whose base level has all six.',
  profiles: DESKTOP_GL,
  rows: () => cross({ part: [false, true] }),
  requirements: ['read.cube'],
  hazardous: true,
  steps: ({ part }) => [
    ...texture(CUBE, {}, LABEL),
    ...FACES.map((face) => upload(face, RGBA8, [2, 2])),
    ...FACES.slice(0, 5).map((face) => upload(face, RGBA8, [1, 1], { level: 1 })),
    part
      ? gl.getTextureSubImage(LABEL, 1, 0, 0, 4, 1, 1, 2, ...RGBA_BYTES, PLENTY, room(PLENTY))
      : gl.getTextureImage(LABEL, 1, ...RGBA_BYTES, PLENTY, room(PLENTY)),
  ],
});

export const readSkippedImages = sweep({
  name: 'reading/validation/skipped-images',
  description: 'The images that are skipped count towards the room that a read of layers needs.',
  profiles: DESKTOP_GL,
  rows: () => cross({ target: ['TEXTURE_3D', 'TEXTURE_2D_ARRAY', 'TEXTURE_CUBE_MAP_ARRAY'] }),
  requirements: ['read.buf-size'],
  steps: ({ target }) => {
    const pack = { PACK_IMAGE_HEIGHT: 6, PACK_SKIP_IMAGES: 1 };
    const all = packedBytes(RGBA8, SIZES[target], pack);
    return [
      ...texture(target),
      upload(target, RGBA8, SIZES[target]),
      ...packWith(pack),
      ...[all - 1, all].map((size) => gl.getTextureImage(LABEL, 0, ...RGBA_BYTES, size, room(all))),
    ];
  },
});

export const readParts = sweep({
  name: 'reading/validation/parts',
  description: 'A read of a part refuses a format that does not suit, and an extent that is negative but ends inside.',
  profiles: DESKTOP_GL,
  quick: [['target']],
  rows: () => cross({ target: ['TEXTURE_2D_ARRAY', CUBE], internalformat: KINDS }),
  requirements: ['read.format-mismatch', 'read.region'],
  steps: ({ target, internalformat }) => {
    const { format, type } = internalformat;
    const clients = KINDS.filter(({ label }) => !label.endsWith('SNORM') && !label.startsWith('RGBA32'));
    return [
      ...texture(target, {}, LABEL),
      ...chain(target, internalformat, SIZES[target], { levels: 1 }),
      ...[0, 1, 2].map((axis) => {
        const [width = 1, height = 1, depth = 1] = [1, 1, 1].with(axis, -1);
        return gl.getTextureSubImage(LABEL, 0, 2, 2, 2, width, height, depth, format, type, 16, room(16));
      }),
      ...clients.map((as) => gl.getTextureSubImage(LABEL, 0, 1, 2, 1, 1, 1, 1, as.format, as.type, 16, room(16))),
    ];
  },
});

export const readEmpty = sweep({
  name: 'reading/validation/empty',
  description: 'A read of an image that is empty along any one axis writes nothing.',
  profiles: DESKTOP_GL,
  quick: [],
  rows: () => cross({ target: ['TEXTURE_3D', 'TEXTURE_2D_ARRAY'], axis: [0, 1, 2] }),
  requirements: ['read.image'],
  steps: ({ target, axis }) => [
    ...texture(target),
    upload(target, RGBA8, [3, 2, 4].with(axis, 0)),
    gl.getTexImage(target, 0, ...RGBA_BYTES, room(96)),
    gl.getTextureImage(LABEL, 0, ...RGBA_BYTES, 96, room(96)),
  ],
});
