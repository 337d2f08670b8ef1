import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Ajv from 'ajv';
import { expect } from 'chai';
import { load } from 'js-yaml';
import { jsonSchemas } from '../files/json-schemas.js';
import { readResults } from '../index.js';
import { overviewOf } from '../reports/compliance.js';
import { REQUIREMENTS } from '../suites/catalogue.js';
import { BASELINES, FAULTY, ROOT, chrome, readJson, resultsOf, scratch, scratchFile, texproof } from './support.js';

const MARKUP = '<img src=x onerror="window.hit=1"></script> &amp; | `x` [a](b) ]]> \u0001\u001b[2J';

describe('reports', () => {
  let outcome, browser, page;
  const text = (name) => readFileSync(join(outcome.out, name), 'utf8');
  const visibleRows = () =>
    page.$$eval('#matrix tbody tr:not([hidden]) code', (cells) => cells.map((cell) => cell.textContent));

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
    await page.keyboard.press('ArrowRight');
    expect(await visibleRows())
      .to.include('teximage.level.npot')
      .and.not.include('teximage.target.2d');
    await page.keyboard.press('ArrowRight');
    expect(await visibleRows()).to.deep.equal(['teximage.level.negative']);
    await page.click('input[value=all]');
    await page.type('input[type=search]', 'PREMULTIPLY');
    expect(await visibleRows()).to.deep.equal(['webgl.unpack.premultiply']);
  });

  it('lead from a failing cell to its finding, with pictures and their values', async () => {
    await page.click('#matrix tr:not([hidden]) td a');
    const titles = await page.$$eval('.finding:target[open] .texels i', (cells) => cells.map((cell) => cell.title));
    expect(titles).to.deep.equal([
      '(0, 0): -0.003921569..0.003921569, -0.003921569..0.003921569, -0.003921569..0.003921569, -0.003921569..0.003921569',
      '(0, 0): 1, 1, 1, 0',
      '(0, 0): 0.996, 0.996, 0.996, 0',
    ]);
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
