import type { WebDriver } from 'selenium-webdriver';
import type { Profile } from '../../gl/profiles.js';
import type { Playback, Session, Trace } from '../../executor/session.js';
import { NODE_CODEC, follow, pageBundle } from '../browser/bundle.js';
import { rethrowFromPage } from '../browser/page-error.js';
import { packScripts, unpackPlaybacks } from '../browser/wire.js';
import { messageOf } from '../runner.js';
import * as inPage from './in-page.js';
import { serveLoopback } from './loopback.js';

/** The driver gives up on a script only well after the engine has, and is then free to delete the session. */
const SCRIPT_PATIENCE = 3;
/**
 * The engine hears nothing during a request, and allows it the time of one case. So a batch is split if, at the pace of
 * the last request, it would take more than this share of that time.
 */
const SHARE_OF_TIMEOUT = 1 / 4;
const FIRST_SLICE = 40;

/** `local` says that the browser may be on this machine. Closing the session leaves `driver` as it is. */
export async function driverSession(
  driver: WebDriver,
  profile: Profile,
  { local, timeoutMs = Infinity }: { local: boolean; timeoutMs?: number },
): Promise<Session> {
  let listen: ((line: string) => void) | undefined;
  const valueOf = <T>(answer: inPage.Answer<T>): T => {
    if ('value' in answer) return answer.value;
    answer.lines?.forEach((line) => listen?.(line));
    return rethrowFromPage(new Error(answer.thrown));
  };
  const call = <A extends unknown[], T>(script: (...args: A) => Promise<T>, ...args: A): Promise<T> =>
    driver.executeAsyncScript(
      `const args = [...arguments], done = args.pop(); (${String(script)})(...args).then(done);`,
      ...args,
    );

  await driver.get('about:blank');
  await driver.executeScript(await pageBundle());
  const server = local ? await serveLoopback((line) => listen?.(line)) : undefined;
  try {
    const loopback = server && (await call(inPage.reaches, server.url)) ? server.url : null;
    const implementation = valueOf(await call(inPage.start, profile, loopback));
    await driver.manage().setTimeouts({ script: Math.min(Math.ceil(timeoutMs * SCRIPT_PATIENCE), 2 ** 31 - 1) });
    const capabilities = await driver.getCapabilities();
    const browser = [capabilities.getBrowserName(), capabilities.getBrowserVersion()].filter(Boolean).join('/');
    let sliceSize = FIRST_SLICE;
    return {
      implementation: { ...implementation, ...(browser && { browser }) },
      async play(scripts, { onProgram, onStep } = {}) {
        const playbacks: Playback[] = [];
        for (let first = 0; first < scripts.length; first = playbacks.length) {
          const slice = scripts.slice(first, first + sliceSize);
          const trace: Trace = { onProgram: (index) => onProgram?.(first + index), onStep };
          listen = (line) => follow(line, trace);
          onProgram?.(first);
          const began = performance.now();
          const answer = await call(inPage.play, packScripts(slice, NODE_CODEC), onStep !== undefined, loopback).catch(
            (error: unknown) => {
              throw new Error(`the page gave no answer (${messageOf(error).split('\n')[0]})`);
            },
          );
          playbacks.push(...unpackPlaybacks(valueOf(answer), NODE_CODEC));
          const fitting = Math.ceil((slice.length * timeoutMs * SHARE_OF_TIMEOUT) / (performance.now() - began));
          // A short slice is mostly its round trip, and says little of the pace.
          if (slice.length === sliceSize || fitting < slice.length) sliceSize = Math.min(fitting, sliceSize * 4);
        }
        return playbacks;
      },
      close: () => Promise.resolve(server?.close()),
    };
  } catch (error) {
    server?.close();
    throw error;
  }
}
