import { isDesktop } from '../../gl/profiles.js';
import type { Profile } from '../../gl/profiles.js';
import { Executor } from '../../executor/executor.js';
import type { Adapter } from '../../executor/executor.js';
import { GL } from '../../gl/enums.js';
import type { OpenContext } from '../../executor/gl.js';
import { checkProfileMask, checkVersion, noteOverrides } from '../profile-check.js';
import { Unavailable } from '../runner.js';
import type { Host, Runner, RunnerOptions } from '../runner.js';
import { bindGl } from './bindings.js';
import { listenToDebugOutput } from './debug-output.js';
import { extensionsOf, openDisplay } from './display.js';
import type { Pointer } from './display.js';
import { loadLibrary, required } from './library.js';
import type { NativeFunction } from './library.js';
import { EGL, MESA_OVERRIDES, NO_CONFIGURATION, REQUESTS, errorName } from './requests.js';
import { resetCheck, robustRequests } from './robustness.js';

function list(...attributes: number[]): Int32Array {
  return new Int32Array([...attributes, EGL.NONE]);
}

export async function eglAdapter(profile: Profile, options: RunnerOptions, host: Host): Promise<Adapter> {
  if (profile === 'gles2') Object.assign(process.env, MESA_OVERRIDES);
  const resolve = loadLibrary(options.eglLibrary ?? 'libEGL.so.1');
  const egl = <R = number>(name: string, signature: string): NativeFunction<R> =>
    required<R>(resolve, `egl${name}`, signature);
  const display = await openDisplay(resolve, options, host);
  const extensions = extensionsOf(resolve, display);
  const { name, api, renderable, attributes } = REQUESTS[profile]!;
  // Looking a function up is itself an EGL call, and would clear the error.
  const getError = egl('GetError', 'i');
  const refused = (): Unavailable => {
    const code = getError();
    const cause = code === EGL.SUCCESS ? NO_CONFIGURATION : errorName(code);
    return new Unavailable(`the driver offers no ${name} context (${cause})`);
  };

  const config = new BigUint64Array(1);
  const count = new Int32Array(1);
  const choose = (surfaces: number): boolean =>
    egl('ChooseConfig', 'upppip')(
      display,
      list(EGL.SURFACE_TYPE, surfaces, EGL.RENDERABLE_TYPE, renderable),
      config,
      1,
      count,
    ) !== 0 && count[0]! > 0;
  const surfaceless = extensions.includes('EGL_KHR_surfaceless_context');
  if (!egl('BindAPI', 'uu')(api) || !choose(surfaceless ? 0 : EGL.PBUFFER_BIT)) throw refused();
  const surface = surfaceless
    ? null
    : egl<Pointer>('CreatePbufferSurface', 'pppp')(display, config[0], list(EGL.WIDTH, 1, EGL.HEIGHT, 1));
  const exact = profile === 'gles2' && extensions.includes('EGL_ANGLE_create_context_backwards_compatible');
  const makeCurrent = egl('MakeCurrent', 'upppp');

  const plain = [...attributes, ...(exact ? [EGL.CONTEXT_OPENGL_BACKWARDS_COMPATIBLE_ANGLE, 0] : [])];
  const create = (further: readonly number[]): Pointer =>
    egl<Pointer>('CreateContext', 'ppppp')(display, config[0], null, list(...plain, ...further));
  /** Those that the driver has not refused. */
  const robust = robustRequests(resolve, display, api);

  const open = (): OpenContext => {
    let context: Pointer = null;
    while (robust[0] && !(context = create(robust[0]))) robust.shift();
    context ??= create([]);
    if (!context || !makeCurrent(display, surface, surface, context)) throw refused();
    checkVersion(profile, required<string | null>(resolve, 'glGetString', 'su')(GL.VERSION) ?? '');
    if (isDesktop(profile)) {
      const mask = new Int32Array(1);
      required(resolve, 'glGetIntegerv', 'vup')(GL.CONTEXT_PROFILE_MASK, mask);
      checkProfileMask(profile, mask[0]!);
    }
    const destroy = (): void => {
      makeCurrent(display, null, null, null);
      egl('DestroyContext', 'upp')(display, context);
    };
    return {
      gl: bindGl(resolve),
      destroy,
      wasReset: robust[0] && resetCheck(resolve, api),
      listen: (onMessage) => listenToDebugOutput(resolve, isDesktop(profile), onMessage),
    };
  };
  return { open };
}

export const runner: Runner = {
  profiles: ['gles2', 'gles3', 'gl33', 'gl45'],
  async open(profile, options, host) {
    const session = await Executor.start(profile, await eglAdapter(profile, options, host));
    noteOverrides(profile, session.implementation);
    return session;
  },
};
