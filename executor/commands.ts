// A flat list of GL commands, with slots for their results. Whatever plays or prints one needs no knowledge of cases.
import type { Observation } from '../gl/calls.js';
import type { ArrayName, ImageSource, PixelArray, TypedArray } from '../gl/pixels.js';

/** What a command returns, for later commands or for the judge. `hint` suggests a name for it in a reproducer. */
export interface Slot {
  kind: 'slot';
  hint: string;
  value?: unknown;
}

/** A few numbers that GL reads through a pointer or, if they have a `hint`, writes. */
export interface Words {
  kind: 'words';
  type: 'int' | 'uint' | 'float';
  values: number[];
  hint?: string;
}

/** One of some words that an earlier command wrote, such as the name of an object. */
export interface Word {
  kind: 'word';
  words: Words;
  index: number;
}

/** A list of native names, which GL reads through a pointer. */
export interface Names {
  kind: 'names';
  names: readonly (Word | number)[];
}

/** Memory that GL fills. Each byte starts as UNDRAWN_BYTE. */
export interface Readback {
  kind: 'readback';
  array: ArrayName;
  length: number;
  /** It lies this far into the padded memory, and GL gets the address GUARD_BYTES into it. */
  guarded?: number;
  view?: TypedArray;
}

/** Client memory that GL reads. It is checked and then overwritten as soon as the command returns. */
export interface Lent {
  kind: 'lent';
  data: PixelArray;
  /** A native driver may read past its end. */
  padded: boolean;
}

export interface DomImage {
  kind: 'image';
  source: ImageSource;
  handOver?: () => unknown;
}

/** A list of one string, as native shader source is given. */
export interface Lines {
  kind: 'lines';
  value: readonly [string];
}

export type Argument =
  | number
  | string
  | boolean
  | null
  | Slot
  | Words
  | Word
  | Names
  | Readback
  | Lent
  | DomImage
  | Lines;

export interface Command {
  /** As WebGL spells it, or the native function without its prefix. */
  call: string;
  args: readonly Argument[];
  result?: Slot;
}

/** Commands that belong together, such as those of one step. */
export interface Block {
  commands: Command[];
  /** How many errors are read afterwards. */
  reads: 'none' | 'one' | 'all';
  /** The index of its script, unless it is the executor's own work for several. */
  script?: number;
  /** The index of its step. Only in a step is an exception an observation. */
  step?: number;
  /** After an error here, the executor no longer knows what the script has changed. */
  critical?: boolean;
  seen: Observation;
}

export class CommandList {
  private blocks: Block[] = [];
  private commands: Command[] = [];

  begin(reads: Block['reads'], script?: number, step?: number, critical?: boolean): Block {
    const block = { commands: (this.commands = []), reads, script, step, critical, seen: {} };
    this.blocks.push(block);
    return block;
  }

  add(call: string, ...args: Argument[]): void {
    this.commands.push({ call, args, result: undefined });
  }

  /** Adds a command whose result is wanted. */
  ask(hint: string, call: string, ...args: Argument[]): Slot {
    const result: Slot = { kind: 'slot', hint, value: undefined };
    this.commands.push({ call, args, result });
    return result;
  }

  /** Hands over what has been added, and starts again. */
  take(): Block[] {
    return this.blocks.splice(0);
  }
}
