import type { Case } from '../gl/case.js';
import { isWebgl } from '../gl/profiles.js';
import type { Profile } from '../gl/profiles.js';
import { REQUIREMENTS } from '../suites/catalogue.js';
import type { CaseOutline } from '../suites/framework/family.js';
import { FAMILIES, casesOf, familyOf } from '../suites/index.js';
import { UsageError, didYouMean } from '../results/errors.js';
import type { Item } from '../judge/evaluate.js';
import { groupBy } from '../results/findings.js';

export interface Selected extends Omit<CaseOutline, 'build'> {
  /** A case from a user's file, and that file. Built-in cases are built from their id. */
  own?: Case;
  file?: string;
}

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

export interface Selection {
  queries?: readonly string[];
  /** Queries whose cases are left out. */
  exclude?: readonly string[];
  quick?: boolean;
  /** Choose among these instead of the built-in cases. */
  own?: readonly Selected[];
  /** Choose among the built-in ones as well. */
  withBuiltIn?: boolean;
}

export function itemOf({ id, own }: Selected): Item {
  return own ?? id;
}

function split(id: string): [family: string, parameters: string[]] {
  const colon = id.indexOf(':');
  return colon < 0 ? [id, []] : [id.slice(0, colon), id.slice(colon + 1).split(',')];
}

function underRequirement(query: string, requirement: string): boolean {
  return requirement === query || requirement.startsWith(query.endsWith('.') ? query : `${query}.`);
}

/** The cases that one lower-case query selects. The narrowest reading that selects anything wins. */
function matches(query: string, pool: readonly Selected[]): Selected[] {
  const [family, wanted] = query.includes('=') && !query.includes(':') ? ['', query.split(',')] : split(query);
  const readings: ((id: string, one: Selected) => boolean)[] = [
    (id) => id === query,
    (_, { requirements }) => requirements.some((requirement) => underRequirement(query, requirement)),
    (id) => {
      const [own, parameters] = split(id);
      return (
        (family === '' || own === family) &&
        wanted.every((parameter) => parameters.includes(parameter.replace('=gl_', '=')))
      );
    },
    (id) => id.startsWith(query),
  ];
  for (const reading of readings) {
    const found = pool.filter((one) => reading(one.id.toLowerCase(), one));
    if (found.length > 0) return found;
  }
  return [];
}

/** The built-in cases that a query could select. Families that it rules out are not even listed. */
function builtIn(profile: Profile, query = ''): Selected[] {
  const byId =
    query.includes('/') || !(query.includes('=') || REQUIREMENTS.some(({ id }) => underRequirement(query, id)));
  const families = FAMILIES.filter(({ name }) => !byId || name.startsWith(query) || query.startsWith(name));
  return families.flatMap((family) => [...casesOf(family, profile).values()]);
}

/** Keeps each case that is the first with some requirement, or the first of its family to cover something. */
function covering(cases: readonly Selected[]): Selected[] {
  const seen = new Set<string>();
  return cases.filter(({ id, requirements }) => {
    const [family, parameters] = split(id);
    const valueOf = (name: string): string | undefined =>
      parameters.find((parameter) => parameter.startsWith(`${name}=`));
    const covered = familyOf(id)?.quick?.map((group) => group.map(valueOf).join()) ?? parameters;
    const before = seen.size;
    for (const value of covered) seen.add(`${family} ${value}`);
    for (const requirement of requirements) seen.add(requirement);
    return seen.size > before;
  });
}

function suggestions(profiles: readonly Profile[], own: readonly Selected[] | undefined, query: string): string[] {
  const cases = own ?? profiles.flatMap((profile) => builtIn(profile));
  const words = (one: Selected): readonly string[] => {
    const [family, parameters] = split(one.id);
    return query.includes(':')
      ? [one.id]
      : query.includes('=')
        ? parameters
        : [family, family.split('/')[0]!, ...one.requirements];
  };
  return [...new Set(cases.flatMap(words))];
}

/** Brings together the cases that need the same extensions, since each change of them costs WebGL a new context. */
export function byExtensions(cases: readonly Selected[]): Selected[] {
  return [...groupBy(cases, ({ extensions = [] }) => extensions.join()).values()].flat();
}

/** The cases for each profile, in the order in which to run them. Every query must select something on at least one. */
export function select(
  profiles: readonly Profile[],
  { queries = [], exclude = [], quick, own, withBuiltIn = !own }: Selection,
): Map<Profile, Selected[]> {
  const unused = new Set([...queries, ...exclude]);
  const chosen = new Map<Profile, Selected[]>();
  for (const profile of profiles) {
    const pool = (query?: string): Selected[] => [
      ...(withBuiltIn ? builtIn(profile, query) : []),
      ...(own?.filter((one) => one.own?.needs?.profiles?.includes(profile) ?? true) ?? []),
    ];
    const find = (query: string): Selected[] => {
      const lower = query.trim().toLowerCase();
      const candidates = lower ? pool(lower) : [];
      // Users' ids may differ in nothing but letter case.
      const exact = candidates.find(({ id }) => id === query);
      const cases = exact ? [exact] : matches(lower, candidates);
      if (cases.length > 0) unused.delete(query);
      return cases;
    };
    const cases = queries.length > 0 ? [...new Set(queries.flatMap(find))] : pool();
    const excluded = new Set(exclude.flatMap(find).map(({ id }) => id));
    const kept = (quick && !own ? covering(cases) : cases).filter(({ id }) => !excluded.has(id));
    const ordered = isWebgl(profile) ? byExtensions(kept) : kept;
    chosen.set(profile, [
      ...ordered.filter(({ hazardous }) => !hazardous),
      ...ordered.filter(({ hazardous }) => hazardous),
    ]);
  }
  for (const query of unused) {
    const hint = didYouMean(query, suggestions(profiles, own, query));
    const what = queries.includes(query) ? 'the query' : '--exclude';
    throw new UsageError(`${what} ${JSON.stringify(query)} selects no case on ${profiles.join(', ')}.${hint}`);
  }
  if (exclude.length > 0 && [...chosen.values()].every((cases) => cases.length === 0))
    throw new UsageError('--exclude leaves no case to run');
  return chosen;
}

/** Every `count`th case, so that shards get equal shares of every family. */
export function shardOf(cases: readonly Selected[], shard: Shard | undefined): Selected[] {
  return cases.filter((_, i) => !shard || i % shard.count === shard.index - 1);
}
