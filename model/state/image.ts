import { HIGH, exactly, hull, setChannel, unspecified } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { hasDepth, isFloat } from '../formats/internal-formats.js';
import type { Format } from '../formats/internal-formats.js';
import { expand, filterStep, stepOf, store } from '../formats/storage.js';
import { isFloatType } from '../formats/pixel-types.js';
import type { PixelFormat, PixelType } from '../formats/pixel-types.js';
import { componentBits, readGroup } from '../formats/unpack.js';
import type { Layout, UnpackState } from '../formats/unpack.js';

/** Computed on demand, so that an image costs only the texels that a case looks at. Callers must not change one. */
export type Texels = (x: number, y: number, z: number) => Bounds;

/** One level of one face. */
export interface Image {
  size: readonly number[];
  internalformat: string;
  format: Format;
  /** Levels belong to one chain if their identities are equal, and do not if their families differ. */
  identity: string;
  family: string;
  /** An extension defines its format. */
  extended: boolean;
  texels: Texels;
}

const CACHED_TEXELS = 4096;

export function cached(size: readonly number[], texels: Texels): Texels {
  const width = size[0]!;
  const height = size[1]!;
  if (size.reduce((product, extent) => product * extent) > CACHED_TEXELS) return texels;
  const known: Bounds[] = [];
  return (x, y, z) => (known[(z * height + y) * width + x] ??= texels(x, y, z));
}

export function flat(bounds: Bounds): Texels {
  return () => bounds;
}

export function undefinedTexels(format: Format): Texels {
  return flat(expand(unspecified(), format));
}

/** What WebGL puts in an image that was given no data. */
export function initialTexels(format: Format): Texels {
  return flat(expand(exactly([hasDepth(format) ? 1 : 0, 0, 0, 0]), format));
}

export interface Transfer {
  memory: () => DataView;
  layout: Layout;
  height: number;
  format: PixelFormat;
  type: PixelType;
  state: UnpackState;
}

function premultiply(bounds: Bounds, { format, type }: Transfer): void {
  format.channels.forEach((channel, index) => {
    if (channel === 3) return;
    // The specs do not say what a product means for integers or signed values.
    if (format.integer || type.encoding === 'signed') return setChannel(bounds, channel, NaN);
    const alpha = bounds[3]!;
    const product = bounds[channel]! * alpha;
    if (alpha === 0 || alpha === 1) return setChannel(bounds, channel, product);
    // The product may be rounded to the source's own type.
    const step = isFloatType(type)
      ? Math.max(Math.abs(product) * 2 ** -10, 2 ** -14)
      : 1 / (2 ** componentBits(type, index) - 1);
    setChannel(bounds, channel, product - step, product + step);
  });
}

/** The texels that an upload gives a format. */
export function unpackedTexels(stored: Format, transfer: Transfer): Texels {
  const { layout, format, type, state, height } = transfer;
  const premultiplied = state.UNPACK_PREMULTIPLY_ALPHA_WEBGL && format.channels.includes(3);
  const exact = [true, true, true, true];
  format.channels.forEach((channel, index) => {
    const sameCodes =
      componentBits(type, index) === stored.bits[channel] &&
      (type.encoding === 'signed') === (stored.storage === 'snorm');
    exact[channel] =
      !(premultiplied && channel < 3) && (isFloat(stored) ? componentBits(type, index) === 0 : sameCodes);
  });
  // The specs do not say how a float becomes an index, nor whether rows are flipped before or after skipping.
  if ((format.aspect === 'stencil' && isFloatType(type)) || (state.UNPACK_FLIP_Y_WEBGL && state.UNPACK_SKIP_ROWS))
    return undefinedTexels(stored);
  // Swapping bytes is defined only for elements of up to 32 bits.
  if (state.UNPACK_SWAP_BYTES && type.encoding === 'floatAndStencil') return undefinedTexels(stored);
  let memory: DataView | undefined;
  return (x, y, z) => {
    memory ??= transfer.memory();
    const at =
      layout.start +
      z * layout.slice +
      (state.UNPACK_FLIP_Y_WEBGL ? height - 1 - y : y) * layout.row +
      x * layout.group;
    if (at + layout.group > memory.byteLength) return expand(unspecified(), stored);
    const bounds = readGroup(memory, at, format, type, state.UNPACK_SWAP_BYTES !== 0);
    if (premultiplied) premultiply(bounds, transfer);
    if (stored.base === 'DEPTH_STENCIL' && format.channels.length === 1) setChannel(bounds, 1, NaN);
    return store(bounds, stored, exact);
  };
}

export function overwritten(
  image: Image,
  [left, bottom, width, height]: readonly [number, number, number, number],
  patch: Texels,
): Image {
  const texels: Texels = (x, y, z) =>
    x >= left && x < left + width && y >= bottom && y < bottom + height
      ? patch(x - left, y - bottom, z)
      : image.texels(x, y, z);
  return { ...image, texels: cached(image.size, texels) };
}

/** Any filter may make a mipmap, so only a channel that is the same all over is known in the levels below. */
export function generatedTexels(base: Image): (levelsDown: number) => Texels {
  const { format, size, texels } = base;
  let common: Bounds | undefined;
  const flatChannels = (): Bounds => {
    const first = texels(0, 0, 0);
    let all = first;
    const varies = (channel: number): boolean =>
      all[channel] !== first[channel] || all[HIGH + channel] !== first[HIGH + channel];
    for (let z = 0; z < (size[2] ?? 1); z++) {
      for (let y = 0; y < size[1]! && !format.channels.every(varies); y++)
        for (let x = 0; x < size[0]!; x++) all = hull(all, texels(x, y, z));
    }
    for (let channel = 0; channel < 4; channel++) {
      if (varies(channel) || format.storage.endsWith('int')) setChannel(all, channel, NaN);
    }
    return all;
  };
  return (levelsDown) => {
    let level: Bounds | undefined;
    const reduce = (): Bounds => {
      const bounds = [...(common ??= flatChannels())];
      for (const channel of format.channels) {
        const magnitude = Math.max(
          ...format.channels.map((other) => Math.abs(bounds[HIGH + other]!)).filter(Number.isFinite),
          0,
        );
        // Each reduction filters and then converts.
        const drift = levelsDown * (filterStep(format, channel, magnitude) + stepOf(format, channel, magnitude));
        setChannel(bounds, channel, bounds[channel]! - drift, bounds[HIGH + channel]! + drift);
      }
      return expand(bounds, format);
    };
    return () => (level ??= reduce());
  };
}
