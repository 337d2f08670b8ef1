// Where the core text, extensions and conformance tests meet: what each allows passes, and what none does fails.
import { expect } from 'chai';
import { prepare } from '../judge/prepare.js';
import { admits } from '../model/bounds.js';
import { Context, nominalContext } from '../model/context.js';
import { assume, predict } from '../model/calls/predict.js';
import { resolve } from '../judge/prepare.js';
import { State } from '../model/state/state.js';
import { CUBE_FACES, GL, names } from '../gl/enums.js';
import { printStep } from '../gl/print.js';
import { CASE_PROFILES } from '../gl/profiles.js';
import { findCase } from '../suites/index.js';
import { BLUE, GREEN, RED, array, empty, image, plain, threeLevels } from '../suites/framework/answers.js';
import { CUBE, DEPTH16, MIPMAPPED, NEAREST, RECTANGLE, RGBA, T2D } from '../suites/framework/steps.js';
import { encoding, gl, store, texture, upload } from '../suites/framework/steps.js';

const on = (profile, extensions = '', version) => nominalContext(profile, names(extensions), version);

function predictions(context, steps) {
  const state = new State(context);
  return resolve(context, steps).steps.map((step) => {
    const prediction = predict(state, step);
    assume(prediction);
    return prediction;
  });
}

const CODES = { OK: GL.NO_ERROR, ENUM: GL.INVALID_ENUM, VALUE: GL.INVALID_VALUE, OP: GL.INVALID_OPERATION };
const ANY = 'OK ENUM VALUE OP';
const uploading = (triple, level = 0) => [...plain(), empty(encoding(...names(triple)), [1, 1], level)];
const setting = (target, name, value) => texture(target, { [name]: value });

/** The profile, an extension, the steps, and the codes for the last one without the extension and with it. */
const EXTENDED: [string, string, ReturnType<typeof plain>, string, string][] = [
  ['gl45', 'ARB_texture_rectangle', setting(RECTANGLE, 'WRAP_R', 'REPEAT'), 'OK', 'OK ENUM'],
  ['gl45', 'ARB_texture_rectangle', setting(RECTANGLE, 'BASE_LEVEL', 1), 'OP', 'OP VALUE'],
  ['gl45', 'ARB_texture_rectangle', setting(RECTANGLE, 'MAX_LEVEL', 1), 'OK', 'OK'],
  ['gl45', 'ARB_texture_swizzle', setting(T2D, 'SWIZZLE_G', 'LINEAR'), 'ENUM', 'ENUM OP'],
  ['gl45', 'EXT_texture_integer', uploading('RGBA8UI RGBA_INTEGER FLOAT'), 'OP', 'OP ENUM'],
  ['gl45', 'EXT_texture_shared_exponent', uploading('RGBA8 RGBA UNSIGNED_INT_5_9_9_9_REV'), 'OP', 'OP ENUM'],
  ['gl45', 'EXT_packed_float', uploading('RGBA8 RGBA UNSIGNED_INT_10F_11F_11F_REV'), 'OP', 'OP ENUM'],
  ['gl45', 'EXT_packed_float', uploading('RGBA8 RGBA UNSIGNED_SHORT_5_6_5'), 'OP', 'OP'],
  ['gles2', 'OES_texture_float', uploading('RGBA32F RGBA FLOAT'), 'ENUM VALUE OP', ANY],
  ['gles2', 'OES_texture_float', uploading('RGB32F RGB FLOAT'), 'ENUM VALUE OP', ANY],
  ['gles2', 'OES_texture_float', uploading('RGBA16F RGBA FLOAT'), 'ENUM VALUE OP', 'ENUM VALUE OP'],
  ['webgl1', 'OES_texture_float', uploading('RGBA32F RGBA FLOAT'), 'ENUM VALUE OP', 'VALUE OP'],
  [
    'gles2',
    'EXT_texture_type_2_10_10_10_REV',
    uploading('RGB10_A2 RGBA UNSIGNED_INT_2_10_10_10_REV'),
    'ENUM VALUE OP',
    ANY,
  ],
  ['gles3', 'OES_texture_half_float', uploading('R16F RED HALF_FLOAT_OES'), 'ENUM', ANY],
  [
    'gles2',
    'EXT_texture_storage OES_texture_half_float',
    uploading('RGBA16F RGBA HALF_FLOAT_OES'),
    'ENUM VALUE OP',
    ANY,
  ],
  ['gles3', 'OES_depth_texture', uploading('DEPTH_COMPONENT16 DEPTH_COMPONENT DOUBLE'), 'ENUM', 'ENUM OP'],
  ['gles3', 'OES_texture_stencil8', uploading('STENCIL_INDEX8 STENCIL_INDEX DOUBLE'), 'ENUM', 'ENUM OP'],
];

