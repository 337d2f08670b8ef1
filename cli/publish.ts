import { join } from 'node:path';
import type { Results } from '../results/schema.js';
import { overviewOf } from '../reports/compliance.js';
import { terminalReport } from '../reports/terminal.js';
import { writeReports } from '../reports/write.js';

/** Writes the results and their reports, and says what they hold and where they are. */
export function publish(results: Results, out: string, verbose = false): void {
  const overview = overviewOf(results);
  // The verdict comes first, so that it is known even if the files cannot be written.
  console.log(terminalReport(overview, verbose));
  writeReports(results, out, overview);
  console.log(`Results: ${join(out, 'report.html')}, with results.json, junit.xml, summary.md and badge.svg beside it`);
}
