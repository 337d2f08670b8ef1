import { HIGH, clamp, powerOfTwo, setChannel } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { hasDepth } from './internal-formats.js';
import type { Format } from './internal-formats.js';
import { ARITHMETIC, COARSEST_FILTER_STEP, WIDER_STORAGE_STEPS } from '../precision.js';

const SHARED_EXPONENT_MAX = (511 / 512) * 2 ** 16;

/** The largest code of a normalized channel. */
function largestCode(format: Format, channel: number): number {
  return powerOfTwo(format.bits[channel]! - (format.storage === 'snorm' ? 1 : 0)) - 1;
}

function mantissaBits(format: Format, channel: number): number {
  const bits = format.bits[channel]!;
  return format.storage === 'sharedExponent' ? 8 : bits === 32 ? 23 : bits === 16 ? 10 : bits - 5;
}

function largestFloat(format: Format, channel: number): number {
  return (2 - powerOfTwo(-mantissaBits(format, channel))) * powerOfTwo(format.bits[channel] === 32 ? 127 : 15);
}

/** The distance between stored values of about this magnitude. */
export function stepOf(format: Format, channel: number, magnitude: number): number {
  if (format.storage === 'unorm' || format.storage === 'snorm') return 1 / largestCode(format, channel);
  return (
    Math.max(magnitude, powerOfTwo(format.bits[channel] === 32 ? -126 : -14)) *
    powerOfTwo(-mantissaBits(format, channel))
  );
}

/** The rounding that one blend of two values may add. */
export function filterStep(format: Format, channel: number, magnitude: number): number {
  const step = stepOf(format, channel, magnitude);
  return (format.storage === 'unorm' ? Math.min(step, COARSEST_FILTER_STEP) : step) + magnitude * ARITHMETIC;
}

/** The least and greatest values that a channel can hold. */
export function rangeOf(format: Format, channel: number): [least: number, greatest: number] {
  const bits = format.bits[channel]!;
  switch (format.storage) {
    case 'unorm':
      return [0, 1];
    case 'snorm':
      return [-1, 1];
    case 'uint':
      return [0, powerOfTwo(bits) - 1];
    case 'int':
      return [-powerOfTwo(bits - 1), powerOfTwo(bits - 1) - 1];
    case 'sharedExponent':
      return [0, SHARED_EXPONENT_MAX];
    default: {
      const largest = largestFloat(format, channel);
      return [format.storage === 'smallFloat' ? 0 : -largest, largest];
    }
  }
}

function storeNormalized(bounds: Bounds, format: Format, channel: number, exact: boolean): void {
  const least = format.storage === 'snorm' ? -1 : 0;
  const low = clamp(bounds[channel]!, least, 1);
  const high = clamp(bounds[HIGH + channel]!, least, 1);
  // Zero and the ends of the range are exact at every width.
  if (low === high && Number.isInteger(low)) return setChannel(bounds, channel, low);
  const largest = largestCode(format, channel);
  const lowest = exact ? low * largest : Math.floor((low - Math.abs(low) * ARITHMETIC) * largest);
  const highest = exact ? high * largest : Math.ceil((high + Math.abs(high) * ARITHMETIC) * largest);
  const slack = WIDER_STORAGE_STEPS;
  setChannel(bounds, channel, Math.max(least, (lowest - slack) / largest), Math.min(1, (highest + slack) / largest));
}

function storeFloat(bounds: Bounds, format: Format, channel: number, exact: boolean): void {
  const wide = format.bits[channel] === 32;
  const mantissa = mantissaBits(format, channel);
  const smallest = powerOfTwo(wide ? -126 : -14);
  const largest = largestFloat(format, channel);
  const unsigned = format.storage === 'smallFloat';
  const neighbour = (given: number, direction: 1 | -1): number => {
    const kept = hasDepth(format) ? clamp(given, 0, 1) : unsigned ? Math.max(0, given) : given;
    const value = exact ? kept : kept + direction * Math.abs(kept) * ARITHMETIC;
    const outward = value * direction > 0;
    if (Math.abs(value) > largest)
      return Math.sign(value) * (outward ? (unsigned ? Math.abs(value) : Infinity) : largest);
    // Denormals may be flushed to zero.
    if (Math.abs(value) < smallest && !outward) return 0;
    const step = powerOfTwo(Math.floor(Math.log2(Math.max(Math.abs(value), smallest))) - mantissa);
    return (direction > 0 ? Math.ceil(value / step) : Math.floor(value / step)) * step;
  };
  setChannel(bounds, channel, neighbour(bounds[channel]!, -1), neighbour(bounds[HIGH + channel]!, 1));
}

function storeSharedExponent(bounds: Bounds): void {
  const kept = bounds.map((end) => clamp(end, 0, SHARED_EXPONENT_MAX));
  // Rounding the largest channel up can raise the exponent.
  const largest = Math.max(kept[HIGH]!, kept[HIGH + 1]!, kept[HIGH + 2]!) * (1 + 2 ** -9);
  const step = 2 ** (Math.max(-16, Math.floor(Math.log2(largest))) - 8);
  for (let channel = 0; channel < 3; channel++) {
    const high = Math.max(Math.ceil(kept[HIGH + channel]! / step) * step, bounds[HIGH + channel]!);
    const low = Math.floor(kept[channel]! / step) * step;
    // A wider format may stand in for this one, and may flush what is a denormal to it.
    setChannel(bounds, channel, low < 2 ** -14 ? 0 : low, high);
  }
}

function storeChannel(bounds: Bounds, format: Format, channel: number, exact: boolean): void {
  const value = bounds[channel]!;
  const stencil = format.base === 'STENCIL_INDEX' || (format.base === 'DEPTH_STENCIL' && channel === 1);
  if (format.storage === 'lossy' || !Number.isFinite(value + bounds[HIGH + channel]!)) setChannel(bounds, channel, NaN);
  else if (stencil) setChannel(bounds, channel, value & 255);
  else if (format.storage === 'uint' || format.storage === 'int')
    setChannel(bounds, channel, clamp(value, ...rangeOf(format, channel)));
  else if (format.storage === 'unorm' || format.storage === 'snorm') storeNormalized(bounds, format, channel, exact);
  else if (format.storage !== 'sharedExponent') storeFloat(bounds, format, channel, exact);
}

/** Fills in the channels that a format lacks, as a lookup sees them. */
export function expand(bounds: Bounds, format: Format): Bounds {
  if (format.channels.length === 4) return bounds;
  const luminance = format.base === 'LUMINANCE' || format.base === 'LUMINANCE_ALPHA';
  for (let channel = 0; channel < 4; channel++) {
    if (format.channels.includes(channel)) continue;
    if (luminance && channel < 3) setChannel(bounds, channel, bounds[0]!, bounds[HIGH]);
    else setChannel(bounds, channel, channel === 3 ? 1 : 0);
  }
  return bounds;
}

/**
 * Turns RGBA values into what a texel of this format may hold, in place.
 * `exact` marks channels that reach the format with no arithmetic on the way.
 */
export function store(bounds: Bounds, format: Format, exact: readonly boolean[] = []): Bounds {
  for (const channel of format.channels) storeChannel(bounds, format, channel, exact[channel] ?? false);
  if (format.storage === 'sharedExponent') {
    // An infinite channel decides the exponent, and so the other two as well.
    if (Number.isFinite(bounds[0]! + bounds[1]! + bounds[2]!)) storeSharedExponent(bounds);
    else for (let channel = 0; channel < 3; channel++) setChannel(bounds, channel, NaN);
  }
  return expand(bounds, format);
}
