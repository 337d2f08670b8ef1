import type { CodecName } from '../../../model/formats/internal-formats.js';
import type { BlockGenerator } from './generator.js';
import { astcBlocks } from './astc.js';
import { bptcFloatBlocks, bptcUnormBlocks } from './bptc.js';

export type { BlockGenerator } from './generator.js';

/** The sweeps of decoding cover each format whose codec has a generator here. */
export const GENERATORS: { readonly [Name in CodecName]?: BlockGenerator } = {
  astc: astcBlocks,
  bptc: bptcUnormBlocks,
  'bptc-float': bptcFloatBlocks,
  'bptc-float-signed': bptcFloatBlocks,
};
