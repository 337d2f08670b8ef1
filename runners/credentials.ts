// Addresses and browser arguments may hold credentials, and results and logs get published.
import { unescape } from 'node:querystring';

const HIDDEN = '***';
/** Shorter parts of a path or a query are no secrets, and hiding them would garble a message. */
const SHORTEST_TOKEN = 4;
const PROTOCOL_WORDS = new Set(['devtools', 'browser', 'session', 'json', 'version', 'true', 'false']);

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
  return [...parts, ...tokens, named ?? ''].filter(Boolean);
}

/** Hides in `text` whatever credentials the `given` addresses and arguments hold, in any of their spellings. */
export function withoutCredentials(text: string, given: readonly string[]): string {
  const spellings = given.flatMap(secretsIn).flatMap((secret) => {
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
