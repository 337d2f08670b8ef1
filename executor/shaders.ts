import type { Probe, SamplerKind } from '../gl/lookups.js';
import type { Profile } from '../gl/profiles.js';

/**
 * Each lookup gets a cell of pixels. The middle column holds the result, one channel's 32 bits to an RGBA8 pixel, in
 * rows 1 to 4. The pixels around them differ only by the gradient, so every way of taking derivatives gives it.
 * Discarding those also spares llvmpipe the second version that it compiles of any shader that cannot discard.
 */
export const CELL = { width: 3, height: 6 } as const;

export type Dialect = '100' | '300 es' | '450 core';

export function dialectOf(profile: Profile, version: number): Dialect {
  return profile === 'gl45' ? '450 core' : version < 30 ? '100' : '300 es';
}

const TARGETS: Record<string, { suffix: string; plain: string; shadow?: string }> = {
  TEXTURE_2D: { suffix: '2D', plain: 'xy', shadow: 'xyw' },
  TEXTURE_CUBE_MAP: { suffix: 'Cube', plain: 'xyz', shadow: 'xyzw' },
  TEXTURE_3D: { suffix: '3D', plain: 'xyz' },
  TEXTURE_2D_ARRAY: { suffix: '2DArray', plain: 'xyz', shadow: 'xyzw' },
  TEXTURE_1D_ARRAY: { suffix: '1DArray', plain: 'xy', shadow: 'xyw' },
  TEXTURE_RECTANGLE: { suffix: '2DRect', plain: 'xy', shadow: 'xyw' },
};

/** 1.00 is the default, and headless-gl puts its own lines in front, where a directive would be an error. */
function versionLine(dialect: Dialect): string {
  return dialect === '100' ? '' : `#version ${dialect}\n`;
}

export function vertexShader(dialect: Dialect): string {
  return `${versionLine(dialect)}${dialect === '100' ? 'attribute' : 'in'} vec2 corner;
void main() { gl_Position = vec4(corner, 0.0, 1.0); }
`;
}

// GLSL ES 1.00 has no bit operations. Scaling by powers of two is exact, so it can find the exponent that way.
const SCALINGS = [32, 16, 8, 4, 2, 1].map((bits) => {
  const power = `${2 ** bits}.0`;
  return `  if (size >= ${power}) { size *= 1.0 / ${power}; exponent += ${bits}.0; }
  if (size < 2.0 / ${power}) { size *= ${power}; exponent -= ${bits}.0; }`;
});
const PACK_FLOAT = `vec4 pack(float value) {
  float size = abs(value), exponent = 127.0;
${SCALINGS.join('\n')}
  if (size < 1.0) return vec4(0.0);
  if (!(size < 2.0)) return vec4(255.0);
  float high = (size - 1.0) * 128.0, middle = fract(high) * 256.0, low = fract(middle) * 256.0;
  float odd = fract(exponent * 0.5) * 256.0;
  return floor(vec4(low, middle, high, exponent * 0.5)) + vec4(0.0, 0.0, odd, value < 0.0 ? 128.0 : 0.0);
}`;
const PACK_BITS = `out vec4 color;
vec4 pack(uint bits) { return vec4((uvec4(bits) >> uvec4(0u, 8u, 16u, 24u)) & 255u); }`;

export function fragmentShader(dialect: Dialect, target: string, kind: SamplerKind): string {
  const { suffix, plain, shadow } = TARGETS[target]!;
  const old = dialect === '100';
  const prefix = kind === 'int' ? 'i' : kind === 'uint' ? 'u' : '';
  const lookup = `texture${old ? suffix : ''}(image, at.${kind === 'shadow' ? shadow : plain}${suffix === 'Cube' ? ', place.z' : ''})`;
  const channel = 'within.y < 1.5 ? texel.r : within.y < 2.5 ? texel.g : within.y < 3.5 ? texel.b : texel.a';
  return `${versionLine(dialect)}precision highp float;
precision highp int;
uniform highp ${prefix}sampler${suffix}${kind === 'shadow' ? 'Shadow' : ''} image;
uniform vec4 origin, across, up, gradient, place;
${old ? PACK_FLOAT : PACK_BITS}
void main() {
  vec2 size = vec2(${CELL.width}.0, ${CELL.height}.0);
  vec2 pixel = floor(gl_FragCoord.xy) - place.xy;
  vec2 cell = floor((pixel + 0.5) / size);
  vec2 within = pixel - cell * size;
  vec4 at = origin + cell.x * across + cell.y * up + (within.x - 1.0) * gradient;
  ${prefix}vec4 texel = ${prefix}vec4(${lookup});
  if (within.x != 1.0) discard;
  ${old ? 'gl_FragColor' : 'color'} = pack(${old ? '' : prefix ? 'uint' : 'floatBitsToUint'}(${channel})) / 255.0;
}
`;
}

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

const [VERTEX_SHADER, FRAGMENT_SHADER, TRIANGLE_STRIP] = [0x8b31, 0x8b30, 5];

function vec4(values: readonly number[]): number[] {
  return [values[0] ?? 0, values[1] ?? 0, values[2] ?? 0, values[3] ?? 0];
}

/** The pixels that a probe takes on the surface. */
export function drawSize({ columns, rows }: Probe): { width: number; height: number } {
  return { width: columns * CELL.width, height: rows * CELL.height };
}

/** How to draw a probe into a viewport of its `drawSize`, whose lower left corner is `at`. */
export function planDraw(dialect: Dialect, target: string, probe: Probe, { x, y }: { x: number; y: number }): DrawPlan {
  return {
    key: `${target} ${probe.sampler}`,
    shaders: () => [
      [VERTEX_SHADER, vertexShader(dialect)],
      [FRAGMENT_SHADER, fragmentShader(dialect, target, probe.sampler)],
    ],
    attributes: ['corner'],
    vectors: {
      origin: vec4(probe.origin),
      across: vec4(probe.across),
      up: vec4(probe.up),
      gradient: vec4(probe.gradient),
      place: vec4([x, y, probe.bias]),
    },
    mode: TRIANGLE_STRIP,
    count: 4,
    layout: { x: x + 1, y: y + 1, columnStride: CELL.width, rowStride: CELL.height, channelStride: 1 },
  };
}
