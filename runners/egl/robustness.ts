// A robust context confines a stray access to its own memory, and tells of a reset of the GPU instead of going on.
import { GL } from '../../gl/enums.js';
import { extensionsOf } from './display.js';
import type { Pointer } from './display.js';
import { required } from './library.js';
import type { Resolve } from './library.js';
import { EGL } from './requests.js';

const EGL_VERSION = 0x3054;
const [ROBUST_ACCESS, RESET_NOTIFICATION_STRATEGY] = [0x31b2, 0x31bd];
const [ROBUST_ACCESS_EXT, RESET_NOTIFICATION_STRATEGY_EXT] = [0x30bf, 0x3138];
const [CONTEXT_FLAGS_KHR, ROBUST_ACCESS_BIT_KHR] = [0x30fc, 0x4];
const LOSE_CONTEXT_ON_RESET = 0x31bf;

/** Each way in which this display can be asked for a robust context, as further attributes. */
export function robustRequests(resolve: Resolve, display: Pointer, api: number): number[][] {
  const extensions = extensionsOf(resolve, display);
  const eglVersion = required<string | null>(resolve, 'eglQueryString', 'spi')(display, EGL_VERSION) ?? '';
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

/** GL's extensions, of which a core profile lists one at a time. */
function advertises(resolve: Resolve, desktop: boolean, name: string): boolean {
  if (!desktop) return required<string>(resolve, 'glGetString', 'su')(GL.EXTENSIONS).split(' ').includes(name);
  const count = new Int32Array(1);
  required(resolve, 'glGetIntegerv', 'vup')(GL.NUM_EXTENSIONS, count);
  const nameAt = required<string>(resolve, 'glGetStringi', 'suu');
  return Array.from({ length: count[0]! }, (_, i) => nameAt(GL.EXTENSIONS, i)).includes(name);
}

/**
 * How to ask whether the current context has been reset. Only the older extensions need this: under KHR_robustness,
 * and the core versions that took it in, getError says so. EGL gives an address even for a function that is not there.
 */
export function resetCheck(resolve: Resolve, api: number): (() => boolean) | undefined {
  const desktop = api === EGL.OPENGL_API;
  const vendor = desktop ? 'ARB' : 'EXT';
  if (!advertises(resolve, desktop, `GL_${vendor}_robustness`)) return undefined;
  const status = required(resolve, `glGetGraphicsResetStatus${vendor}`, 'u');
  return () => status() !== GL.NO_ERROR;
}
