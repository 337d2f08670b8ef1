import { GL, enumName } from '../gl/enums.js';
import type { ReadType, Region } from '../gl/lookups.js';
import type { ArrayName } from '../gl/pixels.js';
import { targetNamed } from '../gl/targets.js';
import type { Argument, Readback, Slot } from './commands.js';
import type { FramebufferBindings } from './framebuffer-bindings.js';
import type { Commands, Handle } from './idioms.js';
import type { TexelLayout } from './outputs.js';

export const COLOR_BUFFER_BIT = 0x4000;

const READS: Record<ReadType, { format: number; type: number; array: ArrayName }> = {
  ubyte: { format: GL.RGBA, type: GL.UNSIGNED_BYTE, array: 'Uint8Array' },
  float: { format: GL.RGBA, type: GL.FLOAT, array: 'Float32Array' },
  int: { format: GL.RGBA_INTEGER, type: GL.INT, array: 'Int32Array' },
  uint: { format: GL.RGBA_INTEGER, type: GL.UNSIGNED_INT, array: 'Uint32Array' },
};

interface AttachedImage {
  target: number;
  texture: Argument;
  level: number;
  layer?: number;
}

/**
 * The framebuffer through which a case reads and clears its images. An image stays attached, as an application would
 * leave it, so the implementation has to notice when it is replaced.
 */
export class Attachments {
  private framebuffer: Handle | undefined;
  private held: AttachedImage | undefined;

  constructor(
    private readonly commands: Commands,
    readonly bindings: FramebufferBindings,
  ) {}

  /** Adds the commands of `use` with an image attached, and gives the framebuffer's status. */
  with(image: AttachedImage, use: () => void): Slot {
    const { commands, held } = this;
    const { target, texture, level, layer } = image;
    const same = held?.target === target && held.texture === texture && held.level === level && held.layer === layer;
    // If the new image is refused, the old one must not stand in for it.
    if (!same) this.detach();
    this.held = image;
    return this.bindings.with((this.framebuffer ??= commands.create('Framebuffer')), () => {
      if (!same) this.attach(image);
      const status = commands.ask('status', 'checkFramebufferStatus', GL.FRAMEBUFFER);
      use();
      return status;
    });
  }

  detach(): void {
    if (!this.held) return;
    this.held = undefined;
    this.bindings.with(this.framebuffer!, () =>
      this.attach({ target: GL.TEXTURE_2D, texture: this.commands.none, level: 0 }),
    );
  }

  private attach({ target, texture, level, layer = 0 }: AttachedImage): void {
    const kind = targetNamed(enumName(target));
    const point = [GL.FRAMEBUFFER, GL.COLOR_ATTACHMENT0];
    if (kind?.layerAxis || kind?.dimensions === 3)
      this.commands.add('framebufferTextureLayer', ...point, texture, level, layer);
    else this.commands.add(`framebufferTexture${kind?.dimensions ?? 2}D`, ...point, target, texture, level);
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
