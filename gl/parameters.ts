// Texture parameters, pixel-store parameters, and what kind of answer each query gives.
import { DESKTOP, ES3, EVERYWHERE, WEBGL } from './availability.js';
import type { Availability } from './availability.js';
import { enumName } from './enums.js';
import type { EnumName } from './enums.js';
import { ofOneShape } from './shape.js';
import { TARGETS } from './targets.js';

export type ValueKind = 'enum' | 'int' | 'float' | 'color' | 'flag';

/** One legal value of an enum parameter. */
export interface EnumValue {
  name: EnumName;
  availability: Availability;
  /** The id of the requirement that says what it does. */
  requirement: string;
}

export interface Parameter {
  kind: ValueKind;
  /** Its `extensions` are those that bring the parameter where the core lacks it. */
  availability: Availability;
  requirement: string;
  /** The requirement that says what it does to a lookup, if that is another. */
  effect?: string;
  /** Enums are held by name. */
  initial: EnumName | number | readonly number[];
  /** The legal values of an enum parameter. */
  values?: ReadonlyMap<string, EnumValue>;
  /** The least legal value of a numeric one. */
  minimum?: number;
  /** The requirement that a smaller value breaks, if not the parameter's own. */
  belowMinimum?: string;
  /** A sampler object overrides it. */
  samplerState?: boolean;
  /** It comes from an extension that does not say whether multisample textures refuse it as sampler state. */
  openOnMultisample?: boolean;
  /** With one of these, a bad value may raise INVALID_OPERATION in place of the core's INVALID_ENUM. */
  operationErrorWith?: readonly string[];
}

function value(name: EnumName, requirement: string, availability: Availability = EVERYWHERE): EnumValue {
  return { name, requirement, availability };
}

function oneOf(...values: EnumValue[]): ReadonlyMap<string, EnumValue> {
  return new Map(values.map((row) => [row.name, row]));
}

function anyOf(requirement: string, list: readonly EnumName[]): ReadonlyMap<string, EnumValue> {
  return oneOf(...list.map((name) => value(enumName(name) as EnumName, requirement)));
}

function extension(...extensions: [string, ...string[]]): Availability {
  return { name: extensions[0], extensions };
}

export const BORDER_EXTENSIONS = ['OES_texture_border_clamp', 'EXT_texture_border_clamp', 'NV_texture_border_clamp'];
export const BORDERS: Availability = { name: 'border colours', es: 32, gl: 13, extensions: BORDER_EXTENSIONS };
const SHADOWS: Availability = { ...ES3, extensions: ['EXT_shadow_samplers'] };

const MIN_FILTER_VALUES = [
  value('NEAREST', 'texparam.min.nearest'),
  value('LINEAR', 'texparam.min.linear'),
  value('NEAREST_MIPMAP_NEAREST', 'texparam.min.mipmap-nearest'),
  value('LINEAR_MIPMAP_NEAREST', 'texparam.min.mipmap-nearest'),
  value('NEAREST_MIPMAP_LINEAR', 'texparam.min.mipmap-linear'),
  value('LINEAR_MIPMAP_LINEAR', 'texparam.min.mipmap-linear'),
];
export const MIN_FILTERS: readonly EnumName[] = MIN_FILTER_VALUES.map(({ name }) => name);
export const MIPMAP_FILTERS: ReadonlySet<string> = new Set(
  MIN_FILTERS.filter((name) => name !== 'NEAREST' && name !== 'LINEAR'),
);

export const COMPARE_FUNCTIONS: readonly EnumName[] = [
  'LEQUAL',
  'GEQUAL',
  'LESS',
  'GREATER',
  'EQUAL',
  'NOTEQUAL',
  'ALWAYS',
  'NEVER',
];

const MIRROR_ONCE = ['EXT_texture_mirror_clamp', 'ATI_texture_mirror_once'] as const;

const WRAP: Parameter = {
  kind: 'enum',
  availability: EVERYWHERE,
  requirement: 'texparam.wrap.axes',
  initial: 'REPEAT',
  samplerState: true,
  values: oneOf(
    value('REPEAT', 'texparam.wrap.repeat'),
    value('MIRRORED_REPEAT', 'texparam.wrap.mirrored-repeat'),
    value('CLAMP_TO_EDGE', 'texparam.wrap.clamp-to-edge'),
    value('CLAMP_TO_BORDER', 'texparam.wrap.clamp-to-border', BORDERS),
    value('MIRROR_CLAMP_TO_EDGE', 'texparam.wrap.mirror-clamp', {
      ...extension('EXT_texture_mirror_clamp_to_edge', 'ARB_texture_mirror_clamp_to_edge', ...MIRROR_ONCE),
      gl: 44,
    }),
    value('MIRROR_CLAMP_EXT', 'extension.mirror-clamp', extension(...MIRROR_ONCE)),
    value('MIRROR_CLAMP_TO_BORDER_EXT', 'extension.mirror-clamp', extension('EXT_texture_mirror_clamp')),
  ),
};

