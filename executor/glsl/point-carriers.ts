// The carriers that give each channel of each lookup an invocation of its own, so that nothing is interpolated.
import { GL } from '../../gl/enums.js';
import type { Stage } from '../../gl/stages.js';
import { CELL_OF_SLOT, COORDINATE, PATCHES, POINTS, positionAt, slotFrom } from './carrier.js';
import type { Carrier, Cell, Shaders } from './carrier.js';
import { isCoreBefore } from './dialect.js';
import { fragmentShader, vertexShader } from './fragment-carriers.js';
import { packedChannel } from './program.js';
import type { Program } from './program.js';

const CELL: Cell = { width: 1, height: 4, margin: 0, channelStride: 1 };
/** GL's initial size of a patch, which spares a call that ES 3.1 has under other names. */
const PATCH_VERTICES = 3;

/** Adds a stage's part to `bytes`. Only the stage that makes the shown lookup adds anything but 0. */
function looking(program: Program, stage: Stage): string {
  if (!program.looksIn(stage)) return '';
  return `
  ${CELL_OF_SLOT}
  vec4 at = ${COORDINATE};
  ${program.lookups(stage)}
  bytes += ${packedChannel('channel')};`;
}

/** The stages between the vertex and the fragment stage, in their order. */
const BETWEEN = [
  {
    stage: 'tess-control',
    type: GL.TESS_CONTROL_SHADER,
    layout: 'layout(vertices = 1) out;',
    element: '[gl_InvocationID]',
    end: ['Inner[0]', 'Outer[0]', 'Outer[1]', 'Outer[2]'].map((level) => `\n  gl_TessLevel${level} = 1.0;`).join(''),
  },
  // The three corners of a patch become three points on one pixel.
  {
    stage: 'tess-evaluation',
    type: GL.TESS_EVALUATION_SHADER,
    layout: 'layout(triangles, point_mode) in;',
    element: '',
    end: '',
  },
  {
    stage: 'geometry',
    type: GL.GEOMETRY_SHADER,
    layout: 'layout(points) in;\nlayout(points, max_vertices = 1) out;',
    element: '',
    end: '\n  EmitVertex();',
  },
] as const;

/** Each stage hands its slot and its bytes on to the next, in varyings that are numbered by its place. */
function pipeline(program: Program, patches: boolean): Shaders {
  const between = BETWEEN.filter(({ stage }) => (stage === 'geometry' ? program.looksIn(stage) : patches));
  const varyings = (place: number): string[] => [`vec2 slot${place}`, `vec4 bytes${place}`];
  const handOn = (place: number, element = ''): string =>
    `\n  slot${place}${element} = slot;\n  bytes${place}${element} = bytes;${place === between.length ? `\n  ${positionAt('slot + 0.5')}` : ''}`;
  const number = patches ? `float(gl_VertexID / ${PATCH_VERTICES})` : 'index';
  // After any other stage, a point has a size of 1 anyway.
  const size = between.length === 0 ? '\n  gl_PointSize = 1.0;' : '';
  const vertex = `${slotFrom(number)}\n  vec4 bytes = vec4(0.0);${looking(program, 'vertex')}${handOn(0)}${size}`;
  const last = between.length;
  const fragment = `vec2 slot = floor(slot${last} + 0.5);\n  vec4 bytes = bytes${last};${looking(program, 'fragment')}`;
  return [
    [GL.VERTEX_SHADER, vertexShader(program, 'float index', varyings(0), vertex)],
    ...between.map(({ stage, type, layout, element, end }, place): Shaders[number] => {
      const globals = [
        layout,
        ...varyings(place).map((varying) => `in ${varying}[];`),
        ...varyings(place + 1).map((varying) => `out ${varying}${element && '[]'};`),
      ];
      const take = `vec2 slot = slot${place}[0];\n  vec4 bytes = bytes${place}[0];`;
      return [
        type,
        program.shader(stage, globals.join('\n'), take + looking(program, stage) + handOn(place + 1, element) + end),
      ];
    }),
    [GL.FRAGMENT_SHADER, fragmentShader(program, varyings(last), fragment, 'bytes')],
  ];
}

export const PLAIN_POINTS: Carrier = {
  name: 'points',
  cell: CELL,
  attributes: ['corner', 'index'],
  command: ({ columns, rows }) => ['drawArrays', POINTS, 0, columns * rows * CELL.height],
  shaders: (program) => pipeline(program, false),
};

export const TESSELLATED_POINTS: Carrier = {
  name: 'patches',
  cell: CELL,
  attributes: [],
  command: ({ columns, rows }) => ['drawArrays', PATCHES, 0, columns * rows * CELL.height * PATCH_VERTICES],
  shaders: (program) => pipeline(program, true),
};

/** It stores its pixels itself, in a sheet that is bound to image unit 0. */
export const COMPUTE: Carrier = {
  name: 'compute',
  cell: CELL,
  attributes: [],
  command: ({ columns, rows }) => ['dispatchCompute', columns, rows, 1],
  shaders: (program) => {
    const globals = `layout(local_size_x = 1, local_size_y = ${CELL.height}) in;
layout(rgba8, binding = 0) writeonly uniform ${isCoreBefore(program.dialect, 45) ? '' : 'highp '}image2D sheet;`;
    const body = `vec2 slot = vec2(gl_GlobalInvocationID.xy);
  vec4 bytes = vec4(0.0);${looking(program, 'compute')}
  imageStore(sheet, ivec2(place.xy + slot), bytes);`;
    return [[GL.COMPUTE_SHADER, program.shader('compute', globals, body)]];
  },
};
