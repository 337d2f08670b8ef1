// The formats that desktop GL compresses plain pixels into, as an axis.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { Context } from '../../model/context.js';
import { COMPRESSED_FORMATS, plainFormOf } from '../../model/formats/compressed-formats.js';
import { FORMATS } from '../../model/formats/internal-formats.js';
import type { Format } from '../../model/formats/internal-formats.js';
import { desktopHas } from '../../model/formats/triples.js';
import { mayPunchThrough } from '../../model/state/compression.js';
import type { LabelledEncoding } from '../framework/encodings.js';
import { store } from '../framework/steps.js';

/** With the pixels that are nearest to what it stores, and that leave a one-bit alpha opaque. */
export interface Compressing extends LabelledEncoding {
  stored: Format;
  /** The size of its blocks is known. */
  specific: boolean;
}

function compressing(stored: Format): Compressing {
  const { name, base } = stored;
  const { storage } = plainFormOf(stored);
  return {
    label: name,
    internalformat: name,
    format: mayPunchThrough(stored) ? 'RGB' : base,
    type: storage === 'unorm' ? 'UNSIGNED_BYTE' : storage === 'snorm' ? 'BYTE' : 'FLOAT',
    stored,
    specific: COMPRESSED_FORMATS.has(name),
  };
}

/** ETC2 is left to the sweeps of triples, since a driver may have no encoder for it at all. */
export const COMPRESSING: readonly Compressing[] = [...FORMATS.values()]
  .filter(({ compressed, name }) => compressed && COMPRESSED_FORMATS.get(name)?.family !== 'ETC2')
  .map(compressing);

const KINDS: readonly EnumName[] = [
  'COMPRESSED_RGBA_BPTC_UNORM',
  'COMPRESSED_RGB_BPTC_SIGNED_FLOAT',
  'COMPRESSED_RED_RGTC1',
  'COMPRESSED_SIGNED_RG_RGTC2',
];

/** One of each kind of number, and of each size of block. */
export const COMPRESSING_KINDS = KINDS.map((name) => compressing(FORMATS.get(name)!));

/** The steps with rows that have no padding, or the extension that the format needs. */
export function whereOffered(context: Context, { stored }: Compressing, steps: Step[]): Step[] | string {
  return desktopHas(context, stored) ? [...store({ UNPACK_ALIGNMENT: 1 }), ...steps] : stored.availability.name;
}
