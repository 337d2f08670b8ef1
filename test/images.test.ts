import { expect } from 'chai';
import fc from 'fast-check';
import { PARAMETERS, answerKindOf } from '../gl/parameters.js';
import { enumName } from '../gl/enums.js';
import { HIGH, admits, exactly } from '../model/bounds.js';
import { assume, predict } from '../model/calls/predict.js';
import { nominalContext } from '../model/context.js';
import { decode, encode } from '../model/formats/bits.js';
import { COMPRESSED_FORMATS, hasCompressedFormat, imageBytes } from '../model/formats/compressed-formats.js';
import { FORMATS, isColor, isFloat } from '../model/formats/internal-formats.js';
import { boxOf, filled, fromBits, fromBlocks, fromTexels, undefinedContents } from '../model/state/contents.js';
import { Attachment, Framebuffer } from '../model/state/framebuffer.js';
import { Image, imageFormat } from '../model/state/image.js';
import { State } from '../model/state/state.js';
import { Texture } from '../model/state/texture.js';

const context = nominalContext('gl45');
const seeded = { seed: 1, numRuns: 200 };
const formatOf = (name) => COMPRESSED_FORMATS.get(name) ?? FORMATS.get(name);
const kindOf = (name) => imageFormat(context, name, { effective: formatOf(name), extended: false });
const memory = (bytes) => () => new DataView(Uint8Array.from(bytes).buffer);
const UINTS = FORMATS.get('RGBA8UI');
const solid = (value) => filled(UINTS, exactly([value, 0, 0, 0]));
const low = (image, x, y, z) => image.texels(x, y, z).slice(0, HIGH);

function played(...steps) {
  const state = new State(context);
  for (const [call, ...args] of steps) assume(predict(state, { call, args }));
  return state;
}

function uploaded(internalformat, format, type, array, values) {
  const upload = ['texImage2D', 'TEXTURE_2D', 0, internalformat, 1, 1, 0, format, type, { array, values }];
  return played(upload).bound('TEXTURE_2D').image(0, 0);
}

/** Each texel holds its own x, y, z and level. */
function numbered(target, sizes) {
  const texture = new Texture(target, 'original');
  sizes.forEach((size, level) => {
    for (const face of texture.faces) {
      const contents = fromTexels(UINTS, (x, y, z) => exactly([x, y, z + face, level]));
      texture.define(face, level, new Image(kindOf('RGBA8UI'), size, contents));
    }
  });
  return texture;
}

function view(texture, target, name, range) {
  return texture.viewAs(target, 'view', {
    format: kindOf(name),
    minLevel: 0,
    levels: 1,
    minLayer: 0,
    layers: 1,
    ...range,
  });
}

describe('the bits of an image', () => {
  it('are those of an upload in its own layout, and can be read in another format', () => {
    const image = uploaded('RGBA8', 'RGBA', 'UNSIGNED_BYTE', 'Uint8Array', [0, 0, 0xc0, 0x3f]);
    expect(low(image.as(FORMATS.get('R32F')), 0, 0, 0)).to.deep.equal([1.5, 0, 0, 1]);
    expect(low(image.as(FORMATS.get('RG16UI')), 0, 0, 0)).to.deep.equal([0, 0x3fc0, 0, 1]);
    expect(image.as(FORMATS.get('R16UI')).texels(0, 0, 0)[0]).to.equal(-Infinity);
  });

  it('are known after a conversion only if it leaves no choice', () => {
    const swapped = uploaded('RGBA8', 'BGRA', 'UNSIGNED_BYTE', 'Uint8Array', [1, 2, 3, 4]);
    expect([...swapped.bits(0, 0, 0)]).to.deep.equal([3, 2, 1, 4]);
    expect(uploaded('R8', 'RED', 'FLOAT', 'Float32Array', [0.5]).bits(0, 0, 0)).to.equal(undefined);
  });

  it('are unknown where an upload may change them', () => {
    const red = (...args) => uploaded(args[0], 'RED', ...args.slice(1)).bits(0, 0, 0);
    expect(red('R8_SNORM', 'BYTE', 'Int8Array', [-128])).to.equal(undefined);
    for (const half of [0x0001, 0x7c00, 0x7e01, 0x8000])
      expect(red('R16F', 'HALF_FLOAT', 'Uint16Array', [half])).to.equal(undefined);
    expect([...red('R16F', 'HALF_FLOAT', 'Uint16Array', [0x3c01])]).to.deep.equal([0x01, 0x3c]);
  });

  it('come back from the values that they decode to', () => {
    const formats = [...FORMATS.values()].filter((format) => format.layout && isColor(format) && !isFloat(format));
    const property = fc.property(
      fc.constantFrom(...formats),
      fc.uint8Array({ minLength: 16, maxLength: 16 }),
      (format, random) => {
        const bytes = random.slice(0, format.bytes);
        const texel = decode(format, bytes);
        fc.pre(format.storage !== 'snorm' || !texel.includes(-1));
        expect(encode(format, texel)).to.deep.equal(bytes);
      },
    );
    fc.assert(property, { ...seeded, numRuns: 1000 });
  });
});