const SWIZZLE = {
  kind: 'enum',
  availability: { name: 'swizzles', es: 30, gl: 33 },
  requirement: 'texparam.swizzle',
  values: anyOf('texparam.swizzle', ['RED', 'GREEN', 'BLUE', 'ALPHA', 'ZERO', 'ONE']),
  operationErrorWith: ['ARB_texture_swizzle', 'EXT_texture_swizzle'],
} as const;

const LEVEL = { kind: 'int', minimum: 0, belowMinimum: 'texparam.level.negative' } as const;
const LOD = { kind: 'float', availability: ES3, requirement: 'texparam.lod', samplerState: true } as const;
const FROM_EXTENSION = { requirement: 'extension.parameters', samplerState: true } as const;

const TEXTURE_ROWS = {
  TEXTURE_MIN_FILTER: {
    kind: 'enum',
    availability: EVERYWHERE,
    requirement: 'texparam.min.default',
    initial: 'NEAREST_MIPMAP_LINEAR',
    samplerState: true,
    values: oneOf(...MIN_FILTER_VALUES),
  },
  TEXTURE_MAG_FILTER: {
    kind: 'enum',
    availability: EVERYWHERE,
    requirement: 'texparam.mag.linear',
    initial: 'LINEAR',
    samplerState: true,
    values: oneOf(value('NEAREST', 'texparam.mag.nearest'), value('LINEAR', 'texparam.mag.linear')),
  },
  TEXTURE_WRAP_S: WRAP,
  TEXTURE_WRAP_T: WRAP,
  TEXTURE_WRAP_R: { ...WRAP, availability: TARGETS.TEXTURE_3D.availability, requirement: 'texparam.wrap.r' },
  TEXTURE_BASE_LEVEL: { ...LEVEL, availability: ES3, requirement: 'texparam.level.base', initial: 0 },
  TEXTURE_MAX_LEVEL: {
    ...LEVEL,
    availability: { ...ES3, extensions: ['APPLE_texture_max_level'] },
    requirement: 'texparam.level.max',
    initial: 1000,
  },
  TEXTURE_MIN_LOD: { ...LOD, initial: -1000 },
  TEXTURE_MAX_LOD: { ...LOD, initial: 1000 },
  TEXTURE_LOD_BIAS: { ...LOD, availability: { ...DESKTOP, extensions: ['QCOM_texture_lod_bias'] }, initial: 0 },
  TEXTURE_COMPARE_MODE: {
    kind: 'enum',
    availability: SHADOWS,
    requirement: 'texparam.compare.mode',
    initial: 'NONE',
    samplerState: true,
    values: anyOf('texparam.compare.mode', ['NONE', 'COMPARE_REF_TO_TEXTURE']),
  },
  TEXTURE_COMPARE_FUNC: {
    kind: 'enum',
    availability: SHADOWS,
    requirement: 'texparam.compare.func',
    initial: 'LEQUAL',
    samplerState: true,
    values: anyOf('texparam.compare.func', COMPARE_FUNCTIONS),
  },
  TEXTURE_SWIZZLE_R: { ...SWIZZLE, initial: 'RED' },
  TEXTURE_SWIZZLE_G: { ...SWIZZLE, initial: 'GREEN' },
  TEXTURE_SWIZZLE_B: { ...SWIZZLE, initial: 'BLUE' },
  TEXTURE_SWIZZLE_A: { ...SWIZZLE, initial: 'ALPHA' },
  TEXTURE_BORDER_COLOR: {
    kind: 'color',
    availability: BORDERS,
    requirement: 'texparam.wrap.border-color',
    initial: [0, 0, 0, 0],
    samplerState: true,
  },
  DEPTH_STENCIL_TEXTURE_MODE: {
    kind: 'enum',
    availability: {
      name: 'stencil texturing',
      es: 31,
      gl: 43,
      extensions: ['WEBGL_stencil_texturing', 'ANGLE_stencil_texturing', 'ARB_stencil_texturing'],
    },
    requirement: 'texparam.depth-stencil-mode',
    initial: 'DEPTH_COMPONENT',
    values: anyOf('texparam.depth-stencil-mode', ['DEPTH_COMPONENT', 'STENCIL_INDEX']),
  },
  TEXTURE_MAX_ANISOTROPY: {
    ...FROM_EXTENSION,
    kind: 'float',
    availability: { ...extension('EXT_texture_filter_anisotropic', 'ARB_texture_filter_anisotropic'), gl: 46 },
    effect: 'extension.anisotropy',
    openOnMultisample: true,
    initial: 1,
    minimum: 1,
  },
  TEXTURE_SRGB_DECODE_EXT: {
    ...FROM_EXTENSION,
    kind: 'enum',
    availability: extension('EXT_texture_sRGB_decode'),
    effect: 'extension.srgb-decode',
    initial: 'DECODE_EXT',
    values: anyOf('extension.parameters', ['DECODE_EXT', 'SKIP_DECODE_EXT']),
  },
  TEXTURE_REDUCTION_MODE_ARB: {
    ...FROM_EXTENSION,
    kind: 'enum',
    availability: extension('EXT_texture_filter_minmax', 'ARB_texture_filter_minmax'),
    effect: 'extension.minmax',
    initial: 'WEIGHTED_AVERAGE_ARB',
    values: anyOf('extension.parameters', ['WEIGHTED_AVERAGE_ARB', 'MIN', 'MAX']),
  },
  TEXTURE_CUBE_MAP_SEAMLESS: {
    ...FROM_EXTENSION,
    kind: 'flag',
    availability: extension('ARB_seamless_cubemap_per_texture', 'AMD_seamless_cubemap_per_texture'),
    effect: 'extension.seamless',
    initial: 0,
  },
} satisfies { [Name in EnumName]?: Parameter };

