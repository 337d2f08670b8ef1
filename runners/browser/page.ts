// The part of the browser runner that runs in the page. The build bundles it into page.bundle.js.
import type { ImageSource } from '../../gl/pixels.js';
import type { Implementation, Profile } from '../../gl/profiles.js';
import { Executor } from '../../executor/executor.js';
import type { Gl, OpenContext } from '../../executor/gl.js';
import { releasable } from '../webgl-module.js';
import { FOREIGN_IMAGE, buildSource, missingSources, releaseSource } from './image-source.js';
import { throwFromPage } from './page-error.js';
import { pngOf } from './png.js';
import { packPlaybacks, unpackScripts } from './wire.js';

export interface PageApi {
  start(profile: Profile): Promise<Implementation>;
  /** Logs `script N` now and then or for `everyScript`, and if `stepwise` each `step N`, to the console. That gets out of a page that hangs. */
  play(scripts: string, stepwise: boolean, everyScript: boolean): Promise<string>;
}

async function build(source: ImageSource): Promise<() => unknown> {
  if (source.kind !== 'image') return buildSource(source, FOREIGN_IMAGE);
  const url = URL.createObjectURL(new Blob([pngOf(source).slice()], { type: 'image/png' }));
  return buildSource(source, url).finally(() => URL.revokeObjectURL(url));
}

/** The images that the scripts being played have used. */
const used = new Set<unknown>();

async function makeSource(source: ImageSource): Promise<() => unknown> {
  const handOver = await build(source);
  return () => {
    const image = handOver();
    used.add(image);
    return image;
  };
}

const LOG_INTERVAL_MS = 15;

let executor: Executor | undefined;

const api: PageApi = {
  async start(profile) {
    const open = (): OpenContext => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
      let reason = '';
      canvas.addEventListener(
        'webglcontextcreationerror',
        (event) => (reason = `: ${(event as WebGLContextEvent).statusMessage}`),
      );
      const gl = canvas.getContext(profile === 'webgl1' ? 'webgl' : 'webgl2', { antialias: false, depth: false });
      if (!gl) throw new Error(`the browser gives no ${profile} context${reason}`);
      return releasable(gl as unknown as Gl);
    };
    await executor?.close();
    executor = await Executor.start(profile, { open, makeSource, remote: true });
    const missing = missingSources();
    return { ...executor.implementation, ...(missing.length > 0 && { missingSources: missing }) };
  },

  async play(scripts, stepwise, everyScript) {
    const log =
      (what: string) =>
      (index: number): void =>
        console.debug(`${what} ${index}`);
    let logged = -Infinity;
    // A message costs more than most cases do, and the engine needs only a place from which to search.
    const onProgram = (index: number): void => {
      if (!everyScript && performance.now() - logged < LOG_INTERVAL_MS) return;
      logged = performance.now();
      log('script')(index);
    };
    const trace = { onProgram, onStep: stepwise ? log('step') : undefined };
    const playbacks = await executor!.play(unpackScripts(scripts), trace);
    used.forEach(releaseSource);
    used.clear();
    // The warnings of a GPU process reach the console in a later task.
    if (everyScript) await new Promise((resolve) => setTimeout(resolve, LOG_INTERVAL_MS));
    return packPlaybacks(playbacks);
  },
};

const texproof: PageApi = {
  start: (profile) => api.start(profile).catch(throwFromPage),
  play: (...args) => api.play(...args).catch(throwFromPage),
};

Object.assign(globalThis, { texproof });
