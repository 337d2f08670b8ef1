import { readDocument } from './documents.js';
import { groupFindings } from './findings.js';
import { resultsSchema } from './results.js';
import type { Results } from './results.js';
import { failed } from './status.js';

export function readResults(file: string): Results {
  const results = readDocument(file, 'results', 'runs', resultsSchema);
  // Findings are optional in the format, and a failure must never go unshown for want of one.
  for (const run of results.runs) {
    if (run.cases.some((result) => failed(result) && !run.findings[result.finding ?? -1]))
      run.findings = groupFindings(run.cases, new Map());
  }
  return results;
}
