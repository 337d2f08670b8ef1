import { hash } from '../../framework/patterns.js';
import type { BlockGenerator } from './generator.js';

/** Takes a block of noise, which it may change, if that is in its mode. */
export type Mode = (block: Uint8Array) => boolean;

/** A generator that draws noise until a mode takes it. */
export function drawing(modes: Record<string, Mode>): BlockGenerator {
  return {
    modes: () => Object.keys(modes),
    block({ bytes }, mode, seed) {
      const block = new Uint8Array(bytes);
      let drawn = 0;
      do for (let i = 0; i < bytes; i++) block[i] = hash(seed, drawn++);
      while (!modes[mode]!(block));
      return block;
    },
  };
}

/** The modes, for the eight bytes at each of these offsets. */
export function at(offsets: readonly number[], modes: Record<string, Mode>): Record<string, Mode> {
  return Object.fromEntries(
    Object.entries(modes).map(([name, mode]): [string, Mode] => [
      name,
      (block) => offsets.every((offset) => mode(block.subarray(offset, offset + 8))),
    ]),
  );
}

/** A mode that any noise is in, once it has been changed so. */
export function setting(change: (block: Uint8Array) => unknown): Mode {
  return (block) => {
    change(block);
    return true;
  };
}
