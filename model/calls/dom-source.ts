// WebGL's uploads from images, canvases and the like.
import type { Arguments } from '../../gl/calls.js';
import type { Spelling } from '../../gl/enums.js';
import type { ImageSource } from '../../gl/pixels.js';
import { HIGH, exactly, setChannel } from '../bounds.js';
import { hasDepth, isFloat, isInteger } from '../formats/internal-formats.js';
import type { Format } from '../formats/internal-formats.js';
import { PIXEL_TYPES } from '../formats/pixel-types.js';
import { store } from '../formats/storage.js';
import { WIDER_STORAGE_STEPS } from '../precision.js';
import { fromTexels, undefinedContents } from '../state/contents.js';
import type { Prediction, State } from '../state/state.js';
import type { Source } from './pixel-source.js';
import { predictUpload } from './upload.js';
import type { Upload } from './upload.js';
import { ANY_ERROR, OPERATION, VALUE } from './validation.js';

/** Whether WebGL converts a DOM image to this format and type (WebGL 2.0, texImage2D with a TexImageSource). */
export function takesImageSource(stored: Format, type: Spelling): boolean {
  if (hasDepth(stored) || stored.storage === 'snorm' || stored.storage === 'int') return false;
  if (isInteger(stored)) return stored.bits[0] === 8;
  return type !== 'UNSIGNED_INT_5_9_9_9_REV' && (type !== 'UNSIGNED_INT_2_10_10_10_REV' || stored.name === 'RGB10_A2');
}

/** The texels of a DOM image, whose top row comes first. */
export function imageSourceTexels(state: State, source: ImageSource, typeName: Spelling): Source {
  const { kind, width, height, rgba } = source;
  const { unpack } = state;
  const obeysFlags = kind !== 'ImageBitmap';
  const flipped = obeysFlags && unpack.flipY;
  const premultiplied = obeysFlags && unpack.premultiplyAlpha;
  const type = PIXEL_TYPES.get(typeName);
  return (stored) => {
    // The image is first converted to the type, which may be narrower than the format.
    const packed = type?.encoding === 'unsigned' && type.fields?.map((field) => field.bits);
    const bytes = type?.name === 'UNSIGNED_BYTE' && !premultiplied;
    return fromTexels(stored, (x, y) => {
      const start = ((flipped ? height - 1 - y : y + unpack.skipRows) * width + x + unpack.skipPixels) * 4;
      const texel = rgba.slice(start, start + 4);
      const alpha = texel[3]! / 255;
      const scale = isInteger(stored) ? 1 : 255;
      const bounds = exactly(texel.map((value) => value / scale));
      for (let c = 0; c < 3 && alpha < 1; c++) {
        const product = bounds[c]! * alpha;
        if (premultiplied) setChannel(bounds, c, isInteger(stored) ? NaN : product - 1 / 255, product + 1 / 255);
        // A canvas keeps its colours premultiplied, and dividing them again is lossy.
        else if (kind === 'canvas' || kind === 'OffscreenCanvas') setChannel(bounds, c, NaN);
      }
      // WebGL promises a DOM image's 8 bits, and says no more of how they become floats.
      for (let c = 0; c < 4 && isFloat(stored); c++) {
        const slack = WIDER_STORAGE_STEPS / 255;
        setChannel(bounds, c, Math.max(0, bounds[c]! - slack), Math.min(1, bounds[HIGH + c]! + slack));
      }
      const narrowest = packed
        ? { ...stored, bits: stored.bits.map((bits, c) => Math.min(bits, packed[c] ?? bits)) }
        : stored;
      const kept = store(
        bounds,
        narrowest,
        stored.bits.map((bits) => bytes && bits === 8),
      );
      // Nor does it say how they become integers, so they may pass through normalized values and round either way.
      for (const c of isInteger(stored) ? stored.channels : [])
        setChannel(kept, c, Math.max(0, kept[c]! - 1), Math.min(255, kept[HIGH + c]! + 1));
      return kept;
    });
  };
}

const UNUSABLE = new Set<ImageSource['kind']>(['detached', 'closed', 'null']);
const EXCEPTIONS: { [Kind in ImageSource['kind']]?: readonly string[] } = {
  tainted: ['SecurityError'],
  null: ['TypeError'],
};

export function texImage2DFromSource(
  state: State,
  [target, level, internalformat, format, type, source]: Arguments<'texImage2DFromSource'>,
): Prediction {
  const [width, height] = source.part ?? [source.width, source.height];
  const validateSource: Upload['validateSource'] = (validation, _format, typeName, storable) => {
    if (UNUSABLE.has(source.kind)) validation.reject('webgl.source.invalid', VALUE);
    if (state.unpackBuffer) validation.reject('webgl.pbo.overloads', OPERATION);
    // No error is named for a combination outside the table of conversions.
    if (storable && !takesImageSource(storable.effective, typeName))
      validation.reject('webgl.source.upload', ANY_ERROR);
    else if (!storable) validation.mayReject(ANY_ERROR);
    const { skipPixels, skipRows } = state.unpack;
    const inside = skipPixels + width <= source.width && skipRows + height <= source.height;
    // The spec says neither what a part beyond the image does, nor whether rows are flipped before or after it is taken.
    if (inside && state.unpack.flipY && height < source.height) return undefinedContents;
    if (inside && !(storable?.extended && state.context.es3)) return imageSourceTexels(state, source, typeName);
    validation.mayReject(ANY_ERROR);
    return undefinedContents;
  };
  const prediction = predictUpload(state, {
    target,
    level,
    internalformat,
    size: [width, height],
    border: 0,
    format,
    type,
    validateSource,
  });
  return { ...prediction, throws: EXCEPTIONS[source.kind], mustThrow: source.kind === 'tainted' };
}
