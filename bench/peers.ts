// Runs piglit's and the WebGL CTS's tests on our subject.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Browser } from 'puppeteer-core';
import sirv from 'sirv';
import { launchBrowser } from '../dist/runners/browser/launch.js';
import { measure } from './measure.js';
import type { Cost } from './measure.js';
import { PIGLIT_LIST, piglitEnvironment } from './piglit.js';

const SWIFTSHADER = '--use-angle=swiftshader';
/** The runner's arguments for the implementation that the CTS gets. */
export const CHROME = ['--runner', 'chrome', `--browser-arg=${SWIFTSHADER}`];

const PAGE_TIMEOUT_MS = 120_000;

export function piglit(folder: string | undefined, cache: string): Cost {
  return measure(
    'while read -r line; do "$PIGLIT_SOURCE_DIR"/bin/$line -auto -fbo </dev/null; done <"$1"; true',
    [PIGLIT_LIST],
    { ...piglitEnvironment(folder), MESA_SHADER_CACHE_DIR: cache },
  );
}

export function launchOnSwiftShader(): Promise<Browser> {
  return launchBrowser('chrome', { browserArg: [SWIFTSHADER] }, { display: () => Promise.resolve(false) });
}

/** Wall seconds for the pages, one at a time. */
export async function webglCts(checkout: string): Promise<number> {
  const root = join(checkout, 'sdk/tests');
  const pages = readFileSync(join(import.meta.dirname, 'webgl-cts-pages.txt'), 'utf8')
    .trim()
    .split('\n');
  const missing = pages.find((page) => !existsSync(join(root, page)));
  if (missing) throw new Error(`${join(root, missing)} does not exist`);
  const server = createServer(sirv(root, { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const started = performance.now();
  const browser = await launchOnSwiftShader();
  try {
    const page = await browser.newPage();
    await page.evaluateOnNewDocument(
      'window.webglTestHarness = { reportResults() {}, notifyFinished() { window.finished = true; } }',
    );
    for (const path of pages) {
      const version = path.startsWith('conformance/') ? 1 : 2;
      await page.goto(
        `http://127.0.0.1:${(server.address() as AddressInfo).port}/${path}?webglVersion=${version}&quiet=1`,
        { timeout: PAGE_TIMEOUT_MS },
      );
      await page.waitForFunction('window.finished', { polling: 10, timeout: PAGE_TIMEOUT_MS });
    }
    return (performance.now() - started) / 1000;
  } finally {
    await browser.close();
    server.close();
  }
}
