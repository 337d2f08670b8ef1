export const ARRAYS = {
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};
export type ArrayName = keyof typeof ARRAYS;
export type TypedArray = InstanceType<(typeof ARRAYS)[ArrayName]>;

/** JSON has no spelling for the special floats, so they travel as text. */
export type Element = number | 'NaN' | 'Infinity' | '-Infinity';

/** Client memory. */
export interface PixelArray {
  array: ArrayName;
  values: readonly Element[];
  /** The number of elements, when `values` repeats to fill them. */
  length?: number;
  /** Where the array starts within its allocation. */
  byteOffset?: number;
  /** WebGL 2's tenth argument to texImage2D. */
  srcOffset?: number;
}

/** Client memory, a byte offset into the bound unpack buffer, or no data. */
export type Pixels = PixelArray | { offset: number } | null;

export const SOURCE_KINDS = [
  'ImageData',
  'canvas',
  'OffscreenCanvas',
  'image',
  'ImageBitmap',
  'WebGLCanvas',
  'VideoFrame',
  'video',
  'detached',
  'closed',
  'tainted',
  'null',
] as const;

/** A DOM image, top row first. A video and its frame are opaque. The last four kinds are sources that WebGL must refuse. */
export interface ImageSource {
  kind: (typeof SOURCE_KINDS)[number];
  width: number;
  height: number;
  rgba: readonly number[];
  /** The width and height for WebGL 2's overload that takes them. */
  part?: readonly [number, number];
}

export function isArray(pixels: Pixels): pixels is PixelArray {
  return pixels !== null && 'array' in pixels;
}

export function elementCount(data: PixelArray): number {
  return data.length ?? data.values.length;
}

export function byteLength(data: PixelArray): number {
  return elementCount(data) * ARRAYS[data.array].BYTES_PER_ELEMENT;
}

/** Writes the data into `buffer`, or a new one, and returns the view of it. */
export function materialise(data: PixelArray, buffer?: ArrayBuffer): TypedArray {
  const start = data.byteOffset ?? 0;
  const length = elementCount(data);
  const view = new ARRAYS[data.array](buffer ?? new ArrayBuffer(start + byteLength(data)), start, length);
  const period = Math.min(data.values.length, length);
  // An array converts the special floats' names as it takes them.
  view.set((period < data.values.length ? data.values.slice(0, period) : data.values) as number[]);
  for (let filled = period; filled > 0 && filled < length; filled *= 2) view.copyWithin(filled, 0, filled);
  return view;
}

export function bytesOf(view: ArrayBufferView): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

/** The srcLengthOverride that stands for an imageSize in WebGL 2. It counts elements, and 0 means all that are left. */
export function lengthOverride(data: PixelArray, imageSize: number): number {
  return Math.ceil(imageSize / ARRAYS[data.array].BYTES_PER_ELEMENT) >>> 0;
}
