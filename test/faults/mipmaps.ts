// Faults of mipmap generation, and of the decoders of BPTC and ASTC.
import { GL, faultsOn, is, silently, skip } from './kit.js';

const [es2, es3, gl] = ['gles2', 'gles3', 'gl45'].map((profile) => faultsOn(profile));

const generatedWith = (pname, value) => (c, d) => {
  d.quietly((real) => {
    const actual = d.parameter(c.target, pname);
    real.texParameteri(c.target, pname, value);
    c.after(() => d.quietly(() => real.texParameteri(c.target, pname, actual)));
  });
};

function levelParameter(real, target, level, pname) {
  const answer = new Int32Array(4);
  real.getTexLevelParameteriv(target, level, pname, answer);
  return answer[0];
}

/** Rewrites level 1 after it is generated. `change` gets a reader of its bytes, the place of one, and its size. */
const level1 = (change) => (c, d) =>
  c.after(() =>
    d.quietly((real) => {
      const size = ['WIDTH', 'HEIGHT', 'DEPTH'].map((side) => levelParameter(real, c.target, 1, GL[`TEXTURE_${side}`]));
      const [width, height, depth] = size;
      if (d.buffer || d.unpack[GL.UNPACK_ROW_LENGTH] || width * height * depth > 4096) return;
      const bytes = new Uint8Array(4 * width * height * depth);
      real.getTexImage(c.target, 1, GL.RGBA, GL.UNSIGNED_BYTE, bytes);
      const changed = bytes.map((_, i) => {
        const at = [(i >> 2) % width, Math.floor(i / 4 / width) % height, Math.floor(i / 4 / width / height)];
        return change((x, y, z) => bytes[4 * ((z * height + y) * width + x) + (i & 3)], at, size);
      });
      if (c.target === GL.TEXTURE_2D)
        real.texSubImage2D(c.target, 1, 0, 0, width, height, GL.RGBA, GL.UNSIGNED_BYTE, changed);
      else real.texSubImage3D(c.target, 1, 0, 0, 0, ...size, GL.RGBA, GL.UNSIGNED_BYTE, changed);
    }),
  );

const on = (target) => is({ target: GL[target] });
const baseIs = (test) => (c) => test(c.texture.images[`${GL.TEXTURE_2D} 0`] ?? {});

/** Flips a bit in each block of this format whose first two bytes pass the test. */
const misread = (name, format, test, bit) =>
  gl.command('compressedTexImage2D', name, is({ internalformat: GL[format] }), (c) =>
    c.edit((byte, i, all) => {
      const start = i - (i % 16);
      return i % 16 === bit >> 3 && test(all[start] | (all[start + 1] << 8)) ? byte ^ (1 << (bit & 7)) : byte;
    }),
  );

export const MIPMAPS = [
  gl.mipmap(
    'mipmaps: level 1 is upside down',
    on('TEXTURE_2D'),
    level1((get, [x, y], [, height]) => get(x, height - 1 - y, 0)),
  ),
  gl.mipmap(
    'mipmaps: level 1 shows one corner of the base',
    on('TEXTURE_2D'),
    level1((get, [x, y]) => get(x >> 1, y >> 1, 0)),
  ),
  gl.mipmap(
    'mipmaps: neighbouring layers are averaged',
    on('TEXTURE_2D_ARRAY'),
    level1((get, [x, y, z]) => (get(x, y, z) + get(x, y, Math.max(0, z - 1))) / 2),
  ),
  gl.mipmap(
    'mipmaps: the depth of a volume is cut and not reduced',
    on('TEXTURE_3D'),
    level1((get, [x, y, z]) => get(x, y, z >> 1)),
  ),
  gl.mipmap(
    'mipmaps: sRGB is decoded and not encoded again',
    (c) => on('TEXTURE_2D')(c) && baseIs(is({ internalformat: GL.SRGB8_ALPHA8 }))(c),
    level1((get, at) => 255 * (get(...at) / 255) ** 2.2),
  ),
  gl.mipmap('mipmaps: a 1D array gets none', on('TEXTURE_1D_ARRAY'), skip),
  es3.mipmap(
    'mipmaps: a cube map array gets none',
    (c, d) => on('TEXTURE_CUBE_MAP_ARRAY')(c) && levelParameter(d.gl, c.target, 0, GL.TEXTURE_WIDTH) > 1,
    skip,
  ),
  es3.mipmap(
    'mipmaps: levels past the max level are overwritten',
    on('TEXTURE_3D'),
    generatedWith(GL.TEXTURE_MAX_LEVEL, 1000),
  ),
  es3.mipmap(
    'mipmaps: an array is reduced from level 0 whatever its base',
    on('TEXTURE_2D_ARRAY'),
    generatedWith(GL.TEXTURE_BASE_LEVEL, 0),
  ),
  es2.mipmap(
    'mipmaps: a patch does not make them stale',
    (c) => {
      const unchanged = c.texture.reducedAt === c.texture.uploads;
      c.texture.reducedAt = c.texture.uploads;
      return unchanged && c.texture.handle && on('TEXTURE_2D')(c);
    },
    skip,
  ),
  es2.mipmap('mipmaps: a cube face is taken as a target', on('TEXTURE_CUBE_MAP_POSITIVE_X'), silently),
  es3.mipmap(
    'mipmaps: signed integers are not refused',
    baseIs(is({ type: GL.BYTE, format: GL.RED_INTEGER })),
    silently,
  ),
  misread(
    'codecs: BPTC mode 4 swaps its two sets of indices',
    'COMPRESSED_RGBA_BPTC_UNORM',
    (head) => (head & 31) === 16,
    7,
  ),
  misread(
    'codecs: BPTC float mode 3 misreads the lowest bit of red',
    'COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT',
    (head) => (head & 31) === 3,
    5,
  ),
  misread(
    'codecs: ASTC takes the wrong pattern for three partitions',
    'COMPRESSED_RGBA_ASTC_4x4',
    (head) => ((head >> 11) & 3) === 2,
    13,
  ),
];
