// Blocks of sixteen bytes that are noise but for the fields that choose their mode.
import { hash } from '../../framework/patterns.js';

export function noiseBlock(seed: number): Uint8Array {
  const block = new Uint8Array(16);
  for (let i = 0; i < 16; i++) block[i] = hash(seed, i);
  return block;
}

/** Overwrites `count` bits, from bit `at` of the block upwards. */
export function setBits(block: Uint8Array, at: number, count: number, value: number): Uint8Array {
  for (let bit = 0; bit < count; bit++) {
    const [byte, place] = [(at + bit) >> 3, (at + bit) & 7];
    block[byte] = (block[byte]! & ~(1 << place)) | (((value >> bit) & 1) << place);
  }
  return block;
}
