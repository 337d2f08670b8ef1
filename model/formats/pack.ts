// What a texel may become as it is packed into client memory.
import { HIGH, OPAQUE_BLACK, clamp, copyOf, powerOfTwo, setChannel, widenChannel } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { ARITHMETIC, FLOAT_ROUNDING } from '../precision.js';
import { plainFormOf } from './compressed-formats.js';
import { FORMATS, isFloat } from './internal-formats.js';
import type { Format } from './internal-formats.js';
import type { PixelFormat, PixelType } from './pixel-types.js';
import { ALL_EXACT, store } from './storage.js';
import { componentBits } from './unpack.js';

/** The internal format that rounds as each narrow float type does. */
const NARROW_FLOATS = new Map<PixelType['encoding'], Format>([
  ['half', FORMATS.get('RGBA16F')!],
  ['smallFloats', FORMATS.get('R11F_G11F_B10F')!],
  ['sharedExponent', FORMATS.get('RGB9_E5')!],
]);

function packNormalized(group: Bounds, channel: number, stored: Format, bits: number, signed: boolean): void {
  const sameCodes =
    stored.layout?.format.aspect === 'color' &&
    stored.storage === (signed ? 'snorm' : 'unorm') &&
    stored.bits[channel] === bits &&
    bits >= 8;
  if (!sameCodes) {
    const least = signed ? -1 : 0;
    const largest = powerOfTwo(signed ? bits - 1 : bits) - 1;
    widenChannel(group, channel, ARITHMETIC);
    // The spec clamps a float image to [0, 1] even for a signed type, and its table of conversions does not.
    const top = clamp(group[HIGH + channel]!, isFloat(stored.compressed ? plainFormOf(stored) : stored) ? 0 : least, 1);
    group[channel] = Math.floor(clamp(group[channel]!, least, 1) * largest) / largest;
    group[HIGH + channel] = Math.ceil(top * largest) / largest;
  }
  widenChannel(group, channel, FLOAT_ROUNDING);
}

/** Turns the texel's values in one channel of a group into those of the component that is packed from them. */
function packComponent(group: Bounds, stored: Format, format: PixelFormat, type: PixelType, index: number): void {
  const channel = format.channels[index]!;
  const bits = componentBits(type, index);
  const signed = type.encoding === 'signed';
  const largest = powerOfTwo(signed ? bits - 1 : bits) - 1;
  const least = signed ? -largest - 1 : 0;
  const low = group[channel]!;
  const high = group[HIGH + channel]!;
  if (!Number.isFinite(low + high)) setChannel(group, channel, NaN);
  else if (format.aspect === 'stencil' || (format.aspect === 'depth' && index === 1)) {
    if (bits > 0 && high > largest) setChannel(group, channel, low === high ? low & largest : NaN);
  } else if (format.integer) setChannel(group, channel, clamp(low, least, largest), clamp(high, least, largest));
  else if (bits > 0) packNormalized(group, channel, stored, bits, signed);
  else if (isFloat(stored)) setChannel(group, channel, Math.fround(low), Math.fround(high));
  else widenChannel(group, channel, ARITHMETIC);
}

/** Before GL 4.2, a value f may be packed as the signed code ((2^b - 1) f - 1) / 2, which is up to one lower. */
export function withEarlySigned(group: Bounds, format: PixelFormat, type: PixelType): Bounds {
  if (type.encoding !== 'signed' || format.integer || format.aspect === 'stencil') return group;
  const code = 1 / (powerOfTwo(type.bytes * 8 - 1) - 1);
  const wider = copyOf(group);
  for (const channel of format.channels) wider[channel]! -= code;
  return wider;
}

/** The bounds of what `readGroup` finds where a texel was packed. */
export function packed(texel: Bounds, stored: Format, format: PixelFormat, type: PixelType): Bounds {
  const group = copyOf(OPAQUE_BLACK);
  // Stencil beside depth is the second channel of its texel, and alone it is the first of its group.
  const shift = format.aspect === 'stencil' && stored.base === 'DEPTH_STENCIL' ? 1 : 0;
  for (let index = 0; index < format.channels.length; index++) {
    const channel = format.channels[index]!;
    group[channel] = texel[channel + shift]!;
    group[HIGH + channel] = texel[HIGH + channel + shift]!;
    packComponent(group, stored, format, type, index);
  }
  const narrow = NARROW_FLOATS.get(type.encoding);
  return narrow ? store(group, narrow, ALL_EXACT) : group;
}
