import { existsSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Profile } from '../gl/profiles.js';
import { builtFile } from './built.js';

/** The ids of the cases that an earlier release had. Undefined for any other version. */
export function releasedCases(version: string, profile: Profile): ReadonlySet<string> | undefined {
  const file = /^\d+(\.\d+)*$/.test(version) ? builtFile(`suites/released/${version}.ids.gz`) : undefined;
  if (!file || !existsSync(file)) return undefined;
  const lines = gunzipSync(readFileSync(file)).toString().split('\n');
  return new Set(lines.filter((line) => line.startsWith(`${profile} `)).map((line) => line.slice(profile.length + 1)));
}
