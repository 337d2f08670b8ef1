import type { CodecName } from '../internal-formats.js';
import type { BlockCodec } from './codec.js';
import { eac, etc1, etc2, etc2WithAlpha } from './etc.js';
import { rgtc } from './rgtc.js';
import { dxt1, dxt3, dxt5 } from './s3tc.js';

/** The texels of a format that has no codec here are unspecified, though its blocks are known. */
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
  rgtc1: rgtc,
  'rgtc1-signed': rgtc,
  rgtc2: rgtc,
  'rgtc2-signed': rgtc,
};
