// The list of the built-in cases, as the build keeps it. Reading it is many times quicker than working it out.
// Its first line names the families, and each has a line after that, which is decoded only if it is wanted.
import { readFileSync, writeFileSync } from 'node:fs';
import { CASE_PROFILES } from '../gl/profiles.js';
import type { Profile } from '../gl/profiles.js';
import { perProfile } from '../suites/framework/profile-sets.js';
import type { Listed, ListedFamily } from '../suites/listing.js';
import { builtFile } from './built.js';

const FILE = 'suites/listing.jsonl';

/** Profiles share most of their ids, and cases most of their other facts, so each is kept once. */
interface FamilyLine {
  ids: string[];
  facts: Omit<Listed, 'id'>[];
  /** For each case, the place of its id and then that of its facts. */
  places: Partial<Record<Profile, number[]>>;
}

function placeIn(places: Map<string, number>, text: string): number {
  if (!places.has(text)) places.set(text, places.size);
  return places.get(text)!;
}

function lineOf(family: ListedFamily): FamilyLine {
  const [ids, facts] = [new Map<string, number>(), new Map<string, number>()];
  const places: FamilyLine['places'] = {};
  for (const profile of CASE_PROFILES)
    places[profile] = family
      .cases(profile)
      .flatMap(({ id, ...rest }) => [placeIn(ids, id), placeIn(facts, JSON.stringify(rest))]);
  return { ids: [...ids.keys()], facts: Array.from(facts.keys(), (text) => JSON.parse(text) as Listed), places };
}

export function writeListing(families: readonly ListedFamily[]): void {
  const lines = [families.map(({ name }) => name), ...families.map(lineOf)];
  writeFileSync(builtFile(FILE), lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
}

function familyIn(name: string, line: Buffer): ListedFamily {
  let parsed: FamilyLine | undefined;
  const cases = perProfile((profile) => {
    const { ids, facts, places } = (parsed ??= JSON.parse(line.toString()) as FamilyLine);
    const pairs = places[profile]!;
    const listed: Listed[] = [];
    for (let i = 0; i < pairs.length; i += 2) {
      const { requirements, extensions, hazardous, large, quick } = facts[pairs[i + 1]!]!;
      listed.push({ id: ids[pairs[i]!]!, requirements, extensions, hazardous, large, quick });
    }
    return listed;
  });
  return { name, cases };
}

let families: readonly ListedFamily[] | undefined;

export function listing(): readonly ListedFamily[] {
  if (families) return families;
  let rest = readFileSync(builtFile(FILE));
  const nextLine = (): Buffer => {
    const line = rest.subarray(0, rest.indexOf('\n'));
    rest = rest.subarray(line.length + 1);
    return line;
  };
  return (families = (JSON.parse(nextLine().toString()) as string[]).map((name) => familyIn(name, nextLine())));
}
