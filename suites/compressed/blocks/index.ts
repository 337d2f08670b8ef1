import type { CodecName } from '../../../model/formats/internal-formats.js';
import type { BlockGenerator } from './generator.js';

export type { BlockGenerator } from './generator.js';

/** The sweeps of decoding cover each format whose codec has a generator here. */
export const GENERATORS: { readonly [Name in CodecName]?: BlockGenerator } = {};
