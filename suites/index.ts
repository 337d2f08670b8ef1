import type { Profile } from '../gl/profiles.js';
import type { CaseOutline, Family } from './family.js';
import { literal } from './literal/index.js';
import * as argumentSweeps from './sweeps/arguments.js';
import * as boundaries from './sweeps/boundaries.js';
import * as channels from './sweeps/channels.js';
import * as completeness from './sweeps/completeness.js';
import * as data from './sweeps/data.js';
import * as explored from './sweeps/explored.js';
import * as extremes from './sweeps/extremes.js';
import * as filters from './sweeps/filters.js';
import * as formatPaths from './sweeps/format-paths.js';
import * as history from './sweeps/history.js';
import * as isolation from './sweeps/isolation.js';
import * as levels from './sweeps/levels.js';
import * as parameters from './sweeps/parameters.js';
import * as recycled from './sweeps/recycled.js';
import * as sizes from './sweeps/sizes.js';
import * as surroundings from './sweeps/surroundings.js';
import * as triples from './sweeps/triples.js';
import * as unpack from './sweeps/unpack.js';
import * as uploadPairs from './sweeps/upload-pairs.js';
import * as webgl from './sweeps/webgl.js';
import * as wraps from './sweeps/wraps.js';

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
