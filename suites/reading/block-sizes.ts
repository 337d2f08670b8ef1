// The targets that take blocks, and the size that an image of each has when it is read.
import type { CompressedFormat } from '../../model/formats/compressed-formats.js';

export const BLOCK_TARGETS = {
  TEXTURE_2D: undefined,
  TEXTURE_CUBE_MAP: undefined,
  TEXTURE_2D_ARRAY: 3,
  TEXTURE_CUBE_MAP_ARRAY: 6,
};
export type BlockTarget = keyof typeof BLOCK_TARGETS;

/** Three blocks each way, the last of them partial. */
export function sizeInPartBlocks({ block: [width, height] }: CompressedFormat, target: BlockTarget): number[] {
  const layers = BLOCK_TARGETS[target];
  return [3 * width - 1, target.includes('CUBE') ? 3 * width - 1 : 3 * height - 2, ...(layers ? [layers] : [])];
}
