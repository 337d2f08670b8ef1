import { getFloat16 } from '@petamoriken/float16';
import { expect } from 'chai';
import fc from 'fast-check';
import { judge } from '../judge/judge.js';
import { nominalContext } from '../model/context.js';
import { directionOf, faceOf, projectOnto } from '../model/sampling/cube.js';
import { wrap } from '../model/sampling/filter.js';
import { resolve } from '../judge/prepare.js';
import { PIXEL_FORMATS, PIXEL_TYPES } from '../model/formats/pixel-types.js';
import { readGroup } from '../model/formats/unpack.js';
import { GL } from '../gl/enums.js';
import { array, bytes, empty, image, plain, threeLevels, GREEN, RED } from '../suites/framework/answers.js';
import { MIPMAPPED, RGBA, T2D, encoding, gl, texture, upload } from '../suites/framework/steps.js';

const SEEDED = { seed: 20270102, numRuns: 300 };

/** The verdict if every step but the last is clean, and the last sees this. */
function verdictOn(profile, steps, last, terms) {
  const context = nominalContext(profile);
  const seen = Array.isArray(last)
    ? { errors: [], words: new Uint32Array(new Float32Array(last).buffer) }
    : { errors: [], ...last };
  const observations = [...steps.slice(1).map(() => ({ errors: [] })), seen];
  const { mismatches, skip } = judge(context, resolve(context, steps).steps, observations, terms);
  return mismatches.length > 0 ? 'fail' : skip ? 'skip' : 'pass';
}

const one = (as, pixels) => [...plain(), upload(T2D, as, [1, 1], { pixels }), gl.sample(T2D, {})];
const middle = gl.sample(T2D, { origin: [0.5, 0.5] });
const twoTexels = (as, pixels) => [...plain({ MAG_FILTER: 'LINEAR' }), upload(T2D, as, [2, 1], { pixels }), middle];
const levels = (settings, request) => [
  ...texture(T2D, { ...MIPMAPPED, ...settings }),
  ...threeLevels(),
  gl.sample(T2D, { origin: [0.5, 0.5], ...request }),
];
const errors = (...codes) => ({ errors: codes });

/** Each freedom: the profile, the steps, answers at its legal extremes, and answers just past them. */
const FREEDOMS = {
  'any error that applies': [
    'gles3',
    [...plain(), gl.texImage2D(T2D, -1, 'RGBA', 1, 1, 0, 0x1234, 'UNSIGNED_BYTE', null)],
    [errors(GL.INVALID_ENUM), errors(GL.INVALID_VALUE), errors(GL.INVALID_VALUE, GL.INVALID_ENUM)],
    [errors(), errors(GL.INVALID_OPERATION), errors(GL.INVALID_ENUM, GL.INVALID_ENUM)],
  ],
  'sizes between max >> level and max': [
    'gl45',
    [...plain(), empty(RGBA, [16384, 1], 1)],
    [errors(), errors(GL.INVALID_VALUE)],
    [errors(GL.INVALID_ENUM)],
  ],
  'either neighbour in a conversion': [
    'gl45',
    one(encoding('R8', 'RED', 'FLOAT'), array('Float32Array', 0.5)),
    [
      [127 / 255, 0, 0, 1],
      [128 / 255, 0, 0, 1],
    ],
    [
      [126 / 255, 0, 0, 1],
      [129 / 255, 0, 0, 1],
    ],
  ],
  'more bits than asked for': [
    'gles3',
    one(encoding('RGB565', 'RGB'), bytes(100, 0, 255, 0)),
    [
      [100 / 255, 0, 1, 1],
      [12 / 31, 0, 1, 1],
      [13 / 31, 0, 1, 1],
    ],
    [
      [14 / 31, 0, 1, 1],
      [12 / 31, 0, 30 / 31, 1],
    ],
  ],
  'no freedom in a byte': ['gles2', one(RGBA, bytes(100, 0, 0, 0)), [[100 / 255, 0, 0, 0]], [[101 / 255, 0, 0, 0]]],
  'filter weights of four bits': [
    'gles3',
    twoTexels(RGBA, bytes(0, 0, 0, 0, 255, 0, 0, 0)),
    [
      [7 / 16, 0, 0, 0],
      [9 / 16, 0, 0, 0],
    ],
    [[6 / 16, 0, 0, 0]],
  ],
  'sRGB decoded before or after filtering': [
    'gles3',
    twoTexels(encoding('SRGB8_ALPHA8', 'RGBA'), bytes(0, 0, 0, 0, 255, 0, 0, 0)),
    [
      [0.5, 0, 0, 0],
      [0.214, 0, 0, 0],
    ],
    [[0.735, 0, 0, 0]],
  ],
  'a scale from max(mu, mv) to mu + mv': ['gles3', levels({}, { gradient: [0.2, 0.2] }), [RED, GREEN], [[0, 0, 1, 1]]],
  'either switch between the filters': [
    'gles2',
    levels({ MAG_FILTER: 'LINEAR', MIN_FILTER: 'NEAREST_MIPMAP_LINEAR' }, { gradient: [0.25 * 2 ** 0.4] }),
    [RED, [0.6, 0.4, 0, 1]],
    [GREEN],
  ],
  'half-float denormals flushed': [
    'gles3',
    one(encoding('R16F', 'RED', 'HALF_FLOAT'), array('Uint16Array', 1, 0)),
    [
      [0, 0, 0, 1],
      [-0, 0, 0, 1],
      [2 ** -24, 0, 0, 1],
    ],
    [[2 ** -14, 0, 0, 1]],
  ],
  'anything for NaN': [
    'gles3',
    one(encoding('R32F', 'RED', 'FLOAT'), { array: 'Float32Array', values: ['NaN'] }),
    [
      [NaN, 0, 0, 1],
      [7, 0, 0, 1],
    ],
    [[NaN, 1, 0, 1]],
  ],
  'only zeros in a null image in WebGL': ['webgl1', one(RGBA, null), [[0, 0, 0, 0]], [[0.3, 0, 0, 0]]],
  'any filter for generated levels': [
    'gles3',
    [...texture(T2D, MIPMAPPED), image([2, 1], [RED, GREEN]), gl.generateMipmap(T2D), gl.sample(T2D, { lod: 0.75 })],
    [RED, [0.5, 0.5, 0, 1]],
    [[0.5, 0.5, 0.5, 1]],
  ],
  'no refused attachment of RGBA in WebGL': [
    'webgl1',
    [...plain(), image([1, 1], [RED]), gl.readTexels(T2D, 0, {})],
    [{ words: [0xff0000ff] }],
    [{ refused: true }],
  ],
};

