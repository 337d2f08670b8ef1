// What a texel may become as it is packed into client memory.
import { HIGH, clamp, exactly, powerOfTwo, setChannel } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { ARITHMETIC } from '../precision.js';
import { plainFormOf } from './compressed-formats.js';
import { FORMATS, isFloat } from './internal-formats.js';
import type { Format } from './internal-formats.js';
import type { PixelFormat, PixelType } from './pixel-types.js';
import { store } from './storage.js';
import { componentBits } from './unpack.js';

/** The internal format that rounds as each narrow float type does. */
const NARROW_FLOATS: Partial<Record<PixelType['encoding'], string>> = {
  half: 'RGBA16F',
  smallFloats: 'R11F_G11F_B10F',
  sharedExponent: 'RGB9_E5',
};

/** Observed values are compared as 32-bit floats. */
const FLOAT_ROUNDING = 2 ** -23;

type Interval = readonly [low: number, high: number];

function widened([low, high]: Interval, share: number): Interval {
  return [low - Math.abs(low) * share, high + Math.abs(high) * share];
}

function asNormalized(value: Interval, stored: Format, channel: number, bits: number, signed: boolean): Interval {
  const least = signed ? -1 : 0;
  const sameCodes =
    stored.layout?.format.aspect === 'color' &&
    stored.storage === (signed ? 'snorm' : 'unorm') &&
    stored.bits[channel] === bits &&
    bits >= 8;
  if (sameCodes) return widened(value, FLOAT_ROUNDING);
  const largest = powerOfTwo(signed ? bits - 1 : bits) - 1;
  const [low, high] = widened(value, ARITHMETIC);
  // The spec clamps a float image to [0, 1] even for a signed type, and its table of conversions does not.
  const top = clamp(high, isFloat(stored.compressed ? plainFormOf(stored) : stored) ? 0 : least, 1);
  const codes = [Math.floor(clamp(low, least, 1) * largest), Math.ceil(top * largest)] as const;
  return widened([codes[0] / largest, codes[1] / largest], FLOAT_ROUNDING);
}

function asComponent(value: Interval, stored: Format, format: PixelFormat, type: PixelType, index: number): Interval {
  const bits = componentBits(type, index);
  const signed = type.encoding === 'signed';
  const largest = powerOfTwo(signed ? bits - 1 : bits) - 1;
  const [low, high] = value;
  if (format.aspect === 'stencil' || (format.aspect === 'depth' && index === 1)) {
    if (bits === 0 || high <= largest) return value;
    return low === high ? [low & largest, low & largest] : [NaN, NaN];
  }
  const least = signed ? -largest - 1 : 0;
  if (format.integer) return [clamp(low, least, largest), clamp(high, least, largest)];
  if (bits > 0) return asNormalized(value, stored, format.channels[index]!, bits, signed);
  return isFloat(stored) ? [Math.fround(low), Math.fround(high)] : widened(value, ARITHMETIC);
}

/** Before GL 4.2, a value f may be packed as the signed code ((2^b - 1) f - 1) / 2, which is up to one lower. */
export function withEarlySigned(group: Bounds, format: PixelFormat, type: PixelType): Bounds {
  if (type.encoding !== 'signed' || format.integer || format.aspect === 'stencil') return group;
  const code = 1 / (powerOfTwo(type.bytes * 8 - 1) - 1);
  const wider = group.slice();
  for (const channel of format.channels) wider[channel]! -= code;
  return wider;
}

/** The bounds of what `readGroup` finds where a texel was packed. */
export function packed(texel: Bounds, stored: Format, format: PixelFormat, type: PixelType): Bounds {
  const group = exactly([0, 0, 0, 1]);
  const narrow = FORMATS.get(NARROW_FLOATS[type.encoding] ?? '');
  // Stencil beside depth is the second channel of its texel, and alone it is the first of its group.
  const shift = Number(format.aspect === 'stencil' && stored.base === 'DEPTH_STENCIL');
  format.channels.forEach((channel, index) => {
    const value = [texel[channel + shift]!, texel[HIGH + channel + shift]!] as const;
    if (!Number.isFinite(value[0] + value[1])) setChannel(group, channel, NaN);
    else setChannel(group, channel, ...asComponent(value, stored, format, type, index));
  });
  return narrow ? store(group, narrow, [true, true, true, true]) : group;
}
