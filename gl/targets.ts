import { EVERYWHERE } from './availability.js';
import type { Availability } from './availability.js';
import type { EnumName } from './enums.js';
import type { Limit } from './profiles.js';
import { ofOneShape } from './shape.js';

/** A kind of texture, named by the target that it is bound to. */
export interface TextureTarget {
  name: EnumName;
  availability: Availability;
  /** The rule that is broken by a fault that needs this target. */
  requirement?: string;
  /** How many of width, height and depth its images have: the N of the texImageND that makes them. */
  dimensions: 1 | 2 | 3;
  /** How many axes, from the first, are filtered and shrink from level to level. */
  filteredAxes: 1 | 2 | 3;
  /** The axis that counts layers. In a cube map array it counts faces, six to a cube. */
  layerAxis?: 1 | 2;
  /** The targets that name its images, if each face is an image of its own. */
  faces?: readonly EnumName[];
  /** It is looked up by direction, and its images are square. */
  cube: boolean;
  /** It can have levels beyond 0. */
  mipmapped: boolean;
  multisample: boolean;
  /** Its coordinates run from 0 to 1, instead of counting texels. */
  normalized: boolean;
  /** Its texels lie in a buffer object, and it has no parameters. */
  buffer: boolean;
  /** Desktop GL only. */
  proxy?: EnumName;
  bindingQuery: EnumName;
  /** Bounds each filtered axis. */
  sizeLimit: Limit | 'MAX_TEXTURE_BUFFER_SIZE';
  layerLimit?: Limit;
  /** What follows `sampler` in the name of its GLSL type. */
  samplerSuffix: string;
}

const PLAIN = {
  cube: false,
  mipmapped: true,
  multisample: false,
  normalized: true,
  buffer: false,
  sizeLimit: 'MAX_TEXTURE_SIZE',
} as const;
const LAYERS = { ...PLAIN, layerLimit: 'MAX_ARRAY_TEXTURE_LAYERS' } as const;
const FETCHED = { mipmapped: false, normalized: false } as const;

