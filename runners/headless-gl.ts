import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { WrongProfile } from './profile-check.js';
import { Unavailable, messageOf, requireDisplay } from './runner.js';
import type { Runner } from './runner.js';
import { openWebgl } from './webgl-module.js';

type CreateGl = (width: number, height: number, options: object) => object | null;

const INSTALL =
  'sudo apt-get install build-essential python-is-python3 pkg-config libxi-dev libxext-dev libgl-dev && npm install gl';

/** The user's own project comes first, since that is the build they mean to test. */
function load(specifier: string): CreateGl {
  const require = createRequire(import.meta.url);
  const isPath = specifier !== 'gl' && existsSync(specifier);
  let loaded: CreateGl | { default: CreateGl };
  try {
    const file = require.resolve(isPath ? resolve(specifier) : specifier, {
      paths: [process.cwd(), import.meta.dirname],
    });
    loaded = require(file) as typeof loaded;
  } catch (error) {
    throw new Unavailable(
      `cannot load ${specifier}: ${messageOf(error).split('\n')[0]}`,
      specifier === 'gl' ? INSTALL : undefined,
    );
  }
  const createGl = typeof loaded === 'function' ? loaded : loaded.default;
  if (typeof createGl !== 'function') throw new Unavailable(`${specifier} does not export a function, as gl does`);
  return createGl;
}

export const runner: Runner = {
  profiles: ['webgl1', 'webgl2'],
  async open(profile, { glModule = 'gl' }, host) {
    const createGl = load(glModule);
    if (process.platform === 'linux') await requireDisplay(host);
    return openWebgl(profile, () => {
      const gl = createGl(1, 1, { createWebGL2Context: profile === 'webgl2' });
      if (!gl)
        throw new Unavailable(
          `${glModule} created no context on display ${process.env.DISPLAY}`,
          'sudo apt-get install libgl1 libgl1-mesa-dri',
        );
      return gl;
    }).catch((error: unknown) => {
      // Before version 9, gl has no WebGL 2 and ignores the request.
      if (error instanceof WrongProfile && profile === 'webgl2') return undefined;
      throw error;
    });
  },
};
