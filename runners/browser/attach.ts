// Connects to a browser that is already running.
import { unescape } from 'node:querystring';
import puppeteer from 'puppeteer-core';
import type { Browser } from 'puppeteer-core';
import { Unavailable, messageOf } from '../runner.js';
import type { BrowserName } from './locate.js';

type Headers = Record<string, string>;

/** The endpoint's host and query, with a path below its own. */
function below(endpoint: URL, path: string): URL {
  const url = new URL(endpoint);
  const prefix = endpoint.pathname.replace(/(\/json(\/version|\/list)?)?\/?$/, '');
  url.pathname = path.startsWith(`${prefix}/`) ? path : prefix + path;
  return url;
}

/** Chrome says over HTTP where its socket is. Behind a proxy, that address lacks the proxy's host and tokens. */
async function chromeSockets(endpoint: URL, headers: Headers): Promise<URL[]> {
  if (endpoint.protocol.startsWith('ws')) return [endpoint];
  const response = await fetch(below(endpoint, '/json/version'), { headers });
  if (!response.ok) throw new Error(`it answers HTTP ${response.status} ${response.statusText}`);
  const version = (await response.json().catch(() => null)) as { webSocketDebuggerUrl?: string } | null;
  if (!version?.webSocketDebuggerUrl) throw new Error("it does not answer as Chrome's debugging port does");
  const advertised = new URL(version.webSocketDebuggerUrl);
  const proxied = below(endpoint, advertised.pathname);
  for (const [name, value] of advertised.searchParams)
    if (!proxied.searchParams.has(name)) proxied.searchParams.append(name, value);
  return [proxied, advertised];
}

/** Firefox prints its address without the path at which a session is made. */
function firefoxSockets(endpoint: URL): URL[] {
  return /\/session(\/|$)/.test(endpoint.pathname) ? [endpoint] : [below(endpoint, '/session'), endpoint];
}

export async function attachBrowser(name: BrowserName, address: string): Promise<Browser> {
  const endpoint = new URL(address);
  const login = Buffer.from(unescape(`${endpoint.username}:${endpoint.password}`)).toString('base64');
  const headers: Headers = endpoint.username || endpoint.password ? { Authorization: `Basic ${login}` } : {};
  Object.assign(endpoint, { username: '', password: '', hash: '' });
  const errors: unknown[] = [];
  const sockets =
    name === 'firefox'
      ? firefoxSockets(endpoint)
      : await chromeSockets(endpoint, headers).catch((error: unknown) => (errors.push(error), []));
  for (const socket of sockets) {
    try {
      return await puppeteer.connect({
        browserWSEndpoint: socket.href.replace(/^http/, 'ws'),
        // Credentials go only to the host that they were given for.
        headers: socket.host === endpoint.host ? headers : {},
        protocol: name === 'firefox' ? 'webDriverBiDi' : 'cdp',
        protocolTimeout: 0,
        defaultViewport: null,
      });
    } catch (error) {
      errors.push(error);
    }
  }
  throw new Unavailable(`cannot attach to the browser at ${endpoint.host}: ${messageOf(errors[0])}`);
}
