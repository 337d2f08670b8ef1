import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { inspect } from 'node:util';
import { expect } from 'chai';
import { planConfigurations } from '../engine/configurations.js';
import { VirtualDisplay } from '../engine/display.js';
import { run } from '../index.js';
import { startWebkitDriver } from '../runners/webdriver/webkit.js';
import {
  CLI,
  ROOT,
  execute,
  published,
  resultsOf,
  scratch,
  scratchFile,
  start,
  statusesOf,
  texproof,
} from './support.js';

const CASE = 'spec/teximage.target.2d';
const [KEY, FARM_KEY] = ['MadeUpKey', 'MadeUpFarmKey'];
const CAPABILITIES = { 'farm:options': { pin: FARM_KEY } };

describe('the webkit runner', () => {
  it('runs only when it is named', () => {
    const runners = (options) => [...new Set(planConfigurations(options).map(({ runner }) => runner))];
    expect(runners({})).not.to.include('webkit').and.not.include('webdriver');
    expect(runners({ webdriverUrl: 'http://127.0.0.1:4444' })).to.deep.equal(['webdriver']);
  });

  it('plays both profiles, with an image from another origin', async () => {
    const { code, results } = await resultsOf([
      'run',
      CASE,
      'webgl/bad-sources:source=tainted',
      '--runner',
      'webkit',
      '--jobs',
      '1',
    ]);
    expect([code, ...Object.values(statusesOf(results))]).to.deep.equal([0, 'pass', 'pass', 'pass', 'pass']);
    expect(results.runs[0].implementation.browser).to.match(/^MiniBrowser\/\d/);
  });
});

