// The commands that start implementations.
import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { CannotStart } from '../engine/coordinator.js';
import { checkWritable } from '../files/io.js';
import type { Results } from '../results/schema.js';
import { run } from '../engine/run.js';
import type { RunOptions } from '../engine/run.js';
import type { DriverMessage } from '../engine/supervisor.js';
import { UsageError } from '../results/errors.js';
import { describeUnavailable, exitCode, nothingToRerun } from '../results/status.js';
import { REPORT_FILES } from '../reports/file-names.js';
import { printable } from '../reports/printable.js';
import { engineOptions } from './options.js';
import type { Flags } from './options.js';
import { interruption } from './interruption.js';
import { startProgress } from './progress.js';
import type { Progress } from './progress.js';

type RunFlags = Flags & RunOptions & { verbose?: boolean };

/** Runs, and writes and prints whatever results there are, however the run ends. */
async function supervise(
  { out, verbose, workerWrapper }: Pick<RunFlags, 'out' | 'verbose' | 'workerWrapper'>,
  unit: string,
  work: (hooks: { signal: AbortSignal; onProgress: Progress['update'] }) => Promise<Results>,
): Promise<number> {
  checkWritable(out, REPORT_FILES);
  const progress = await startProgress(unit, verbose || workerWrapper !== undefined);
  const running = work({ signal: interruption(), onProgress: progress.update }).then(
    (results) => ({ results, problem: undefined }),
    (problem: unknown) => ({ results: problem instanceof CannotStart ? problem.results : undefined, problem }),
  );
  // These load while the first worker starts.
  const [{ results, problem }, { publish }] = await Promise.all([running, import('./publish.js')]);
  progress.stop();
  // A run that never began leaves earlier results alone.
  if (results && !problem && nothingToRerun(results) && !results.runs[0]!.selection.shard)
    console.log(`Nothing failed in ${results.runs[0]!.selection.failed}, so there is nothing to run.`);
  else if (results && (results.runs.length > 0 || !problem)) publish(results, out, verbose);
  if (problem) throw problem;
  return exitCode(results!);
}

function showMessage({ runner, profile, caseId, text }: DriverMessage): void {
  console.error(`[${[runner, profile, ...(caseId ? [caseId] : [])].join(' ').replace(/\p{Cc}/gu, ' ')}] ${text}`);
}

/** A rerun may replace an earlier rerun, but not the results that it began from. */
async function checkKept(failed: string, out: string): Promise<void> {
  const { readResults, resultsAt } = await import('../files/results-file.js');
  const [source, target] = [resultsAt(failed), join(out, 'results.json')];
  if (!existsSync(source) || !existsSync(target) || realpathSync(source) !== realpathSync(target)) return;
  if (readResults(source).runs.some(({ selection }) => selection.failed === undefined))
    throw new UsageError(`running only what failed would overwrite the full results in ${out}: give another --out`);
}

/** Minimising runs much code a few times each, and Node 20 would spend as long on optimising it. Later ones lack the flag. */
function optimiseLess(): void {
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=1000000');
}

export async function runCommand(queries: string[], flags: RunFlags): Promise<number> {
  optimiseLess();
  if (flags.failed !== undefined) await checkKept(flags.failed, flags.out);
  const onDriverMessage = flags.verbose || flags.workerWrapper !== undefined ? showMessage : undefined;
  return supervise(flags, 'cases', (hooks) => run({ ...engineOptions(flags), ...hooks, queries, onDriverMessage }));
}

export async function exploreCommand(flags: Flags & { seed?: number; seconds: number }): Promise<number> {
  const { explore } = await import('../explore/explore.js');
  if (existsSync(join(flags.out, 'cases'))) checkWritable(join(flags.out, 'cases'), ['found.json']);
  const { seed = Math.floor(Math.random() * 2 ** 31) } = flags;
  console.log(
    `Exploring for ${flags.seconds} s with --seed ${seed}. Findings are saved in ${join(flags.out, 'cases')}.`,
  );
  return supervise(flags, 'seconds', (hooks) => explore({ ...engineOptions(flags), ...hooks, seed }));
}

export async function reproCommand(query: string, flags: Flags): Promise<number> {
  const { repro } = await import('../repro/repro.js');
  const { files, summary } = await repro({ ...engineOptions(flags), query, signal: interruption() });
  console.log(`${printable(summary)}\nWrote ${files.join(' and ')}`);
  return 0;
}

export async function doctorCommand(flags: Flags): Promise<number> {
  const [{ examine }, { nameOf }] = await Promise.all([
    import('../engine/doctor.js'),
    import('../reports/describe.js'),
  ]);
  const { results, unmet } = await examine({ ...engineOptions(flags), signal: interruption() });
  for (const one of results.runs) {
    const { renderer, version } = one.implementation;
    const problem = one.cases[0]?.message;
    console.log(
      printable(
        `${problem ? '!' : '✓'} ${nameOf(one)}: works, on ${renderer}, ${version}${problem ? `, but fails a simple case: ${problem}` : ''}`,
      ),
    );
  }
  for (const entry of results.unavailable) console.log(printable(`✗ ${describeUnavailable(entry)}`));
  const { problems = [] }: Results = results;
  for (const problem of problems) console.log(printable(`✗ ${problem}`));
  if (unmet && results.unavailable.length + problems.length === 0)
    console.log('✗ the implementation has no such profile');
  return results.complete ? 0 : 2;
}
