import { readDocument } from './documents.js';
import { groupFindings } from '../results/findings.js';
import { resultsSchema } from '../results/schema.js';
import type { Results } from '../results/schema.js';
import { failed } from '../results/status.js';

export function readResults(file: string): Results {
  const results = readDocument(file, 'results', 'runs', resultsSchema);
  // Findings are optional in the format, and a failure must never go unshown for want of one.
  for (const run of results.runs) {
    if (run.cases.some((result) => failed(result) && !run.findings[result.finding ?? -1]))
      run.findings = groupFindings(run.cases, new Map());
  }
  return results;
}
