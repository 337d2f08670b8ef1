import { CALLS, argumentOf } from './calls.js';
import type { ArgumentKind, ArgumentTypes, Label, NamedArguments, Step, Value } from './calls.js';
import { enumName, enumValue } from './enums.js';
import { PARAMETERS, answerKindOf } from './parameters.js';
import { elementCount, isArray } from './pixels.js';
import type { PixelArray } from './pixels.js';
import { completeRegion } from './lookups.js';
import { printNumber, printVector } from './print-number.js';
import { printProbe } from './print-probe.js';

export { printNumber, printVector };

const SHOWN_ELEMENTS = 12;

/** A printer for each kind of argument. `pname` is the step's own, which says how to read a `param`. */
type Printers = { [K in ArgumentKind]: (value: ArgumentTypes[K], pname: string) => string };

export function namedArguments(step: Step): Partial<NamedArguments> {
  return Object.fromEntries(CALLS[step.call].args.map(([name], i) => [name, step.args[i]]));
}

export function pnameOf(step: Step): string {
  const pname = argumentOf(step, 'pname');
  return pname === undefined ? '' : enumName(pname);
}

export function printValue(pname: string, value: Value | undefined): string {
  if (value === null || value === undefined) return String(value);
  if (typeof value === 'object' && answerKindOf(pname) === 'list') return `[${value.map(enumName).join(', ')}]`;
  if (typeof value === 'object' && pname === 'TEXTURE_SWIZZLE_RGBA')
    return `(${value.map((source) => printValue('TEXTURE_SWIZZLE_R', source)).join(', ')})`;
  if (typeof value === 'object') return printVector(value);
  // With no pname, these are the truth values of isTexture and its like.
  if (answerKindOf(pname) === 'binding' || (pname === '' && (value === 0 || value === 1))) return String(value);
  if (answerKindOf(pname) !== 'enum' || (typeof value === 'number' && !Number.isInteger(value))) {
    return typeof value === 'number' ? printNumber(value) : value;
  }
  return enumValue(value) === 0 && PARAMETERS.get(pname)?.requirement === 'texparam.swizzle' ? 'ZERO' : enumName(value);
}

/** The answers that a query may give. */
export function printValues(pname: string, values: readonly Value[], within?: number): string {
  const listed = [...new Set(values.map((value) => printValue(pname, value)))].join(' or ');
  return within ? `${listed}, each within ${printNumber(within)}` : listed;
}

function printArray(data: PixelArray): string {
  const count = elementCount(data);
  const shown = data.values.slice(0, Math.min(count, SHOWN_ELEMENTS));
  const values = shown.map((value) => (typeof value === 'number' ? printNumber(value) : value));
  const list = `[${values.join(', ')}${count > shown.length ? ', …' : ''}]`;
  const start = data.byteOffset ? ` at byte ${data.byteOffset}` : '';
  return `${data.array}(${count})${start} ${list}${data.srcOffset === undefined ? '' : `, ${data.srcOffset}`}`;
}

/** A label that could not be read back as a name is quoted. */
function printLabel(label: Label): string {
  return label === null || /^([A-Za-z_]\w*(\[\d+\])?|[1-9]\d*)$/.test(label) ? String(label) : JSON.stringify(label);
}

const READABLE: Printers = {
  enum: enumName,
  int: String,
  float: (value, pname) =>
    answerKindOf(pname) === 'enum' && PARAMETERS.has(pname) ? printValue(pname, value) : printNumber(value),
  param: (value, pname) => printValue(pname, value),
  vector: (values) => `[${values.join(', ')}]`,
  text: (text) => JSON.stringify(text),
  texture: printLabel,
  sampler: printLabel,
  buffer: printLabel,
  framebuffer: printLabel,
  renderbuffer: printLabel,
  labels: (labels) => (labels ? `[${labels.map(printLabel).join(', ')}]` : 'null'),
  pixels: (pixels) => (isArray(pixels) ? printArray(pixels) : pixels ? `offset ${pixels.offset}` : 'null'),
  array: printArray,
  source: ({ kind, width, height, part }) =>
    kind === 'null' ? 'null' : `${part ? `${part.join('×')} of a ` : ''}${width}×${height} ${kind}`,
  probe: printProbe,
  region: (request) => {
    const { x, y, width, height, as, layer } = completeRegion(request);
    return `${width}×${height} at (${x}, ${y})${layer === undefined ? '' : ` of layer ${layer}`} as ${as}`;
  },
};

/** A step as a person would write the call. */
export function printStep(step: Step): string {
  const pname = pnameOf(step);
  // The table is what ties each argument to its kind.
  const printed = CALLS[step.call].args.map(([, kind], i) =>
    (READABLE[kind] as (value: unknown, pname: string) => string)(step.args[i], pname),
  );
  return `${step.call}(${printed.join(', ')})`;
}
