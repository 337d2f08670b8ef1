import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import fc from 'fast-check';
import { loadCases } from '../cases/load.js';
import { readSteps } from '../cases/steps.js';
import { sequenceSource } from '../explore/sequences.js';
import { UsageError } from '../index.js';
import { nominalContext } from '../model/context.js';
import { CALL_NAMES } from '../gl/calls.js';
import { ENUM_NAMES, enumValue } from '../gl/enums.js';
import { printStep } from '../gl/print.js';
import { FAULTY, ROOT, readJson, resultsOf, scratchFile, statusesOf, texproof } from './support.js';

const SEEDED = { seed: 20270102, numRuns: 300 };
const EXAMPLE = join(ROOT, 'examples/cases.yaml');
const stepsIn = async (file) => (await loadCases([file])).map(({ own }) => own.steps);
const refusal = (name, content) =>
  loadCases([scratchFile(name, content)]).then(
    () => 'accepted',
    (error) => (error instanceof UsageError ? error.message : Promise.reject(error)),
  );

describe("users' cases", () => {
  it('run from the example, with answers from the model', async () => {
    const { code, results } = await resultsOf(['run', '--cases', EXAMPLE, '--runner', 'egl']);
    expect(Object.values(statusesOf(results))).to.deep.equal(Array(5).fill('pass'));
    expect(code).to.equal(0);
  });

  it('of format 1 open whole, and still pass', async () => {
    const file = join(ROOT, 'test/fixtures/format-1/cases.json');
    const [given] = readJson(file).cases;
    const [{ own }] = await loadCases([file]);
    expect(own).to.deep.include({ id: given.id, requirements: given.requirements, needs: given.needs });
    expect(own.steps.map((step) => Object.keys(step.expect ?? {}).toSorted())).to.deep.equal(
      given.steps.map((step) => Object.keys(step.expect ?? {}).toSorted()),
    );
    const { results } = await resultsOf(['run', '--cases', file, '--runner', 'egl']);
    expect(statusesOf(results)).to.deep.equal({ 'gles3 every-form': 'pass' });
  });

  it('are skipped if they would look while drawing is restricted', async () => {
    const file = scratchFile('scissor.json', { steps: ['enable(SCISSOR_TEST)', 'sample(TEXTURE_2D)'] });
    const { results } = await resultsOf(['run', '--cases', file, '--runner', 'egl', '--profile', 'gles3']);
    expect(results.runs[0].cases[0]).to.include({
      status: 'skip',
      message: 'needs SCISSOR_TEST disabled before sample',
    });
  });

  it('read the same with a BOM, CRLF, blank lines and lower case', async () => {
    const saved = `\ufeff${readFileSync(EXAMPLE, 'utf8').toLowerCase().replaceAll('\n', '\r\n\r\n')}`;
    expect(await stepsIn(scratchFile('CASES.YML', saved))).to.deep.equal(await stepsIn(EXAMPLE));
  });

  it('take any spelling of an enum', () => {
    const spellings = [
      (name) => name,
      (name) => `GL_${name}`,
      (name) => `gl.${name.toLowerCase()}`,
      enumValue,
      (name) => `0x${enumValue(name).toString(16)}`,
    ];
    const property = fc.property(fc.constantFrom(...ENUM_NAMES), fc.constantFrom(...spellings), (name, spell) => {
      expect(enumValue(readSteps([`glGenerateMipmap(${spell(name)});`])[0].args[0])).to.equal(enumValue(name));
    });
    fc.assert(property, SEEDED);
  });

  it('answer any step with a step or a clear error', () => {
    const step = fc.oneof(
      fc.string(),
      fc.jsonValue(),
      fc.record({
        call: fc.constantFrom(...CALL_NAMES),
        args: fc.array(fc.oneof(fc.jsonValue(), fc.constantFrom(...ENUM_NAMES))),
      }),
    );
    const property = fc.property(step, (given) => {
      try {
        expect(printStep(readSteps([given])[0])).to.include('(');
      } catch (error) {
        expect(error).to.be.instanceOf(UsageError);
      }
    });
    fc.assert(property, SEEDED);
  });

  it('name the file, case, step and nearest match of a mistake', async () => {
    const steps = (second) => ({ id: 'mine', steps: ['getError()', second] });
    expect(await refusal('a.json', steps('texParameteri(TEXTURE_2D, TEXTURE_MIN_FILTR, LINEAR)'))).to.match(
      /a\.json: case "mine": step 2: texParameteri pname: .*Did you mean TEXTURE_MIN_FILTER\?/,
    );
    expect(await refusal('a.json', steps('glTexImag2D(1)'))).to.match(/step 2: .*Did you mean texImage2D\?/);
    expect(await refusal('a.json', steps({ call: 'getError', expects: {} }))).to.match(/Did you mean expect\?/);
    expect(await refusal('a.json', JSON.stringify({ profiles: ['gles3'], steps: ['glGetError()'] }))).to.include(
      'It belongs in the "needs" of a case.',
    );
    expect(
      await refusal('a.json', steps('texImage2D(TEXTURE_2D, 0, RGBA, 1, 1, 0, RGBA, UNSIGNED_BYTE, [300])')),
    ).to.match(/300 does not fit/);
  });

  it('refuse what is past a limit', async () => {
    const bomb = Array.from(
      { length: 12 },
      (_, i) =>
        `a${i}: &a${i} [${Array(9)
          .fill(i ? `*a${i - 1}` : 1)
          .join(', ')}]`,
    ).join('\n');
    expect(await refusal('a.yaml', bomb)).to.match(/expands to more than/);
    expect(await refusal('a.json', '['.repeat(5000) + ']'.repeat(5000))).to.match(/nested more than/);
    expect(await refusal('a.json', ' '.repeat(2 ** 25 + 1))).to.match(/the limit is/);
    expect(await refusal('a.json', { steps: Array(10001).fill('getError()') })).to.match(/at most 10000 steps/);
    expect(
      await refusal('a.json', { steps: ['texImage2D(TEXTURE_2D, 0, RGBA, 16384, 16384, 0, RGBA, FLOAT, null)'] }),
    ).to.match(/the limit is/);
    expect(await refusal('a.json', { steps: ['pixelStorei(0x1234, 9999)'] })).to.match(/only UNPACK_ALIGNMENT/);
  });

  it('cannot make a native driver read outside a buffer', async () => {
    const upload = (pixels) => `texImage2D(TEXTURE_2D, 0, RGBA, 1024, 1024, 0, RGBA, UNSIGNED_BYTE, ${pixels})`;
    const cases = [[upload('[1]')], ['pixelStorei(UNPACK_SKIP_ROWS, 2000000000)', upload('[1]')], [upload(4096)]].map(
      (steps) => ({ steps: ['bindTexture(TEXTURE_2D, a)', ...steps] }),
    );
    const { results } = await resultsOf([
      'run',
      '--cases',
      scratchFile('reads.json', cases),
      '--runner',
      'egl',
      '--profile',
      'gl45',
    ]);
    expect(Object.values(statusesOf(results))).to.deep.equal(['pass', 'skip', 'skip']);
  });
});

