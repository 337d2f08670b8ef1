// Starts WebKitGTK's MiniBrowser through its WebDriver server.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import type { AddressInfo } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import type { WebDriver } from 'selenium-webdriver';
import which from 'which';
import { locate } from '../browser/locate.js';
import { Unavailable, messageOf, requireDisplay } from '../runner.js';
import type { Host, RunnerOptions } from '../runner.js';
import { isAnswering, newSession } from './client.js';

const LOOPBACK = '127.0.0.1';
const POLL_MS = 25;

/** The server cannot choose a port and say which. */
async function freePort(): Promise<number> {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** `stop` ends the server and whatever it has started. So does the end of this process. */
export async function startWebkitDriver(host: Host): Promise<{ url: string; stop: () => void }> {
  const program = which.sync('WebKitWebDriver', { nothrow: true });
  if (!program) throw new Unavailable('no WebKitWebDriver was found on PATH', 'sudo apt-get install webkit2gtk-driver');
  await requireDisplay(host);
  const port = await freePort();
  const server = spawn(program, [`--port=${port}`, `--host=${LOOPBACK}`], {
    detached: true,
    // It would look for an accessibility bus, which Xvfb lacks.
    env: { NO_AT_BRIDGE: '1', ...process.env },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  await once(server, 'spawn');
  const stop = (): void => {
    process.off('exit', stop);
    try {
      process.kill(-server.pid!, 'SIGKILL');
    } catch {
      // Nothing is left in its group.
    }
  };
  process.on('exit', stop);
  const url = `http://${LOOPBACK}:${port}`;
  while (!(await isAnswering(url))) {
    const death = server.exitCode ?? server.signalCode;
    if (death !== null) {
      stop();
      throw new Unavailable(`WebKitWebDriver ended as it started (${death})`);
    }
    await delay(POLL_MS);
  }
  return { url, stop };
}

export async function launchWebkit(
  { browserPath, browserArg = [] }: RunnerOptions,
  host: Host,
): Promise<{ driver: WebDriver; stop: () => void }> {
  // By default the server starts the MiniBrowser that it was built with.
  const browser = { binary: browserPath && locate(browserPath), args: ['--automation', ...browserArg] };
  const { url, stop } = await startWebkitDriver(host);
  try {
    return { driver: await newSession(url, { 'webkitgtk:browserOptions': browser }), stop };
  } catch (error) {
    stop();
    throw new Unavailable(`WebKitWebDriver started no browser: ${messageOf(error)}`);
  }
}
