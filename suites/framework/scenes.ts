// Textures and lookups that the sweeps of sampling share.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { Context } from '../../model/context.js';
import { levelsBelow } from '../../model/state/targets.js';
import { FACES } from './names.js';
import { DESKTOP_GL, MODERN, onlyOn } from './profile-sets.js';
import { CUBE, RECTANGLE, T2D, chain, gl, sampleWith, set, texture, upload } from './steps.js';
import type { Encoding, Settings } from './steps.js';

export const MAG_FILTERS: readonly EnumName[] = ['NEAREST', 'LINEAR'];

export function sampledTargets(profile: Profile): EnumName[] {
  return [
    T2D,
    CUBE,
    ...onlyOn(MODERN, profile, 'TEXTURE_3D', 'TEXTURE_2D_ARRAY'),
    ...onlyOn(DESKTOP_GL, profile, RECTANGLE, 'TEXTURE_1D_ARRAY'),
  ];
}

export function images(target: EnumName, as: Encoding, [width = 8, height = 4]: readonly number[] = []): Step[] {
  const size = target === CUBE ? [width, width] : /3D|2D_ARRAY/.test(target) ? [width, height, 4] : [width, height];
  if (target !== CUBE) return chain(target, as, size, { levels: target === RECTANGLE ? 1 : undefined });
  // A linear filter of a 1×1 face always reaches a corner, which is defined only where the faces agree.
  const last = levelsBelow(target, size);
  return [
    ...chain(target, as, size, { levels: last }),
    ...FACES.map((face) => upload(face, as, [1, 1], { level: last, seed: 1 + last * 6 })),
  ];
}

/** Magnified, then on both sides of each way of picking and blending levels, with the derivative on each axis. */
export function lookAcrossLods(target: EnumName): Step[] {
  const requests = [
    target === RECTANGLE ? {} : { lod: -1 },
    { lod: 0.75, axis: 's' },
    { lod: 1.25, axis: 't' },
    { lod: 0.25 },
    { lod: 2.125 },
    { lod: 5 },
  ] as const;
  return requests.map((request, face) => sampleWith(target, request, { face, spread: true }));
}

/** Seams have cases of their own, so the rest take the one way of filtering across them that all versions since ES 3 have. */
export function seamless(context: Context, target: EnumName): Step[] {
  return context.desktop && target === CUBE ? [gl.enable('TEXTURE_CUBE_MAP_SEAMLESS')] : [];
}

/** Whether settings come before or after the upload. */
export const TIMINGS = ['before', 'after'] as const;

export function textureSet(
  when: (typeof TIMINGS)[number],
  target: EnumName,
  settings: Settings,
  uploads: Step[],
): Step[] {
  return when === 'before'
    ? [...texture(target, settings), ...uploads]
    : [...texture(target), ...uploads, ...set(target, settings)];
}
