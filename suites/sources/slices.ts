import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { CUBE_ARRAY, T3D, atLevel, gl, look } from '../framework/steps.js';

const MOST_LOOKUPS = 32;

/** Samples every slice or layer of a level of this size, or the one face of a level that has no depth. */
export function lookThrough(binding: EnumName, size: readonly number[], level = 0, face = 0): Step[] {
  const [width = 1, height = 1, depth] = size;
  if (depth === undefined) return [gl.sample(binding, { ...atLevel(level), face })];
  if (binding === CUBE_ARRAY) return look(binding, atLevel(level));
  const [columns, rows] = [Math.min(width, MOST_LOOKUPS), Math.min(height, MOST_LOOKUPS)];
  return Array.from({ length: depth }, (_, z) =>
    gl.sample(binding, {
      columns,
      rows,
      origin: [0.5 / width, 0.5 / height, binding === T3D ? (z + 0.5) / depth : z],
      across: [Math.floor(width / columns) / width, 0, 0],
      up: [0, Math.floor(height / rows) / height, 0],
      gradient: [level === 0 ? 0 : 2 ** atLevel(level).lod! / (width << level), 0, 0],
    }),
  );
}
