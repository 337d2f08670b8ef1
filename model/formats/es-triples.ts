import { enumName, names } from '../../gl/enums.js';
import type { EnumName } from '../../gl/enums.js';
import { FORMATS, clientFormatOf } from './internal-formats.js';
import type { Format } from './internal-formats.js';

/** One way of uploading an image. */
export interface Triple {
  internalformat: EnumName;
  format: EnumName;
  type: EnumName;
  /** The format whose precision the image has. */
  effective: Format;
  /** All of these must be on. */
  extensions: readonly string[];
}

export interface EsTriple extends Triple {
  /** The first ES version that has it. */
  since: number;
  /** Some implementations of the extension have it and some do not, both within their rights. */
  optional?: boolean;
}

/** Where the internal format is left out, it is the format. */
type Entry =
  | readonly [format: EnumName, type: EnumName, effective: EnumName]
  | readonly [internalformat: EnumName, format: EnumName, type: EnumName, effective: EnumName];

function triples(extensions: string, entries: readonly Entry[], rest: Partial<EsTriple> = {}): EsTriple[] {
  return entries.map((entry) => {
    const [internalformat, format, type, effective] = entry.length === 4 ? entry : [entry[0], ...entry];
    return {
      internalformat,
      format,
      type,
      effective: FORMATS.get(effective)!,
      extensions: names(extensions),
      since: 20,
      ...rest,
    };
  });
}

const LEGACY_BASES = ['ALPHA', 'LUMINANCE', 'LUMINANCE_ALPHA'] as const;

function floats(extension: string, type: EnumName, bits: 16 | 32): EsTriple[] {
  const legacy = LEGACY_BASES.map((base): Entry => [base, type, `${base}${bits}F_ARB`]);
  return [
    ...triples(extension, [['RGBA', type, `RGBA${bits}F`], ['RGB', type, `RGB${bits}F`], ...legacy]),
    ...triples(`${extension} EXT_texture_rg`, [
      ['RED', type, `R${bits}F`],
      ['RG', type, `RG${bits}F`],
    ]),
  ];
}

/** Sized internal formats from OES_required_internalformat. */
function required(
  also: string,
  entries: readonly [format: EnumName, type: EnumName, ...sized: EnumName[]][],
): EsTriple[] {
  return entries.flatMap(([format, type, ...sized]) =>
    triples(
      `OES_required_internalformat ${also}`,
      sized.map((name) => [name, format, type, name]),
    ),
  );
}

const TEN = 'UNSIGNED_INT_2_10_10_10_REV';
const UNSIZED_DEPTH: Entry[] = [
  ['DEPTH_COMPONENT', 'UNSIGNED_SHORT', 'DEPTH_COMPONENT'],
  ['DEPTH_COMPONENT', 'UNSIGNED_INT', 'DEPTH_COMPONENT'],
];
const UNSIZED_DEPTH_STENCIL: Entry[] = [['DEPTH_STENCIL', 'UNSIGNED_INT_24_8', 'DEPTH24_STENCIL8']];

