import { readFileSync } from 'node:fs';
import { builtFile } from '../files/built.js';

/** The package version, and a digest of the cases and the model. The build writes it. */
export const SUITE_VERSION: string = readFileSync(builtFile('suite-version.txt'), 'utf8').trim();
