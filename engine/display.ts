import { spawn } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';

/** An X server for the workers that need one, started when the first of them asks. */
export class VirtualDisplay {
  private server: ChildProcess | undefined;
  private starting: Promise<string | undefined> | undefined;
  private readonly kill = (): void => void this.server?.kill();

  /** The display's name, or undefined if Xvfb cannot be started. */
  name(): Promise<string | undefined> {
    return (this.starting ??= new Promise((resolve) => {
      const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', '64x64x24'], {
        stdio: ['ignore', 'pipe', 'ignore'],
      });
      this.server = server;
      process.once('exit', this.kill);
      server.stdout.once('data', (number: Buffer) => resolve(`:${number.toString().trim()}`));
      server.once('error', () => resolve(undefined)).once('exit', () => resolve(undefined));
    }));
  }

  async stop(): Promise<void> {
    const { server } = this;
    process.off('exit', this.kill);
    if (server?.pid && server.exitCode === null && server.signalCode === null && server.kill())
      await once(server, 'exit');
  }
}
