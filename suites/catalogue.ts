import type { Profile } from '../gl/profiles.js';
import { applying } from './framework/citations.js';
import { extensionUrl } from './framework/extension-specs.js';
import { requirementOfEntry } from './framework/requirement.js';
import type { Requirement, RequirementEntry } from './framework/requirement.js';
import * as FEATURES from './features.js';

/** Every feature's requirements, each with its written-out case, in the order of their ids. */
export const ENTRIES: readonly RequirementEntry[] = Object.values(FEATURES)
  .flatMap((feature) => feature.REQUIREMENTS)
  .toSorted((a, b) => (a.id < b.id ? -1 : 1));

export const REQUIREMENTS: readonly Requirement[] = ENTRIES.map(requirementOfEntry);

export const REQUIREMENTS_BY_ID: ReadonlyMap<string, Requirement> = new Map(
  REQUIREMENTS.map((requirement) => [requirement.id, requirement]),
);

export interface Clause {
  text: string;
  url: string;
}

/**
 * The clauses that state a requirement for a context with that version string, the deciding one first. `extensions`
 * are those without which the answer would differ. They are then cited alone, since the core spec says something else.
 */
export function clausesFor(
  requirementId: string,
  profile: Profile,
  version: string,
  extensions: readonly string[] = [],
): Clause[] {
  if (extensions.length > 0)
    return extensions
      .map((name) => name.replace(/^GL_/, ''))
      .map((name) => ({ text: name, url: extensionUrl(name, profile) }));
  return applying(REQUIREMENTS_BY_ID.get(requirementId)?.citations ?? [], profile, version).map(
    ({ edition, section, url }) => ({ text: `${edition} §${section}`, url }),
  );
}
