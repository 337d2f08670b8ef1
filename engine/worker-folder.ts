import { closeSync, mkdtempSync, openSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { HarnessError } from '../executor/harness-error.js';
import { messageOf } from '../runners/runner.js';
import { POSITION_WORDS } from './protocol.js';

/** Too long for a file system to keep without a block of its own. */
const PROBE = Buffer.alloc(4096);

/** A worker's temporary folder. Trouble with it is the machine's, and must not pass for a driver's. */
export class WorkerFolder {
  readonly path: string;
  readonly positionFile: number;
  private readonly root = resolve(tmpdir());

  constructor() {
    let path: string | undefined;
    try {
      this.path = path = mkdtempSync(join(this.root, 'texproof-'));
      // Written in full now, so that the worker needs no more room for it.
      writeFileSync(join(path, 'position'), new Int32Array(POSITION_WORDS).fill(-1));
      this.positionFile = openSync(join(path, 'position'), 'r+');
    } catch (error) {
      if (path) rmSync(path, { recursive: true, force: true });
      throw new HarnessError(this.explain(messageOf(error)));
    }
  }

  /** Why the folder cannot be written to, or has less room than this, if so. */
  problem(neededBytes = 0): string | undefined {
    const probe = join(this.path, 'probe');
    try {
      writeFileSync(probe, PROBE);
      rmSync(probe);
      const { bavail, bsize, blocks } = statfsSync(this.path);
      const free = bavail * bsize;
      // A file system with no fixed size reports no blocks.
      return blocks > 0 && free < neededBytes ? this.explain(`only ${free} bytes are free`) : undefined;
    } catch (error) {
      return this.explain(messageOf(error));
    }
  }

  async remove(): Promise<void> {
    closeSync(this.positionFile);
    // A folder that has turned read-only is no reason to lose the results.
    await rm(this.path, { recursive: true, force: true, maxRetries: 5 }).catch(() => {});
  }

  private explain(cause: string): string {
    return `the temporary folder ${this.root} cannot be used (${cause}). Mend it, or set TMPDIR to another`;
  }
}
