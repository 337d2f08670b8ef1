import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { parse } from 'shell-quote';
import { planRerun } from '../engine/rerun.js';
import { select } from '../engine/select.js';
import { CASE_PROFILES } from '../gl/profiles.js';
import { exitCode, readResults, run } from '../index.js';
import { findingsOf } from '../reports/describe.js';
import { updateBaseline } from '../results/baseline-update.js';
import { merge } from '../results/merge.js';
import { failed, omissions } from '../results/status.js';
import { CLI, FAULTY, ROOT, execute, readJson, resultsOf, scratch, scratchFile, texproof } from './support.js';

const LEVEL = 'spec/teximage.level.negative';
const idsOf = (cases) => cases.map(({ id }) => id);
const inFolder = (cwd, args, env) => execute(process.execPath, [CLI, ...args], { cwd, env });
const refusal = (promise) =>
  promise.then(
    () => 'no refusal',
    ({ message }) => message,
  );

/** Runs a printed command in a folder, and gives the one run that it writes. */
async function follow(command, cwd, env) {
  const words = parse(command);
  const start = words.indexOf('npx');
  const variables = Object.fromEntries(words.slice(0, start).map((word) => word.split(/=(.*)/s, 2)));
  await inFolder(cwd, words.slice(start + 2), { ...env, ...variables });
  return readJson(cwd, 'texproof-rerun/results.json').runs[0];
}

async function expectReproduced(view, cwd, env) {
  const again = await follow(view.rerun, cwd, env);
  const { caseId, after = [] } = view.finding.example;
  expect(idsOf(again.cases), view.rerun).to.have.members([...after, caseId]);
  const [first, second] = [view.run, again].map(({ cases }) => cases.find(({ id }) => id === caseId));
  expect(second.status, view.rerun).to.equal(first.status);
  expect(
    again.findings.map(({ requirement }) => requirement),
    view.rerun,
  ).to.include(view.finding.requirement);
}

