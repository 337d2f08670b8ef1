// What an expression in pasted code stands for.
import { enumValue } from '../../gl/enums.js';
import type { ArrayName } from '../../gl/pixels.js';
import { readEnum } from '../schema.js';

/** A name whose value the code does not give. It may be an enum, an object's label, or truly unknown. */
export class Name {
  constructor(readonly text: string) {}
}

/** `&name`, which a call may write to. */
export class Address {
  constructor(
    readonly path: string,
    /** The class of array that holds the variable's type. */
    readonly array?: ArrayName,
  ) {}
}

/** An array of which the class or the length is known, and perhaps the values. */
export class Data {
  constructor(
    readonly array: ArrayName | undefined,
    readonly length: number | undefined,
    public values?: Value[],
  ) {}
}

export type Value = number | string | null | Name | Address | Data | Value[] | Members;
export interface Members {
  [member: string]: Value;
}

export function isMembers(value: Value | undefined): value is Members {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** Without the class or context in front: `GL_RGBA` of `GLES20.GL_RGBA`. A lower-case variable is no enum. */
export function enumText({ text }: Name): string | undefined {
  const last = text.slice(text.lastIndexOf('.') + 1);
  return /^GL_\w+$|^[A-Z][A-Z\d_x]+$/.test(last) ? last : undefined;
}

export function numberOf(value: Value | undefined): number | undefined {
  if (typeof value === 'number') return value;
  const text = value instanceof Name ? enumText(value) : undefined;
  const known = text === undefined ? undefined : readEnum(text);
  return known === undefined ? undefined : enumValue(known);
}

export function truthOf(value: Value): boolean | undefined {
  if (value instanceof Name) return numberOf(value) === undefined ? undefined : numberOf(value) !== 0;
  return Boolean(value);
}

export function elementsOf(value: Value | undefined): Value[] | undefined {
  return Array.isArray(value) ? value : value instanceof Data ? value.values : undefined;
}

export function readNumber(literal: string, octal: boolean): number {
  const digits = literal.replace(/['_]/g, '');
  const bare = digits.replace(/^0x/i.test(digits) ? /[uln]+$/i : /[ulfdn]+$/i, '');
  return octal && /^0[0-7]+$/.test(bare) ? parseInt(bare, 8) : Number(bare);
}

export const OPERATORS: ReadonlyMap<string, (a: number, b: number) => number | boolean> = new Map(
  Object.entries<(a: number, b: number) => number | boolean>({
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '*': (a, b) => a * b,
    '/': (a, b) => a / b,
    '%': (a, b) => a % b,
    '**': (a, b) => a ** b,
    '<<': (a, b) => a << b,
    '>>': (a, b) => a >> b,
    '>>>': (a, b) => a >>> b,
    '&': (a, b) => a & b,
    '|': (a, b) => a | b,
    '^': (a, b) => a ^ b,
    '<': (a, b) => a < b,
    '<=': (a, b) => a <= b,
    '>': (a, b) => a > b,
    '>=': (a, b) => a >= b,
    '==': (a, b) => a === b,
    '===': (a, b) => a === b,
    '!=': (a, b) => a !== b,
    '!==': (a, b) => a !== b,
  }),
);

export const MATHS: ReadonlyMap<string, (...numbers: number[]) => number> = new Map(
  (['max', 'min', 'floor', 'ceil', 'round', 'abs', 'pow', 'log2'] as const).map((name) => [name, Math[name]]),
);

const ELEMENT_TYPES: readonly [RegExp, ArrayName][] = [
  [/\b(char|byte|GLu?byte|u?int8_t|u8)\b/i, 'Uint8Array'],
  [/\b(short|GLu?short|GLhalf|u?int16_t|u16)\b/i, 'Uint16Array'],
  [/\b(float|GLfloat)\b/, 'Float32Array'],
  [/\b(int|unsigned|GLu?int|GLenum|u?int32_t|u32)\b/i, 'Uint32Array'],
];

/** The class of array whose elements have the size and the bits of a type of C or Java. */
export function arrayFor(type: string): ArrayName | undefined {
  return ELEMENT_TYPES.find(([names]) => names.test(type))?.[1];
}
