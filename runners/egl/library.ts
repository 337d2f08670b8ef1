import koffi from 'koffi';
import { Unavailable, messageOf } from '../runner.js';
import { EGL } from './requests.js';

export type NativeFunction<R = number> = (...args: unknown[]) => R;

/** Looks up an EGL or GL function. Its signature is a result and then arguments, one letter each. */
export type Resolve = <R = number>(name: string, signature: string) => NativeFunction<R> | undefined;

const TYPES: Record<string, string> = {
  v: 'void',
  u: 'uint',
  i: 'int',
  f: 'float',
  d: 'double',
  b: 'uint8_t',
  p: 'void *',
  s: 'const char *',
  S: 'const char **',
  z: 'intptr_t',
};

export const INSTALL_MESA = 'sudo apt-get install libegl1 libegl-mesa0 libgl1-mesa-dri';

type Library = ReturnType<typeof koffi.load>;

/** The address of a function that a library exports. Koffi throws where dlsym gives nothing. */
function exported(library: () => Library, name: string): unknown {
  try {
    return library().symbol(name);
  } catch {
    return undefined;
  }
}

/** Before EGL 1.5, eglGetProcAddress need only know extensions. These libraries then have the current context's core. */
function coreLibraries(resolve: Resolve): string[] {
  const display = required<unknown>(resolve, 'eglGetCurrentDisplay', 'p')();
  const query = (name: number): string =>
    required<string | null>(resolve, 'eglQueryString', 'spi')(display, name) ?? '';
  if (Number.parseFloat(query(EGL.VERSION)) >= 1.5 || query(EGL.EXTENSIONS).includes('EGL_KHR_get_all_proc_addresses'))
    return [];
  const desktop = required(resolve, 'eglQueryAPI', 'u')() === EGL.OPENGL_API;
  return desktop ? ['libOpenGL.so.0', 'libGL.so.1'] : ['libGLESv2.so.2', 'libGLESv2.so'];
}

export function loadLibrary(path: string): Resolve {
  let library: Library;
  let getProcAddress: NativeFunction<unknown>;
  try {
    library = koffi.load(path);
    getProcAddress = library.func('void *eglGetProcAddress(const char *)');
  } catch (error) {
    throw new Unavailable(`cannot load ${path}: ${messageOf(error)}`, path.includes('/') ? undefined : INSTALL_MESA);
  }
  /** They stay loaded for as long as they are held. */
  const loaded: Record<string, Library> = {};
  let core: string[] | undefined;
  const addressOf = (name: string): unknown => {
    if (name.startsWith('egl')) return getProcAddress(name) ?? exported(() => library, name);
    core ??= coreLibraries(resolve);
    const addresses = core.map((file) => exported(() => (loaded[file] ??= koffi.load(file)), name));
    return addresses.find(Boolean) ?? getProcAddress(name);
  };
  const known = new Map<string, unknown>();
  const resolve = <R>(name: string, signature: string): NativeFunction<R> | undefined => {
    const key = `${name} ${signature}`;
    if (!known.has(key)) {
      const address = addressOf(name);
      const [result, ...args] = signature.split('').map((letter) => TYPES[letter]!);
      known.set(key, address ? koffi.decode(address, koffi.proto(result!, args)) : undefined);
    }
    return known.get(key) as NativeFunction<R> | undefined;
  };
  return resolve;
}

/** A function that is needed. If it is missing, calling it says so. */
export function required<R = number>(resolve: Resolve, name: string, signature: string): NativeFunction<R> {
  return (
    resolve<R>(name, signature) ??
    ((): never => {
      throw new Error(`the driver has no ${name}`);
    })
  );
}
