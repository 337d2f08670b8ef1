/** What a run writes. The names stand apart from the reports, whose code is slow to load. */
export const REPORT_FILES = ['results.json', 'report.html', 'junit.xml', 'summary.md', 'badge.svg'] as const;
export type ReportFile = (typeof REPORT_FILES)[number];
