import ENUMS from './enums.json' with { type: 'json' };

/** The name of an enum, without `GL_`. */
export type EnumName = keyof typeof ENUMS;

/** How a value is spelled: by its name, or as a number if it has none. */
export type Spelling = EnumName | `0x${string}` | `-${number}`;

/** A GL enum: its name, or a raw number. */
export type Enum = EnumName | number;

export const GL: Readonly<typeof ENUMS> = ENUMS;

const VALUES = new Map<string, number>(Object.entries(ENUMS));
const NAMES = new Map<number, string>([...VALUES].toReversed().map(([name, value]) => [value, name]));
const SPELLINGS = new Map<string | number, string>([
  ...NAMES,
  ...[...VALUES].map(([name, value]) => [name, NAMES.get(value)!] as const),
]);

export const ENUM_NAMES = Object.keys(ENUMS) as readonly EnumName[];

/** A name that is only known as text, such as one from a table's keys, is checked here. */
export function enumValue(value: string | number): number {
  if (typeof value === 'number') return value;
  const known = VALUES.get(value);
  if (known !== undefined) return known;
  // As enumName spells a value that has no name.
  if (/^(0x[\dA-F]+|-\d+)$/.test(value)) return Number(value);
  throw new Error(`unknown enum ${value}`);
}

/** One spelling for each value, so that aliases and numbers compare equal. Unassigned values are hexadecimal. */
export function enumName(value: string | number): Spelling {
  const name = SPELLINGS.get(value);
  if (name !== undefined) return name as EnumName;
  const number = enumValue(value);
  return number < 0 ? `-${-number}` : `0x${number.toString(16).toUpperCase()}`;
}

export function errorName(code: Enum): string {
  return enumValue(code) === 0 ? 'NO_ERROR' : enumName(code);
}

/** Splits a blank-separated list, which keeps long tables of names readable. */
export function names(list: string): string[] {
  return list.split(/\s+/).filter(Boolean);
}

export const CUBE_FACES: readonly string[] = ['X', 'Y', 'Z'].flatMap((axis) => [
  `TEXTURE_CUBE_MAP_POSITIVE_${axis}`,
  `TEXTURE_CUBE_MAP_NEGATIVE_${axis}`,
]);

/** The binding point through which an image target reaches its texture. */
export function bindingOf(imageTarget: string): string {
  return CUBE_FACES.includes(imageTarget) ? 'TEXTURE_CUBE_MAP' : imageTarget;
}