describe('the explorer', () => {
  it('gives the same sequences for the same seed, all of them valid cases', () => {
    const [first, again, other] = [1, 1, 2].map((seed) =>
      JSON.stringify(sequenceSource(nominalContext('gl45'), seed, 5)(3)),
    );
    expect(first).to.equal(again).and.not.equal(other);
    for (const steps of JSON.parse(first)) expect(readSteps(steps).map(printStep)).to.deep.equal(steps.map(printStep));
  });

  it('shrinks a fault to a few calls, saves it for run, and honours a baseline', async () => {
    const [args, env] = [['explore', '--seed', '1', '--seconds', '1', ...FAULTY], { FAULT: 'level' }];
    const { code, results, file } = await resultsOf(args, env);
    const found = results.runs[0].cases.filter(({ requirements }) => requirements.includes('teximage.level.negative'));
    expect(code).to.equal(1);
    expect(found).to.have.length(1);
    expect((await stepsIn(found[0].caseFile))[0].length).to.be.below(5);
    const replay = (variables) => resultsOf(['run', '--cases', found[0].caseFile, ...FAULTY], variables);
    expect([(await replay(env)).code, (await replay({})).code]).to.deep.equal([1, 0]);

    const baseline = `${file}.baseline.json`;
    await texproof(['baseline', file, '--out', baseline]);
    const again = await resultsOf([...args, '--baseline', baseline], env);
    expect(again.results.runs[0].cases.find(({ id }) => id === found[0].id).baseline).to.equal('known');
  });
});