describe('writing to an image', () => {
  it('shows the last box over each texel, and leaves earlier images alone', () => {
    const span = fc.tuple(fc.nat(4), fc.nat(4)).map(([a, b]) => [Math.min(a, b), Math.abs(a - b)]);
    const property = fc.property(fc.array(fc.tuple(span, span, span), { maxLength: 150, size: 'max' }), (boxes) => {
      const first = new Image(kindOf('RGBA8UI'), [4, 4, 4], solid(0));
      const expected = Array.from({ length: 64 }, () => [0, 0, 0, 0]);
      const places = expected.map((_, i) => [i % 4, (i >> 2) % 4, i >> 4]);
      let image = first;
      boxes.forEach((spans, n) => {
        const box = boxOf(
          spans.map(([, extent]) => extent),
          spans.map(([start]) => start),
        );
        image = image.overwritten(
          box,
          fromTexels(UINTS, (x, y, z) => exactly([x, y, z, n + 1])),
        );
        places.forEach((place, i) => {
          const within = place.map((at, axis) => at - spans[axis][0]);
          if (within.every((at, axis) => at >= 0 && at < spans[axis][1])) expected[i] = [...within, n + 1];
        });
      });
      expect(places.map((place) => low(image, ...place))).to.deep.equal(expected);
      expect(places.map((place) => [...image.bits(...place)])).to.deep.equal(expected);
      expect(places.every((place) => low(first, ...place)[3] === 0)).to.equal(true);
    });
    fc.assert(property, seeded);
  });

  it('copies between blocks and texels of the same size', () => {
    const rgtc = formatOf('COMPRESSED_RED_RGTC1');
    const blocks = fromBlocks(rgtc, [7, 3], memory([0, 0, 0, 0, 0, 0, 0, 0, 255, 7, 0, 0, 0, 0, 0, 0]));
    const source = new Image(kindOf(rgtc.name), [7, 3], blocks);
    const blank = (name, size) => new Image(kindOf(name), size, undefinedContents(formatOf(name)));
    const plain = blank('RG32UI', [2, 2]).overwritten(boxOf([1, 1], [0, 1]), source.from(4, 0, 0));
    expect(low(plain, 0, 1, 0)).to.deep.equal([0x7ff, 0, 0, 1]);
    const back = blank(rgtc.name, [8, 8]).overwritten(boxOf([4, 4], [4, 4]), plain.from(0, 1, 0));
    expect(back.texels(7, 6, 0)[0]).to.be.closeTo(1, 0.002);
    expect(back.texels(3, 6, 0)[0]).to.equal(-Infinity);
  });
});

