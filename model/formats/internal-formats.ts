import { names } from '../../gl/enums.js';
import { byName } from './pixel-types.js';

const CHANNELS = {
  RED: [0],
  RG: [0, 1],
  RGB: [0, 1, 2],
  RGBA: [0, 1, 2, 3],
  ALPHA: [3],
  LUMINANCE: [0],
  LUMINANCE_ALPHA: [0, 3],
  DEPTH_COMPONENT: [0],
  DEPTH_STENCIL: [0, 1],
  STENCIL_INDEX: [0],
};
export type BaseFormat = keyof typeof CHANNELS;

/** `lossy` stands for storage whose values the spec does not fix, such as compressed formats. */
export type Storage = 'unorm' | 'snorm' | 'float' | 'smallFloat' | 'sharedExponent' | 'int' | 'uint' | 'lossy';

/** An `internalformat` argument. */
export interface Format {
  name: string;
  base: BaseFormat;
  channels: readonly number[];
  storage: Storage;
  /** The fewest bits that each of the four channels may be stored in. */
  bits: readonly number[];
  /** The types that ES 3 uploads it from (ES 3.0 table 3.2). */
  esTypes: readonly string[];
  srgb?: boolean;
  /** Colour-renderable in ES 3.0. */
  renderable?: boolean;
  /** The implementation picks the resolution. */
  unsized?: boolean;
  /** Needed on ES, but not on desktop GL unless `everywhere`. */
  extension?: string;
  everywhere?: boolean;
  esOnly?: boolean;
}

const UB = 'UNSIGNED_BYTE';
const US = 'UNSIGNED_SHORT';
const UI = 'UNSIGNED_INT';
const FLOATS = 'HALF_FLOAT FLOAT';
const TEN = 'UNSIGNED_INT_2_10_10_10_REV';
const renderable = { renderable: true };
const norm16 = { extension: 'EXT_texture_norm16' };
const esOnly = { esOnly: true };
const unsized = { unsized: true };

/** Every row has every member, since code that meets objects of one shape runs faster. */
const PLAIN = {
  srgb: false,
  renderable: false,
  unsized: false,
  extension: undefined,
  everywhere: false,
  esOnly: false,
};

function row(
  name: string,
  base: BaseFormat,
  storage: Storage,
  bits: number | number[],
  esTypes = '',
  rest: Partial<Format> = {},
): Format {
  const each = typeof bits === 'number' ? [bits, bits, bits, bits] : bits;
  return { name, base, channels: CHANNELS[base], storage, bits: each, esTypes: names(esTypes), ...PLAIN, ...rest };
}

/** One row for each of R, RG, RGB and RGBA. */
function family(suffix: string, storage: Storage, bits: number, esTypes: string, rest: Partial<Format> = {}): Format[] {
  return (['RED', 'RG', 'RGB', 'RGBA'] as const).map((base) => {
    const threeWideInteger = base === 'RGB' && storage !== 'unorm';
    const name = (base === 'RED' ? 'R' : base) + suffix;
    return row(name, base, storage, bits, esTypes, { ...rest, renderable: rest.renderable && !threeWideInteger });
  });
}

function compressed(base: BaseFormat, list: string): Format[] {
  return names(list).map((name) => row(`COMPRESSED_${name}`, base, 'lossy', 0));
}

