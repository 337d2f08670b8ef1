import type { CaseResult, Results } from './results.js';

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
