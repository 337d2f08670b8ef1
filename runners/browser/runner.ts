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
        const [blank] = await browser.pages();
        // Puppeteer kills a browser that it launched when this process exits, which is quicker than closing it.
        return pageSession(blank ?? (await browser.newPage()), profile, () => Promise.resolve());
      }
      // Someone else's browser: only our own tab is closed.
      const browser = await attachBrowser(name, options.browserEndpoint);
      const page = await browser.newPage();
      const close = async (): Promise<void> => {
        await page.close();
        await browser.disconnect();
      };
      return pageSession(page, profile, close).catch(async (error: unknown) => {
        await close();
        throw error;
      });
    },
  };
}
