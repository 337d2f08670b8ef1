// npm run mutants: scores texproof and piglit on mechanical bugs in Mesa's texture code. See docs/mutants.md.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { groupBy } from '../dist/results/findings.js';
import { messageOf } from '../dist/runners/runner.js';
import { build } from './build.js';
import { INFECTED, environmentFor, mergeLogs, readMutants } from './driver.js';
import type { Mutant } from './driver.js';
import { hunt } from './hunt.js';
import { PIGLIT } from './piglit.js';
import { CAUGHT, draw, figuresOf } from './sample.js';
import type { Sample, Scored } from './sample.js';
import { testsOf } from './suite.js';
import type { Test } from './suite.js';
import { TEXPROOF } from './texproof.js';

const SUITES = [TEXPROOF, PIGLIT];

function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.');
  return Number(text);
}

function reachOf(tests: readonly Test[]): Uint8Array {
  return mergeLogs(tests.map(({ log }) => log));
}

function placeOf(mutant?: Mutant): string {
  return `${mutant?.file}:${mutant?.line}:${mutant?.column} ${mutant?.operator}`;
}

function save(file: string, sample: Sample): void {
  writeFileSync(file, `${JSON.stringify(sample, null, 2)}\n`);
}

async function printReach(by: 'file' | 'function'): Promise<void> {
  // A forced condition infects exactly when the other outcome occurs.
  const outcomes = readMutants().filter(({ operator }) => operator.startsWith('force-'));
  const tests = await testsOf(TEXPROOF);
  const [ours, quick, theirs] = [
    reachOf(tests),
    reachOf(tests.filter((test) => test.quick)),
    reachOf(await testsOf(PIGLIT)),
  ];
  const groups = groupBy(outcomes, (one) => (by === 'file' ? one.file : `${one.file} ${one.function}`));
  const rowOf = (among: readonly Mutant[]): Record<string, number> => ({
    outcomes: among.length,
    texproof: among.filter(({ id }) => ours[id] === INFECTED).length,
    quick: among.filter(({ id }) => quick[id] === INFECTED).length,
    piglit: among.filter(({ id }) => theirs[id] === INFECTED).length,
    'only piglit': among.filter(({ id }) => theirs[id] === INFECTED && ours[id] !== INFECTED).length,
  });
  console.table(Object.fromEntries([...groups.set('total', outcomes)].map(([name, among]) => [name, rowOf(among)])));
}

async function drawSample(seed: string, count: number, file: string): Promise<void> {
  const all = readMutants();
  const reached = reachOf([...(await testsOf(TEXPROOF)), ...(await testsOf(PIGLIT))]);
  const pool = all.filter(({ id }) => reached[id]);
  save(file, { seed, suite: TEXPROOF.version, pool: pool.length, mutants: draw(pool, seed, count) });
}

async function score(file: string, options: { only?: Scored; group: number }): Promise<void> {
  const built = readMutants();
  const sample = JSON.parse(readFileSync(file, 'utf8')) as Sample;
  const stale = sample.mutants.find((mutant) => placeOf(built[mutant.id - 1]) !== placeOf(mutant));
  if (stale) throw new Error(`mutant ${stale.id} of ${file} is another one in this build`);
  for (const suite of SUITES.filter(
    ({ name }) => !options.only || (options.only === 'piglit') === (name === 'piglit'),
  )) {
    const tests = await testsOf(suite);
    const catches = new Map<Mutant, string>();
    const played: Test[] = [];

    /** Plays further tests on the mutants that are still free, and gives the verdicts of all tests so far. */
    const scoreWith = async (name: Scored, further: readonly Test[]): Promise<void> => {
      const free = sample.mutants.filter((mutant) => !catches.has(mutant));
      await hunt(suite, further, free, options.group, (mutant, check) => {
        catches.set(mutant, CAUGHT + check);
        console.error(`${mutant.id} ${placeOf(mutant)}: ${CAUGHT}${check}`);
      });
      played.push(...further);
      const log = reachOf(played);
      for (const mutant of sample.mutants)
        mutant[name] = catches.get(mutant) ?? (log[mutant.id] === INFECTED ? 'survived' : 'uninfected');
      save(file, sample);
      const { live, caught, ofAll } = figuresOf(sample, name);
      console.log(`${name} catches ${caught} of ${live} live mutants, and ${ofAll} of all ${sample.mutants.length}`);
    };

    // The full suite has every case of the quick subset, so no test need be played for both.
    if (suite === TEXPROOF)
      await scoreWith(
        'quick',
        tests.filter(({ quick }) => quick),
      );
    if (options.only !== 'quick')
      await scoreWith(
        suite.name,
        tests.filter(({ quick }) => !quick),
      );
  }
}

function runWith(ids: string, [program, ...args]: string[]): void {
  readMutants();
  const env = { ...process.env, ...environmentFor(ids === '0' ? [] : ids.split(',').map(wholeNumber)) };
  const { status, error } = spawnSync('prlimit', ['--core=0', program!, ...args], { env, stdio: 'inherit' });
  if (error) throw error;
  process.exitCode = status ?? 1;
}

const program = new Command('npm run mutants --').enablePositionalOptions();
program.command('build').description('build Mesa with every mutant compiled in').action(build);
program
  .command('reach')
  .description('count the outcomes of conditions that each suite reaches')
  .addArgument(new Argument('[by]').choices(['file', 'function']).default('file'))
  .action(printReach);
program
  .command('draw')
  .description('write a random sample of the mutants whose site either suite reaches')
  .argument('<seed>')
  .argument('<count>', 'how many mutants', wholeNumber)
  .argument('<file>')
  .action(drawSample);
program
  .command('score')
  .description('play texproof, its quick subset and piglit against a sample, and write their verdicts into it')
  .argument('<file>')
  .addOption(new Option('--only <suite>').choices(['quick', ...SUITES.map(({ name }) => name)]))
  .option('--group <size>', 'how many mutants may be on together; 1 is exact', wholeNumber, 8)
  .action(score);
program
  .command('with')
  .description('run a command on the built driver with some mutants on, or with 0 for none')
  .argument('<ids>', 'separated by commas')
  .argument('<command...>')
  .passThroughOptions()
  .action(runWith);
await program.parseAsync().catch((error: unknown) => program.error(messageOf(error), { exitCode: 2 }));
