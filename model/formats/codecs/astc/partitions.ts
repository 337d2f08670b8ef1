// The patterns by which ASTC shares a block's texels among partitions.

function scramble(seed: number): number {
  let word = Math.imul(seed ^ (seed >>> 15), 0xeede0891);
  word = Math.imul(word ^ (word >>> 5), 0x10001);
  word ^= word >>> 7;
  word ^= word >>> 3;
  word ^= word << 6;
  return word ^ (word >>> 17);
}

/** Each partition has a sawtooth over the block, and a texel goes to the first whose tooth is highest there. */
export function partitioning(seed: number, count: number, texels: number): (x: number, y: number) => number {
  const word = scramble(seed + 1024 * (count - 1));
  const shifts = [count === 3 ? 6 : 5, seed & 2 ? 4 : 5];
  if (seed & 1) shifts.reverse();
  const stride = texels < 31 ? 2 : 1;
  const slope = (partition: number, axis: number): number =>
    stride * ((((word >>> (8 * partition + 4 * axis)) & 15) ** 2) >> shifts[axis]!);
  return (x, y) => {
    const heights = Array.from(
      { length: count },
      (_, i) => (slope(i, 0) * x + slope(i, 1) * y + (word >>> (14 - 4 * i))) & 63,
    );
    return heights.indexOf(Math.max(...heights));
  };
}
