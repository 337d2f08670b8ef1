// The bit fields of blocks, and the arithmetic that several formats do on them.

/** Reads fields one after another, lowest bit first. Bits from `end` on are 0. */
export class BitReader {
  constructor(
    private readonly bytes: Uint8Array,
    private at = 0,
    private readonly end = 8 * bytes.length,
  ) {}

  read(count: number): number {
    let value = 0;
    for (let bit = 0; bit < count && this.at < this.end; bit++, this.at++)
      value |= ((this.bytes[this.at >> 3]! >> (this.at & 7)) & 1) << bit;
    return value;
  }
}

/** Widens a value by repeating its bits below it. */
export function replicate(value: number, bits: number, width: number): number {
  let wide = 0;
  for (let shift = width - bits; shift > -bits; shift -= bits) wide |= shift < 0 ? value >> -shift : value << shift;
  return wide;
}

export function signExtend(value: number, bits: number): number {
  return (value << (32 - bits)) >> (32 - bits);
}

/** `weight` is the share of `to` in 64ths. */
export function interpolate(from: number, to: number, weight: number): number {
  return (from * (64 - weight) + to * weight + 32) >> 6;
}
