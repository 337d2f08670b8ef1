// Starts a session at a W3C WebDriver endpoint. Selenium's Builder is not used, since it may download drivers.
import { createRequire } from 'node:module';
import { WebDriver } from 'selenium-webdriver';
import type { Session } from 'selenium-webdriver';
import type * as http from 'selenium-webdriver/http.js';
import { Command, Name } from 'selenium-webdriver/lib/command.js';

// Its types are declared for a file, and the module is a folder.
const { Executor, HttpClient } = createRequire(import.meta.url)('selenium-webdriver/http') as typeof http;

export type Capabilities = Record<string, unknown>;

/** The body of a request for a session, from the capabilities alone or from either of the protocol's wrappers. */
function sessionRequest(given: Capabilities): Capabilities {
  if ('capabilities' in given) return given;
  return { capabilities: 'alwaysMatch' in given || 'firstMatch' in given ? given : { alwaysMatch: given } };
}

function clientOf(address: string): http.HttpClient {
  const { href, search } = new URL(address);
  const client = new HttpClient(href);
  return {
    async send(request) {
      // The client would drop the query, where an endpoint may take its token.
      (request as unknown as { path: string }).path += search;
      const response = await client.send(request);
      const { status, body } = response as unknown as { status: number; body: string };
      // A proxy or a gateway refuses in a form of its own, which the client may take for success.
      if (status >= 300 && !/"error"\s*:/.test(body)) throw new Error(`it answers HTTP ${status}`);
      return response;
    },
  };
}

export async function newSession(address: string, capabilities: Capabilities): Promise<WebDriver> {
  const executor = new Executor(clientOf(address));
  const command = new Command(Name.NEW_SESSION).setParameters(sessionRequest(capabilities));
  return new WebDriver((await executor.execute(command)) as Session, executor);
}

export function isAnswering(address: string): Promise<boolean> {
  return (new Executor(clientOf(address)).execute(new Command(Name.GET_SERVER_STATUS)) as Promise<unknown>).then(
    () => true,
    () => false,
  );
}
