// Matches a call as an API spells it to a row of the table of calls.
import { CALLS, CALL_NAMES } from '../../gl/calls.js';
import type { CallName } from '../../gl/calls.js';
import { ARRAYS } from '../../gl/pixels.js';
import { isNativeCommand, prototypeOf } from '../../gl/prototypes.js';
import { isLabelKind, isOptionalKind } from '../schema.js';
import type { WrittenCall } from './follower.js';
import { Address, Data, Name, numberOf } from './values.js';
import type { Value } from './values.js';

const ROWS = new Map<string, CallName[]>();
/** The rows that take a count and a list of names. */
const LISTS = new Map<string, CallName>();
for (const call of CALL_NAMES) {
  for (const name of new Set([call, CALLS[call].command ?? call].map((one) => one.toLowerCase()))) {
    if (CALLS[call].args.at(-1)?.[1] === 'labels') LISTS.set(name, call);
    else ROWS.set(name, [...(ROWS.get(name) ?? []), call]);
  }
}

const SCALARS = new Set<string>(['enum', 'int', 'float', 'param']);
const BYTE_COUNT = /^(imageSize|bufSize)$/;
const MOST_OBJECTS = 1024;

export function bareName(name: string): string {
  const bare = name.replace(/^(glad_)?gl_?/i, '');
  return bare.charAt(0).toLowerCase() + bare.slice(1);
}

function coreName(name: string): string {
  return bareName(name).replace(/(ARB|EXT|OES|KHR|NV|ANGLE)$/, '');
}

/** Other spellings, the nearest first: a vendor's suffix, a plural, WebGL's `create`, and a getter's or a setter's type. */
function spellings(name: string): string[] {
  const core = coreName(name);
  const single = core.replace(/s$/, '');
  return [
    bareName(name),
    core,
    single,
    single.replace(/^create/, 'gen'),
    core.replace(/^get(Integer|Float|Boolean)v?$/, 'getParameter'),
    core.replace(/^(get.*Parameter)[if]v?$/, '$1'),
    core.replace(/(Store|Parameter)f$/, '$1i'),
  ];
}

export function listRowNamed(name: string): CallName | undefined {
  return LISTS.get(coreName(name).toLowerCase());
}

/** A call on a list of names stands for the step on one of them, where repeating that does the same. */
function findRows(name: string): CallName[] {
  const list = listRowNamed(name);
  if (list && (CALLS[list].effect === 'bind' || /createSamplers|List$/i.test(name))) return [list];
  return (
    spellings(name)
      .map((spelling) => ROWS.get(spelling.toLowerCase()))
      .find(Boolean) ?? []
  );
}

const found = new Map<string, CallName[]>();

export function rowsNamed(name: string): readonly CallName[] {
  if (!found.has(name)) found.set(name, findRows(name));
  return found.get(name)!;
}

/** A row and its arguments. A count of bytes that the API at hand leaves out is undefined. */
export interface Match {
  call: CallName;
  args: (Value | undefined)[];
}

/** The labels in the array of `glGenTextures(n, names)` and its like. `fresh` makes up those of new objects. */
function objectsOf(written: WrittenCall, at: number, fresh?: (path: string) => Name): Value[] {
  const { args, pathAt, read, write } = written;
  // LWJGL has no count, and Android and JOGL add an offset.
  const counted = args.length > at + 1;
  const place = counted ? at + 1 : at;
  const given = args[place];
  const length = given instanceof Data ? given.length : undefined;
  const count = Math.min((counted ? numberOf(args[at]) : length) ?? 1, MOST_OBJECTS);
  if (Array.isArray(given) && given.every((name) => name !== 0)) return given;
  const path = given instanceof Address ? given.path : pathAt(place);
  const [, array = path, start] = /^(.*)\[(\d+)\]$/.exec(path) ?? [];
  const first = Number(start ?? numberOf(args[place + 1]) ?? 0);
  return Array.from({ length: count }, (_, i) => {
    const element = given instanceof Address && start === undefined ? path : `${array}[${first + i}]`;
    if (fresh) write(element, fresh(element));
    return read(element);
  });
}

/** Leaves out what a native command takes beyond its row: a size before a pointer, and whatever comes last. */
function alongPrototype(call: CallName, { name, args }: WrittenCall): Value[] | undefined {
  const command = bareName(name).replace(/(ARB|EXT|OES)$/, '');
  if (!isNativeCommand(command)) return undefined;
  const { parameters } = prototypeOf(command);
  // Java follows an array with an offset, and WebGL's bufferData has no size.
  if (args.length === parameters.length - 1 && CALLS[call].effect === 'fill') return args.slice(0, -1);
  if (args.length !== parameters.length && !(args.length === parameters.length + 1 && parameters.at(-1)?.includes('*')))
    return undefined;
  let next = 0;
  return CALLS[call].args.map(([, kind]) => {
    const pointer = parameters.findIndex((type, i) => i >= next && type.includes('*'));
    if (SCALARS.has(kind) || isLabelKind(kind) || pointer < 0) return args[next++] as Value;
    const [size, data] = [pointer > next ? numberOf(args[pointer - 1]) : undefined, args[pointer] as Value];
    next = pointer + 1;
    return size !== undefined && (data === null || data instanceof Name) ? new Data('Uint8Array', size) : data;
  });
}

