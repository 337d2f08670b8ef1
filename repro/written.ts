// What a reproducer checks of the memory that a call wrote pixels to.
import { writableSpans, writtenGrid } from '../judge/written.js';
import { HIGH } from '../model/bounds.js';
import { addressIn } from '../model/calls/packing.js';
import type { Written } from '../model/calls/packing.js';
import { componentBits } from '../model/formats/unpack.js';
import type { TexelAnswer } from '../model/sampling/lookup.js';
import type { Prediction } from '../model/state/state.js';
import type { Picture } from '../results/schema.js';

const MOST_SIDE = 32;

/** In the order that `expect_components` knows them by. */
const ENCODINGS = ['unsigned', 'signed', 'float', 'half', 'smallFloats', 'sharedExponent'];

export interface WrittenChecks {
  spans: number[];
  /** For each: its element's address and bytes, its own shift, bits and encoding, a divisor, and its bounds. */
  components: number[][];
  swapBytes: boolean;
}

function componentAt(written: Written, at: number, index: number): number[] {
  const { format, type } = written;
  if (type.encoding === 'floatAndStencil') return index === 0 ? [at, 4, 0, 32, 2, 1] : [at + 4, 4, 0, 8, 0, 1];
  const { shift, bits } = type.fields?.[index] ?? { shift: 0, bits: type.bytes * 8 };
  const stencil = format.aspect === 'stencil' || (format.aspect === 'depth' && index === 1);
  const normalized = componentBits(type, index) > 0 && !format.integer && !stencil;
  const divisor = normalized ? 2 ** (bits - Number(type.encoding === 'signed')) - 1 : 1;
  return [
    at + (type.fields ? 0 : index * type.bytes),
    type.bytes,
    shift,
    bits,
    ENCODINGS.indexOf(type.encoding),
    divisor,
  ];
}

/** Of a large image, the values are checked around the part that failed, or else in its first corner. */
export function writtenChecks(prediction: Prediction, texels?: TexelAnswer, picture?: Picture): WrittenChecks {
  const { written } = prediction;
  const spans = writableSpans(prediction, false).flat();
  if (!written || !texels) return { spans, components: [], swapBytes: false };
  const { columns, rows } = writtenGrid(written);
  const [left, bottom] = columns > MOST_SIDE || rows > MOST_SIDE ? [picture?.x ?? 0, picture?.y ?? 0] : [0, 0];
  const components: number[][] = [];
  for (let row = bottom; row < Math.min(rows, bottom + MOST_SIDE); row++) {
    for (let column = left; column < Math.min(columns, left + MOST_SIDE); column++) {
      const bounds = texels.at(column, row);
      const at = addressIn(written, column, row);
      for (const [index, channel] of written.format.channels.entries())
        components.push([...componentAt(written, at, index), bounds[channel]!, bounds[HIGH + channel]!]);
    }
  }
  return { spans, components, swapBytes: written.swapBytes };
}