describe('the model', () => {
  for (const [name, [profile, steps, legal, illegal]] of Object.entries(FREEDOMS)) {
    it(`allows ${name}`, () => {
      expect(legal.map((seen) => verdictOn(profile, steps, seen))).to.deep.equal(legal.map(() => 'pass'));
      expect(illegal.map((seen) => verdictOn(profile, steps, seen))).to.deep.equal(illegal.map(() => 'fail'));
    });
  }

  it('lets only a large case run out of memory', () => {
    const verdict = (terms) => verdictOn('gles3', [...plain(), empty(RGBA)], errors(GL.OUT_OF_MEMORY), terms);
    expect([verdict({}), verdict({ large: true })]).to.deep.equal(['fail', 'skip']);
  });

  it('takes a look that may give anything, or is rightly refused, for a skip', () => {
    expect(verdictOn('gles3', one(RGBA, null), [0.3, 0.9, 0, 0.1])).to.equal('skip');
    expect(
      verdictOn('gles2', [...plain(), image([1, 1], [RED]), gl.readTexels(T2D, 0, {})], { refused: true }),
    ).to.equal('skip');
    expect(verdictOn('gles3', [...plain(), image([1, 1], [RED]), gl.sample(T2D, { sampler: 'uint' })], RED)).to.equal(
      'skip',
    );
  });

  it('never passes a probe that drew nothing, a missing observation or an exception', () => {
    for (const seen of [{ words: Array(4).fill(0xfbfbfbfb) }, {}, { thrown: 'TypeError: no' }]) {
      expect(verdictOn('gles3', one(RGBA, null), seen), JSON.stringify(seen)).to.equal('fail');
    }
    expect(() => verdictOn('gles3', one(RGBA, null), { errors: undefined })).to.throw('reported nothing');
  });

  it('wraps every index into the image, and mirrors about its edge', () => {
    const property = fc.property(
      fc.integer({ min: -500, max: 500 }),
      fc.integer({ min: 1, max: 40 }),
      (index, size) => {
        for (const mode of ['REPEAT', 'MIRRORED_REPEAT', 'CLAMP_TO_EDGE', 'MIRROR_CLAMP_TO_EDGE'])
          expect(wrap(mode, index, size)).to.be.within(0, size - 1);
        expect(wrap('REPEAT', index + size, size)).to.equal(wrap('REPEAT', index, size));
        expect(wrap('MIRRORED_REPEAT', -1 - index, size)).to.equal(wrap('MIRRORED_REPEAT', index, size));
      },
    );
    fc.assert(property, SEEDED);
  });

  it('keeps the first error through any number of calls that leave it unread', () => {
    const unread = (step) => ({ ...step, unchecked: true });
    const legal = Array.from({ length: 9000 }, () => unread(gl.pixelStorei('UNPACK_ALIGNMENT', 2)));
    const steps = [...legal, unread(gl.pixelStorei('UNPACK_ALIGNMENT', 3)), unread(gl.activeTexture(0)), gl.getError()];
    const wrong = (...errors) =>
      judge(nominalContext('gles3'), steps, [...steps.slice(1).map(() => ({})), { errors }]).mismatches.length;
    expect([wrong(GL.INVALID_VALUE), wrong(GL.INVALID_ENUM, GL.INVALID_VALUE)]).to.deep.equal([0, 0]);
    expect([wrong(), wrong(GL.INVALID_ENUM), wrong(GL.INVALID_VALUE, GL.INVALID_OPERATION)]).to.deep.equal([1, 1, 1]);
  });

  it('finds the face and position that a direction was made from', () => {
    const inside = fc.double({ min: 0.01, max: 0.99, noNaN: true });
    const property = fc.property(fc.nat(5), inside, inside, (face, s, t) => {
      const direction = directionOf(face, s, t);
      expect(faceOf(direction)).to.equal(face);
      projectOnto(face, direction).forEach((found, i) => expect(found).to.be.closeTo([s, t][i], 1e-12));
    });
    fc.assert(property, SEEDED);
  });

  it('decodes halves as an independent library does', () => {
    const property = fc.property(fc.nat(65535), (bits) => {
      const memory = new DataView(new Uint16Array([bits]).buffer);
      const half = getFloat16(memory, 0, true);
      fc.pre(!Number.isNaN(half));
      expect(readGroup(memory, 0, PIXEL_FORMATS.get('RED'), PIXEL_TYPES.get('HALF_FLOAT'), false)[0]).to.equal(half);
    });
    fc.assert(property, SEEDED);
  });
});
