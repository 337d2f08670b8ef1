// Where WebGL and the native APIs spell the same thing with different commands.
import { GL } from '../gl/enums.js';
import { byteLength } from '../gl/pixels.js';
import type { PixelArray } from '../gl/pixels.js';
import { CommandList } from './commands.js';
import type { Argument, Readback, Slot, Word, Words } from './commands.js';

export type ObjectKind = 'Texture' | 'Sampler' | 'Buffer' | 'Framebuffer' | 'Renderbuffer' | 'VertexArray';

/** A WebGL object, or a native name. */
export type Handle = Slot | Word;

/** Where the answer to a query will be. */
export type Answer = Slot | Words;

/** Queries start from this, so a driver that writes nothing is not taken to have answered. */
export const UNANSWERED = -0x0bad_0bad;
const LOG_BYTES = 4096;

/** UNANSWERED as a word of some type holds it. */
export function unanswered(type: Words['type']): number {
  return type === 'float' ? Math.fround(UNANSWERED) : type === 'uint' ? UNANSWERED >>> 0 : UNANSWERED;
}

export function valueOf(from: Handle | Answer): unknown {
  if (from.kind === 'word') return from.words.values[from.index];
  return from.kind === 'slot' ? from.value : from.values[0];
}

export function textOf(from: Slot | Readback): string {
  if (from.kind === 'slot') return typeof from.value === 'string' ? from.value : '';
  return new TextDecoder().decode(from.view?.subarray(0, Math.max(0, from.view.indexOf(0))));
}

export class Commands extends CommandList {
  constructor(
    readonly native: boolean,
    readonly desktop = false,
  ) {
    super();
  }

  /** Object 0. */
  get none(): 0 | null {
    return this.native ? 0 : null;
  }

  /** With a `target`, the object is made as glCreateTextures makes it. */
  create(kind: ObjectKind, hint: string = kind.toLowerCase(), target?: number): Handle {
    if (!this.native) return this.ask(hint, `create${kind}`);
    const words: Words = { kind: 'words', type: 'uint', values: [0], hint };
    if (target === undefined) this.add(`gen${kind}s`, 1, words);
    else this.add(`create${kind}s`, target, 1, words);
    return { kind: 'word', words, index: 0 };
  }

  delete(kind: ObjectKind, handle: Handle | number | null): void {
    if (this.native) this.add(`delete${kind}s`, 1, { kind: 'names', names: [handle as Word | number] });
    else this.add(`delete${kind}`, handle);
  }

  /** `call` is WebGL's name for it, or would be. */
  query(call: string, args: readonly Argument[], float = false, count = 1): Answer {
    if (!this.native) return this.ask('answer', call, ...args);
    const values = Array<number>(count).fill(UNANSWERED);
    const words: Words = { kind: 'words', type: float ? 'float' : 'int', values, hint: 'answer' };
    const stem = call === 'getProgramParameter' ? 'getProgram' : call;
    this.add(
      call === 'getParameter' ? `get${float ? 'Float' : 'Integer'}v` : `${stem}${float ? 'fv' : 'iv'}`,
      ...args,
      words,
    );
    return words;
  }

  text(pname: number): Slot {
    return this.ask('text', this.native ? 'getString' : 'getParameter', pname);
  }

  bufferData(target: number, data: PixelArray): void {
    const size = this.native ? [byteLength(data)] : [];
    this.add('bufferData', target, ...size, { kind: 'lent', data, padded: false }, GL.STATIC_DRAW);
  }

  shaderSource(shader: Slot, source: string): void {
    if (this.native) this.add('shaderSource', shader, 1, { kind: 'lines', value: [source] }, null);
    else this.add('shaderSource', shader, source);
  }

  shaderLog(shader: Slot): Slot | Readback {
    if (!this.native) return this.ask('log', 'getShaderInfoLog', shader);
    const log: Readback = { kind: 'readback', array: 'Uint8Array', length: LOG_BYTES };
    this.add('getShaderInfoLog', shader, LOG_BYTES, null, log);
    return log;
  }

  uniform1iv(location: Slot, values: readonly number[]): void {
    const words: Words = { kind: 'words', type: 'int', values: [...values], hint: undefined };
    if (values.length === 1) this.add('uniform1i', location, values[0]!);
    else if (this.native) this.add('uniform1iv', location, values.length, words);
    else this.add('uniform1iv', location, words);
  }

  uniform4fv(location: Slot, vector: readonly number[]): void {
    const values = [vector[0] ?? 0, vector[1] ?? 0, vector[2] ?? 0, vector[3] ?? 0];
    const words: Words = { kind: 'words', type: 'float', values, hint: undefined };
    if (this.native) this.add('uniform4fv', location, 1, words);
    else this.add('uniform4fv', location, words);
  }
}
