// texproof.html, opened from a file in real browsers.
/* oxlint-disable typescript/unbound-method -- The methods that a test wraps are called with their own `this`. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { VirtualDisplay } from '../engine/display.js';
import { listCases } from '../engine/list.js';
import { BATCH_SIZE } from '../page/workers.js';
import { launchBrowser } from '../runners/browser/launch.js';
import { launchWebkit } from '../runners/webdriver/webkit.js';
import { chrome, resultsOf, scratch, scratchFile, statusesOf, texproof } from './support.js';

const FEW = 'spec/teximage.level';
const WRAPS = 'profile=webgl1&query=spec/texparam.wrap';
const MARKUP = '</script><img src=x onerror="top.hit=1">';

/**
 * Runs in the page: the browser hangs or loses its context in the case that has the victim's id, or waits for `goOn`
 * before the batch in the victim's place. Where it is `late`, it stores no word of the case that has begun.
 */
function sabotage(what, victim, late = false) {
  let at, begun;
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    if (key[1] === 'position') at = value?.batch?.at;
    return put.call(this, value, key);
  };
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    begun = value;
    setItem.call(this, key, late ? '' : value);
  };
  if (what === 'wait') {
    const { transaction } = IDBDatabase.prototype;
    const { set } = Object.getOwnPropertyDescriptor(IDBTransaction.prototype, 'oncomplete');
    IDBDatabase.prototype.transaction = function (...args) {
      return Object.defineProperty(transaction.apply(this, args), 'oncomplete', {
        set(done) {
          set.call(this, () => (at === victim ? (window.goOn = done) : done()));
        },
      });
    };
  }
  const { texParameteri } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.texParameteri = function (...args) {
    if (begun === victim && what === 'lose') this.getExtension('WEBGL_lose_context')?.loseContext();
    if (begun === victim && what === 'hang') for (console.log('hanging'); ;);
    return texParameteri.apply(this, args);
  };
}

