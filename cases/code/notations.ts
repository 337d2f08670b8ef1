// Two notations that no grammar takes, apitrace's and texproof's own, rewritten as code line for line.
import { probeOf } from './printed-probe.js';

const TRACED = /^[ \t]*\d+ +(?:@\d+ +)?(?=\w+\()/;

export function isTrace(text: string): boolean {
  return new RegExp(`${TRACED.source}\\w+\\(\\w+ = `, 'm').test(text);
}

/** The number of each call, by line. */
export function callNumbers(text: string): (number | undefined)[] {
  return text.split('\n').map((line) => (TRACED.test(line) ? parseInt(line) : undefined));
}

/** As JavaScript. A shader's source runs over many lines, which are dropped with the arguments of unrelated calls. */
export function fromTrace(text: string, knows: (name: string) => boolean): string {
  const rewrite = (line: string): string => {
    const call = TRACED.test(line) ? line.replace(TRACED, '') : '';
    const name = call.slice(0, call.indexOf('('));
    if (!knows(name)) return name && `${name}();`;
    return `${call
      .replace(/\) = .*| \/\/.*/, (tail) => (tail.startsWith(')') ? ')' : ''))
      .replace(/\b\w+ = /g, '')
      .replace(/&([\w.-]+)/g, '[$1]')
      .replaceAll('{', '[')
      .replaceAll('}', ']')};`;
  };
  return text.split('\n').map(rewrite).join('\n');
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
