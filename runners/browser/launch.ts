import { openSync } from 'node:fs';
import { tmpdir } from 'node:os';
import puppeteer from 'puppeteer-core';
import type { Browser } from 'puppeteer-core';
import { requireDisplay } from '../runner.js';
import type { Host, RunnerOptions } from '../runner.js';
import { backendsToTry, launchOnGpu } from './gpu.js';
import { findBrowser, locate } from './locate.js';
import type { BrowserName } from './locate.js';
import { snapOf, snapProfile } from './snap.js';

const CHROME_ARGS = [
  // The user's GPU if Chrome can use it, and SwiftShader otherwise.
  '--enable-gpu',
  '--enable-unsafe-swiftshader',
  '--disable-component-update',
  '--disable-domain-blocking-for-3d-apis',
  '--disable-quic',
  // Even headless, it would spend a third of its start-up on the address bar's pop-ups.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
];

/** Chrome adds 45 bytes to it for the path of a socket, which may have 107. */
const LONGEST_TMPDIR = 60;

/** The temporary folder, by a shorter name if it needs one. */
function shortTemporaryFolder(): string {
  if (process.platform !== 'linux' || Buffer.byteLength(tmpdir()) <= LONGEST_TMPDIR) return tmpdir();
  return `/proc/${process.pid}/fd/${openSync(tmpdir(), 'r')}`;
}

export async function launchBrowser(
  name: BrowserName,
  { browserPath, browserArg = [] }: RunnerOptions,
  host: Host,
): Promise<Browser> {
  const executablePath = browserPath ? locate(browserPath) : findBrowser(name);
  const snap = snapOf(executablePath);
  const userDataDir = snap && snapProfile(snap);
  // The engine handles signals, and times every call itself.
  const common = { executablePath, userDataDir, handleSIGINT: false, handleSIGTERM: false, protocolTimeout: 0 };
  if (name === 'firefox') {
    // Its WebGL needs a display even when headless.
    if (process.platform === 'linux') await requireDisplay(host);
    const extraPrefsFirefox = { 'webgl.force-enabled': true, 'webgl.sanitize-unmasked-renderer': false };
    return puppeteer.launch({ ...common, browser: name, args: [...browserArg], extraPrefsFirefox });
  }
  // Chrome will not start as root with its sandbox on.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const env = { ...process.env, TMPDIR: shortTemporaryFolder() };
  return launchOnGpu(backendsToTry(browserArg), (backend) =>
    puppeteer.launch({ ...common, pipe: true, env, args: [...CHROME_ARGS, ...sandbox, ...backend, ...browserArg] }),
  );
}
