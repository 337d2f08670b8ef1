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
  const low = Math.min(Math.max(bounds[channel]!, least), 1);
  const high = Math.min(Math.max(bounds[HIGH + channel]!, least), 1);
  // Zero and the ends of the range are exact at every width.
  if (low === high && Math.floor(low) === low) {
    bounds[channel] = bounds[HIGH + channel] = low;
    return;
  }
  const largest = largestCode(format, channel);
  const lowest = exact ? low * largest : Math.floor((low - Math.abs(low) * ARITHMETIC) * largest);
  const highest = exact ? high * largest : Math.ceil((high + Math.abs(high) * ARITHMETIC) * largest);
  bounds[channel] = Math.max(least, (lowest - WIDER_STORAGE_STEPS) / largest);
  bounds[HIGH + channel] = Math.min(1, (highest + WIDER_STORAGE_STEPS) / largest);
}

function storeFloat(bounds: Bounds, format: Format, channel: number, exact: boolean): void {
  const mantissa = mantissaBits(format, channel);
  const smallest = powerOfTwo(format.bits[channel] === 32 ? -126 : -14);
  const largest = largestFloat(format, channel);
  const unsigned = format.storage === 'smallFloat';
  const depth = hasDepth(format);
  // The lower end moves down to a value that can be stored, and the upper end up.
  for (let end = channel, direction = -1; direction <= 1; end += HIGH, direction += 2) {
    const given = bounds[end]!;
    const kept = depth ? clamp(given, 0, 1) : unsigned ? Math.max(0, given) : given;
    const value = exact ? kept : kept + direction * Math.abs(kept) * ARITHMETIC;
    const magnitude = Math.abs(value);
    const outward = value * direction > 0;
    if (magnitude > largest) bounds[end] = Math.sign(value) * (outward ? (unsigned ? magnitude : Infinity) : largest);
    // Denormals may be flushed to zero.
    else if (magnitude < smallest && !outward) bounds[end] = 0;
    else {
      const step = powerOfTwo(Math.floor(Math.log2(Math.max(magnitude, smallest))) - mantissa);
      bounds[end] = (direction > 0 ? Math.ceil(value / step) : Math.floor(value / step)) * step;
    }
  }
}

function storeSharedExponent(bounds: Bounds): void {
  const kept = (end: number): number => clamp(bounds[end]!, 0, SHARED_EXPONENT_MAX);
  // Rounding the largest channel up can raise the exponent.
  const largest = Math.max(kept(HIGH), kept(HIGH + 1), kept(HIGH + 2)) * (1 + 2 ** -9);
  const step = powerOfTwo(Math.max(-16, Math.floor(Math.log2(largest))) - 8);
  for (let channel = 0; channel < 3; channel++) {
    const high = Math.max(Math.ceil(kept(HIGH + channel) / step) * step, bounds[HIGH + channel]!);
    const low = Math.floor(kept(channel) / step) * step;
    // A wider format may stand in for this one, and may flush what is a denormal to it.
    setChannel(bounds, channel, low < 2 ** -14 ? 0 : low, high);
  }
}

function storeInteger(bounds: Bounds, format: Format, channel: number): void {
  const range = rangeOf(format, channel);
  bounds[channel] = bounds[HIGH + channel] = Math.min(Math.max(bounds[channel]!, range[0]), range[1]);
}

/** Fills in the channels that a format lacks, as a lookup sees them. */
export function expand(bounds: Bounds, { base, channels }: Format): Bounds {
  if (channels.length === 4) return bounds;
  const luminance = base === 'LUMINANCE' || base === 'LUMINANCE_ALPHA';
  // A format lists its channels in order.
  for (let channel = 0, next = 0; channel < 4; channel++) {
    if (next < channels.length && channels[next] === channel) next++;
    else if (luminance && channel < 3) setChannel(bounds, channel, bounds[0]!, bounds[HIGH]);
    else bounds[channel] = bounds[HIGH + channel] = channel === 3 ? 1 : 0;
  }
  return bounds;
}

/** For `store`: every channel reaches the format with no arithmetic on the way. */
export const ALL_EXACT: readonly boolean[] = [true, true, true, true];
const NONE_EXACT: readonly boolean[] = [false, false, false, false];

/**
 * Turns RGBA values into what a texel of this format may hold, in place.
 * `exact` marks channels that reach the format with no arithmetic on the way.
 */
export function store(bounds: Bounds, format: Format, exact: readonly boolean[] = NONE_EXACT): Bounds {
  const { base, channels, storage } = format;
  const stencil = base === 'STENCIL_INDEX' ? 0 : base === 'DEPTH_STENCIL' ? 1 : -1;
  for (let index = 0; index < channels.length; index++) {
    const channel = channels[index]!;
    if (storage === 'lossy' || !Number.isFinite(bounds[channel]! + bounds[HIGH + channel]!))
      setChannel(bounds, channel, NaN);
    else if (channel === stencil) setChannel(bounds, channel, bounds[channel]! & 255);
    else if (storage === 'unorm' || storage === 'snorm') storeNormalized(bounds, format, channel, exact[channel]!);
    else if (storage === 'uint' || storage === 'int') storeInteger(bounds, format, channel);
    else if (storage !== 'sharedExponent') storeFloat(bounds, format, channel, exact[channel]!);
  }
  if (storage === 'sharedExponent') {
    // An infinite channel decides the exponent, and so the other two as well.
    if (Number.isFinite(bounds[0]! + bounds[1]! + bounds[2]!)) storeSharedExponent(bounds);
    else for (let channel = 0; channel < 3; channel++) setChannel(bounds, channel, NaN);
  }
  return expand(bounds, format);
}
