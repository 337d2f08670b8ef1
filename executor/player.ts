// Plays a list of commands on anything that has a function for each: a WebGL context, or bindings to a native driver.
import { UNDRAWN_BYTE } from '../gl/calls.js';
import type { Observation } from '../gl/calls.js';
import { GL } from '../gl/enums.js';
import { ARRAYS, bytesOf, materialise } from '../gl/pixels.js';
import type { Argument, Block, Command, Readback, Words } from './commands.js';
import { drainErrors, readError } from './error-flags.js';
import type { Gl } from './gl.js';
import { GUARD_BYTES } from './padding.js';
import type { Trace } from './session.js';

/** What client memory holds once a call has returned, so that a driver that reads it late is found out. */
export const REUSED_BYTE = 0xa5;

/** The rest of the padding stays untouched, and so takes no memory. */
export const MARKED_BYTES = 2 ** 20;

/** Far more than any query returns or any vector call reads. */
export const MOST_WORDS = 4096;

const SCRATCH = {
  int: new Int32Array(MOST_WORDS),
  uint: new Uint32Array(MOST_WORDS),
  float: new Float32Array(MOST_WORDS),
};

function differ(a: Uint8Array, b: Uint8Array): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return true;
  return false;
}

/** The errors in a block that leave the context unfit for another script. */
export function fatalErrors({ step, critical }: Block): 'none' | 'memory' | 'any' {
  return step === undefined ? 'none' : critical ? 'any' : 'memory';
}

export class Player {
  private padded: ArrayBuffer | undefined;
  /** What the command that is being played has been given, and must give back. A command has one of each at most. */
  private loans: { lent?: Uint8Array; written?: Words; guarded?: Readback } = {};

  constructor(private readonly native: boolean) {}

  /** Sets aside the memory in which padded data is lent. */
  reserve(bytes: number): void {
    if (bytes > (this.padded?.byteLength ?? -1))
      this.padded = new Uint8Array(bytes).fill(REUSED_BYTE, 0, MARKED_BYTES).buffer;
  }

  /**
   * Once a script has run out of memory or met a critical error, the context is not fit for another. Then the later
   * scripts are left out, and the result is the index of that one.
   */
  play(gl: Gl, blocks: readonly Block[], { onProgram, onStep }: Trace = {}): number | undefined {
    let current: number | undefined;
    let last: number | undefined;
    for (const block of blocks) {
      const { commands, reads, script, step, seen } = block;
      if (script !== undefined && script !== current) {
        if (last !== undefined) continue;
        onProgram?.(script);
        current = script;
      }
      if (step !== undefined) onStep?.(step);
      for (const command of commands) {
        try {
          this.perform(gl, command, seen);
        } catch (error) {
          if (step === undefined) throw error;
          seen.thrown ??= error instanceof Error ? `${error.name}: ${error.message}` : String(error);
        }
      }
      if (reads === 'none') continue;
      const errors = (seen.errors = reads === 'one' ? readError(gl) : drainErrors(gl));
      const fatal = errors.length > 0 ? fatalErrors(block) : 'none';
      if (fatal === 'any' || (fatal === 'memory' && errors.includes(GL.OUT_OF_MEMORY))) last = script;
    }
    return last;
  }

  private perform(gl: Gl, { call, args, result }: Command, seen: Observation): void {
    this.loans = { lent: undefined, written: undefined, guarded: undefined };
    const given: unknown[] = [];
    for (const arg of args) given.push(typeof arg === 'object' && arg !== null ? this.resolve(arg) : arg);
    const { lent, written, guarded } = this.loans;
    const before = lent?.slice();
    try {
      const value = gl[call]!(...given);
      if (result) result.value = value;
      if (lent && differ(lent, before!)) seen.modified = true;
      if (written) for (let i = 0; i < written.values.length; i++) written.values[i] = SCRATCH[written.type][i]!;
    } finally {
      lent?.fill(REUSED_BYTE);
      const filled = guarded?.view;
      if (filled) guarded.view = filled.slice();
      filled?.fill(REUSED_BYTE);
    }
  }

  private resolve(arg: Extract<Argument, object>): unknown {
    switch (arg.kind) {
      case 'word':
        return arg.words.values[arg.index];
      case 'names':
        SCRATCH.uint.set(arg.names.map((name) => (typeof name === 'number' ? name : name.words.values[name.index]!)));
        return SCRATCH.uint;
      case 'words': {
        if (!this.native) return arg.values;
        const scratch = SCRATCH[arg.type];
        for (let i = 0; i < arg.values.length; i++) scratch[i] = arg.values[i]!;
        if (arg.hint) this.loans.written = arg;
        return scratch;
      }
      case 'readback':
        if (arg.guarded !== undefined) {
          this.loans.guarded = arg;
          arg.view = new Uint8Array(this.padded!, arg.guarded, arg.length).fill(UNDRAWN_BYTE);
          return arg.view.subarray(GUARD_BYTES);
        }
        bytesOf((arg.view = new ARRAYS[arg.array](arg.length))).fill(UNDRAWN_BYTE);
        return arg.view;
      case 'lent': {
        const view = materialise(arg.data, arg.padded ? this.padded : undefined);
        this.loans.lent = bytesOf(view);
        return view;
      }
      case 'image':
        return arg.handOver!();
      default:
        return arg.value;
    }
  }
}
