import { isVague } from '../judge/judge.js';
import type { CaseResult, Example, Finding, Pattern, Symptom } from './schema.js';
import { compareText, failed } from './status.js';
import { MOST_SUBJECTS, isAmong, isGeneral, summarise } from './subjects.js';

/** Whether a failure looks like more of the same. */
export function covers({ cause, traits, subjects }: Pattern, symptom: Symptom): boolean {
  return (
    cause === symptom.cause &&
    traits.every((trait) => symptom.traits.includes(trait)) &&
    (isGeneral(subjects) || isAmong(symptom.subject, subjects))
  );
}

function symptomFor({ symptom, status }: CaseResult): Symptom {
  return symptom ?? { cause: `cases with the status ${status}`, traits: [], subject: '' };
}

/** Cases with the same key need only one example between them. */
export function groupKey(result: CaseResult): string {
  const { cause, traits } = symptomFor(result);
  return JSON.stringify([result.baseline === 'known', cause, traits]);
}

/** The example to show of two: a written-out case before a sweep, and then the shorter. */
export function simpler(a: Example | undefined, b: Example): Example {
  if (!a) return b;
  const rank = ({ caseId, calls }: Example): number => (caseId.startsWith('spec/') ? 0 : 100) + calls.length;
  return (rank(a) - rank(b) || compareText(a.caseId, b.caseId)) <= 0 ? a : b;
}

export function groupBy<T>(values: Iterable<T>, keyOf: (value: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    groups
      .set(key, groups.get(key) ?? [])
      .get(key)!
      .push(value);
  }
  return groups;
}

/**
 * Groups failed cases by cause, and sets each one's `finding`. Failures with the fewest traits found a finding, and
 * those that only add traits to it join it.
 */
export function groupFindings(cases: readonly CaseResult[], examples: ReadonlyMap<string, Example>): Finding[] {
  const groups = [...groupBy(cases.filter(failed), groupKey)].toSorted(
    ([keyA, [a]], [keyB, [b]]) =>
      symptomFor(a!).traits.length - symptomFor(b!).traits.length || compareText(keyA, keyB),
  );
  const found: { pattern: Pattern; known: boolean; example: Example; members: CaseResult[] }[] = [];
  for (const [key, members] of groups) {
    const first = members[0]!;
    const known = first.baseline === 'known';
    const { cause, traits } = symptomFor(first);
    const candidates = found.filter((one) => one.known === known && one.pattern.cause === cause);
    const homes = members.map((member) => candidates.find(({ pattern }) => covers(pattern, symptomFor(member))));
    if (homes.every(Boolean)) {
      members.forEach((member, i) => homes[i]!.members.push(member));
      continue;
    }
    const subjects = [...new Set(members.map((member) => symptomFor(member).subject))].filter(Boolean).toSorted();
    // A case reports its first wrong error only, so many subjects say nothing there. Wrong texels need them all, or
    // one fault would take in every other.
    const telling = isVague(cause) || subjects.length <= MOST_SUBJECTS;
    const example = examples.get(key) ?? { caseId: first.id, calls: [], allowed: '', observed: first.message ?? '' };
    found.push({
      pattern: { cause, traits, subjects: telling ? subjects : [] },
      known,
      example,
      members,
    });
  }
  const ordered = found.toSorted((a, b) => Number(a.known) - Number(b.known) || b.members.length - a.members.length);
  return ordered.map(({ pattern, known, example, members }, index) => {
    for (const member of members) member.finding = index;
    return {
      ...pattern,
      subjects: summarise(pattern.subjects),
      known,
      example,
      requirement: example.requirement ?? '',
      cases: members.length,
      requirements: [...new Set(members.flatMap((member) => member.requirements))].toSorted(),
    };
  });
}

export function titleOf({ cause, traits, subjects }: Pattern): string {
  const about = isGeneral(subjects)
    ? ''
    : `, for ${subjects.slice(0, 3).join(', ')}${subjects.length > 3 ? ` and ${subjects.length - 3} more` : ''}`;
  return `${cause}${traits.length > 0 ? `, with ${traits.join(', ')}` : ''}${about}`;
}