describe('the webdriver runner', () => {
  const display = new VirtualDisplay();
  let driver, farm, url, events, tamper;

  /** A device farm in front of a real driver. It wants a login and a token, and takes one session at a time. */
  async function answer(request) {
    const { method, headers } = request;
    const [path, query] = request.url.replace('/wd/hub', '').split('?');
    const body = await text(request);
    if (headers.authorization !== `Basic ${btoa(`someone:${KEY}`)}` || query !== `token=${KEY}`)
      return [401, 'No entry'];
    if (path === '/session') {
      if (events.at(-1) === 'create' || !body.includes(FARM_KEY)) {
        const value = { error: 'session not created', message: `refused ${request.url} ${body}` };
        return [500, JSON.stringify({ value })];
      }
      events.push('create');
    }
    const sent = await tamper(body, path);
    const response = await fetch(driver.url + path, { method, ...(sent && { body: sent }) });
    if (method === 'DELETE') events.push('delete');
    return [response.status, await response.text()];
  }

  before(async () => {
    const { DISPLAY } = process.env;
    process.env.DISPLAY = await display.name();
    driver = await startWebkitDriver({ display: () => Promise.resolve(true) });
    if (DISPLAY === undefined) delete process.env.DISPLAY;
    else process.env.DISPLAY = DISPLAY;
    farm = createServer(
      (request, response) => void answer(request).then(([status, body]) => response.writeHead(status).end(body)),
    );
    await once(farm.listen(0, '127.0.0.1'), 'listening');
    url = `http://someone:${KEY}@127.0.0.1:${farm.address().port}/wd/hub?token=${KEY}`;
  });
  beforeEach(() => ([events, tamper] = [[], (body) => body]));
  after(() => (farm?.close(), driver?.stop(), display.stop()));

  const flags = () => ['--webdriver-url', url, '--capabilities', JSON.stringify(CAPABILITIES)];
  /** Runs `code` in the page once texproof's own script is there. */
  const inject = (code) => (body, path) =>
    path.endsWith('/execute/sync') ? JSON.stringify({ script: `${JSON.parse(body).script};${code}`, args: [] }) : body;

  it('takes turns at an endpoint, in batches, and publishes no credentials', async () => {
    let plays = 0;
    tamper = (body) => ((plays += Number(body.includes('texproof.play('))), body);
    const outcome = await resultsOf(['run', 'spec/teximage.target', '--jobs', '2', ...flags()]);
    const statuses = Object.values(statusesOf(outcome.results));
    expect([outcome.code, ...new Set(statuses)]).to.deep.equal([0, 'pass']);
    expect(plays).to.be.within(2, statuses.length / 2);
    expect(events).to.deep.equal(['create', 'delete', 'create', 'delete']);
    expect(published(outcome)).not.to.include(KEY).and.not.include(FARM_KEY);
  });

  it('serves Mocha, with capabilities from a file', async () => {
    const capabilities = scratchFile('capabilities.json', `\uFEFF${JSON.stringify({ alwaysMatch: CAPABILITIES })}\r\n`);
    const options = JSON.stringify({ queries: [CASE], webdriverUrl: url, capabilities });
    const spec = scratchFile(
      'spec.mjs',
      `import { registerMochaTests } from '${ROOT}/dist/index.js'; registerMochaTests(${options});`,
    );
    const { code, output } = await execute(join(ROOT, 'node_modules/.bin/mocha'), ['--no-config', spec], {
      cwd: scratch(),
    });
    expect([code, ...events], output).to.deep.equal([0, 'create', 'delete', 'create', 'delete']);
  });

  it('pins a lost context on its call, and goes on', async () => {
    tamper = inject(`const calls = WebGLRenderingContext.prototype, upload = calls.texImage2D;
      calls.texImage2D = function (...args) {
        if (args[3] === 37) this.getExtension('WEBGL_lose_context').loseContext();
        return upload.apply(this, args);
      };`);
    const caseOf = (id, width) => ({
      id,
      steps: [
        { call: 'bindTexture', args: ['TEXTURE_2D', 't'] },
        { call: 'texImage2D', args: ['TEXTURE_2D', 0, 'RGBA', width, 1, 0, 'RGBA', 'UNSIGNED_BYTE', null] },
      ],
    });
    const cases = scratchFile('cases.json', { cases: [caseOf('a', 37), caseOf('b', 2)] });
    const outcome = await resultsOf(['run', '--cases', cases, '--profile', 'webgl1', ...flags()]);
    expect(Object.values(statusesOf(outcome.results))).to.deep.equal(['crash', 'pass']);
    expect(outcome.results.runs[0].cases[0].message).to.include('texImage2D');
    expect(events.at(-1)).to.equal('delete');
    const again = await texproof(['run', '--failed', outcome.file, '--out', scratch()]);
    expect(again.output).to.include('give --webdriver-url again');
  });

  it('deletes a session that comes only after Ctrl-C', async () => {
    const { child, done } = start(process.execPath, [CLI, 'run', CASE, '--out', scratch(), ...flags()]);
    tamper = async (body, path) => {
      if (path === '/session' && child.kill('SIGINT')) await delay(2500);
      return body;
    };
    expect([(await done).code, ...events]).to.deep.equal([2, 'create', 'delete']);
  });

  it('says why it is refused, without the credentials', async () => {
    for (const [options, reason] of [
      [{ webdriverUrl: url.replace(KEY, `Wrong${KEY}`) }, 'HTTP 401'],
      [{ webdriverUrl: url, capabilities: { 'farm:options': { pin: 'WrongPin' } } }, 'refused'],
    ] as const) {
      const error = await run({ queries: [CASE], profiles: ['webgl1'], ...options }).catch((thrown) => thrown);
      expect(error.message).to.include(reason);
      expect(inspect(error, { depth: null }))
        .not.to.include(KEY)
        .and.not.include('WrongPin');
    }
  });

  it('refuses bad options, without the credentials', async () => {
    for (const [args, reason] of [
      [['--runner', 'webdriver'], 'needs --webdriver-url'],
      [['--webdriver-url', `someone:${KEY}@127.0.0.1`], 'must be an http: or https: address'],
      [['--webdriver-url', url, '--capabilities', `{"pin": ${KEY}}`], 'not valid JSON'],
      [['--webdriver-url', url, '--capabilities', '[]'], 'must be a JSON object'],
      [[`--capabilites={"farm:options":{"accessKey":"${KEY}"}}`], 'unknown option'],
    ] as const) {
      const { code, output } = await texproof(['doctor', ...args]);
      expect(code).to.equal(2);
      expect(output).to.include(reason).and.not.include(KEY);
    }
  });
});
