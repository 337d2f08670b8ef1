import type { CodecName } from '../internal-formats.js';
import type { BlockCodec } from './codec.js';
import { rgtc } from './rgtc.js';

/** The texels of a format that has no codec here are unspecified, though its blocks are known. */
export const CODECS: { readonly [Name in CodecName]?: BlockCodec } = {
  rgtc1: rgtc,
  'rgtc1-signed': rgtc,
  rgtc2: rgtc,
  'rgtc2-signed': rgtc,
};