/** Every triple of any ES version or extension that the model knows. Earlier rows win. */
export const ES_TRIPLES: readonly EsTriple[] = [
  ...triples('', [
    ['RGBA', 'UNSIGNED_BYTE', 'RGBA8'],
    ['RGBA', 'UNSIGNED_SHORT_4_4_4_4', 'RGBA4'],
    ['RGBA', 'UNSIGNED_SHORT_5_5_5_1', 'RGB5_A1'],
    ['RGB', 'UNSIGNED_BYTE', 'RGB8'],
    ['RGB', 'UNSIGNED_SHORT_5_6_5', 'RGB565'],
    ['LUMINANCE_ALPHA', 'UNSIGNED_BYTE', 'LUMINANCE8_ALPHA8'],
    ['LUMINANCE', 'UNSIGNED_BYTE', 'LUMINANCE8'],
    ['ALPHA', 'UNSIGNED_BYTE', 'ALPHA8'],
  ]),
  ...[...FORMATS.values()].flatMap((sized) => {
    const entries = sized.esTypes.map((type): Entry => [sized.name, clientFormatOf(sized), type, sized.name]);
    return triples(sized.extension ?? '', entries, { since: 30 });
  }),
  ...triples('', [['STENCIL_INDEX8', 'STENCIL_INDEX', 'UNSIGNED_BYTE', 'STENCIL_INDEX8']], { since: 32 }),
  ...floats('OES_texture_float', 'FLOAT', 32),
  ...floats('OES_texture_half_float', 'HALF_FLOAT_OES', 16),
  ...triples('EXT_texture_rg', [
    ['RED', 'UNSIGNED_BYTE', 'R8'],
    ['RG', 'UNSIGNED_BYTE', 'RG8'],
  ]),
  ...triples('EXT_sRGB', [
    ['SRGB', 'UNSIGNED_BYTE', 'SRGB8'],
    ['SRGB_ALPHA', 'UNSIGNED_BYTE', 'SRGB8_ALPHA8'],
  ]),
  ...triples('EXT_texture_format_BGRA8888', [['BGRA', 'UNSIGNED_BYTE', 'BGRA8_EXT']]),
  // Added to the extension long after it first shipped.
  ...triples('EXT_texture_format_BGRA8888', [['BGRA8_EXT', 'BGRA', 'UNSIGNED_BYTE', 'BGRA8_EXT']], { optional: true }),
  ...triples('EXT_texture_type_2_10_10_10_REV', [
    ['RGBA', TEN, 'RGB10_A2'],
    ['RGB', TEN, 'RGB10'],
  ]),
  ...triples('OES_depth_texture', UNSIZED_DEPTH),
  ...triples('OES_depth_texture OES_packed_depth_stencil', UNSIZED_DEPTH_STENCIL),
  ...triples('WEBGL_depth_texture', [...UNSIZED_DEPTH, ...UNSIZED_DEPTH_STENCIL]),
  ...required('', [
    ['RGBA', 'UNSIGNED_BYTE', 'RGBA8', 'RGB5_A1', 'RGBA4'],
    ['RGB', 'UNSIGNED_BYTE', 'RGB8', 'RGB565'],
    ['RGBA', 'UNSIGNED_SHORT_4_4_4_4', 'RGBA4'],
    ['RGBA', 'UNSIGNED_SHORT_5_5_5_1', 'RGB5_A1'],
    ['RGB', 'UNSIGNED_SHORT_5_6_5', 'RGB565'],
    ['LUMINANCE_ALPHA', 'UNSIGNED_BYTE', 'LUMINANCE8_ALPHA8', 'LUMINANCE4_ALPHA4'],
    ['LUMINANCE', 'UNSIGNED_BYTE', 'LUMINANCE8'],
    ['ALPHA', 'UNSIGNED_BYTE', 'ALPHA8'],
  ]),
  ...required('EXT_texture_type_2_10_10_10_REV', [
    ['RGBA', TEN, 'RGB10_A2', 'RGB5_A1'],
    ['RGB', TEN, 'RGB10', 'RGB8', 'RGB565'],
  ]),
  // The one extension names these sized formats, and the other invites such additions without listing them.
  ...triples(
    'OES_required_internalformat EXT_texture_rg',
    [
      ['R8', 'RED', 'UNSIGNED_BYTE', 'R8'],
      ['RG8', 'RG', 'UNSIGNED_BYTE', 'RG8'],
    ],
    {
      optional: true,
    },
  ),
  ...required('OES_depth_texture', [
    ['DEPTH_COMPONENT', 'UNSIGNED_SHORT', 'DEPTH_COMPONENT16'],
    ['DEPTH_COMPONENT', 'UNSIGNED_INT', 'DEPTH_COMPONENT16'],
  ]),
  ...required('OES_depth_texture OES_depth24', [['DEPTH_COMPONENT', 'UNSIGNED_INT', 'DEPTH_COMPONENT24']]),
  ...required('OES_depth_texture OES_depth32', [['DEPTH_COMPONENT', 'UNSIGNED_INT', 'DEPTH_COMPONENT32']]),
  ...required('OES_depth_texture OES_packed_depth_stencil', [
    ['DEPTH_STENCIL', 'UNSIGNED_INT_24_8', 'DEPTH24_STENCIL8'],
  ]),
];