const TABLE: readonly Format[] = [
  ...family('8', 'unorm', 8, UB, renderable),
  ...family('8_SNORM', 'snorm', 8, 'BYTE'),
  ...family('16', 'unorm', 16, US, norm16),
  ...family('16_SNORM', 'snorm', 16, 'SHORT', norm16),
  ...family('16F', 'float', 16, FLOATS),
  ...family('32F', 'float', 32, 'FLOAT'),
  ...family('8UI', 'uint', 8, UB, renderable),
  ...family('8I', 'int', 8, 'BYTE', renderable),
  ...family('16UI', 'uint', 16, US, renderable),
  ...family('16I', 'int', 16, 'SHORT', renderable),
  ...family('32UI', 'uint', 32, UI, renderable),
  ...family('32I', 'int', 32, 'INT', renderable),
  row('RGB565', 'RGB', 'unorm', [5, 6, 5, 0], `${UB} UNSIGNED_SHORT_5_6_5`, renderable),
  row('RGBA4', 'RGBA', 'unorm', 4, `${UB} UNSIGNED_SHORT_4_4_4_4`, renderable),
  row('RGB5_A1', 'RGBA', 'unorm', [5, 5, 5, 1], `${UB} UNSIGNED_SHORT_5_5_5_1 ${TEN}`, renderable),
  row('RGB10_A2', 'RGBA', 'unorm', [10, 10, 10, 2], TEN, renderable),
  row('RGB10_A2UI', 'RGBA', 'uint', [10, 10, 10, 2], TEN, renderable),
  row('SRGB8', 'RGB', 'unorm', 8, UB, { srgb: true }),
  row('SRGB8_ALPHA8', 'RGBA', 'unorm', 8, UB, { srgb: true, renderable: true }),
  row('SR8_EXT', 'RED', 'unorm', 8, UB, { srgb: true, extension: 'EXT_texture_sRGB_R8', everywhere: true }),
  row('SRG8_EXT', 'RG', 'unorm', 8, UB, { srgb: true, extension: 'EXT_texture_sRGB_RG8', everywhere: true }),
  row('R11F_G11F_B10F', 'RGB', 'smallFloat', [11, 11, 10, 0], `UNSIGNED_INT_10F_11F_11F_REV ${FLOATS}`),
  row('RGB9_E5', 'RGB', 'sharedExponent', 9, `UNSIGNED_INT_5_9_9_9_REV ${FLOATS}`),
  row('DEPTH_COMPONENT16', 'DEPTH_COMPONENT', 'unorm', 16, `${US} ${UI}`),
  row('DEPTH_COMPONENT24', 'DEPTH_COMPONENT', 'unorm', 24, UI),
  row('DEPTH_COMPONENT32F', 'DEPTH_COMPONENT', 'float', 32, 'FLOAT'),
  row('DEPTH24_STENCIL8', 'DEPTH_STENCIL', 'unorm', 24, 'UNSIGNED_INT_24_8'),
  row('DEPTH32F_STENCIL8', 'DEPTH_STENCIL', 'float', 32, 'FLOAT_32_UNSIGNED_INT_24_8_REV'),
  row('STENCIL_INDEX8', 'STENCIL_INDEX', 'uint', 8, UB, { extension: 'OES_texture_stencil8' }),

  row('R3_G3_B2', 'RGB', 'unorm', [3, 3, 2, 0]),
  row('RGB4', 'RGB', 'unorm', 4),
  row('RGB5', 'RGB', 'unorm', 5),
  row('RGB10', 'RGB', 'unorm', 10),
  row('RGB12', 'RGB', 'unorm', 12),
  row('RGBA2', 'RGBA', 'unorm', 2),
  row('RGBA12', 'RGBA', 'unorm', 12),
  // These four are not required formats, so they may be stored with fewer bits than they name.
  row('DEPTH_COMPONENT32', 'DEPTH_COMPONENT', 'unorm', 16, '', unsized),
  ...[1, 4, 16].map((bits) => row(`STENCIL_INDEX${bits}`, 'STENCIL_INDEX', 'lossy', 0)),
  ...(['RED', 'RG', 'RGB', 'RGBA'] as const).map((base) => row(base, base, 'unorm', 8, '', unsized)),
  row('SRGB', 'RGB', 'unorm', 8, '', { srgb: true, unsized: true }),
  row('SRGB_ALPHA', 'RGBA', 'unorm', 8, '', { srgb: true, unsized: true }),
  row('DEPTH_COMPONENT', 'DEPTH_COMPONENT', 'unorm', 16, '', unsized),
  row('DEPTH_STENCIL', 'DEPTH_STENCIL', 'unorm', 16, '', unsized),
  row('STENCIL_INDEX', 'STENCIL_INDEX', 'lossy', 0, '', unsized),
  ...compressed('RED', 'RED RED_RGTC1 SIGNED_RED_RGTC1 R11_EAC SIGNED_R11_EAC'),
  ...compressed('RG', 'RG RG_RGTC2 SIGNED_RG_RGTC2 RG11_EAC SIGNED_RG11_EAC'),
  ...compressed('RGB', 'RGB SRGB RGB_BPTC_SIGNED_FLOAT RGB_BPTC_UNSIGNED_FLOAT RGB8_ETC2 SRGB8_ETC2'),
  ...compressed('RGBA', 'RGBA SRGB_ALPHA RGBA_BPTC_UNORM SRGB_ALPHA_BPTC_UNORM RGBA8_ETC2_EAC SRGB8_ALPHA8_ETC2_EAC'),
  ...compressed('RGBA', 'RGB8_PUNCHTHROUGH_ALPHA1_ETC2 SRGB8_PUNCHTHROUGH_ALPHA1_ETC2'),

  row('BGRA8_EXT', 'RGBA', 'unorm', 8, '', esOnly),
  row('LUMINANCE4_ALPHA4', 'LUMINANCE_ALPHA', 'unorm', 4, '', esOnly),
  row('LUMINANCE8_ALPHA8', 'LUMINANCE_ALPHA', 'unorm', 8, '', esOnly),
  row('LUMINANCE8', 'LUMINANCE', 'unorm', 8, '', esOnly),
  row('ALPHA8', 'ALPHA', 'unorm', 8, '', esOnly),
  ...(['ALPHA', 'LUMINANCE', 'LUMINANCE_ALPHA'] as const).flatMap((base) =>
    [16, 32].map((bits) => row(`${base}${bits}F_ARB`, base, 'float', bits, '', esOnly)),
  ),
];

export const FORMATS = byName(TABLE);

export function isInteger(format: Format): boolean {
  return (format.storage === 'int' || format.storage === 'uint') && format.base !== 'STENCIL_INDEX';
}

export function hasDepth(format: Format): boolean {
  return format.base === 'DEPTH_COMPONENT' || format.base === 'DEPTH_STENCIL';
}

export function isColor(format: Format): boolean {
  return !hasDepth(format) && format.base !== 'STENCIL_INDEX';
}

export function isFloat({ storage }: Format): boolean {
  return storage === 'float' || storage === 'smallFloat' || storage === 'sharedExponent';
}
