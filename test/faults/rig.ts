// One real implementation whose fault can be changed between batches.
import { buildSync } from 'esbuild';
import { evaluate, outlineOf } from '../../judge/evaluate.js';
import { Context } from '../../model/context.js';
import { launchBrowser } from '../../runners/browser/launch.js';
import { pageSession } from '../../runners/browser/session.js';
import { eglAdapter } from '../../runners/egl/runner.js';
import { Executor } from '../../executor/executor.js';
import { isWebgl } from '../../gl/profiles.js';
import { withFault } from './kit.js';
import { canWatch, watcherOf } from './watcher.js';

const host = { display: () => Promise.resolve(false) };

async function native(profile) {
  const adapter = await eglAdapter(profile, {}, host);
  let hooks;
  const open = async () => {
    const context = await adapter.open();
    return hooks ? { ...context, gl: withFault(context.gl, hooks) } : context;
  };
  return {
    runner: 'egl',
    session: await Executor.start(profile, { open }),
    choose: (fault) => void (hooks = fault?.hooks),
    takeActed: (watcher) => watcher.take(),
  };
}

async function chrome(profile) {
  const browser = await launchBrowser('chrome', {}, host);
  const page = await browser.newPage();
  await page.evaluate((name) => void (globalThis.profile = name), profile);
  await page.evaluate(
    buildSync({ entryPoints: [`${import.meta.dirname}/page.ts`], bundle: true, write: false }).outputFiles[0].text,
  );
  const session = await pageSession(
    () => Promise.resolve(page),
    profile,
    () => browser.close(),
  );
  return {
    runner: 'chrome',
    session,
    choose: (fault) => page.evaluate((name) => void (globalThis.fault = name), fault?.name),
    takeActed: () => page.evaluate(() => globalThis.takeActed()),
  };
}

export async function openRig(profile) {
  const { runner, session, choose, takeActed } = await (isWebgl(profile) ? chrome : native)(profile);
  const context = new Context(profile, session.implementation);
  let current;
  return {
    identity: { runner, profile, implementation: session.implementation },
    context,
    maxMemory: undefined,
    /** The verdicts on some cases with a fault, or with none. */
    async verdicts(fault, items, fresh = false) {
      if (fault !== current) {
        await choose((current = fault));
        await session.play([{ steps: [], extensions: [], fresh: true }]);
      }
      return evaluate(
        session,
        context,
        items.map((item) => outlineOf(item, profile)),
        { fresh, maxMemory: this.maxMemory },
      );
    },
    /** For each of these faults, the cases in which it acts. A fault that may reach any case has no entry. */
    async reachOf(faults, ids) {
      const watcher = watcherOf(faults);
      const reach = new Map(faults.filter(canWatch).map(({ name }) => [name, new Set()]));
      await this.verdicts(watcher, []);
      for (const name of await takeActed(watcher)) reach.delete(name);
      for (const id of ids) {
        await this.verdicts(watcher, [id]);
        for (const name of await takeActed(watcher)) reach.get(name)?.add(id);
      }
      return reach;
    },
    close: () => session.close(),
  };
}
