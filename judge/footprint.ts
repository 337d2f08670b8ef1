// The most memory that a case can make a driver hold, even one that accepts calls which it must refuse.
import { paddedBytes } from '../executor/padding.js';
import { CALLS, argumentOf, extentOf } from '../gl/calls.js';
import type { Step } from '../gl/calls.js';
import { enumName } from '../gl/enums.js';
import { listOf } from '../gl/labels.js';
import { byteLength } from '../gl/pixels.js';
import { namedArguments } from '../gl/print.js';
import { TARGETS } from '../gl/targets.js';
import type { TextureTarget } from '../gl/targets.js';
import type { Context } from '../model/context.js';
import { PIXEL_FORMATS, PIXEL_TYPES, groupBytes } from '../model/formats/pixel-types.js';

const MIB = 2 ** 20;
/** In MiB. */
export const DEFAULT_MAX_MEMORY = 256;

/** No implementation takes a side longer than this, so such an upload allocates nothing. */
export const LONGEST_SIDE = 65_536;
/** Nor does any give more samples. */
export const MOST_SAMPLES = 64;

/** The bytes of a texel as it is sent or as it is stored, whichever is more. Drivers widen small formats to four. */
export function texelBytes({ format = 0, type = 0, internalformat = 0 }: ReturnType<typeof namedArguments>): number {
  const [pixelFormat, pixelType] = [PIXEL_FORMATS.get(enumName(format)), PIXEL_TYPES.get(enumName(type))];
  const [, channels = '', bits = 0] = /^(RGBA|RGB|RG)(16|32)/.exec(enumName(internalformat)) ?? [];
  const sent = pixelFormat && pixelType ? groupBytes(pixelFormat, pixelType) : 0;
  return Math.max(4, sent, (channels.length * Number(bits)) / 8);
}

/** By the name of a target or of one of its faces. */
const KINDS = new Map<string, TextureTarget>(
  Object.entries<TextureTarget>(TARGETS).flatMap(([name, kind]) =>
    [name, ...(kind.faces ?? [])].map((one) => [one, kind] as const),
  ),
);

/** A driver may allocate the whole texture that one image implies: its base level, every level below, and each face. */
function textureBytes(step: Step, kind: TextureTarget | undefined): number {
  const named = namedArguments(step);
  const { level = 0, samples = 1 } = named;
  const size = extentOf(step);
  if (Math.min(...size) <= 0 || Math.max(...size) > LONGEST_SIDE) return 0;
  const scaled = (by: number): number[] =>
    size.map((extent, axis) => (axis < (kind?.filteredAxes ?? 2) ? Math.max(1, Math.floor(extent * 2 ** by)) : extent));
  const texels = (by: number): number => scaled(by).reduce((product, extent) => product * extent);
  const chained = kind?.mipmapped ?? false;
  const base = chained && level > 0 && Math.max(...scaled(level)) <= LONGEST_SIDE ? level : 0;
  let total = texels(base);
  for (let by = base - 1; chained && texels(by) < texels(by + 1); by--) total += texels(by);
  return total * (kind?.faces?.length ?? 1) * Math.min(Math.max(samples, 1), MOST_SAMPLES) * texelBytes(named);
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
