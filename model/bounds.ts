/** What four channels may be: the lowest value of each, then the highest. An infinite end is unspecified. */
export type Bounds = number[];

/** Where the upper ends start. */
export const HIGH = 4;

export function exactly(rgba: readonly number[]): Bounds {
  return [rgba[0]!, rgba[1]!, rgba[2]!, rgba[3]!, rgba[0]!, rgba[1]!, rgba[2]!, rgba[3]!];
}

export function unspecified(): Bounds {
  return [-Infinity, -Infinity, -Infinity, -Infinity, Infinity, Infinity, Infinity, Infinity];
}

export function setChannel(bounds: Bounds, channel: number, low: number, high: number = low): void {
  const known = !Number.isNaN(low + high);
  bounds[channel] = known ? low : -Infinity;
  bounds[HIGH + channel] = known ? high : Infinity;
}

/** The least bounds that hold both. */
export function hull(a: Bounds | undefined, b: Bounds): Bounds {
  return a ? a.map((end, i) => (i < HIGH ? Math.min(end, b[i]!) : Math.max(end, b[i]!))) : b;
}

export function admits(bounds: Bounds, channel: number, value: number): boolean {
  const low = bounds[channel]!;
  const high = bounds[HIGH + channel]!;
  return (value >= low && value <= high) || (low === -Infinity && high === Infinity);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}
