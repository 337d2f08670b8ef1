// Which cases of a family the quick subset takes. `npm run choose-quick` chooses them, and pins them in
// released/quick.json. What a family's `quick` asks for and those miss, as in a new sweep, is added here.
import type { Profile } from '../gl/profiles.js';
import type { CaseOutline, Family } from './framework/family.js';
import { parametersOf } from './framework/ids.js';
import { hashText } from './framework/patterns.js';
import PINNED from './released/quick.json' with { type: 'json' };

/** For each family, the marks of its cases with blanks between. */
const MARKS: Partial<Record<string, string>> = PINNED;

/** It stands for a case of one profile among the pins, which every page carries, in a tenth of the room. */
export function markOf(profile: Profile, id: string): string {
  return hashText(`${profile} ${id}`).toString(36);
}

/** The values that a case has for each entry of its family's `quick`. */
export function quickValuesOf({ quick }: Family, id: string): string[] {
  const parameters = parametersOf(id);
  const valueOf = (name: string): string | undefined =>
    parameters.find((parameter) => parameter.startsWith(`${name}=`));
  return quick?.map((group) => group.map(valueOf).join()) ?? parameters;
}

export function quickCases(family: Family, profile: Profile, cases: readonly CaseOutline[]): Set<CaseOutline> {
  const marks = new Set(MARKS[family.name]?.split(' '));
  const chosen = new Set(cases.filter(({ id }) => marks.has(markOf(profile, id))));
  const covered = new Set([...chosen].flatMap(({ id }) => quickValuesOf(family, id)));
  for (const outline of cases) {
    const before = covered.size;
    for (const value of quickValuesOf(family, outline.id)) covered.add(value);
    if (covered.size > before) chosen.add(outline);
  }
  return chosen;
}
