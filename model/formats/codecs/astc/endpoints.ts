// The two colours that each LDR endpoint mode of ASTC makes of its values.
import { clamp } from '../../../bounds.js';
import { signExtend } from '../bit-reader.js';

export type Endpoints = [from: number[], to: number[]];

const opaque = ([r, g, b, a = 255]: number[]): number[] => [r!, g!, b!, a];
const grey = ([luminance, a = 255]: number[]): number[] => [luminance!, luminance!, luminance!, a];
const brightness = ([r, g, b]: number[]): number => r! + g! + b!;
const towardsBlue = ([r, g, b, a]: number[]): number[] => [(r! + b!) >> 1, (g! + b!) >> 1, b!, a!];

/** The values alternate between the two endpoints. */
function direct(values: number[]): Endpoints {
  return [values.filter((_, i) => i % 2 === 0), values.filter((_, i) => i % 2 === 1)];
}

/** Each second value is a signed offset of six bits, and lends its top bit to the base before it. */
function offset(values: number[]): Endpoints {
  const [bases, offsets] = direct(values);
  const from = bases.map((base, i) => (base >> 1) | (offsets[i]! & 0x80));
  return [from, from.map((base, i) => base + signExtend(offsets[i]! >> 1, 6))];
}

function luminances([from, to]: Endpoints): Endpoints {
  return [grey(from), grey(to)];
}

/** Endpoints that are stored with the brighter first ask for blue contraction. */
function colors([from, to]: Endpoints): Endpoints {
  if (brightness(to) >= brightness(from)) return [opaque(from), opaque(to)];
  return [towardsBlue(opaque(to)), towardsBlue(opaque(from))];
}

function scaled(values: number[]): Endpoints {
  const rgb = values.slice(0, 3);
  const [scale, fromAlpha = 255, toAlpha = 255] = values.slice(3);
  return [
    [...rgb.map((value) => (value * scale!) >> 8), fromAlpha],
    [...rgb, toAlpha],
  ];
}

function luminanceOffset([low, high]: number[]): Endpoints {
  const base = (low! >> 2) | (high! & 0xc0);
  return luminances([[base], [base + (high! & 0x3f)]]);
}

const MODES: Record<number, (values: number[]) => Endpoints> = {
  0: (values) => luminances(direct(values)),
  1: luminanceOffset,
  4: (values) => luminances(direct(values)),
  5: (values) => luminances(offset(values)),
  6: scaled,
  8: (values) => colors(direct(values)),
  9: (values) => colors(offset(values)),
  10: scaled,
  12: (values) => colors(direct(values)),
  13: (values) => colors(offset(values)),
};

export const LDR_ENDPOINT_MODES = Object.keys(MODES).map(Number);

/** RGBA bytes, or undefined for an HDR mode. */
export function decodeEndpoints(mode: number, values: number[]): number[][] | undefined {
  return MODES[mode]?.(values).map((rgba) => rgba.map((value) => clamp(value, 0, 255)));
}
