// What the levels that glGenerateMipmap makes may hold.
import { HIGH, copyOf, hull, setChannel } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { MIPMAP_REACH, SRGB_MIPMAP_STEP } from '../precision.js';
import { linearOf } from '../sampling/shading.js';
import { expand, filterStep, stepOf } from '../formats/storage.js';
import { isInteger } from '../formats/internal-formats.js';
import type { Format } from '../formats/internal-formats.js';
import { flatBlocks, ifAlike, withLoss } from './compression.js';
import { boxOf, converted, fromTexels, remembered, undefinedContents } from './contents.js';
import type { Contents, Texels } from './contents.js';
import type { Image } from './image.js';
import { filteredAxes, levelSize } from './targets.js';

/** In a larger layer, following every texel down the chain would cost more than it can show. */
const MOST_FOLLOWED_TEXELS = 128 * 128;

/** Shrinks one axis. Each texel is made of those that a filter may reach from it. */
function shrunk(texels: Texels, axis: number, from: number, to: number, merge: typeof hull): Texels {
  return (x, y, z) => {
    const place = axis === 0 ? x : axis === 1 ? y : z;
    const first = Math.max(0, Math.floor(((place - MIPMAP_REACH) * from) / to));
    const last = Math.min(from - 1, Math.ceil(((place + 1 + MIPMAP_REACH) * from) / to));
    let all: Bounds | undefined;
    for (let i = first; i <= last; i++)
      all = merge(all, texels(axis === 0 ? i : x, axis === 1 ? i : y, axis === 2 ? i : z));
    return all!;
  };
}

function nextLevel(above: Texels, from: readonly number[], to: readonly number[], merge = hull): Texels {
  const size = [...from];
  return to.reduce((texels, extent, axis) => {
    if (extent === from[axis]) return texels;
    size[axis] = extent;
    return remembered(size, shrunk(texels, axis, from[axis]!, extent, merge));
  }, above);
}

/** Knows only the channels that are the same all over a layer, and stops looking when none is left. */
function flatChannels({ format, size, texels }: Image, axes: number): Texels {
  const { width, height, depth } = boxOf(size.slice(0, axes));
  const layers: Bounds[] = [];
  const scan = (layer: number): Bounds => {
    const [bottom, front] = axes === 1 ? [layer, 0] : [0, layer];
    const first = texels(0, bottom, front);
    let all = copyOf(first);
    const varies = (c: number): boolean => all[c] !== first[c] || all[HIGH + c] !== first[HIGH + c];
    for (let row = 0; row < height * depth && !format.channels.every(varies); row++) {
      const [y, z] = [bottom + (row % height), front + Math.floor(row / height)];
      for (let x = 0; x < width; x++) all = hull(texels(x, y, z), all);
    }
    for (const channel of format.channels.filter(varies)) setChannel(all, channel, NaN);
    return all;
  };
  return (...at) => (layers[at[axes] ?? 0] ??= scan(at[axes] ?? 0));
}

/** Each reduction filters and then converts, and both may round. */
function rounded(texel: Bounds, format: Format, reductions: number): Bounds {
  const bounds = copyOf(texel);
  let magnitude = 0;
  for (const channel of format.channels)
    for (let end = channel; end < 8; end += HIGH)
      if (Number.isFinite(texel[end])) magnitude = Math.max(magnitude, Math.abs(texel[end]!));
  for (const channel of format.channels) {
    const low = texel[channel]!;
    const high = texel[HIGH + channel]!;
    const step = stepOf(format, channel, magnitude);
    // The darker an sRGB value, the more of its own steps one step of the decoded value is.
    const blend =
      format.srgb && channel < 3
        ? Math.max(step, (SRGB_MIPMAP_STEP * step) / (linearOf(low) - linearOf(low - step)))
        : filterStep(format, channel, magnitude);
    const stencil = format.base === 'DEPTH_STENCIL' && channel === 1;
    const drift = stencil || !Number.isFinite(low + high) ? NaN : reductions * (blend + step);
    setChannel(bounds, channel, low - drift, high + drift);
  }
  return expand(bounds, format);
}

/** Each level may be made from the one above as it was compressed, so a block is known only if all before it were. */
function compressedReductions(target: string, { format, size, texels }: Image, count: number): Contents[] {
  let level = texels;
  return Array.from({ length: count }, (_, above) => {
    const [from, to] = [levelSize(target, size, above), levelSize(target, size, above + 1)];
    level = flatBlocks(format, to, nextLevel(level, from, to, ifAlike));
    return withLoss(format, level, above + 1);
  });
}

/**
 * The contents of `count` levels below a base image. Any filter may make them, so a texel is only known to lie among
 * the values near it in the level above, in its own layer. That holds for sRGB whether or not it is decoded first.
 */
export function reductions(target: string, base: Image, count: number): Contents[] {
  const { format, size } = base;
  const axes = filteredAxes(target);
  const followed = size.slice(0, axes).reduce((product, extent) => product * extent) <= MOST_FOLLOWED_TEXELS;
  if (format.compressed && followed) return compressedReductions(target, base, count);
  // No spec says how to filter integers or stencil.
  const open = isInteger(format) || format.base === 'STENCIL_INDEX' || format.compressed;
  const flat = flatChannels(base, axes);
  let level = remembered(size, base.texels);
  return Array.from({ length: count }, (_, above) => {
    if (open) return undefinedContents(format);
    level =
      followed || above === 0
        ? nextLevel(level, levelSize(target, size, above), levelSize(target, size, above + 1))
        : flat;
    return fromTexels(
      format,
      converted(level, (texel) => rounded(texel, format, above + 1)),
    );
  });
}