const overridden = new Context('gles2', {
  ...on('gles2').implementation,
  overrides: { MESA_GLES_VERSION_OVERRIDE: '2.0' },
});
const skipDecode = setting(T2D, 'SRGB_DECODE_EXT', 'SKIP_DECODE_EXT');
const depthLevel = uploading('DEPTH_COMPONENT DEPTH_COMPONENT UNSIGNED_SHORT', 1);
const generating = (...uploads) => [...plain(), ...uploads, gl.generateMipmap(T2D)];
const BAD_TARGETS = [
  gl.texParameteri(0, 'TEXTURE_MAG_FILTER', 'NEAREST'),
  gl.generateMipmap(0),
  empty(RGBA, [1, 1], 0, 0),
];

const ERRORS = {
  'a pname that a version override hides': [overridden, skipDecode, ANY],
  'that pname with no override': [on('gles2'), skipDecode, 'ENUM'],
  'any other pname under the override': [overridden, setting(T2D, 'MIN_LOD', 1), 'ENUM'],
  'a depth level': [on('gles2', 'OES_depth_texture'), depthLevel, 'OK'],
  'a depth level under ANGLE_depth_texture': [
    on('gles2', 'OES_depth_texture ANGLE_depth_texture'),
    depthLevel,
    'OK OP',
  ],
  'mipmaps of an empty image in WebGL 1': [on('webgl1'), generating(empty(RGBA, [0, 0])), 'OP'],
  'mipmaps of no image in WebGL 2': [on('webgl2'), generating(), 'OP'],
  'mipmaps of an empty image natively': [on('gles3'), generating(empty(RGBA, [0, 0])), 'OK OP'],
  'mipmaps of an empty integer image': [on('gles3'), generating(empty(encoding('R8UI', 'RED_INTEGER'), [0, 0])), 'OP'],
  ...Object.fromEntries(
    BAD_TARGETS.flatMap((step) => [
      [`${step.call} on a bad target with nothing bound in WebGL`, [on('webgl2'), [step], 'ENUM OP']],
      [`${step.call} on a bad target with a texture bound`, [on('webgl2'), [...plain(), step], 'ENUM']],
      [`${step.call} on a bad target natively`, [on('gles3'), [step], 'ENUM']],
    ]),
  ),
};

function expectCodes(context, steps, codes) {
  expect(predictions(context, steps).at(-1).validation.allowed).to.have.members(
    names(codes).map((name) => CODES[name]),
  );
}

const atLod = (lod, settings) => [
  ...texture(T2D, { ...MIPMAPPED, ...settings }),
  ...threeLevels(),
  gl.sample(T2D, { origin: [0.5, 0.5], gradient: [2 ** lod / 4] }),
];
const trilinear = atLod(0.25, { MIN_FILTER: 'NEAREST_MIPMAP_LINEAR' });
const switching = atLod(0.4, { MIN_FILTER: 'NEAREST_MIPMAP_LINEAR', MAG_FILTER: 'LINEAR' });
const cube = (texelsOf, size, origin) => [
  ...texture(CUBE, { ...NEAREST, MAG_FILTER: 'LINEAR' }),
  ...CUBE_FACES.map((face, i) => image([size, size], texelsOf(i), 0, face)),
  gl.sample(CUBE, { origin }),
];
const striped = cube(() => [RED, GREEN, RED, GREEN], 2, [1, 0, 0]);
const comparing = (as, pixels, reference) => [
  ...plain({ COMPARE_MODE: 'COMPARE_REF_TO_TEXTURE' }),
  upload(T2D, as, [1, 1], { pixels }),
  gl.sample(T2D, { reference }),
];
const FLOAT_DEPTH = encoding('DEPTH_COMPONENT32F', 'DEPTH_COMPONENT', 'FLOAT');
const bordered = (as, call, red) => [
  ...plain({ WRAP_S: 'CLAMP_TO_BORDER' }),
  upload(T2D, as, [1, 1]),
  call(T2D, 'TEXTURE_BORDER_COLOR', [red, 0, 0, 1]),
  gl.sample(T2D, { origin: [2.5, 0.5] }),
];
const swapped = (triple, pixels) => [
  ...plain(),
  ...store({ UNPACK_SWAP_BYTES: 1 }),
  upload(T2D, encoding(...names(triple)), [1, 1], { pixels }),
  gl.sample(T2D, {}),
];
const canvas = { kind: 'canvas', width: 1, height: 1, rgba: [100, 0, 0, 255] };

