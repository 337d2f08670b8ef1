import koffi from 'koffi';
import { Unavailable } from '../runner.js';
import type { Host, RunnerOptions } from '../runner.js';
import { gbmDevices } from './gbm.js';
import { INSTALL_MESA, required } from './library.js';
import type { Resolve } from './library.js';
import { PLATFORMS } from './platforms.js';
import { EGL } from './requests.js';

const MOST_DEVICES = 64;

export type Pointer = bigint | null;

export function extensionsOf(resolve: Resolve, display: Pointer): string[] {
  return (required<string | null>(resolve, 'eglQueryString', 'spi')(display, EGL.EXTENSIONS) ?? '').split(' ');
}

function devices(resolve: Resolve): bigint[] {
  const found = new (koffi.sizeof('void *') === 4 ? Uint32Array : BigUint64Array)(MOST_DEVICES);
  const count = new Int32Array(1);
  resolve('eglQueryDevicesEXT', 'uipp')?.(MOST_DEVICES, found, count);
  return [...found.subarray(0, count[0])].map(BigInt);
}

interface Candidate {
  platform: string;
  device?: bigint;
}

function* onGbm(offered: readonly string[]): Generator<Candidate, void, void> {
  if (offered.includes(PLATFORMS.gbm!.extension)) for (const device of gbmDevices()) yield { platform: 'gbm', device };
}

/** Each is made only once those before it have failed. */
function* candidates(
  resolve: Resolve,
  offered: readonly string[],
  { eglPlatform, eglDevice }: RunnerOptions,
): Generator<Candidate, void, void> {
  if (eglPlatform === 'gbm') return yield* onGbm(offered);
  if (eglPlatform && eglPlatform !== 'device') return yield { platform: eglPlatform };
  const all = (offered.includes(PLATFORMS.device!.extension) ? devices(resolve) : []).map((device) => ({
    platform: 'device',
    device,
  }));
  if (eglDevice !== undefined) {
    if (!all[eglDevice])
      throw new Unavailable(`there is no EGL device ${eglDevice}: this library lists ${all.length}, counted from 0`);
    return yield all[eglDevice];
  }
  if (eglPlatform) return yield* all;
  // Mesa is often installed beside NVIDIA's driver, and its surfaceless platform would then hide the GPU.
  const nvidia = all.filter(({ device }) =>
    resolve<string | null>('eglQueryDeviceStringEXT', 'spi')?.(device, EGL.EXTENSIONS)?.includes('EGL_NV_'),
  );
  yield* [...nvidia, { platform: 'surfaceless' }, ...all];
  yield* onGbm(offered);
  yield { platform: 'default' };
}

export async function openDisplay(resolve: Resolve, options: RunnerOptions, host: Host): Promise<Pointer> {
  const offered = extensionsOf(resolve, null);
  const tried = new Set<string>();
  for (const { platform, device = null } of candidates(resolve, offered, options)) {
    const known = PLATFORMS[platform];
    tried.add(platform);
    if (known && !offered.includes(known.extension)) continue;
    if (!known || known.needsDisplay) await host.display();
    const display = known
      ? required<Pointer>(resolve, 'eglGetPlatformDisplayEXT', 'pupp')(
          known.id,
          device,
          new Int32Array([...(known.attributes ?? []), EGL.NONE]),
        )
      : required<Pointer>(resolve, 'eglGetDisplay', 'pp')(null);
    if (display && required(resolve, 'eglInitialize', 'uppp')(display, null, null)) return display;
  }
  const chosen = options.eglLibrary ?? options.eglPlatform;
  throw new Unavailable(
    `no EGL display could be initialised (platforms tried: ${[...tried].join(', ') || (options.eglPlatform ?? 'device')})`,
    chosen ? undefined : INSTALL_MESA,
  );
}
