// The steps that cases about multisample textures share.
import type { Step } from '../../gl/calls.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import type { ProbeRequest } from '../../gl/lookups.js';
import type { Profile } from '../../gl/profiles.js';
import type { Context } from '../../model/context.js';
import { FORMATS, hasDepth, isColor, isFloat, isInteger } from '../../model/formats/internal-formats.js';
import type { Format } from '../../model/formats/internal-formats.js';
import { promisedSamples } from '../../model/formats/multisample-formats.js';
import { rangeOf } from '../../model/formats/storage.js';
import type { Rectangle } from '../../model/state/framebuffer.js';
import { BIND, COLOR0, FRAMEBUFFER, STATUS, attach } from '../attachments/scenes.js';
import { MULTISAMPLE, MULTISAMPLE_ARRAY, gl, sampleWith } from '../framework/steps.js';

export const MS = MULTISAMPLE;
export const MS_ARRAY = MULTISAMPLE_ARRAY;
export const MS_TARGETS = [MS, MS_ARRAY] as const;
export type MultisampleTarget = (typeof MS_TARGETS)[number];

export const MS_SIZES = { [MS]: [5, 3], [MS_ARRAY]: [5, 3, 2] } as const;

/** A format for each kind of sampler and attachment. */
export const MS_KINDS = [
  'RGBA8',
  'RG16F',
  'RGBA16I',
  'R32UI',
  'DEPTH_COMPONENT16',
  'DEPTH24_STENCIL8',
  'STENCIL_INDEX8',
] as const;

export const UNBIND = gl.bindFramebuffer(FRAMEBUFFER, null);

export type Maker = 'storage' | 'image' | 'named';

export function makersOn(profile: Profile): Maker[] {
  return profile === 'gl45' ? ['storage', 'image', 'named'] : ['storage'];
}

/** A multisample texture, as a case asks for it. */
export interface Scene {
  target: MultisampleTarget;
  internalformat: EnumName;
  samples: number;
  size: readonly number[];
  fixed: boolean;
  maker: Maker;
  label: string;
}

/** By default it has four samples, or as many as the context is sure to give. */
export function scene(context: Context, given: Partial<Scene> = {}): Scene {
  const { target = MS, internalformat = 'RGBA8', fixed = true, maker = 'storage', label = 'texture' } = given;
  const { samples = Math.min(4, promisedSamples(context, internalformat) || 2), size = MS_SIZES[target] } = given;
  return { target, internalformat, samples, size, fixed, maker, label };
}

/** The call that gives a texture its image. The size has as many extents as the call takes. */
export function define(
  { maker, label, samples, size, fixed, ...own }: Scene,
  target: Enum = own.target,
  internalformat: Enum = own.internalformat,
): Step {
  const [width = 0, height = 0, depth] = size;
  const start = [samples, internalformat, width, height] as const;
  const last = Number(fixed);
  if (maker === 'named')
    return depth === undefined
      ? gl.textureStorage2DMultisample(label, ...start, last)
      : gl.textureStorage3DMultisample(label, ...start, depth, last);
  const stem = maker === 'image' ? 'texImage' : 'texStorage';
  return depth === undefined
    ? gl[`${stem}2DMultisample`](target, ...start, last)
    : gl[`${stem}3DMultisample`](target, ...start, depth, last);
}

export function bind({ target, label }: Scene): Step {
  return gl.bindTexture(target, label);
}

export function askSamples(target: Enum): Step {
  return gl.getTexLevelParameter(target, 0, 'TEXTURE_SAMPLES');
}

export function askMost({ target, internalformat }: Scene): Step {
  return gl.getInternalformativ(target, internalformat, 'SAMPLES', 1);
}

/** Asking for the count tells the model how many samples the implementation chose. */
export function create(own: Scene): Step[] {
  return [bind(own), define(own), askSamples(own.target)];
}

/** What the calls that make an image set. */
export function describeImage(target: Enum): Step[] {
  const pnames = ['WIDTH', 'HEIGHT', 'DEPTH', 'INTERNAL_FORMAT', 'SAMPLES', 'FIXED_SAMPLE_LOCATIONS'] as const;
  return pnames.map((pname) => gl.getTexLevelParameter(target, 0, `TEXTURE_${pname}`));
}

function formatOf({ internalformat }: Scene): Format {
  return FORMATS.get(internalformat)!;
}

export function pointFor(own: Scene): EnumName {
  const format = formatOf(own);
  if (isColor(format)) return COLOR0;
  if (format.base === 'DEPTH_STENCIL') return 'DEPTH_STENCIL_ATTACHMENT';
  return hasDepth(format) ? 'DEPTH_ATTACHMENT' : 'STENCIL_ATTACHMENT';
}

