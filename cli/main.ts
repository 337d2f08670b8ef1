#!/usr/bin/env node
// Each command loads its own modules, so that --help and small jobs start quickly.
import { inspect } from 'node:util';
import { Command, CommanderError, Option } from 'commander';
import { UsageError } from '../results/errors.js';
import { SUITE_VERSION } from '../engine/version.js';
import { withoutCredentials } from '../runners/credentials.js';
import { HarnessError } from '../executor/harness-error.js';
import { collect, seconds, shard, wholeNumber, withCases, withProfiles, withRunners } from './options.js';

const RESULTS = 'texproof-results';
const FAILED = 'texproof-failed';
const QUERY = 'a case id or its prefix, a parameter such as type=FLOAT, or a requirement id';
const BASELINE = 'a baseline file, or a folder of them';

/** Makes an action of a command whose result is the exit code. Commander passes the command itself last. */
function action<A extends unknown[]>(
  load: () => Promise<(...args: A) => number | Promise<number>>,
): (...args: A) => Promise<void> {
  return async (...args) => void (process.exitCode = await (await load())(...args));
}

const running = (): Promise<typeof import('./running.js')> => import('./running.js');
const documents = (): Promise<typeof import('./documents.js')> => import('./documents.js');

/** A mistyped option is quoted in the error, with any credentials in its value. */
function complain(text: string): void {
  console.error(withoutCredentials(text.trimEnd(), process.argv));
}

const program = new Command('texproof')
  .description('A conformance suite for GL textures.')
  .version(SUITE_VERSION)
  .exitOverride()
  .configureOutput({ outputError: complain })
  .addHelpText(
    'after',
    '\nExit code: 0 nothing unexpected, 1 a failure that no baseline expects, 2 could not run as asked.',
  );

withRunners(withCases(program.command('run').description('run cases and write reports').argument('[query...]', QUERY)))
  .option('--out <dir>', 'where results and reports go', RESULTS)
  .option('--baseline <path>', BASELINE)
  .option('--shard <i/n>', 'run one part of n, counted from 1', shard)
  .addOption(
    new Option('--failed <results>', `run only what failed in these results; --out is then ${FAILED}`).implies({
      out: FAILED,
    }),
  )
  .option('--exclude <query>', 'leave out the cases that a query selects; repeatable', collect)
  .option('--verbose', 'show what the driver says as it says it, and every finding in full')
  .option('--worker-wrapper <command>', 'start each worker under a program, such as valgrind')
  .option('--quick', 'run a small subset that touches every requirement')
  .option('--jobs <n>', 'how many workers run at once (default: up to one for each core)', wholeNumber(1))
  .action(action(async () => (await running()).runCommand));

withRunners(program.command('explore').description('search for faults with random sequences of calls'))
  .option('--seed <n>', 'the same seed gives the same sequences (default: a random one)', wholeNumber(0))
  .option('--seconds <n>', 'how long to search', seconds, 30)
  .option('--out <dir>', 'where results, reports and found cases go', RESULTS)
  .option('--baseline <path>', BASELINE)
  .action(action(async () => (await running()).exploreCommand));

withProfiles(withCases(program.command('list').description('list cases').argument('[query...]', QUERY)))
  .option('--quick', 'only the quick subset')
  .option('--exclude <query>', 'leave out the cases that a query selects; repeatable', collect)
  .option('--requirements', 'list the requirements that the cases check instead')
  .option('--json', 'print JSON')
  .action(action(async () => (await import('./list.js')).listCommand));

withRunners(program.command('doctor').description('say which runners work, and how to fix the others')).action(
  action(async () => (await running()).doctorCommand),
);

withRunners(
  withCases(
    program
      .command('repro')
      .description('write a standalone reproducer and a bug report')
      .argument('<case>', 'a case id, or a file with one case'),
  ),
)
  .option('--out <dir>', 'where they go', 'texproof-repro')
  .action(action(async () => (await running()).reproCommand));

withRunners(
  withCases(
    program
      .command('explain')
      .description('show each step with what the specs allow, what happened, and why')
      .argument('<case>', 'a case id, a case file, or a file of C, C++, JavaScript, Java or apitrace dump'),
  ),
).action(action(async () => (await import('./explain.js')).explainCommand));

program
  .command('agent')
  .description('write agent.c, which runs the suite on a device that has no Node')
  .requiredOption('--out <dir>', 'where it goes')
  .action(action(async () => (await import('./agent.js')).agentCommand));

program
  .command('page')
  .description('write one HTML file that runs the suite in any browser, with no server')
  .option('--out <dir>', 'where texproof.html goes', 'texproof-page')
  .action(action(async () => (await import('./page.js')).pageCommand));

program
  .command('baseline')
  .description('record the failures in some results as known')
  .argument('<results>', 'a results.json')
  .requiredOption('--out <file>', 'the baseline to write, or to update')
  .action(action(async () => (await documents()).baselineCommand));

program
  .command('merge')
  .description('join shards and implementations into one set of reports')
  .argument('<results...>', 'results.json files')
  .requiredOption('--out <dir>', 'where the merged results and reports go')
  .action(action(async () => (await documents()).mergeCommand));

program
  .command('report')
  .description('make the reports again from results')
  .argument('[results]', 'a results.json', `${RESULTS}/results.json`)
  .option('--out <dir>', 'where they go (default: beside the results)')
  .action(action(async () => (await documents()).reportCommand));

program
  .command('diff')
  .description('compare two runs or two drivers; exits with 1 if the second is worse in any case')
  .argument('<a>', 'a results.json')
  .argument('<b>', 'another')
  .action(action(async () => (await documents()).diffCommand));

// A reader that has had enough, such as head, is no reason to stop before the results are written.
process.stdout.on('error', () => {});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UsageError || error instanceof HarnessError)
    complain(`texproof: ${error.message.replace(/[^\P{Cc}\n]/gu, ' ')}`);
  else if (!(error instanceof CommanderError)) complain(inspect(error));
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