describe('views and attachments', () => {
  it('see a range of levels and layers, through each other too', () => {
    const array = numbered('TEXTURE_2D_ARRAY', [
      [4, 4, 9],
      [2, 2, 9],
    ]);
    const cube = view(array, 'TEXTURE_CUBE_MAP', 'RGBA8UI', { minLevel: 1, minLayer: 2, layers: 6 });
    expect(cube.image(3, 0).size).to.deep.equal([2, 2]);
    expect(cube.level(0).size).to.deep.equal([2, 2, 6]);
    expect(cube.image(0, 1)).to.equal(undefined);
    expect(low(cube.image(3, 0), 1, 0, 0)).to.deep.equal([1, 0, 5, 1]);
    expect(low(view(cube, 'TEXTURE_2D', 'R32UI', { minLayer: 4 }).image(0, 0), 1, 1, 0)[0]).to.equal(0x01060101);
    const row = view(numbered('TEXTURE_1D_ARRAY', [[4, 3]]), 'TEXTURE_1D', 'RGBA8UI', { minLayer: 2 }).image(0, 0);
    expect([row.size, low(row, 3, 0, 0)]).to.deep.equal([[4], [3, 2, 0, 0]]);
  });

  it('share writes in both directions', () => {
    const cube = numbered('TEXTURE_CUBE_MAP', [[2, 2]]);
    const layers = view(cube, 'TEXTURE_2D_ARRAY', 'R32UI', { minLayer: 2, layers: 3 });
    layers.write(
      0,
      boxOf([1, 1, 2], [1, 0, 1]),
      fromBits(formatOf('R32UI'), (_x, _y, z) => Uint8Array.of(9, 8, 7, z)),
    );
    expect([2, 3, 4].map((face) => low(cube.image(face, 0), 1, 0, 0))).to.deep.equal([
      [1, 0, 2, 0],
      [9, 8, 7, 0],
      [9, 8, 7, 1],
    ]);
    expect(low(layers.image(0, 0), 0, 0, 0)[0]).to.equal(0x20000);
    new Attachment(cube, 0, 2).write(0, 0, 1, 1, solid(77));
    expect(low(layers.image(0, 0), 0, 0, 0)[0]).to.equal(77);
  });

  it('keep values whose bits are unknown, in the format that wrote them', () => {
    const original = numbered('TEXTURE_2D', [[2, 2]]);
    const floats = view(original, 'TEXTURE_2D', 'R32F');
    floats.write(0, boxOf([1, 1]), filled(formatOf('R32F'), [0.25, 0, 0, 1, 0.5, 0, 0, 1]));
    expect(floats.image(0, 0).texels(0, 0, 0)).to.deep.equal([0.25, 0, 0, 1, 0.5, 0, 0, 1]);
    expect(original.image(0, 0).texels(0, 0, 0)[0]).to.equal(-Infinity);
  });

  it('hold one slice, until the texture is deleted', () => {
    const slice = new Attachment(numbered('TEXTURE_3D', [[2, 3, 4]]), 0, 3).image;
    expect([slice.size, low(slice, 1, 2, 0)]).to.deep.equal([
      [2, 3],
      [1, 2, 3, 0],
    ]);
    const state = played(['bindTexture', 'TEXTURE_2D', 'a']);
    state.drawFramebuffer = new Framebuffer();
    state.drawFramebuffer.attach('DEPTH_STENCIL_ATTACHMENT', new Attachment(state.bound('TEXTURE_2D'), 0));
    expect(state.drawFramebuffer.attachments.size).to.equal(2);
    state.deleteTexture('a');
    expect(state.drawFramebuffer.attachments.size).to.equal(0);
  });
});

describe('pack state', () => {
  it('is apart from unpack state', () => {
    const state = played(['pixelStorei', 'PACK_ROW_LENGTH', 5], ['bindBuffer', 'PIXEL_PACK_BUFFER', 'b']);
    expect([state.pack.rowLength, state.unpack.rowLength]).to.deep.equal([5, 0]);
    expect([state.packBuffer?.size, state.unpackBuffer]).to.deep.equal([0, undefined]);
    expect(predict(state, { call: 'getParameter', args: ['PACK_ROW_LENGTH'] }).values).to.deep.equal([5]);
  });
});