describe('running again', () => {
  const env = { FAULT: 'level,border,mirror' };
  const cwd = scratch();
  const file = join(cwd, 'texproof-results/results.json');
  let text;
  let full;
  const altered = (...changes) =>
    scratchFile('results.json', { ...full, runs: changes.map((change) => ({ ...full.runs[0], ...change })) });

  before(async () => {
    await inFolder(cwd, ['run', 'spec/', ...FAULTY], env);
    [text, full] = [readFileSync(file, 'utf8'), readResults(file)];
  });
  afterEach(() => expect(readFileSync(file, 'utf8') === text, 'the full results are kept').to.equal(true));

  it('runs just the failures, on the recorded implementation, and then those that remain', async () => {
    const { code } = await inFolder(cwd, ['run', '--failed', 'texproof-results'], { FAULT: 'level' });
    const [again] = readJson(cwd, 'texproof-failed/results.json').runs;
    expect(code).to.equal(1);
    expect(idsOf(again.cases)).to.eql(idsOf(full.runs[0].cases.filter(failed)));
    expect(omissions(again)).to.eql(['only what failed in texproof-results']);
    expect(Object.values(again.requirements)).not.to.include('compliant');
    const remaining = idsOf(again.cases.filter(failed));
    expect(remaining).to.include(LEVEL).and.have.length.below(again.cases.length);
    await inFolder(cwd, ['run', '--failed', 'texproof-failed']);
    expect(idsOf(readJson(cwd, 'texproof-failed/results.json').runs[0].cases)).to.eql(remaining);
  });

  it('refuses to write over the results that it reads', async () => {
    const { code, output } = await inFolder(cwd, ['run', '--failed', file, '--out', './texproof-results/']);
    expect(output).to.include('would overwrite the full results');
    expect(code).to.equal(2);
  });

  it('says so when nothing failed, and writes nothing', async () => {
    const clean = altered({ cases: full.runs[0].cases.filter((one) => !failed(one)), findings: [] });
    const out = scratch();
    const { code, output } = await texproof(['run', '--failed', clean, '--out', out]);
    expect(output).to.include('Nothing failed');
    expect([code, readdirSync(out), exitCode(await run({ failed: clean }))]).to.eql([0, [], 0]);
  });

  it('keeps the options and variables of each implementation, unless others are given', async () => {
    const failedRuns = altered(
      { environment: { GALLIUM_DRIVER: 'softpipe', LD_PRELOAD: 'x' } },
      { runner: 'chrome', flags: ['--browser-arg=--a=1', '--browser-arg=--b'] },
    );
    const planned = async (options) => (await planRerun(failedRuns, options)).parts.map((part) => part.configuration);
    const [gl, chrome] = await planned({ glModule: 'other' });
    expect([gl.options, gl.environment]).to.eql([{ glModule: 'other' }, { GALLIUM_DRIVER: 'softpipe' }]);
    expect(chrome.options).to.eql({ browserArg: ['--a=1', '--b'] });
    expect(await planned({ runners: ['chrome'] })).to.eql([chrome]);
    expect(await refusal(planned({ runners: ['egl'] }))).to.include('holds no run of egl');
    expect(await refusal(planned({ eglDevice: 0 }))).to.include('--egl-device does not apply');
    expect(await refusal(planned({ queries: ['unpack/'] }))).to.include('none of the cases that failed');
    const attached = altered({ runner: 'chrome', flags: ['--browser-endpoint=URL'] });
    expect(await refusal(planRerun(attached, {}))).to.include('give --browser-endpoint again');
  });

  it('starts the worker with the recorded variables', async () => {
    const cases = [{ id: LEVEL, status: 'fail', requirements: [] }];
    const soft = { runner: 'egl', profile: 'gles3', flags: [], environment: { GALLIUM_DRIVER: 'softpipe' } };
    const [again] = (await run({ failed: altered({ ...soft, cases, findings: [] }) })).runs;
    expect([again.implementation.renderer, again.environment]).to.eql(['softpipe', soft.environment]);
  });

  it('reads results of format 1', async () => {
    const old = join(ROOT, 'test/fixtures/format-1/results.json');
    const expected = readJson(old).runs.flatMap(({ cases }) => idsOf(cases.filter(failed)));
    const { parts } = await planRerun(old, {});
    expect(expected).not.to.have.length(0);
    expect(parts.flatMap(({ cases }) => idsOf(cases))).to.have.members(expected);
  });

  it('excludes by any query, and leaves the baseline and merging right', async () => {
    const { results } = await resultsOf(
      ['run', 'spec/', '--exclude', 'TEXIMAGE.level', '--exclude', LEVEL, ...FAULTY],
      env,
    );
    const kept = full.runs[0].cases.filter((one) => !one.requirements.some((id) => id.startsWith('teximage.level.')));
    expect(idsOf(results.runs[0].cases)).to.eql(idsOf(kept));
    const old = updateBaseline(full);
    const known = ({ implementations: [entry] }) => [
      entry.skips,
      entry.skippedCases,
      new Set(entry.failures.flatMap(({ cases }) => Object.keys(cases))),
    ];
    for (const selection of [{ exclude: ['a'] }, { failed: 'a' }]) {
      const none = {
        ...full.runs[0],
        selection: { queries: [], caseFiles: [], ...selection },
        cases: [],
        findings: [],
      };
      expect(known(updateBaseline({ ...full, runs: [none] }, old))).to.eql(known(old));
    }
    expect(() =>
      merge([
        ['a', full],
        ['b', results],
      ]),
    ).to.throw('different selections');
    expect(() => select(['gles2'], { exclude: ['nonsense'] })).to.throw('--exclude "nonsense" selects no case');
    expect(() => select(['gles2'], { queries: [LEVEL], exclude: ['spec/'] })).to.throw('leaves no case');
  });

  it('selects one case by its id, even if that is the start of another or differs only in letter case', () => {
    const own = ['a', 'A', 'a/b', 'a:x=1', 'teximage.level'].map((id) => ({
      id,
      requirements: ['teximage.level.npot'],
    }));
    for (const { id } of own) expect(idsOf(select(['gles2'], { queries: [id], own }).get('gles2'))).to.eql([id]);
    for (const [profile, cases] of select(CASE_PROFILES, {})) {
      const ids = idsOf(cases).toSorted();
      const prefixes = ids.filter((id, i) => ids[i + 1]?.startsWith(id)).slice(0, 20);
      expect(idsOf(select([profile], { queries: [LEVEL, ...prefixes] }).get(profile))).to.have.members([
        ...new Set([LEVEL, ...prefixes]),
      ]);
    }
  });

  it('prints commands that reproduce every finding', async () => {
    const views = findingsOf(full.runs[0]);
    expect(views).to.have.length.above(2);
    for (const view of views) await expectReproduced(view, cwd, env);
  });

  it('prints commands that reproduce what a native driver shows', async () => {
    const { results } = await resultsOf(['run', 'spec/', '--runner', 'egl', '--profile', 'gl45']);
    expect(results.runs[0].cases).not.to.have.length(0);
    for (const view of findingsOf(results.runs[0]).slice(0, 3)) await expectReproduced(view, cwd);
  });

  it('runs the cases that a failure comes after', async () => {
    const late = { FAULT: 'after-border-in-context' };
    const cases = scratchFile('cases.json', [
      { id: 'border', steps: ['texImage2D(TEXTURE_2D, 0, RGBA, 1, 1, 1, RGBA, UNSIGNED_BYTE, null)'] },
      { id: 'bystander', steps: ['texImage2D(TEXTURE_2D, -1, RGBA, 1, 1, 0, RGBA, UNSIGNED_BYTE, null)'] },
      { id: '-size', steps: ['texImage2D(TEXTURE_2D, 0, RGBA, -1, 1, 0, RGBA, UNSIGNED_BYTE, null)'] },
    ]);
    const { results } = await resultsOf(['run', '--cases', cases, ...FAULTY], late);
    expect(results.runs[0].findings[0].example.after).to.eql(['border']);
    const again = await resultsOf(['run', '--failed', scratchFile('results.json', results)], late);
    for (const one of [again.results.runs[0], await follow(findingsOf(results.runs[0])[0].rerun, cwd, late)])
      expect(one.cases.map(({ id, status }) => `${id} ${status}`)).to.eql(['-size fail', 'border pass']);
  });
});
