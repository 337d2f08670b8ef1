import { join } from 'node:path';
import { writeWhole } from '../engine/files.js';
import type { Results } from '../engine/results.js';
import { badgeReport } from './badge.js';
import { overviewOf } from './compliance.js';
import type { Overview } from './compliance.js';
import { htmlReport } from './html/page.js';
import { junitReport } from './junit.js';
import { markdownReport } from './markdown.js';

const VIEWS = {
  'report.html': htmlReport,
  'junit.xml': junitReport,
  'summary.md': markdownReport,
  'badge.svg': badgeReport,
};

export function writeViews(results: Results, folder: string): Overview {
  const overview = overviewOf(results);
  for (const [name, render] of Object.entries(VIEWS)) writeWhole(join(folder, name), render(overview));
  return overview;
}

/** Writes results.json, and then every view of it. */
export function writeReports(results: Results, folder: string): Overview {
  writeWhole(join(folder, 'results.json'), `${JSON.stringify(results)}\n`);
  return writeViews(results, folder);
}
