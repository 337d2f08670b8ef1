import type { Profile } from '../gl/profiles.js';
import { loadOwnCases } from './own-cases.js';
import type { RunOptions } from './run.js';
import { select } from './select.js';
import { profilesNamed } from './configurations.js';

export interface ListedCase {
  id: string;
  profiles: Profile[];
  /** On any of its profiles. */
  requirements: string[];
}

/** The cases that a run with these options would select. No implementation is started. */
export async function listCases(
  options: Pick<RunOptions, 'queries' | 'exclude' | 'profiles' | 'quick' | 'cases'> = {},
): Promise<ListedCase[]> {
  const listed = new Map<string, ListedCase>();
  for (const [profile, cases] of select(profilesNamed(options.profiles), {
    ...options,
    own: await loadOwnCases(options.cases),
  })) {
    for (const { id, requirements } of cases) {
      const entry = listed.get(id) ?? { id, profiles: [], requirements: [] };
      listed.set(id, entry);
      entry.profiles.push(profile);
      for (const requirement of requirements)
        if (!entry.requirements.includes(requirement)) entry.requirements.push(requirement);
    }
  }
  return [...listed.values()];
}
