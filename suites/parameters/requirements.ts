// Which settings are taken, and by which texture.
import { RECTANGLE_EXTENSIONS } from '../../model/calls/parameters.js';
import type { Step } from '../../gl/calls.js';
import { CUBE_FACES } from '../../gl/enums.js';
import { RECTANGLE, T2D, atLevel, gl, set, texture } from '../framework/steps.js';
import { BLACK, ENUM, GREEN, JUNK, OPERATION, RED, VALUE } from '../framework/answers.js';
import { equals, fails, holds, image, plain, samples, succeeds } from '../framework/answers.js';
import type { LiteralCases } from '../framework/answers.js';

const MIN = 'TEXTURE_MIN_FILTER';
const MAG = 'TEXTURE_MAG_FILTER';
const MULTISAMPLE = 'TEXTURE_2D_MULTISAMPLE';

function unchecked(step: Step): Step {
  return { ...step, unchecked: true };
}

export const PARAMETER_RULES: LiteralCases = {
  'texparam.state.per-texture': () => [
    ...texture(T2D, { WRAP_S: 'MIRRORED_REPEAT' }),
    ...texture(T2D, { MAG_FILTER: 'NEAREST' }, 'second'),
    holds('TEXTURE_WRAP_S', 'REPEAT'),
    ...texture(T2D),
    image([1, 1], [RED]),
    holds('TEXTURE_WRAP_S', 'MIRRORED_REPEAT'),
    holds('TEXTURE_WRAP_T', 'REPEAT'),
    holds(MAG, 'LINEAR'),
  ],
  'texparam.min.default': () => [...texture(T2D), holds(MIN, 'NEAREST_MIPMAP_LINEAR')],
  'texparam.defaults': (c) => [
    ...texture(T2D),
    holds(MAG, 'LINEAR'),
    holds('TEXTURE_WRAP_S', 'REPEAT'),
    holds('TEXTURE_WRAP_T', 'REPEAT'),
    ...Object.entries(
      c.es2
        ? {}
        : {
            BASE_LEVEL: 0,
            MAX_LEVEL: 1000,
            MIN_LOD: -1000,
            MAX_LOD: 1000,
            COMPARE_MODE: 'NONE',
            COMPARE_FUNC: 'LEQUAL',
            WRAP_R: 'REPEAT',
          },
    ).map(([name, value]) => holds(`TEXTURE_${name}`, value)),
  ],
  'texparam.pname.invalid': () => [
    ...texture(T2D),
    ...[JUNK, 'TEXTURE_IMMUTABLE_FORMAT', 'TEXTURE_WIDTH'].map((pname) => fails(gl.texParameteri(T2D, pname, 1), ENUM)),
  ],
  'texparam.param.invalid': () => [
    ...texture(T2D),
    fails(gl.texParameteri(T2D, MAG, 'LINEAR_MIPMAP_LINEAR'), ENUM),
    fails(gl.texParameteri(T2D, 'TEXTURE_WRAP_S', 'LINEAR'), ENUM),
  ],
  'texparam.error.no-effect': () => [
    ...plain(),
    fails(gl.texParameteri(T2D, MIN, JUNK), ENUM),
    succeeds(gl.getError()),
    holds(MIN, 'NEAREST'),
  ],
  'texparam.error.pending': () => [
    ...texture(T2D),
    unchecked(gl.texParameteri(T2D, MIN, JUNK)),
    unchecked(gl.texParameteri(T2D, JUNK, 'LINEAR')),
    fails(gl.getError(), ENUM),
    succeeds(gl.getError()),
  ],
  'texparam.target.invalid': (c) => [
    ...texture(T2D),
    ...[CUBE_FACES[0]!, 'PROXY_TEXTURE_2D', 'TEXTURE_BUFFER', JUNK, ...(c.es2 ? ['TEXTURE_2D_ARRAY'] : [])].map(
      (target) => fails(gl.texParameteri(target, MIN, 'LINEAR'), ENUM),
    ),
  ],
  'texparam.unbound': (c) =>
    c.webgl
      ? [fails(gl.texParameteri(T2D, MIN, 'LINEAR'), OPERATION)]
      : [succeeds(gl.texParameteri(T2D, MIN, 'LINEAR')), holds(MIN, 'LINEAR')],
  'texparam.level.negative': () => [
    ...texture(T2D),
    ...['TEXTURE_BASE_LEVEL', 'TEXTURE_MAX_LEVEL'].map((pname) => fails(gl.texParameteri(T2D, pname, -1), VALUE)),
  ],
  'texparam.rectangle': (c) => [
    ...texture(RECTANGLE),
    holds(MIN, 'LINEAR', RECTANGLE),
    holds('TEXTURE_WRAP_S', 'CLAMP_TO_EDGE', RECTANGLE),
    fails(gl.texParameteri(RECTANGLE, 'TEXTURE_WRAP_T', 'REPEAT'), ENUM),
    fails(gl.texParameteri(RECTANGLE, MIN, 'LINEAR_MIPMAP_NEAREST'), ENUM),
    fails(
      gl.texParameteri(RECTANGLE, 'TEXTURE_BASE_LEVEL', 1),
      OPERATION,
      ...(c.has(...RECTANGLE_EXTENSIONS) ? [VALUE] : []),
    ),
  ],
  'texparam.multisample': (c) =>
    c.version < 31
      ? 'ES 3.1'
      : [
          ...texture(MULTISAMPLE),
          fails(gl.texParameteri(MULTISAMPLE, 'TEXTURE_BASE_LEVEL', 1), OPERATION),
          succeeds(gl.texParameteri(MULTISAMPLE, 'TEXTURE_SWIZZLE_R', 'ONE')),
          gl.bindTexture(MULTISAMPLE, null),
          fails(gl.texParameteri(MULTISAMPLE, MIN, 'NEAREST'), ENUM),
          ...(c.desktop ? [fails(gl.textureParameteri('texture', MIN, 'NEAREST'), ENUM, OPERATION)] : []),
        ],
  'texparam.history': () => [
    ...texture(T2D),
    image([2, 2], [RED]),
    samples([BLACK]),
    ...set(T2D, { MIN_FILTER: 'NEAREST', MAG_FILTER: 'NEAREST' }),
    samples([RED]),
    image([2, 2], [GREEN]),
    samples([GREEN]),
  ],

  'dsa.equivalent': () => [
    ...texture(T2D),
    succeeds(gl.textureParameteri('texture', MIN, 'LINEAR')),
    holds(MIN, 'LINEAR'),
    ...set(T2D, { MAX_LEVEL: 3 }),
    equals(gl.getTextureParameter('texture', 'TEXTURE_MAX_LEVEL'), 3),
    fails(gl.textureParameteri('texture', MAG, 'REPEAT'), ENUM),
  ],
  'dsa.unbound': () => [
    gl.createTextures(T2D, 'texture'),
    succeeds(gl.textureParameteri('texture', MIN, 'NEAREST')),
    gl.textureParameteri('texture', MAG, 'NEAREST'),
    equals(gl.getTextureParameter('texture', MIN), 'NEAREST'),
    ...texture(T2D),
    image([2, 2], [RED]),
    samples([RED]),
  ],
  'dsa.no-side-effects': () => [
    gl.createTextures(T2D, 'named'),
    gl.activeTexture('TEXTURE3'),
    ...texture(T2D),
    gl.textureParameteri('named', MAG, 'NEAREST'),
    equals(gl.getParameter('ACTIVE_TEXTURE'), 'TEXTURE3'),
    equals(gl.getParameter('TEXTURE_BINDING_2D'), 'texture'),
    holds(MAG, 'LINEAR'),
    gl.activeTexture('TEXTURE0'),
    equals(gl.getParameter('TEXTURE_BINDING_2D'), null),
  ],
  'dsa.texture.invalid': () => [
    gl.genTexture('generated'),
    gl.createTextures(T2D, 'deleted'),
    gl.deleteTexture('deleted'),
    ...['unknown', 'deleted', null, 'generated'].map((label) =>
      fails(gl.textureParameteri(label, MIN, 'LINEAR'), OPERATION),
    ),
  ],
  'dsa.mipmap.generate': () => [
    ...texture(T2D, { MAG_FILTER: 'NEAREST', MIN_FILTER: 'NEAREST_MIPMAP_NEAREST' }),
    image([4, 4], [GREEN]),
    gl.bindTexture(T2D, null),
    succeeds(gl.generateTextureMipmap('texture')),
    equals(gl.getParameter('TEXTURE_BINDING_2D'), null),
    ...texture(T2D),
    samples([GREEN], atLevel(2), 5 / 255),
  ],
  'dsa.target.buffer': () => [
    gl.createTextures('TEXTURE_BUFFER', 'texture'),
    fails(gl.textureParameteri('texture', MIN, 'LINEAR'), ENUM, OPERATION),
  ],
};
