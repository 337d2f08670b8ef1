// Finds a browser's program.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { posix, win32 } from 'node:path';
import which from 'which';
import { Unavailable } from '../runner.js';

export type BrowserName = 'chrome' | 'firefox';

interface Places {
  commands: string[];
  /** Below an Applications folder. */
  darwin: string[];
  /** Below Program Files, or a user's own folder of programs. */
  win32: string[];
  linux: string[];
  install: Partial<Record<NodeJS.Platform, string>>;
}

const PLACES: Record<BrowserName, Places> = {
  chrome: {
    commands: ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'chrome'],
    darwin: ['Google Chrome.app/Contents/MacOS/Google Chrome', 'Chromium.app/Contents/MacOS/Chromium'],
    win32: ['Google/Chrome/Application/chrome.exe', 'Chromium/Application/chrome.exe'],
    linux: ['/opt/google/chrome/chrome', '/snap/bin/chromium'],
    install: {
      linux: 'sudo apt-get install chromium',
      darwin: 'brew install --cask google-chrome',
      win32: 'winget install Google.Chrome',
    },
  },
  firefox: {
    commands: ['firefox', 'firefox-esr'],
    darwin: ['Firefox.app/Contents/MacOS/firefox'],
    win32: ['Mozilla Firefox/firefox.exe'],
    linux: ['/snap/bin/firefox'],
    install: {
      linux: 'sudo apt-get install firefox-esr',
      darwin: 'brew install --cask firefox',
      win32: 'winget install Mozilla.Firefox',
    },
  },
};

/** The commands and paths to try, in order. */
export function placesOf(
  name: BrowserName,
  platform = process.platform,
  env = process.env,
  home = homedir(),
): string[] {
  const places = PLACES[name];
  const installed = (): string[] => {
    if (platform === 'darwin')
      return places.darwin.flatMap((app) => ['/', home].map((root) => posix.join(root, 'Applications', app)));
    if (platform !== 'win32') return places.linux;
    const roots = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((root) => root || []);
    return places.win32.flatMap((program) => roots.map((root) => win32.join(root, program)));
  };
  return [...places.commands, ...installed()];
}

/** The program that a user named. */
export function locate(given: string): string {
  const found = which.sync(given, { nothrow: true });
  if (found) return found;
  throw new Unavailable(`${given} ${existsSync(given) ? 'is not executable' : 'does not exist'}`);
}

export function findBrowser(name: BrowserName): string {
  const found = placesOf(name)
    .map((place) => which.sync(place, { nothrow: true }))
    .find(Boolean);
  if (found) return found;
  throw new Unavailable(
    `no ${name} was found on PATH, or where it is usually installed`,
    PLACES[name].install[process.platform],
  );
}
