// The carriers of lookups that have derivatives.
import { GL } from '../../gl/enums.js';
import { takesDerivatives } from '../../gl/lookups.js';
import { CELL_OF_SLOT, COORDINATE, TRIANGLES, TRIANGLE_STRIP, positionAt, slotFrom } from './carrier.js';
import type { Carrier } from './carrier.js';
import { packedChannel } from './program.js';
import type { Program } from './program.js';

function declared(direction: string, varying: string): string {
  return `${varying.replace(/^(flat )?/, `$&${direction} `)};`;
}

/** A fragment shader whose statements are followed by the writing of `color`. */
export function fragmentShader(program: Program, varyings: string[], statements: string, color: string): string {
  const { old } = program;
  const inputs = varyings.map((varying) => declared(old ? 'varying' : 'in', varying));
  return program.shader(
    'fragment',
    [...inputs, ...(old ? [] : ['out vec4 color;'])].join('\n'),
    `${statements && `${statements}\n  `}${old ? 'gl_FragColor' : 'color'} = ${color};`,
  );
}

export function vertexShader(program: Program, attribute: string, varyings: string[], body: string): string {
  const [input, output] = program.old ? ['attribute', 'varying'] : ['in', 'out'];
  const globals = [`${input} ${attribute};`, ...varyings.map((varying) => declared(output, varying))];
  return program.shader('vertex', globals.join('\n'), body);
}

const GRID_VECTORS = /\b(origin|across|up|gradientY?|place)\b/g;

/**
 * Has statements read their uniforms through flat varyings, where GLSL has them. The values are the same, and llvmpipe,
 * which compiles a fragment shader again for each format and sampler state, takes a third less time over it.
 */
function throughVaryings(program: Program, statements: string): { varyings: string[]; handOn: string; read: string } {
  const names = program.old ? [] : [...new Set(statements.match(GRID_VECTORS))];
  return {
    varyings: names.map((name) => `flat vec4 ${name}Flat`),
    handOn: names.map((name) => `${name}Flat = ${name};\n  `).join(''),
    read: program.old ? statements : statements.replaceAll(GRID_VECTORS, '$&Flat'),
  };
}

/**
 * One quad, whose shader works out each coordinate from its pixel. The middle column of a cell holds the result. The
 * pixels around it differ only by the gradient, so every way of taking derivatives gives that. Discarding them also
 * spares llvmpipe the second version that it compiles of any shader that cannot discard.
 */
function quad(name: string, height: number, channelStride: number): Carrier {
  const tall = channelStride > 1;
  return {
    name,
    cell: { width: 3, height, margin: 1, channelStride },
    attributes: ['corner'],
    fills: true,
    command: () => ['drawArrays', TRIANGLE_STRIP, 0, 4],
    shaders: (program) => {
      const inX = takesDerivatives(program.probe) ? ' + (within.x - 1.0) * gradient' : '';
      const inY = tall ? ' + (within.y - 3.0 * channel + 2.0) * gradientY' : '';
      const placing = `vec2 size = vec2(3.0, ${height}.0);
  vec2 pixel = floor(gl_FragCoord.xy) - place.xy;
  vec2 cell = floor((pixel + 0.5) / size);
  vec2 within = pixel - cell * size;${tall ? '\n  float channel = floor((within.y + 3.5) / 3.0);' : ''}
  vec4 at = ${COORDINATE}${inX}${inY};`;
      const { varyings, handOn, read } = throughVaryings(program, placing);
      const vertex = `${handOn}gl_Position = vec4(corner, 0.0, 1.0);`;
      const statements = `${read}\n  ${program.lookups('fragment')}\n  if (within.x != 1.0) discard;`;
      return [
        [GL.VERTEX_SHADER, vertexShader(program, 'vec2 corner', varyings, vertex)],
        [
          GL.FRAGMENT_SHADER,
          fragmentShader(program, varyings, statements, packedChannel(tall ? 'channel' : 'within.y')),
        ],
      ];
    },
  };
}

export const SHORT_QUAD = quad('short', 6, 1);
/** With a derivative in y, each channel needs neighbours of its own above and below. */
export const TALL_QUAD = quad('tall', 12, 3);

/** A triangle for each channel of each lookup. Its corners lie on those of pixels, where no rasteriser moves them. */
export const INTERPOLATED: Carrier = {
  name: 'interpolated',
  cell: { width: 2, height: 8, margin: 0, channelStride: 2 },
  attributes: ['corner', 'index'],
  command: ({ columns, rows }) => ['drawArrays', TRIANGLES, 0, columns * rows * 12],
  shaders: (program) => {
    const varyings = ['vec4 at', 'vec2 site'];
    const slopes = takesDerivatives(program.probe) ? ' + (away.x - 0.5) * gradient + (away.y - 0.5) * gradientY' : '';
    const vertex = `float triangle = floor((index + 0.5) / 3.0);
  vec2 away = 2.0 * vec2(equal(vec2(index - 3.0 * triangle), vec2(1.0, 2.0)));
  ${slotFrom('triangle')}
  ${CELL_OF_SLOT}
  at = ${COORDINATE}${slopes};
  site = slot;
  ${positionAt('2.0 * slot + away')}`;
    const fragment = `vec2 slot = floor(site + 0.5);\n  ${CELL_OF_SLOT}\n  ${program.lookups('fragment')}`;
    return [
      [GL.VERTEX_SHADER, vertexShader(program, 'float index', varyings, vertex)],
      [GL.FRAGMENT_SHADER, fragmentShader(program, varyings, fragment, packedChannel('channel'))],
    ];
  },
};
