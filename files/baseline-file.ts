import { baselineSchema } from '../results/baseline-schema.js';
import type { Baseline, KnownFailure } from '../results/baseline-schema.js';
import { UsageError } from '../results/errors.js';
import { readDocument } from './documents.js';
import { filesAt } from './io.js';

/** Format 1 itself marked a crash that did not recur as intermittent, which then excused any other failure too. */
function fromFormat1(failure: KnownFailure): KnownFailure {
  const automatic =
    failure.intermittent && !failure.reason && Object.values(failure.cases).every((way) => way === 'crash');
  return automatic ? { ...failure, intermittent: false, flaky: true } : failure;
}

export function readBaseline(file: string): Baseline {
  const baseline = readDocument(file, 'baseline', 'implementations', baselineSchema);
  if (baseline.formatVersion === 1)
    for (const entry of baseline.implementations) entry.failures = entry.failures.map(fromFormat1);
  return baseline;
}

/** A file, or every JSON file in a folder. */
export function readBaselines(path: string): Map<string, Baseline> {
  const files = filesAt(path, /\.json$/i);
  if (files.length === 0) throw new UsageError(`${path} holds no baseline (*.json)`);
  return new Map(files.map((file) => [file, readBaseline(file)]));
}
