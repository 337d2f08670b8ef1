import type { WebDriver } from 'selenium-webdriver';
import { Unavailable, messageOf } from '../runner.js';
import type { Runner } from '../runner.js';
import { readCapabilities } from './capabilities.js';
import { newSession } from './client.js';
import { driverSession } from './session.js';
import { launchWebkit } from './webkit.js';

const LOCAL_HOST = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** One browser serves every session of a worker. */
export function webkitRunner(): Runner {
  let driver: WebDriver | undefined;
  return {
    profiles: ['webgl1', 'webgl2'],
    async open(profile, options, host) {
      driver ??= (await launchWebkit(options, host)).driver;
      return driverSession(driver, profile, { local: true, timeoutMs: host.timeoutMs });
    },
  };
}

export function endpointRunner(): Runner {
  // Kept from the moment that it is asked for, so that a session which comes after Ctrl-C is deleted too.
  let driver: Promise<WebDriver> | undefined;
  return {
    profiles: ['webgl1', 'webgl2'],
    async open(profile, { webdriverUrl, capabilities }, { timeoutMs }) {
      const { host, hostname } = new URL(webdriverUrl!);
      driver ??= newSession(webdriverUrl!, readCapabilities(capabilities));
      const started = await driver.catch((error: unknown) => {
        throw new Unavailable(`the WebDriver endpoint at ${host} started no session: ${messageOf(error)}`);
      });
      return driverSession(started, profile, { local: LOCAL_HOST.test(hostname), timeoutMs });
    },
    release: async () => (await driver)?.quit(),
  };
}
