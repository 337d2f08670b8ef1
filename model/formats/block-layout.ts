// Where the blocks of a compressed image lie in memory.
import type { PixelStore } from '../../gl/parameters.js';
import { sizeInBlocks } from './compressed-formats.js';
import type { Format } from './internal-formats.js';
import { Layout } from './unpack.js';

/** How many axes the pixel-store state selects along. Each takes a block size, its own extent and those before it. */
function selectedAxes({ blockSize, blockWidth, blockHeight, blockDepth }: Readonly<PixelStore>): number {
  return blockSize === 0 ? 0 : [blockWidth, blockHeight, blockDepth, 0].indexOf(0);
}

/** Whether the state describes this format's blocks, or none. What any other state selects is undefined. */
export function describesBlocks({ block, bytes }: Format, state: Readonly<PixelStore>): boolean {
  if (state.blockSize === 0) return true;
  const axes = selectedAxes(state);
  const extents = [state.blockWidth, state.blockHeight, state.blockDepth];
  return state.blockSize === bytes && extents.every((given, axis) => given === (axis < axes ? (block[axis] ?? 1) : 0));
}

/** Whether the skipped pixels and rows that count are whole blocks. */
export function skipsWholeBlocks(state: Readonly<PixelStore>, dimensions: number): boolean {
  const axes = Math.min(selectedAxes(state), dimensions);
  const left = [
    state.skipPixels % state.blockWidth,
    state.skipRows % state.blockHeight,
    state.skipImages % state.blockDepth,
  ];
  return left.slice(0, axes).every((remainder) => remainder === 0);
}

/** Serves packing and unpacking, for a state that describes the format's blocks. A group is a block. */
export function blockLayoutOf(format: Format, size: readonly number[], state: Readonly<PixelStore>): Layout {
  const axes = Math.min(selectedAxes(state), size.length);
  const [columns = 1, rows = 1, slices = 1] = sizeInBlocks(format, size);
  const [rowLength, imageHeight] = sizeInBlocks(format, [state.rowLength, state.imageHeight]);
  const skipped = sizeInBlocks(format, [state.skipPixels, state.skipRows, state.skipImages].slice(0, axes));
  const group = format.bytes;
  const row = group * ((axes > 0 && rowLength) || columns);
  const slice = row * ((axes > 1 && imageHeight) || rows);
  const start = skipped.reduce((sum, count, axis) => sum + count * [group, row, slice][axis]!, 0);
  const empty = Math.min(columns, rows, slices) <= 0;
  const end = empty ? 0 : start + (slices - 1) * slice + (rows - 1) * row + columns * group;
  return new Layout(start, group, row, slice, end);
}
