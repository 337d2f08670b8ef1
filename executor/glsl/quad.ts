import { glVersionOf, isOld } from './dialect.js';
import { GL } from '../../gl/enums.js';
import type { Dialect } from './dialect.js';

export type QuadOutput = 'float' | 'int' | 'uint';

/** A float cannot hold every integer, so those are given in two halves. */
export function colorUniforms(output: QuadOutput, color: readonly number[]): Record<string, number[]> {
  if (output === 'float') return { color: [...color] };
  return { color: color.map((value) => value & 0xffff), upper: color.map((value) => value >>> 16) };
}

function integerFragment(type: string): string {
  return `precision highp float;
precision highp int;
uniform vec4 color;
uniform vec4 upper;
out ${type} result;
void main() { result = ${type}(uvec4(upper) << 16 | uvec4(color)); }
`;
}

/** A program that fills the viewport with `color`, at the clip-space depth in `place.z`. */
export function quadShaders(dialect: Dialect, output: QuadOutput): [stage: number, source: string][] {
  const old = isOld(dialect);
  const version = old ? '' : `#version ${glVersionOf(dialect) ? dialect : '300 es'}\n`;
  const vertex = `${old ? 'attribute' : 'in'} vec2 corner;
uniform vec4 place;
void main() { gl_Position = vec4(corner, place.z, 1.0); }
`;
  const fragment = `precision ${old ? 'mediump' : 'highp'} float;
uniform vec4 color;
${old ? '' : 'out vec4 result;\n'}void main() { ${old ? 'gl_FragColor' : 'result'} = color; }
`;
  return [
    [GL.VERTEX_SHADER, version + vertex],
    [GL.FRAGMENT_SHADER, version + (output === 'float' ? fragment : integerFragment(`${output[0]}vec4`))],
  ];
}
