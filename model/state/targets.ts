import type { Limit } from '../../gl/profiles.js';
import { TARGETS, TARGET_NAMES, targetNamed } from '../../gl/targets.js';
import type { TargetName, TextureTarget } from '../../gl/targets.js';
import type { Context } from '../context.js';

/** Every target that a texture can be bound to. */
export const BINDING_TARGETS: ReadonlyMap<TargetName, TextureTarget> = new Map(
  TARGET_NAMES.map((name) => [name, TARGETS[name]]),
);

export function canBind(context: Context, target: string): boolean {
  const kind = targetNamed(target);
  return kind !== undefined && context.supports(kind.availability);
}

/** A target that texImage1D, 2D or 3D takes: that of a texture, of a cube face, or a proxy. */
export interface ImageTarget {
  binding: TargetName;
  kind: TextureTarget;
  face: number;
  proxy: boolean;
  limit: Limit;
  dimensions: 1 | 2 | 3;
}

const IMAGE_TARGETS = new Map<string, ImageTarget>(
  [...BINDING_TARGETS].flatMap(([binding, kind]) => {
    const { sizeLimit: limit, dimensions, faces = [binding] } = kind;
    if (kind.multisample || limit === 'MAX_TEXTURE_BUFFER_SIZE') return [];
    const target = (face: number, proxy: boolean): ImageTarget => ({ binding, kind, face, proxy, limit, dimensions });
    return [
      ...faces.map((name, face) => [name, target(face, false)] as const),
      [kind.proxy!, target(0, true)] as const,
    ];
  }),
);

export function imageTarget(context: Context, name: string): ImageTarget | undefined {
  const target = IMAGE_TARGETS.get(name);
  return target && canBind(context, target.binding) && (!target.proxy || context.desktop) ? target : undefined;
}

/** A target that texStorage takes, which names a cube map whole and none of its faces. */
export function storageTarget(context: Context, name: string): ImageTarget | undefined {
  const target = imageTarget(context, targetNamed(name)?.faces?.[0] ?? name);
  return target && (target.proxy || target.binding === name) ? target : undefined;
}

/** How many of width, height and depth shrink from level to level. Any next one counts layers. */
export function filteredAxes(binding: string): number {
  return targetNamed(binding)?.filteredAxes ?? 2;
}

export function levelSize(binding: string, size: readonly number[], levelsDown: number): number[] {
  const filtered = filteredAxes(binding);
  return size.map((extent, axis) => (axis < filtered ? Math.max(1, extent >> levelsDown) : extent));
}

/** How many levels follow an image of this size in a full chain. */
export function levelsBelow(binding: string, size: readonly number[]): number {
  let longest = 1;
  for (let axis = Math.min(size.length, filteredAxes(binding)) - 1; axis >= 0; axis--)
    longest = Math.max(longest, size[axis]!);
  return 31 - Math.clz32(longest);
}

export function isPowerOfTwo(extent: number): boolean {
  return (extent & (extent - 1)) === 0;
}
