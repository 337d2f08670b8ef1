import { readFileSync } from 'node:fs';

/** Of results, baselines and case files alike. */
export const FORMAT_VERSION = 2;

/** The package version, and a digest of the cases and the model. The build writes it. */
export const SUITE_VERSION: string = readFileSync(new URL('../suite-version.txt', import.meta.url), 'utf8').trim();