/** The context, the steps, and values of red in the last lookup that are legal and that are not. */
const REDS = {
  ...Object.fromEntries(
    CASE_PROFILES.map((profile) => [
      `a scale up to root 2 larger on ${profile}`,
      [on(profile), trilinear, [0.81, 0.19], [0.86, 0.14]],
    ]),
  ),
  'magnifying up to a half on ES 2.0': [on('gles2'), switching, [1, 0.6], [0]],
  'but not on ES 3': [on('gles3'), switching, [0.6], [1]],
  'nor on desktop GL': [on('gl45'), switching, [0.6], [1]],
  'weights of three bits in ES 2.0 cubes': [on('gles2'), striped, [3 / 8, 5 / 8], [0.35, 0.65]],
  'but four in later ones': [on('gles3'), striped, [7 / 16, 9 / 16], [3 / 8, 5 / 8]],
  'either face at the edge of an ES 2.0 cube': [
    on('gles2'),
    cube((i) => [i === 0 ? RED : BLUE], 4, [1, 0, 0.99]),
    [1, 0.5],
    [0.3],
  ],
  'anything at a corner of three colours': [on('gles3'), cube((i) => [i === 0 ? RED : BLUE], 1, [1, 0, 0]), [1, 7], []],
  'but only the colour at a corner of one': [on('gles3'), cube(() => [RED], 1, [1, 0, 0]), [1], [0.98]],
  'no clamping of a reference for float depth': [
    on('gles3'),
    comparing(FLOAT_DEPTH, array('Float32Array', 1), 1.5),
    [0],
    [1],
  ],
  'but clamping for fixed-point depth': [
    on('gles3'),
    comparing(DEPTH16, array('Uint16Array', 65535, 0), 1.5),
    [1],
    [0],
  ],
  'a reference of sixteen bits': [
    on('gles3'),
    comparing(FLOAT_DEPTH, array('Float32Array', 0.3), 0.3 + 1e-5),
    [0, 1],
    [],
  ],
  'but of no fewer': [on('gles3'), comparing(FLOAT_DEPTH, array('Float32Array', 0.3), 0.3 + 2e-5), [0], [1]],
  'only a clamped border on ES': [on('gles3'), bordered(RGBA, gl.texParameterfv, 1.5), [1], [1.5, 0.99]],
  'only a clamped integer border': [
    on('gles3'),
    bordered(encoding('R8I', 'RED_INTEGER', 'BYTE'), gl.texParameterIiv, -300),
    [-128],
    [-300, -127],
  ],
  'a half-float border clamped as for wider storage': [
    on('gles3'),
    bordered(encoding('R16F', 'RED', 'FLOAT'), gl.texParameterfv, 1e6),
    [65504, 1e6],
    [1, 65000, 2e6],
  ],
  'any border out of range on desktop GL': [on('gl45'), bordered(RGBA, gl.texParameterfv, 1.5), [1, 1.5, 0], []],
  'anything from swapped 64-bit elements': [
    on('gl45'),
    swapped('DEPTH32F_STENCIL8 DEPTH_STENCIL FLOAT_32_UNSIGNED_INT_24_8_REV', array('Uint32Array', 0x3f, 0)),
    [0, 0.5],
    [],
  ],
  'but not from 32-bit ones': [on('gl45'), swapped('R32F RED FLOAT', array('Uint32Array', 0x3f)), [0.5], [0]],
  'either rounding of a DOM image into integers': [
    on('webgl2'),
    [...plain(), gl.texImage2DFromSource(T2D, 0, 'R8UI', 'RED_INTEGER', 'UNSIGNED_BYTE', canvas), gl.sample(T2D, {})],
    [99, 101],
    [98, 102],
  ],
};

describe('the latitude of the model', () => {
  for (const [profile, extensions, steps, without, given] of EXTENDED) {
    it(`follows ${extensions} on ${profile} for ${printStep(steps.at(-1))}`, () => {
      expectCodes(on(profile), steps, without);
      expectCodes(on(profile, extensions).enabling(names(extensions)), steps, given);
    });
  }

  it('requires plain pixels to be compressed to RGTC only from ES 3.2 on', () => {
    const steps = uploading('COMPRESSED_RED_RGTC1 RED UNSIGNED_BYTE');
    expectCodes(on('gles3', 'EXT_texture_compression_rgtc', '3.0'), steps, ANY);
    expectCodes(on('gles3', 'EXT_texture_compression_rgtc', '3.2'), steps, 'OK');
  });

  for (const [name, row] of Object.entries(ERRORS)) it(`knows the codes for ${name}`, () => expectCodes(...row));

  for (const [name, [context, steps, legal, illegal]] of Object.entries(REDS)) {
    it(`allows ${name}`, () => {
      const bounds = predictions(context, steps).at(-1).texels.at(0, 0);
      expect([...legal, ...illegal].filter((red) => admits(bounds, 0, red))).to.deep.equal(legal);
    });
  }

  it('really empties an image in the cases that say so', () => {
    const { steps } = prepare(on('gles2'), findCase('data/empty:target=TEXTURE_2D,size=4x0,data=false', 'gles2'));
    const sizes = steps.filter(({ call }) => call === 'texImage2D').map(({ args }) => `${args[3]}x${args[4]}`);
    expect(sizes).to.deep.equal(['4x4', '4x0', '4x4']);
  });

  it('is narrow for every face of a cube that is replaced many times', () => {
    for (const profile of CASE_PROFILES) {
      const { context, steps } = prepare(on(profile), findCase('history/volume:of=faces', profile));
      const widths = predictions(context, steps)
        .flatMap(({ texels }) => (texels ? [texels.at(0, 0)] : []))
        .map((bounds) => bounds[4] - bounds[0]);
      expect(Math.max(...widths), profile).to.be.within(0, 2 / 255);
    }
  });
});
