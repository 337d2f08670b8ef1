// What a driver says. It all goes through the worker's standard error, in order, between marks that name each case.
import type { Readable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';

const MARK = '\u001etexproof case ';
const LONGEST_LINE = 4096;

/** In a worker. Once its output is blocking, the line is out before this returns, so a crash cannot lose it. */
export function say(line: string): void {
  process.stderr.write(`${line}\n`);
}

/** In a worker. Node would queue what a full pipe does not take, and a native driver's lines would be dropped. */
export function makeOutputBlocking(): void {
  for (const stream of [process.stdout, process.stderr]) {
    const handle = Reflect.get(stream, '_handle') as { setBlocking?(blocking: boolean): void } | undefined;
    handle?.setBlocking?.(true);
  }
}

/** In a worker: what follows belongs to this case of the request, or with -1 to none. */
export function announce(index: number): void {
  say(`\n${MARK}${index}`);
}

export function withoutMarks(output: string): string {
  return output.replace(new RegExp(`\n${MARK}-?\\d+\n`, 'g'), '\n');
}

/** Passes on each line of a worker's streams, with the index of the case that was announced last. */
export function hear(streams: readonly Readable[], onLine: (line: string, index: number) => void): void {
  let index = -1;
  const take = (line: string): void => {
    if (line.startsWith(MARK)) index = Number(line.slice(MARK.length));
    else if (line.trim())
      onLine(
        stripVTControlCharacters(line)
          .replace(/[\p{Cc}\u2028\u2029]/gu, ' ')
          .trimEnd(),
        index,
      );
  };
  for (const stream of streams) {
    // Not readline, which would hold a line of any length.
    let unfinished = '';
    stream.on('end', () => take(unfinished));
    stream.on('data', (text: string) => {
      const lines = (unfinished + text).split('\n').map((line) => line.slice(0, LONGEST_LINE));
      unfinished = lines.pop()!;
      lines.forEach(take);
    });
  }
}
