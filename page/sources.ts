// DOM images for a page that has no network, and that may be out of sight.
import { buildInPage } from '../runners/browser/page-executor.js';
import type { ImageSource } from '../gl/pixels.js';

const STALL_SECONDS = 20;

export class Stalled extends Error {
  override message = `the browser gave no source image in ${STALL_SECONDS} s`;
}

/** No other origin is in reach, but some browsers treat an SVG image that embeds HTML as if it came from one. */
const FOREIGN_IMAGE = URL.createObjectURL(
  new Blob(['<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><foreignObject/></svg>'], {
    type: 'image/svg+xml',
  }),
);

/** A 2D canvas says whether that image is tainted here, since WebGL's answer is what the cases judge. */
export async function unbuiltSources(): Promise<ImageSource['kind'][]> {
  try {
    const handOver = await buildInPage({ kind: 'tainted', width: 1, height: 1, rgba: [] }, FOREIGN_IMAGE);
    const context = document.createElement('canvas').getContext('2d')!;
    context.drawImage(handOver() as HTMLImageElement, 0, 0);
    context.getImageData(0, 0, 1, 1);
  } catch (error) {
    if (error instanceof DOMException && error.name === 'SecurityError') return [];
  }
  return ['tainted'];
}

/** A hidden tab gets no video frames, so only the seconds in sight count towards a stall. */
export function buildOffline(source: ImageSource): Promise<() => unknown> {
  return new Promise((resolve, reject) => {
    let seconds = 0;
    const timer = setInterval(() => {
      seconds = document.hidden ? 0 : seconds + 1;
      if (seconds < STALL_SECONDS) return;
      clearInterval(timer);
      reject(new Stalled());
    }, 1000);
    void buildInPage(source, FOREIGN_IMAGE)
      .then(resolve, reject)
      .finally(() => clearInterval(timer));
  });
}
