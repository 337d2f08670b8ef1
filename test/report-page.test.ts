// report.html as a reader uses it. The results are made up, so that each kind of fact is there whatever the drivers do.
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { CASE_PROFILES } from '../gl/profiles.js';
import { NOTICE, overviewOf } from '../reports/compliance.js';
import { htmlReport } from '../reports/html/page.js';
import { junitReport } from '../reports/junit.js';
import { markdownReport } from '../reports/markdown.js';
import { resultsSchema } from '../results/schema.js';
import { standingsOf } from '../results/standings.js';
import { REQUIREMENTS, REQUIREMENTS_BY_ID, clausesFor } from '../suites/catalogue.js';
import { chrome, scratchFile } from './support.js';

const [CHANGED, KNOWN, BLOCKED, SKIPPED] = [
  'teximage.level.negative',
  'texparam.wrap.repeat',
  'texparam.wrap.clamp-to-edge',
  'complete.npot',
];
const MARKUP = '</script><img src=x onerror="window.hit=1">';
const SWEPT = 'made-up/sweep:format=RARE_FORMAT,width=3';
const CELL = { low: [0, 0, 0, 1], high: [0, 0, 0, 1], observed: [1, 0, 0, 1], wrong: true };
const SIZES = { desktop: [1300, 800], laptop: [1000, 700], phone: [375, 667] };

const FINDINGS = [
  {
    cause: 'a level is accepted',
    requirement: CHANGED,
    known: false,
    before: ['it used to crash'],
    extensions: ['EXT_sRGB'],
    example: {
      caseId: `spec/${CHANGED}`,
      after: ['spec/runs-first'],
      driverMessages: [`driver: ${MARKUP}`],
      calls: ['generateMipmap(TEXTURE_CUBE_MAP)'],
      picture: { x: 4, y: 6, columns: 2, of: [64, 32], integer: false, cells: [CELL, CELL] },
    },
  },
  {
    cause: 'REPEAT clamps',
    requirement: KNOWN,
    known: true,
    reason: 'M3 in docs/findings.md: It never wraps',
    example: { caseId: `spec/${KNOWN}`, calls: [] },
  },
].map((finding) => ({
  ...finding,
  requirements: [],
  cases: 1,
  example: { allowed: 'this', observed: 'that', ...finding.example },
}));

const OUTCOMES = {
  [CHANGED]: { status: 'fail', finding: 0, baseline: 'changed' },
  [KNOWN]: { status: 'fail', finding: 1, baseline: 'known', otherFindings: [0] },
  [BLOCKED]: { status: 'fail', finding: 1, baseline: 'known' },
  [SKIPPED]: { status: 'skip', message: 'needs OES_made_up' },
};

/** Only the second implementation has faults. */
function overview(profiles = [...CASE_PROFILES, 'gles2', 'gles3', 'gl45']) {
  const runs = profiles.map((profile, i) => ({
    runner: `runner-${i}`,
    profile,
    implementation: { vendor: 'V', renderer: 'R', version: '', extensions: [], browser: 'Browser/7' },
    machines: ['Some OS, some processor'],
    baseline: '/home/someone/baseline.json',
    findings: i === 1 ? FINDINGS : [],
    cases: [
      ...REQUIREMENTS.filter((one) => one.profiles.includes(profile)).map(({ id }) => ({
        id: `spec/${id}`,
        status: 'pass',
        requirements: [id],
        ...(i === 1 && OUTCOMES[id]),
      })),
      ...(i === 1 ? [{ id: SWEPT, requirements: [BLOCKED], ...OUTCOMES[BLOCKED] }] : []),
    ],
  }));
  const results = resultsSchema.parse({ formatVersion: 2, runs });
  for (const run of results.runs) run.requirements = standingsOf(run);
  return overviewOf(results);
}

const row = (id) => `tr[data-id="${id}"]`;

