import type { CaseResult, Results, Run } from './results.js';

export function failed({ status }: Pick<CaseResult, 'status'>): boolean {
  return status !== 'pass' && status !== 'skip';
}

export function unexpected(result: CaseResult): boolean {
  return failed(result) ? result.baseline !== 'known' : result.baseline === 'newly-skipped';
}

/** 0: nothing unexpected. 1: something was. 2: the run did not finish. */
export function exitCode(results: Results): 0 | 1 | 2 {
  if (!results.complete) return 2;
  return results.runs.some((run) => run.cases.some(unexpected)) ? 1 : 0;
}

/** By code unit, so that the order is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Why a run covers less than the whole suite. Empty for a full one. */
export function omissions({ selection: { queries, quick, caseFiles, shard, explore }, unreached }: Run): string[] {
  return [
    ...(explore ? [`${explore.sequences} random sequences from seed ${explore.seed}`] : []),
    ...(caseFiles.length > 0 ? [`cases from ${caseFiles.join(', ')}`] : []),
    ...(queries.length > 0 ? [`only ${queries.slice(0, 5).join(' ')}${queries.length > 5 ? ' …' : ''}`] : []),
    ...(quick ? ['the quick subset'] : []),
    ...(shard && shard.count > 1 ? [`shard ${shard.index} of ${shard.count}`] : []),
    ...(unreached > 0 ? [`${unreached} cases not reached`] : []),
  ];
}
