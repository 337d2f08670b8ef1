// Turns the values in code into the arguments of a step, and stands something in for those that the code does not give.
import { CALLS } from '../../gl/calls.js';
import type { ArgumentKind } from '../../gl/calls.js';
import { enumName, enumValue } from '../../gl/enums.js';
import { answerKindOf } from '../../gl/parameters.js';
import type { PixelStore } from '../../gl/parameters.js';
import { ARRAYS } from '../../gl/pixels.js';
import type { ArrayName } from '../../gl/pixels.js';
import { PIXEL_FORMATS, PIXEL_TYPES } from '../../model/formats/pixel-types.js';
import { layoutOf } from '../../model/formats/unpack.js';
import { UsageError } from '../../results/errors.js';
import { isLabelKind, readEnum, unknownEnum } from '../schema.js';
import type { Match } from './signatures.js';
import { Address, Data, Name, elementsOf, enumText, isMembers, numberOf } from './values.js';
import type { Value } from './values.js';

/** Code is read with `true` as 1, and these members of a probe want it back. */
const PROBE_FLAGS = new Set(['spread', 'wide', 'interpolated']);

/** A power of two, so that a size which is not known brings no mistake of its own. */
const SIDE = 16;
const MOST_VALUES = 16 * 2 ** 20;
const MOST_DEPTH = 8;
const ENUMS: Partial<Record<string, string>> = {
  target: 'TEXTURE_2D',
  internalformat: 'RGBA',
  format: 'RGBA',
  type: 'UNSIGNED_BYTE',
  unit: 'TEXTURE0',
};
/** A grey that is an ordinary number in every type, half floats included. */
const FILLERS: Partial<Record<ArrayName, number>> = { Float32Array: 0.5, Uint16Array: 0x39e7, Uint32Array: 0x39e739e7 };

/** The call has an argument for which no stand-in would be fair. */
export class NotKnown extends UsageError {}

export interface Surroundings {
  unpack: Readonly<PixelStore>;
  bufferBound: boolean;
  read: (path: string) => Value;
  /** Absent in a case file, where a name that means nothing is a mistake. */
  assume?: (what: string, data?: boolean) => void;
}

/** As a case file would have it. */
function plain(given: Value | undefined): unknown {
  let count = 0;
  const convert = (value: Value | undefined, depth: number): unknown => {
    // Arrays that hold each other can spell out far more than the text does.
    if (++count > MOST_VALUES || depth > MOST_DEPTH) throw new UsageError('an argument is too large or too deep');
    if (value instanceof Name) return enumText(value) ?? value.text;
    if (value instanceof Address) return value.path;
    if (value instanceof Data)
      return { array: value.array ?? 'Uint8Array', length: value.length, values: convert(value.values ?? [0], depth) };
    if (Array.isArray(value)) return value.map((element) => convert(element, depth + 1));
    if (!isMembers(value)) return value;
    // Truth values are numbers in code.
    const member = (key: string, inner: Value): unknown =>
      PROBE_FLAGS.has(key) ? Boolean(inner) : convert(inner, depth + 1);
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, member(key, inner)]));
  };
  return convert(given, 0);
}

function pixelsOf(value: Value, earlier: Record<string, unknown>, { unpack, assume }: Required<Surroundings>): unknown {
  if (!(value instanceof Name || value instanceof Data || Array.isArray(value))) return plain(value);
  const named = (key: string): string => enumName(readEnum(String(earlier[key])) ?? 0);
  const [format, type] = [PIXEL_FORMATS.get(named('format')), PIXEL_TYPES.get(named('type'))];
  const data = value instanceof Data ? value : undefined;
  const array = data?.array ?? type?.array ?? 'Uint8Array';
  const elements = (plain(elementsOf(value)) as unknown[] | undefined)?.flat(MOST_DEPTH);
  if (elements?.length && elements.every((element) => typeof element === 'number')) {
    // Java's bytes are signed, and a typed array wraps what does not fit.
    const values = array.startsWith('Float') ? elements : [...new ARRAYS[array](elements)];
    return { array, values, length: data?.length };
  }
  const size = ['width', 'height', 'depth'].filter((side) => side in earlier).map((side) => Number(earlier[side]));
  const needed = format && type && size.length > 0 ? layoutOf(format, type, size, unpack).end : undefined;
  const bytes = needed ?? Number(earlier.imageSize ?? SIDE * SIDE * 4);
  const known = data?.length ?? elements?.length;
  const length = known ?? Math.ceil(bytes / ARRAYS[array].BYTES_PER_ELEMENT);
  const what = value instanceof Name ? value.text : 'the array';
  assume(
    `${what} holds ${known === undefined ? 'enough data, all' : 'data that is all'} of one value`,
    known === undefined,
  );
  return { array, values: [FILLERS[array] ?? 100], length };
}

