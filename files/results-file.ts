import { statSync } from 'node:fs';
import { join } from 'node:path';
import { readDocument } from './documents.js';
import { assemble, draftsOf } from '../results/findings.js';
import { resultsSchema } from '../results/schema.js';
import type { Results } from '../results/schema.js';
import { standingsOf } from '../results/standings.js';
import { failed } from '../results/status.js';

/** An output folder stands for the results.json in it. */
export function resultsAt(path: string): string {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, 'results.json') : path;
}

export function readResults(file: string): Results {
  const results = readDocument(file, 'results', 'runs', resultsSchema);
  // Findings are optional in the format, and a failure must never go unshown for want of one.
  for (const run of results.runs) {
    if (run.cases.some((result) => failed(result) && !run.findings[result.finding ?? -1]))
      run.findings = assemble(draftsOf(run.findings, run.cases));
    for (const finding of run.findings)
      finding.requirement ||= finding.example.requirement ?? finding.requirements[0] ?? '';
    if (Object.keys(run.requirements).length > 0) continue;
    // Format 1 did not look for causes, so it cannot tell a broken rule from a blocked one.
    for (const [id, standing] of Object.entries(standingsOf(run)))
      run.requirements[id] = standing === 'blocked' ? 'not compliant' : standing;
  }
  return results;
}