describe('report.html', () => {
  let browser, page, url, errors;
  const settle = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const shown = (selector, read) =>
    page.$$eval(
      selector,
      (all, key) => all.filter((one) => one.checkVisibility()).map((one) => one.dataset[key] ?? one.innerText),
      read,
    );
  const rows = () => shown('tr[data-id]', 'id');
  const findings = async () => (await shown('.finding', 'requirements')).map((ids) => ids.split(' ')[0]);
  const textOf = (selector) => page.$eval(selector, (element) => element.innerText);
  const topOf = (selector) => page.$eval(selector, (element) => element.getBoundingClientRect().top);
  const resize = ([width, height]) => page.setViewport({ width, height });

  async function search(text) {
    await page.click('button[name=clear]');
    await page.type('input[type=search]', text);
    return { rows: await rows(), findings: await findings() };
  }

  /** Returns where in the window the link was. */
  async function follow(link) {
    await page.$eval(link, (element) => element.scrollIntoView({ block: 'center', inline: 'center' }));
    const top = await topOf(link);
    await page.click(link);
    await settle();
    return top;
  }

  async function back() {
    await page.goBack();
    await settle();
  }

  before(async () => {
    url = pathToFileURL(scratchFile('report.html', htmlReport(overview()))).href;
    browser = await chrome();
  });
  beforeEach(async () => {
    errors = [];
    page = await browser.newPage();
    page.on('pageerror', ({ message }) => errors.push(message));
    await resize(SIZES.desktop);
    await page.goto(url);
  });
  afterEach(async () => {
    await page.close();
    expect(errors).to.deep.equal([]);
  });
  after(() => browser.close());

  it('finds GL names however they are spelled', async () => {
    const spellings = [
      ['texparam.min.mipmap-linear', 'TEXTURE_MIN_FILTER', 'GL_TEXTURE_MIN_FILTER', 'gl.texture_min_filter'],
      [CHANGED, 'INVALID_VALUE', 'GL_INVALID_VALUE'],
      ['texparam.wrap.border-color', 'texParameterfv', 'glTexParameterfv(', 'gl.texParameterfv'],
    ];
    for (const [id, plain, ...others] of spellings) {
      const found = await search(plain);
      expect(found.rows, plain)
        .to.include(id)
        .and.have.length.below(REQUIREMENTS.length * 0.7);
      for (const other of others) expect(await search(other), other).to.deep.equal(found);
    }
    expect((await search('glGenerateMipmap(GL_TEXTURE_CUBE_MAP);')).findings).to.deep.equal([CHANGED]);
    for (const text of [SWEPT, 'GL_RARE_FORMAT'])
      expect(await search(text)).to.deep.equal({ rows: [BLOCKED], findings: [KNOWN] });
    expect(await search('NO_SUCH_NAME')).to.deep.equal({ rows: [], findings: [] });
  });

  it('narrows by result, implementation and group', async () => {
    const expected = {
      new: [[CHANGED], [CHANGED]],
      failing: [
        [CHANGED, KNOWN],
        [CHANGED, KNOWN],
      ],
      blocked: [[BLOCKED], [KNOWN]],
      untested: [[SKIPPED], []],
    };
    for (const [only, both] of Object.entries(expected)) {
      await page.select('[name=only]', only);
      expect([await rows(), await findings()], only).to.deep.equal(both);
    }
    await page.select('[name=only]', 'failing');
    await page.select('[name=group]', 'texparam');
    expect([await rows(), await findings()]).to.deep.equal([[KNOWN], [KNOWN]]);
    await page.select('[name=run]', '1');
    expect(await shown(`${row(KNOWN)} td`)).to.deep.equal(['✗ fail, known']);
    await page.select('[name=run]', '2');
    expect([await rows(), await findings()]).to.deep.equal([[], []]);
    expect(await shown('#matrix thead small')).to.deep.equal(['gles2']);
  });

  it('leads with what is new, and tells all of it as text', async () => {
    expect(await topOf('.finding.new')).to.be.below(400);
    const text = await textOf('.finding.new');
    for (const part of [
      'now fails differently',
      'it used to crash',
      'EXT_sRGB',
      'spec/runs-first',
      MARKUP,
      `spec/${KNOWN}`,
    ])
      expect(text).to.include(part);
    expect(text).to.include('Cropped: these are 2×1 of 64×32 texels, from (4, 6).');
    expect(text, 'one case alone would not reproduce it').not.to.include('texproof repro');
    expect(await page.$$('img')).to.deep.equal([]);
    const [fresh, known] = await page.$$eval('#matrix td.bad', (cells) =>
      cells.map((cell) => getComputedStyle(cell).backgroundColor),
    );
    expect(fresh).not.to.equal(known);
  });

  it('leads from a blocked requirement to the finding that blocks it, even one that is filtered out', async () => {
    await page.select('[name=only]', 'blocked');
    await page.type('input[type=search]', 'Blocked by');
    expect(await findings()).to.deep.equal([]);
    await follow(`${row(BLOCKED)} td a`);
    expect(await textOf('.finding:target'))
      .to.include('REPEAT clamps')
      .and.match(new RegExp(`Blocks\\s+${BLOCKED}`));
  });

  it('copies commands, and a link that opens the finding in a later report too', async () => {
    await browser
      .defaultBrowserContext()
      .setPermission('*', { permission: { name: 'clipboard-read' }, state: 'granted' });
    const copy = async (name) => {
      await page.click(`.finding[open]:target [aria-label="Copy: ${name}"]`);
      await page.waitForSelector(`[aria-label="Copied: ${name}"]`);
      return page.evaluate(() => navigator.clipboard.readText());
    };
    await follow(`${row(KNOWN)} td a`);
    expect(await copy('Rerun'))
      .to.include(`texproof run spec/${KNOWN} `)
      .and.equal(await textOf(':target [data-copy=Rerun]'));
    const { hash } = new URL(await copy('Link'));
    const later = overview(['gl45', 'webgl2']);
    const reordered = { ...later, assessments: later.assessments.toReversed() };
    await page.goto(pathToFileURL(scratchFile('report.html', htmlReport(reordered))).href + hash);
    await settle();
    expect(await textOf('.finding:target[open]')).to.include('REPEAT clamps');
    expect(await topOf('.finding:target')).to.be.within(0, SIZES.desktop[1] - 100);
  });

  it('applies the filters that it shows, after Back from another page and after a reload', async () => {
    await page.select('[name=only]', 'failing');
    await page.type('input[type=search]', 'wrap.repeat');
    await page.goto(pathToFileURL(scratchFile('other.html', 'Another page')).href);
    for (const arrive of [back, () => page.reload()]) {
      await arrive();
      await settle();
      expect(await page.$eval('input', ({ value }) => value)).to.equal('wrap.repeat');
      expect(await rows()).to.deep.equal([KNOWN]);
    }
  });

  for (const [name, size] of Object.entries(SIZES)) {
    it(`goes back to the link that was followed, after each of several jumps, on a ${name}`, async () => {
      await resize(size);
      await page.click('.finding.new summary');
      const trail = [];
      for (const link of [KNOWN, CHANGED, SKIPPED].map((id) => `${row(id)} td a`))
        trail.unshift([link, await follow(link)]);
      for (const [link, top] of trail) {
        await back();
        expect(await topOf(link), link).to.be.closeTo(top, 2);
      }
    });

    it(`keeps the labels of the matrix in sight, and the focused link uncovered, on a ${name}`, async () => {
      await resize(size);
      await settle();
      const inSight = (selector) =>
        page.$eval(selector, (element) => {
          const { left, top, width, height } = element.getBoundingClientRect();
          return [3, height - 3].every((y) => element.contains(document.elementFromPoint(left + width / 2, top + y)));
        });
      await page.$eval(`${row(KNOWN)} td:last-child`, (cell) =>
        cell.scrollIntoView({ block: 'center', inline: 'end' }),
      );
      await page.evaluate(() => scrollBy(0, 80));
      await settle();
      expect([await inSight(`${row(KNOWN)} th`), await inSight('#matrix thead th:last-child')]).to.deep.equal([
        true,
        true,
      ]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).to.be.at.most(size[0]);
      await page.focus(`${row(KNOWN)} td a`);
      await page.keyboard.down('Shift');
      for (let step = 0; step < 25; step++) {
        await page.keyboard.press('Tab');
        await settle();
        expect(await inSight(':focus'), `step ${step}`).to.equal(true);
      }
    });
  }

  it('says why a requirement was not tested', async () => {
    await follow(`${row(SKIPPED)} td a`);
    expect(await textOf(':target')).to.include('Not tested: 1 case skipped (needs OES_made_up). (2. runner-1 webgl2)');
  });

  it('prints everything that an auditor needs, and points to no file', async () => {
    await page.emulateMediaType('print');
    await resize([1030, 700]);
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    const text = await textOf('body');
    const facts = [
      NOTICE,
      'This report covers',
      'Some OS, some processor',
      'Browser/7',
      '1 case: needs OES_made_up',
      'M3: It never wraps',
    ];
    for (const part of [...facts, REQUIREMENTS_BY_ID.get(SKIPPED).answer]) expect(text).to.include(part);
    expect(text).not.to.match(/findings\.md|results\.json|someone/);
    expect(await page.$$eval(`${row(KNOWN)} th a`, (all) => all.map(({ href }) => href))).to.include(
      clausesFor(KNOWN, 'gl45', '')[0].url,
    );
    expect(await shown('button')).to.deep.equal([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).to.be.at.most(1030);
    await page.evaluate(() => dispatchEvent(new Event('afterprint')));
    expect(await page.$$('details[open]')).to.have.length(1);
  });
});

describe('summary.md and junit.xml', () => {
  it('tell what a finding needs, how it failed before and what it blocks', () => {
    const whole = overview();
    for (const report of [markdownReport(whole), junitReport(whole)])
      for (const part of [
        'it used to crash',
        'EXT_sRGB',
        'spec/runs-first',
        'driver: ',
        'Browser/7',
        `also in      spec/${KNOWN}`,
      ])
        expect(report).to.include(part);
    expect(junitReport(whole)).to.include(`blocks       ${BLOCKED}`);
    expect(markdownReport(whole)).to.include(NOTICE);
  });
});
