// Faults of one shader stage, of programs with several samplers, and of changes that a driver notices too late.
import { GL, faultsOn } from './kit.js';

const [es2, es3, gl] = ['gles2', 'gles3', 'gl45'].map((profile) => faultsOn(profile));

/** Hooks that keep, in `memory.looking`, the stages in which the current program has a sampler. */
function watching(onUse?) {
  const memo = (d) => (d.memory.shaders ??= { types: {}, looks: {}, programs: {} });
  return {
    createShader: (c, d) => c.after(() => (memo(d).types[c.answer] = c[0])),
    shaderSource: (c, d) => (memo(d).looks[c[0]] = /sampler/.test(c[2][0])),
    attachShader: (c, d) => memo(d).looks[c[1]] && (memo(d).programs[c[0]] ??= []).push(memo(d).types[c[1]]),
    useProgram: (c, d) => (onUse?.(d), (d.memory.looking = memo(d).programs[c[0]] ?? [])),
  };
}

function catchUp(d) {
  for (const call of d.memory.late?.splice(0) ?? []) d.quietly(call);
}

/** While a program of the stage is current, such a setting waits until a program or a texture is next bound. */
const late = (stage, pname) => ({
  setting: (c, d) => {
    if (c.named || c.pname !== pname || !c.texture.draws || !d.memory.looking?.includes(stage)) return;
    c.skip();
    (d.memory.late ??= []).push((real) => real.texParameteri(c.target, c.pname, c.value));
  },
  commands: {
    ...watching(catchUp),
    ...Object.fromEntries(
      ['bindTexture', 'activeTexture', 'deleteTextures'].map((name) => [name, (_, d) => catchUp(d)]),
    ),
  },
});

/** Compiles the shaders of a stage from other source. */
function miscompiled(stage, pattern, replacement) {
  const { createShader } = watching();
  const shaderSource = (c, d) =>
    d.memory.shaders.types[c[0]] === stage && (c[2] = [c[2][0].replace(pattern, replacement)]);
  return { commands: { createShader, shaderSource } };
}

export const STAGES = [
  es2.custom(
    'stages: the vertex stage misses a new minification filter',
    late(GL.VERTEX_SHADER, GL.TEXTURE_MIN_FILTER),
  ),
  gl.custom(
    'stages: the geometry stage misses a new minification filter',
    late(GL.GEOMETRY_SHADER, GL.TEXTURE_MIN_FILTER),
  ),
  gl.custom('stages: a draw misses a new comparison mode', late(GL.FRAGMENT_SHADER, GL.TEXTURE_COMPARE_MODE)),
  es3.custom(
    'stages: a tessellation control shader reads level 0 whatever it asks for',
    miscompiled(GL.TESS_CONTROL_SHADER, /(textureLod\(.*)given\.x/, '$1given.w'),
  ),
  es3.custom(
    'stages: a compute shader exchanges s and t',
    miscompiled(GL.COMPUTE_SHADER, 'texture(image, at.xy)', 'texture(image, at.yx)'),
  ),
  es2.custom(
    'stages: a coordinate from a varying has no derivative in y',
    miscompiled(GL.VERTEX_SHADER, ' + (away.y - 0.5) * gradientY', ''),
  ),
  es2.custom(
    'stages: the third sampler of a fragment shader reads the first one',
    miscompiled(GL.FRAGMENT_SHADER, /(sampler2D image0;[^]*texture2D\()image2,/, '$1image0,'),
  ),
  gl.command(
    'uniform1i',
    'stages: a sampler cannot be set past unit 127',
    (c) => c[1] > 127,
    (c) => (c[1] -= 128),
  ),
  es3.command(
    'uniform1iv',
    'stages: the last element of an array of samplers is not set',
    (c) => c[1] === 3,
    (c) => c[1]--,
  ),
  es2.command(
    'drawArrays',
    'stages: samplers of two types may share a unit',
    () => true,
    (c) => c.mapError((code) => (code === GL.INVALID_OPERATION ? 0 : code)),
  ),
];
