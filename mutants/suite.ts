// What the hunt needs to know of a test suite, be it texproof or piglit.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { gunzipSync, gzipSync } from 'node:zlib';
import { WORK } from './driver.js';

/** The check that a test neither crashes nor hangs. */
export const ENDS = '(ends)';

/** The smallest thing that is played, with what it does on the driver when no mutant is on. */
export interface Test {
  name: string;
  /** Tests of one batch share a process, so the hunt keeps them together. */
  batch: string;
  /** Tests of one family are alike, so the hunt tries one of each before a second of any. */
  family: string;
  /** Its cases are among those of texproof's `--quick`. */
  quick?: boolean;
  /** Its cases or subtests that pass. */
  passing: readonly string[];
  seconds: number;
  log: Uint8Array;
}

/** The driver, with some mutants on. */
export interface Player {
  /** Those of the test's passing checks that now fail. A skip is not a failure. */
  broken(test: Test): Promise<string[]>;
  close(): Promise<void>;
}

export interface Suite {
  name: 'texproof' | 'piglit';
  /** Changes whenever the tests do. */
  version: string;
  /** Plays every test with no mutant on. */
  survey(logFile: string): Promise<Test[]>;
  open(ids: readonly number[]): Player;
}

/** The suite's survey, which is made once for each version. */
export async function testsOf(suite: Suite): Promise<Test[]> {
  const file = join(WORK, `${suite.name}-${suite.version}.survey`);
  if (existsSync(file)) return deserialize(gunzipSync(readFileSync(file))) as Test[];
  console.error(`Playing ${suite.name} with no mutant, to see what each test reaches.`);
  const logFile = `${file}.log`;
  writeFileSync(logFile, '');
  const tests = await suite.survey(logFile);
  writeFileSync(file, gzipSync(serialize(tests)));
  return tests;
}
