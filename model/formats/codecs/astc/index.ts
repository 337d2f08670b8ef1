// The LDR profile of ASTC (KHR_texture_compression_astc_ldr), in blocks of two dimensions.
import { exactly, setChannel, unspecified } from '../../../bounds.js';
import type { Bounds } from '../../../bounds.js';
import { WIDER_STORAGE_STEPS } from '../../../precision.js';
import type { Format } from '../../internal-formats.js';
import { BitReader, interpolate } from '../bit-reader.js';
import { wholeBlocks } from '../whole-blocks.js';
import type { BlockTexels } from '../whole-blocks.js';
import { decodeEndpoints } from './endpoints.js';
import { readSequence, unquantizeColor } from './integers.js';
import { isVoidExtent, layoutOfBlock, valuesOfMode } from './layout.js';
import type { Layout } from './layout.js';
import { partitioning } from './partitions.js';
import { weightsOf } from './weights.js';

/** A linear format may give NaN in place of magenta, or decode HDR, so only an sRGB one has a known error colour. */
function errorColor({ srgb }: Format): Bounds | undefined {
  return srgb ? exactly([1, 0, 1, 1]) : undefined;
}

/**
 * Sets a channel from the 16-bit values that the editions of the spec give it. A decoder may keep the top byte or a
 * half float, and dEQP accepts the byte on either side of that, which takes in both.
 */
function setDecoded(bounds: Bounds, channel: number, one: number, other = one): void {
  const least = Math.min(one, other);
  const half = least === 65535 ? 65536 : least & -(1 << Math.max(0, 21 - Math.clz32(least)));
  const low = Math.floor((255 * half) / 65536) - WIDER_STORAGE_STEPS;
  const high = Math.ceil(Math.max(one, other) / 257) + WIDER_STORAGE_STEPS;
  setChannel(bounds, channel, Math.max(0, low / 255), Math.min(1, high / 255));
}

function voidExtent(block: Uint8Array, format: Format): BlockTexels {
  const reader = new BitReader(block, 9);
  const [hdr, reserved] = [reader.read(1), reader.read(2)];
  const [left, right, bottom, top] = [13, 13, 13, 13].map((bits) => reader.read(bits));
  const rgba = [16, 16, 16, 16].map((bits) => reader.read(bits));
  const unbounded = (left! & right! & bottom! & top!) === 0x1fff;
  if (hdr) return () => errorColor(format);
  // These are illegal, but the LDR profile need not check an extent, and dEQP's decoder ignores the reserved bits.
  if (reserved !== 3 || !(unbounded || (left! < right! && bottom! < top!))) return () => undefined;
  return () => {
    const bounds = unspecified();
    rgba.forEach((value, channel) => setDecoded(bounds, channel, value));
    return bounds;
  };
}

function interpolated(block: Uint8Array, format: Format, layout: Layout): BlockTexels {
  const { grid, endpointModes, partitionSeed, secondPlaneChannel, colors } = layout;
  const values = readSequence(block, colors.start, colors.count, colors.range).map((value) =>
    unquantizeColor(value, colors.range),
  );
  const endpoints = endpointModes.map((mode) => decodeEndpoints(mode, values.splice(0, valuesOfMode(mode))));
  const partitionAt = partitioning(partitionSeed, endpoints.length, format.block[0] * format.block[1]);
  const weightAt = weightsOf(block, grid, format.block);
  return (x, y) => {
    const ends = endpoints[partitionAt(x, y)];
    if (!ends) return errorColor(format);
    const bounds = unspecified();
    const firstWeight = weightAt(x, y, 0);
    for (let channel = 0; channel < 4; channel++) {
      const from = ends[0]![channel]!;
      const to = ends[1]![channel]!;
      const weight = channel === secondPlaneChannel ? weightAt(x, y, 1) : firstWeight;
      const repeated = interpolate(257 * from, 257 * to, weight);
      const centred = interpolate(256 * from + 128, 256 * to + 128, weight);
      // Editions differ on which of the two ways widens the alpha of an sRGB format.
      setDecoded(bounds, channel, format.srgb && channel < 3 ? centred : repeated, format.srgb ? centred : repeated);
    }
    return bounds;
  };
}

export const astc = wholeBlocks((block, format) => {
  if (isVoidExtent(new BitReader(block).read(9))) return voidExtent(block, format);
  const layout = layoutOfBlock(block, format.block);
  return typeof layout === 'string' ? () => errorColor(format) : interpolated(block, format, layout);
});
