import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import fc from 'fast-check';
import { FUNCTIONS } from '../runners/agent/functions.js';
import { Message } from '../runners/agent/message.js';
import { ARGUMENT, CRASH_MARK, OPERATION } from '../runners/agent/protocol.js';
import { runner } from '../runners/agent/runner.js';
import { GREETINGS } from '../runners/agent/source.js';
import { ROOT, resultsOf, scratch, texproof } from './support.js';

const MIPMAPS = 'spec/teximage.mipmap.generate';
const UPLOAD = 'spec/teximage.target.2d';

const verdictsOf = ({ results }) =>
  results.runs.map(({ profile, implementation, cases }) => ({
    profile,
    implementation,
    cases: cases.map(({ id, status, message }) => ({ id, status, message })),
  }));

describe('the agent', () => {
  const folder = scratch();
  const [source, agent, checked, faultyEgl] = ['agent.c', 'agent', 'checked', 'egl.so'].map((name) =>
    join(folder, name),
  );
  const run = (command, ...args) => resultsOf(['run', '--jobs=1', '--agent-command', command, ...args]);
  const faulty = (fault) => `FAULT=${fault} ${agent} --egl-library ${faultyEgl}`;

  before(async () => {
    expect((await texproof(['agent', '--out', folder])).code).to.equal(0);
    execFileSync('cc', ['-Wall', '-Wextra', '-Werror', source, '-o', agent, '-ldl']);
    execFileSync('cc', ['-shared', '-fPIC', join(ROOT, 'test/fixtures/faulty-egl.c'), '-o', faultyEgl, '-ldl']);
  });

  it('gives the verdicts of egl, on every native profile', async () => {
    const selection = ['spec/teximage.', 'spec/read.image', 'spec/read.buffer', 'spec/dsa.'];
    const native = await resultsOf(['run', '--jobs=1', '--runner=egl', ...selection]);
    const piped = await run(agent, ...selection);
    expect(piped.results.runs.map((one) => one.profile)).to.deep.equal(['gles2', 'gles3', 'gl45']);
    expect(verdictsOf(piped)).to.deep.equal(verdictsOf(native));
  });

  for (const [fault, query] of [
    ['memory', UPLOAD],
    ['missing', MIPMAPS],
  ])
    it(`sees the fault "${fault}" as egl does`, async () => {
      const selection = ['--profile=gl45', query, ...(fault === 'memory' ? ['spec/read.image'] : [])];
      const native = await resultsOf(['run', '--runner=egl', '--egl-library', faultyEgl, ...selection], {
        FAULT: fault,
      });
      const piped = await run(faulty(fault), ...selection);
      for (const { status } of piped.results.runs[0].cases) expect(status).to.equal('fail');
      expect(verdictsOf(piped)).to.deep.equal(verdictsOf(native));
    });

  it('works on EGL 1.4, as egl does, with a driver that prints to standard output', async () => {
    const { code, output } = await run(faulty('1.4'), '--profile=gles3', '--verbose', MIPMAPS);
    expect(output).to.include('this is EGL 1.4').and.include('1 passed');
    expect(code).to.equal(0);
    const native = ['run', '--runner=egl', '--egl-library', faultyEgl, '--profile=gles3', MIPMAPS];
    expect((await resultsOf(native, { FAULT: '1.4' })).code).to.equal(0);
  });

  for (const [fault, status, observed] of [
    ['crash', 'crash', 'SIGSEGV'],
    ['reset', 'crash', 'context was lost'],
    ['hang', 'timeout', 'no answer'],
  ])
    it(`pins a ${fault} on its case, and goes on`, async () => {
      // The cat keeps the stream open after a crash, as a relay may.
      const { results } = await run(`cat | ${faulty(fault)}`, '--profile=gl45', '--timeout=2', MIPMAPS, UPLOAD);
      const cases = Object.fromEntries(results.runs[0].cases.map((one) => [one.id, one]));
      expect([cases[MIPMAPS].status, cases[UPLOAD].status]).to.deep.equal([status, 'pass']);
      expect(cases[MIPMAPS].message).to.include(observed);
      // A reset is asked about only once a case has ended.
      if (fault !== 'reset') expect(cases[MIPMAPS].message).to.include('generateMipmap');
    });

  it('keeps its command out of the results', async () => {
    const { file } = await run(`PASSWORD=hunter2 ${faulty('missing')}`, '--profile=gles3', MIPMAPS);
    expect(readFileSync(file, 'utf8')).not.to.include('hunter2');
    expect((await texproof(['run', '--failed', file, '--out', scratch()])).output).to.include('--agent-command again');
    expect((await run(agent, '--failed', file)).results.runs[0].cases[0]).to.include({ id: MIPMAPS, status: 'pass' });
  });

  for (const [command, message] of [
    ['/no/such/agent', /ended before an agent answered.*not found/],
    [`echo Welcome; ${agent}`, /printed "Welcome/],
    ['echo texproof agent 0123', /another version: "0123"/],
    [`${agent} | sed -u 's/$/\\r/'`, /changes line ends/],
    [`${agent} --egl-library /no/such.so`, /cannot load EGL/],
  ])
    it(`does not start, and says ${message}`, async () => {
      const error = await runner.open('gles3', { agentCommand: command }).catch((thrown) => thrown);
      expect(error.message).to.match(message);
    });

  it('blames no driver for a stream that is cut short', async () => {
    const cut = `${agent} | dd bs=1 count=20000 2>/dev/null`;
    const { code, output } = await texproof([
      'run',
      '--agent-command',
      cut,
      '--profile=gles3',
      'spec/teximage.',
      '--out',
      folder,
    ]);
    expect(output).to.include('cut short, with no crash of the driver').and.not.include('✗');
    expect(code).to.equal(2);
  });

  it('refuses garbage without a memory error', () => {
    execFileSync('cc', ['-fsanitize=address,undefined', '-fno-sanitize-recover=all', source, '-o', checked, '-ldl']);
    const greeting = Buffer.from(GREETINGS.RUNNER_GREETING);
    const word = fc.oneof(fc.nat(3), fc.nat(600), fc.constantFrom(4096, 4097, 2 ** 24, 2 ** 31, 2 ** 32 - 1));
    const part = (kinds) => fc.tuple(fc.constantFrom(...kinds), fc.array(word, { maxLength: 5 }));
    const framed = (parts) => {
      const message = new Message();
      for (const [kind, words] of parts) message.add(kind, ...words);
      return Buffer.concat([greeting, message.add(0).take()]);
    };
    // Calls whose next argument is a list, memory or text, so that each kind of argument is read.
    const starts = [
      [
        [OPERATION.CALL, [FUNCTIONS.get('genTextures').index, 9]],
        [ARGUMENT.WORD, [1]],
      ],
      [
        [OPERATION.CALL, [FUNCTIONS.get('getUniformLocation').index, 9, 9, 0]],
        [ARGUMENT.REGISTER, [0]],
      ],
    ].map((start) => [[OPERATION.BEGIN, [512, 0]], ...start]);
    const bytes = fc.uint8Array({ minLength: 1, maxLength: 80 }).map((some) => Buffer.from(some));
    const garbage = fc.oneof(
      bytes,
      bytes.map((some) => Buffer.concat([greeting, some])),
      fc.array(part(Object.values(OPERATION).filter((kind) => kind !== OPERATION.OPEN))).map(framed),
      {
        weight: 4,
        arbitrary: fc
          .tuple(fc.constantFrom(...starts), fc.array(part(Object.values(ARGUMENT)), { minLength: 1 }))
          .map((parts) => framed(parts.flat())),
      },
    );
    // Some kernels' layouts of memory defeat the sanitizer at random.
    const [program, ...args] =
      spawnSync('setarch', ['-R', 'true']).status === 0 ? ['setarch', '-R', checked] : [checked];
    fc.assert(
      fc.property(garbage, (input) => {
        const { status, stdout, stderr } = spawnSync(program, args, {
          input,
          env: { ...process.env, ASAN_OPTIONS: 'detect_leaks=0' },
        });
        expect(stderr.toString()).to.match(/^agent: its input (is malformed: .*|was cut short)\n$/);
        expect(stdout.toString()).not.to.include(CRASH_MARK);
        expect(status).to.equal(2);
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});
