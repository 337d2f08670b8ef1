import { GL } from '../../gl/enums.js';
import type { Dialect } from './dialect.js';

/** A program that fills the viewport with `color`, at the clip-space depth in `place.z`. */
export function quadShaders(dialect: Dialect): [stage: number, source: string][] {
  const old = dialect === '100';
  const version = old ? '' : `#version ${dialect === '450 core' ? dialect : '300 es'}\n`;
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
    [GL.FRAGMENT_SHADER, version + fragment],
  ];
}