type Sized = readonly [internalformat: EnumName, format: EnumName, type: EnumName];

/** Each is stored as its internal format. */
function tolerated(extensions: string, entries: readonly Sized[]): EsTriple[] {
  return triples(
    extensions,
    entries.map((entry) => [...entry, entry[0]]),
    { optional: true },
  );
}

function storageFloats(extension: string, type: EnumName, bits: 16 | 32): EsTriple[] {
  const legacy = LEGACY_BASES.map((base): Sized => [`${base}${bits}F_ARB`, base, type]);
  return [
    ...tolerated(`EXT_texture_storage ${extension}`, [
      [`RGBA${bits}F`, 'RGBA', type],
      [`RGB${bits}F`, 'RGB', type],
      ...legacy,
    ]),
    ...tolerated(`EXT_texture_storage ${extension} EXT_texture_rg`, [
      [`R${bits}F`, 'RED', type],
      [`RG${bits}F`, 'RG', type],
    ]),
  ];
}

/** Triples that native ES may take or refuse, since its sources disagree. */
const DISPUTED_TRIPLES: readonly EsTriple[] = [
  // The Khronos conformance tests upload these, though the extensions do not list them.
  ...tolerated('OES_texture_float', [
    ['RGBA32F', 'RGBA', 'FLOAT'],
    ['RGB32F', 'RGB', 'FLOAT'],
  ]),
  ...tolerated('EXT_texture_type_2_10_10_10_REV', [
    ['RGB10_A2', 'RGBA', TEN],
    ['RGB5_A1', 'RGBA', TEN],
  ]),
  // EXT_texture_storage defines its sized formats by uploads with these formats and types.
  ...storageFloats('OES_texture_float', 'FLOAT', 32),
  ...storageFloats('OES_texture_half_float', 'HALF_FLOAT_OES', 16),
  // ES 3 has that extension in its core, so a driver need not name it.
  ...tolerated('OES_texture_half_float', [
    ['R16F', 'RED', 'HALF_FLOAT_OES'],
    ['RG16F', 'RG', 'HALF_FLOAT_OES'],
    ['RGB16F', 'RGB', 'HALF_FLOAT_OES'],
    ['RGBA16F', 'RGBA', 'HALF_FLOAT_OES'],
  ]).map((row) => ({ ...row, since: 30 })),
  ...tolerated('EXT_texture_storage', [
    ['RGBA8', 'RGBA', 'UNSIGNED_BYTE'],
    ['RGB8', 'RGB', 'UNSIGNED_BYTE'],
    ['RGB565', 'RGB', 'UNSIGNED_SHORT_5_6_5'],
    ['RGBA4', 'RGBA', 'UNSIGNED_SHORT_4_4_4_4'],
    ['RGB5_A1', 'RGBA', 'UNSIGNED_SHORT_5_5_5_1'],
    ['LUMINANCE8_ALPHA8', 'LUMINANCE_ALPHA', 'UNSIGNED_BYTE'],
    ['LUMINANCE8', 'LUMINANCE', 'UNSIGNED_BYTE'],
    ['ALPHA8', 'ALPHA', 'UNSIGNED_BYTE'],
  ]),
  ...tolerated('EXT_texture_storage EXT_texture_rg', [
    ['R8', 'RED', 'UNSIGNED_BYTE'],
    ['RG8', 'RG', 'UNSIGNED_BYTE'],
  ]),
  ...tolerated('EXT_texture_storage EXT_texture_type_2_10_10_10_REV', [['RGB10', 'RGB', TEN]]),
  ...tolerated('EXT_texture_storage OES_depth_texture', [
    ['DEPTH_COMPONENT16', 'DEPTH_COMPONENT', 'UNSIGNED_SHORT'],
    ['DEPTH_COMPONENT32', 'DEPTH_COMPONENT', 'UNSIGNED_INT'],
  ]),
  ...tolerated('EXT_texture_storage OES_depth_texture OES_packed_depth_stencil', [
    ['DEPTH24_STENCIL8', 'DEPTH_STENCIL', 'UNSIGNED_INT_24_8'],
  ]),
];

