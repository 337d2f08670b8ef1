// WebGL's uploads from images, canvases and the like.
import type { Enum, Spelling } from '../../gl/enums.js';
import type { ImageSource } from '../../gl/pixels.js';
import type { SOURCE_CALLS } from '../../gl/rows/sources.js';
import { HIGH, clamp, exactly, setChannel } from '../bounds.js';
import { hasDepth, isFloat, isInteger, withBits } from '../formats/internal-formats.js';
import type { Format } from '../formats/internal-formats.js';
import { PIXEL_TYPES } from '../formats/pixel-types.js';
import { store } from '../formats/storage.js';
import { DOM_IMAGE_STEPS, VIDEO_CHROMA_REACH, VIDEO_COLOR, WIDER_STORAGE_STEPS } from '../precision.js';
import { fromTexels, undefinedContents } from '../state/contents.js';
import type { Prediction, Rules, State } from '../state/state.js';
import type { Source } from './pixel-source.js';
import { boundDestination } from './sub-image-place.js';
import { predictSubImage } from './sub-image.js';
import type { SubImage } from './sub-image.js';
import { predictUpload } from './upload.js';
import type { Upload } from './upload.js';
import { ANY_ERROR, OPERATION, VALUE } from './validation.js';
import type { Validation } from './validation.js';

const CANVASES = new Set<ImageSource['kind']>(['canvas', 'OffscreenCanvas', 'WebGLCanvas']);

/** Whether WebGL converts a DOM image to this format and type (WebGL 2.0, texImage2D with a TexImageSource). */
export function takesImageSource(stored: Format, type: Spelling): boolean {
  if (hasDepth(stored) || stored.storage === 'snorm' || stored.storage === 'int') return false;
  if (isInteger(stored)) return stored.bits[0] === 8;
  return type !== 'UNSIGNED_INT_5_9_9_9_REV' && (type !== 'UNSIGNED_INT_2_10_10_10_REV' || stored.name === 'RGB10_A2');
}

function pixelAt({ kind, width, rgba }: ImageSource, column: number, row: number): number[] {
  const start = (row * width + column) * 4;
  return [...rgba.slice(start, start + 3), kind === 'video' || kind === 'VideoFrame' ? 255 : rgba[start + 3]!];
}

/** Whether every pixel that may share its chroma with this one has the same colour. */
function isAmongItsOwn(source: ImageSource, column: number, row: number): boolean {
  const own = pixelAt(source, column, row);
  const reach = VIDEO_CHROMA_REACH;
  for (let y = row - reach; y <= row + reach; y++) {
    for (let x = column - reach; x <= column + reach; x++) {
      const start = 4 * (clamp(y, 0, source.height - 1) * source.width + clamp(x, 0, source.width - 1));
      for (let c = 0; c < 3; c++) if (source.rgba[start + c] !== own[c]) return false;
    }
  }
  return true;
}

/** The texels of a DOM image, top row first. Rows are counted after any flip: `top` to the first, `stride` to a slice. */
function imageSourceTexels(state: State, source: ImageSource, typeName: Spelling, top: number, stride: number): Source {
  const { kind, height } = source;
  const { unpack } = state;
  const obeysFlags = kind !== 'ImageBitmap';
  const flipped = obeysFlags && unpack.flipY;
  const premultiplied = obeysFlags && unpack.premultiplyAlpha;
  const type = PIXEL_TYPES.get(typeName);
  return (stored) => {
    // The image is first converted to the type, which may be narrower than the format.
    const packed = type?.encoding === 'unsigned' && type.fields?.map((field) => field.bits);
    const bytes = type?.name === 'UNSIGNED_BYTE' && !premultiplied && kind !== 'video';
    const exact = stored.bits.map((bits) => bytes && bits === 8);
    const narrowed = packed && stored.bits.map((bits, c) => Math.min(bits, packed[c] ?? bits));
    const narrowest = narrowed ? withBits(stored, narrowed) : stored;
    return fromTexels(stored, (x, y, z) => {
      const down = top + z * stride + y;
      const [column, row] = [x + unpack.skipPixels, flipped ? height - 1 - down : down];
      const texel = pixelAt(source, column, row);
      const alpha = texel[3]! / 255;
      const scale = isInteger(stored) ? 1 : 255;
      const bounds = exactly(texel.map((value) => value / scale));
      for (let c = 0; c < 3 && alpha < 1; c++) {
        const product = bounds[c]! * alpha;
        const step = DOM_IMAGE_STEPS / 255;
        if (premultiplied) setChannel(bounds, c, isInteger(stored) ? NaN : product - step, product + step);
        // A canvas keeps its colours premultiplied, and dividing them again is lossy.
        else if (CANVASES.has(kind)) setChannel(bounds, c, NaN);
      }
      if (kind === 'video') {
        const slack = isAmongItsOwn(source, column, row) ? (VIDEO_COLOR * 255) / scale : NaN;
        for (let c = 0; c < 3; c++) setChannel(bounds, c, bounds[c]! - slack, bounds[HIGH + c]! + slack);
      }
      // WebGL promises a DOM image's 8 bits, and says no more of how they become floats.
      for (let c = 0; c < 4 && isFloat(stored); c++) {
        const slack = WIDER_STORAGE_STEPS / 255;
        setChannel(bounds, c, Math.max(0, bounds[c]! - slack), Math.min(1, bounds[HIGH + c]! + slack));
      }
      const kept = store(bounds, narrowest, exact);
      // Nor does it say how they become integers, so they may pass through normalized values and round either way.
      for (const c of isInteger(stored) ? stored.channels : [])
        setChannel(kept, c, Math.max(0, kept[c]! - DOM_IMAGE_STEPS), Math.min(255, kept[HIGH + c]! + DOM_IMAGE_STEPS));
      return kept;
    });
  };
}