describe('texproof.html', () => {
  let address, browser, context, wraps;

  before(async () => {
    const out = scratch();
    expect((await texproof(['page', '--out', out])).code).to.equal(0);
    address = pathToFileURL(join(out, 'texproof.html')).href;
    wraps = (await listCases({ profiles: ['webgl1'], queries: ['spec/texparam.wrap'] })).map(({ id }) => id);
    expect(wraps.length).to.be.above(1);
    browser = await chrome();
  });
  after(() => browser?.close());
  beforeEach(async () => (context = await browser.createBrowserContext()));
  afterEach(() => context.close());

  async function open(parameters, ...script) {
    const page = await context.newPage();
    // The compiler of the tests wraps functions in a helper of its own.
    await page.evaluateOnNewDocument('window.__name = (f) => f');
    if (script.length > 0) page.script = await page.evaluateOnNewDocument(...script);
    await page.goto(`${address}?${parameters}`);
    return page;
  }
  const until = (page, condition) => page.waitForFunction(condition, { timeout: 300_000, polling: 50 });
  async function finished(page) {
    await until(page, 'window.texproofResults || window.texproofError');
    expect(await page.evaluate('window.texproofError')).to.equal(undefined);
    return page.evaluate('window.texproofResults');
  }
  const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);
  const notPassed = ({ runs }) => runs[0].cases.filter(({ status }) => status !== 'pass');

  it("gives the chrome runner's verdicts with no network, in results that the other commands take", async () => {
    const queries = ['spec/teximage', 'spec/webgl', 'webgl/bad-sources'];
    const page = await context.newPage();
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(`${address}?run&query=${queries.join('+')}`);
    const results = await finished(page);
    const cli = await resultsOf(['run', '--runner', 'chrome', '--jobs', '1', ...queries]);
    expect(results.complete).to.equal(true);
    expect(results.runs.map(({ profile }) => profile)).to.deep.equal(['webgl1', 'webgl2']);
    expect(statusesOf(results)).to.deep.equal(statusesOf(cli.results));
    expect(requests.filter((url) => !/^(blob|data):/.test(url) && !url.startsWith(address))).to.deep.equal([]);

    const file = scratchFile('results.json', results);
    for (const args of [
      ['report', file],
      ['merge', file, cli.file, '--out', scratch()],
      ['baseline', file, '--out', join(scratch(), 'baseline.json')],
    ]) {
      const { code, output } = await texproof(args);
      expect(code, output).to.be.below(2);
    }
    expect((await texproof(['diff', cli.file, file])).code).to.equal(0);
  });

  it('minimises a fault, and shows it in the report with what the driver says as text', async () => {
    const page = await open(
      `run&${WRAPS}`,
      (markup) => {
        const { getParameter, texParameteri } = WebGLRenderingContext.prototype;
        Object.assign(WebGLRenderingContext.prototype, {
          getParameter(name) {
            return name === this.RENDERER || name === 0x9246 ? markup : getParameter.call(this, name);
          },
          texParameteri(target, name, value) {
            texParameteri.call(this, target, name, value === this.MIRRORED_REPEAT ? this.REPEAT : value);
          },
        });
      },
      MARKUP,
    );
    const [{ findings }] = (await finished(page)).runs;
    expect(findings.flatMap(({ example }) => example.calls).join()).to.include('MIRRORED_REPEAT');
    expect(findings[0].needs).to.not.equal(undefined);
    const report = await (await page.$('iframe')).contentFrame();
    expect(await textOf(report, 'body'))
      .to.include(MARKUP)
      .and.include('texproof.html?run&profile=webgl1&query=spec');
    expect(await report.$eval('form', ({ hidden }) => hidden), "the report's script ran").to.equal(false);
    expect(await report.$('img')).to.equal(null);
    await report.$eval('nav a:last-child', (link) => link.click());
    await until(report, 'location.hash === "#scope" && scrollY > 0');
  });

  for (const [late, deaths] of [
    [false, 1],
    [true, 2],
  ])
    it(`goes on after its tab dies, with that one case as a crash${late ? ', though its mark comes late' : ''}`, async () => {
      const victim = wraps.at(-1);
      for (let death = 0; death < deaths; death++) {
        const page = await open(WRAPS, sabotage, 'hang', victim, late);
        const session = await page.createCDPSession();
        const hung = new Promise((resolve) =>
          page.on('console', (message) => message.text() === 'hanging' && resolve()),
        );
        await page.click('#start');
        await hung;
        const dead = new Promise((resolve) => page.once('error', resolve));
        session.send('Page.crash').catch(() => {});
        await dead;
      }
      // The case would hang this tab too, if it were played again.
      const results = await finished(await open(`run&${WRAPS}`, sabotage, 'hang', victim, late));
      expect(results.complete).to.equal(true);
      expect(results.runs[0].cases).to.have.length(wraps.length);
      expect(notPassed(results).map(({ id, status }) => [id, status])).to.deep.equal([[victim, 'crash']]);
      expect(results.runs[0].findings).to.have.length(1);
    });

  for (const how of ['reloaded', 'closed'])
    it(`blames no case when it is ${how} on purpose`, async () => {
      let page = await open(`run&${WRAPS}`, sabotage, 'wait', 0);
      await until(page, 'window.goOn');
      const left = Date.now();
      await page.removeScriptToEvaluateOnNewDocument(page.script.identifier);
      await (how === 'closed' ? page.close() : page.reload());
      if (how === 'closed') page = await open(`run&${WRAPS}`);
      const results = await finished(page);
      expect(Date.parse(results.startedAt), 'it is the same run').to.be.at.most(left);
      expect(results.runs[0].cases).to.have.length(wraps.length);
      expect(notPassed(results)).to.deep.equal([]);
    });

  it('pins a lost context on its case and call', async () => {
    const results = await finished(await open(`run&${WRAPS}`, sabotage, 'lose', wraps[2]));
    expect(notPassed(results).map(({ id, status }) => [id, status])).to.deep.equal([[wraps[2], 'crash']]);
    expect(notPassed(results)[0].message).to.match(/the context was lost; last call: \w+\(/);
  });

  it('stops with the results so far, continues, and still has the results after a reload', async () => {
    const page = await open('profile=webgl1&query=spec/tex', sabotage, 'wait', BATCH_SIZE);
    await page.click('#start');
    await until(page, 'window.goOn');
    await page.click('#stop');
    await page.evaluate('goOn()');
    const stopped = await finished(page);
    expect([stopped.complete, stopped.runs[0].cases.length]).to.deep.equal([false, BATCH_SIZE]);
    expect(stopped.runs[0].unreached).to.be.above(0);
    expect(await textOf(page, '#start')).to.equal('Continue');
    await page.removeScriptToEvaluateOnNewDocument(page.script.identifier);
    await page.reload();
    await page.click('#start');
    expect(await finished(page)).to.include({ complete: true, startedAt: stopped.startedAt });
    await page.reload();
    await page.waitForSelector('#save-results', { visible: true });
  });

  const STORAGE = {
    full: () => (IDBObjectStore.prototype.put = Storage.prototype.setItem = () => JSON.parse('full')),
    forbidden: () => {
      for (const name of ['indexedDB', 'localStorage'])
        Object.defineProperty(window, name, { get: () => JSON.parse('forbidden') });
    },
  };
  for (const [state, script] of Object.entries(STORAGE))
    it(`finishes, and warns, when storage is ${state}`, async () => {
      const page = await open(`run&${WRAPS}`, script);
      expect((await finished(page)).runs[0].cases).to.have.length(wraps.length);
      expect(await textOf(page, '#warning')).to.include('storage');
    });

  it('names a profile or a query that is wrong', async () => {
    for (const [parameters, words] of [
      ['profile=gl45', 'gl45'],
      [`profile=webgl1&query=${encodeURIComponent('spec/<b>')}`, '"spec/<b>" selects no case'],
    ]) {
      const page = await open(`run&${parameters}`);
      await until(page, 'window.texproofError');
      expect(await textOf(page, '#error')).to.include(words);
    }
  });

  describe('in other browsers', () => {
    const [display, ownDisplay] = [new VirtualDisplay(), process.env.DISPLAY];
    const host = { display: async () => Boolean((process.env.DISPLAY ||= await display.name())) };
    after(async () => {
      if (!ownDisplay) delete process.env.DISPLAY;
      await display.stop();
    });

    function expectWhole({ complete, runs }) {
      expect([complete, ...runs.map(({ unreached }) => unreached)]).to.deep.equal([true, 0, 0]);
      for (const { cases } of runs) expect(cases.map(({ status }) => status)).to.include('pass');
    }

    it('finishes in Firefox', async () => {
      const firefox = await launchBrowser('firefox', {}, host);
      try {
        const page = await firefox.newPage();
        await page.goto(`${address}?run&query=${FEW}`);
        expectWhole(await finished(page));
      } finally {
        await firefox.close();
      }
    });

    it('finishes in WebKit', async () => {
      const { driver, stop } = await launchWebkit({}, host);
      try {
        await driver.get(`${address}?run&query=${FEW}`);
        const outcome = () =>
          driver.executeScript('return JSON.stringify(window.texproofResults ?? window.texproofError)');
        expectWhole(JSON.parse(await driver.wait(outcome, 300_000)));
      } finally {
        stop();
      }
    });
  });
});
