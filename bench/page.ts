// Runs the whole suite in texproof.html, as a user would.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'puppeteer-core';
import { launchOnSwiftShader } from './peers.js';
import { SCRATCH, texproof } from './texproof.js';

const OUTCOME = 'window.texproofError ?? (window.texproofResults && { complete: texproofResults.complete })';

/** Opens the address in a new tab, and says whether the run ended there. If not, the tab died. */
async function visit(browser: Browser, address: string): Promise<boolean> {
  const page = await browser.newPage();
  const died = new Promise<undefined>((resolve) => page.once('error', () => resolve(undefined)));
  const ended = page
    .goto(address)
    .then(() => page.waitForFunction(OUTCOME, { polling: 100, timeout: 0 }))
    .then((handle) => handle.jsonValue() as Promise<string | { complete: boolean }>);
  const outcome = await Promise.race([died, ended]);
  await page.close();
  if (typeof outcome === 'string' || outcome?.complete === false)
    throw new Error(`the page did not finish: ${JSON.stringify(outcome)}`);
  return outcome !== undefined;
}

/** Wall seconds for one profile, from starting Chrome to the report. A tab that dies is opened again at once. */
export async function pageSeconds(profile: string): Promise<number> {
  texproof('page', '--out', SCRATCH);
  const address = `${pathToFileURL(join(SCRATCH, 'texproof.html')).href}?run&profile=${profile}`;
  const started = performance.now();
  const browser = await launchOnSwiftShader();
  try {
    while (!(await visit(browser, address)));
    return (performance.now() - started) / 1000;
  } finally {
    await browser.close();
  }
}
