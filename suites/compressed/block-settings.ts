// Pixel-store state for blocks, one setting at a time.
import type { EnumName } from '../../gl/enums.js';
import { blockLayoutOf } from '../../model/formats/block-layout.js';
import { pixelStoreWith } from '../../model/formats/unpack.js';
import { DESKTOP_GL } from '../framework/profile-sets.js';
import { LABEL, room } from '../framework/read-back.js';
import { cross, keysOf } from '../framework/rows.js';
import { ARRAY_2D, gl, texture } from '../framework/steps.js';
import { formatNamed, formatSweep } from './formats.js';
import { blockData, blockImage, blockPart, setStore } from './steps.js';

const SIZE = [32, 12, 3];
const PART = [12, 8, 2] as const;
const EVERY = { ROW_LENGTH: 20, IMAGE_HEIGHT: 16, SKIP_PIXELS: 4, SKIP_ROWS: 4, SKIP_IMAGES: 1 };

const SETTINGS = {
  none: {},
  // The rows in memory are then as far apart as those of the image, though the part is narrower.
  'image-width': { ROW_LENGTH: SIZE[0]! },
  'image-height': { IMAGE_HEIGHT: 16 },
  'skip-pixels': { SKIP_PIXELS: 4 },
  'skip-rows': { SKIP_ROWS: 8 },
  'skip-images': { SKIP_IMAGES: 2 },
  'no-block-size': { ...EVERY, COMPRESSED_BLOCK_SIZE: 0 },
} satisfies Record<string, Record<string, number>>;

export const blockSettings = formatSweep({
  name: 'compressed/block-settings',
  description:
    'Each setting places the blocks of a part by itself, on the way in and out, and none without a block size.',
  profiles: DESKTOP_GL,
  quick: [['setting'], ['way']],
  rows: () =>
    cross({
      internalformat: (['COMPRESSED_RG_RGTC2', 'COMPRESSED_RED_RGTC1'] as const).map(formatNamed),
      way: ['UNPACK', 'PACK'],
      setting: keysOf(SETTINGS),
    }),
  requirements: ({ way }) => [way === 'PACK' ? 'read.compressed' : 'compressed.unpack'],
  steps: ({ internalformat: format, way, setting }) => {
    const extents = { COMPRESSED_BLOCK_WIDTH: 4, COMPRESSED_BLOCK_HEIGHT: 4, COMPRESSED_BLOCK_DEPTH: 1 };
    const given = Object.entries({ COMPRESSED_BLOCK_SIZE: format.bytes, ...extents, ...SETTINGS[setting] });
    const state: { [Name in EnumName]?: number } = Object.fromEntries(
      given.map(([name, value]) => [`${way}_${name}`, value]),
    );
    const bytes = blockLayoutOf(format, PART, pixelStoreWith(state)).end;
    const all = blockLayoutOf(format, SIZE, pixelStoreWith()).end;
    return [
      ...texture(ARRAY_2D),
      blockImage(ARRAY_2D, format, SIZE),
      ...setStore(state),
      ...(way === 'PACK'
        ? [gl.getCompressedTextureSubImage(LABEL, 0, 8, 4, 1, ...PART, bytes, room(bytes))]
        : [
            blockPart(ARRAY_2D, format, [8, 4, 1], PART, { pixels: blockData(format, bytes, 7) }),
            gl.getCompressedTextureImage(LABEL, 0, all, room(all)),
          ]),
    ];
  },
});
