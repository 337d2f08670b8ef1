// What a failure is about: an internalformat/format/type triple, or a pname and its value.

/** The subject of the plainest upload. A fault that shows with it is taken to have nothing to do with formats. */
const PLAIN_SUBJECT = 'RGBA/RGBA/UNSIGNED_BYTE';

/** A pattern with more subjects than this is not about any of them. */
const MOST_SUBJECTS = 12;

/** The parts of a triple that a summary may keep, the most telling first. */
const SUMMARIES = [[0, 2], [1, 2], [0, 1], [0], [1], [2]];

export function isGeneral(subjects: readonly string[]): boolean {
  return subjects.length === 0 || subjects.includes(PLAIN_SUBJECT);
}

/** A `*` stands for any one part of a triple. */
export function isAmong(subject: string, subjects: readonly string[]): boolean {
  const parts = subject.split('/');
  const fits = (one: string): boolean => one.split('/').every((part, i) => part === '*' || part === parts[i]);
  return subjects.includes(subject) || subjects.some((one) => one.includes('*') && fits(one));
}

/** The subjects themselves if they are few, else the parts that they have in common, else none. */
export function summarise(subjects: readonly string[]): string[] {
  if (subjects.length <= MOST_SUBJECTS) return [...subjects];
  const triples = subjects.map((subject) => subject.split('/'));
  if (isGeneral(subjects) || triples.some((parts) => parts.length !== 3)) return [];
  const summaries = SUMMARIES.map((kept) => [
    ...new Set(triples.map((parts) => parts.map((part, i) => (kept.includes(i) ? part : '*')).join('/'))),
  ]);
  const shortest = summaries.reduce((best, one) => (one.length < best.length ? one : best));
  return shortest.length <= MOST_SUBJECTS ? shortest.toSorted() : [];
}
