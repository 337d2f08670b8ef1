import { functionOf } from '../gl/lookups.js';
import type { Probe } from '../gl/lookups.js';
import { SHEET_SIZE } from './glsl/carrier.js';
import type { Carrier, Shaders } from './glsl/carrier.js';
import type { Dialect } from './glsl/dialect.js';
import { Program } from './glsl/program.js';
import { carrierFor } from './glsl/stages.js';

export { dialectOf } from './glsl/dialect.js';
export type { Dialect };

/** All that it takes to draw one probe, as data. */
export interface DrawPlan {
  /** Plans with one key have one program. */
  key: string;
  shaders: () => Shaders;
  attributes: Carrier['attributes'];
  /** The units of each sampler uniform: one, or one for each element. */
  units: Record<string, number[]>;
  /** The value of each `vec4` uniform, in four numbers. A program need not use them all. */
  vectors: Record<string, number[]>;
  viewport: number[];
  command: ReturnType<Carrier['command']>;
  /** A channel's word is the pixel at (x + column * columnStride, y + row * rowStride + channel * channelStride). */
  layout: { x: number; y: number; columnStride: number; rowStride: number; channelStride: number };
}

function vec4(values: readonly number[], scale = 1): number[] {
  return [(values[0] ?? 0) * scale, (values[1] ?? 0) * scale, (values[2] ?? 0) * scale, (values[3] ?? 0) * scale];
}

export interface Size {
  width: number;
  height: number;
}

/** The pixels that a probe takes on a sheet. */
export function drawSize(probe: Probe): Size {
  const { width, height } = carrierFor(probe).cell;
  return { width: probe.columns * width, height: probe.rows * height };
}

/** Only those that a probe has a use for, since each costs a call. */
function vectorsOf(probe: Probe, x: number, y: number): DrawPlan['vectors'] {
  const { origin, across, up, gradient, gradientY, lod, divisor, component, offset, interpolated } = probe;
  const given = functionOf(probe).lod === 'gradients';
  // Multiplying in the shader would let a compiler cancel the division. Given derivatives are not divided.
  const rate = given ? 1 : divisor;
  const vectors: DrawPlan['vectors'] = {
    origin: vec4(origin, divisor),
    across: vec4(across, divisor),
    up: vec4(up, divisor),
    gradient: vec4(gradient, rate),
    place: vec4([x, y, probe.bias]),
  };
  if (given || gradientY || interpolated) vectors.gradientY = vec4(gradientY ?? [], rate);
  if ((lod ?? divisor ?? component) !== undefined) vectors.given = vec4([lod ?? 0, divisor ?? 1, component ?? 0]);
  if (offset) vectors.shift = vec4(offset);
  return vectors;
}

/** How to draw a probe into a place of its `drawSize`, whose lower left corner is at (x, y). */
export function planDraw(dialect: Dialect, target: string, probe: Probe, { x, y }: { x: number; y: number }): DrawPlan {
  const { columns, rows, origin, across, up } = probe;
  const { name, cell, shaders, attributes, fills, command } = carrierFor(probe);
  const { width, height, margin, channelStride } = cell;
  const program = new Program(dialect, target, probe);
  const key = `${name} ${program.key}`;
  const vectors = vectorsOf(probe, x, y);
  if (key.includes('fifth')) vectors.fifth = vec4([origin, across, up].map((vector) => vector[4] ?? 0));
  if (!fills) vectors.extent = vec4([columns]);
  if (program.several) vectors.shown = vec4([program.shown]);
  const units: DrawPlan['units'] = {};
  // headless-gl does not find an array by its bare name.
  const element = probe.indexing ? '[0]' : '';
  for (const uniform of program.uniforms) units[uniform.name + element] = uniform.elements.map(({ unit }) => unit);
  return {
    key,
    shaders: () => shaders(program),
    attributes,
    units,
    vectors,
    viewport: fills ? [x, y, columns * width, rows * height] : [0, 0, SHEET_SIZE, SHEET_SIZE],
    command: command(probe),
    layout: { x: x + margin, y: y + margin, columnStride: width, rowStride: height, channelStride },
  };
}
