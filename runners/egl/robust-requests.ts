import { EGL } from './requests.js';

const [ROBUST_ACCESS, RESET_NOTIFICATION_STRATEGY] = [0x31b2, 0x31bd];
const [ROBUST_ACCESS_EXT, RESET_NOTIFICATION_STRATEGY_EXT] = [0x30bf, 0x3138];
const [CONTEXT_FLAGS_KHR, ROBUST_ACCESS_BIT_KHR] = [0x30fc, 0x4];
const LOSE_CONTEXT_ON_RESET = 0x31bf;

/** Each way to ask for a robust context, as further attributes. One with no extension needs EGL 1.5. */
export const ROBUST_REQUESTS: readonly { api?: number; extension?: string; attributes: number[] }[] = [
  {
    api: EGL.OPENGL_ES_API,
    extension: 'EGL_EXT_create_context_robustness',
    attributes: [ROBUST_ACCESS_EXT, 1, RESET_NOTIFICATION_STRATEGY_EXT, LOSE_CONTEXT_ON_RESET],
  },
  { attributes: [ROBUST_ACCESS, 1, RESET_NOTIFICATION_STRATEGY, LOSE_CONTEXT_ON_RESET] },
  {
    api: EGL.OPENGL_API,
    extension: 'EGL_KHR_create_context',
    attributes: [CONTEXT_FLAGS_KHR, ROBUST_ACCESS_BIT_KHR, RESET_NOTIFICATION_STRATEGY, LOSE_CONTEXT_ON_RESET],
  },
];
