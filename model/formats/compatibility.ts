// Which formats can be given each other's bits, by a view or by a copy.
import type { Context } from '../context.js';
import type { ImageFormat } from '../state/image.js';
import { COMPRESSED_FORMATS } from './compressed-formats.js';

/** Whether this API's tables of compatible formats have a place for the format. */
function isTabulated(context: Context, { format, internalformat, extended }: ImageFormat): boolean {
  const family = COMPRESSED_FORMATS.get(format.name)?.family;
  if (family) return family !== 'ETC1' && !(context.desktop && (family === 'ETC2' || family === 'ASTC'));
  return context.desktop || (internalformat === format.name && !extended);
}

/** Whether bits can be copied between two formats. Undefined where the specs leave it open. */
export function areCompatible(context: Context, from: ImageFormat, to: ImageFormat): boolean | undefined {
  if (from.internalformat === to.internalformat) return from.identity === to.identity || undefined;
  const [a, b] = [from.format, to.format];
  // An unsized format may be stored as any sized one.
  if (a.unsized || b.unsized || a.name === b.name) return undefined;
  const plain = a.compressed ? b : a;
  const match =
    a.compressed === b.compressed
      ? a.viewClass !== undefined && a.viewClass === b.viewClass
      : plain.viewClass !== undefined && a.bytes === b.bytes;
  return match && ((isTabulated(context, from) && isTabulated(context, to)) || undefined);
}
