// The paths other than a plain run, at the usual size and at ten times it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Results } from '../dist/index.js';
import type { Cost } from './measure.js';

const USUAL_CASES = 500;

function enlarged(results: Results, times: number): Results {
  const copies = Array.from({ length: times }, (_, copy) => copy);
  return {
    ...results,
    runs: results.runs.map((run) => ({
      ...run,
      cases: copies.flatMap((copy) =>
        run.cases.map((result) => ({ ...result, id: copy ? `${result.id},copy=${copy}` : result.id })),
      ),
    })),
  };
}

function caseFile(count: number): string {
  const one = (i: number): string => `- steps:
  - glBindTexture(GL_TEXTURE_2D, 1)
  - glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, [${i % 256}, 2, 3, 4])
  - sample(GL_TEXTURE_2D)`;
  return Array.from({ length: count }, (_, i) => one(i)).join('\n');
}

/** `full` is the results.json of a full run. */
export function scaling(
  full: string,
  scratch: string,
  texproof: (...args: string[]) => Cost,
): Record<string, number[]> {
  const results = JSON.parse(readFileSync(full, 'utf8')) as Results;
  const seconds: Record<string, number[]> = { report: [], diff: [], merge: [], '--cases': [] };
  const [file, cases, out] = ['scaled.json', 'cases.yaml', 'scaled'].map((name) => join(scratch, name)) as [
    string,
    string,
    string,
  ];
  for (const times of [1, 10]) {
    writeFileSync(file, JSON.stringify(enlarged(results, times)));
    writeFileSync(cases, caseFile(USUAL_CASES * times));
    seconds.report!.push(texproof('report', file, '--out', out).wall);
    seconds.diff!.push(texproof('diff', file, file).wall);
    seconds.merge!.push(texproof('merge', file, '--out', out).wall);
    seconds['--cases']!.push(
      texproof('run', '--cases', cases, '--runner', 'egl', '--profile', 'gles3', '--out', out).wall,
    );
  }
  return seconds;
}
