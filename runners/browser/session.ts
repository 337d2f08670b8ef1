import { readFile } from 'node:fs/promises';
import type { ConsoleMessage, Page } from 'puppeteer-core';
import type { Profile } from '../../steps/profiles.js';
import type { Playback, Session } from '../runner.js';
import { FOREIGN_IMAGE } from './image-source.js';
import type { PageApi } from './page.js';
import { pngOf } from './png.js';

declare const texproof: PageApi;

const TRACE_PREFIX = 'texproof step ';

/** Puts the executor into a blank page. No server is involved, so the browser may be on any machine. */
export async function pageSession(page: Page, profile: Profile, close: () => Promise<void>): Promise<Session> {
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    const image = { contentType: 'image/png', body: pngOf({ width: 1, height: 1, rgba: [255, 0, 255, 255] }) };
    (request.url() === FOREIGN_IMAGE ? request.respond(image) : request.continue()).catch(() => {});
  });
  // A crashed page never answers, so its death has to end the wait.
  const died = new Promise<never>((_, reject) => page.once('error', reject));
  died.catch(() => {});
  await page.evaluate(await readFile(new URL('page.bundle.js', import.meta.url), 'utf8'));
  return {
    implementation: await page.evaluate((asked) => texproof.start(asked), profile),
    async play(programs, { onStep } = {}) {
      const listen = (message: ConsoleMessage): void => {
        if (message.text().startsWith(TRACE_PREFIX)) onStep?.(Number(message.text().slice(TRACE_PREFIX.length)));
      };
      page.on('console', listen);
      try {
        const played = page.evaluate((text, prefix) => texproof.play(text, prefix), JSON.stringify(programs), onStep ? TRACE_PREFIX : '');
        return JSON.parse(await Promise.race([played, died])) as Playback[];
      } finally {
        page.off('console', listen);
      }
    },
    close,
  };
}
