import { isTargetName } from '../gl/targets.js';
import type { CaseResult, Finding, Pattern } from './schema.js';
import { compareText, failed } from './status.js';
import { isAmong, isGeneral, summarise } from './subjects.js';

export function groupBy<T, K>(values: Iterable<T>, keyOf: (value: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

/** The effects that are all wrong state, seen in different ways. */
const WRONG_STATE = new Set(['texels', 'incomplete', 'value', 'attachment']);

type Needful = Pick<Finding, 'needs' | 'subjects'>;

function within(some: readonly string[], all: readonly string[]): boolean {
  return some.every((one) => all.includes(one));
}

/** Minimising stops at one unusual size or another by chance, so they all count as one. */
const SIZES = new Set(['~large', '~larger', '~oblong', '~not a power of two']);

function sortOut(needs: readonly string[]): Record<'calls' | 'formats' | 'levels' | 'weak', string[]> {
  const calls = needs.filter((need) => !/^(~|format )/.test(need));
  return {
    // A fault of one call or setting is the same on whichever other target it shows.
    calls: calls.every(isTargetName)
      ? calls
      : [...new Set(calls.map((need) => (isTargetName(need) ? 'a target' : need)))],
    formats: needs.filter((need) => need.startsWith('format ')),
    weak: needs.filter((need) => need.startsWith('~')).map((need) => (SIZES.has(need) ? '~size' : need)),
    levels: needs.filter((need) => need.startsWith('~mi')),
  };
}

/** Whether the second is a form of the first: it needs the same, or all of that and more. */
export function isOneFault(first: Needful, second: Needful): boolean {
  const [[effect, ...own], [otherEffect, ...other]] = [first.needs ?? [], second.needs ?? []];
  if (!effect || !otherEffect) return false;
  if (effect !== otherEffect && !(own.length > 0 && WRONG_STATE.has(effect) && WRONG_STATE.has(otherEffect)))
    return false;
  const [a, b] = [sortOut(own), sortOut(other)];
  // A wrong answer that needs more has its question only among its subjects.
  const asked = otherEffect === 'value' ? second.subjects.map((subject) => `asks ${subject}`) : [];
  if (!within(a.calls, [...b.calls, ...other, ...asked])) return false;
  if (effect !== otherEffect && a.calls.length === 0 && [effect, otherEffect].includes('attachment')) return false;
  // The same calls and settings fail with another format.
  if (a.calls.length > 0 && a.calls.length === b.calls.length && a.formats.length === b.formats.length) return true;
  if (!within(a.formats, b.formats)) return false;
  if (a.formats.length === 0)
    return a.calls.length > 0 || (effect.startsWith('against') ? own.length === other.length : within(a.weak, b.weak));
  if (a.calls.length + a.formats.length === b.calls.length + b.formats.length) return true;
  // A kind of format is too wide to take in all else that goes wrong with it.
  return (
    second.subjects.some((subject) => isAmong(subject, first.subjects)) &&
    (a.calls.length > 0 || within(a.levels, other))
  );
}

/** A case that shows a fault, and which of its ways of failing does. */
export interface Member {
  result: CaseResult;
  way: number;
}

export interface Draft extends Omit<Finding, 'requirements' | 'cases'> {
  members: Member[];
}

function strongNeeds({ needs = [] }: Draft): number {
  return needs.filter((need) => !need.startsWith('~')).length;
}

/** What goes wrong, and the calls and settings that it needs. Findings of format 1 have only their titles. */
function callsOf(draft: Draft): string {
  if (!draft.needs || draft.needs[0]!.startsWith('against')) return titleOf(draft);
  // Queries of one rule, such as a list and its length, are wrong together.
  return sortOut(draft.needs.filter((need) => !need.startsWith('asks '))).calls.join();
}

function simplestFirst(a: Draft, b: Draft): number {
  // The cause of a failure that depends on earlier cases explains the others like it.
  const size = (draft: Draft): number =>
    strongNeeds(draft) * 1e4 -
    Number(draft.example.after !== undefined) * 1e3 +
    (draft.needs?.length ?? 0) * 100 +
    draft.example.calls.length;
  return size(a) - size(b) || compareText(a.example.caseId, b.example.caseId);
}

/** Joins the drafts that are one fault, and points each failed case at its findings. New and known are kept apart. */
export function assemble(drafts: readonly Draft[]): Finding[] {
  const kept: Draft[] = [];
  for (const draft of drafts.toSorted(simplestFirst)) {
    const alike = kept.filter(({ known, reason }) => known === draft.known && reason === draft.reason);
    const home = alike.find(
      (one) => isOneFault(one, draft) || (one.requirement === draft.requirement && callsOf(one) === callsOf(draft)),
    );
    if (!home) kept.push({ ...draft, members: [...draft.members], subjects: [...draft.subjects] });
    else {
      home.members = home.members.concat(draft.members);
      if (home.subjects.length === 0 || strongNeeds(home) !== strongNeeds(draft)) continue;
      // Another format shows the fault too, so the title must not name a kind that this one is not of.
      home.subjects.push(...draft.subjects);
      home.traits = home.traits.filter((trait) => !trait.endsWith(' format') || draft.traits.includes(trait));
    }
  }
  const ordered = kept.toSorted((a, b) => Number(a.known) - Number(b.known) || b.members.length - a.members.length);
  return ordered.map(({ members, subjects, ...finding }, index) => {
    for (const { result, way } of members) {
      if (way === 0) result.finding = index;
      else (result.otherFindings ??= [])[way - 1] = index;
    }
    const results = new Set(members.map(({ result }) => result));
    const requirements = [...new Set([...results].flatMap((result) => result.requirements))].toSorted();
    return { ...finding, subjects: summarise([...new Set(subjects)].toSorted()), cases: results.size, requirements };
  });
}

/** The findings of a run as drafts again. Failures that have none get one for each message. */
export function draftsOf(findings: readonly Finding[], cases: readonly CaseResult[]): Draft[] {
  const members = cases
    .filter(failed)
    .flatMap((result) =>
      [result.finding, ...(result.otherFindings ?? [])].map((index, way) => ({ result, way, index })),
    );
  const keyOf = ({ result, index }: (typeof members)[number]): string =>
    findings[index ?? -1] ? String(index) : `${result.baseline === 'known'} ${result.symptom?.cause ?? result.status}`;
  return [...groupBy(members, keyOf).values()].map((same) => {
    const { result, index } = same[0]!;
    const stopgap = {
      cause: result.symptom?.cause ?? `cases with the status ${result.status}`,
      traits: [],
      subjects: [],
      requirement: result.requirements[0] ?? '',
      known: result.baseline === 'known',
      example: { caseId: result.id, calls: [], allowed: '', observed: result.message ?? '' },
    };
    return { ...(findings[index ?? -1] ?? stopgap), members: same };
  });
}

export function titleOf({ cause, traits, subjects }: Pattern): string {
  const about = isGeneral(subjects)
    ? ''
    : `, for ${subjects.slice(0, 3).join(', ')}${subjects.length > 3 ? ` and ${subjects.length - 3} more` : ''}`;
  return `${cause}${traits.length > 0 ? `, with ${traits.join(', ')}` : ''}${about}`;
}
