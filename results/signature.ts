// A signature says how a case failed, briefly enough for a baseline to hold one for each case:
//   REVISION:KIND.PLACE.VALUES+KIND.PLACE.VALUES
import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { enumValue } from '../gl/enums.js';

/** One of the ways in which a case failed. */
export interface Way {
  /** `E` and the error code in hexadecimal, or a word such as `texels` or `crash`. */
  kind: string;
  /** A digest of the steps and texels that were wrong. */
  place: string;
  /** A digest of what they gave. Absent if that differs from one play to the next, as stale memory does. */
  values?: string;
}

export interface Signature {
  /** A digest of the case's steps. Places and values mean something only within one revision. */
  revision: string;
  ways: Way[];
}

export function digest(text: string, digits = 6): string {
  return bytesToHex(sha1(utf8ToBytes(text))).slice(0, digits);
}

export function errorKind(code: number): string {
  return `E${code.toString(16)}`;
}

export function printSignature({ revision, ways }: Signature): string {
  const printed = ways.map(({ kind, place, values }) => [kind, place, ...(values ? [values] : [])].join('.'));
  return `${revision}:${printed.join('+')}`;
}

/** Format 1 named the cause of only one of a case's ways. */
const UNNAMED = 'unnamed';

/** Format 1 has no kinds, but its causes were worded from them. */
function kindInFormat1(cause: string): string {
  const error = /(?:gives|with) (INVALID_(?:ENUM|VALUE|OPERATION))/.exec(cause)?.[1];
  if (error) return errorKind(enumValue(error));
  const wordings = {
    [errorKind(0)]: / accepts a call/,
    crash: / crashes$/,
    timeout: / hangs$/,
    exception: / throws | does not throw/,
    value: / gives the wrong value/,
    attachment: /cannot be attached/,
    overwrite: /writes to the caller/,
    flags: /has not been read|more than once/,
    texels: /^texels|samples? as black|produces nothing/,
  };
  return Object.entries(wordings).find(([, wording]) => wording.test(cause))?.[0] ?? UNNAMED;
}

/** `cause` is needed for a signature of format 1, which is only digests. */
export function parseSignature(text: string, cause = ''): Signature {
  const [revision, ways] = text.split(':') as [string, string?];
  if (ways === undefined) {
    const places = text.split('+');
    return {
      revision: 'format1',
      ways: places.map((place, i) => ({ kind: i === 0 ? kindInFormat1(cause) : UNNAMED, place })),
    };
  }
  return {
    revision,
    ways: ways.split('+').map((way) => {
      const [kind, place = '', values] = way.split('.') as [string, string?, string?];
      return { kind, place, values };
    }),
  };
}

/**
 * For each way in `seen`, which of the known signatures expects it, or -1. Once a case's steps have changed, only the
 * kind of a failure can be compared.
 */
export function matchWays(known: readonly Signature[], seen: Signature): number[] {
  const unnamed = known.flatMap(({ ways }, i) => ways.filter(({ kind }) => kind === UNNAMED).map(() => i));
  const byKind = new Map<string, number>();
  return seen.ways.map(({ kind, place, values }) => {
    const found = known.findIndex(({ revision, ways }) =>
      ways.some((way) =>
        revision === seen.revision ? way.place === place && (way.values ?? values) === values : way.kind === kind,
      ),
    );
    if (found >= 0 || known.some(({ revision }) => revision === seen.revision)) return found;
    if (!byKind.has(kind)) byKind.set(kind, unnamed.pop() ?? -1);
    return byKind.get(kind)!;
  });
}
