import type { Browser, Page } from 'puppeteer-core';
import type { Runner } from '../runner.js';
import { attachBrowser } from './attach.js';
import { launchBrowser } from './launch.js';
import type { BrowserName } from './locate.js';
import { pageSession } from './session.js';

export function browserRunner(name: BrowserName): Runner {
  // Puppeteer kills a browser that it launched when this process exits. Until then, one page serves every session.
  let launched: { browser: Browser; unused: Page[] } | undefined;
  return {
    profiles: ['webgl1', 'webgl2'],
    async open(profile, options, host) {
      if (!options.browserEndpoint) {
        if (!launched) {
          const browser = await launchBrowser(name, options, host);
          launched = { browser, unused: await browser.pages() };
        }
        const { browser, unused } = launched;
        return pageSession(
          async () => unused.pop() ?? browser.newPage(),
          profile,
          (page) => Promise.resolve(void unused.push(page)),
        );
      }
      // Someone else's browser: only our own tab is closed.
      const browser = await attachBrowser(name, options.browserEndpoint);
      return pageSession(
        () => browser.newPage(),
        profile,
        (page) => page.close().finally(() => browser.disconnect()),
      );
    },
  };
}
