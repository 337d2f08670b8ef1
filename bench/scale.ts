// The paths other than a plain run, at the usual size and at ten times it.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Results } from '../dist/index.js';
import type { Cost } from './measure.js';

const USUAL_CASES = 500;
const USUAL_CALLS = 10_000;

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

/** What `apitrace dump` prints for a game that loads its textures, and then draws frames with them and patches one. */
function dump(count: number): string {
  const textures = 100;
  const bind = (i: number): string => `glBindTexture(target = GL_TEXTURE_2D, texture = ${1 + (i % textures)})`;
  const data = 'format = GL_RGBA, type = GL_UNSIGNED_BYTE, pixels = blob';
  const calls = Array.from({ length: textures }, (_, i) => [
    `glGenTextures(n = 1, textures = &${i + 1})`,
    bind(i),
    `glTexImage2D(target = GL_TEXTURE_2D, level = 0, internalformat = GL_RGBA8, width = 64, height = 64, border = 0, ${data}(16384))`,
    'glGenerateMipmap(target = GL_TEXTURE_2D)',
  ]).flat();
  for (let draw = 0; calls.length < count; draw++) {
    calls.push(
      `glActiveTexture(texture = GL_TEXTURE${draw % 4})`,
      bind(draw * 7),
      'glTexParameteri(target = GL_TEXTURE_2D, pname = GL_TEXTURE_WRAP_S, param = GL_REPEAT)',
      `glUniform4f(location = 2, v0 = ${draw / 7}, v1 = 0.25, v2 = 0.5, v3 = 1)`,
      `glDrawArrays(mode = GL_TRIANGLES, first = ${draw}, count = 36)`,
    );
    if (draw % 50 === 0)
      calls.push(
        `glTexSubImage2D(target = GL_TEXTURE_2D, level = 0, xoffset = ${draw % 56}, yoffset = 8, width = 8, height = 8, ${data}(256))`,
      );
  }
  return calls.map((call, i) => `${i} ${call}\n`).join('');
}

/** A plug-in on which every texel that is looked at is wrong. */
const BROKEN_RUNNER = `const createGl = require(${JSON.stringify(createRequire(import.meta.url).resolve('gl'))});
module.exports = () => {
  const gl = createGl(1, 1);
  const read = gl.readPixels.bind(gl);
  gl.readPixels = (...args) => {
    read(...args);
    args[6].forEach((value, i) => (args[6][i] = value ^ 0x10));
  };
  return gl;
};`;

/** The seconds that each path takes at the two sizes. `full` is the results.json of a full run. */
export function scaling(
  full: string,
  scratch: string,
  texproof: (...args: string[]) => Cost,
): Record<string, number[]> {
  const results = JSON.parse(readFileSync(full, 'utf8')) as Results;
  const seconds: Record<string, number[]> = {};
  const time = (name: string, ...args: string[]): void => void (seconds[name] ??= []).push(texproof(...args).wall);
  const written = (name: string, text: string): string => {
    writeFileSync(join(scratch, name), text);
    return join(scratch, name);
  };
  const out = ['--out', join(scratch, 'scaled')];
  const gles3 = ['--runner', 'egl', '--profile', 'gles3'];
  const broken = ['--runner', written('broken.cjs', BROKEN_RUNNER), '--profile', 'webgl1'];
  for (const times of [1, 10]) {
    const file = written('scaled.json', JSON.stringify(enlarged(results, times)));
    time('report', 'report', file, ...out);
    time('diff', 'diff', file, file);
    time('merge', 'merge', file, ...out);
    time('--cases', 'run', '--cases', written('cases.yaml', caseFile(USUAL_CASES * times)), ...gles3, ...out);
    time('explain of a dump of 10,000 calls', 'explain', written('dump.txt', dump(USUAL_CALLS * times)), ...gles3);
    time('a tenth of webgl1 with every lookup wrong', 'run', ...broken, '--shard', `1/${10 / times}`, ...out);
  }
  return seconds;
}
