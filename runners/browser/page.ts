// The part of the browser runner that runs in the page. The build bundles it into page.bundle.js.
import type { Implementation, Profile } from '../../gl/profiles.js';
import type { Session } from '../../executor/session.js';
import { FOREIGN_IMAGE } from './image-source.js';
import { PAGE_CODEC } from './page-codec.js';
import { throwFromPage } from './page-error.js';
import { buildInPage, startInPage } from './page-executor.js';
import { packPlaybacks, unpackScripts } from './wire.js';

export interface PageApi {
  /** `foreignImage` is the address of an image from another origin, or null if there is none to be had. */
  start(profile: Profile, foreignImage?: string | null): Promise<Implementation>;
  /** Logs `script N` now and then or for `everyScript`, and if `stepwise` each `step N`, by default to the console. That gets out of a page that hangs. */
  play(scripts: string, stepwise: boolean, everyScript: boolean, write?: (line: string) => void): Promise<string>;
}

const LOG_INTERVAL_MS = 15;

let executor: Session | undefined;

const api: PageApi = {
  async start(profile, foreignImage = FOREIGN_IMAGE) {
    await executor?.close();
    executor = await startInPage(
      profile,
      (source) => buildInPage(source, foreignImage ?? ''),
      foreignImage ? [] : ['tainted'],
    );
    return executor.implementation;
  },

  async play(scripts, stepwise, everyScript, write = console.debug) {
    const log =
      (what: string) =>
      (index: number): void =>
        write(`${what} ${index}`);
    let logged = -Infinity;
    // A message costs more than most cases do, and the engine needs only a place from which to search.
    const onProgram = (index: number): void => {
      if (!everyScript && performance.now() - logged < LOG_INTERVAL_MS) return;
      logged = performance.now();
      log('script')(index);
    };
    const trace = { onProgram, onStep: stepwise ? log('step') : undefined };
    const playbacks = await executor!.play(unpackScripts(scripts, PAGE_CODEC), trace);
    // The warnings of a GPU process reach the console in a later task.
    if (everyScript) await new Promise((resolve) => setTimeout(resolve, LOG_INTERVAL_MS));
    return packPlaybacks(playbacks, PAGE_CODEC);
  },
};

const texproof: PageApi = {
  start: (...args) => api.start(...args).catch(throwFromPage),
  play: (...args) => api.play(...args).catch(throwFromPage),
};

Object.assign(globalThis, { texproof });
