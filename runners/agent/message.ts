import { crc32 } from 'node:zlib';

const HEADER_BYTES = 8;
const FIRST_BYTES = 4096;

function viewOf({ buffer, byteOffset, byteLength }: Buffer): DataView {
  return new DataView(buffer, byteOffset, byteLength);
}

/** Operations for an agent, gathered into one message. */
export class Message {
  size = 0;
  private buffer = Buffer.alloc(FIRST_BYTES);
  private view = viewOf(this.buffer);

  /** Adds the byte of an operation or an argument, and the words that follow it. */
  add(kind: number, ...words: number[]): this {
    const at = this.extend(1);
    this.buffer[at] = kind;
    return this.words(...words);
  }

  words(...words: number[]): this {
    let at = this.extend(4 * words.length);
    for (let i = 0; i < words.length; i++, at += 4) this.view.setUint32(at, words[i]!, true);
    return this;
  }

  /** Adds a word that holds a number in single precision. */
  float(value: number): this {
    const at = this.extend(4);
    this.view.setFloat32(at, value, true);
    return this;
  }

  real(value: number): this {
    const at = this.extend(8);
    this.view.setFloat64(at, value, true);
    return this;
  }

  /** Adds a length, and that many bytes. */
  bytes(bytes: Uint8Array): this {
    const at = this.words(bytes.length).extend(bytes.length);
    this.buffer.set(bytes, at);
    return this;
  }

  /** Hands over what has been added, with its header, and starts again. */
  take(): Buffer {
    const framed = Buffer.from(this.buffer.subarray(0, HEADER_BYTES + this.size));
    framed.writeUInt32LE(this.size, 0);
    framed.writeUInt32LE(crc32(framed.subarray(HEADER_BYTES)), 4);
    this.size = 0;
    return framed;
  }

  private extend(count: number): number {
    const at = HEADER_BYTES + this.size;
    this.size += count;
    if (at + count > this.buffer.length) {
      this.buffer = Buffer.concat([this.buffer], 2 * at + count);
      this.view = viewOf(this.buffer);
    }
    return at;
  }
}
