// A robust context confines a stray access to its own memory, and tells of a reset of the GPU instead of going on.
import { GL } from '../../gl/enums.js';
import { extensionsOf } from './display.js';
import type { Pointer } from './display.js';
import { required } from './library.js';
import type { Resolve } from './library.js';
import { EGL } from './requests.js';
import { ROBUST_REQUESTS } from './robust-requests.js';

/** Each way in which this display can be asked for a robust context, as further attributes. */
export function robustRequests(resolve: Resolve, display: Pointer, api: number): number[][] {
  const extensions = extensionsOf(resolve, display);
  const eglVersion = required<string | null>(resolve, 'eglQueryString', 'spi')(display, EGL.VERSION) ?? '';
  return ROBUST_REQUESTS.filter((request) => (request.api ?? api) === api)
    .filter(({ extension }) => (extension ? extensions.includes(extension) : Number.parseFloat(eglVersion) >= 1.5))
    .map(({ attributes }) => attributes);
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
