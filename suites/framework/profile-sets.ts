// The sets of profiles that requirements and sweeps apply to.
import type { Profile } from '../../gl/profiles.js';
import { nominalContext } from '../../model/context.js';
import { keysOf } from './rows.js';

export const MODERN: readonly Profile[] = ['webgl2', 'gles3', 'gl45'];
export const MODERN_NATIVE: readonly Profile[] = ['gles3', 'gl45'];
export const NATIVES: readonly Profile[] = ['gles2', 'gles3', 'gl45'];
export const NATIVE_ES: readonly Profile[] = ['gles2', 'gles3'];
export const DESKTOP_GL: readonly Profile[] = ['gl45'];
export const WEBGLS: readonly Profile[] = ['webgl1', 'webgl2'];

export function isEs2(profile: Profile): boolean {
  return profile === 'webgl1' || profile === 'gles2';
}

/** Values of an axis that only some profiles have. */
export function onlyOn<const T>(profiles: readonly Profile[], profile: Profile, ...values: T[]): T[] {
  return profiles.includes(profile) ? values : [];
}

/** The names of a table's entries that apply to this profile. An entry without `profiles` applies to all. */
export function keysOn<K extends string>(
  profile: Profile,
  table: Record<K, object & { profiles?: readonly Profile[] }>,
): K[] {
  return keysOf(table).filter((key) => table[key].profiles?.includes(profile) ?? true);
}

export function perProfile<T>(derive: (profile: Profile) => T): (profile: Profile) => T {
  const known = new Map<Profile, T>();
  return (profile) => known.get(profile) ?? known.set(profile, derive(profile)).get(profile)!;
}

/** A context of the profile with no extension. */
export const coreContext = perProfile((profile) => nominalContext(profile));
