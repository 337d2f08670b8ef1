import type { CodecName } from '../../../model/formats/internal-formats.js';
import { eac, etc1, etc2, etc2WithAlpha, punchthrough } from './etc.js';
import type { BlockGenerator } from './generator.js';
import { dxt1, dxt3, dxt5, rgtc } from './s3tc.js';
import { astcBlocks } from './astc.js';
import { bptcFloatBlocks, bptcUnormBlocks } from './bptc.js';

export type { BlockGenerator } from './generator.js';

/** The sweeps of decoding cover each format whose codec has a generator here. */
export const GENERATORS: { readonly [Name in CodecName]?: BlockGenerator } = {
  'dxt1-rgb': dxt1,
  'dxt1-rgba': dxt1,
  dxt3,
  dxt5,
  rgtc1: rgtc(1, false),
  'rgtc1-signed': rgtc(1, true),
  rgtc2: rgtc(2, false),
  'rgtc2-signed': rgtc(2, true),
  etc1,
  'etc2-rgb': etc2,
  'etc2-punchthrough': punchthrough,
  'etc2-rgba': etc2WithAlpha,
  'eac-r11': eac(1),
  'eac-r11-signed': eac(1),
  'eac-rg11': eac(2),
  'eac-rg11-signed': eac(2),
  astc: astcBlocks,
  bptc: bptcUnormBlocks,
  'bptc-float': bptcFloatBlocks,
  'bptc-float-signed': bptcFloatBlocks,
};
