// DOM images for cases, and the calls that upload them.
import type { Step } from '../../gl/calls.js';
import type { Enum } from '../../gl/enums.js';
import type { ImageSource } from '../../gl/pixels.js';
import { RGBA, dataFor, gl, store } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';

export const NO_CONVERSION = store({ UNPACK_COLORSPACE_CONVERSION_WEBGL: 0 });

/** A video is judged only inside areas of one colour, so it is made of squares this wide. */
export const VIDEO_SQUARE = 6;

export function source(kind: ImageSource['kind'], [width = 1, height = 1]: readonly number[], seed = 1): ImageSource {
  const { values } = dataFor(RGBA, [width, height], { seed });
  const square = kind === 'video' ? VIDEO_SQUARE : 1;
  const rgba = Array.from({ length: width * height * 4 }, (_, i) => {
    const [x, y] = [(i >> 2) % width, (i >> 2) / width].map((place) => Math.floor(place / square));
    // Every other texel is opaque, which is where a canvas is lossless.
    return i % 8 === 3 ? 255 : Number(values[((y! * Math.ceil(width / square) + x!) * 4 + (i % 4)) % values.length]);
  });
  return { kind, width, height, rgba };
}

export interface SourceOptions {
  level?: number;
  /** Makes it a sub-image. */
  offset?: readonly number[];
  /** What to take, if not the whole image. A depth makes it a 3D upload. */
  size?: readonly number[];
}

export function fromSource(target: Enum, as: Encoding, image: ImageSource, options: SourceOptions = {}): Step {
  const { internalformat, format, type } = as;
  const { level = 0, offset, size } = options;
  const [width = 0, height = 0, depth] = size ?? [];
  const [x = 0, y = 0, z = 0] = offset ?? [];
  if (depth !== undefined) {
    return offset
      ? gl.texSubImage3DFromSource(target, level, x, y, z, width, height, depth, format, type, image)
      : gl.texImage3DFromSource(target, level, internalformat, width, height, depth, 0, format, type, image);
  }
  const taken: ImageSource = size ? { ...image, part: [width, height] } : image;
  return offset
    ? gl.texSubImage2DFromSource(target, level, x, y, format, type, taken)
    : gl.texImage2DFromSource(target, level, internalformat, format, type, taken);
}
