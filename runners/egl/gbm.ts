// The GBM platform, for a board that has a kernel driver and no window system.
import { existsSync, openSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import koffi from 'koffi';

const NODES = '/dev/dri';

/** A device for each node that can be opened, render nodes first. Each stays open while the process lives. */
export function* gbmDevices(): Generator<bigint> {
  const names = existsSync(NODES) ? readdirSync(NODES).toSorted() : [];
  for (const name of ['renderD', 'card'].flatMap((kind) => names.filter((one) => one.startsWith(kind)))) {
    const device = deviceAt(join(NODES, name));
    if (device) yield device;
  }
}

let library: ReturnType<typeof koffi.load> | undefined;

function deviceAt(path: string): bigint | null {
  try {
    library ??= koffi.load('libgbm.so.1');
    return library.func('void *gbm_create_device(int)')(openSync(path, 'r+')) as bigint | null;
  } catch {
    // There is no GBM, or the node is not this user's.
    return null;
  }
}
