import { isWebgl } from '../gl/profiles.js';
import type { Implementation, Profile } from '../gl/profiles.js';
import { MESA_OVERRIDES } from './egl/requests.js';
import { Unavailable } from './runner.js';

/** A context of another profile than was asked for. Judging it would blame it for keeping its own rules. */
export class WrongProfile extends Unavailable {
  constructor(profile: Profile, given: string) {
    super(`a ${profile} context was asked for, and it gave ${given}`);
  }
}

/** The earliest version that will do for a native profile, as major and minor digits. */
const EARLIEST: Partial<Record<Profile, number>> = { gles2: 20, gles3: 30, gl33: 33, gl45: 45 };

function fits(profile: Profile, version: string): boolean {
  const webgl = /^WebGL (\d)/.exec(version);
  // A wrapper may pass on the version of the driver below it, which says nothing about its own.
  if (isWebgl(profile)) return !webgl || profile === `webgl${webgl[1]}`;
  const match = /^(OpenGL ES )?(\d)\.(\d)/.exec(version);
  if (!match || Boolean(match[1]) !== profile.startsWith('gles')) return false;
  return !/compatibility profile/i.test(version) && Number(match[2]! + match[3]!) >= EARLIEST[profile]!;
}

export function checkVersion(profile: Profile, version: string): void {
  if (!fits(profile, version)) throw new WrongProfile(profile, `one whose version is "${version}"`);
}

const COMPATIBILITY_BIT = 2;

export function checkProfileMask(profile: Profile, mask: number): void {
  if (mask & COMPATIBILITY_BIT) throw new WrongProfile(profile, 'a compatibility context');
}

/** Records in an implementation that Mesa was held to ES 2.0, if it was. */
export function noteOverrides(profile: Profile, implementation: Implementation): void {
  const { vendor, renderer, version } = implementation;
  // A layer such as ANGLE names the driver below it in one of these.
  if (profile === 'gles2' && /\bMesa\b/.test(`${vendor} ${renderer} ${version}`))
    Object.assign(implementation, { overrides: MESA_OVERRIDES });
}

export function checkProfile(profile: Profile, { version, extensions }: Implementation): void {
  checkVersion(profile, version);
  if (extensions.some((name) => /^(GL_)?ARB_compatibility$/.test(name)))
    throw new WrongProfile(profile, 'a compatibility context');
}
