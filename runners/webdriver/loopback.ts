// Classic WebDriver passes on no events and intercepts no requests. A browser on this machine gets both from here.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pngOf } from '../browser/png.js';

export interface Loopback {
  /** Below it, `image.png` is an image from another origin, and `log?line=LINE` passes a line to `onLine`. */
  url: string;
  close(): void;
}

export async function serveLoopback(onLine: (line: string) => void): Promise<Loopback> {
  const root = `/${randomUUID()}/`;
  const image = pngOf({ width: 1, height: 1, rgba: [255, 0, 255, 255] });
  const server = createServer(({ url = '' }, response) => {
    const [path, query] = url.split('?');
    if (path === `${root}image.png`) return void response.writeHead(200, { 'Content-Type': 'image/png' }).end(image);
    if (path !== `${root}log`) return void response.writeHead(404).end();
    new URLSearchParams(query).getAll('line').forEach((line) => onLine(line));
    response.writeHead(204, { 'Access-Control-Allow-Origin': '*', 'Cache-Control': 'no-store' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${root}`,
    close: () => server.close().closeAllConnections(),
  };
}
