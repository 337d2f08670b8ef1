import { readFileSync } from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Ajv from 'ajv';
import { expect } from 'chai';
import { load } from 'js-yaml';
import { jsonSchemas } from '../files/json-schemas.js';
import { readResults } from '../index.js';
import { overviewOf } from '../reports/compliance.js';
import { merge } from '../results/merge.js';
import { REQUIREMENTS } from '../suites/catalogue.js';
import { BASELINES, FAULTY, ROOT, chrome, readJson, resultsOf, scratch, scratchFile, texproof } from './support.js';

const MARKUP = '<img src=x onerror="window.hit=1"></script> &amp; | `x` [a](b) ]]> \u0001\u001b[2J';

describe('reports', () => {
  let outcome, browser, page;
  const text = (name) => readFileSync(join(outcome.out, name), 'utf8');
  const visibleRows = () => page.$$eval('tr[data-id]:not([hidden])', (rows) => rows.map((row) => row.dataset.id));

  before(async () => {
    outcome = await resultsOf(['run', 'spec/', ...FAULTY, '--runner', './examples/plugin.js'], {
      RENDERER: MARKUP,
      FAULT: 'level',
    });
    browser = await chrome();
    page = await browser.newPage();
    await page.setOfflineMode(true);
    await page.goto(pathToFileURL(join(outcome.out, 'report.html')).href);
  });
  after(() => browser.close());

  it('keep a renderer full of markup as text', async () => {
    expect(await page.$eval('.driver', (cell) => cell.textContent)).to.include('<img src=x onerror');
    expect(await page.$$('img')).to.deep.equal([]);
    expect(text('summary.md')).not.to.match(/<img|[^\\]\[a\]/);
    expect(outcome.output).not.to.include('\u001b');
    const renderer = await page.evaluate(
      (xml) =>
        new DOMParser()
          .parseFromString(xml, 'text/xml')
          .querySelector('parsererror, property[name=renderer]')
          .getAttribute('value'),
      text('junit.xml'),
    );
    expect(renderer).to.include(MARKUP.slice(0, MARKUP.indexOf('\u0001')));
  });

  it('narrow the matrix from the keyboard', async () => {
    await page.focus('input[type=search]');
    await page.keyboard.press('Tab');
    await page.keyboard.type('F');
    expect(await visibleRows())
      .to.include('teximage.level.npot')
      .and.not.include('teximage.target.2d');
    await page.keyboard.press('ArrowDown');
    expect(await visibleRows())
      .to.include('teximage.level.negative')
      .and.not.include('teximage.level.npot');
    await page.click('button[name=clear]');
    await page.type('input[type=search]', 'webgl.unpack.PREMULTIPLY');
    expect(await visibleRows())
      .to.include('webgl.unpack.premultiply')
      .and.not.include('teximage.level.negative');
  });

  it('lead from a failing cell to its finding, with pictures and their values', async () => {
    await page.click('tr[data-id="webgl.unpack.premultiply"] td a');
    await page.waitForSelector('.finding:target[open]');
    const titles = await page.$$eval('.finding:target[open] .texels i', (cells) => cells.map((cell) => cell.title));
    // Allowed, observed, and their difference.
    expect(titles).to.deep.equal(['(0, 0): 0, 0, 0, 0', '(0, 0): 1, 1, 1, 0', '(0, 0): 1, 1, 1, 0']);
  });

  it('name the machine and the browser, but no host', async () => {
    const { results, out } = await resultsOf([
      'run',
      'spec/teximage.border',
      '--runner',
      'chrome',
      '--profile',
      'webgl1',
    ]);
    const [{ machines, implementation }] = results.runs;
    expect(implementation.browser).to.equal(await browser.version());
    expect(machines).to.deep.equal([
      `${os.type()} ${os.release()} ${os.machine()}, ${os.cpus()[0].model.trim()}, Node ${process.version}`,
    ]);
    for (const name of ['report.html', 'junit.xml'])
      expect(readFileSync(join(out, name), 'utf8'))
        .to.include(implementation.browser)
        .and.include(os.release());
  });

  it('name every machine of a merged run', () => {
    const shard = (index) => {
      const results = readResults(outcome.file);
      const [run] = results.runs;
      const selection = { ...run.selection, shard: { index, count: 2 } };
      const implementation = { ...run.implementation, browser: `B/${index}` };
      return [
        `${index}.json`,
        { ...results, runs: [{ ...run, cases: [], findings: [], selection, implementation, machines: [`M${index}`] }] },
      ];
    };
    const [run] = merge([shard(1), shard(2)]).runs;
    expect([run.machines, run.implementation.browser]).to.deep.equal([['M1', 'M2'], 'B/1, B/2']);
  });

  it('keep skip reasons in junit.xml, and say that the run was partial', () => {
    expect(text('junit.xml'))
      .to.include('<skipped message="needs DOM image sources"')
      .and.include('partial run: only spec/');
    expect(text('badge.svg')).to.include('partial run');
  });

  it('come out the same from results.json', async () => {
    const out = scratch();
    await texproof(['report', outcome.file, '--out', out]);
    for (const name of ['report.html', 'junit.xml', 'summary.md', 'badge.svg'])
      expect(readFileSync(join(out, name), 'utf8'), name).to.equal(text(name));
  });

  it('call a run compliant only if it is whole and every requirement was tested', () => {
    const cases = REQUIREMENTS.filter(({ profiles }) => profiles.includes('gles2')).map(({ id }) => ({
      id,
      status: 'pass',
      requirements: [id],
    }));
    const run = {
      runner: 'egl',
      profile: 'gles2',
      implementation: { vendor: '', renderer: '', version: '', extensions: [] },
      cases,
    };
    const verdict = (change) =>
      overviewOf(readResults(scratchFile('results.json', { formatVersion: 1, runs: [{ ...run, ...change }] }))).verdict;
    expect(verdict({})).to.equal('compliant');
    expect(verdict({ cases: cases.with(0, { ...cases[0], status: 'skip' }) })).to.equal('no failures');
    expect(verdict({ cases: cases.with(0, { ...cases[0], status: 'fail', baseline: 'known' }) })).to.equal(
      'not compliant',
    );
    expect(verdict({ selection: { quick: true } })).to.equal('partial run, no failures');
  });

  it('follow the published schemas, which are up to date', () => {
    const documents = {
      results: outcome.results,
      baseline: readJson(BASELINES, 'headless-gl-8.json'),
      cases: load(readFileSync(join(ROOT, 'examples/cases.yaml'), 'utf8')),
    };
    for (const [kind, document] of Object.entries(documents)) {
      const schema = readJson(ROOT, `schemas/${kind}.schema.json`);
      expect(schema).to.deep.equal(JSON.parse(JSON.stringify(jsonSchemas()[`${kind}.schema.json`])));
      const validate = new Ajv({ strict: false }).compile(schema);
      expect(validate(document), JSON.stringify(validate.errors)).to.equal(true);
      expect(validate({ formatVersion: 'one' })).to.equal(false);
    }
  });
});
