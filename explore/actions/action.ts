// What the explorer's actions are made from.
import fc from 'fast-check';
import type { Step } from '../../gl/calls.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import type { Context } from '../../model/context.js';
import type { UnpackState } from '../../model/formats/unpack.js';
import { FACES } from '../../suites/framework/names.js';
import { CUBE, T2D } from '../../suites/framework/steps.js';
import type { Encoding, SettingName } from '../../suites/framework/steps.js';

/**
 * What one sequence varies. Every new combination of format and sampler state costs a software driver a shader, so
 * each sequence has one unusual thing, and the time goes on histories instead.
 */
export interface Theme {
  formats: readonly [home: Encoding, other: Encoding];
  settings: Partial<Record<SettingName, readonly Enum[]>>;
  unpack: Partial<Record<EnumName, readonly number[]>>;
}

export type Steps = fc.Arbitrary<Step[]>;

/** For scale, a lookup has a weight of 10 and an upload of 5. */
export type Weighted = [weight: number, steps: Steps];

/** The actions of one area that a context can take. */
export type Actions = (context: Context, theme: Theme) => Weighted[];

export const pick = <T>(values: readonly T[]): fc.Arbitrary<T> => fc.constantFrom(...values);
export const mostly = <T>(usual: T, ...rare: T[]): fc.Arbitrary<T> =>
  pick([usual, usual, usual, usual, usual, ...rare]);

/** A sequence opens with a 2D texture and a cube map bound on each of these units. */
export const UNITS = [0, 1, 2];
export const LABELS = ['a', 'b', 'c'];
/** The width and height that they start with. */
export const SIZE = 4;

export const target = mostly<EnumName>(T2D, CUBE);
export const face = fc.nat(5);
export const seed = fc.nat(40);

export function labelFor(binding: string, label: string): string {
  return binding === CUBE ? `cube ${label === 'a' ? 'a' : 'b'}` : label;
}

export function imageTarget(binding: EnumName, index: number): EnumName {
  return binding === CUBE ? FACES[index]! : binding;
}

/** Data made for this unpack state is enough for any that the theme can set. */
export function roomyUnpack(theme: Theme): Partial<UnpackState> {
  return 'UNPACK_ROW_LENGTH' in theme.unpack
    ? { UNPACK_ALIGNMENT: 8, UNPACK_ROW_LENGTH: 12, UNPACK_SKIP_ROWS: 1 }
    : { UNPACK_ALIGNMENT: 8 };
}
