// How the values of a row are spelled in a case's id.
import { enumName } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import type { Encoding } from './steps.js';

/** A value that goes by a name of its own. */
export interface Labelled {
  label: string;
}

/** An encoding with no label is spelled as its three enums. `undefined` is a default, which the id leaves out. */
export type AxisValue = string | number | boolean | undefined | Labelled | Encoding;
export type Row = Readonly<Record<string, AxisValue>>;

function spellValue(axis: string, value: NonNullable<AxisValue>): string {
  if (typeof value !== 'object') return `${axis}=${value}`;
  if ('label' in value) return `${axis}=${value.label}`;
  return `internalformat=${value.internalformat},format=${value.format},type=${value.type}`;
}

export function spellRow(row: Row): string {
  let text = '';
  for (const axis in row) {
    const value = row[axis];
    if (value !== undefined) text += (text && ',') + spellValue(axis, value);
  }
  return text;
}

/** Enums as values of an axis, where some have no name. */
export function labelledEnums(values: readonly Enum[]): (Labelled & { value: Enum })[] {
  return values.map((value) => ({ label: enumName(value), value }));
}

/** A size that is spelled as `8x4`. */
export function extentsOf(size: string): number[] {
  return size.split('x').map(Number);
}
