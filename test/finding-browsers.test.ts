import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { backendsToTry, hasGpuDevice, launchOnGpu } from '../runners/browser/gpu.js';
import { placesOf } from '../runners/browser/locate.js';
import { snapOf } from '../runners/browser/snap.js';
import { chrome, scratch, scratchFile } from './support.js';

describe('finding a browser', () => {
  it('looks on PATH, and then where each system installs one', () => {
    const windows = { PROGRAMFILES: 'D:\\Programme', LOCALAPPDATA: 'C:\\Users\\me\\AppData\\Local' };
    expect(placesOf('firefox', 'win32', windows)).to.deep.equal([
      'firefox',
      'firefox-esr',
      'D:\\Programme\\Mozilla Firefox\\firefox.exe',
      'C:\\Users\\me\\AppData\\Local\\Mozilla Firefox\\firefox.exe',
    ]);
    expect(placesOf('chrome', 'darwin', {}, '/Users/me')).to.include.members([
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Users/me/Applications/Chromium.app/Contents/MacOS/Chromium',
    ]);
    expect(placesOf('chrome', 'linux', {})).to.include('/snap/bin/chromium');
  });

  it('knows a snap by its path, or by the script that starts it', () => {
    expect(snapOf('/snap/bin/chromium')).to.equal('chromium');
    expect(snapOf(scratchFile('firefox', '#!/bin/sh\nexec /snap/bin/firefox "$@"\n'))).to.equal('firefox');
    expect(snapOf(scratchFile('firefox', '#!/bin/sh\nexec /usr/lib/firefox/firefox "$@"\n'))).to.equal(undefined);
  });
});

describe('Chrome with no display', () => {
  it('looks for a GPU only where there is one, and the user has chosen no driver', () => {
    const dev = scratch();
    const tried = (args, env) => backendsToTry(args, env, () => hasGpuDevice(dev)).length > 0;
    mkdirSync(join(dev, 'dri'));
    writeFileSync(join(dev, 'dri/card0'), '');
    expect(tried([], {})).to.equal(false);
    writeFileSync(join(dev, 'dri/renderD128'), '');
    expect([tried([], {}), tried([], { DISPLAY: ':0' }), tried(['--use-angle=swiftshader'], {})]).to.deep.equal([
      true,
      false,
      false,
    ]);
  });

  // Mesa stands in for a GPU, under a name that its own setting gives it.
  for (const [name, kept] of [
    ['Made-up GPU', true],
    ['llvmpipe', false],
  ] as const) {
    it(`${kept ? 'keeps' : 'passes over'} a system driver called ${name}`, async () => {
      const launches = [];
      Object.assign(process.env, { force_gl_renderer: name });
      try {
        const browser = await launchOnGpu(['--use-angle=gl-egl'], (args) => {
          launches.push(args);
          return chrome(['--ignore-gpu-blocklist', ...(args.length > 0 ? args : ['--use-angle=swiftshader'])]);
        });
        await browser.close();
      } finally {
        delete process.env.force_gl_renderer;
      }
      expect(launches).to.deep.equal([['--use-angle=gl-egl'], ...(kept ? [] : [[]])]);
    });
  }
});
