// The commands that work on results files.
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { readBaseline } from '../files/baseline-file.js';
import { updateBaseline } from '../results/baseline-update.js';
import { writeWhole } from '../files/io.js';
import { merge } from '../results/merge.js';
import { readResults, resultsAt } from '../files/results-file.js';
import { exitCode } from '../results/status.js';
import { plural } from '../reports/compliance.js';
import { diffResults } from '../reports/diff.js';
import { writeViews } from '../reports/write.js';
import { publish } from './publish.js';

export function baselineCommand(path: string, { out }: { out: string }): number {
  const baseline = updateBaseline(readResults(resultsAt(path)), existsSync(out) ? readBaseline(out) : undefined);
  writeWhole(out, `${JSON.stringify(baseline, null, 2)}\n`);
  const failures = baseline.implementations.flatMap((entry) => entry.failures);
  console.log(
    `Wrote ${out}: ${plural(failures.length, 'known finding')} on ${plural(baseline.implementations.length, 'implementation')}`,
  );
  return 0;
}

export function mergeCommand(paths: string[], { out }: { out: string }): number {
  const merged = merge(paths.map(resultsAt).map((file) => [file, readResults(file)]));
  publish(merged, out);
  return exitCode(merged);
}

export function reportCommand(path: string, { out = dirname(resultsAt(path)) }: { out?: string }): number {
  const { headline } = writeViews(readResults(resultsAt(path)), out);
  console.log(`${headline}\nWrote report.html, junit.xml, summary.md and badge.svg in ${out}`);
  return 0;
}

export function diffCommand(first: string, second: string): number {
  const diff = diffResults(readResults(resultsAt(first)), readResults(resultsAt(second)));
  console.log(diff.text);
  return diff.exitCode;
}
