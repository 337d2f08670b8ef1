// Which cases of a family the quick subset takes.
import type { CaseOutline, Family } from './framework/family.js';
import { parametersOf } from './framework/ids.js';

/** Each case that is the first to cover something that its family's `quick` names. */
export function quickCases({ quick }: Family, cases: readonly CaseOutline[]): Set<CaseOutline> {
  const seen = new Set<string>();
  return new Set(
    cases.filter(({ id }) => {
      const parameters = parametersOf(id);
      const valueOf = (name: string): string | undefined =>
        parameters.find((parameter) => parameter.startsWith(`${name}=`));
      const before = seen.size;
      for (const value of quick?.map((group) => group.map(valueOf).join()) ?? parameters) seen.add(value);
      return seen.size > before;
    }),
  );
}
