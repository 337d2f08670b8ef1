import { readResults } from './engine/results-file.js';
import type { Results } from './engine/results.js';
import { writeReports as write } from './reports/write.js';

export { UsageError } from './engine/errors.js';
export { listCases } from './engine/list.js';
export { run } from './engine/run.js';
export { exitCode } from './engine/status.js';
export { registerMochaTests } from './reports/mocha.js';
export { readResults };

/** Writes results.json, report.html, junit.xml, summary.md and badge.svg into a folder. */
export function writeReports(results: Results, folder: string): void {
  write(results, folder);
}

export type { ListedCase } from './engine/list.js';
export type { CaseResult, Finding, Results, Run } from './engine/results.js';
export type { RunOptions } from './engine/run.js';
export type { MochaOptions } from './reports/mocha.js';
export type { Host, Playback, Program, Runner, RunnerOptions, Session, Trace } from './runners/runner.js';
export type { ContextFactory } from './runners/webgl-module.js';
export type { Expectation, Observation, Step } from './steps/calls.js';
export type { Case } from './steps/case.js';
export type { Implementation, Profile } from './steps/profiles.js';
