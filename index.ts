import { readResults } from './files/results-file.js';
import type { Results } from './results/schema.js';
import { writeReports as write } from './reports/write.js';

export { UsageError } from './results/errors.js';
export { listCases } from './engine/list.js';
export { run } from './engine/run.js';
export { exitCode } from './results/status.js';
export { registerMochaTests } from './reports/mocha.js';
export { readResults };

/** Writes results.json, report.html, junit.xml, summary.md and badge.svg into a folder. */
export function writeReports(results: Results, folder: string): void {
  write(results, folder);
}

export type { ListedCase } from './engine/list.js';
export type { CaseResult, Finding, Results, Run } from './results/schema.js';
export type { RunOptions } from './engine/run.js';
export type { DriverMessage } from './engine/supervisor.js';
export type { MochaOptions } from './reports/mocha.js';
export type { Playback, Script, Session, Trace } from './executor/session.js';
export type { Host, Runner, RunnerOptions } from './runners/runner.js';
export type { ContextFactory } from './runners/webgl-module.js';
export type { Expectation, Observation, Step } from './gl/calls.js';
export type { Case } from './gl/case.js';
export type { Implementation, Profile } from './gl/profiles.js';
