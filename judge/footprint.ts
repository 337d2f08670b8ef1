// The most memory that a case can make a driver hold, even one that accepts calls which it must refuse.
import { paddedBytes } from '../executor/padding.js';
import { CALLS, argumentOf, extentOf } from '../gl/calls.js';
import type { Step } from '../gl/calls.js';
import { ENUM_NAMES, enumName } from '../gl/enums.js';
import { listOf } from '../gl/labels.js';
import { byteLength } from '../gl/pixels.js';
import { TARGETS } from '../gl/targets.js';
import type { TextureTarget } from '../gl/targets.js';
import { clamp } from '../model/bounds.js';
import type { Context } from '../model/context.js';
import { PIXEL_FORMATS, PIXEL_TYPES, groupBytes } from '../model/formats/pixel-types.js';

const MIB = 2 ** 20;
/** In MiB. */
export const DEFAULT_MAX_MEMORY = 256;

/** No implementation takes a side longer than this, so such an upload allocates nothing. */
export const LONGEST_SIDE = 65_536;
/** Nor does any give more samples. */
export const MOST_SAMPLES = 64;

/** Of the formats with 16 or 32 bits in each of several channels. */
const WIDE_BYTES = new Map<string, number>(
  ENUM_NAMES.flatMap((name) => {
    const [, channels, bits] = /^(RGBA|RGB|RG)(16|32)/.exec(name) ?? [];
    return channels ? [[name, (channels.length * Number(bits)) / 8] as const] : [];
  }),
);

/** The bytes of a texel as it is sent or as it is stored, whichever is more. Drivers widen small formats to four. */
export function texelBytes(step: Step): number {
  const format = PIXEL_FORMATS.get(enumName(argumentOf(step, 'format') ?? 0));
  const type = PIXEL_TYPES.get(enumName(argumentOf(step, 'type') ?? 0));
  const stored = WIDE_BYTES.get(enumName(argumentOf(step, 'internalformat') ?? 0)) ?? 0;
  return Math.max(4, format && type ? groupBytes(format, type) : 0, stored);
}

/** By the name of a target or of one of its faces. */
const KINDS = new Map<string, TextureTarget>(
  Object.entries<TextureTarget>(TARGETS).flatMap(([name, kind]) =>
    [name, ...(kind.faces ?? [])].map((one) => [one, kind] as const),
  ),
);

/** The texels of a level whose first `axes` extents are `scale` times these. */
function texelsAt(size: readonly number[], axes: number, scale: number): number {
  let texels = 1;
  for (let axis = 0; axis < size.length; axis++)
    texels *= axis < axes ? Math.max(1, Math.floor(size[axis]! * scale)) : size[axis]!;
  return texels;
}

/** A driver may allocate the whole texture that one image implies: its base level, every level below, and each face. */
function textureBytes(step: Step, kind: TextureTarget | undefined): number {
  const size = extentOf(step);
  if (size.some((extent) => extent <= 0 || extent > LONGEST_SIDE)) return 0;
  const { filteredAxes = 2, mipmapped = false, faces } = kind ?? {};
  const implied = mipmapped ? 2 ** Math.max(argumentOf(step, 'level') ?? 0, 0) : 1;
  let scale = size.every((extent, axis) => axis >= filteredAxes || extent * implied <= LONGEST_SIDE) ? implied : 1;
  let total = 0;
  for (let above = Infinity, texels; (texels = texelsAt(size, filteredAxes, scale)) < above; scale /= 2) {
    total += above = texels;
    if (!mipmapped) break;
  }
  return total * (faces?.length ?? 1) * clamp(argumentOf(step, 'samples') ?? 1, 1, MOST_SAMPLES) * texelBytes(step);
}

/** In bytes: each texture and renderbuffer at its largest, every buffer, and the memory that a native driver is lent. */
export function footprintOf(context: Context, steps: readonly Step[]): number {
  const bound = new Map<TextureTarget | undefined, unknown>();
  const kindsByLabel = new Map<unknown, TextureTarget | undefined>();
  const largest = new Map<unknown, number>();
  let bytes = context.webgl ? 0 : paddedBytes(steps);
  for (const step of steps) {
    const { effect, footprint } = CALLS[step.call];
    if (step.call === 'bufferData') bytes += byteLength(step.args[1]);
    const allocates = footprint.storage === 'image' || footprint.storage === 'levels';
    if (!allocates && effect !== 'bind' && effect !== 'create') continue;
    const target = enumName(argumentOf(step, 'target') ?? 0);
    const label = argumentOf(step, 'texture');
    const kind = KINDS.get(target) ?? kindsByLabel.get(label);
    if (!allocates) {
      for (const one of listOf(step) ?? [label]) if (one && !kindsByLabel.has(one)) kindsByLabel.set(one, kind);
      if (label !== undefined) bound.set(kind, label);
    } else if (!target.startsWith('PROXY_')) {
      // An image whose texture is not known is counted on its own.
      const owner = label ?? (kind && bound.get(kind)) ?? step;
      largest.set(owner, Math.max(largest.get(owner) ?? 0, textureBytes(step, kind)));
    }
  }
  for (const one of largest.values()) bytes += one;
  return bytes;
}

/** Why these steps are not to be played, if they may need more than `maxMemory` MiB. */
export function oversize(context: Context, steps: readonly Step[], maxMemory = DEFAULT_MAX_MEMORY): string | undefined {
  const needed = Math.ceil(footprintOf(context, steps) / MIB);
  return needed > maxMemory ? `needs --max-memory ${needed}, since a driver may allocate that many MiB` : undefined;
}