function scalarOf(
  value: Value,
  own: string,
  kind: ArgumentKind,
  earlier: Record<string, unknown>,
  around: Surroundings,
): unknown {
  const number = numberOf(value);
  // A case file may spell an enum in any letter case.
  const spelt =
    kind === 'float' && !around.assume && typeof plain(value) === 'string' ? readEnum(String(plain(value))) : undefined;
  if (spelt !== undefined) return enumValue(spelt);
  if (number !== undefined && (kind === 'int' || kind === 'float')) return number;
  if (!around.assume) return plain(value);
  if (number !== undefined) return typeof value === 'number' ? Math.trunc(value) : plain(value);
  if (!(value instanceof Name)) return plain(value);
  if (/(^|\.)GL_\w+$|^(gl|ctx)\.[A-Z]\w+$/.test(value.text))
    throw new UsageError(unknownEnum(enumText(value) ?? value.text));
  const side = Math.max(1, SIDE >> Number(earlier.level ?? 0));
  const counts: Partial<Record<string, number>> = { width: side, height: side, depth: 1, levels: 1, samples: 1 };
  const numeric = kind === 'float' && answerKindOf(enumName(readEnum(String(earlier.pname)) ?? 0)) !== 'enum';
  const standIn = kind === 'int' ? (counts[own] ?? 0) : numeric ? 1 : kind === 'enum' ? ENUMS[own] : undefined;
  if (standIn === undefined) throw new NotKnown(`the value of ${value.text} is not given`);
  around.assume(`${value.text} is ${standIn}`);
  return standIn;
}

function sourceOf(value: Value, { assume }: Surroundings): unknown {
  const unseen = value instanceof Name && assume;
  if (unseen) assume(`${value.text} is a grey image of ${SIDE}×${SIDE}`);
  const given = unseen
    ? { kind: 'ImageData', width: SIDE, height: SIDE }
    : (value ?? { kind: 'null', width: 1, height: 1 });
  if (!isMembers(given) || 'rgba' in given) return plain(given);
  // A printed source has a size and no colours.
  const length = Math.min(Number(given.width) * Number(given.height) * 4, MOST_VALUES / 4) || 0;
  return { ...(plain(given) as object), rgba: Array.from({ length }, (_, i) => (i % 4 === 3 ? 255 : 100)) };
}

export function argumentsOf({ call, args }: Match, around: Surroundings): unknown[] {
  const { assume } = around;
  const earlier: Record<string, unknown> = {};
  const convert = (given: Value | undefined, own: string, kind: ArgumentKind): unknown => {
    if (given === undefined) {
      const data = args.at(-1);
      const bytes = data instanceof Data ? ARRAYS[data.array ?? 'Uint8Array'].BYTES_PER_ELEMENT : 1;
      const length = data instanceof Data ? data.length : elementsOf(data)?.length;
      if (length === undefined) throw new NotKnown('the size of its data is not given');
      return length * bytes;
    }
    const value = given instanceof Address ? around.read(given.path.replace(/(\[0\])+$/, '')) : given;
    if (isLabelKind(kind)) return value instanceof Name ? value.text : plain(value);
    if (kind === 'labels' && Array.isArray(value)) return value.map((one) => convert(one, own, 'texture'));
    if (kind === 'source') return sourceOf(value, around);
    if (kind === 'enum' || kind === 'int' || kind === 'float' || kind === 'param')
      return scalarOf(value, own, kind, earlier, around);
    if (kind === 'pixels' && around.bufferBound && value instanceof Name && assume) {
      assume(`${value.text} is offset 0 in the unpack buffer`);
      return 0;
    }
    if ((kind === 'pixels' || kind === 'array') && assume) {
      const sized = kind === 'array' && typeof value === 'number' ? new Data('Uint8Array', value, [0]) : value;
      return pixelsOf(
        given instanceof Address && typeof value === 'number' ? new Data(given.array, 1, [value]) : sized,
        earlier,
        {
          ...around,
          assume,
        },
      );
    }
    if (kind === 'vector' && numberOf(value) !== undefined) return plain([value]);
    if (kind === 'vector' && elementsOf(value)) return plain(elementsOf(value));
    if (assume && (value instanceof Name || value instanceof Data)) throw new NotKnown(`its ${own} are not given`);
    return plain(value);
  };
  return args.map((given, i) => {
    const [own, kind] = CALLS[call].args[i]!;
    return (earlier[own] = convert(given, own, kind));
  });
}
