import { join } from 'node:path';
import { writeTogether } from '../files/io.js';
import type { Results } from '../results/schema.js';
import { badgeReport } from './badge.js';
import { overviewOf } from './compliance.js';
import type { Overview } from './compliance.js';
import type { ReportFile } from './file-names.js';
import { htmlReport } from './html/page.js';
import { junitReport } from './junit.js';
import { markdownReport } from './markdown.js';

const VIEWS: Record<Exclude<ReportFile, 'results.json'>, (overview: Overview) => string> = {
  'report.html': htmlReport,
  'junit.xml': junitReport,
  'summary.md': markdownReport,
  'badge.svg': badgeReport,
};

function viewsOf(overview: Overview, folder: string): [file: string, content: string][] {
  return Object.entries(VIEWS).map(([name, render]) => [join(folder, name), render(overview)]);
}

export function writeViews(results: Results, folder: string): Overview {
  const overview = overviewOf(results);
  writeTogether(viewsOf(overview, folder));
  return overview;
}

/** Writes results.json and every view of it, or none of them. */
export function writeReports(results: Results, folder: string, overview: Overview = overviewOf(results)): Overview {
  writeTogether([[join(folder, 'results.json'), `${JSON.stringify(results)}\n`], ...viewsOf(overview, folder)]);
  return overview;
}
