// What --capabilities gives, and how much of it may be published.
import { existsSync } from 'node:fs';
import { readText } from '../../files/io.js';
import { UsageError } from '../../results/errors.js';
import type { Capabilities } from './client.js';

const MOST_BYTES = 16 * 2 ** 20;
/** The members that choose a browser and can hold no credentials. */
const PUBLIC_NAMES = new Set(['browserName', 'browserVersion', 'platformName']);

function parse(text: string, source: string): Capabilities {
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch (error) {
    // The parser's own message quotes the text, with any credentials in it.
    throw new UsageError(`${source} is not valid JSON${/ at position \d+/.exec(String(error))?.[0] ?? ''}`);
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new UsageError(`${source} must be a JSON object, such as {"browserName":"safari"}`);
  return value as Capabilities;
}

/** From an object, its JSON, or the path of a file that holds that. */
export function readCapabilities(given: string | Capabilities = {}): Capabilities {
  if (typeof given !== 'string') return parse(JSON.stringify(given), '--capabilities');
  const isJson = /[{["]/.test(given) && !existsSync(given);
  return isJson ? parse(given, '--capabilities') : parse(readText(given, MOST_BYTES), given);
}

/** Each vendor has its own names for credentials, so results keep capabilities only if all are standard. */
export function publicCapabilities(given: string | Capabilities): string {
  const capabilities = readCapabilities(given);
  return Object.keys(capabilities).every((name) => PUBLIC_NAMES.has(name)) ? JSON.stringify(capabilities) : '***';
}
