import type { CaseResult, Results, Run, Unavailability } from './schema.js';
import { parseSignature } from './signature.js';
import type { Signature } from './signature.js';

/** Whether the implementation was at fault. */
export function failed({ status }: Pick<CaseResult, 'status'>): boolean {
  return status === 'fail' || status === 'crash' || status === 'timeout';
}

export function judged(result: Pick<CaseResult, 'status'>): boolean {
  return result.status === 'pass' || failed(result);
}

export function unexpected(result: CaseResult): boolean {
  return failed(result) ? result.baseline !== 'known' : result.baseline === 'newly-skipped';
}

export function signatureOf({ signature, status, symptom }: CaseResult): Signature {
  return parseSignature(signature ?? status, symptom?.cause);
}

/** Why the results cannot stand as a verdict, if they cannot. */
export function obstacles(results: Results): string[] {
  const { complete, problems = [], unavailable, runs } = results;
  const idle = runs.filter((run) => !run.cases.some(judged));
  // A query may well select only what one of several implementations lacks.
  const blank =
    idle.length === runs.length && !nothingToRerun(results)
      ? undefined
      : idle.filter(({ selection }) => isWholeSuite(selection));
  const invalid = runs.flatMap(({ cases }) => cases.filter(({ status }) => status === 'invalid'));
  return [
    ...(complete ? [] : ['the run did not finish']),
    ...problems,
    ...unavailable.flatMap(({ runner, profile, expectedBy }) =>
      expectedBy ? [`${expectedBy} expects ${runner} ${profile}, which did not start`] : [],
    ),
    ...(blank?.map(({ runner, profile }) => `no case was judged on ${runner} ${profile}`) ?? ['no case was judged']),
    ...(invalid.length > 0
      ? [`the expectations of ${new Set(invalid.map(({ id }) => id)).size} of the cases are wrong`]
      : []),
  ];
}

function isWholeSuite({ queries, caseFiles, exclude = [], failed: earlier }: Run['selection']): boolean {
  return queries.length + caseFiles.length + exclude.length === 0 && earlier === undefined;
}

/** Whether these are the results of rerunning failures, where there were none. */
export function nothingToRerun({ runs }: Results): boolean {
  return (
    runs.length > 0 &&
    runs.every(({ selection, cases, unreached }) => selection.failed !== undefined && cases.length + unreached === 0)
  );
}

/** 0: nothing unexpected. 1: something was. 2: there is no verdict. */
export function exitCode(results: Results): 0 | 1 | 2 {
  if (obstacles(results).length > 0) return 2;
  return results.runs.some((run) => run.expectedRenderer !== undefined || run.cases.some(unexpected)) ? 1 : 0;
}

/** By code unit, so that the order is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Why a run covers less than the whole suite. Empty for a full one. */
export function omissions({ selection, unreached }: Pick<Run, 'selection' | 'unreached'>): string[] {
  const { queries, exclude = [], quick, caseFiles, shard, explore } = selection;
  const some = (words: readonly string[]): string => `${words.slice(0, 5).join(' ')}${words.length > 5 ? ' …' : ''}`;
  return [
    ...(explore ? [`${explore.sequences} random sequences from seed ${explore.seed}`] : []),
    ...(caseFiles.length > 0 ? [`cases from ${caseFiles.join(', ')}`] : []),
    ...(queries.length > 0 ? [`only ${some(queries)}`] : []),
    ...(selection.failed === undefined ? [] : [`only what failed in ${selection.failed}`]),
    ...(exclude.length > 0 ? [`without ${some(exclude)}`] : []),
    ...(quick ? ['the quick subset'] : []),
    ...(shard && shard.count > 1 ? [`shard ${shard.index} of ${shard.count}`] : []),
    ...(unreached > 0 ? [`${unreached} cases not reached`] : []),
  ];
}

export function describeUnavailable({ runner, profile, reason, fix }: Unavailability): string {
  return `${runner} ${profile}: ${reason}${fix ? `. To fix: ${fix}` : ''}`;
}