describe('RGTC', () => {
  // The first eight texels have the codes 0 to 7, and the last has code 1.
  const CODES = [0x88, 0xc6, 0xfa, 0, 0, 0x20];
  const palette = (name, block, channel = 0) =>
    [0, 1, 2, 3, 4, 5, 6, 7, 15].map((i) => {
      const texel = decode(formatOf(name), Uint8Array.from(block), i % 4, i >> 2);
      return [texel[channel], texel[HIGH + channel]];
    });
  const expectPalette = (ranges, values, largest) =>
    ranges.forEach(([least, most], i) => {
      expect(values[i] / largest).to.be.within(least, most);
      expect(most - least).to.be.below(i < 2 ? 1.01 / largest : 11 / largest);
    });

  it('has eight steps when the first endpoint is the greater', () => {
    expectPalette(palette('COMPRESSED_RED_RGTC1', [150, 10, ...CODES]), [150, 10, 130, 110, 90, 70, 50, 30, 10], 255);
  });

  it('has six steps and both extremes otherwise', () => {
    expectPalette(palette('COMPRESSED_RED_RGTC1', [20, 120, ...CODES]), [20, 120, 40, 60, 80, 100, 0, 255, 120], 255);
  });

  it('compares signed endpoints as signed, and has green after red', () => {
    const block = [70, -70, ...CODES, -50, 50, ...CODES];
    expectPalette(palette('COMPRESSED_SIGNED_RG_RGTC2', block), [70, -70, 50, 30, 10, -10, -30, -50, -70], 127);
    expectPalette(palette('COMPRESSED_SIGNED_RG_RGTC2', block, 1), [-50, 50, -30, -10, 10, 30, -127, 127, 50], 127);
  });

  it('allows either palette for the endpoints -127 and -128', () => {
    const texel = decode(formatOf('COMPRESSED_SIGNED_RED_RGTC1'), Uint8Array.from([-127, -128, ...CODES]), 3, 1);
    expect([admits(texel, 0, -1), admits(texel, 0, 1), texel.slice(1, HIGH)]).to.deep.equal([true, true, [0, 0, 1]]);
  });
});

describe('the tables of formats and parameters', () => {
  it('spell every name as a step does', () => {
    for (const name of [...FORMATS.keys(), ...COMPRESSED_FORMATS.keys(), ...PARAMETERS.keys()])
      expect(enumName(name)).to.equal(name);
  });

  it('give the formats of a view class one size', () => {
    const sizes = new Map();
    for (const { viewClass, bytes, name } of [...FORMATS.values(), ...COMPRESSED_FORMATS.values()]) {
      if (!viewClass) continue;
      expect(bytes, name).to.equal(sizes.get(viewClass) ?? bytes);
      sizes.set(viewClass, bytes);
    }
    expect(sizes.get('VIEW_CLASS_48_BITS')).to.equal(6);
  });

  it('count partial blocks, and know where a compressed format exists', () => {
    expect(imageBytes(formatOf('COMPRESSED_RGBA_ASTC_10x6'), [11, 6, 3])).to.equal(96);
    const has = (profile) => hasCompressedFormat(nominalContext(profile), formatOf('COMPRESSED_RGB8_ETC2'));
    expect(['gles2', 'webgl2', 'gles3', 'gl45'].map(has)).to.deep.equal([false, false, true, true]);
  });

  it('know the kind of each answer', () => {
    const pnames = ['TEXTURE_WRAP_S', 'PACK_SWAP_BYTES', 'TEXTURE_MIN_LOD', 'TEXTURE_BORDER_COLOR', 'SAMPLER_BINDING'];
    expect(pnames.map(answerKindOf)).to.deep.equal(['enum', 'int', 'float', 'color', 'binding']);
  });
});
