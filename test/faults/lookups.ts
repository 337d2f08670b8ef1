import { faultsOn } from './kit.js';

const [es2, gl] = ['gles2', 'gl45'].map((profile) => faultsOn(profile));

/** A compiler that builds another lookup than the one in the source. */
const miscompiles = (faults, name, pattern, replacement) =>
  faults.command(
    'shaderSource',
    `lookup: ${name}`,
    (c) => pattern.test(c[2][0]),
    (c) => (c[2] = [c[2][0].replace(pattern, replacement)]),
  );

export const LOOKUPS = [
  miscompiles(gl, 'an explicit level stops at 1', /(textureLod\(image, at\.xy, )given\.x/, '$1min(given.x, 1.0)'),
  miscompiles(gl, 'an explicit level is rounded down', /(textureLod\(image, at\.xy, )given\.x/, '$1floor(given.x)'),
  miscompiles(es2, 'a vertex shader ignores its level', /(texture2DLod\(.*)given\.x/, '$1(0.0)'),
  miscompiles(gl, 'the derivative in y is ignored', /(textureGrad\(.*)(gradientY\.\w+)/, '$1$2 * 0.0'),
  miscompiles(gl, 'a bias is never negative', /(texture\(image, at\.xy, )place\.z/, '$1max(place.z, 0.0)'),
  miscompiles(
    gl,
    'a vec4 is divided by its third component',
    /(Proj\w*\(image, vec4\(at\.xy, -0\.6, )given\.y/,
    '$1-0.6',
  ),
  miscompiles(gl, 'the least offset changes its sign', /(textureOffset\(.*ivec2\()-(?=[78]|\d\d)/, '$1'),
  miscompiles(gl, 'a fetch always reads the base level', /(texelFetch\(.*)int\(given\.x\)/, '$1(0)'),
  miscompiles(gl, 'a gather of alpha takes blue', /(textureGather\(image, at\.\w+, )3\)/, '$1(2))'),
  miscompiles(
    gl,
    'four offsets come back in reverse',
    /textureGatherOffsets\(image, at\.xy, ivec2\[4\].*?\)\)\)/,
    '$&.wzyx',
  ),
  miscompiles(
    gl,
    'the size of a cube map array counts faces',
    /(samplerCubeArray [^]*)(textureSize\(image, int\(given\.x\)\))/,
    '$1$2 * ivec3(1, 1, 6)',
  ),
  miscompiles(gl, 'the count of levels is that of the last', /textureQueryLevels\(image\)/, '$& - 1'),
  miscompiles(gl, 'the level of detail is queried after its clamps', /textureQueryLod\(image, at\.\w+\)/, '$&.xx'),
];
