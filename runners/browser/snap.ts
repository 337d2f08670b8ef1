// A snap has a /tmp of its own, so it cannot read a profile that is made in ours.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const LONGEST_WRAPPER = 16_384;

/** The snap that a program starts, if any. Ubuntu's /usr/bin/firefox and chromium-browser are scripts that start one. */
export function snapOf(program: string): string | undefined {
  const direct = /^(?:\/var\/lib\/snapd)?\/snap\/bin\/([\w-]+)$/.exec(program)?.[1];
  if (direct || process.platform !== 'linux' || statSync(program).size > LONGEST_WRAPPER) return direct;
  return /^\s*exec \/snap\/bin\/([\w-]+)/m.exec(readFileSync(program, 'utf8'))?.[1];
}

/** A new profile in the snap's own folder, which goes when this process ends. */
export function snapProfile(snap: string): string {
  const common = join(homedir(), 'snap', snap, 'common');
  mkdirSync(common, { recursive: true });
  const profile = mkdtempSync(join(common, 'texproof-'));
  process.on('exit', () => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));
  return profile;
}
