// A process that is killed cannot tidy up, so a small shell waits beside it to do that.
import { spawn } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';

/** Its input ends when the process that started it does. A browser that is dying may still write to the folder. */
const SCRIPT = `read _
[ "$3" = 0 ] || sleep "$3"
kill -s "$2" -- "$1"
[ -z "$4" ] || { rm -rf -- "$4"; sleep 1; rm -rf -- "$4"; }`;

interface Remains {
  /** A process, or if negative a process group. */
  pid: number;
  signal: 'TERM' | 'KILL';
  graceSeconds?: number;
  folder?: string;
}

/** Ends a process and removes its folder once this process has gone, however it goes. The result calls that off. */
export function guard({ pid, signal, graceSeconds = 0, folder = '' }: Remains): () => void {
  // Windows ends a process's children with it.
  if (process.platform === 'win32') return () => {};
  const shell = spawn('/bin/sh', ['-c', SCRIPT, 'texproof-guard', `${pid}`, signal, `${graceSeconds}`, folder], {
    detached: true,
    env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  shell.on('error', () => {}).unref();
  (shell.stdin as Socket | undefined)?.unref();
  return () => void shell.kill('SIGKILL');
}

/** Guards each process group that this process starts from now on, as Puppeteer starts one for a browser. */
export function guardChildren(): void {
  subscribe('child_process', (message) => {
    const { process: child } = message as { process: ChildProcess };
    child.once('spawn', () => {
      if (!child.spawnargs.includes(SCRIPT)) child.once('exit', guard({ pid: -child.pid!, signal: 'KILL' }));
    });
  });
}
