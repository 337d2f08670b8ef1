import { encode } from 'fast-png';
import type { ImageSource } from '../../gl/pixels.js';

export function pngOf({ width, height, rgba }: Omit<ImageSource, 'kind'>): Uint8Array {
  return encode({ width, height, data: Uint8Array.from(rgba), channels: 4 });
}
