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