const ROWS = [
  {
    ...PLAIN,
    name: 'TEXTURE_2D',
    availability: EVERYWHERE,
    dimensions: 2,
    filteredAxes: 2,
    proxy: 'PROXY_TEXTURE_2D',
    bindingQuery: 'TEXTURE_BINDING_2D',
    samplerSuffix: '2D',
  },
  {
    ...PLAIN,
    name: 'TEXTURE_CUBE_MAP',
    requirement: 'teximage.target.cube-face',
    availability: EVERYWHERE,
    dimensions: 2,
    filteredAxes: 2,
    faces: [
      'TEXTURE_CUBE_MAP_POSITIVE_X',
      'TEXTURE_CUBE_MAP_NEGATIVE_X',
      'TEXTURE_CUBE_MAP_POSITIVE_Y',
      'TEXTURE_CUBE_MAP_NEGATIVE_Y',
      'TEXTURE_CUBE_MAP_POSITIVE_Z',
      'TEXTURE_CUBE_MAP_NEGATIVE_Z',
    ],
    cube: true,
    proxy: 'PROXY_TEXTURE_CUBE_MAP',
    bindingQuery: 'TEXTURE_BINDING_CUBE_MAP',
    sizeLimit: 'MAX_CUBE_MAP_TEXTURE_SIZE',
    samplerSuffix: 'Cube',
  },
  {
    ...PLAIN,
    name: 'TEXTURE_3D',
    requirement: 'teximage.target.3d',
    availability: { name: '3D textures', webgl: 30, es: 30, gl: 12, extensions: ['OES_texture_3D'] },
    dimensions: 3,
    filteredAxes: 3,
    proxy: 'PROXY_TEXTURE_3D',
    bindingQuery: 'TEXTURE_BINDING_3D',
    sizeLimit: 'MAX_3D_TEXTURE_SIZE',
    samplerSuffix: '3D',
  },
  {
    ...LAYERS,
    name: 'TEXTURE_2D_ARRAY',
    requirement: 'teximage.target.2d-array',
    availability: { name: '2D array textures', webgl: 30, es: 30, gl: 30 },
    dimensions: 3,
    filteredAxes: 2,
    layerAxis: 2,
    proxy: 'PROXY_TEXTURE_2D_ARRAY',
    bindingQuery: 'TEXTURE_BINDING_2D_ARRAY',
    samplerSuffix: '2DArray',
  },
  {
    ...PLAIN,
    name: 'TEXTURE_1D',
    requirement: 'teximage.target.1d',
    availability: { name: '1D textures', gl: 10 },
    dimensions: 1,
    filteredAxes: 1,
    proxy: 'PROXY_TEXTURE_1D',
    bindingQuery: 'TEXTURE_BINDING_1D',
    samplerSuffix: '1D',
  },
  {
    ...LAYERS,
    name: 'TEXTURE_1D_ARRAY',
    requirement: 'teximage.target.1d-array',
    availability: { name: '1D array textures', gl: 30 },
    dimensions: 2,
    filteredAxes: 1,
    layerAxis: 1,
    proxy: 'PROXY_TEXTURE_1D_ARRAY',
    bindingQuery: 'TEXTURE_BINDING_1D_ARRAY',
    samplerSuffix: '1DArray',
  },
  {
    ...PLAIN,
    name: 'TEXTURE_RECTANGLE',
    requirement: 'teximage.target.rectangle',
    availability: { name: 'rectangle textures', gl: 31 },
    dimensions: 2,
    filteredAxes: 2,
    mipmapped: false,
    normalized: false,
    proxy: 'PROXY_TEXTURE_RECTANGLE',
    bindingQuery: 'TEXTURE_BINDING_RECTANGLE',
    sizeLimit: 'MAX_RECTANGLE_TEXTURE_SIZE',
    samplerSuffix: '2DRect',
  },
  {
    ...LAYERS,
    name: 'TEXTURE_CUBE_MAP_ARRAY',
    requirement: 'teximage.target.cube-array',
    availability: {
      name: 'cube map arrays',
      es: 32,
      gl: 40,
      extensions: ['EXT_texture_cube_map_array', 'OES_texture_cube_map_array', 'ARB_texture_cube_map_array'],
    },
    dimensions: 3,
    filteredAxes: 2,
    layerAxis: 2,
    cube: true,
    proxy: 'PROXY_TEXTURE_CUBE_MAP_ARRAY',
    bindingQuery: 'TEXTURE_BINDING_CUBE_MAP_ARRAY',
    sizeLimit: 'MAX_CUBE_MAP_TEXTURE_SIZE',
    samplerSuffix: 'CubeArray',
  },
  {
    ...PLAIN,
    ...FETCHED,
    name: 'TEXTURE_2D_MULTISAMPLE',
    availability: { name: 'multisample textures', es: 31, gl: 32 },
    dimensions: 2,
    filteredAxes: 2,
    multisample: true,
    proxy: 'PROXY_TEXTURE_2D_MULTISAMPLE',
    bindingQuery: 'TEXTURE_BINDING_2D_MULTISAMPLE',
    samplerSuffix: '2DMS',
  },
  {
    ...LAYERS,
    ...FETCHED,
    name: 'TEXTURE_2D_MULTISAMPLE_ARRAY',
    availability: {
      name: 'multisample array textures',
      es: 32,
      gl: 32,
      extensions: ['OES_texture_storage_multisample_2d_array'],
    },
    dimensions: 3,
    filteredAxes: 2,
    layerAxis: 2,
    multisample: true,
    proxy: 'PROXY_TEXTURE_2D_MULTISAMPLE_ARRAY',
    bindingQuery: 'TEXTURE_BINDING_2D_MULTISAMPLE_ARRAY',
    samplerSuffix: '2DMSArray',
  },
  {
    ...PLAIN,
    ...FETCHED,
    name: 'TEXTURE_BUFFER',
    availability: { name: 'buffer textures', es: 32, gl: 31, extensions: ['EXT_texture_buffer', 'OES_texture_buffer'] },
    dimensions: 1,
    filteredAxes: 1,
    buffer: true,
    bindingQuery: 'TEXTURE_BINDING_BUFFER',
    sizeLimit: 'MAX_TEXTURE_BUFFER_SIZE',
    samplerSuffix: 'Buffer',
  },
] as const satisfies readonly TextureTarget[];

export type TargetName = (typeof ROWS)[number]['name'];

export const TARGET_NAMES: readonly TargetName[] = ROWS.map(({ name }) => name);

export const TARGETS = ofOneShape(Object.fromEntries<TextureTarget>(ROWS.map((row) => [row.name, row]))) as Readonly<
  Record<TargetName, TextureTarget>
>;

const BY_NAME = new Map<string, TextureTarget>(Object.entries(TARGETS));

export function isTargetName(name: string): name is TargetName {
  return BY_NAME.has(name);
}

/** The row of a name that may be no texture target at all. */
export function targetNamed(name: string): TextureTarget | undefined {
  return BY_NAME.get(name);
}
