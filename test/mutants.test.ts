import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { INFECTED, REACHED } from '../mutants/driver.js';
import { hunt } from '../mutants/hunt.js';
import { rewrite } from '../mutants/rewrite.js';
import { RUNTIME } from '../mutants/runtime.js';
import { CAUGHT, draw, figuresOf } from '../mutants/sample.js';
import { ROOT, readJson, scratch } from './support.js';

const PROGRAM = `#include <stdio.h>
enum { GL_INVALID_ENUM = 100, GL_INVALID_OPERATION = 200 };
static int area(int width, int height) { return 10 * width + height; }
static int check(int kind, int width, int height) {
  int sum = 0;
  switch (kind) { case 1: sum = 1000; break; default: break; }
  if (width <= 2) return sum + area(width, height) + 1;
  return GL_INVALID_ENUM;
}
int main(void) { printf("%d %d", check(1, 2, 3), check(0, 3, 3)); return 0; }
`;

describe('the mutants of a C file', () => {
  const folder = scratch();
  const mutants = [];
  const run = (env) => execFileSync(join(folder, 'program'), { env, encoding: 'utf8' });

  before(() => {
    writeFileSync(join(folder, 'program.c'), RUNTIME + rewrite('program.c', PROGRAM, mutants));
    execFileSync('cc', ['program.c', '-o', 'program'], { cwd: folder });
  });

  it('change nothing while they are off, and each does what its operator says', () => {
    expect(run({})).to.equal('1024 100');
    expect(mutants.map(({ id, line, operator }) => `${line} ${operator}: ${run({ MUTANT: String(id) })}`)).to.eql([
      '6 case-label: 24 100',
      '6 delete: 24 100',
      '7 force-false: 100 100',
      '7 force-true: 1024 34',
      '7 boundary: 100 100',
      '7 swap-axes: 1033 100',
      '7 drop-one: 1023 100',
      '8 error-code: 1024 200',
    ]);
  });

  it('log which sites ran, and where a value would have changed', () => {
    const log = join(folder, 'log');
    const idOf = (wanted) => mutants.find(({ operator }) => operator === wanted).id;
    run({ MUTANT: String(idOf('force-false')), MUTANT_LOG: log });
    const seen = readFileSync(log);
    expect([seen[idOf('boundary')], seen[idOf('swap-axes')]]).to.eql([INFECTED, 0]);
  });
});

describe('the hunt for mutants', () => {
  const mutants = [1, 2, 3, 4, 5].map((id) => ({ id, function: `f${id}` }));
  const tests = Array.from({ length: 40 }, (_, i) => ({
    name: `t${i}`,
    batch: '',
    family: 'one',
    passing: ['check'],
    log: Uint8Array.of(0, INFECTED, INFECTED, INFECTED, INFECTED, REACHED),
  }));

  async function catches(fails) {
    const suite = {
      open: (ids) => ({ broken: async ({ name }) => (fails(name, ids) ? ['check'] : []), close: async () => {} }),
    };
    const caught = [];
    await hunt(suite, tests, mutants, 8, ({ id }, check) => caught.push(`${id} ${check}`));
    return caught;
  }

  it('charges a failure to the one mutant of a group that causes it', async () => {
    const killers = { 1: 't0', 3: 't30', 4: 't39' };
    const caught = await catches((name, ids) => ids.some((id) => killers[id] === name));
    expect(caught).to.have.members(['1 t0: check', '3 t30: check', '4 t39: check']);
  });

  it('grants nothing for a test that fails with no mutant, or only with two together', async () => {
    expect(await catches((name, ids) => name === 't20' || (ids.includes(1) && ids.includes(2)))).to.eql([]);
  });
});

describe('a sample of mutants', () => {
  it('depends on its seed, and not on the order of the pool', () => {
    const pool = Array.from({ length: 500 }, (_, i) => ({ id: i + 1 }));
    expect(draw(pool, 'a', 20))
      .to.have.length(20)
      .and.to.eql(draw(pool.toReversed(), 'a', 20));
    expect(draw(pool, 'a', 20)).not.to.eql(draw(pool, 'b', 20));
  });
});

describe('the published sample', () => {
  const sample = readJson(ROOT, 'mutants/sample.json');

  it('gives a reason for each mutant that texproof misses, and sets aside none that it catches', () => {
    for (const { id, texproof, reason } of sample.mutants)
      expect(reason === undefined, `mutant ${id}`).to.equal(texproof.startsWith(CAUGHT));
  });

  it('has the figures that the docs give', () => {
    const [ours, theirs, quick] = ['texproof', 'piglit', 'quick'].map((suite) => figuresOf(sample, suite));
    const share = ({ caught, live }) => `${caught} (${((100 * caught) / live).toFixed(1)}%)`;
    const read = (file) => readFileSync(join(ROOT, file), 'utf8').replaceAll(/\s+/g, ' ');
    expect(read('docs/mutants.md')).to.include(
      `of ${ours.live} | ${share(ours)} | ${share(theirs)} | ${share(quick)} |`,
    );
    expect(read('README.md')).to.include(`texproof caught ${ours.caught} and piglit ${theirs.caught}.`);
  });
});
