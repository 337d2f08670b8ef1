// The fixed-point formats of BPTC (ARB_texture_compression_bptc), also known as BC7.
import { exactly } from '../../../bounds.js';
import { ALL_EXACT, store } from '../../storage.js';
import { BitReader, interpolate, replicate } from '../bit-reader.js';
import { wholeBlocks } from '../whole-blocks.js';
import { partitionOf, readWeights } from './partitions.js';

/** The widths of a mode's fields, in bits. */
interface UnormMode {
  subsets: number;
  partition?: number;
  rotation?: number;
  selection?: number;
  color: number;
  alpha?: number;
  /** How many endpoints share each of the bits that go below all their channels. */
  sharing?: number;
  indices: number[];
}

export const UNORM_MODES: readonly UnormMode[] = [
  { subsets: 3, partition: 4, color: 4, sharing: 1, indices: [3] },
  { subsets: 2, partition: 6, color: 6, sharing: 2, indices: [3] },
  { subsets: 3, partition: 6, color: 5, indices: [2] },
  { subsets: 2, partition: 6, color: 7, sharing: 1, indices: [2] },
  { subsets: 1, rotation: 2, selection: 1, color: 5, alpha: 6, indices: [2, 3] },
  { subsets: 1, rotation: 2, color: 7, alpha: 8, indices: [2, 2] },
  { subsets: 1, color: 7, alpha: 7, sharing: 1, indices: [4] },
  { subsets: 2, partition: 6, color: 5, alpha: 5, sharing: 1, indices: [2] },
];

/** For each channel, the byte of each endpoint. */
function readEndpoints(reader: BitReader, { subsets, color, alpha = 0, sharing }: UnormMode): number[][] {
  const fields = (count: number, bits: number): number[] => Array.from({ length: count }, () => reader.read(bits));
  const widths = [color, color, color, alpha];
  const stored = widths.map((bits) => fields(2 * subsets, bits));
  const lowest = sharing ? fields((2 * subsets) / sharing, 1) : [];
  return widths.map((bits, channel) =>
    stored[channel]!.map((value, endpoint) => {
      if (bits === 0) return 255;
      if (!sharing) return replicate(value, bits, 8);
      return replicate(2 * value + lowest[Math.floor(endpoint / sharing)]!, bits + 1, 8);
    }),
  );
}

export const bptcUnorm = wholeBlocks((block, format) => {
  const reader = new BitReader(block);
  const mode = UNORM_MODES.find(() => reader.read(1) === 1);
  // GL reserves this encoding, and gives it no colour.
  if (!mode) return () => undefined;
  const partition = partitionOf(mode.subsets, reader.read(mode.partition ?? 0));
  const rotation = reader.read(mode.rotation ?? 0);
  const swapped = reader.read(mode.selection ?? 0) === 1;
  const endpoints = readEndpoints(reader, mode);
  const weights = mode.indices.map((bits) => readWeights(reader, partition, bits));
  if (swapped) weights.reverse();
  return (x, y) => {
    const texel = 4 * y + x;
    const first = 2 * partition[texel]!.subset;
    const rgba = endpoints.map(
      (ends, channel) => interpolate(ends[first]!, ends[first + 1]!, weights.at(channel < 3 ? 0 : -1)![texel]!) / 255,
    );
    if (rotation > 0) [rgba[rotation - 1], rgba[3]] = [rgba[3]!, rgba[rotation - 1]!];
    return store(exactly(rgba), format, ALL_EXACT);
  };
});
