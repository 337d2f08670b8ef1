// Targets, as axes.
import type { Step } from '../../gl/calls.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import type { TargetName } from '../../gl/targets.js';
import { Context } from '../../model/context.js';
import { BINDING_TARGETS, canBind } from '../../model/state/targets.js';
import { inBatches } from './covering.js';
import { FACES } from './names.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE, onlyOn } from './profile-sets.js';
import { labelledEnums } from './spelling.js';
import { ARRAY_1D, ARRAY_2D, CUBE, CUBE_ARRAY, RECTANGLE, T1D, T2D, T3D, gl } from './steps.js';

export function uploadTargets(profile: Profile): EnumName[] {
  return [T2D, ...FACES, ...onlyOn(DESKTOP_GL, profile, RECTANGLE, 'TEXTURE_1D_ARRAY')];
}

/** The targets that have filters. */
export function filteredTargets(profile: Profile): TargetName[] {
  return [
    T2D,
    CUBE,
    ...onlyOn(MODERN, profile, T3D, ARRAY_2D),
    ...onlyOn(MODERN_NATIVE, profile, CUBE_ARRAY),
    ...onlyOn(DESKTOP_GL, profile, T1D, ARRAY_1D, RECTANGLE),
  ];
}

export const BINDINGS: readonly EnumName[] = [...BINDING_TARGETS.keys()];

/** Everything that is a target of some call, and junk. The last is TEXTURE_2D in its low 16 bits. */
export const ANY_TARGETS = labelledEnums([
  ...BINDINGS,
  ...FACES,
  'PROXY_TEXTURE_1D',
  'PROXY_TEXTURE_2D',
  'PROXY_TEXTURE_3D',
  'PROXY_TEXTURE_1D_ARRAY',
  'PROXY_TEXTURE_2D_ARRAY',
  'PROXY_TEXTURE_RECTANGLE',
  'PROXY_TEXTURE_CUBE_MAP',
  'PROXY_TEXTURE_CUBE_MAP_ARRAY',
  'PROXY_TEXTURE_2D_MULTISAMPLE',
  'TEXTURE_BINDING_2D',
  'TEXTURE_BINDING_CUBE_MAP',
  'TEXTURE0',
  'PIXEL_UNPACK_BUFFER',
  0,
  0x1234,
  0x10de1,
]);

/** For cases that run through a whole list. A later target joins neither, so that those cases stay as they are. */
export const FIRST_BINDINGS = inBatches('bindings', BINDINGS).of();
export const FIRST_TARGETS = ANY_TARGETS.filter(({ value }) =>
  BINDINGS.every((binding) => binding !== value || FIRST_BINDINGS.includes(binding)),
);

/** Binds a texture to each target, so that the one under test is not refused only for want of one. */
export function bindEverything(context: Context, tested: Enum): Step[] {
  return [...new Set([...FIRST_BINDINGS, ...BINDINGS.filter((target) => target === tested)])]
    .filter((target) => canBind(context, target))
    .map((target) => gl.bindTexture(target, target));
}
