// piglit's texture tests on the built driver. A test is one invocation.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { PIGLIT_TESTS, piglitEnvironment } from '../bench/piglit.js';
import { digest } from '../dist/results/signature.js';
import { environmentFor, takeLog } from './driver.js';
import { ENDS } from './suite.js';
import type { Suite, Test } from './suite.js';

/** No test takes a tenth of this with no mutant on. */
const LONGEST_SECONDS = 600;

/** The verdict of each subtest, and of the whole. */
async function play(name: string, variables: Record<string, string>, seconds: number): Promise<Map<string, string>> {
  const env = { ...process.env, ...piglitEnvironment(), ...variables };
  const limit = Math.ceil(seconds);
  const command = `${env.PIGLIT_SOURCE_DIR}/bin/${name} -auto -fbo`.split(' ');
  const child = spawn('prlimit', ['--core=0', `--cpu=${limit}`, ...command], {
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: 6000 * limit,
    killSignal: 'SIGKILL',
  });
  const [output] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  return new Map([
    [ENDS, child.exitCode === 0 || child.exitCode === 1 ? 'pass' : 'crash'],
    ['(result)', /PIGLIT: \{"result": "(\w+)"/.exec(output)?.[1] ?? 'crash'],
    ...Array.from(
      output.matchAll(/PIGLIT: \{"subtest": \{"(.*)" : "(\w+)"/g),
      ([, subtest, verdict]) => [subtest!, verdict!] as const,
    ),
  ]);
}

async function survey(logFile: string): Promise<Test[]> {
  const tests: Test[] = [];
  for (const name of PIGLIT_TESTS) {
    const started = performance.now();
    const verdicts = await play(name, environmentFor([], logFile), LONGEST_SECONDS);
    tests.push({
      name,
      batch: '',
      family: name.split(' ')[0]!,
      passing: [...verdicts.keys()].filter((check) => verdicts.get(check) === 'pass'),
      seconds: (performance.now() - started) / 1000,
      log: takeLog(logFile),
    });
  }
  return tests.toSorted((a, b) => a.seconds - b.seconds);
}

export const PIGLIT: Suite = {
  name: 'piglit',
  version: digest(PIGLIT_TESTS.join(), 4),
  survey,
  open: (ids) => ({
    async broken({ name, passing, seconds }) {
      const verdicts = await play(name, environmentFor(ids), 5 + 3 * seconds);
      return passing.filter((check) => ['fail', 'crash'].includes(verdicts.get(check) ?? ''));
    },
    close: () => Promise.resolve(),
  }),
};