export type ParameterName = keyof typeof TEXTURE_ROWS;

export const PARAMETERS: ReadonlyMap<string, Parameter> = new Map(
  Object.entries(ofOneShape<string, Parameter>(TEXTURE_ROWS)),
);

export const WRAPS = ['TEXTURE_WRAP_S', 'TEXTURE_WRAP_T', 'TEXTURE_WRAP_R'] as const;

/** What TEXTURE_SWIZZLE_RGBA stands for. */
export const SWIZZLES = ['TEXTURE_SWIZZLE_R', 'TEXTURE_SWIZZLE_G', 'TEXTURE_SWIZZLE_B', 'TEXTURE_SWIZZLE_A'] as const;

/** How many numbers a pname takes or gives. */
export function componentsOf(pname: string): number {
  return pname === 'TEXTURE_BORDER_COLOR' || pname === 'TEXTURE_SWIZZLE_RGBA' ? 4 : 1;
}

export function isParameterName(name: string): name is ParameterName {
  return PARAMETERS.has(name);
}

/** The fields of the layout of pixels in memory. Packing and unpacking each have a set. */
export interface PixelStore {
  alignment: number;
  rowLength: number;
  skipRows: number;
  skipPixels: number;
  imageHeight: number;
  skipImages: number;
  swapBytes: number;
  lsbFirst: number;
  blockWidth: number;
  blockHeight: number;
  blockDepth: number;
  blockSize: number;
  flipY: number;
  premultiplyAlpha: number;
  colorspaceConversion: number;
}

export interface PixelStoreParameter {
  kind: 'enum' | 'int' | 'flag';
  direction: 'pack' | 'unpack';
  field: keyof PixelStore;
  availability: Availability;
  requirement: string;
  initial: number;
  /** The legal values, where they are not all those from 0 up. */
  values?: readonly number[];
}

const UNPACK = { kind: 'int', direction: 'unpack', requirement: 'teximage.unpack.subrect', initial: 0 } as const;
const UNPACK_IMAGES = { ...UNPACK, requirement: 'teximage.unpack.images' } as const;
const PACK = { kind: 'int', direction: 'pack', requirement: 'teximage.pack.state', initial: 0 } as const;
const ALIGNMENT = { field: 'alignment', availability: EVERYWHERE, initial: 4, values: [1, 2, 4, 8] } as const;
const DESKTOP_FLAG = { kind: 'flag', availability: DESKTOP } as const;
const UNPACK_SUBIMAGE: Availability = { ...ES3, extensions: ['EXT_unpack_subimage'] };
const PACK_SUBIMAGE: Availability = { ...ES3, extensions: ['NV_pack_subimage'] };
const BLOCKS: Availability = { ...extension('ARB_compressed_texture_pixel_storage'), gl: 42 };
const BROWSER_DEFAULT = 0x9244;

