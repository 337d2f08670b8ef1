// What a case will cost to play and judge, told from its steps alone. A few short calls can ask for a great deal.
import { LONGEST_SIDE, MOST_SAMPLES, texelBytes } from '../judge/footprint.js';
import { CALLS, argumentOf, extentOf } from '../gl/calls.js';
import type { Step } from '../gl/calls.js';
import { enumName } from '../gl/enums.js';
import { byteLength, isArray } from '../gl/pixels.js';
import { renders } from '../gl/rows/attachments.js';
import { namedArguments } from '../gl/print.js';

export interface Cost {
  /** Of images and buffers, in the client and in the implementation. */
  bytes: number;
  /** Those that the model works out, to judge what the case looks at. */
  texels: number;
}

export const MOST_PER_CASE: Cost = { bytes: 256 * 2 ** 20, texels: 16 * 2 ** 20 };
export const MOST_PER_RUN: Cost = { bytes: 8 * 2 ** 30, texels: 128 * 2 ** 20 };

const TEXELS_PER_LOOKUP = 16;
/** The model finds a texel by going back through the partial updates. This many cost as much as the texel does. */
const UPDATES_PER_TEXEL = 16;
/** The longest sides of a region and of a probe that the model fills in. */
const [DEFAULT_REGION, DEFAULT_PROBE] = [512, 32];

interface Image {
  width: number;
  height: number;
  texels: number;
  bytes: number;
}

const NO_IMAGE: Image = { width: 1, height: 1, texels: 0, bytes: 0 };

function imageOf(step: Step): Image {
  const { client, storage: allocates } = CALLS[step.call].footprint;
  if (client === 'none' && allocates === 'none') return NO_IMAGE;
  const [width, height, depth] = extentOf(step);
  const named = namedArguments(step);
  const { target = 0, levels = 1, samples = 1 } = named;
  if (Math.min(width, height, depth) <= 0 || Math.max(width, height, depth) > LONGEST_SIDE) return NO_IMAGE;
  // A call that names its texture may be making a cube.
  const faces = allocates === 'levels' && ['TEXTURE_CUBE_MAP', 'NONE'].includes(enumName(target)) ? 6 : 1;
  const copies = levels > 1 ? 4 / 3 : Math.min(Math.max(samples, 1), MOST_SAMPLES);
  const texels = width * height * depth * faces;
  return {
    width,
    height,
    texels,
    bytes: Math.ceil(texels * copies * texelBytes(step)),
  };
}

/** Which texture a step touches is not known here, so the largest so far stands for it. */
export function costOf(steps: readonly Step[]): Cost {
  const cost = { bytes: 0, texels: 0 };
  const largest = { ...NO_IMAGE };
  let updates = 0;
  /** The bytes of the largest buffer. */
  let buffer = 0;
  /** The model goes through a mipmap's base at the next look, at about half the cost of judging it. */
  let reduced = 0;
  /** An upload pays for one pass of the implementation over its image. */
  let paid = false;
  const look = (texels: number): void => {
    cost.texels += (texels + reduced) * (1 + Math.floor(updates / UPDATES_PER_TEXEL));
    reduced = 0;
  };
  const seen = (side: 'width' | 'height', most: number): number => Math.min(largest[side], most);
  for (const step of steps) {
    const { effect, attaches, footprint } = CALLS[step.call];
    if (step.call === 'bufferData') {
      cost.bytes += byteLength(step.args[1]);
      buffer = Math.max(buffer, byteLength(step.args[1]));
    } else if (step.call === 'bufferSubData') {
      // The model copies the whole buffer.
      cost.bytes += Math.max(buffer, byteLength(step.args[2]));
    } else if (footprint.client === 'packed') {
      // A pack buffer is copied before the call and after it, and a read by name may take six faces.
      const destination = argumentOf(step, 'destination') ?? null;
      cost.bytes += isArray(destination) ? byteLength(destination) : 2 * buffer;
      look(largest.texels * (argumentOf(step, 'texture') === undefined ? 1 : 6));
    } else if (step.call === 'readTexels') {
      const { width = seen('width', DEFAULT_REGION), height = seen('height', DEFAULT_REGION) } = step.args[2];
      look(width * height);
    } else if (step.call === 'sample') {
      const { origin, columns = 1, rows = 1 } = step.args[1];
      look(
        (origin ? columns * rows : seen('width', DEFAULT_PROBE) * seen('height', DEFAULT_PROBE)) * TEXELS_PER_LOOKUP,
      );
    } else if (footprint.storage === 'mipmaps' || attaches || renders(step.call)) {
      if (renders(step.call)) updates++;
      else if (!attaches) reduced = Math.ceil(largest.texels / 2);
      if (!paid) cost.bytes += largest.bytes;
      paid = false;
    } else {
      const image = imageOf(step);
      const pixels = argumentOf(step, 'pixels') ?? argumentOf(step, 'texel') ?? null;
      cost.bytes += Math.max(image.bytes, isArray(pixels) ? byteLength(pixels) : 0);
      if (effect === 'write') updates++;
      paid ||= image.bytes >= largest.bytes;
      for (const key of ['width', 'height', 'texels', 'bytes'] as const)
        largest[key] = Math.max(largest[key], image[key]);
    }
  }
  return cost;
}

/** So many steps hold about as much memory as a case at its limits does. */
const HEAVY_STEPS = 100_000;

/** The share of one case's limits that these steps take, from 0 to 1. */
export function weightOf(steps: readonly Step[]): number {
  const { bytes, texels } = costOf(steps);
  return Math.max(bytes / MOST_PER_CASE.bytes, texels / MOST_PER_CASE.texels, steps.length / HEAVY_STEPS);
}

/** Which limit a cost is past, if any. */
export function excessOf({ bytes, texels }: Cost, most: Cost): string | undefined {
  if (bytes > most.bytes) return `images and buffers come to ${bytes} bytes, and the limit is ${most.bytes}`;
  return texels > most.texels
    ? `lookups and reads come to ${texels} texels, and the limit is ${most.texels}`
    : undefined;
}
