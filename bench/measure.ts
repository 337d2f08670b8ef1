import { spawnSync } from 'node:child_process';

export interface Cost {
  wall: number;
  /** User and system seconds, of the command and everything that it waited for. */
  cpu: number;
}

/** Runs a bash script with these arguments, discarding its output. It throws if the script exits above `worstExit`. */
export function measure(
  script: string,
  args: readonly string[],
  env: Record<string, string> = {},
  worstExit = 1,
): Cost {
  const timed = `TIMEFORMAT='%R %U %S'; time { { ${script}; } >/dev/null 2>&1; }`;
  const { stderr, status } = spawnSync('bash', ['-c', timed, 'bench', ...args], {
    env: { ...process.env, ...env, LC_ALL: 'C' },
    encoding: 'utf8',
  });
  if (status === null || status > worstExit) throw new Error(`${script} ${args.join(' ')} ended with ${status}`);
  const [wall = NaN, user = NaN, system = NaN] = stderr.trim().split('\n').at(-1)!.split(' ').map(Number);
  return { wall, cpu: user + system };
}

export function median(costs: readonly Cost[]): Cost {
  const middle = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;
  return { wall: middle(costs.map(({ wall }) => wall)), cpu: middle(costs.map(({ cpu }) => cpu)) };
}
