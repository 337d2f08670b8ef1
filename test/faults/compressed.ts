import { GL, edit, faultsOn, isFace, reject, silently, skip, unpackAs, use } from './kit.js';

const [es2, es3, gl] = ['gles2', 'gles3', 'gl45'].map((profile) => faultsOn(profile));
const [IMAGE, PART] = ['compressedTexImage2D', 'compressedTexSubImage2D'];
const named = (name) => (c) => c.internalformat === GL[name];

export const COMPRESSED = [
  es2.command(
    IMAGE,
    'compressed DXT1 loses the low bit of a colour',
    named('COMPRESSED_RGBA_S3TC_DXT1_EXT'),
    edit((v, i) => (i % 8 === 0 ? v & ~1 : v)),
  ),
  es2.command(
    IMAGE,
    'compressed DXT3 swaps the alphas of neighbours',
    named('COMPRESSED_RGBA_S3TC_DXT3_EXT'),
    edit((v, i) => (i % 16 < 8 ? (v << 4) | (v >> 4) : v)),
  ),
  es2.command(
    IMAGE,
    'compressed ETC1 ignores the flip bit',
    named('ETC1_RGB8_OES'),
    edit((v, i) => (i % 8 === 3 ? v & ~1 : v)),
  ),
  es3.command(
    IMAGE,
    'compressed punch-through blocks are always opaque',
    named('COMPRESSED_RGB8_PUNCHTHROUGH_ALPHA1_ETC2'),
    edit((v, i) => (i % 8 === 3 ? v | 2 : v)),
  ),
  es3.command(
    IMAGE,
    'compressed EAC takes a multiplier of 0 for 1',
    named('COMPRESSED_R11_EAC'),
    edit((v, i) => (i % 8 === 1 && v < 16 ? v + 16 : v)),
  ),
  es3.command(
    IMAGE,
    'compressed levels smaller than a block are refused',
    (c) => c.level > 0 && c.width === 2,
    reject(GL.INVALID_OPERATION),
  ),
  es2.command(
    IMAGE,
    'compressed imageSize may be too large',
    (c) => c.width === 8 && c.height === 8 && c.imageSize === 33,
    use({ imageSize: 32 }),
  ),
  es2.command(PART, 'compressed parts may start within a block', (c) => c.xoffset === 2, silently),
  es2.command(PART, 'compressed parts of a cube face are dropped', (c) => isFace(c.target) && c.xoffset > 0, skip),
  es3.command(
    PART,
    'compressed parts cannot end at a ragged edge',
    (c) => c.xoffset > 0 && c.height % 4 !== 0 && c.level === 1,
    reject(GL.INVALID_OPERATION),
  ),
  es3.command(
    PART,
    'compressed parts past the end of a buffer give no error',
    (c, d) => d.buffer && c.imageSize > 0,
    silently,
  ),
  es3.command('compressedTexSubImage3D', 'compressed parts ignore zoffset', (c) => c.zoffset > 0, use({ zoffset: 0 })),
  gl.command(
    'compressedTexImage3D',
    'compressed uploads ignore the image height',
    (c, d) => d.unpack[GL.UNPACK_COMPRESSED_BLOCK_SIZE],
    unpackAs(GL.UNPACK_IMAGE_HEIGHT, 0),
  ),
  gl.command(
    'compressedTextureSubImage2D',
    'compressed named parts ignore the level',
    (c) => c.level === 1 && c.xoffset > 0,
    use({ level: 0 }),
  ),
];
