import { UNDRAWN_BYTE } from '../gl/calls.js';
import { GL } from '../gl/enums.js';
import { COLOR_BUFFER_BIT } from './attachments.js';
import type { Readback } from './commands.js';
import { SHEET_SIZE } from './glsl/carrier.js';
import type { Commands } from './idioms.js';
import type { Size } from './shaders.js';

interface Cursor {
  x: number;
  y: number;
  top: number;
}

const START: Cursor = { x: 0, y: 0, top: 0 };

function emptyReadback(): Readback {
  return { kind: 'readback', array: 'Uint8Array', length: 0 };
}

function past({ x, y, top }: Cursor, { width, height }: Size): Cursor {
  const [left, bottom] = x + width > SHEET_SIZE ? [0, top] : [x, y];
  return { x: left + width, y: bottom, top: Math.max(top, bottom + height) };
}

/** The pixels that probes share, row by row, until they are read. Its framebuffer must be bound to wipe or flush it. */
export class Sheet {
  /** It is filled by the next `flush`. */
  readback = emptyReadback();
  private cursor = START;

  constructor(private readonly commands: Commands) {}

  get used(): boolean {
    return this.cursor.top > 0;
  }

  hasRoom(sizes: readonly Size[]): boolean {
    return sizes.reduce(past, this.cursor).top <= SHEET_SIZE;
  }

  /** Gives the lower left corner of a place of this size. */
  allot(size: Size): { x: number; y: number } {
    this.cursor = past(this.cursor, size);
    return { x: this.cursor.x - size.width, y: this.cursor.y };
  }

  flush(): void {
    if (!this.used) return;
    const { top } = this.cursor;
    this.readback.length = SHEET_SIZE * top * 4;
    this.commands.add('readPixels', 0, 0, SHEET_SIZE, top, GL.RGBA, GL.UNSIGNED_BYTE, this.readback);
    this.readback = emptyReadback();
    this.cursor = START;
    this.wipe();
  }

  wipe(): void {
    const grey = UNDRAWN_BYTE / 255;
    this.commands.add('clearColor', grey, grey, grey, grey);
    this.commands.add('clear', COLOR_BUFFER_BIT);
  }
}
