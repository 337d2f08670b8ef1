// For each stage, the program that carries a grid of lookups to the probe surface, and how it is drawn.
import { GL } from '../../gl/enums.js';
import { functionOf, samplerType, takesDerivatives } from '../../gl/lookups.js';
import type { Probe } from '../../gl/lookups.js';
import type { Stage } from '../../gl/stages.js';
import type { TextureTarget } from '../../gl/targets.js';
import { directives } from './dialect.js';
import type { Dialect } from './dialect.js';
import { lookupCall } from './lookup-call.js';
import { PACK_BITS, PACK_FLOAT } from './pack.js';

const POINTS = 0;
export const TRIANGLE_STRIP = 5;

/** The pixels of one lookup. Each channel's 32 bits go to one RGBA8 pixel. */
export interface Cell {
  width: number;
  height: number;
  /** How far the first channel is from the lower left corner, on both axes. */
  margin: number;
  channelStride: number;
}

export interface Carrier {
  cell: (probe: Probe) => Cell;
  shaders: (dialect: Dialect, target: TextureTarget, probe: Probe) => [stage: number, source: string][];
  attributes: string[];
  mode: number;
  count: (probe: Probe) => number;
}

/**
 * The middle column holds the result, in rows 1 to 4. The pixels around those differ only by the gradient, so every way
 * of taking derivatives gives it. Discarding them also spares llvmpipe the second version that it compiles of any
 * shader that cannot discard.
 */
const SHORT_CELL: Cell = { width: 3, height: 6, margin: 1, channelStride: 1 };
/** With a derivative in y, each channel needs neighbours of its own above and below. */
const TALL_CELL: Cell = { width: 3, height: 12, margin: 1, channelStride: 3 };
const POINT_CELL: Cell = { width: 1, height: 4, margin: 0, channelStride: 1 };

function fragmentCell(probe: Probe): Cell {
  return takesDerivatives(probe) && probe.gradientY?.some(Boolean) ? TALL_CELL : SHORT_CELL;
}

/** What the stage that looks declares. `body` says which of the rarer uniforms it needs. */
function declarations(target: TextureTarget, { sampler }: Probe, body: string): string {
  const rarer = ['gradientY', 'given', 'shift', 'fifth', 'extent'].filter((name) => body.includes(name));
  return `precision highp float;
precision highp int;
uniform highp ${samplerType(target, sampler)} image;
uniform vec4 ${['origin', 'across', 'up', 'gradient', 'place', ...rarer].join(', ')};`;
}

function texelLine(dialect: Dialect, target: TextureTarget, probe: Probe): string {
  const type = `${probe.sampler === 'int' ? 'i' : probe.sampler === 'uint' ? 'u' : ''}vec4`;
  return `${type} texel = ${type}(${lookupCall(dialect, target, probe)});`;
}

/** The colour that holds one channel of `texel`: red where `row` is 1, and alpha where it is 4. */
function packedChannel(dialect: Dialect, { sampler }: Probe, row: string): string {
  const bits = dialect === '100' ? '' : sampler.endsWith('int') ? 'uint' : 'floatBitsToUint';
  return `pack(${bits}(${row} < 1.5 ? texel.r : ${row} < 2.5 ? texel.g : ${row} < 3.5 ? texel.b : texel.a)) / 255.0`;
}

const fragment: Carrier = {
  cell: fragmentCell,
  attributes: ['corner'],
  mode: TRIANGLE_STRIP,
  count: () => 4,
  shaders: (dialect, target, probe) => {
    const old = dialect === '100';
    const head = directives(dialect, target, functionOf(probe));
    const cell = fragmentCell(probe);
    const tall = cell === TALL_CELL;
    const inX = takesDerivatives(probe) ? ' + (within.x - 1.0) * gradient' : '';
    const inY = tall ? ' + (within.y - 3.0 * channel + 2.0) * gradientY' : '';
    const main = `void main() {
  vec2 size = vec2(${cell.width}.0, ${cell.height}.0);
  vec2 pixel = floor(gl_FragCoord.xy) - place.xy;
  vec2 cell = floor((pixel + 0.5) / size);
  vec2 within = pixel - cell * size;${tall ? '\n  float channel = floor((within.y + 3.5) / 3.0);' : ''}
  vec4 at = origin + cell.x * across + cell.y * up${inX}${inY};
  ${texelLine(dialect, target, probe)}
  if (within.x != 1.0) discard;
  ${old ? 'gl_FragColor' : 'color'} = ${packedChannel(dialect, probe, tall ? 'channel' : 'within.y')};
}
`;
    const pack = old ? PACK_FLOAT : `out vec4 color;\n${PACK_BITS}`;
    return [
      [
        GL.VERTEX_SHADER,
        `${head}${old ? 'attribute' : 'in'} vec2 corner;\nvoid main() { gl_Position = vec4(corner, 0.0, 1.0); }\n`,
      ],
      [GL.FRAGMENT_SHADER, `${head}${declarations(target, probe, main)}\n${pack}\n${main}`],
    ];
  },
};

/** One point for each channel of each lookup, so that nothing is interpolated. */
const vertex: Carrier = {
  cell: () => POINT_CELL,
  attributes: ['corner', 'index'],
  mode: POINTS,
  count: ({ columns, rows }) => columns * rows * POINT_CELL.height,
  shaders: (dialect, target, probe) => {
    const old = dialect === '100';
    const head = directives(dialect, target, functionOf(probe));
    const main = `void main() {
  float row = floor((index + 0.5) / extent.x);
  vec2 pixel = vec2(index - row * extent.x, row);
  vec2 cell = vec2(pixel.x, floor((row + 0.5) / 4.0));
  float channel = row - 4.0 * cell.y + 1.0;
  vec4 at = origin + cell.x * across + cell.y * up;
  ${texelLine(dialect, target, probe)}
  bytes = ${packedChannel(dialect, probe, 'channel')};
  gl_Position = vec4((pixel + 0.5) / extent.xy * 2.0 - 1.0, 0.0, 1.0);
  gl_PointSize = 1.0;
}
`;
    const inputs = old ? 'attribute float index;\nvarying vec4 bytes;' : 'in float index;\nout vec4 bytes;';
    const passOn = old
      ? 'varying vec4 bytes;\nvoid main() { gl_FragColor = bytes; }'
      : 'in vec4 bytes;\nout vec4 color;\nvoid main() { color = bytes; }';
    return [
      [
        GL.VERTEX_SHADER,
        `${head}${declarations(target, probe, main)}\n${inputs}\n${old ? PACK_FLOAT : PACK_BITS}\n${main}`,
      ],
      [GL.FRAGMENT_SHADER, `${head}precision highp float;\n${passOn}\n`],
    ];
  },
};

export const CARRIERS: Record<Stage, Carrier> = { fragment, vertex };
