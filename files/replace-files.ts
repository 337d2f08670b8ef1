// Replaces files so that a failure, such as a full disk, leaves all of them as they were.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';

const STICKY = 0o1000;

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** Where a path leads, also through a link to a file that does not exist yet. */
function destinationOf(file: string): string {
  if (fs.statSync(file, { throwIfNoEntry: false })) return fs.realpathSync(file);
  const link = fs.lstatSync(file, { throwIfNoEntry: false });
  return link ? destinationOf(resolve(fs.realpathSync(dirname(file)), fs.readlinkSync(file))) : file;
}

function checkReplaceable(file: string, old: fs.Stats): void {
  const folder = fs.statSync(dirname(file));
  if (folder.mode & STICKY && ![0, old.uid, folder.uid].includes(process.getuid?.() ?? 0))
    throw new Error('it belongs to another user');
  try {
    fs.accessSync(file, fs.constants.W_OK);
  } catch (error) {
    // A file's own mode does not stop it from being replaced. Being immutable does.
    if (codeOf(error) !== 'EACCES') throw error;
  }
}

/** A file's new content, which waits beside it until it is committed. */
export class Replacement {
  private readonly destination: string;
  private readonly old: fs.Stats | undefined;
  private readonly staged: string;
  private readonly backup: string;
  /** A device or a pipe is written to, never replaced. */
  private readonly stream: boolean;
  private committed = false;

  constructor(
    readonly file: string,
    private readonly content: string | Buffer,
  ) {
    this.old = fs.statSync(file, { throwIfNoEntry: false });
    if (this.old?.isDirectory()) throw new Error('it is a folder');
    this.stream = this.old?.isFile() === false;
    this.destination = this.stream ? file : destinationOf(file);
    const name = join(dirname(this.destination), `.texproof-${randomBytes(6).toString('hex')}`);
    [this.staged, this.backup] = [`${name}.new`, `${name}.old`];
  }

  stage(): void {
    const { old, staged } = this;
    if (this.stream) return;
    if (old) checkReplaceable(this.destination, old);
    // Some file systems report a full disk only when they flush.
    fs.writeFileSync(staged, this.content, { flag: 'wx', flush: true, mode: old?.mode });
    if (!old) return;
    if (process.getuid?.() === 0) fs.chownSync(staged, old.uid, old.gid);
    fs.chmodSync(staged, old.mode);
  }

  commit(): void {
    if (this.stream) return fs.writeFileSync(this.destination, this.content);
    try {
      if (this.old) fs.linkSync(this.destination, this.backup);
    } catch {
      // Without hard links there is no way back, but the file is still whole.
    }
    fs.renameSync(this.staged, this.destination);
    this.committed = true;
  }

  undo(): void {
    if (!this.committed) return;
    if (!this.old) fs.rmSync(this.destination);
    else if (fs.existsSync(this.backup)) fs.renameSync(this.backup, this.destination);
  }

  tidy(): void {
    for (const file of [this.staged, this.backup]) if (fs.existsSync(file)) fs.rmSync(file);
  }
}
