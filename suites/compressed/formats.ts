// Compressed formats as an axis, and the sweeps that have one.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { isWebgl } from '../../gl/profiles.js';
import type { Profile } from '../../gl/profiles.js';
import type { Context } from '../../model/context.js';
import { COMPRESSED_FORMATS, hasCompressedFormat } from '../../model/formats/compressed-formats.js';
import type { CompressedFormat, CompressionFamily } from '../../model/formats/compressed-formats.js';
import type { Family } from '../framework/family.js';
import type { Labelled, Row } from '../framework/spelling.js';
import { sweep } from '../framework/sweep.js';
import type { Sweep } from '../framework/sweep.js';
import { enumName } from '../../gl/enums.js';

export type FormatValue = CompressedFormat & Labelled;

/** No extension brings these to a profile. */
const ABSENT: Partial<Record<Profile, readonly CompressionFamily[]>> = {
  gles2: ['RGTC', 'ETC2', 'BPTC'],
  gl45: ['ETC1'],
};

export function formatNamed(name: EnumName): FormatValue {
  const format = COMPRESSED_FORMATS.get(enumName(name))!;
  return { ...format, label: format.name };
}

const ALL = [...COMPRESSED_FORMATS.values()].map(({ name }) => formatNamed(name));

export function formatsOn(profile: Profile, among: readonly FormatValue[] = ALL): FormatValue[] {
  return among.filter(({ family }) => !ABSENT[profile]?.includes(family));
}

/** One of each family. */
export const FAMILY_FORMATS = (
  [
    'COMPRESSED_RGBA_S3TC_DXT1_EXT',
    'COMPRESSED_RG_RGTC2',
    'ETC1_RGB8_OES',
    'COMPRESSED_RGBA8_ETC2_EAC',
    'COMPRESSED_RGBA_BPTC_UNORM',
    'COMPRESSED_RGBA_ASTC_8x5',
  ] as const
).map(formatNamed);

/** Those, and others that drivers store in another way. */
export const VARIED_FORMATS = [
  ...FAMILY_FORMATS,
  ...(
    [
      'COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT',
      'COMPRESSED_SIGNED_RED_RGTC1',
      'COMPRESSED_SRGB8_ETC2',
      'COMPRESSED_R11_EAC',
    ] as const
  ).map(formatNamed),
];

/** A sweep whose cases enable their format's extension, and are skipped where that is not offered. */
export function formatSweep<R extends Row & { internalformat: FormatValue }>(declared: Sweep<R>): Family {
  return sweep({
    ...declared,
    extensions: ({ internalformat }, profile) => (isWebgl(profile) ? [internalformat.webglExtension] : []),
    steps: (row, context: Context): readonly Step[] | string =>
      hasCompressedFormat(context, row.internalformat)
        ? declared.steps(row, context)
        : row.internalformat.availability.name,
  });
}
