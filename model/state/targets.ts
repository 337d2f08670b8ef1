import { CUBE_FACES } from '../../gl/enums.js';
import type { Limit } from '../../gl/profiles.js';
import type { Context } from '../context.js';

/** Every target that a texture can be bound to, and where it exists. */
export const BINDING_TARGETS: ReadonlyMap<string, (context: Context) => boolean> = new Map(
  Object.entries<(context: Context) => boolean>({
    TEXTURE_2D: () => true,
    TEXTURE_CUBE_MAP: () => true,
    TEXTURE_3D: (c) => !c.es2 || c.has('OES_texture_3D'),
    TEXTURE_2D_ARRAY: (c) => !c.es2,
    TEXTURE_1D: (c) => c.desktop,
    TEXTURE_1D_ARRAY: (c) => c.desktop,
    TEXTURE_RECTANGLE: (c) => c.desktop,
    TEXTURE_CUBE_MAP_ARRAY: (c) =>
      c.nativeSince(32) || c.has('EXT_texture_cube_map_array', 'OES_texture_cube_map_array'),
    TEXTURE_2D_MULTISAMPLE: (c) => c.nativeSince(31),
    TEXTURE_2D_MULTISAMPLE_ARRAY: (c) => c.nativeSince(32) || c.has('OES_texture_storage_multisample_2d_array'),
    TEXTURE_BUFFER: (c) => c.nativeSince(32) || c.has('EXT_texture_buffer', 'OES_texture_buffer'),
  }),
);

export function canBind(context: Context, target: string): boolean {
  return BINDING_TARGETS.get(target)?.(context) ?? false;
}

/** A target that takes images. */
export interface ImageTarget {
  binding: string;
  face: number;
  proxy: boolean;
  limit: Limit;
  dimensions: 2 | 3;
}

function entry(binding: string, limit: Limit, rest: Partial<ImageTarget> = {}): ImageTarget {
  return { binding, limit, face: 0, proxy: false, dimensions: 2, ...rest };
}

const FLAT = [
  entry('TEXTURE_2D', 'MAX_TEXTURE_SIZE'),
  entry('TEXTURE_1D_ARRAY', 'MAX_TEXTURE_SIZE'),
  entry('TEXTURE_RECTANGLE', 'MAX_RECTANGLE_TEXTURE_SIZE'),
];
const CUBE = entry('TEXTURE_CUBE_MAP', 'MAX_CUBE_MAP_TEXTURE_SIZE');

const IMAGE_TARGETS = new Map<string, ImageTarget>([
  ...FLAT.map((target) => [target.binding, target] as const),
  ...CUBE_FACES.map((name, face) => [name, { ...CUBE, face }] as const),
  ...[...FLAT, CUBE].map((target) => [`PROXY_${target.binding}`, { ...target, proxy: true }] as const),
  ['TEXTURE_3D', entry('TEXTURE_3D', 'MAX_3D_TEXTURE_SIZE', { dimensions: 3 })],
  ['TEXTURE_2D_ARRAY', entry('TEXTURE_2D_ARRAY', 'MAX_TEXTURE_SIZE', { dimensions: 3 })],
]);

export function imageTarget(context: Context, name: string): ImageTarget | undefined {
  const target = IMAGE_TARGETS.get(name);
  return target && canBind(context, target.binding) && (!target.proxy || context.desktop) ? target : undefined;
}

/** How many of width, height and depth shrink from level to level. Any next one counts layers. */
export function filteredAxes(binding: string): number {
  return binding === 'TEXTURE_3D' ? 3 : binding === 'TEXTURE_1D_ARRAY' ? 1 : 2;
}

export function levelSize(binding: string, size: readonly number[], levelsDown: number): number[] {
  return size.map((extent, axis) => (axis < filteredAxes(binding) ? Math.max(1, extent >> levelsDown) : extent));
}

/** How many levels follow an image of this size in a full chain. */
export function levelsBelow(binding: string, size: readonly number[]): number {
  return 31 - Math.clz32(Math.max(1, ...size.slice(0, filteredAxes(binding))));
}

export function isPowerOfTwo(extent: number): boolean {
  return (extent & (extent - 1)) === 0;
}
