import type { Spelling } from '../../gl/enums.js';
import type { Context } from '../context.js';
import type { Format } from '../formats/internal-formats.js';
import { fromBlocks } from './contents.js';
import { Image, imageFormat } from './image.js';
import type { PixelBuffer } from './state.js';

/** What a buffer texture takes its texels from. */
export interface BufferRange {
  format: Format;
  /** Absent once it has been detached. */
  buffer?: PixelBuffer;
  offset: number;
  /** Without it the range is the whole buffer, whatever size that comes to have. */
  size?: number;
}

export function bytesOfRange({ buffer, size }: BufferRange): number {
  return size ?? buffer?.size ?? 0;
}

/** How many texels can be fetched, and how many the range has room for. They differ once the buffer has shrunk. */
export function texelCounts(context: Context, range: BufferRange): [present: number, stated: number] {
  const { format, buffer, offset } = range;
  const count = (bytes: number): number =>
    Math.min(Math.floor(bytes / format.bytes), context.limit('MAX_TEXTURE_BUFFER_SIZE'));
  const stated = bytesOfRange(range);
  return [count(Math.min(stated, Math.max(0, (buffer?.size ?? 0) - offset))), count(stated)];
}

/** The texels as the buffer now holds them. */
export function imageOfRange(context: Context, range: BufferRange): Image {
  const { format, buffer, offset } = range;
  const size = texelCounts(context, range).slice(0, 1);
  const kind = imageFormat(context, format.name as Spelling, { effective: format, extended: false });
  return new Image(kind, size, fromBlocks(format, size, buffer!.memory, offset));
}
