// What happens to a texel between storage and the shader, besides filtering.
import { HIGH, OPAQUE_BLACK, clamp, copyOf, setChannel, widenChannel } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import type { Context } from '../context.js';
import { hasDepth, isFloat } from '../formats/internal-formats.js';
import type { Format } from '../formats/internal-formats.js';
import type { Image } from '../state/image.js';
import {
  ARITHMETIC,
  DEPTH_REFERENCE,
  ES2_SHADER_FLOAT,
  ES2_SHADER_RANGE,
  MEDIUM_RANGE,
  SRGB_DECODE_STEPS,
  WIDER_STORAGE_STEPS,
  mediumRounding,
} from '../precision.js';
import { filterStep, stepOf } from '../formats/storage.js';

export function linearOf(encoded: number): number {
  return encoded <= 0.04045 ? encoded / 12.92 : ((encoded + 0.055) / 1.055) ** 2.4;
}

export function decodeSrgb(texel: Bounds): Bounds {
  const decoded = copyOf(texel);
  for (let c = 0; c < 3; c++) {
    const low = texel[c]!;
    const high = texel[HIGH + c]!;
    // The stored bounds already hold part of the step, except at 0 and 1, which are exact.
    const slack = low === high ? 0 : (SRGB_DECODE_STEPS - WIDER_STORAGE_STEPS) / 255;
    if (Number.isFinite(low + high)) setChannel(decoded, c, linearOf(low - slack), linearOf(high + slack));
  }
  return decoded;
}

const FAILS = 1;
const PASSES = 2;

/** The result of a comparison, by the set of outcomes that it may have. With none, its reference is no number. */
const COMPARED = [
  [NaN, NaN],
  [0, 0],
  [1, 1],
  [0, 1],
].map(([low, high]) => {
  const bounds = copyOf(OPAQUE_BLACK);
  setChannel(bounds, 0, low!, high);
  return bounds;
});

/** What each function gives when the reference is below, equal to and above the depth. */
const OUTCOMES: Record<string, { below: number; equal: number; above: number }> = {
  LEQUAL: { below: PASSES, equal: PASSES, above: FAILS },
  GEQUAL: { below: FAILS, equal: PASSES, above: PASSES },
  LESS: { below: PASSES, equal: FAILS, above: FAILS },
  GREATER: { below: FAILS, equal: FAILS, above: PASSES },
  EQUAL: { below: FAILS, equal: PASSES, above: FAILS },
  NOTEQUAL: { below: PASSES, equal: FAILS, above: PASSES },
  ALWAYS: { below: PASSES, equal: PASSES, above: PASSES },
  NEVER: { below: FAILS, equal: FAILS, above: FAILS },
};

export function compareDepth(texel: Bounds, format: Format, comparison: string, given: number): Bounds {
  const float = isFloat(format);
  const reference = float ? Math.fround(given) : clamp(given, 0, 1);
  // A fixed-point comparison may first convert the reference.
  const exact = Number.isInteger(float ? reference / DEPTH_REFERENCE : reference);
  const doubt = exact ? 0 : DEPTH_REFERENCE + (float ? 0 : stepOf(format, 0, 1));
  // An unsized format may be stored as floats, for which the reference is not clamped.
  const other = format.unsized ? given : reference;
  const low = Math.min(reference, other) - doubt;
  const high = Math.max(reference, other) + doubt;
  const { below, equal, above } = OUTCOMES[comparison]!;
  const outcomes =
    (low < texel[HIGH]! ? below : 0) |
    (low <= texel[HIGH]! && high >= texel[0]! ? equal : 0) |
    (high > texel[0]! ? above : 0);
  return COMPARED[outcomes]!;
}

/** One aspect of a depth-stencil texel. */
export function aspectOf(texel: Bounds, stencil: boolean): Bounds {
  const channel = stencil ? 1 : 0;
  const aspect = copyOf(OPAQUE_BLACK);
  setChannel(aspect, 0, texel[channel]!, texel[HIGH + channel]);
  return aspect;
}

export function widenForBlends(value: Bounds, format: Format, blends: number): Bounds {
  if (blends === 0) return value;
  const widened = copyOf(value);
  for (let c = 0; c < 4; c++) {
    // A channel that the format lacks may be stored and filtered all the same.
    const like = format.channels.includes(c) ? c : format.channels[0]!;
    const slack = blends * filterStep(format, like, Math.max(Math.abs(value[c]!), Math.abs(value[HIGH + c]!)));
    setChannel(widened, c, value[c]! - slack, value[HIGH + c]! + slack);
  }
  return widened;
}

/** What a float of ES 2.0 makes of values beyond its range. */
function limitRange(seen: Bounds, mediumBits: number | undefined): void {
  const range = mediumBits === undefined ? ES2_SHADER_RANGE : MEDIUM_RANGE;
  for (let c = 0; c < 4; c++) {
    const magnitude = Math.max(Math.abs(seen[c]!), Math.abs(seen[HIGH + c]!));
    if (magnitude > range) setChannel(seen, c, NaN);
    else if (magnitude < 1 / range) {
      // So small a half float has fewer bits, and may be rounded up.
      const most = mediumBits === undefined ? magnitude : magnitude + mediumRounding(mediumBits) / range;
      if (magnitude > 0 || mediumBits === undefined) setChannel(seen, c, -most, most);
    } else if (mediumBits !== undefined) {
      // An end of the interval may be below the range, though the other is not.
      if (seen[c]! > 0 && seen[c]! < 1 / range) seen[c] = 0;
      if (seen[HIGH + c]! < 0 && seen[HIGH + c]! > -1 / range) seen[HIGH + c] = 0;
    }
  }
}

/** Allows for the conversion to a shader's float. */
export function throughShader(value: Bounds, { es2, implementation }: Context, { format, extended }: Image): Bounds {
  // The depth extensions fix only the red channel.
  const redOnly = extended && hasDepth(format);
  if (!es2 && !redOnly && isFloat(format)) return value;
  const seen = copyOf(value);
  if (es2 || !isFloat(format)) {
    const bits = implementation.mediumBits;
    const relative = !es2 ? ARITHMETIC : bits === undefined ? ES2_SHADER_FLOAT : mediumRounding(bits);
    for (let c = 0; c < 4; c++) widenChannel(seen, c, relative);
    if (es2) limitRange(seen, bits);
  }
  if (redOnly) for (let c = 1; c < 4; c++) setChannel(seen, c, NaN);
  return seen;
}

const SOURCES = ['RED', 'GREEN', 'BLUE', 'ALPHA'];

export function swizzler(swizzles: readonly string[]): (value: Bounds) => Bounds {
  const sources = swizzles.map((name) => SOURCES.indexOf(name));
  if (sources.every((source, c) => source === c)) return (value) => value;
  return (value) => {
    const swizzled = copyOf(value);
    for (let c = 0; c < 4; c++) {
      const source = sources[c]!;
      if (source >= 0) setChannel(swizzled, c, value[source]!, value[HIGH + source]);
      else setChannel(swizzled, c, swizzles[c] === 'ONE' ? 1 : 0);
    }
    return swizzled;
  };
}
