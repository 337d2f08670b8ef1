import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { expect } from 'chai';
import { VirtualDisplay } from '../engine/display.js';
import { run } from '../index.js';
import { withoutCredentials } from '../runners/credentials.js';
import { chrome, published, resultsOf, scratch, scratchFile, statusesOf, texproof } from './support.js';

const CASE = 'spec/teximage.target.2d';
const KEY = 'MadeUpKey';

/** Passes on to the browser at `port` only what carries the key in one of three ways. */
async function proxyTo(port) {
  const admitted = ({ url, headers }) => {
    const basic = headers.authorization === `Basic ${btoa(`user:${KEY}@1`)}`;
    const path = url.replace(`/${KEY}/`, '/').replace(`?token=${KEY}`, '');
    return basic || path !== url ? path : undefined;
  };
  const server = createServer((request, response) => {
    const path = admitted(request);
    if (!path) return void response.writeHead(401, `No entry to ${request.url}`).end();
    // The browser's own address is of no use from outside the proxy.
    void fetch(`http://127.0.0.1:${port}${path}`)
      .then((answer) => answer.text())
      .then((text) => response.end(text.replaceAll(`127.0.0.1:${port}`, '127.0.0.1:0')));
  }).on('upgrade', (request, socket) => {
    const path = admitted(request);
    if (!path) return void socket.end('HTTP/1.1 401 Unauthorized\r\n\r\n');
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    const browser = connect(port, '127.0.0.1').on('error', () => socket.destroy());
    browser.write(`GET ${path} HTTP/1.1\r\n${headers.join('')}\r\n`);
    socket
      .on('error', () => browser.destroy())
      .pipe(browser)
      .pipe(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

describe('credentials', () => {
  describe('in an endpoint', () => {
    let browser, proxy, host, socketPath;
    before(async () => {
      const profile = scratch();
      browser = await chrome(['--remote-debugging-pipe', '--remote-debugging-port=0', `--user-data-dir=${profile}`]);
      const [port, path] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
      proxy = await proxyTo(Number(port));
      [host, socketPath] = [`127.0.0.1:${proxy.address().port}`, path];
    });
    after(() => (proxy.close(), browser.close()));

    const FORMS = [`user:${KEY}%401@HOST PATH`, `HOST PATH?token=${KEY}`, `HOST/${KEY} PATH`];
    for (const scheme of ['http', 'ws']) {
      for (const form of FORMS) {
        it(`work as ${scheme}://${form.replace(' PATH', '')}, and are not published`, async () => {
          const endpoint = `${scheme}://${form.replace('HOST', host).replace(' PATH', scheme === 'ws' ? socketPath : '')}`;
          const outcome = await resultsOf([
            'run',
            CASE,
            '--runner',
            'chrome',
            '--profile',
            'webgl1',
            '--browser-endpoint',
            endpoint,
          ]);
          expect(Object.values(statusesOf(outcome.results))).to.deep.equal(['pass']);
          expect(published(outcome)).not.to.include(KEY);
        });
      }
    }

    it('stay out of the error when they are refused, which says why', async () => {
      for (const browserEndpoint of [`http://${host}/?token=Wrong${KEY}`, `ws://user:Wrong${KEY}@${host}/`]) {
        const error = await run({ queries: [CASE], runners: ['chrome'], profiles: ['webgl1'], browserEndpoint }).catch(
          (thrown) => thrown,
        );
        expect(error.message).to.include('401');
        expect(inspect(error, { depth: null })).not.to.include(KEY);
      }
    });
  });

  it('in a browser argument stay out of the results', async () => {
    const proxy = `--browser-arg=--proxy-server=http://user:${KEY}@127.0.0.1:1`;
    const outcome = await resultsOf(['run', CASE, '--runner', 'chrome', '--profile', 'webgl1', proxy]);
    expect(outcome.results.runs[0].flags).to.deep.equal(['--browser-arg=--proxy-server=http://***@127.0.0.1:1']);
    expect(published(outcome)).not.to.include(KEY);
  });

  it('stay out of errors about the command line', async () => {
    for (const arg of [
      `--browser-endpont=ws://user:${KEY}@127.0.0.1`,
      `--browser-endpoint=user:${KEY}@127.0.0.1`,
      `http://127.0.0.1/?key=${KEY}`,
    ]) {
      const { code, output } = await texproof(['run', arg, '--profile', 'webgl1', '--out', scratch()]);
      expect([code, output.includes(KEY)], output).to.deep.equal([2, false]);
    }
  });

  it('stay out of what a browser prints of its arguments', async () => {
    const browser = scratchFile(
      'browser',
      '#!/bin/sh\nfor a; do case $a in --proxy*) echo "bad $a" >&2;; esac; done; exit 1',
    );
    chmodSync(browser, 0o755);
    const { output } = await texproof([
      'doctor',
      '--runner',
      'firefox',
      '--profile',
      'webgl1',
      '--browser-path',
      browser,
      `--browser-arg=--proxy-server=http://user:${KEY}@127.0.0.1:1`,
    ]);
    expect(output).to.include('✗ firefox').and.not.include(KEY);
  });

  it('are hidden in an argument, and the rest of it is kept', () => {
    const ARGS = {
      '--proxy-server=http://me:k%40y@proxy:3128': '--proxy-server=http://***@proxy:3128',
      '--proxy-server=me:key@proxy:3128': '--proxy-server=***@proxy:3128',
      '--proxy-server=http=a:one@p;https=socks5://b:two@q': '--proxy-server=http=***@p;https=socks5://***@q',
      '--proxy-pac-url=https://proxy/pac?token=abcdef': '--proxy-pac-url=https://proxy/***',
      '--proxy-pac-url=https://proxy/?who=a@b&token=abcdef': '--proxy-pac-url=https://***@b&token=***',
      '--api-key=abcdef': '--api-key=***',
      '--password-store=basic': '--password-store=basic',
      '--use-angle=swiftshader': '--use-angle=swiftshader',
    };
    for (const [arg, shown] of Object.entries(ARGS)) expect(withoutCredentials(arg, [arg])).to.equal(shown);
  });
});

describe('a running Firefox', () => {
  it('takes both profiles at its http: or ws: address', async () => {
    const [display, profile] = [
      new VirtualDisplay(),
      join(scratchFile('user.js', 'user_pref("webgl.force-enabled", true);'), '..'),
    ];
    const firefox = spawn('firefox-esr', ['--headless', '--profile', profile, '--remote-debugging-port', '0'], {
      env: { ...process.env, DISPLAY: await display.name() },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const exited = once(firefox, 'exit');
    try {
      const host = await new Promise<string>((resolve) =>
        firefox.stderr.on('data', (text) => /listening on ws:\/\/(\S+)/.exec(text)?.slice(1).forEach(resolve)),
      );
      for (const scheme of ['http', 'ws']) {
        const { results } = await resultsOf([
          'run',
          CASE,
          '--runner',
          'firefox',
          '--jobs',
          '2',
          '--browser-endpoint',
          `${scheme}://${host}`,
        ]);
        expect(Object.values(statusesOf(results))).to.deep.equal(['pass', 'pass']);
      }
    } finally {
      firefox.kill();
      await exited;
      await display.stop();
    }
  });
});
