// An executor on the WebGL of the page that this runs in.
import { Executor } from '../../executor/executor.js';
import type { Gl, OpenContext } from '../../executor/gl.js';
import type { Session } from '../../executor/session.js';
import type { ImageSource } from '../../gl/pixels.js';
import type { Profile } from '../../gl/profiles.js';
import { releasable } from '../webgl-module.js';
import { buildSource, missingSources, releaseSource } from './image-source.js';
import { pngOf } from './png.js';

export type SourceBuilder = (source: ImageSource) => Promise<() => unknown>;

/** `foreignImage` is the address of an image from another origin. */
export async function buildInPage(source: ImageSource, foreignImage: string): Promise<() => unknown> {
  if (source.kind !== 'image') return buildSource(source, foreignImage);
  const url = URL.createObjectURL(new Blob([pngOf(source).slice()], { type: 'image/png' }));
  return buildSource(source, url).finally(() => URL.revokeObjectURL(url));
}

function openContext(profile: Profile): OpenContext {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  let reason = '';
  canvas.addEventListener(
    'webglcontextcreationerror',
    (event) => (reason = `: ${(event as WebGLContextEvent).statusMessage}`),
  );
  const gl = canvas.getContext(profile === 'webgl1' ? 'webgl' : 'webgl2', { antialias: false, depth: false });
  if (!gl) throw new Error(`the browser gives no ${profile} context${reason}`);
  return releasable(gl as unknown as Gl);
}

/** `unbuilt` are the kinds of source that `build` cannot make, beyond those that the browser lacks. */
export async function startInPage(
  profile: Profile,
  build: SourceBuilder,
  unbuilt: readonly ImageSource['kind'][] = [],
): Promise<Session> {
  /** The images that the scripts being played have used. */
  const used = new Set<unknown>();
  const makeSource: SourceBuilder = async (source) => {
    const handOver = await build(source);
    return () => {
      const image = handOver();
      used.add(image);
      return image;
    };
  };
  const executor = await Executor.start(profile, { open: () => openContext(profile), makeSource, remote: true });
  const missing = [...missingSources(), ...unbuilt];
  return {
    implementation: { ...executor.implementation, ...(missing.length > 0 && { missingSources: missing }) },
    play: (scripts, trace) =>
      executor.play(scripts, trace).finally(() => {
        used.forEach(releaseSource);
        used.clear();
      }),
    close: () => executor.close(),
  };
}