const PIXEL_STORE_ROWS = {
  UNPACK_ALIGNMENT: { ...UNPACK, ...ALIGNMENT, requirement: 'teximage.unpack.alignment' },
  UNPACK_ROW_LENGTH: { ...UNPACK, field: 'rowLength', availability: UNPACK_SUBIMAGE },
  UNPACK_SKIP_ROWS: { ...UNPACK, field: 'skipRows', availability: UNPACK_SUBIMAGE },
  UNPACK_SKIP_PIXELS: { ...UNPACK, field: 'skipPixels', availability: UNPACK_SUBIMAGE },
  UNPACK_IMAGE_HEIGHT: { ...UNPACK_IMAGES, field: 'imageHeight', availability: ES3 },
  UNPACK_SKIP_IMAGES: { ...UNPACK_IMAGES, field: 'skipImages', availability: ES3 },
  UNPACK_SWAP_BYTES: { ...UNPACK, ...DESKTOP_FLAG, field: 'swapBytes', requirement: 'teximage.unpack.swap-bytes' },
  UNPACK_LSB_FIRST: { ...UNPACK, ...DESKTOP_FLAG, field: 'lsbFirst', requirement: 'teximage.unpack.state' },
  UNPACK_FLIP_Y_WEBGL: {
    ...UNPACK,
    kind: 'flag',
    field: 'flipY',
    availability: WEBGL,
    requirement: 'webgl.unpack.flip-y',
  },
  UNPACK_PREMULTIPLY_ALPHA_WEBGL: {
    ...UNPACK,
    kind: 'flag',
    field: 'premultiplyAlpha',
    availability: WEBGL,
    requirement: 'webgl.unpack.premultiply',
  },
  UNPACK_COLORSPACE_CONVERSION_WEBGL: {
    ...UNPACK,
    kind: 'enum',
    field: 'colorspaceConversion',
    availability: WEBGL,
    requirement: 'teximage.unpack.state',
    initial: BROWSER_DEFAULT,
    values: [0, BROWSER_DEFAULT],
  },
  UNPACK_COMPRESSED_BLOCK_WIDTH: { ...UNPACK, field: 'blockWidth', availability: BLOCKS },
  UNPACK_COMPRESSED_BLOCK_HEIGHT: { ...UNPACK, field: 'blockHeight', availability: BLOCKS },
  UNPACK_COMPRESSED_BLOCK_DEPTH: { ...UNPACK, field: 'blockDepth', availability: BLOCKS },
  UNPACK_COMPRESSED_BLOCK_SIZE: { ...UNPACK, field: 'blockSize', availability: BLOCKS },

  PACK_ALIGNMENT: { ...PACK, ...ALIGNMENT },
  PACK_ROW_LENGTH: { ...PACK, field: 'rowLength', availability: PACK_SUBIMAGE },
  PACK_SKIP_ROWS: { ...PACK, field: 'skipRows', availability: PACK_SUBIMAGE },
  PACK_SKIP_PIXELS: { ...PACK, field: 'skipPixels', availability: PACK_SUBIMAGE },
  PACK_IMAGE_HEIGHT: { ...PACK, field: 'imageHeight', availability: DESKTOP },
  PACK_SKIP_IMAGES: { ...PACK, field: 'skipImages', availability: DESKTOP },
  PACK_SWAP_BYTES: { ...PACK, ...DESKTOP_FLAG, field: 'swapBytes' },
  PACK_LSB_FIRST: { ...PACK, ...DESKTOP_FLAG, field: 'lsbFirst' },
  PACK_COMPRESSED_BLOCK_WIDTH: { ...PACK, field: 'blockWidth', availability: BLOCKS },
  PACK_COMPRESSED_BLOCK_HEIGHT: { ...PACK, field: 'blockHeight', availability: BLOCKS },
  PACK_COMPRESSED_BLOCK_DEPTH: { ...PACK, field: 'blockDepth', availability: BLOCKS },
  PACK_COMPRESSED_BLOCK_SIZE: { ...PACK, field: 'blockSize', availability: BLOCKS },
} satisfies { [Name in EnumName]?: PixelStoreParameter };

export type PixelStoreName = keyof typeof PIXEL_STORE_ROWS;

