/** What four channels may be: the lowest value of each, then the highest. An infinite end is unspecified. */
export type Bounds = number[];

/** Where the upper ends start. */
export const HIGH = 4;

/** Starting from fractions keeps every Bounds one kind of array to the JavaScript engine. */
function blank(): Bounds {
  return [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5];
}

export function exactly(rgba: readonly number[]): Bounds {
  const bounds = blank();
  for (let c = 0; c < 4; c++) bounds[c] = bounds[HIGH + c] = rgba[c]!;
  return bounds;
}

export const OPAQUE_BLACK: Readonly<Bounds> = exactly([0, 0, 0, 1]);

/** Unlike `slice`, this needs no call into the JavaScript engine. */
export function copyOf(bounds: Readonly<Bounds>): Bounds {
  const copy = blank();
  for (let end = 0; end < 8; end++) copy[end] = bounds[end]!;
  return copy;
}

export function unspecified(): Bounds {
  return [-Infinity, -Infinity, -Infinity, -Infinity, Infinity, Infinity, Infinity, Infinity];
}

export function setChannel(bounds: Bounds, channel: number, low: number, high: number = low): void {
  const known = !Number.isNaN(low + high);
  bounds[channel] = known ? low : -Infinity;
  bounds[HIGH + channel] = known ? high : Infinity;
}

/** Moves both ends of a channel outwards by a share of themselves. */
export function widenChannel(bounds: Bounds, channel: number, share: number): void {
  const low = bounds[channel]! - Math.abs(bounds[channel]!) * share;
  const high = bounds[HIGH + channel]! + Math.abs(bounds[HIGH + channel]!) * share;
  // Written out, since numbers that are handed to setChannel would be boxed.
  const known = !Number.isNaN(low + high);
  bounds[channel] = known ? low : -Infinity;
  bounds[HIGH + channel] = known ? high : Infinity;
}

/** The least bounds that hold both. */
export function hull(a: Bounds | undefined, b: Bounds): Bounds {
  if (!a || a === b) return b;
  const both = blank();
  for (let c = 0; c < 4; c++) {
    both[c] = Math.min(a[c]!, b[c]!);
    both[HIGH + c] = Math.max(a[HIGH + c]!, b[HIGH + c]!);
  }
  return both;
}

export function admits(bounds: Bounds, channel: number, value: number): boolean {
  const low = bounds[channel]!;
  const high = bounds[HIGH + channel]!;
  return (value >= low && value <= high) || (low === -Infinity && high === Infinity);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

const POWERS = Array.from({ length: 320 }, (_, i) => 2 ** (i - 160));

/** For a whole exponent in a 32-bit float's range. The operator is far slower, and this is done for every channel. */
export function powerOfTwo(exponent: number): number {
  return POWERS[exponent + 160]!;
}
