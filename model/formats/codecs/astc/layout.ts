// What the header of an ASTC block says of the rest of it.
import { BitReader } from '../bit-reader.js';
import { rangeOfLevels, sequenceBits } from './integers.js';
import type { Range } from './integers.js';

/** What the first eleven bits say. */
export interface WeightGrid {
  columns: number;
  rows: number;
  planes: number;
  range: Range;
}

export interface Layout {
  grid: WeightGrid;
  /** One for each partition. */
  endpointModes: number[];
  partitionSeed: number;
  /** The channel that takes the second plane of weights, if there is one. */
  secondPlaneChannel?: number;
  colors: { start: number; count: number; range: Range };
}

export type Illegal =
  | 'reserved-mode'
  | 'grid-too-large'
  | 'too-many-weights'
  | 'too-few-weight-bits'
  | 'too-many-weight-bits'
  | 'dual-plane-4-partitions'
  | 'too-many-colors'
  | 'too-few-color-bits';

const WEIGHT_RANGES = [2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32].map(rangeOfLevels);
const COLOR_RANGES = [256, 192, 160, 128, 96, 80, 64, 48, 40, 32, 24, 20, 16, 12, 10, 8, 6].map(rangeOfLevels);

export function isVoidExtent(mode: number): boolean {
  return (mode & 0x1ff) === 0x1fc;
}

/** Undefined for a reserved block mode. */
function gridOf(mode: number): WeightGrid | undefined {
  const [low, middle, a, b] = [mode & 3, (mode >> 2) & 3, (mode >> 5) & 3, (mode >> 7) & 3];
  const grid = (columns: number, rows: number, flags = mode >> 9): WeightGrid => ({
    columns,
    rows,
    planes: 1 + (flags >> 1),
    range: WEIGHT_RANGES[6 * (flags & 1) + 2 * ((low || middle) - 1) + ((mode >> 4) & 1)]!,
  });
  if (low !== 0) {
    if (middle < 2) return grid(b + 4 + 4 * middle, a + 2);
    if (middle === 2) return grid(a + 2, b + 8);
    return b < 2 ? grid(a + 2, b + 6) : grid(b, a + 2);
  }
  if (middle === 0) return undefined;
  if (b < 2) return b === 0 ? grid(12, a + 2) : grid(a + 2, 12);
  if (b === 2) return grid(a + 6, (mode >> 9) + 6, 0);
  return a === 0 ? grid(6, 10) : a === 1 ? grid(10, 6) : undefined;
}

export function weightCount({ columns, rows, planes }: WeightGrid): number {
  return columns * rows * planes;
}

/** The grid of a block mode that is not a void extent, in blocks of this size. */
export function weightGrid(mode: number, [width, height]: readonly number[]): WeightGrid | Illegal {
  const grid = gridOf(mode);
  if (!grid) return 'reserved-mode';
  if (weightCount(grid) > 64) return 'too-many-weights';
  const bits = sequenceBits(weightCount(grid), grid.range);
  if (bits < 24) return 'too-few-weight-bits';
  if (bits > 96) return 'too-many-weight-bits';
  return grid.columns > width! || grid.rows > height! ? 'grid-too-large' : grid;
}

/** How many integers an endpoint mode takes. */
export function valuesOfMode(endpointMode: number): number {
  return 2 * (endpointMode >> 2) + 2;
}

export function layoutOfBlock(block: Uint8Array, footprint: readonly number[]): Layout | Illegal {
  const header = new BitReader(block);
  const grid = weightGrid(header.read(11), footprint);
  if (typeof grid === 'string') return grid;
  const partitions = header.read(2) + 1;
  if (partitions === 4 && grid.planes === 2) return 'dual-plane-4-partitions';
  // The fields that do not fit in the header lie below the weights, which fill the block from its top.
  let top = 128 - sequenceBits(weightCount(grid), grid.range);
  const belowWeights = (bits: number): number => new BitReader(block, (top -= bits)).read(bits);
  const partitionSeed = partitions > 1 ? header.read(10) : 0;
  const classes = partitions > 1 ? header.read(2) : 0;
  const field = header.read(4) | (classes ? belowWeights(3 * partitions - 4) << 4 : 0);
  const endpointModes = Array.from({ length: partitions }, (_, i) =>
    classes ? 4 * (classes - 1 + ((field >> i) & 1)) + ((field >> (partitions + 2 * i)) & 3) : field,
  );
  const secondPlaneChannel = grid.planes === 2 ? belowWeights(2) : undefined;
  const start = partitions > 1 ? 29 : 17;
  const count = endpointModes.reduce((sum, mode) => sum + valuesOfMode(mode), 0);
  if (count > 18) return 'too-many-colors';
  const range = COLOR_RANGES.find((candidate) => sequenceBits(count, candidate) <= top - start);
  if (!range) return 'too-few-color-bits';
  return { grid, endpointModes, partitionSeed, secondPlaneChannel, colors: { start, count, range } };
}
