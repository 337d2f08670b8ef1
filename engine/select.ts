import { listing } from '#listing';
import type { Case } from '../gl/case.js';
import { caseProfile, isWebgl } from '../gl/profiles.js';
import type { Profile } from '../gl/profiles.js';
import { parametersOf, stemOf } from '../suites/framework/ids.js';
import { perProfile } from '../suites/framework/profile-sets.js';
import type { Listed } from '../suites/listing.js';
import { UsageError, didYouMean, nearest } from '../results/errors.js';
import type { Item } from '../judge/evaluate.js';
import { groupBy } from '../results/findings.js';

export interface Selected extends Listed {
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

/** The cases that one lower-case query selects. The narrowest reading that selects anything wins. */
function matches(query: string, pool: readonly Selected[]): Selected[] {
  const group = query.endsWith('.') ? query : `${query}.`;
  const isWanted = (requirement: string): boolean => requirement === query || requirement.startsWith(group);
  const inFamily = query.includes('=') && !query.includes(':') ? `:${query}` : query;
  const family = stemOf(inFamily);
  const wanted = parametersOf(inFamily).map((parameter) => parameter.replace('=gl_', '='));
  const readings: ((one: Selected) => boolean)[] = [
    ({ id }) => id.length === query.length && id.toLowerCase() === query,
    ({ requirements }) => requirements.some(isWanted),
    (one) => {
      const id = one.id.toLowerCase();
      return (
        (family === '' || stemOf(id) === family) &&
        // Searching the text is much quicker than splitting it, and rules out most cases.
        wanted.every((parameter) => id.includes(parameter) && parametersOf(id).includes(parameter))
      );
    },
    ({ id }) => id.toLowerCase().startsWith(query),
  ];
  for (const reading of readings) {
    const found = pool.filter(reading);
    if (found.length > 0) return found;
  }
  return [];
}

/** The built-in cases that a query could select. Only an id has a slash, and it rules out the other families. */
function builtIn(profile: Profile, query = ''): Selected[] {
  const families = listing().filter(
    ({ name }) => !query.includes('/') || name.startsWith(query) || query.startsWith(name),
  );
  return ([] as Selected[]).concat(...families.map((family) => family.cases(caseProfile(profile))));
}

/** The cases that their families put in the quick subset, and each that is the first with some requirement. */
function quickSubset(cases: readonly Selected[]): Selected[] {
  const touched = new Set<string>();
  return cases.filter(({ quick, requirements }) => {
    const before = touched.size;
    for (const requirement of requirements) touched.add(requirement);
    return quick || touched.size > before;
  });
}

/** The words of these cases that are of the same kind as a query. */
function suggestions(cases: readonly Selected[], query: string): string[] {
  const ids = [...new Set(cases.map(({ id }) => id))];
  const words = new Set<string>();
  if (query.includes('=') && !query.includes(':')) {
    for (const id of ids) for (const parameter of parametersOf(id)) words.add(parameter);
    return [...words];
  }
  const families = groupBy(ids, stemOf);
  // Comparing a long id with every other would take seconds, so its family is settled first.
  if (query.includes(':')) return families.get(nearest(stemOf(query), [...families.keys()]) ?? '') ?? [];
  for (const family of families.keys()) words.add(family).add(family.split('/')[0]!);
  for (const { requirements } of cases) for (const requirement of requirements) words.add(requirement);
  return [...words];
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
  const choose = (profile: Profile): Selected[] => {
    const ownHere = own?.filter((one) => one.own?.needs?.profiles?.includes(profile) ?? true) ?? [];
    const pool = (query?: string): Selected[] => (withBuiltIn ? builtIn(profile, query).concat(ownHere) : ownHere);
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
    const excluded = new Set(exclude.flatMap(find));
    const kept = (quick && !own ? quickSubset(cases) : cases).filter((one) => !excluded.has(one));
    const ordered = isWebgl(profile) ? byExtensions(kept) : kept;
    return ordered.filter(({ hazardous }) => !hazardous).concat(ordered.filter(({ hazardous }) => hazardous));
  };
  // Only users' cases can tell gl33 from gl45.
  const chooseOnce = perProfile(choose);
  const chosen = new Map(profiles.map((profile) => [profile, chooseOnce(own ? profile : caseProfile(profile))]));
  for (const query of unused) {
    const pools = [...new Set(profiles.map(caseProfile))].map((profile) => (own ? [] : builtIn(profile)));
    const hint = didYouMean(query, suggestions((own ?? []).concat(...pools), query));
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
