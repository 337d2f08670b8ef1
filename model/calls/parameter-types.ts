// Conversions between the type of a setter or a getter and the type of a parameter.
import type { Suffix } from '../../gl/rows/parameters.js';
import { clamp } from '../bounds.js';
import type { BorderKind } from '../state/settings.js';

export const MOST_INT = 2 ** 31 - 1;

/** A number as the argument of a setter holds it. */
export function asArgument(suffix: Suffix, given: number): number {
  if (suffix === 'f' || suffix === 'fv') return Math.fround(given);
  return suffix === 'Iuiv' ? given >>> 0 : given | 0;
}

/** Both neighbours of a number that lies halfway between them. */
export function nearestIntegers(value: number): number[] {
  const below = Math.ceil(value - 0.5) + 0;
  const above = Math.floor(value + 0.5);
  return below < above ? [below, above] : [below];
}

/** What a getter may make of a number that is no colour. */
export function asAnswers(suffix: Suffix, value: number): number[] {
  if (suffix === '') return [value];
  if (suffix === 'fv') return [Math.fround(value)];
  const [least, most] = suffix === 'Iuiv' ? [0, 2 ** 32 - 1] : [-MOST_INT - 1, MOST_INT];
  return nearestIntegers(value).map((whole) => clamp(whole, least, most));
}

export function borderKindOf(suffix: Suffix): BorderKind {
  return suffix === 'Iiv' ? 'int' : suffix === 'Iuiv' ? 'uint' : suffix === 'iv' ? 'normalized' : 'float';
}
