// Checks the arguments of one call, however they were written.
import { PIXEL_TYPES } from '../model/formats/pixel-types.js';
import { CALLS, CALL_NAMES } from '../gl/calls.js';
import type { CallName, Step } from '../gl/calls.js';
import { enumName } from '../gl/enums.js';
import type { Enum } from '../gl/enums.js';
import { ARRAYS, isArray } from '../gl/pixels.js';
import type { Element, PixelArray, Pixels } from '../gl/pixels.js';
import { UsageError } from '../results/errors.js';
import { parse, within } from './parse.js';
import { probeMistake } from './probe-schema.js';
import { argumentSchemas, isOptionalKind } from './schema.js';

const SCHEMAS = new Map(CALL_NAMES.map((call) => [call, argumentSchemas(call)]));

function checkArray(data: PixelArray): void {
  const size = ARRAYS[data.array].BYTES_PER_ELEMENT;
  if ((data.byteOffset ?? 0) % size !== 0) throw new UsageError(`byteOffset must be a multiple of ${size}`);
  if (data.length && data.values.length === 0) throw new UsageError('there are no values to fill the length with');
  if (data.array.startsWith('Float')) return;
  const least = data.array.startsWith('Int') ? -(2 ** (size * 8 - 1)) : 0;
  const wrong = data.values.find(
    (value) =>
      typeof value !== 'number' || !Number.isInteger(value) || value < least || value >= least + 2 ** (size * 8),
  );
  if (wrong !== undefined) throw new UsageError(`${wrong} does not fit in a ${data.array}`);
}

/** A bare list takes its class from the type, and 0 with no buffer bound is C's null pointer. */
function expandPixels(given: Pixels | Element[] | number, type: Enum | undefined, bufferBound: boolean): Pixels {
  if (typeof given === 'number') return given === 0 && !bufferBound ? null : { offset: given };
  const pixels = Array.isArray(given)
    ? { array: PIXEL_TYPES.get(enumName(type ?? 0))?.array ?? 'Uint8Array', values: given }
    : given;
  if (isArray(pixels)) checkArray(pixels);
  return pixels;
}

export function wrongCount(call: CallName, count: number): UsageError {
  const names = CALLS[call].args.map(([own]) => own);
  return new UsageError(`${call} takes ${names.length} arguments (${names.join(', ')}), not ${count}`);
}

export function readArguments(call: CallName, args: readonly unknown[], bufferBound: boolean): Step {
  const signature = CALLS[call].args;
  const least = signature.filter(([, kind]) => !isOptionalKind(kind)).length;
  if (args.length < least || args.length > signature.length) throw wrongCount(call, args.length);
  const parsed: unknown[] = [];
  const typeAt = signature.findIndex(([own]) => own === 'type');
  signature.forEach(([own, kind], i) =>
    within(`${call} ${own}`, () => {
      const value = parse(SCHEMAS.get(call)![i]!, args[i]);
      parsed.push(
        kind === 'pixels' || kind === 'array'
          ? expandPixels(
              value as Pixels,
              typeAt < 0 ? undefined : (parsed[typeAt] as Enum),
              bufferBound && own === 'pixels',
            )
          : value,
      );
    }),
  );
  const step = { call, args: parsed } as unknown as Step;
  const mistake = step.call === 'sample' && probeMistake(enumName(step.args[0]), step.args[1]);
  if (mistake) throw new UsageError(mistake);
  return step;
}
