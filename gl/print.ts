import { SIGNATURES, isNumeric } from './calls.js';
import type { ArgumentKind, ArgumentTypes, Label, Signature, Step, Value } from './calls.js';
import { enumName, enumValue } from './enums.js';
import type { Enum } from './enums.js';
import { elementCount, isArray } from './pixels.js';
import type { PixelArray, Pixels } from './pixels.js';
import { completeRegion } from './lookups.js';
import { printNumber, printVector } from './print-number.js';
import { printProbe } from './print-probe.js';

export { printNumber, printVector };

const SHOWN_ELEMENTS = 12;

/** A writer for each kind of argument. `pname` is the step's own, which says how to read a `param`. */
export type ArgumentWriters<T> = { [K in ArgumentKind]: (value: ArgumentTypes[K], pname: string) => T };

/** The arguments that several calls share, by their names in the signature table. */
export interface NamedArguments {
  target?: Enum;
  texture?: Label;
  level?: number;
  internalformat?: Enum;
  width?: number;
  height?: number;
  depth?: number;
  format?: Enum;
  type?: Enum;
  pixels?: Pixels;
  pname?: Enum;
  param?: Enum;
}

export function namedArguments(step: Step): NamedArguments {
  const signature: Signature = SIGNATURES[step.call];
  const named: Record<string, unknown> = {};
  signature.forEach((argument, i) => (named[argument[0]] = step.args[i]));
  return named;
}

export function pnameOf(step: Step): string {
  const signature: Signature = SIGNATURES[step.call];
  const place = signature.findIndex((argument) => argument[0] === 'pname');
  return place < 0 ? '' : enumName(step.args[place] as Enum);
}

export function mapArguments<T>(step: Step, writers: ArgumentWriters<T>, pname: string = pnameOf(step)): T[] {
  const signature: Signature = SIGNATURES[step.call];
  // The signature table is what ties each argument to its kind.
  return signature.map(([, kind], i) => (writers[kind] as (value: unknown, pname: string) => T)(step.args[i], pname));
}

export function printValue(pname: string, value: Value | undefined): string {
  if (value === null || value === undefined) return String(value);
  if (typeof value === 'object') return printVector(value);
  if (pname.includes('BINDING')) return String(value);
  if (isNumeric(pname) || (typeof value === 'number' && !Number.isInteger(value))) {
    return typeof value === 'number' ? printNumber(value) : value;
  }
  return enumValue(value) === 0 && pname.includes('SWIZZLE') ? 'ZERO' : enumName(value);
}

function printArray(data: PixelArray): string {
  const count = elementCount(data);
  const shown = data.values.slice(0, Math.min(count, SHOWN_ELEMENTS));
  const values = shown.map((value) => (typeof value === 'number' ? printNumber(value) : value));
  const list = `[${values.join(', ')}${count > shown.length ? ', …' : ''}]`;
  const start = data.byteOffset ? ` at byte ${data.byteOffset}` : '';
  return `${data.array}(${count})${start} ${list}${data.srcOffset === undefined ? '' : `, ${data.srcOffset}`}`;
}

const READABLE: ArgumentWriters<string> = {
  enum: enumName,
  int: String,
  float: printNumber,
  param: (value, pname) => printValue(pname, value),
  vector: (values) => `[${values.join(', ')}]`,
  text: (text) => JSON.stringify(text),
  texture: String,
  sampler: String,
  buffer: String,
  pixels: (pixels) => (isArray(pixels) ? printArray(pixels) : pixels ? `offset ${pixels.offset}` : 'null'),
  array: printArray,
  source: ({ kind, width, height, part }) =>
    kind === 'null' ? 'null' : `${part ? `${part.join('×')} of a ` : ''}${width}×${height} ${kind}`,
  probe: printProbe,
  region: (request) => {
    const { x, y, width, height, as } = completeRegion(request);
    return `${width}×${height} at (${x}, ${y}) as ${as}`;
  },
};

/** A step as a person would write the call. */
export function printStep(step: Step): string {
  return `${step.call}(${mapArguments(step, READABLE).join(', ')})`;
}
