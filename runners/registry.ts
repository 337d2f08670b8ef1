import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROFILES } from '../gl/profiles.js';
import type { Profile } from '../gl/profiles.js';
import { Unavailable, messageOf } from './runner.js';
import type { Runner, RunnerOptions } from './runner.js';
import type { ContextFactory } from './webgl-module.js';

export interface RunnerEntry {
  profiles: readonly Profile[];
  /** The options that it reads. */
  options: readonly (keyof RunnerOptions)[];
  /** An option that says where the implementation is. By default it runs only if that is given, and then alone. */
  needs?: keyof RunnerOptions;
  /** It runs only when it is named. */
  optIn?: boolean;
  /** The implementation runs outside the worker, and is slow to start. */
  remote?: boolean;
  /** Only workers call this, so no driver is ever loaded into the main process. */
  load(): Promise<Runner>;
}

const WEBGL = ['webgl1', 'webgl2'] as const;

function browser(name: 'chrome' | 'firefox'): RunnerEntry {
  const load = async (): Promise<Runner> => (await import('./browser/runner.js')).browserRunner(name);
  return { profiles: WEBGL, options: ['browserPath', 'browserArg', 'browserEndpoint'], remote: true, load };
}

export const BUILT_IN: ReadonlyMap<string, RunnerEntry> = new Map<string, RunnerEntry>([
  [
    'headless-gl',
    { profiles: WEBGL, options: ['glModule'], load: async () => (await import('./headless-gl.js')).runner },
  ],
  ['chrome', browser('chrome')],
  ['firefox', browser('firefox')],
  [
    'webkit',
    {
      profiles: WEBGL,
      options: ['browserPath', 'browserArg'],
      optIn: true,
      remote: true,
      load: async () => (await import('./webdriver/runner.js')).webkitRunner(),
    },
  ],
  [
    'webdriver',
    {
      profiles: WEBGL,
      options: ['webdriverUrl', 'capabilities'],
      needs: 'webdriverUrl',
      remote: true,
      load: async () => (await import('./webdriver/runner.js')).endpointRunner(),
    },
  ],
  [
    'egl',
    {
      profiles: ['gles2', 'gles3', 'gl33', 'gl45'],
      options: ['eglLibrary', 'eglPlatform', 'eglDevice'],
      load: async () => (await import('./egl/runner.js')).runner,
    },
  ],
  [
    'agent',
    {
      profiles: ['gles2', 'gles3', 'gl33', 'gl45'],
      options: ['agentCommand'],
      needs: 'agentCommand',
      load: async () => (await import('./agent/runner.js')).runner,
    },
  ],
]);

async function loadPlugin(path: string): Promise<Runner> {
  const { default: exported } = (await import(pathToFileURL(resolve(path)).href).catch((error: unknown) => {
    throw new Unavailable(`cannot load ${path}: ${messageOf(error)}`);
  })) as {
    default?: Runner | ContextFactory;
  };
  if (typeof exported === 'object' && typeof exported?.open === 'function' && Array.isArray(exported.profiles)) {
    const { checkedSession } = await import('./plugin-session.js');
    return {
      profiles: exported.profiles,
      async open(profile, options, host) {
        const session = await exported.open(profile, options, host);
        return session ? checkedSession(path, profile, session, exported.features) : undefined;
      },
    };
  }
  if (typeof exported !== 'function') {
    throw new Unavailable(`the default export of ${path} must be a function that returns a WebGL context, or a Runner`);
  }
  return {
    profiles: WEBGL,
    async open(profile, _options, host) {
      // It may not need one, so going without is not yet an error.
      await host.display();
      return (await import('./webgl-module.js')).openWebgl(profile, exported);
    },
  };
}

/** Whether the options point to someone else's browser. */
export function isAttached({ browserEndpoint, webdriverUrl }: RunnerOptions): boolean {
  return Boolean(browserEndpoint ?? webdriverUrl);
}

/** A built-in runner by name, or a plug-in by path. */
export function findRunner(name: string): RunnerEntry | undefined {
  const isPlugin = /[./\\]/.test(name) && existsSync(name);
  return (
    BUILT_IN.get(name) ?? (isPlugin ? { profiles: PROFILES, options: [], load: () => loadPlugin(name) } : undefined)
  );
}
