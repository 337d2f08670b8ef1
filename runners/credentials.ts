// Addresses, capabilities and browser arguments may hold credentials, and results and logs get published.
import { unescape } from 'node:querystring';

const HIDDEN = '***';
/** Shorter parts of a path or a query are no secrets, and hiding them would garble a message. */
const SHORTEST_TOKEN = 4;
const PROTOCOL_WORDS = new Set(['devtools', 'browser', 'session', 'wd/hub', 'json', 'version', 'true', 'false']);

const SECRET_NAME = /key|token|secret|passw|credential|auth|user(?!-?(agent|data))|login/i;
/** What a browser's own driver takes. A device farm's options may keep a key under any name. */
const OPEN_MEMBERS = /^(browserName|browserVersion|platformName|(goog|moz|ms|webkitgtk|wpe|safari):.*)$/;

/** The values of secret names in text that may be JSON, even if it is broken or a shell has taken its quotes. */
function secretMembersIn(text: string): string[] {
  if (!text.includes('{')) return [];
  return [...text.matchAll(/[{,]\s*["']?([\w:.-]+)["']?\s*:\s*(?:"((?:[^"\\]|\\.)*)|'?([^\s,{}']+))/g)]
    .filter(([, name]) => SECRET_NAME.test(name!))
    .map(([, , quoted, bare]) => quoted ?? bare!);
}

/** The credentials that WebDriver capabilities may hold. */
export function secretsOfCapabilities(value: unknown, path: readonly string[] = []): string[] {
  if (typeof value === 'object' && value !== null)
    return Object.entries(value).flatMap(([name, member]) => secretsOfCapabilities(member, [...path, name]));
  if (typeof value !== 'string' && typeof value !== 'number') return [];
  const text = String(value);
  const secret =
    path.some((name) => SECRET_NAME.test(name)) ||
    (text.length > SHORTEST_TOKEN && !path.some((name) => OPEN_MEMBERS.test(name)));
  return [...secretsIn(text), ...(secret && text ? [text, JSON.stringify(text).slice(1, -1)] : [])];
}

function secretsIn(text: string): string[] {
  const logins = [
    ...text.matchAll(/:\/\/(.+?)@(?![^;,]*@)/gs),
    ...text.matchAll(/(?:^|[=;,])([^\s=;,:/]+:(?!\/\/)\S*?)@(?![^;,]*@)/g),
  ];
  const tails = [...text.matchAll(/\b(?:https?|wss?):\/\/[^/?#]*\/?(.*)/gi)].map(([, tail]) => tail!);
  const named = /^-[\w=-]*(?:key|token|secret|password|credentials?|auth)=(.+)/is.exec(text)?.[1];
  const tokens = tails
    .flatMap((tail) => [tail, ...tail.split(/[?&][^=&]*=|[/?&#]/)])
    .filter((token) => token.length >= SHORTEST_TOKEN && !PROTOCOL_WORDS.has(token));
  const parts = logins.flatMap(([, login]) => {
    const basic = Buffer.from(unescape(login!.includes(':') ? login! : `${login}:`)).toString('base64');
    return [login!, basic, ...login!.split(/:(.*)/s)];
  });
  return [...parts, ...tokens, ...secretMembersIn(text), named ?? ''].filter(Boolean);
}

/** Hides in `text` whatever credentials the `given` addresses and arguments hold, and the `known` ones, in any spelling. */
export function withoutCredentials(text: string, given: readonly string[], known: readonly string[] = []): string {
  const spellings = [...given.flatMap(secretsIn), ...known].flatMap((secret) => {
    const plain = unescape(secret);
    return [secret, plain, encodeURIComponent(Buffer.from(plain).toString())];
  });
  if (spellings.length === 0) return text;
  const patterns = spellings
    .toSorted((a, b) => b.length - a.length)
    .map((secret) => {
      const literal = secret.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
      return secret.length > SHORTEST_TOKEN ? literal : `(?<!\\w)${literal}(?!\\w)`;
    });
  return text.replace(new RegExp(patterns.join('|'), 'gi'), HIDDEN);
}