export const PIXEL_STORE: ReadonlyMap<string, PixelStoreParameter> = new Map(
  Object.entries<PixelStoreParameter>(PIXEL_STORE_ROWS),
);

/** `binding` is the name of an object. A flag is an `int`. A `list` is of enums. */
export type AnswerKind = 'enum' | 'int' | 'float' | 'color' | 'binding' | 'list';

/** The queries that nothing sets, and whose answer is not an enum. */
const READ_ONLY: Record<'int' | 'float' | 'binding', readonly EnumName[]> = {
  int: [
    'NUM_COMPRESSED_TEXTURE_FORMATS',
    'MAX_TEXTURE_SIZE',
    'MAX_CUBE_MAP_TEXTURE_SIZE',
    'MAX_RECTANGLE_TEXTURE_SIZE',
    'MAX_3D_TEXTURE_SIZE',
    'MAX_TEXTURE_BUFFER_SIZE',
    'TEXTURE_BUFFER_OFFSET_ALIGNMENT',
    'MAX_ARRAY_TEXTURE_LAYERS',
    'MAX_TEXTURE_IMAGE_UNITS',
    'MAX_VERTEX_TEXTURE_IMAGE_UNITS',
    'MAX_COMBINED_TEXTURE_IMAGE_UNITS',
    'MAX_SAMPLES',
    'MAX_COLOR_TEXTURE_SAMPLES',
    'MAX_DEPTH_TEXTURE_SAMPLES',
    'MAX_INTEGER_SAMPLES',
    'SAMPLES',
    'NUM_SAMPLE_COUNTS',
    'TEXTURE_WIDTH',
    'TEXTURE_HEIGHT',
    'TEXTURE_DEPTH',
    'TEXTURE_RED_SIZE',
    'TEXTURE_GREEN_SIZE',
    'TEXTURE_BLUE_SIZE',
    'TEXTURE_ALPHA_SIZE',
    'TEXTURE_DEPTH_SIZE',
    'TEXTURE_STENCIL_SIZE',
    'TEXTURE_SHARED_SIZE',
    'TEXTURE_COMPRESSED',
    'TEXTURE_COMPRESSED_IMAGE_SIZE',
    'TEXTURE_SAMPLES',
    'TEXTURE_FIXED_SAMPLE_LOCATIONS',
    'TEXTURE_BUFFER_OFFSET',
    'TEXTURE_BUFFER_SIZE',
    'TEXTURE_IMMUTABLE_FORMAT',
    'TEXTURE_IMMUTABLE_LEVELS',
    'TEXTURE_VIEW_MIN_LEVEL',
    'TEXTURE_VIEW_NUM_LEVELS',
    'TEXTURE_VIEW_MIN_LAYER',
    'TEXTURE_VIEW_NUM_LAYERS',
    'FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL',
    'FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER',
    'FRAMEBUFFER_ATTACHMENT_LAYERED',
    'FRAMEBUFFER_ATTACHMENT_RED_SIZE',
    'FRAMEBUFFER_ATTACHMENT_GREEN_SIZE',
    'FRAMEBUFFER_ATTACHMENT_BLUE_SIZE',
    'FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE',
    'FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE',
    'FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE',
  ],
  float: ['MAX_TEXTURE_LOD_BIAS', 'MAX_TEXTURE_MAX_ANISOTROPY'],
  binding: [
    ...Object.values(TARGETS).map((target) => target.bindingQuery),
    'SAMPLER_BINDING',
    'TEXTURE_BUFFER',
    'FRAMEBUFFER_ATTACHMENT_OBJECT_NAME',
    'PIXEL_PACK_BUFFER_BINDING',
    'PIXEL_UNPACK_BUFFER_BINDING',
    'TEXTURE_BUFFER_DATA_STORE_BINDING',
  ],
};

const ANSWER_KINDS = new Map<string, AnswerKind>([
  ['COMPRESSED_TEXTURE_FORMATS', 'list'],
  ...[...PARAMETERS, ...PIXEL_STORE].map(([name, { kind }]) => [name, kind === 'flag' ? 'int' : kind] as const),
  ...(['int', 'float', 'binding'] as const).flatMap((kind) => READ_ONLY[kind].map((name) => [name, kind] as const)),
]);

/** The kind of value that a pname takes or gives. An unknown pname counts as an enum. */
export function answerKindOf(pname: string): AnswerKind {
  return ANSWER_KINDS.get(pname) ?? 'enum';
}
