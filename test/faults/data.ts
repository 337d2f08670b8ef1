import { GL, edit, faultsOn, is, isFace, skip, unpackAs, use } from './kit.js';

const [es2, es3, gl] = ['gles2', 'gles3', 'gl45'].map((profile) => faultsOn(profile));
const {
  UNPACK_ALIGNMENT: ALIGNMENT,
  UNPACK_ROW_LENGTH: ROW_LENGTH,
  UNPACK_SKIP_ROWS: SKIP_ROWS,
  UNPACK_SKIP_PIXELS: SKIP_PIXELS,
} = GL;
const bytes = (c) => c.format === GL.RGBA && c.type === GL.UNSIGNED_BYTE;

/** Zeroes the RGBA8 texels for which `hit` holds. */
const losing = (hit) => (c) =>
  c.edit((value, i) => (hit((i >> 2) % c.width, Math.floor(i / 4 / c.width), c) ? 0 : value));

export const DATA = [
  es2.upload(
    '5_6_5 swaps red and blue',
    is({ type: GL.UNSIGNED_SHORT_5_6_5 }),
    edit((v) => (v << 11) | (v & 0x7e0) | (v >> 11)),
  ),
  es2.upload(
    '5_6_5 loses the low green bit',
    is({ type: GL.UNSIGNED_SHORT_5_6_5 }),
    edit((v) => v & ~0x20),
  ),
  es3.upload(
    '5_5_5_1 is always opaque',
    is({ type: GL.UNSIGNED_SHORT_5_5_5_1, internalformat: GL.RGB5_A1 }),
    edit((v) => v | 1),
  ),
  es2.upload(
    '4_4_4_4 is byte-swapped on cube faces',
    (c) => c.type === GL.UNSIGNED_SHORT_4_4_4_4 && isFace(c.target),
    edit((v) => (v << 8) | (v >> 8)),
  ),
  es2.upload(
    'ALPHA is stored as LUMINANCE',
    is({ format: GL.ALPHA, internalformat: GL.ALPHA }),
    use({ format: GL.LUMINANCE, internalformat: GL.LUMINANCE }),
  ),
  es3.upload(
    'LUMINANCE_ALPHA swaps its channels',
    is({ format: GL.LUMINANCE_ALPHA, type: GL.UNSIGNED_BYTE }),
    edit((_, i, all) => all[i ^ 1]),
  ),
  es3.upload(
    'RGB8 is stored as 565',
    is({ internalformat: GL.RGB8, type: GL.UNSIGNED_BYTE }),
    edit((v) => (v & 0xf8) | (v >> 5)),
  ),
  gl.upload(
    'one byte value is off by one',
    is({ internalformat: GL.RG8, type: GL.UNSIGNED_BYTE }),
    edit((v) => (v === 0xb7 ? 0xb6 : v)),
  ),
  es3.upload('SRGB8 is not decoded', is({ internalformat: GL.SRGB8 }), use({ internalformat: GL.RGB8 })),
  gl.upload(
    'sRGB alpha is decoded too',
    is({ internalformat: GL.SRGB8_ALPHA8, format: GL.RGBA, type: GL.UNSIGNED_BYTE }),
    edit((v, i) => (i % 4 === 3 ? 255 * (v / 255) ** 2.2 : v)),
  ),
  es3.upload(
    'sRGB lacks its linear toe',
    is({ internalformat: GL.SRGB8_ALPHA8 }),
    edit((v, i) => (i % 4 < 3 && v < 8 ? v >> 2 : v)),
  ),
  es3.upload(
    'signed -128 wraps around',
    is({ internalformat: GL.RG8_SNORM }),
    edit((v) => (v === -128 ? 127 : v)),
  ),
  es3.upload(
    'R16F is clamped to [0,1]',
    is({ internalformat: GL.R16F, type: GL.FLOAT }),
    edit((v) => Math.min(Math.max(v, 0), 1)),
  ),
  gl.upload('RGB32F is stored as halves', is({ internalformat: GL.RGB32F }), use({ internalformat: GL.RGB16F })),
  es3.upload(
    'RG32F keeps 20 mantissa bits',
    is({ internalformat: GL.RG32F }),
    edit((v) => (v > 0.5 && v < 1 ? Math.floor(v * 2 ** 21) / 2 ** 21 : v)),
  ),
  es3.upload(
    'halves lose their sign',
    is({ internalformat: GL.RGB16F, type: GL.HALF_FLOAT }),
    edit((v) => v & 0x7fff),
  ),
  es3.upload(
    'the largest half becomes infinite',
    is({ internalformat: GL.RGBA16F, type: GL.FLOAT }),
    edit((v) => (v >= 65504 ? Infinity : v)),
  ),
  es2.upload(
    'float luminance is clamped',
    is({ format: GL.LUMINANCE, type: GL.FLOAT }),
    edit((v) => Math.min(v, 1)),
  ),
  es3.upload(
    '11-bit floats take the magnitude of negatives',
    is({ internalformat: GL.R11F_G11F_B10F, type: GL.FLOAT }),
    edit((v) => Math.abs(v)),
  ),
  es3.upload(
    'the shared exponent loses its top bit',
    is({ type: GL.UNSIGNED_INT_5_9_9_9_REV }),
    edit((v) => v & 0x7fffffff),
  ),
  es3.upload(
    'RGB10_A2 keeps 8 bits of red',
    is({ internalformat: GL.RGB10_A2 }),
    edit((v) => v & ~3),
  ),
  es3.upload(
    'RGB10_A2UI loses an alpha bit',
    is({ internalformat: GL.RGB10_A2UI }),
    edit((v) => v & 0x7fffffff),
  ),
  es3.upload(
    '32-bit integers pass through a float',
    is({ internalformat: GL.RG32UI }),
    edit((v) => Math.min(Math.fround(v), 2 ** 32 - 1)),
  ),
  gl.upload(
    'the least 16-bit integer is clamped as if normalized',
    is({ internalformat: GL.R16I, type: GL.SHORT }),
    edit((v) => Math.max(v, -32767)),
  ),
  es3.upload(
    '24-bit depth is stored in 16',
    is({ internalformat: GL.DEPTH_COMPONENT24 }),
    use({ internalformat: GL.DEPTH_COMPONENT16 }),
  ),
  es3.upload(
    'stencil is dropped from 24_8',
    is({ type: GL.UNSIGNED_INT_24_8 }),
    edit((v) => v & ~255),
  ),
  gl.upload(
    'depth above 1 wraps',
    is({ internalformat: GL.DEPTH_COMPONENT16, type: GL.FLOAT }),
    edit((v) => (v > 1 ? v % 1 : v)),
  ),
  gl.upload(
    'floats above 1 wrap in RGBA8',
    is({ internalformat: GL.RGBA8, type: GL.FLOAT }),
    edit((v) => (v > 1 ? v % 1 : v)),
  ),
  gl.upload(
    'integers are truncated, not clamped',
    is({ internalformat: GL.RGBA8UI, type: GL.UNSIGNED_SHORT }),
    edit((v) => v & 255),
  ),
  gl.upload('BGR shorts are read as RGB', is({ format: GL.BGR, type: GL.UNSIGNED_SHORT }), use({ format: GL.RGB })),
  gl.upload(
    '8_8_8_8 is reversed with BGRA',
    is({ format: GL.BGRA, type: GL.UNSIGNED_INT_8_8_8_8 }),
    use({ type: GL.UNSIGNED_INT_8_8_8_8_REV }),
  ),
  gl.upload(
    '2_3_3_REV is read as 3_3_2',
    is({ type: GL.UNSIGNED_BYTE_2_3_3_REV }),
    use({ type: GL.UNSIGNED_BYTE_3_3_2 }),
  ),
  gl.upload('BLUE data lands in red', is({ format: GL.BLUE }), use({ format: GL.RED })),
  gl.upload(
    'RGB16 keeps the alpha of RGBA data',
    is({ internalformat: GL.RGB16, format: GL.RGBA }),
    use({ internalformat: GL.RGBA16 }),
  ),
  gl.upload(
    'RGBA16 from floats goes through bytes',
    is({ internalformat: GL.RGBA16, type: GL.FLOAT }),
    edit((v) => Math.round(v * 255) / 255),
  ),
  gl.upload(
    'RG8 from RGBA halves keeps blue',
    is({ internalformat: GL.RG8, format: GL.RGBA, type: GL.HALF_FLOAT }),
    use({ internalformat: GL.RGB8 }),
  ),
  es2.upload(
    'BGRA is read as RGBA',
    is({ format: GL.BGRA, internalformat: GL.BGRA }),
    use({ format: GL.RGBA, internalformat: GL.RGBA }),
  ),

  es2.upload('an alignment of 8 acts as 4', (c, d) => d.unpack[ALIGNMENT] === 8, unpackAs(ALIGNMENT, 4)),
  es2.upload('an alignment of 2 acts as 1', (c, d) => d.unpack[ALIGNMENT] === 2, unpackAs(ALIGNMENT, 1)),
  es3.upload('packed types ignore alignment', is({ type: GL.UNSIGNED_SHORT_4_4_4_4 }), unpackAs(ALIGNMENT, 1)),
  gl.upload('floats ignore alignment', is({ type: GL.FLOAT, format: GL.RGB }), unpackAs(ALIGNMENT, 4)),
  es2.upload('cube faces ignore alignment', (c) => isFace(c.target), unpackAs(ALIGNMENT, 4)),
  es3.upload('mip levels ignore alignment', (c) => c.level > 0, unpackAs(ALIGNMENT, 4)),
  es3.upload('wide rows ignore alignment', (c) => c.width > 64, unpackAs(ALIGNMENT, 4)),
  es3.upload('row length is ignored for depth', is({ format: GL.DEPTH_COMPONENT }), unpackAs(ROW_LENGTH, 0)),
  gl.upload('row length below the width is ignored', (c, d) => d.unpack[ROW_LENGTH] < c.width, unpackAs(ROW_LENGTH, 0)),
  es3.upload(
    'row length is held in a byte',
    (c, d) => d.unpack[ROW_LENGTH] > 255,
    (c, d) => c.unpackAs(ROW_LENGTH, d.unpack[ROW_LENGTH] & 255),
  ),
  es3.upload('rows are skipped only with a row length', (c, d) => !d.unpack[ROW_LENGTH], unpackAs(SKIP_ROWS, 0)),
  gl.upload('pixels are not skipped in a buffer', (c, d) => d.buffer, unpackAs(SKIP_PIXELS, 0)),
  gl.upload('rectangles skip no rows', is({ target: GL.TEXTURE_RECTANGLE }), unpackAs(SKIP_ROWS, 0)),
  es3.upload('2D uploads skip images', (c, d) => d.unpack[GL.UNPACK_SKIP_IMAGES] > 0, unpackAs(SKIP_ROWS, 1)),
  gl.upload('halves are not byte-swapped', is({ type: GL.HALF_FLOAT }), unpackAs(GL.UNPACK_SWAP_BYTES, 0)),
  es3.upload(
    'buffer offsets are rounded down to 4',
    (c) => typeof c.pixels === 'number' && c.type === GL.UNSIGNED_BYTE && c.pixels < 16,
    (c) => (c.pixels &= ~3),
  ),
  gl.upload(
    'the buffer offset is dropped for faces',
    (c) => typeof c.pixels === 'number' && isFace(c.target),
    use({ pixels: 0 }),
  ),
  gl.upload(
    'null means no data even with a buffer',
    (c, d) => d.buffer && c.pixels === null,
    (c, d) => (
      d.gl.bindBuffer(GL.PIXEL_UNPACK_BUFFER, 0),
      c.after(() => d.gl.bindBuffer(GL.PIXEL_UNPACK_BUFFER, d.buffer))
    ),
  ),
  es2.upload(
    'client pointers are rounded down',
    (c) => c.pixels?.byteOffset % 4 > 0,
    (c) => (c.pixels = new Uint8Array(c.pixels.buffer)),
  ),
  es3.upload(
    'the driver writes to client memory',
    (c) => c.pixels?.length > 3 && c.type === GL.UNSIGNED_SHORT_5_6_5,
    (c) => c.after(() => (c.pixels[0] ^= 1)),
  ),

  es2.upload(
    'odd heights lose their last row',
    (c) => bytes(c) && c.height % 2 === 1 && c.height > 16,
    losing((x, y, c) => y === c.height - 1),
  ),
  es3.upload(
    'the tail after the last 16 texels is lost',
    (c) => bytes(c) && c.width > 16 && c.width % 16 === 1,
    losing((x, y, c) => x === c.width - 1),
  ),
  gl.upload(
    'a column on a tile edge is lost',
    (c) => bytes(c) && c.width > 128,
    losing((x) => x === 128),
  ),
  es3.upload(
    'rows past 1 MiB of staging are lost',
    (c) => bytes(c) && c.width * c.height * 4 > 2 ** 20,
    losing((x, y, c) => y * c.width * 4 >= 2 ** 20),
  ),
  gl.upload(
    'one row between two staging chunks is lost',
    (c) => bytes(c) && c.width * c.height * 4 > 2 ** 20,
    losing((x, y, c) => y === Math.floor(2 ** 18 / c.width)),
  ),
  es2.upload(
    'columns past 8192 are lost',
    (c) => bytes(c) && c.width > 8192,
    losing((x) => x >= 8192),
  ),
  es3.upload(
    'a single column is read as a row',
    (c) => c.width === 1 && c.height > 1 && c.target === GL.TEXTURE_2D && c.format === GL.RGB,
    unpackAs(ALIGNMENT, 1),
  ),
  gl.upload(
    'a size of 64 to 127 is transposed',
    (c) => bytes(c) && c.width === c.height && c.width >> 6 === 1,
    (c) => c.edit((_, i, all) => all[(((i >> 2) % c.width) * c.width + Math.floor(i / 4 / c.width)) * 4 + (i % 4)]),
  ),
  es3.upload(
    'large float images lose their end',
    (c) => c.internalformat === GL.RGBA32F && c.width * c.height > 2 ** 17,
    edit((v, i) => (i >= 2 ** 19 ? 0 : v)),
  ),
  gl.upload(
    'large buffer uploads drop their offset',
    (c) => typeof c.pixels === 'number' && c.width * c.height > 4096,
    use({ pixels: 0 }),
  ),
  es2.upload(
    'large cube faces lose a row',
    (c) => bytes(c) && isFace(c.target) && c.width >= 256 && c.width < 4096,
    losing((x, y, c) => y === c.height - 1),
  ),
  es2.upload(
    'the Y faces are swapped',
    (c) => c.target === GL.TEXTURE_CUBE_MAP_POSITIVE_Y || c.target === GL.TEXTURE_CUBE_MAP_NEGATIVE_Y,
    (c) => (c.target = GL.TEXTURE_CUBE_MAP_POSITIVE_Y + GL.TEXTURE_CUBE_MAP_NEGATIVE_Y - c.target),
  ),
  es3.upload(
    '-X is mirrored above level 0',
    (c) => c.target === GL.TEXTURE_CUBE_MAP_NEGATIVE_X && c.level > 0 && bytes(c) && c.width === 2,
    edit((_, i, all) => all[i ^ 4]),
  ),
  es2.upload(
    'the last level of a face gets no data',
    (c) => c.target === GL.TEXTURE_CUBE_MAP_POSITIVE_Z && c.level > 1 && c.width === 1,
    edit(() => 0),
  ),
  gl.upload(
    'levels past 8 get no data',
    (c) => c.level > 8,
    edit(() => 0),
  ),
  es3.upload('a null upload does nothing', (c) => c.pixels === null && c.width > 4 && c.width < 64, skip),
  es2.upload(
    'an empty upload keeps the old image',
    (c) => c.width === 0 && c.height === 0 && c.border === 0 && bytes(c) && c.level === 0,
    skip,
  ),
];
