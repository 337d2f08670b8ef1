import { functionOf } from '../gl/lookups.js';
import type { Probe } from '../gl/lookups.js';
import { targetNamed } from '../gl/targets.js';
import type { Dialect } from './glsl/dialect.js';
import { lookupCall } from './glsl/lookup-call.js';
import { CARRIERS } from './glsl/stages.js';

export { dialectOf } from './glsl/dialect.js';
export type { Dialect };

/** All that it takes to draw one probe, as data. */
export interface DrawPlan {
  /** Plans with one key have one program. */
  key: string;
  shaders: () => [stage: number, source: string][];
  /** Bound to locations 0 and up. `corner` is a corner of the viewport, and `index` counts vertices. */
  attributes: string[];
  /** The value of each `vec4` uniform, in four numbers. A program need not use them all. */
  vectors: Record<string, number[]>;
  mode: number;
  count: number;
  /** A channel's word is the pixel at (x + column * columnStride, y + row * rowStride + channel * channelStride). */
  layout: { x: number; y: number; columnStride: number; rowStride: number; channelStride: number };
}

function vec4(values: readonly number[], scale = 1): number[] {
  return [(values[0] ?? 0) * scale, (values[1] ?? 0) * scale, (values[2] ?? 0) * scale, (values[3] ?? 0) * scale];
}

/** The pixels that a probe takes on the surface. */
export function drawSize(probe: Probe): { width: number; height: number } {
  const { width, height } = CARRIERS[probe.stage ?? 'fragment'].cell(probe);
  return { width: probe.columns * width, height: probe.rows * height };
}

/** Only those that a probe has a use for, since each costs a call. */
function vectorsOf(probe: Probe, x: number, y: number): DrawPlan['vectors'] {
  const { origin, across, up, gradient, gradientY, lod, divisor, component, offset, stage } = probe;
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
  if (given || gradientY) vectors.gradientY = vec4(gradientY ?? [], rate);
  if ((lod ?? divisor ?? component) !== undefined) vectors.given = vec4([lod ?? 0, divisor ?? 1, component ?? 0]);
  if (offset) vectors.shift = vec4(offset);
  if (stage === 'vertex') vectors.extent = vec4(Object.values(drawSize(probe)));
  return vectors;
}

/** How to draw a probe into a viewport of its `drawSize`, whose lower left corner is `at`. */
export function planDraw(dialect: Dialect, name: string, probe: Probe, { x, y }: { x: number; y: number }): DrawPlan {
  const target = targetNamed(name)!;
  const { stage = 'fragment', sampler, origin, across, up } = probe;
  const { cell, shaders, attributes, mode, count } = CARRIERS[stage];
  const { width, height, margin, channelStride } = cell(probe);
  const call = lookupCall(dialect, target, probe);
  const vectors = vectorsOf(probe, x, y);
  if (call.includes('fifth')) vectors.fifth = vec4([origin, across, up].map((vector) => vector[4] ?? 0));
  return {
    key: `${name} ${sampler} ${stage} ${height} ${call}`,
    shaders: () => shaders(dialect, target, probe),
    attributes,
    vectors,
    mode,
    count: count(probe),
    layout: { x: x + margin, y: y + margin, columnStride: width, rowStride: height, channelStride },
  };
}
