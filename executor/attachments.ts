import { GL } from '../gl/enums.js';
import type { ReadType, Region } from '../gl/lookups.js';
import type { ArrayName } from '../gl/pixels.js';
import type { Argument, Readback, Slot } from './commands.js';
import type { Commands, Handle } from './idioms.js';
import type { TexelLayout } from './outputs.js';

export const COLOR_BUFFER_BIT = 0x4000;

const READS: Record<ReadType, { format: number; type: number; array: ArrayName }> = {
  ubyte: { format: GL.RGBA, type: GL.UNSIGNED_BYTE, array: 'Uint8Array' },
  float: { format: GL.RGBA, type: GL.FLOAT, array: 'Float32Array' },
  int: { format: GL.RGBA_INTEGER, type: GL.INT, array: 'Int32Array' },
  uint: { format: GL.RGBA_INTEGER, type: GL.UNSIGNED_INT, array: 'Uint32Array' },
};

/**
 * The framebuffer through which a case reads and clears its images. An image stays attached, as an application would
 * leave it, so the implementation has to notice when it is replaced.
 */
export class Attachments {
  private framebuffer: Handle | undefined;
  private held: readonly [imageTarget: number, texture: Argument, level: number] | undefined;

  /** `home` is the framebuffer that is bound at all other times. */
  constructor(
    private readonly commands: Commands,
    private readonly home: Argument,
  ) {}

  /** Adds the commands of `use` with an image attached, and gives the framebuffer's status. */
  with(imageTarget: number, texture: Argument, level: number, use: () => void): Slot {
    const { commands } = this;
    const image = [imageTarget, texture, level] as const;
    const same = this.held?.every((part, i) => part === image[i]);
    // If the new image is refused, the old one must not stand in for it.
    if (!same) this.detach();
    this.held = image;
    commands.add('bindFramebuffer', GL.FRAMEBUFFER, (this.framebuffer ??= commands.create('Framebuffer')));
    if (!same) commands.add('framebufferTexture2D', GL.FRAMEBUFFER, GL.COLOR_ATTACHMENT0, ...image);
    const status = commands.ask('status', 'checkFramebufferStatus', GL.FRAMEBUFFER);
    use();
    commands.add('bindFramebuffer', GL.FRAMEBUFFER, this.home);
    return status;
  }

  detach(): void {
    const { commands } = this;
    if (!this.held) return;
    this.held = undefined;
    commands.add('bindFramebuffer', GL.FRAMEBUFFER, this.framebuffer!);
    commands.add('framebufferTexture2D', GL.FRAMEBUFFER, GL.COLOR_ATTACHMENT0, GL.TEXTURE_2D, commands.none, 0);
    commands.add('bindFramebuffer', GL.FRAMEBUFFER, this.home);
  }

  read({ x, y, width, height, as }: Region): TexelLayout {
    const { format, type, array } = READS[as];
    const readback: Readback = { kind: 'readback', array, length: width * height * 4 };
    this.commands.add('readPixels', x, y, width, height, format, type, readback);
    const channels = as === 'ubyte' ? 1 : 4;
    return {
      readback,
      columns: width,
      rows: height,
      channels,
      first: 0,
      columnStride: channels,
      rowStride: width * channels,
      channelStride: 1,
    };
  }

  clear([red = 0, green = 0, blue = 0, alpha = 0]: readonly number[]): void {
    this.commands.add('clearColor', red, green, blue, alpha);
    this.commands.add('clear', COLOR_BUFFER_BIT);
  }
}