export function attachLayer(own: Scene, layer = 0): Step {
  return attach(own.target, { point: pointFor(own), label: own.label, layer });
}

/** Spread evenly between 0 and 1, and far apart for neighbouring seeds. */
function fraction(seed: number): number {
  return (seed * 0.618_034) % 1;
}

/** Values that use the range and the precision of a format. */
function colorFor(format: Format, seed: number): number[] {
  return [0, 1, 2, 3].map((channel) => {
    const part = fraction(seed + 17 * channel);
    if (isInteger(format)) {
      const [least, most] = rangeOf(format, channel);
      return Math.min(most, least + Math.floor(part * (most - least + 1)));
    }
    return Number((isFloat(format) ? part * 300 - 40 : part).toFixed(5));
  });
}

function depthFor(seed: number): number {
  return Number(fraction(seed).toFixed(5));
}

function stencilFor(seed: number): number {
  return Math.floor(fraction(seed + 5) * 256);
}

/** Draws a value of its seed into every component that the attached image has. */
export function drawValue(own: Scene, box: Rectangle, seed: number): Step {
  const format = formatOf(own);
  const quad = [...box, isColor(format) ? colorFor(format, seed) : [0, 0, 0, 0], depthFor(seed)] as const;
  if (format.base.includes('STENCIL')) return gl.drawStencilQuad(...quad, stencilFor(seed));
  return gl[format.storage === 'int' ? 'drawIntQuad' : format.storage === 'uint' ? 'drawUintQuad' : 'drawQuad'](
    ...quad,
  );
}

export function clearValue(own: Scene, seed: number): Step {
  const format = formatOf(own);
  if (format.base === 'DEPTH_STENCIL') return gl.clearBufferfi('DEPTH_STENCIL', 0, depthFor(seed), stencilFor(seed));
  if (hasDepth(format)) return gl.clearBufferfv('DEPTH', 0, [depthFor(seed)]);
  if (!isColor(format)) return gl.clearBufferiv('STENCIL', 0, [stencilFor(seed)]);
  const suffix = format.storage === 'int' ? 'iv' : format.storage === 'uint' ? 'uiv' : 'fv';
  return gl[`clearBuffer${suffix}`]('COLOR', 0, colorFor(format, seed));
}

export function masked(...steps: Step[]): Step[] {
  return [gl.enable('SAMPLE_MASK'), ...steps, gl.disable('SAMPLE_MASK')];
}

function upTo(count = 1): number[] {
  return Array.from({ length: count }, (_, i) => i);
}

/** Gives each sample of each layer a value of its own, and some samples of a row and of a column yet others. */
export function fill(own: Scene, seed = 1): Step[] {
  const [width = 1, height = 1, layers] = own.size;
  const drawn = upTo(layers).flatMap((layer) => {
    const first = seed + layer * (own.samples + 2);
    const draws: [mask: number, box: Rectangle][] = [
      ...upTo(own.samples).map((sample): [number, Rectangle] => [1 << sample, [0, 0, width, height]]),
      [0b0101, [1, 0, width, 1]],
      [0b1011, [2, 1, 1, height]],
    ];
    return [
      attachLayer(own, layer),
      STATUS,
      ...masked(...draws.flatMap(([mask, box], i) => [gl.sampleMaski(0, mask), drawValue(own, box, first + i)])),
    ];
  });
  return [gl.bindFramebuffer(FRAMEBUFFER, `for ${own.label}`), ...drawn, UNBIND];
}

/** Fetches every sample of every texel, from the aspect that the texture now gives. */
export function fetchSamples({ target, size, samples }: Scene, request: ProbeRequest = {}): Step[] {
  const [columns, rows, layers] = size;
  const grid = { function: 'texelFetch', columns, rows, across: [1], up: [0, 1], ...request } as const;
  return upTo(layers).flatMap((layer) =>
    upTo(samples).map((sample) => sampleWith(target, grid, { origin: [0, 0, layer, sample] })),
  );
}

/** The same, for both aspects of a texture that has depth and stencil. */
export function fetchAll(own: Scene, request: ProbeRequest = {}): Step[] {
  if (formatOf(own).base !== 'DEPTH_STENCIL') return fetchSamples(own, request);
  return (['STENCIL_INDEX', 'DEPTH_COMPONENT'] as const).flatMap((mode) => [
    gl.texParameteri(own.target, 'DEPTH_STENCIL_TEXTURE_MODE', mode),
    ...fetchSamples(own, request),
  ]);
}

/** The steps, with a layer attached to the framebuffer that they draw to or read from. */
export function withAttached(own: Scene, steps: readonly Step[], layer = 0): Step[] {
  return [BIND, attachLayer(own, layer), STATUS, ...steps, UNBIND];
}
