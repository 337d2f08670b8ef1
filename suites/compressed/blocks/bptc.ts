import { FLOAT_MODES } from '../../../model/formats/codecs/bptc/float-modes.js';
import { UNORM_MODES } from '../../../model/formats/codecs/bptc/unorm.js';
import { noiseBlock, setBits } from './bit-fields.js';
import type { BlockGenerator } from './generator.js';

const numberOf = (mode: string): number => Number(mode.slice('mode-'.length));

export const bptcUnormBlocks: BlockGenerator = {
  modes: () => UNORM_MODES.map((_, number) => `mode-${number}`),
  block: (_, mode, seed) => setBits(noiseBlock(seed), 0, numberOf(mode) + 1, 1 << numberOf(mode)),
};

export const bptcFloatBlocks: BlockGenerator = {
  modes: () => [...[...FLOAT_MODES.keys()].map((number) => `mode-${number}`), 'extremes', 'reserved'],
  block(_, mode, seed) {
    const block = noiseBlock(seed);
    // The four reserved numbers differ in bits 2 and 3 alone.
    if (mode === 'reserved') return setBits(block, 0, 5, block[0]! | 0b10011);
    if (mode !== 'extremes') return setBits(block, 0, numberOf(mode) < 2 ? 2 : 5, numberOf(mode));
    // Mode 3 has six plain fields of ten bits. Zero and the ends of either range are scaled by rules of their own.
    noiseBlock(~seed)
      .subarray(0, 6)
      .forEach((byte, field) => setBits(block, 5 + 10 * field, 10, [0, 1, 511, 512, 513, 1023][byte % 6]!));
    return setBits(block, 0, 5, 3);
  },
};
