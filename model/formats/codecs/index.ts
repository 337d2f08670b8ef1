import type { CodecName } from '../internal-formats.js';
import { astc } from './astc/index.js';
import { bptcFloat } from './bptc/float.js';
import { bptcUnorm } from './bptc/unorm.js';
import type { BlockCodec } from './codec.js';
import { eac, etc1, etc2, etc2WithAlpha } from './etc.js';
import { rgtc } from './rgtc.js';
import { dxt1, dxt3, dxt5 } from './s3tc.js';

export const CODECS: { readonly [Name in CodecName]?: BlockCodec } = {
  'dxt1-rgb': dxt1,
  'dxt1-rgba': dxt1,
  dxt3,
  dxt5,
  etc1,
  'etc2-rgb': etc2,
  'etc2-punchthrough': etc2,
  'etc2-rgba': etc2WithAlpha,
  'eac-r11': eac,
  'eac-r11-signed': eac,
  'eac-rg11': eac,
  'eac-rg11-signed': eac,
  astc,
  bptc: bptcUnorm,
  'bptc-float': bptcFloat,
  'bptc-float-signed': bptcFloat,
  rgtc1: rgtc,
  'rgtc1-signed': rgtc,
  rgtc2: rgtc,
  'rgtc2-signed': rgtc,
};
