// Two notations that no grammar takes, apitrace's and texproof's own, rewritten as code.
import { probeOf } from './printed-probe.js';

/** The number of a call, its thread, and its name. */
const TRACED = String.raw`^[ \t]*(\d+) +(?:@\d+ +)?(\w+)\(`;

export function isTrace(text: string): boolean {
  return new RegExp(`${TRACED}\\w+ = `, 'm').test(text);
}

export interface TracedCall {
  number: number;
  /** As JavaScript. */
  code: string;
}

/** A shader's source runs over many lines, which are dropped with the arguments of unrelated calls. */
export function* tracedCalls(text: string, knows: (name: string) => boolean): Generator<TracedCall> {
  for (const [, number, name, rest] of text.matchAll(new RegExp(`${TRACED}(.*)`, 'gm'))) {
    const args = knows(name!)
      ? rest!
          .replace(/\) = .*| \/\/.*/, (tail) => (tail.startsWith(')') ? ')' : ''))
          .replace(/\b\w+ = /g, '')
          .replace(/&([\w.-]+)/g, '[$1]')
          .replaceAll('{', '[')
          .replaceAll('}', ']')
      : ')';
    yield { number: Number(number), code: `${name}(${args};` };
  }
}

/** The phrases of `printStep`, as the objects that case files have for them. */
export function fromPrinted(text: string): string {
  return text
    .replace(/^[ \t]*… (\d+) more calls/gm, 'omittedCalls($1)')
    .replace(
      /\b(\w{1,12}Array)\((\d+)\)(?: at byte (\d+))? \[([^[\]…]*)(…?)\](?:, (\d+)(?=\)))?/g,
      (_, array: string, length: string, start?: string, values?: string, cut?: string, srcOffset?: string) =>
        `{ array: "${array}", values: [${values}]${cut ? `, length: ${length}` : ''}` +
        `${start ? `, byteOffset: ${start}` : ''}${srcOffset ? `, srcOffset: ${srcOffset}` : ''} }`,
    )
    .replace(/\b(\d+)×(\d+) (\w+) lookups(.{0,1000}?)\)(?=[; \t]*(?:\/\/.*)?$)/gm, (_, ...parts: string[]) =>
      probeOf(parts[0]!, parts[1]!, parts[2]!, parts[3]!),
    )
    .replace(
      /\b(\d+)×(\d+) at \((\d+), (\d+)\)(?: of layer (-?\d+))? as (\w+)/g,
      (_, ...[width, height, x, y, layer, as]: string[]) =>
        `{ width: ${width}, height: ${height}, x: ${x}, y: ${y}${layer ? `, layer: ${layer}` : ''}, as: "${as}" }`,
    )
    .replace(
      /, (?:(\d+)×(\d+) of a )?(\d+)×(\d+) (\w+)\)/g,
      (_, across?: string, down?: string, width?: string, height?: string, kind?: string) =>
        `, { kind: "${kind}", width: ${width}, height: ${height}${across ? `, part: [${across}, ${down}]` : ''} })`,
    )
    .replace(/, offset (-?\d+)\)/g, ', { offset: $1 })');
}

/** A case file may give any label bare, such as `new` or `my wall`, and YAML's `~` for null. */
export function withQuotedLabels(text: string): string {
  return text
    .replace(/, ?~(?=\))/, ', null')
    .replace(/(?<=[(,] ?)(?!null\b)\p{L}[^,()[\]{}"':]{0,200}(?=[,)])/gu, '"$&"');
}
