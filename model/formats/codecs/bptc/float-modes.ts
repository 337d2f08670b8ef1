// Where each mode of the float formats of BPTC keeps the bits of its endpoints.

// The fields that follow the mode's number, in the block's order: `g2.0-3` is bits 0 to 3 of green in endpoint 2.
// prettier-ignore
const LAYOUTS: Record<number, string> = {
  0: `g2.4 b2.4 b3.4 r0.0-9 g0.0-9 b0.0-9 r1.0-4 g3.4 g2.0-3 g1.0-4 b3.0 g3.0-3 b1.0-4 b3.1 b2.0-3 r2.0-4 b3.2
    r3.0-4 b3.3`,
  1: `g2.5 g3.4 g3.5 r0.0-6 b3.0 b3.1 b2.4 g0.0-6 b2.5 b3.2 g2.4 b0.0-6 b3.3 b3.5 b3.4 r1.0-5 g2.0-3 g1.0-5
    g3.0-3 b1.0-5 b2.0-3 r2.0-5 r3.0-5`,
  2: `r0.0-9 g0.0-9 b0.0-9 r1.0-4 r0.10 g2.0-3 g1.0-3 g0.10 b3.0 g3.0-3 b1.0-3 b0.10 b3.1 b2.0-3 r2.0-4 b3.2
    r3.0-4 b3.3`,
  6: `r0.0-9 g0.0-9 b0.0-9 r1.0-3 r0.10 g3.4 g2.0-3 g1.0-4 g0.10 g3.0-3 b1.0-3 b0.10 b3.1 b2.0-3 r2.0-3 b3.0
    b3.2 r3.0-3 g2.4 b3.3`,
  10: `r0.0-9 g0.0-9 b0.0-9 r1.0-3 r0.10 b2.4 g2.0-3 g1.0-3 g0.10 b3.0 g3.0-3 b1.0-4 b0.10 b2.0-3 r2.0-3 b3.1
    b3.2 r3.0-3 b3.4 b3.3`,
  14: `r0.0-8 b2.4 g0.0-8 g2.4 b0.0-8 b3.4 r1.0-4 g3.4 g2.0-3 g1.0-4 b3.0 g3.0-3 b1.0-4 b3.1 b2.0-3 r2.0-4 b3.2
    r3.0-4 b3.3`,
  18: `r0.0-7 g3.4 b2.4 g0.0-7 b3.2 g2.4 b0.0-7 b3.3 b3.4 r1.0-5 g2.0-3 g1.0-4 b3.0 g3.0-3 b1.0-4 b3.1 b2.0-3
    r2.0-5 r3.0-5`,
  22: `r0.0-7 b3.0 b2.4 g0.0-7 g2.5 g2.4 b0.0-7 g3.5 b3.4 r1.0-4 g3.4 g2.0-3 g1.0-5 g3.0-3 b1.0-4 b3.1 b2.0-3
    r2.0-4 b3.2 r3.0-4 b3.3`,
  26: `r0.0-7 b3.1 b2.4 g0.0-7 b2.5 g2.4 b0.0-7 b3.5 b3.4 r1.0-4 g3.4 g2.0-3 g1.0-4 b3.0 g3.0-3 b1.0-5 b2.0-3
    r2.0-4 b3.2 r3.0-4 b3.3`,
  30: `r0.0-5 g3.4 b3.0 b3.1 b2.4 g0.0-5 g2.5 b2.5 b3.2 g2.4 b0.0-5 g3.5 b3.3 b3.5 b3.4 r1.0-5 g2.0-3 g1.0-5
    g3.0-3 b1.0-5 b2.0-3 r2.0-5 r3.0-5`,
  3: `r0.0-9 g0.0-9 b0.0-9 r1.0-9 g1.0-9 b1.0-9`,
  7: `r0.0-9 g0.0-9 b0.0-9 r1.0-8 r0.10 g1.0-8 g0.10 b1.0-8 b0.10`,
  11: `r0.0-9 g0.0-9 b0.0-9 r1.0-7 r0.11-10 g1.0-7 g0.11-10 b1.0-7 b0.11-10`,
  15: `r0.0-9 g0.0-9 b0.0-9 r1.0-3 r0.15-10 g1.0-3 g0.15-10 b1.0-3 b0.15-10`,
};

export interface FloatMode {
  /** What each bit of the block is, in order. */
  layout: { endpoint: number; channel: number; bit: number }[];
  /** The bits of each channel of each endpoint. One with fewer than the first endpoint is a difference from that. */
  widths: number[][];
}

function parse(fields: string): FloatMode {
  const layout = [...fields.matchAll(/([rgb])(\d)\.(\d+)(?:-(\d+))?/g)].flatMap(([, name, endpoint, first, last]) => {
    const [from, to] = [Number(first), Number(last ?? first)];
    return Array.from({ length: Math.abs(to - from) + 1 }, (_, i) => ({
      endpoint: Number(endpoint),
      channel: 'rgb'.indexOf(name!),
      bit: from + i * Math.sign(to - from),
    }));
  });
  const widths: number[][] = [];
  for (const { endpoint, channel } of layout) (widths[endpoint] ??= [0, 0, 0])[channel]!++;
  return { layout, widths };
}

/** By number. The numbers that are missing are reserved. */
export const FLOAT_MODES: ReadonlyMap<number, FloatMode> = new Map(
  Object.entries(LAYOUTS).map(([number, fields]) => [Number(number), parse(fields)]),
);
