import type { ConsoleMessage, Page } from 'puppeteer-core';
import type { Implementation, Profile } from '../../gl/profiles.js';
import type { Session } from '../../executor/session.js';
import { NODE_CODEC, follow, pageBundle } from './bundle.js';
import { FOREIGN_IMAGE } from './image-source.js';
import { rethrowFromPage } from './page-error.js';
import type { PageApi } from './page.js';
import { pngOf } from './png.js';
import { packScripts, unpackPlaybacks } from './wire.js';

declare const texproof: PageApi;

const installed = new WeakSet<Page>();

/** Puts the executor into a blank page. No server is involved, so the browser may be on any machine. */
async function install(page: Page): Promise<void> {
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    const image = { contentType: 'image/png', body: pngOf({ width: 1, height: 1, rgba: [255, 0, 255, 255] }) };
    (request.url() === FOREIGN_IMAGE ? request.respond(image) : request.continue()).catch(() => {});
  });
  await page.evaluate(await pageBundle());
  installed.add(page);
}

async function start(page: Page, profile: Profile): Promise<Implementation> {
  if (!installed.has(page)) await install(page);
  const implementation = await page.evaluate((asked) => texproof.start(asked), profile).catch(rethrowFromPage);
  return { ...implementation, browser: await page.browser().version() };
}

/** `release` lets go of the browser once the session's page is of no more use. */
export async function pageSession(
  newPage: () => Promise<Page>,
  profile: Profile,
  release: (page: Page) => Promise<void>,
): Promise<Session> {
  let page = await newPage();
  let crashed = false;
  const implementation = await start(page, profile).catch(async (error: unknown) => {
    await release(page);
    throw error;
  });
  return {
    implementation,
    async play(scripts, { onProgram, onStep, onMessage } = {}) {
      const listen = (message: ConsoleMessage): void => {
        if (message.type() !== 'debug') return onMessage?.(message.text());
        follow(message.text(), { onProgram, onStep });
      };
      try {
        page.on('console', listen);
        // A crashed page never answers, so its death has to end the wait.
        const died = new Promise<never>((_, reject) =>
          page.once('error', (error) => ((crashed = true), reject(error))),
        );
        const played = page.evaluate(
          (text, stepwise, everyScript) => texproof.play(text, stepwise, everyScript),
          packScripts(scripts, NODE_CODEC),
          onStep !== undefined,
          onMessage !== undefined,
        );
        return unpackPlaybacks(await Promise.race([played, died]).catch(rethrowFromPage), NODE_CODEC);
      } finally {
        page.off('console').off('error');
      }
    },
    async recover() {
      // After a lost context the browser may fall back to another driver, so only a crashed page is replaced.
      if (!crashed) throw new Error('the browser needs restarting');
      const dead = page;
      [page, crashed] = [await newPage(), false];
      const [, { renderer }] = await Promise.all([dead.close(), start(page, profile)]);
      if (renderer !== implementation.renderer) throw new Error('the browser has changed drivers');
    },
    close: () => release(page),
  };
}
