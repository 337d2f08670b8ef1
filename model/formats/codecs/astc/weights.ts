// The weight of each texel of an ASTC block, from a grid that may be coarser than the block.
import { readSequence, unquantizeWeight } from './integers.js';
import { weightCount } from './layout.js';
import type { WeightGrid } from './layout.js';

function mirrored(block: Uint8Array): Uint8Array {
  return block.map((_, i) => {
    let byte = 0;
    for (let bit = 0; bit < 8; bit++) byte |= ((block[15 - i]! >> bit) & 1) << (7 - bit);
    return byte;
  });
}

/** Where a texel lies on one axis of the grid, in sixteenths. */
function onGrid(texel: number, texels: number, points: number): number {
  return (Math.floor((1024 + (texels >> 1)) / (texels - 1)) * texel * (points - 1) + 32) >> 6;
}

/** For each texel and plane, the share of the second endpoint in 64ths. */
export function weightsOf(
  block: Uint8Array,
  grid: WeightGrid,
  [width, height]: readonly number[],
): (x: number, y: number, plane: number) => number {
  const { columns, rows, planes, range } = grid;
  const stored = readSequence(mirrored(block), 0, weightCount(grid), range).map((value) =>
    unquantizeWeight(value, range),
  );
  const at = (point: number, plane: number): number => stored[point * planes + plane] ?? 0;
  return (x, y, plane) => {
    const s = onGrid(x, width!, columns);
    const t = onGrid(y, height!, rows);
    const point = (t >> 4) * columns + (s >> 4);
    const across = s & 15;
    const along = t & 15;
    const far = (across * along + 8) >> 4;
    const lower = at(point, plane) * (16 - across - along + far) + at(point + 1, plane) * (across - far);
    const upper = at(point + columns, plane) * (along - far) + at(point + columns + 1, plane) * far;
    return (lower + upper + 8) >> 4;
  };
}
