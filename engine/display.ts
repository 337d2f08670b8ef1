import { spawn } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { guard } from './guard.js';

const FIRST_PORT = 6000;
const CONNECT_MS = 2000;

/** Whether anything listens where the value of DISPLAY points. */
export async function isServed(display: string): Promise<boolean> {
  const [, host, number] = /^(.*):(\d{1,4})(\.\d+)?$/.exec(display) ?? [];
  if (!number) return false;
  const local = host === '' || host === 'unix';
  const socket = local
    ? connect(`/tmp/.X11-unix/X${number}`)
    : host!.startsWith('/')
      ? connect(display)
      : connect(FIRST_PORT + Number(number), host);
  return once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_MS) })
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** An X server for the workers that need one, started when the first of them asks. */
export class VirtualDisplay {
  private server: ChildProcess | undefined;
  private starting: Promise<string | undefined> | undefined;

  /** The display's name, or undefined if Xvfb cannot be started. */
  name(): Promise<string | undefined> {
    return (this.starting ??= new Promise((resolve) => {
      const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', '64x64x24'], {
        stdio: ['ignore', 'pipe', 'ignore'],
      });
      this.server = server;
      if (server.pid) server.once('exit', guard({ pid: server.pid, signal: 'TERM' }));
      server.stdout.once('data', (number: Buffer) => resolve(`:${number.toString().trim()}`));
      server.once('error', () => resolve(undefined)).once('exit', () => resolve(undefined));
    }));
  }

  async stop(): Promise<void> {
    const { server } = this;
    if (server?.pid && server.exitCode === null && server.signalCode === null && server.kill())
      await once(server, 'exit');
  }
}
