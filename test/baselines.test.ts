import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { readBaseline } from '../files/baseline-file.js';
import { readResults } from '../index.js';
import { FAULTY, readJson, resultsOf, scratch, scratchFile, texproof } from './support.js';

const RUN = ['run', 'spec/', ...FAULTY];
const OLD = join(import.meta.dirname, 'fixtures/format-1');

describe('baselines', () => {
  const baseline = join(scratch(), 'baseline.json');
  let first;
  const against = (FAULT, file = baseline, run = RUN) =>
    resultsOf([...run, '--baseline', file], { FAULT, COUNTER: join(scratch(), 'count') });
  const surprises = ({ results }) =>
    results.runs[0].cases.filter((result) => result.baseline && result.baseline !== 'known');

  before(async () => {
    first = await resultsOf(RUN);
    await texproof(['baseline', first.file, '--out', baseline]);
  });

  it('turn a red run green, and leave its failures as failures', async () => {
    const again = await against('');
    expect([first.code, again.code]).to.deep.equal([1, 0]);
    expect(again.results.runs[0].cases.map(({ status }) => status)).to.deep.equal(
      first.results.runs[0].cases.map(({ status }) => status),
    );
    expect(again.output).to.include('Partial run, not compliant');
  });

  it('name a further fault and nothing else', async () => {
    const outcome = await against('mirror');
    expect(outcome.code).to.equal(1);
    expect(outcome.output.match(/^✗.*/gm).join())
      .to.match(/MIRRORED_REPEAT/)
      .and.not.match(/npot|INVALID_ENUM/);
    expect(surprises(outcome).map(({ baseline: kind, stability }) => `${kind} ${stability}`)).to.satisfy(
      (all) => all.length > 0 && all.every((one) => one === 'new steady'),
    );
  });

  it('notice a known failure that changes, and a case that is now skipped', async () => {
    const { code, output } = await against('changed,no-float');
    expect(code).to.equal(1);
    expect(output)
      .to.include('known failure that now fails differently')
      .and.match(/used to run, now skipped \(needs OES_texture_float\)/);
  });

  it('tell flaky failures from order-dependent ones', async () => {
    const run = [
      'run',
      'spec/teximage.level.negative',
      'spec/teximage.border.nonzero',
      'spec/teximage.size.negative',
      ...FAULTY,
    ];
    const outcome = await against('flaky,after-border', baseline, run);
    expect(surprises(outcome).map(({ stability }) => stability)).to.deep.equal(['flaky', 'order-dependent']);
  });

  it('announce a fix, keep reasons and links through an update, and honour intermittent entries', async () => {
    const faulty = await resultsOf(RUN, { FAULT: 'level' });
    const file = join(scratch(), 'baseline.json');
    await texproof(['baseline', faulty.file, '--out', file]);
    const fixed = await against('', file);
    expect(fixed.code).to.equal(0);
    expect(fixed.output).to.match(/1 known failure fixed.*spec\/teximage\.level\.negative/);

    const edited = readJson(file);
    for (const failure of edited.implementations[0].failures)
      Object.assign(failure, {
        reason: failure.cause,
        bug: 'https://example.org/1',
        intermittent: failure.cause.includes('level.negative'),
      });
    writeFileSync(file, `\ufeff${JSON.stringify(edited, null, 2).replaceAll('\n', '\r\n')}`);
    await texproof(['baseline', first.file, '--out', file]);
    expect(readJson(file)).to.deep.equal(edited);
    expect((await against('crash', file)).code).to.equal(0);
  });

  it('do not apply to another renderer', async () => {
    const { code, output } = await resultsOf([...RUN, '--baseline', baseline], { RENDERER: 'another GPU' });
    expect(code).to.equal(1);
    expect(output).to.include('no baseline matches');
  });

  it('show in a diff what got worse', async () => {
    const worse = await resultsOf(RUN, { FAULT: 'level' });
    const [forward, backward] = [
      await texproof(['diff', first.file, worse.file]),
      await texproof(['diff', worse.file, first.file]),
    ];
    expect([forward.code, backward.code]).to.deep.equal([1, 0]);
    expect(forward.output).to.match(/1 case newly failing[^]*spec\/teximage\.level\.negative/);
    expect(backward.output).to.include('1 case fixed');
  });

  it('refuse a truncated, foreign or newer file by name', async () => {
    const text = readFileSync(first.file, 'utf8');
    const files = [
      [text.slice(0, 999), /cut short/],
      ['{"name": "x"}', /not a texproof results file/],
      [text.replace('"formatVersion":2', '"formatVersion":3'), /format version 3/],
    ];
    for (const [content, cause] of files) {
      const file = scratchFile('results.json', content);
      const { code, output } = await texproof(['report', file]);
      expect(output).to.include(file).and.match(cause);
      expect(code).to.equal(2);
    }
  });

  it('refuse to merge a missing or repeated shard, or another suite version', async () => {
    const shard = (index, suiteVersion = 'one') =>
      scratchFile('results.json', {
        ...first.results,
        suiteVersion,
        runs: first.results.runs.map((run) => ({ ...run, selection: { shard: { index, count: 2 } } })),
      });
    const merges = [
      [[shard(1)], /shard 2\/2 .* is missing/],
      [[shard(1), shard(1), shard(2)], /shard 1\/2 .* is repeated/],
      [[shard(1), shard(2, 'two')], /suite version two/],
    ];
    for (const [files, cause] of merges) {
      const { code, output } = await texproof(['merge', ...files, '--out', scratch()]);
      expect(output).to.match(cause);
      expect(code).to.equal(2);
    }
  });

  it('of format 1, and results of it, open whole', () => {
    const results = readResults(join(OLD, 'results.json'));
    // Reading adds what format 2 derives: the rule of each finding, and the standing of each requirement.
    for (const run of results.runs) {
      for (const finding of run.findings) {
        expect(run.requirements[finding.requirement]).to.equal('not compliant');
        delete finding.requirement;
      }
      expect(Object.values(run.requirements)).not.to.include('blocked');
      delete run.requirements;
    }
    expect(results).to.deep.equal(readJson(OLD, 'results.json'));
    const stored = readJson(OLD, 'baseline.json');
    for (const entry of stored.implementations) entry.suiteVersion = '0.1.0';
    expect(readBaseline(join(OLD, 'baseline.json'))).to.deep.equal(stored);
  });
});
