// The float formats of BPTC (ARB_texture_compression_bptc), also known as BC6H.
import { exactly, powerOfTwo } from '../../../bounds.js';
import { ALL_EXACT, store } from '../../storage.js';
import { BitReader, interpolate, signExtend } from '../bit-reader.js';
import { wholeBlocks } from '../whole-blocks.js';
import { FLOAT_MODES } from './float-modes.js';
import type { FloatMode } from './float-modes.js';
import { partitionOf, readWeights } from './partitions.js';

/** Spreads an endpoint over sixteen bits, of which a signed one spends one on its sign. */
function unquantize(value: number, bits: number, signed: boolean): number {
  if (bits === 16 || value === 0) return value;
  const sign = signed ? 1 : 0;
  const magnitude = Math.abs(value);
  const largest = magnitude >= (1 << (bits - sign)) - 1;
  return Math.sign(value) * (largest ? 0xffff >> sign : (2 * magnitude + 1) << (15 - bits));
}

function readEndpoints(reader: BitReader, { layout, widths }: FloatMode, signed: boolean): number[][] {
  const stored = widths.map(() => [0, 0, 0]);
  for (const { endpoint, channel, bit } of layout) stored[endpoint]![channel]! |= reader.read(1) << bit;
  const bits = widths[0]![0]!;
  return stored.map((rgb, endpoint) =>
    rgb.map((field, channel) => {
      const width = widths[endpoint]![channel]!;
      const whole = width < bits ? (stored[0]![channel]! + signExtend(field, width)) & ((1 << bits) - 1) : field;
      return unquantize(signed ? signExtend(whole, bits) : whole, bits, signed);
    }),
  );
}

/** An interpolated value is scaled to the bits of a half float. */
function toFloat(value: number, signed: boolean): number {
  const half = (Math.abs(value) * 31) >> (signed ? 5 : 6);
  const [exponent, mantissa] = [half >> 10, half & 1023];
  return Math.sign(value) * (exponent === 0 ? 2 * mantissa : 1024 + mantissa) * powerOfTwo(exponent - 25);
}

export const bptcFloat = wholeBlocks((block, format) => {
  const signed = format.codec === 'bptc-float-signed';
  const reader = new BitReader(block);
  const low = reader.read(2);
  const mode = FLOAT_MODES.get(low < 2 ? low : low + 4 * reader.read(3));
  if (!mode) return () => exactly([0, 0, 0, 1]);
  const endpoints = readEndpoints(reader, mode, signed);
  const split = endpoints.length === 4;
  const partition = split ? partitionOf(2, reader.read(5)) : partitionOf(1, 0);
  const weights = readWeights(reader, partition, split ? 3 : 4);
  return (x, y) => {
    const texel = 4 * y + x;
    const first = 2 * partition[texel]!.subset;
    const rgb = endpoints[first]!.map((from, channel) =>
      toFloat(interpolate(from, endpoints[first + 1]![channel]!, weights[texel]!), signed),
    );
    return store(exactly([...rgb, 1]), format, ALL_EXACT);
  };
});
