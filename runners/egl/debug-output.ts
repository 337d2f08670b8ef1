// KHR_debug, which is off until someone asks for the driver's messages.
import koffi from 'koffi';
import { GL } from '../../gl/enums.js';
import { required } from './library.js';
import type { Resolve } from './library.js';
import { DEBUG } from './requests.js';

const DEBUG_PROC = koffi.proto('void', ['uint', 'uint', 'uint', 'uint', 'int', 'const char *', 'void *']);

/** Passes on the messages of the current context, if it has KHR_debug, until the result is called. */
export function listenToDebugOutput(resolve: Resolve, desktop: boolean, onMessage: (text: string) => void): () => void {
  const offered =
    desktop ||
    required<string | null>(resolve, 'glGetString', 'su')(GL.EXTENSIONS)?.split(' ').includes('GL_KHR_debug');
  const setCallback = offered && resolve(`glDebugMessageCallback${desktop ? '' : 'KHR'}`, 'vpp');
  if (!setCallback) return () => {};
  // Desktop GL before 4.3 may lack it, though a loader finds the function. It then refuses the capability.
  required(resolve, 'glDisable', 'vu')(DEBUG.OUTPUT);
  if (required(resolve, 'glGetError', 'u')() === GL.INVALID_ENUM) return () => {};
  const callback = koffi.register(
    (_source: number, _type: number, _id: number, severity: number, _length: number, text: string) => {
      // Notifications are statistics, such as the size of each shader.
      if (severity !== DEBUG.SEVERITY_NOTIFICATION) onMessage(text);
    },
    koffi.pointer(DEBUG_PROC),
  );
  // Synchronous output comes on this thread, during the call that causes it.
  for (const capability of [DEBUG.OUTPUT_SYNCHRONOUS, DEBUG.OUTPUT]) required(resolve, 'glEnable', 'vu')(capability);
  setCallback(callback, null);
  return () => {
    for (const capability of [DEBUG.OUTPUT, DEBUG.OUTPUT_SYNCHRONOUS]) required(resolve, 'glDisable', 'vu')(capability);
    setCallback(null, null);
    koffi.unregister(callback);
  };
}
