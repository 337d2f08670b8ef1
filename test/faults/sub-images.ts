// Faults in the calls that replace part of an image.
import { GL, faultsOn, isFace, reject, silently, skip, unpackAs, use } from './kit.js';

const [es2, es3, gl] = ['gles2', 'gles3', 'gl45'].map((profile) => faultsOn(profile));
const always = () => true;
const imageOf = (c, d) => d.bound(c.target).images[`${c.target} ${c.level}`];

export const SUB_IMAGES = [
  es2.command(
    'texSubImage2D',
    'subimage: rows are always padded to four bytes',
    always,
    unpackAs(GL.UNPACK_ALIGNMENT, 4),
  ),
  es2.command(
    'texSubImage2D',
    'subimage: a single RGB texel is refused',
    (c) => c.width === 1 && c.height === 1 && c.format === GL.RGB && c.type === GL.UNSIGNED_BYTE,
    reject(GL.INVALID_OPERATION),
  ),
  es2.command(
    'texSubImage2D',
    'subimage: a region past the top edge is dropped without an error',
    (c, d) => c.yoffset + c.height > imageOf(c, d)?.height && c.yoffset < 2 ** 20,
    silently,
  ),
  es2.command('texSubImage2D', 'subimage: an empty region is refused', (c) => c.width === 0, reject(GL.INVALID_VALUE)),
  es2.command(
    'texSubImage2D',
    'subimage: a face gets the texels of its opposite',
    (c) => isFace(c.target),
    (c) => (c.target = GL.TEXTURE_CUBE_MAP_POSITIVE_X + ((c.target - GL.TEXTURE_CUBE_MAP_POSITIVE_X) ^ 1)),
  ),
  es3.command(
    'texSubImage2D',
    'subimage: skipped rows are ignored in a buffer',
    (_, d) => d.buffer,
    unpackAs(GL.UNPACK_SKIP_ROWS, 0),
  ),
  es3.command(
    'texSubImage2D',
    'subimage: texels written after a draw are lost',
    (c, d) => d.bound(c.target).draws > 0 && c.target === GL.TEXTURE_2D,
    skip,
  ),
  es3.command('texSubImage3D', 'subimage: the image height is ignored', always, unpackAs(GL.UNPACK_IMAGE_HEIGHT, 0)),
  es3.command(
    'texSubImage3D',
    'subimage: only the first layer of an array is written',
    (c) => c.target === GL.TEXTURE_2D_ARRAY && c.depth === 2 && c.width > 1,
    use({ depth: 1 }),
  ),
  es3.command(
    'texSubImage3D',
    'subimage: a negative zoffset counts as 0',
    (c) => c.zoffset === -1,
    use({ zoffset: 0 }),
  ),
  gl.command(
    'texSubImage2D',
    'subimage: BGRA in 8_8_8_8 is read in reverse',
    (c) => c.format === GL.BGRA && c.type === GL.UNSIGNED_INT_8_8_8_8,
    use({ type: GL.UNSIGNED_INT_8_8_8_8_REV }),
  ),
  gl.command('texSubImage1D', 'subimage: skipped pixels are ignored in 1D', always, unpackAs(GL.UNPACK_SKIP_PIXELS, 0)),
  gl.command(
    'textureSubImage3D',
    'subimage: a cube map is always written from its first face',
    (c, d) => d.texture(c.texture).target === GL.TEXTURE_CUBE_MAP && c.zoffset > 0 && c.zoffset + c.depth <= 6,
    use({ zoffset: 0 }),
  ),
  gl.command(
    'textureSubImage2D',
    'subimage: the named call writes level 0 for level 1',
    (c) => c.level === 1,
    use({ level: 0 }),
  ),
];
