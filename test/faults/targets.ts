// Faults in 1D, 3D and array images, and in immutable storage.
import { GL, faultsOn, giving, reject, silently, skip, unpackAs } from './kit.js';

const [es3, gl] = ['gles3', 'gl45'].map((profile) => faultsOn(profile));
const isArray = (c) => c.target === GL.TEXTURE_2D_ARRAY;
const mostLevels = (...sides) => 32 - Math.clz32(Math.max(...sides));

export const TARGETS = [
  es3.command(
    'texImage3D',
    'targets: the image height is ignored',
    (c, d) => d.unpack[GL.UNPACK_IMAGE_HEIGHT] > c.height,
    unpackAs(GL.UNPACK_IMAGE_HEIGHT, 0),
  ),
  es3.command(
    'texImage3D',
    'targets: an upload from a buffer skips no images',
    (c, d) => d.buffer && d.unpack[GL.UNPACK_SKIP_IMAGES] > 0 && d.unpack[GL.UNPACK_ROW_LENGTH] > 0,
    unpackAs(GL.UNPACK_SKIP_IMAGES, 0),
  ),
  gl.command(
    'texImage1D',
    'targets: the last texel of a 1D image is lost',
    (c) => c.width > 1 && c.type === GL.UNSIGNED_BYTE && c.format === GL.RGBA,
    (c) => c.edit((value, i) => (i >> 2 === c.width - 1 ? 0 : value)),
  ),
  es3.command(
    'texImage3D',
    'targets: the layers of an array halve with the level',
    (c) => isArray(c) && c.level > 0 && c.depth > 1,
    (c) => (c.depth = Math.max(1, c.depth >> c.level)),
  ),
  gl.command(
    'texImage3D',
    'targets: every cube of an array repeats the first',
    (c) => c.target === GL.TEXTURE_CUBE_MAP_ARRAY && c.depth > 6 && c.type === GL.UNSIGNED_BYTE && c.format === GL.RGBA,
    (c) => c.edit((_, i, all) => all[i % (c.width * c.height * 24)]),
  ),
  es3.command(
    'texImage3D',
    'targets: a partial cube is taken',
    (c) => c.target === GL.TEXTURE_CUBE_MAP_ARRAY && c.depth > 0 && c.depth % 6 !== 0,
    silently,
  ),
  es3.command(
    'texImage3D',
    'targets: depth in a 3D texture is a bad enum',
    (c) => c.target === GL.TEXTURE_3D && c.format === GL.DEPTH_COMPONENT && c.internalformat === GL.DEPTH_COMPONENT16,
    giving(GL.INVALID_ENUM),
  ),
  es3.command(
    'texStorage3D',
    'targets: storage counts layers towards its levels',
    (c) =>
      isArray(c) &&
      Math.min(c.width, c.height) > 0 &&
      c.levels > mostLevels(c.width, c.height) &&
      c.levels <= mostLevels(c.depth),
    silently,
  ),
  es3.command(
    'texStorage3D',
    'targets: 3D storage leaves the depth out of its levels',
    (c) =>
      c.target === GL.TEXTURE_3D &&
      Math.min(c.width, c.height) > 0 &&
      c.levels > mostLevels(c.width, c.height) &&
      c.levels <= mostLevels(c.depth),
    reject(GL.INVALID_OPERATION),
  ),
  es3.command(
    'texStorage2D',
    'targets: storage takes the base format RGBA',
    (c) => c.internalformat === GL.RGBA,
    (c) => (c.internalformat = GL.RGBA8),
  ),
  es3.command('texStorage2D', 'targets: storage of no levels does nothing', (c) => c.levels === 0, skip),
  gl.command(
    'textureStorage3D',
    'targets: named storage always has one level',
    (c) => c.levels > 1 && c.levels <= mostLevels(c.width, c.height),
    (c) => (c.levels = 1),
  ),
  gl.command(
    'texStorage2D',
    'targets: storage on a proxy makes only level 0',
    (c) => c.target === GL.PROXY_TEXTURE_2D && c.levels > 1,
    (c) => (c.levels = 1),
  ),
  es3.query(
    'targets: the count of immutable levels is that of the last level',
    (c) => c.pname === GL.TEXTURE_IMMUTABLE_LEVELS && c.answer > 0,
    (c) => c.answer--,
  ),
];