/** The types that are anywhere in the table of conversions. */
const IMAGE_TYPES = /^(UNSIGNED_BYTE|UNSIGNED_SHORT_|UNSIGNED_INT_(10F|2_10)|FLOAT$|HALF_FLOAT)/;

const UNUSABLE = new Set<ImageSource['kind']>(['detached', 'closed', 'null']);
const EXCEPTIONS: { [Kind in ImageSource['kind']]?: readonly string[] } = {
  tainted: ['SecurityError'],
  null: ['TypeError'],
};

/** Validates a DOM image as the data of a call of this size, for an image of the format `stored`. */
function validateImage(
  state: State,
  validation: Validation,
  source: ImageSource,
  size: readonly number[],
  type: Spelling,
  stored: { format: Format; extended?: boolean } | undefined,
): Source {
  // The 3D calls, and those that are given a size, take null for no array.
  if (source.kind === 'null' && (source.part || size.length === 3)) {
    validation.mayReject(ANY_ERROR);
    return undefinedContents;
  }
  if (UNUSABLE.has(source.kind)) validation.reject('webgl.source.invalid', VALUE);
  if (state.unpackBuffer) validation.reject('webgl.pbo.overloads', OPERATION);
  // No error is named for a combination outside the table of conversions.
  if (stored && !takesImageSource(stored.format, type)) validation.reject('webgl.source.upload', ANY_ERROR);
  else if (!stored || (validation.broken && !IMAGE_TYPES.test(type))) validation.mayReject(ANY_ERROR);
  const [width = 0, height = 0, depth] = size;
  const { skipPixels, skipRows, skipImages, imageHeight } = state.unpack;
  const stride = depth === undefined ? 0 : imageHeight || height;
  const top = skipRows + skipImages * stride;
  // The spec has slices stay apart in memory, yet its own example skips rows of a DOM image with no image height.
  if (depth !== undefined && imageHeight > 0 && skipRows + height > imageHeight) validation.mayReject(OPERATION);
  // Nor does it say what a part beyond the image does.
  const inside = skipPixels + width <= source.width && top + ((depth ?? 1) - 1) * stride + height <= source.height;
  if (inside && !(stored?.extended && state.context.es3)) return imageSourceTexels(state, source, type, top, stride);
  validation.mayReject(ANY_ERROR);
  return undefinedContents;
}

function throwing({ kind }: ImageSource, prediction: Prediction): Prediction {
  return Object.assign(prediction, { throws: EXCEPTIONS[kind], mustThrow: kind === 'tainted' });
}

function define(state: State, source: ImageSource, upload: Omit<Upload, 'validateSource'>): Prediction {
  const validateSource: Upload['validateSource'] = (validation, _format, type, storable) =>
    validateImage(
      state,
      validation,
      source,
      upload.size,
      type,
      storable && { format: storable.effective, ...storable },
    );
  return throwing(source, predictUpload(state, { validateSource, ...upload }));
}

function write(state: State, target: Enum, source: ImageSource, part: Omit<SubImage, 'validateSource'>): Prediction {
  const validateSource: SubImage['validateSource'] = (validation, _format, type, image) =>
    validateImage(state, validation, source, part.size, type, image);
  const destination = boundDestination(state, target, part.size.length === 3 ? 3 : 2);
  return throwing(source, predictSubImage(state, destination, { validateSource, ...part }));
}

function sizeOf({ part, width, height }: ImageSource): readonly number[] {
  return part ?? [width, height];
}

export const SOURCE_RULES: Rules<keyof typeof SOURCE_CALLS> = {
  texImage2DFromSource: (state, [target, level, internalformat, format, type, source]) =>
    define(state, source, { target, level, internalformat, size: sizeOf(source), border: 0, format, type }),
  texImage3DFromSource: (state, [target, level, internalformat, width, height, depth, border, format, type, source]) =>
    define(state, source, { target, level, internalformat, size: [width, height, depth], border, format, type }),
  texSubImage2DFromSource: (state, [target, level, x, y, format, type, source]) =>
    write(state, target, source, { level, offset: [x, y], size: sizeOf(source), format, type }),
  texSubImage3DFromSource: (state, [target, level, x, y, z, width, height, depth, format, type, source]) =>
    write(state, target, source, { level, offset: [x, y, z], size: [width, height, depth], format, type }),
};
