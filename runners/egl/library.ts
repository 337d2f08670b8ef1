import koffi from 'koffi';
import { Unavailable, messageOf } from '../runner.js';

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

export function loadLibrary(path: string): Resolve {
  let getProcAddress: NativeFunction<unknown>;
  try {
    getProcAddress = koffi.load(path).func('void *eglGetProcAddress(const char *)');
  } catch (error) {
    throw new Unavailable(`cannot load ${path}: ${messageOf(error)}`, path.includes('/') ? undefined : INSTALL_MESA);
  }
  const known = new Map<string, unknown>();
  return <R>(name: string, signature: string): NativeFunction<R> | undefined => {
    const key = `${name} ${signature}`;
    if (!known.has(key)) {
      const address = getProcAddress(name);
      const [result, ...args] = signature.split('').map((letter) => TYPES[letter]!);
      known.set(key, address ? koffi.decode(address, koffi.proto(result!, args)) : undefined);
    }
    return known.get(key) as NativeFunction<R> | undefined;
  };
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
