import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Codec } from './wire.js';

export const PAGE_CODEC: Codec = {
  encode: (bytes) => btoa(strFromU8(deflateSync(bytes, { level: 1, mem: 4 }), true)),
  decode: (text) => inflateSync(strToU8(atob(text), true)),
};
