import type { Runner } from '../runner.js';
import { attachBrowser, launchBrowser } from './launch.js';
import type { BrowserName } from './launch.js';
import { pageSession } from './session.js';

export function browserRunner(name: BrowserName): Runner {
  return {
    profiles: ['webgl1', 'webgl2'],
    async open(profile, options, host) {
      if (!options.browserEndpoint) {
        const browser = await launchBrowser(name, options, host);
        // Puppeteer kills a browser that it launched when this process exits, which is quicker than closing it.
        const unused = await browser.pages();
        return pageSession(
          async () => unused.pop() ?? browser.newPage(),
          profile,
          () => Promise.resolve(),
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
