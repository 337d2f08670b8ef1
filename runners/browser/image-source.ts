import type { ImageSource } from '../../gl/pixels.js';

/** Never fetched: the runner answers the request itself, as another origin would. */
export const FOREIGN_IMAGE = 'http://foreign.invalid/image.png';

/**
 * Builds a DOM image. `url` is a PNG of the same pixels, from another origin if the source is to be tainted.
 * Reproducers embed this function's text, so it must refer to nothing outside itself.
 */
export async function buildSource({ kind, width, height, rgba }: ImageSource, url: string): Promise<unknown> {
  if (kind === 'null') return null;
  if (kind === 'image' || kind === 'tainted') {
    const image = new Image();
    await new Promise((onload, reject) =>
      Object.assign(image, { onload, onerror: () => reject(new TypeError('the source image did not load')), src: url }),
    );
    return image;
  }
  const data = new ImageData(new Uint8ClampedArray(rgba), width, height);
  if (kind === 'detached') structuredClone(data.data.buffer, { transfer: [data.data.buffer] });
  if (kind === 'ImageData' || kind === 'detached') return data;
  if (kind === 'ImageBitmap' || kind === 'closed') {
    const bitmap = await createImageBitmap(data, { premultiplyAlpha: 'none', colorSpaceConversion: 'none' });
    if (kind === 'closed') bitmap.close();
    return bitmap;
  }
  const canvas =
    kind === 'canvas'
      ? Object.assign(document.createElement('canvas'), { width, height })
      : new OffscreenCanvas(width, height);
  (canvas.getContext('2d') as CanvasRenderingContext2D).putImageData(data, 0, 0);
  return canvas;
}
