// Between a texel's stored bits and its values.
import { HIGH, powerOfTwo, unspecified } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { CODECS } from './codecs/index.js';
import { isFloat } from './internal-formats.js';
import type { Format } from './internal-formats.js';
import { ALL_EXACT, expand, store } from './storage.js';
import { componentBits, readGroup } from './unpack.js';

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** What a texel may be, given the bytes of itself, or of its block and its place in that. */
export function decode(format: Format, bytes: Uint8Array | undefined, x = 0, y = 0): Bounds {
  const { layout, codec } = format;
  if (bytes && layout) return store(readGroup(viewOf(bytes), 0, layout.format, layout.type, false), format, ALL_EXACT);
  return expand((bytes && codec && CODECS[codec]?.decode(bytes, x, y, format)) || unspecified(), format);
}

/**
 * Whether a texel keeps these bits when uploaded in its format's own layout. An upload may go through values, which
 * changes a second spelling of a number, a denormal, an infinity or a NaN.
 */
export function survivesUpload(format: Format, bytes: Uint8Array): boolean {
  const view = viewOf(bytes);
  if (format.storage === 'sharedExponent') {
    const word = view.getUint32(0, true);
    const topMantissaBits = 0x4020100;
    return word >>> 27 === 0 || (word & topMantissaBits) !== 0;
  }
  if (format.storage === 'snorm') {
    const wide = format.bits[0] === 16;
    return format.channels.every((c) => (wide ? view.getInt16(2 * c, true) !== -32768 : view.getInt8(c) !== -128));
  }
  if (!isFloat(format)) return true;
  const { format: client, type } = format.layout!;
  const given = readGroup(view, 0, client, type, false);
  const stored = decode(format, bytes);
  return format.channels.every(
    (c) => stored[c] === given[c] && stored[HIGH + c] === given[c] && !Object.is(given[c], -0),
  );
}

/** The bits of an integer or normalized colour texel, if its bounds admit one code only in each channel. */
export function encode(format: Format, texel: Bounds): Uint8Array | undefined {
  const { layout, storage } = format;
  if (!layout || isFloat(format) || layout.format.aspect !== 'color') return undefined;
  let word = 0n;
  for (const c of format.channels) {
    const bits = componentBits(layout.type, c);
    const scale = layout.format.integer ? 1 : powerOfTwo(storage === 'snorm' ? bits - 1 : bits) - 1;
    const code = Math.ceil(texel[c]! * scale);
    // Two codes mean -1.
    if (code !== Math.floor(texel[HIGH + c]! * scale) || (storage === 'snorm' && code === -scale)) return undefined;
    word |= BigInt.asUintN(bits, BigInt(code)) << BigInt(layout.type.fields?.[c]!.shift ?? c * bits);
  }
  return Uint8Array.from({ length: format.bytes }, (_, i) => Number((word >> BigInt(8 * i)) & 255n));
}
