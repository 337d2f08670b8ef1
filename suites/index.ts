import type { Profile } from '../gl/profiles.js';
import type { CaseOutline, Family } from './framework/family.js';
import { literal } from './framework/written-out.js';
import * as argumentSweeps from './uploads/arguments.js';
import * as boundaries from './sampling/boundaries.js';
import * as channels from './channels/sweeps.js';
import * as completeness from './completeness/sweeps.js';
import * as data from './formats/data.js';
import * as explored from './history/explored.js';
import * as extremes from './uploads/extremes.js';
import * as filters from './sampling/filters.js';
import * as formatPaths from './formats/paths.js';
import * as history from './history/sequences.js';
import * as isolation from './history/isolation.js';
import * as levels from './levels/sweeps.js';
import * as parameters from './parameters/sweeps.js';
import * as recycled from './webgl/recycled.js';
import * as sizes from './uploads/sizes.js';
import * as surroundings from './uploads/surroundings.js';
import * as triples from './uploads/triples.js';
import * as unpack from './unpack/sweeps.js';
import * as uploadPairs from './uploads/upload-pairs.js';
import * as webgl from './webgl/sweeps.js';
import * as wraps from './sampling/wraps.js';

function isFamily(value: unknown): value is Family {
  return typeof value === 'object' && value !== null && 'cases' in value;
}

/** Exporting a family from one of these modules is all it takes to add it. */
const MODULES: readonly object[] = [
  triples,
  argumentSweeps,
  parameters,
  data,
  sizes,
  formatPaths,
  unpack,
  uploadPairs,
  webgl,
  filters,
  wraps,
  levels,
  completeness,
  channels,
  boundaries,
  history,
  isolation,
  recycled,
  surroundings,
  explored,
  extremes,
];

export const FAMILIES: readonly Family[] = [
  literal,
  ...MODULES.flatMap((module) => Object.values(module).filter(isFamily)),
];

const listed = new Map<string, ReadonlyMap<string, CaseOutline>>();

export function casesOf(family: Family, profile: Profile): ReadonlyMap<string, CaseOutline> {
  const key = `${family.name} ${profile}`;
  if (!listed.has(key)) listed.set(key, new Map(Array.from(family.cases(profile), (outline) => [outline.id, outline])));
  return listed.get(key)!;
}

export function findCase(id: string, profile: Profile): CaseOutline | undefined {
  for (const family of FAMILIES) {
    const found = id.startsWith(family.name) ? casesOf(family, profile).get(id) : undefined;
    if (found) return found;
  }
  return undefined;
}

export function isBuiltIn(id: string): boolean {
  return FAMILIES.some(({ name }) => id.startsWith(name));
}