/** WebGL 2's compressed calls have an array, a srcOffset and perhaps a length where GL has imageSize and a pointer. */
function withRange(call: CallName, args: WrittenCall['args']): Match['args'] | undefined {
  const at = CALLS[call].args.findIndex(([own]) => own === 'imageSize');
  const [data, srcOffset, count = 0] = at < 0 ? [] : args.slice(at);
  if (!(data instanceof Data) || !data.array || typeof srcOffset !== 'number' || typeof count !== 'number')
    return undefined;
  const { array, length = 0, values = [0] } = data;
  return [...args.slice(0, at), count * ARRAYS[array].BYTES_PER_ELEMENT, { array, length, values, srcOffset }];
}

/** A call on a list stays one step if texproof printed it so, or if steps on single names would not do the same. */
function asList(written: WrittenCall, first: CallName, fresh: (path: string) => Name): Match | undefined {
  const { name, args } = written;
  const call = listRowNamed(name);
  if (!call || args.length !== CALLS[call].args.length) return undefined;
  const at = args.length - 2;
  const [count, given] = [numberOf(args[at]) ?? 1, args[at + 1]];
  const spelt = Array.isArray(given) && name === bareName(name);
  if (call !== first && count > 0 && !spelt) return undefined;
  const before = args.slice(0, -1);
  if (given === null || given === 0) return { call, args: [...before, null] };
  const creates = CALLS[call].effect === 'create';
  const literal = spelt || (Array.isArray(given) && !creates);
  return { call, args: [...before, literal ? given : objectsOf(written, at, creates ? fresh : undefined)] };
}

/** The steps that a call stands for, and its result. Undefined if its arguments fit no row. */
export function match(
  written: WrittenCall,
  fresh: (path: string) => Name,
): { matches: Match[]; result?: Value } | undefined {
  const { name, args, receiver } = written;
  const rows = rowsNamed(name);
  const one = (call: CallName, given: Match['args']): { matches: Match[] } => ({ matches: [{ call, args: given }] });
  const first = rows[0]!;
  const list = asList(written, first, fresh);
  if (list) return { matches: [list] };
  const { effect, args: signature } = CALLS[first];
  const at = signature.length - 1;
  if ((effect === 'create' || effect === 'delete') && isLabelKind(signature[at]![1])) {
    const creates = effect === 'create';
    const result = creates && args.length === at ? fresh(receiver ?? signature[at]![0]) : undefined;
    const many = args.length > at + 1 || (args.length > at && args[at] instanceof Data);
    const labels = result ? [result] : many ? objectsOf(written, at, creates ? fresh : undefined) : undefined;
    if (labels)
      return { matches: labels.map((label) => ({ call: first, args: [...args.slice(0, at), label] })), result };
  }
  const ranged = withRange(first, args);
  if (ranged) return one(first, ranged);
  for (const call of rows) {
    const row = CALLS[call].args;
    if (args.length <= row.length && row.slice(args.length).every(([, kind]) => isOptionalKind(kind)))
      return one(call, args);
  }
  for (const call of rows) {
    const row = CALLS[call].args;
    const size = row.findIndex(([own]) => BYTE_COUNT.test(own));
    if (size >= 0 && args.length === row.length - 1)
      return one(call, [...args.slice(0, size), undefined, ...args.slice(size)]);
    const [data, srcOffset] = args.slice(row.length - 1);
    if (args.length === row.length + 1 && data instanceof Data && data.array && typeof srcOffset === 'number') {
      const { array, length = 0, values = [0] } = data;
      return one(call, [...args.slice(0, row.length - 1), { array, length, values, srcOffset }]);
    }
    const native = alongPrototype(call, written);
    if (native) return one(call, native);
  }
  // Android's GLUtils.texImage2D(target, level, bitmap, border).
  if (first !== 'texImage2D' || args.length !== 4 || !written.node.text.includes('GLUtils')) return undefined;
  const [rgba, bitmap] = [new Name('GL_RGBA'), written.pathAt(2)];
  const size = [new Name(`${bitmap}.getWidth()`), new Name(`${bitmap}.getHeight()`)];
  return one(first, [args[0], args[1], rgba, ...size, args[3], rgba, new Name('GL_UNSIGNED_BYTE'), args[2]]);
}
