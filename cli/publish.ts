import { join } from 'node:path';
import type { Results } from '../engine/results.js';
import { terminalReport } from '../reports/terminal.js';
import { writeReports } from '../reports/write.js';

/** Writes the results and their reports, and says what they hold and where they are. */
export function publish(results: Results, out: string): void {
  const overview = writeReports(results, out);
  console.log(
    `${terminalReport(overview)}\nResults: ${join(out, 'report.html')}, with results.json, junit.xml, summary.md and badge.svg beside it`,
  );
}
