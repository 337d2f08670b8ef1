import { caseProfile } from '../gl/profiles.js';
import type { Profile } from '../gl/profiles.js';
import { ENTRIES } from './catalogue.js';
import type { CaseOutline, Family } from './framework/family.js';
import { stemOf } from './framework/ids.js';
import { writtenOutCases } from './framework/requirement.js';
import * as FEATURES from './features.js';

function isFamily(value: unknown): value is Family {
  return typeof value === 'object' && value !== null && 'cases' in value;
}

export const WRITTEN_OUT = writtenOutCases(ENTRIES);

export const SWEEPS: readonly Family[] = Object.values(FEATURES).flatMap((feature) =>
  Object.values<unknown>(feature).filter(isFamily),
);

export const FAMILIES: readonly Family[] = [WRITTEN_OUT, ...SWEEPS];

const SWEEPS_BY_NAME = new Map(SWEEPS.map((family) => [family.name, family]));

const known = new Map<string, ReadonlyMap<string, CaseOutline>>();

export function casesOf(family: Family, profile: Profile): ReadonlyMap<string, CaseOutline> {
  const key = `${family.name} ${caseProfile(profile)}`;
  if (!known.has(key)) known.set(key, new Map(Array.from(family.cases(profile), (outline) => [outline.id, outline])));
  return known.get(key)!;
}

export function familyOf(id: string): Family | undefined {
  return id.startsWith(WRITTEN_OUT.name) ? WRITTEN_OUT : SWEEPS_BY_NAME.get(stemOf(id));
}

export function findCase(id: string, profile: Profile): CaseOutline | undefined {
  const family = familyOf(id);
  return family && casesOf(family, profile).get(id);
}

export function isBuiltIn(id: string): boolean {
  return familyOf(id) !== undefined;
}