const BYTES = 'UNSIGNED_BYTE';
const S3TC = 'EXT_texture_compression_s3tc';
const COLOR_TRIPLES = ES_TRIPLES.filter(({ format }) => format === 'RGB' || format === 'RGBA');

/** Plain pixels that the implementation compresses. Each entry names its internal format without `COMPRESSED_`. */
function compressing(extensions: string, entries: readonly [string, EnumName, EnumName][], rest = {}): EsTriple[] {
  const full = entries.map(([name, format, type]): Entry => {
    const internalformat = enumName(`COMPRESSED_${name}`) as EnumName;
    return [internalformat, format, type, internalformat];
  });
  return triples(extensions, full, rest);
}

/** The S3TC extensions take RGB and RGBA for each of their formats, and name no type. */
function s3tc(extensions: string, list: string): EsTriple[] {
  const from = (pairs: readonly { format: EnumName; type: EnumName }[]): [string, EnumName, EnumName][] =>
    names(list).flatMap((name) => pairs.map(({ format, type }): [string, EnumName, EnumName] => [name, format, type]));
  return [
    ...compressing(extensions, from(COLOR_TRIPLES.filter(({ type }) => type === BYTES))),
    ...compressing(extensions, from(COLOR_TRIPLES), { optional: true }),
  ];
}

/** Triples that only some native drivers have, and that so have sweeps of their own. Earlier rows win. */
export const VENDOR_TRIPLES: readonly EsTriple[] = [
  ...triples('MESA_bgra', [
    ['RGBA', 'BGRA', BYTES, 'RGBA8'],
    ['RGB', 'BGR', BYTES, 'RGB8'],
  ]),
  // Its table has only the unsized formats. Its overview names these three, and seems to mean RGBA8 as well.
  ...triples(
    'MESA_bgra',
    [
      ['RGB8', 'BGR', BYTES, 'RGB8'],
      ['SRGB8', 'BGR', BYTES, 'SRGB8'],
      ['SRGB8_ALPHA8', 'BGRA', BYTES, 'SRGB8_ALPHA8'],
    ],
    { since: 30 },
  ),
  ...tolerated('MESA_bgra', [
    ['RGBA8', 'BGRA', BYTES],
    ['RGB8', 'BGR', BYTES],
  ]),
  ...s3tc(S3TC, 'RGB_S3TC_DXT1_EXT RGBA_S3TC_DXT1_EXT RGBA_S3TC_DXT3_EXT RGBA_S3TC_DXT5_EXT'),
  ...s3tc(
    `${S3TC} ${S3TC}_srgb`,
    'SRGB_S3TC_DXT1_EXT SRGB_ALPHA_S3TC_DXT1_EXT SRGB_ALPHA_S3TC_DXT3_EXT SRGB_ALPHA_S3TC_DXT5_EXT',
  ),
  // The extension may be offered from ES 3.0 on, but says what texImage2D takes only of ES 3.2.
  ...[{ since: 32 }, { since: 30, optional: true }].flatMap((when) =>
    compressing(
      'EXT_texture_compression_rgtc',
      [
        ['RED_RGTC1', 'RED', BYTES],
        ['SIGNED_RED_RGTC1', 'RED', 'BYTE'],
        ['RG_RGTC2', 'RG', BYTES],
        ['SIGNED_RG_RGTC2', 'RG', 'BYTE'],
      ],
      when,
    ),
  ),
  ...compressing(
    'EXT_texture_compression_bptc',
    [
      ['RGBA_BPTC_UNORM', 'RGBA', BYTES],
      ['SRGB_ALPHA_BPTC_UNORM', 'RGBA', BYTES],
      ['RGB_BPTC_SIGNED_FLOAT', 'RGB', 'FLOAT'],
      ['RGB_BPTC_UNSIGNED_FLOAT', 'RGB', 'FLOAT'],
    ],
    { since: 30 },
  ),
];

/** Every triple that native ES may have. Earlier rows win. */
export const NATIVE_TRIPLES: readonly EsTriple[] = [...ES_TRIPLES, ...VENDOR_TRIPLES, ...DISPUTED_TRIPLES];
