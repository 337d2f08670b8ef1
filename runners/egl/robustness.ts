// A robust context confines a stray access to its own memory, and tells of a reset of the GPU instead of going on.
import { GL } from '../../gl/enums.js';
import type { Resolve } from './library.js';
import { EGL } from './requests.js';

const [ROBUST_ACCESS, RESET_NOTIFICATION_STRATEGY] = [0x31b2, 0x31bd];
const [ROBUST_ACCESS_EXT, RESET_NOTIFICATION_STRATEGY_EXT] = [0x30bf, 0x3138];
const [CONTEXT_FLAGS_KHR, ROBUST_ACCESS_BIT_KHR] = [0x30fc, 0x4];
const LOSE_CONTEXT_ON_RESET = 0x31bf;

/** Each way in which this display can be asked for a robust context, as further attributes. */
export function robustRequests(api: number, eglVersion: string, extensions: readonly string[]): number[][] {
  const desktop = api === EGL.OPENGL_API;
  const ways: [offered: boolean, attributes: number[]][] = [
    [
      !desktop && extensions.includes('EGL_EXT_create_context_robustness'),
      [ROBUST_ACCESS_EXT, 1, RESET_NOTIFICATION_STRATEGY_EXT, LOSE_CONTEXT_ON_RESET],
    ],
    [Number.parseFloat(eglVersion) >= 1.5, [ROBUST_ACCESS, 1, RESET_NOTIFICATION_STRATEGY, LOSE_CONTEXT_ON_RESET]],
    [
      desktop && extensions.includes('EGL_KHR_create_context'),
      [CONTEXT_FLAGS_KHR, ROBUST_ACCESS_BIT_KHR, RESET_NOTIFICATION_STRATEGY, LOSE_CONTEXT_ON_RESET],
    ],
  ];
  return ways.filter(([offered]) => offered).map(([, attributes]) => attributes);
}

/** Whether the current context, a robust one, has been reset. Under the older extensions getError does not say so. */
export function resetCheck(resolve: Resolve, api: number): () => boolean {
  // A robust context has one of these extensions, or the core version that took them in.
  const suffix = api === EGL.OPENGL_API ? 'ARB' : 'EXT';
  const status = resolve(`glGetGraphicsResetStatus${suffix}`, 'u') ?? resolve('glGetGraphicsResetStatus', 'u');
  return () => (status?.() ?? GL.NO_ERROR) !== GL.NO_ERROR;
}
