import type { Profile } from '../gl/profiles.js';
import { Executor } from '../executor/executor.js';
import { GL } from '../gl/enums.js';
import type { Gl, OpenContext } from '../executor/gl.js';
import { WrongProfile } from './profile-check.js';
import { Unavailable } from './runner.js';
import type { Session } from '../executor/session.js';

/** Gives a new WebGL context of that version, of any size, or nothing if the implementation has none. */
export type ContextFactory = (
  profile: 'webgl1' | 'webgl2',
) => object | null | undefined | Promise<object | null | undefined>;

export function releasable(gl: Gl): OpenContext {
  const destroy = (): void => {
    const headless = gl.getExtension!('STACKGL_destroy_context') as { destroy(): void } | null;
    if (headless) headless.destroy();
    else (gl.getExtension!('WEBGL_lose_context') as { loseContext(): void } | null)?.loseContext();
  };
  return { gl, destroy };
}

/** A session on a WebGL implementation that lives in this process. */
export async function openWebgl(profile: Profile, factory: ContextFactory): Promise<Session | undefined> {
  const create = async (): Promise<Gl | undefined> =>
    ((await factory(profile === 'webgl1' ? profile : 'webgl2')) ?? undefined) as Gl | undefined;
  const first = await create();
  if (!first) return undefined;
  if (typeof first.texImage2D !== 'function')
    throw new Unavailable('the function gave something that is not a WebGL context');
  const second = typeof first.texStorage2D === 'function';
  if (profile === 'webgl2' ? !second : second && String(first.getParameter!(GL.VERSION)).startsWith('WebGL 2'))
    throw new WrongProfile(profile, `a WebGL ${second ? 2 : 1} context`);
  const open = async (): Promise<OpenContext> => {
    const gl = await create();
    if (!gl) throw new Error('no further context could be created');
    return releasable(gl);
  };
  return Executor.start(profile, { open }, releasable(first));
}
