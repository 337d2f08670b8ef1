// What C and JavaScript spell differently. All else in a reproducer is written once, by the printer.
import type { Command, DomImage, Readback, Slot, Words } from '../executor/commands.js';
import { GL, errorName } from '../gl/enums.js';
import type { PixelArray } from '../gl/pixels.js';
import type { Prediction } from '../model/state/state.js';

/** Something that a command writes, and so needs a variable. */
export type Variable = Slot | Words | Readback | DomImage;

export interface Language {
  /** A query's answer if it gives nothing, and object 0. */
  unanswered: string;
  none: string;
  text(text: string): string;
  number(value: number): string;
  /** A list as an argument. If it is `counted`, C passes its length too. */
  list(type: 'double' | Words['type'], items: readonly string[], counted?: boolean): string;
  pixels(data: PixelArray): string;
  /** Declares a variable, which `writer` is the first to use. */
  declare(identifier: string, variable: Variable, writer: Command): string;
  /** Declares a shader's source. */
  shader(identifier: string, source: string): string;
  /** A command as a statement, given its arguments as expressions. */
  statement(command: Command, args: readonly string[], result: string | undefined, prediction?: Prediction): string;
}

export const ERROR_NAMES = [
  GL.NO_ERROR,
  GL.INVALID_ENUM,
  GL.INVALID_VALUE,
  GL.INVALID_OPERATION,
  GL.OUT_OF_MEMORY,
  GL.INVALID_FRAMEBUFFER_OPERATION,
].map((code) => [code, errorName(code)] as const);

/** Only native APIs pack pixels, and only their lists are judged. */
export type NativeHelper = 'destination' | 'expect_untouched' | 'expect_components' | 'expect_listed';

/** The functions that a printed program may call, beyond GL and those that it always has. */
export type Helper =
  | 'expect_value'
  | 'expect_near'
  | 'expect_at_least'
  | 'pixels'
  | 'attached'
  | 'expect_texels'
  | 'require_linked';
